"""A board as a few whole numbers, so that trying a tile in a place takes microseconds.

Each cell of a padded grid has eight bits. A network or Pasture is one number: bits for the tile
borders that it reaches, which neighbours share, and a bit for each of its pinpoints or Barns.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from roundhouse.games.tiles.board import Board
from roundhouse.games.tiles.compass import ACROSS, Cell
from roundhouse.games.tiles.tiles import BARN, FIGURES, SPOTS, TRAVELLER, Face

EAST = 8  # from a cell's bits to those of the next in its row
_MARGIN = 7  # more cells than one round's tiles can reach
_NORTH_POINTS, _WEST_POINTS = (1, 2, 3), (13, 14, 15)
_OWN_POINTS = _NORTH_POINTS + _WEST_POINTS  # bits 1 to 6 of a cell; bit 0 is its pinpoint or Barn


class Grid(NamedTuple):
    left: int
    top: int
    south: int  # from a cell's bits to those of the cell below

    def shift(self, cell: Cell) -> int:
        return (cell[0] - self.left) * EAST + (cell[1] - self.top) * self.south

    def bits(self, cells: Iterable[Cell]) -> int:
        return sum(1 << self.shift(cell) for cell in cells)

    def beside(self, cells: int) -> int:
        return cells << EAST | cells >> EAST | cells << self.south | cells >> self.south


@cache
def _stamp(lying: Face, south: int) -> tuple[tuple[int, ...], ...]:
    """A face's parts in each layer, for the grid's first cell."""

    def bit(point: int) -> int:
        if point in _OWN_POINTS:
            return 2 << _OWN_POINTS.index(point)
        dx, dy, facing = ACROSS[point]
        return bit(facing) << dx * EAST + dy * south

    return tuple(
        tuple(sum(map(bit, part)) + (i == layer.spot) for i, part in enumerate(layer.parts))
        for layer in (lying.layers[spot] for spot in SPOTS)
    )


class Sketch(NamedTuple):
    board: Board
    grid: Grid
    figures: dict[str, int]
    regions: tuple[list[int], ...] = ([],) * len(SPOTS)
    spots: tuple[int, ...] = (0,) * len(SPOTS)
    tiles: int = 0
    towns: int = 0
    built_up: int = 0
    open_ends: int = 0
    objectives: tuple[tuple[str, Cell], ...] = ()

    def with_tile(self, cell: Cell, lying: Face) -> "Sketch":
        shift, stamp = self.grid.shift(cell), _stamp(lying, self.grid.south)
        here, design = 1 << shift, lying.tile.design
        regions, spots = list(self.regions), list(self.spots)
        for layer, parts in enumerate(stamp):
            for part in parts:
                if part & 1:
                    spots[layer] |= here
                merged = part = part << shift
                apart = []
                for other in regions[layer]:
                    if other & part:
                        merged |= other
                    else:
                        apart.append(other)
                apart.append(merged)
                regions[layer] = apart
        return Sketch(
            self.board.with_tile(cell, lying),
            self.grid,
            self.figures,
            tuple(regions),
            tuple(spots),
            self.tiles | here,
            self.towns | here if design.town else self.towns,
            self.built_up | here if design.built_up else self.built_up,
            self.open_ends ^ (sum(stamp[SPOTS.index(TRAVELLER)]) & ~1) << shift,
            (*self.objectives, (lying.tile.objective, cell)) if lying.tile.objective else self.objectives,
        )

    @property
    def barns(self) -> int:
        return self.spots[SPOTS.index(BARN)]

    @property
    def pastures(self) -> list[int]:
        return self.regions[SPOTS.index(BARN)]

    def rim(self) -> int:
        """The borders between a tile and an empty cell: only a region that reaches one can grow."""
        north, west = self.tiles ^ self.tiles << self.grid.south, self.tiles ^ self.tiles << EAST
        return north * 0b1110 | west * 0b1110000

    def largest_rectangle(self) -> int:
        best, height, rows = 0, 1, self.tiles
        while rows:
            width, run = 0, rows
            while run:
                width += 1
                run &= run >> EAST
            if width * height > best:
                best = width * height
            rows &= rows >> self.grid.south
            height += 1
        return best

    def town_groups(self) -> list[int]:
        """The size of each group of Towns and Villages that are joined side to side."""
        sizes, left = [], self.built_up
        while left:
            group, grown = 0, left & -left
            while grown != group:
                group, grown = grown, (grown | self.grid.beside(grown)) & left
            sizes.append(group.bit_count())
            left ^= group
        return sizes


def sketch_of(board: Board) -> Sketch:
    xs, ys = zip(*board.tiles, strict=True)
    grid = Grid(min(xs) - _MARGIN, min(ys) - _MARGIN, (max(xs) - min(xs) + 2 * _MARGIN) * EAST)
    figures = {
        kind: grid.bits(cell for (cell, _), figure in board.figures.items() if figure == kind)
        for kind in FIGURES
    }
    sketch = Sketch(Board({}, board.figures), grid, figures)
    for cell, lying in board.tiles.items():
        sketch = sketch.with_tile(cell, lying)
    return sketch
