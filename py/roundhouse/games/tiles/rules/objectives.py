"""The ten Objectives, and how near a board has come to each."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from roundhouse.games.tiles import text
from roundhouse.games.tiles.rules.board import Board
from roundhouse.games.tiles.rules.edition import Edition
from roundhouse.games.tiles.rules.grid import STEPS, Cell, around
from roundhouse.games.tiles.rules.regions import Part, cities, joined, region, town_groups
from roundhouse.games.tiles.rules.tiles import BARN, CAR, TRAIN, TRAVELLER


class Progress(NamedTuple):
    have: int
    need: int
    key: str
    spoilers: int  # pinpoints or animals that are in its way for good

    @property
    def met(self) -> bool:
        return self.have >= self.need

    @property
    def brief(self) -> str:
        return "spoiled" if self.spoilers else f"{self.have}/{self.need}"

    @property
    def text(self) -> str:
        return text.objective_progress(self)


def _in_line_with_a_city(board: Board, cell: Cell, edition: Edition) -> int:
    return int(
        any(x == cell[0] or y == cell[1] for city in cities(board, edition.city_towns) for x, y in city)
    )


def _stations_linked(board: Board, cell: Cell, edition: Edition) -> int:
    linked = region(board, TRAIN, (cell, 0)).cells
    return sum(board.tiles[other].tile.design.station for other in linked if other != cell)


def _tiles_in_line(board: Board, cell: Cell, edition: Edition) -> int:
    tiles, (x, y) = 0, cell
    for dx, dy in STEPS:
        run = 0
        while run < edition.city_hall_run and (x + dx * (run + 1), y + dy * (run + 1)) in board.tiles:
            run += 1
        tiles += run
    return tiles


def _highway_segments(board: Board, cell: Cell, edition: Edition) -> int:
    def extensions(path: tuple[Part, ...]) -> Iterator[tuple[Part, ...]]:
        """The path, and each way of driving on from its end without using a segment twice."""
        yield path
        if len(path) < edition.objective_needs["gas-station"]:
            for onward in joined(board, CAR, path[-1]):
                if onward not in path:
                    yield from extensions((*path, onward))

    return max(len(whole) for half in extensions(((cell, 0),)) for whole in extensions(half[::-1]))


def _towns_joined(board: Board, cell: Cell, edition: Edition) -> int:
    return sum(len(group) for group in town_groups(board) if cell in group)


def _pasture_tiles(board: Board, cell: Cell, edition: Edition) -> int:
    return len(region(board, BARN, (cell, 0)).cells)


def _figures_round(board: Board, cell: Cell, spot: str) -> int:
    return sum((other, spot) in board.figures for other in around(cell))


_COUNTS: dict[str, Callable[[Board, Cell, Edition], int]] = {
    "airport": _in_line_with_a_city,
    "central-station": _stations_linked,
    "city-hall": _tiles_in_line,
    "gas-station": _highway_segments,
    "metropolis": _towns_joined,
    "stadium": lambda board, cell, _: _figures_round(board, cell, TRAVELLER),
    "temple": lambda *_: 1,  # met unless it is spoiled
    "windmill": _pasture_tiles,
    "vineyard": _pasture_tiles,
    "hills": lambda board, cell, _: _figures_round(board, cell, BARN),
}


def _spoilers(board: Board, cell: Cell, key: str) -> int:
    if key == "temple":
        near = (board.tiles[other].tile.design for other in around(cell) if other in board.tiles)
        return sum(pin in (CAR, TRAIN) for design in near for pin in design.pins)
    return len(region(board, BARN, (cell, 0)).figures) if key == "vineyard" else 0


def progress_on(board: Board, edition: Edition) -> dict[str, Progress]:
    """How each Objective tile that has been laid stands now."""
    found = {}
    for cell, lying in board.tiles.items():
        if key := lying.tile.objective:
            spoilers = _spoilers(board, cell, key)
            have = 0 if spoilers else _COUNTS[key](board, cell, edition)
            found[key] = Progress(have, edition.objective_needs[key], key, spoilers)
    return found
