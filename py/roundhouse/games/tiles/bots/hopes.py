"""How each Objective stands in a sketch, and whether it can still be met."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from roundhouse.games.tiles import objectives
from roundhouse.games.tiles.bots.sketch import EAST, Sketch
from roundhouse.games.tiles.regions import CITY_TOWNS
from roundhouse.games.tiles.tiles import BARN, CAR, SPOTS, TRAIN, TRAVELLER

_MIDDLE_OF_NORTH, _MIDDLE_OF_WEST = 2, 5  # of a cell's bits


class Hope(NamedTuple):
    have: int
    need: int
    promised: int = 0  # steps that are half made, such as an empty Barn beside the Hills
    can_grow: bool = True


def _airport(sketch: Sketch, here: int) -> Hope:
    ((x, y),) = sketch.grid.cells(here)
    groups = (
        each for each in sketch.town_groups() if any(x == u or y == v for u, v in sketch.grid.cells(each))
    )
    towns = max(map(int.bit_count, groups), default=0)
    return Hope(CITY_TOWNS * (towns >= CITY_TOWNS), CITY_TOWNS, towns)


def _central_station(sketch: Sketch, here: int) -> Hope:
    line = sketch.region_of(TRAIN, here)
    stations = sketch.grid.touched(line, sketch.stations).bit_count()
    return Hope(stations, objectives.STATIONS_LINKED, 0, bool(line & sketch.open_ends))


def _city_hall(sketch: Sketch, here: int) -> Hope:
    tiles = 0
    for step in (EAST, sketch.grid.south):
        onward = back = here
        for _ in range(objectives.CITY_HALL_RUN):
            onward, back = onward << step & sketch.tiles, back >> step & sketch.tiles
            tiles += bool(onward) + bool(back)
    return Hope(tiles, 4 * objectives.CITY_HALL_RUN)


@lru_cache(maxsize=4096)
def _longest_drive(highway: int, tiles: int, south: int, start: int) -> int:
    """The most tiles on one path through a cell. Unlike the rules, it never crosses a tile twice."""

    def longest(at: int, seen: int, may_turn_back: bool) -> int:
        best = longest(start, seen, False) if may_turn_back else seen.bit_count()
        for step, middle in ((EAST, _MIDDLE_OF_WEST), (south, _MIDDLE_OF_NORTH)):
            for onward, border in ((at << step, at << step), (at >> step, at)):
                if (
                    best < objectives.HIGHWAY_SEGMENTS
                    and highway & border << middle
                    and onward & tiles & ~seen
                ):
                    best = max(best, longest(onward, seen | onward, may_turn_back))
        return best

    return longest(start, start, True)


def _gas_station(sketch: Sketch, here: int) -> Hope:
    highway = sketch.region_of(CAR, here)
    drive = _longest_drive(highway, sketch.grid.touched(highway, sketch.tiles), sketch.grid.south, here)
    return Hope(drive, objectives.HIGHWAY_SEGMENTS, 0, bool(highway & sketch.open_ends))


def _metropolis(sketch: Sketch, here: int) -> Hope:
    city = sketch.grid.joined(here, sketch.built_up)
    return Hope(
        city.bit_count(), objectives.METROPOLIS_TOWNS, 0, bool(sketch.grid.beside(city) & ~sketch.tiles)
    )


def _gathering(sketch: Sketch, here: int, figures: int, spots: int, need: int) -> Hope:
    near = sketch.grid.around(here)
    most = (near & (spots | ~sketch.tiles)).bit_count()
    return Hope((near & figures).bit_count(), need, (near & spots & ~figures).bit_count(), most > need)


def _stadium(sketch: Sketch, here: int) -> Hope:
    pins = sketch.spots[SPOTS.index(TRAVELLER)]
    return _gathering(sketch, here, sketch.figures[TRAVELLER], pins, objectives.STADIUM_TRAVELLERS)


def _hills(sketch: Sketch, here: int) -> Hope:
    return _gathering(sketch, here, sketch.animals, sketch.barns, objectives.HILLS_ANIMALS)


def _temple(sketch: Sketch, here: int) -> Hope:
    noisy = sketch.spots[SPOTS.index(CAR)] | sketch.spots[SPOTS.index(TRAIN)]
    return Hope(not sketch.grid.around(here) & noisy, 1)


def _span(sketch: Sketch, pasture: int, need: int) -> Hope:
    tiles = sketch.grid.touched(pasture, sketch.tiles ^ sketch.towns).bit_count()
    return Hope(tiles, need, 0, bool(pasture & sketch.rim()))


def _windmill(sketch: Sketch, here: int) -> Hope:
    return _span(sketch, sketch.region_of(BARN, here), objectives.WINDMILL_TILES)


def _vineyard(sketch: Sketch, here: int) -> Hope:
    """An animal will have to go into any Barn there sooner or later."""
    pasture = sketch.region_of(BARN, here)
    if pasture & sketch.barns:
        return Hope(0, objectives.VINEYARD_TILES)
    return _span(sketch, pasture, objectives.VINEYARD_TILES)


HOPES: dict[str, Callable[[Sketch, int], Hope]] = {
    "airport": _airport,
    "central-station": _central_station,
    "city-hall": _city_hall,
    "gas-station": _gas_station,
    "metropolis": _metropolis,
    "stadium": _stadium,
    "temple": _temple,
    "windmill": _windmill,
    "vineyard": _vineyard,
    "hills": _hills,
}
