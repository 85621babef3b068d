"""A board as a few whole numbers, so that trying a tile in a place takes microseconds.

Each cell of a padded grid has eight bits. A network or Pasture is one number: bits for the tile
borders that it reaches, which neighbours share, and a bit for each of its pinpoints or Barns.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from roundhouse.games.tiles.rules.board import NO_BOARD, Board
from roundhouse.games.tiles.rules.grid import ACROSS, Cell
from roundhouse.games.tiles.rules.tiles import BARN, FIGURES, SPOTS, TRAVELLER, Face, remembered, spot_for

EAST = 8  # from a cell's bits to those of the next in its row
_MARGIN = 7  # more cells than one round's tiles can reach
_NORTH_POINTS, _WEST_POINTS = (1, 2, 3), (13, 14, 15)
_OWN_POINTS = _NORTH_POINTS + _WEST_POINTS  # bits 1 to 6 of a cell; bit 0 is its pinpoint or Barn
_ROUTES, _GRASS = SPOTS.index(TRAVELLER), SPOTS.index(BARN)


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

    def around(self, cell: int) -> int:
        row = cell | cell << EAST | cell >> EAST
        return (row | row << self.south | row >> self.south) ^ cell

    def cells(self, bits: int) -> Iterator[Cell]:
        while bits:
            shift = bits.bit_length() - 1
            bits ^= 1 << shift
            yield self.left + shift % self.south // EAST, self.top + shift // self.south

    def touched(self, region: int, cells: int) -> int:
        """Those of the cells that have one of the region's borders."""
        north = region >> 1 | region >> 2 | region >> 3
        west = north >> 3
        return (north | north >> self.south | west | west >> EAST) & cells

    def joined(self, group: int, cells: int) -> int:
        """The group, grown side to side through the cells."""
        while (grown := (group | self.beside(group)) & cells) != group:
            group = grown
        return group


@remembered(4096)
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


class Bitboard(NamedTuple):
    board: Board
    grid: Grid
    figures: dict[str, int]
    regions: tuple[list[int], ...] = ([],) * len(SPOTS)
    spots: tuple[int, ...] = (0,) * len(SPOTS)
    tiles: int = 0
    towns: int = 0
    built_up: int = 0
    stations: int = 0
    open_ends: int = 0
    objectives: tuple[tuple[str, int], ...] = ()

    def with_tile(self, cell: Cell, lying: Face) -> "Bitboard":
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
        return Bitboard(
            self.board.with_tile(cell, lying),
            self.grid,
            self.figures,
            tuple(regions),
            tuple(spots),
            self.tiles | here,
            self.towns | here if design.town else self.towns,
            self.built_up | here if design.built_up else self.built_up,
            self.stations | here if design.station else self.stations,
            self.open_ends ^ (sum(stamp[_ROUTES]) & ~1) << shift,
            (*self.objectives, (lying.tile.objective, here)) if lying.tile.objective else self.objectives,
        )

    def with_figure(self, cell: Cell, figure: str) -> "Bitboard":
        return self._replace(
            board=self.board.with_figure(cell, spot_for(figure), figure),
            figures={**self.figures, figure: self.figures[figure] | 1 << self.grid.shift(cell)},
        )

    def region_of(self, spot: str, here: int) -> int:
        """The network or Pasture of a tile that is part of only one."""
        (cell,) = self.grid.cells(here)
        layer = SPOTS.index(spot)
        part = _stamp(self.board.tiles[cell], self.grid.south)[layer][0] * here
        return next(each for each in self.regions[layer] if each & part)

    def nooks(self) -> int:
        """The empty cells that touch two tiles or more."""
        tiles, down = self.tiles, self.grid.south
        north, south, west, east = tiles << down, tiles >> down, tiles << EAST, tiles >> EAST
        return (north & south | west & east | (north | south) & (west | east)) & ~tiles

    @property
    def animals(self) -> int:
        return self.figures["cow"] | self.figures["sheep"] | self.figures["pig"]

    @property
    def barns(self) -> int:
        return self.spots[_GRASS]

    @property
    def pastures(self) -> list[int]:
        return self.regions[_GRASS]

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
        """Each group of Towns and Villages that are joined side to side."""
        groups, left = [], self.built_up
        while left:
            groups.append(self.grid.joined(left & -left, left))
            left ^= groups[-1]
        return groups


def _without_figures(tiles: tuple[tuple[Cell, Face], ...]) -> Bitboard:
    xs, ys = zip(*(cell for cell, _ in tiles), strict=True)
    grid = Grid(min(xs) - _MARGIN, min(ys) - _MARGIN, (max(xs) - min(xs) + 2 * _MARGIN) * EAST)
    bitboard = Bitboard(NO_BOARD, grid, {})
    for cell, lying in tiles:
        bitboard = bitboard.with_tile(cell, lying)
    return bitboard


def bitboard_of(board: Board) -> Bitboard:
    tiles = tuple(board.tiles.items())
    bitboard = tiles[0][1].cache.of(_without_figures, 8)(tiles)
    figures = {
        kind: bitboard.grid.bits(cell for (cell, _), figure in board.figures.items() if figure == kind)
        for kind in FIGURES
    }
    return bitboard._replace(board=board, figures=figures)
