"""The actions, and their text forms. Columns are numbered from 1 in text."""

from dataclasses import dataclass

from roundhouse.core.game import StepIn
from roundhouse.games.tiles.rules.grid import QUARTERS, Cell, cell_text, is_flipped

QUARTER_TURN = 90


@dataclass(frozen=True, slots=True)
class Start:
    tile: str

    def __str__(self) -> str:
        return f"start {self.tile}"


@dataclass(frozen=True, slots=True)
class Take:
    column: int

    def __str__(self) -> str:
        return f"take {self.column + 1}"


@dataclass(frozen=True, slots=True)
class Lay:
    tile: str
    cell: Cell
    way: int = 0

    def __str__(self) -> str:
        flip = " flipped" if is_flipped(self.way) else ""
        turn = f" turned {self.way % QUARTERS * QUARTER_TURN}" if self.way % QUARTERS else ""
        return f"lay {self.tile} {cell_text(self.cell)}{flip}{turn}"


@dataclass(frozen=True, slots=True)
class Discard:
    tile: str

    def __str__(self) -> str:
        return f"discard {self.tile}"


@dataclass(frozen=True, slots=True)
class Put:
    figure: str
    cell: Cell
    instead_of: str = ""  # the pawn that a Star changes into this one

    def __str__(self) -> str:
        return f"put {self.figure} {cell_text(self.cell)}" + (self.instead_of and f" for {self.instead_of}")


@dataclass(frozen=True, slots=True)
class Done:
    def __str__(self) -> str:
        return "done"


Action = Start | Take | Lay | Discard | Put | Done | StepIn
