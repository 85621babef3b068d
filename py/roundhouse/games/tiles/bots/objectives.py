"""How each Objective stands in a bitboard, and whether it can still be met."""

from collections.abc import Callable
from typing import NamedTuple

from roundhouse.games.tiles.bots.bitboard import EAST, Bitboard
from roundhouse.games.tiles.rules.edition import Edition
from roundhouse.games.tiles.rules.tiles import BARN, CAR, SPOTS, TRAIN, TRAVELLER

_MIDDLE_OF_NORTH, _MIDDLE_OF_WEST = 2, 5  # of a cell's bits


class Estimate(NamedTuple):
    have: int
    need: int
    promised: int = 0  # steps that are half made, such as an empty Barn beside the Hills
    can_grow: bool = True


def _airport(bitboard: Bitboard, here: int, need: int, edition: Edition) -> Estimate:
    ((x, y),) = bitboard.grid.cells(here)
    groups = (
        each for each in bitboard.town_groups() if any(x == u or y == v for u, v in bitboard.grid.cells(each))
    )
    towns = max(map(int.bit_count, groups), default=0)
    city = edition.city_towns
    return Estimate(city if towns >= city else 0, city, towns)


def _central_station(bitboard: Bitboard, here: int, need: int, edition: Edition) -> Estimate:
    line = bitboard.region_of(TRAIN, here)
    stations = bitboard.grid.touched(line, bitboard.stations).bit_count()
    return Estimate(stations, need, 0, bool(line & bitboard.open_ends))


def _city_hall(bitboard: Bitboard, here: int, need: int, edition: Edition) -> Estimate:
    tiles = 0
    for step in (EAST, bitboard.grid.south):
        onward = back = here
        for _ in range(edition.city_hall_run):
            onward, back = onward << step & bitboard.tiles, back >> step & bitboard.tiles
            tiles += bool(onward) + bool(back)
    return Estimate(tiles, need)


def _longest_drive(highway: int, tiles: int, south: int, start: int, need: int) -> int:
    """The most tiles on one path through a cell. Unlike the rules, it never crosses a tile twice."""

    def longest(at: int, seen: int, may_turn_back: bool) -> int:
        best = longest(start, seen, False) if may_turn_back else seen.bit_count()
        for step, middle in ((EAST, _MIDDLE_OF_WEST), (south, _MIDDLE_OF_NORTH)):
            for onward, border in ((at << step, at << step), (at >> step, at)):
                if best < need and highway & border << middle and onward & tiles & ~seen:
                    best = max(best, longest(onward, seen | onward, may_turn_back))
        return best

    return longest(start, start, True)


def _gas_station(bitboard: Bitboard, here: int, need: int, edition: Edition) -> Estimate:
    highway = bitboard.region_of(CAR, here)
    tiles = bitboard.grid.touched(highway, bitboard.tiles)
    drive = edition.cache.of(_longest_drive, 4096)(highway, tiles, bitboard.grid.south, here, need)
    return Estimate(drive, need, 0, bool(highway & bitboard.open_ends))


def _metropolis(bitboard: Bitboard, here: int, need: int, edition: Edition) -> Estimate:
    city = bitboard.grid.joined(here, bitboard.built_up)
    return Estimate(city.bit_count(), need, 0, bool(bitboard.grid.beside(city) & ~bitboard.tiles))


def _gathering(bitboard: Bitboard, here: int, figures: int, spots: int, need: int) -> Estimate:
    near = bitboard.grid.around(here)
    most = (near & (spots | ~bitboard.tiles)).bit_count()
    return Estimate((near & figures).bit_count(), need, (near & spots & ~figures).bit_count(), most > need)


def _stadium(bitboard: Bitboard, here: int, need: int, edition: Edition) -> Estimate:
    pins = bitboard.spots[SPOTS.index(TRAVELLER)]
    return _gathering(bitboard, here, bitboard.figures[TRAVELLER], pins, need)


def _hills(bitboard: Bitboard, here: int, need: int, edition: Edition) -> Estimate:
    return _gathering(bitboard, here, bitboard.animals, bitboard.barns, need)


def _temple(bitboard: Bitboard, here: int, need: int, edition: Edition) -> Estimate:
    noisy = bitboard.spots[SPOTS.index(CAR)] | bitboard.spots[SPOTS.index(TRAIN)]
    return Estimate(not bitboard.grid.around(here) & noisy, 1)


def _span(bitboard: Bitboard, pasture: int, need: int) -> Estimate:
    tiles = bitboard.grid.touched(pasture, bitboard.tiles ^ bitboard.towns).bit_count()
    return Estimate(tiles, need, 0, bool(pasture & bitboard.rim()))


def _windmill(bitboard: Bitboard, here: int, need: int, edition: Edition) -> Estimate:
    return _span(bitboard, bitboard.region_of(BARN, here), need)


def _vineyard(bitboard: Bitboard, here: int, need: int, edition: Edition) -> Estimate:
    """An animal will have to go into any Barn there sooner or later."""
    pasture = bitboard.region_of(BARN, here)
    if pasture & bitboard.barns:
        return Estimate(0, need)
    return _span(bitboard, pasture, need)


ESTIMATES: dict[str, Callable[[Bitboard, int, int, Edition], Estimate]] = {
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
