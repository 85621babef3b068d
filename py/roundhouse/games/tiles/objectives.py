"""The ten Objectives: what each asks, and how near a board has come to it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from roundhouse.core.words import count
from roundhouse.games.tiles.board import Board
from roundhouse.games.tiles.compass import STEPS, Cell, around
from roundhouse.games.tiles.regions import Part, cities, joined, region, town_groups
from roundhouse.games.tiles.tiles import BARN, CAR, TRAIN, TRAVELLER

STATIONS_LINKED = 5
CITY_HALL_RUN = 2
HIGHWAY_SEGMENTS = 8
METROPOLIS_TOWNS = 5
STADIUM_TRAVELLERS = 3
WINDMILL_TILES = 10
VINEYARD_TILES = 5
HILLS_ANIMALS = 3


class Progress(NamedTuple):
    have: int
    need: int
    text: str
    spoiled: bool = False  # nothing can mend it

    @property
    def brief(self) -> str:
        return "spoiled" if self.spoiled else f"{int(self.have)}/{self.need}"

    @property
    def met(self) -> bool:
        return self.have >= self.need


def _towards(have: int, need: int, things: str) -> Progress:
    return Progress(have, need, f"{min(have, need)} of {need} {things}")


def _airport(board: Board, cell: Cell) -> Progress:
    in_line = any(x == cell[0] or y == cell[1] for city in cities(board) for x, y in city)
    return Progress(in_line, 1, "in line with a City" if in_line else "no City in line")


def _central_station(board: Board, cell: Cell) -> Progress:
    linked = region(board, TRAIN, (cell, 0)).cells
    stations = sum(board.tiles[other].tile.design.station for other in linked if other != cell)
    return _towards(stations, STATIONS_LINKED, "Stations")


def _city_hall(board: Board, cell: Cell) -> Progress:
    tiles = 0
    for dx, dy in STEPS:
        run = 0
        while run < CITY_HALL_RUN and (cell[0] + dx * (run + 1), cell[1] + dy * (run + 1)) in board.tiles:
            run += 1
        tiles += run
    return _towards(tiles, CITY_HALL_RUN * len(STEPS), "tiles in line")


def _extensions(board: Board, path: tuple[Part, ...]) -> Iterator[tuple[Part, ...]]:
    """The path, and each way of driving on from its end without using a segment twice."""
    yield path
    if len(path) < HIGHWAY_SEGMENTS:
        for onward in joined(board, CAR, path[-1]):
            if onward not in path:
                yield from _extensions(board, (*path, onward))


def _gas_station(board: Board, cell: Cell) -> Progress:
    one_way = _extensions(board, ((cell, 0),))
    longest = max(len(whole) for half in one_way for whole in _extensions(board, half[::-1]))
    return _towards(longest, HIGHWAY_SEGMENTS, "segments")


def _metropolis(board: Board, cell: Cell) -> Progress:
    towns = sum(len(group) for group in town_groups(board) if cell in group)
    return _towards(towns, METROPOLIS_TOWNS, "Towns")


def _stadium(board: Board, cell: Cell) -> Progress:
    travellers = sum((other, TRAVELLER) in board.figures for other in around(cell))
    return _towards(travellers, STADIUM_TRAVELLERS, "travellers")


def _temple(board: Board, cell: Cell) -> Progress:
    near = (board.tiles[other].tile.design for other in around(cell) if other in board.tiles)
    noisy = sum(pin in (CAR, TRAIN) for design in near for pin in design.pins)
    return Progress(
        not noisy, 1, f"{count(noisy, 'pinpoint')} too near" if noisy else "undisturbed", bool(noisy)
    )


def _windmill(board: Board, cell: Cell) -> Progress:
    return _towards(len(region(board, BARN, (cell, 0)).cells), WINDMILL_TILES, "tiles")


def _vineyard(board: Board, cell: Cell) -> Progress:
    pasture = region(board, BARN, (cell, 0))
    if animals := pasture.figures:
        return Progress(0, VINEYARD_TILES, f"{count(len(animals), 'animal')} in its Pasture", spoiled=True)
    return _towards(len(pasture.cells), VINEYARD_TILES, "tiles")


def _hills(board: Board, cell: Cell) -> Progress:
    return _towards(sum((other, BARN) in board.figures for other in around(cell)), HILLS_ANIMALS, "animals")


class Objective(NamedTuple):
    title: str
    asks: str
    progress: Callable[[Board, Cell], Progress]
    countryside: bool = False


# The set-up draws from these in this order, so saved games depend on it.
OBJECTIVES = {
    "airport": Objective("Airport", "In the same row or column as a tile of a City.", _airport),
    "central-station": Objective(
        "Central Station", f"Linked by railway to {STATIONS_LINKED} or more Stations.", _central_station
    ),
    "city-hall": Objective(
        "City Hall", f"{CITY_HALL_RUN} tiles in a row lead away from each of its four sides.", _city_hall
    ),
    "gas-station": Objective(
        "Gas Station", f"On one unbroken highway path of {HIGHWAY_SEGMENTS} or more segments.", _gas_station
    ),
    "metropolis": Objective(
        "Metropolis", f"In a City of {METROPOLIS_TOWNS} or more Towns, counting itself.", _metropolis
    ),
    "stadium": Objective(
        "Stadium", f"{STADIUM_TRAVELLERS} or more travellers on the 8 tiles round it.", _stadium
    ),
    "temple": Objective("Temple", "No car or train pinpoint on the 8 tiles round it.", _temple),
    "windmill": Objective(
        "Windmill", f"In a Pasture that spans {WINDMILL_TILES} or more tiles.", _windmill, countryside=True
    ),
    "vineyard": Objective(
        "Vineyard",
        f"In a Pasture that spans {VINEYARD_TILES} or more tiles and has no animals.",
        _vineyard,
        countryside=True,
    ),
    "hills": Objective(
        "Hills", f"{HILLS_ANIMALS} or more animals on the 8 tiles round it.", _hills, countryside=True
    ),
}


def progress_on(board: Board) -> dict[str, Progress]:
    """How each Objective tile that has been laid stands now."""
    return {
        key: OBJECTIVES[key].progress(board, cell)
        for cell, lying in board.tiles.items()
        if (key := lying.tile.objective)
    }
