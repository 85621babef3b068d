"""What is joined to what on a board: route networks, Pastures, Cities and the largest rectangle."""

from collections.abc import Iterator
from typing import NamedTuple

from roundhouse.games.tiles.rules.board import Board
from roundhouse.games.tiles.rules.grid import ACROSS, Cell, beside
from roundhouse.games.tiles.rules.tiles import BARN

Part = tuple[Cell, int]  # one stretch of route or one green piece: a tile's cell, and which of its parts


def joined(board: Board, spot: str, part: Part) -> Iterator[Part]:
    """The parts of neighbouring tiles that this one runs into."""
    (x, y), index = part
    for point in board.tiles[x, y].layers[spot].parts[index]:
        dx, dy, facing = ACROSS[point]
        cell = (x + dx, y + dy)
        if lying := board.tiles.get(cell):
            other = lying.layers[spot].part_at.get(facing)
            if other is not None:
                yield cell, other


class Region(NamedTuple):
    """A Pasture, if its spots are Barns; otherwise the network along which one kind of pawn connects."""

    board: Board
    spot: str
    parts: tuple[Part, ...]

    @property
    def cells(self) -> list[Cell]:
        """The distinct tiles that it spans."""
        return list(dict.fromkeys(cell for cell, _ in self.parts))

    @property
    def spots(self) -> list[Cell]:
        return [cell for cell, index in self.parts if self.board.tiles[cell].layers[self.spot].spot == index]

    @property
    def figures(self) -> list[str]:
        standing = (self.board.figures.get((cell, self.spot)) for cell in self.spots)
        return [figure for figure in standing if figure]


def region(board: Board, spot: str, start: Part) -> Region:
    found, seen = [start], {start}
    for part in found:
        for other in joined(board, spot, part):
            if other not in seen:
                seen.add(other)
                found.append(other)
    return Region(board, spot, tuple(found))


def region_of_spot(board: Board, spot: str, cell: Cell) -> Region:
    """The Pasture of a tile's Barn, or the network of its pinpoint."""
    index = board.tiles[cell].layers[spot].spot
    assert index is not None
    return region(board, spot, (cell, index))


def pastures(board: Board) -> list[Region]:
    found: list[Region] = []
    seen: set[Part] = set()
    for cell, lying in board.tiles.items():
        for index in range(len(lying.layers[BARN].parts)):
            if (cell, index) not in seen:
                found.append(region(board, BARN, (cell, index)))
                seen.update(found[-1].parts)
    return found


def town_groups(board: Board) -> list[list[Cell]]:
    """Towns and Villages, in groups that are joined side to side."""
    left = [cell for cell, lying in board.tiles.items() if lying.tile.design.built_up]
    groups = []
    while left:
        group = [left.pop(0)]
        for cell in group:
            for other in beside(cell):
                if other in left:
                    left.remove(other)
                    group.append(other)
        groups.append(group)
    return groups


def cities(board: Board, fewest_towns: int) -> list[list[Cell]]:
    return [group for group in town_groups(board) if len(group) >= fewest_towns]


class Rectangle(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def area(self) -> int:
        return self.width * self.height


def largest_rectangle(board: Board) -> Rectangle:
    run: dict[Cell, int] = {}  # how many tiles in a row start at each cell, going east
    for x, y in sorted(board.tiles, reverse=True):
        run[x, y] = 1 + run.get((x + 1, y), 0)
    best = Rectangle(0, 0, 0, 0)
    for (x, y), width in run.items():
        height = 1
        while width:
            if width * height > best.area:
                best = Rectangle(x, y, width, height)
            width = min(width, run.get((x, y + height), 0))
            height += 1
    return best
