"""One player's landscape, and where a tile fits in it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from roundhouse.games.tiles import text
from roundhouse.games.tiles.rules.grid import Cell, beside, cell_text
from roundhouse.games.tiles.rules.tiles import BARN, EMPTY, Face, Tile, faces, remembered

Needs = tuple[str | None, ...]  # what each side of a cell must be; None where it has no neighbour


@remembered(4096)
def matching(tile: Tile, needs: Needs) -> tuple[Face, ...]:
    """The ways of laying a tile so that every touching side matches."""
    return tuple(
        lying
        for lying in faces(tile)
        if all(need is None or need == side for need, side in zip(needs, lying.sides, strict=True))
    )


class Board(NamedTuple):
    tiles: Mapping[Cell, Face]  # in the order that they were laid
    figures: Mapping[tuple[Cell, str], str]  # by cell and kind of spot

    def with_tile(self, cell: Cell, lying: Face) -> "Board":
        return Board({**self.tiles, cell: lying}, self.figures)

    def with_figure(self, cell: Cell, spot: str, figure: str) -> "Board":
        return Board(self.tiles, {**self.figures, (cell, spot): figure})

    def needs(self, cell: Cell) -> Needs:
        north, east, south, west = map(self.tiles.get, beside(cell))
        return (
            north.sides[2] if north else None,
            east.sides[3] if east else None,
            south.sides[0] if south else None,
            west.sides[1] if west else None,
        )

    def frontier(self) -> list[Cell]:
        """The empty cells that touch a tile."""
        touching = dict.fromkeys(other for cell in self.tiles for other in beside(cell))
        return [cell for cell in touching if cell not in self.tiles]

    def ways(self, tile: Tile, cell: Cell) -> tuple[Face, ...]:
        return matching(tile, self.needs(cell))

    def places(self, tile: Tile) -> Iterator[Cell]:
        return (cell for cell in self.frontier() if self.ways(tile, cell))

    def fits(self, tile: Tile) -> bool:
        return next(self.places(tile), None) is not None

    def misfit(self, cell: Cell, lying: Face) -> str:
        """Why a tile cannot lie there, or nothing if it can."""
        if cell in self.tiles:
            return text.cell_full(cell_text(cell))
        needs = self.needs(cell)
        if not any(needs):
            return text.MUST_TOUCH
        for side, (need, own) in enumerate(zip(needs, lying.sides, strict=True)):
            if need and need != own:
                return text.mismatch(side, own, need)
        return ""

    def free(self, spot: str) -> list[Cell]:
        """The cells with an empty Barn, or an empty pinpoint of one kind."""
        return [
            cell
            for cell, lying in self.tiles.items()
            if lying.layers[spot].spot is not None and (cell, spot) not in self.figures
        ]

    def animals(self) -> list[Cell]:
        return [cell for cell, spot in self.figures if spot == BARN]

    def open_ends(self) -> list[tuple[Cell, int]]:
        """The sides at which a route runs off into an empty cell."""
        return [
            (cell, side)
            for cell, lying in self.tiles.items()
            for side, other in enumerate(beside(cell))
            if other not in self.tiles and lying.sides[side] != EMPTY
        ]


NO_BOARD = Board({}, {})
