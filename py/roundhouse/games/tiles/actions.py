"""The actions, and their text forms. Columns are numbered from 1 in text."""

import re
from dataclasses import dataclass

from roundhouse.core.errors import IllegalAction
from roundhouse.games.tiles.compass import QUARTERS, Cell, cell_text, is_flipped
from roundhouse.games.tiles.tiles import FIGURES, PAWNS

_QUARTER_TURN = 90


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
        turn = f" turned {self.way % QUARTERS * _QUARTER_TURN}" if self.way % QUARTERS else ""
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


Action = Start | Take | Lay | Discard | Put | Done

_TILE = r"([0-9]{1,3}|[a-z-]{1,20})"
_CELL = r"(-?[0-9]{1,3}), ?(-?[0-9]{1,3})"


def parse(text: str) -> Action:
    text = " ".join(text.lower().split())
    if text == "done":
        return Done()
    if found := re.fullmatch(rf"lay {_TILE} {_CELL}( flipped)?(?: turned (0|90|180|270))?", text):
        way = int(found[5] or 0) // _QUARTER_TURN + (QUARTERS if found[4] else 0)
        return Lay(found[1], (int(found[2]), int(found[3])), way)
    if found := re.fullmatch(rf"put ({'|'.join(FIGURES)}) {_CELL}(?: for ({'|'.join(PAWNS)}))?", text):
        return Put(found[1], (int(found[2]), int(found[3])), found[4] or "")
    if found := re.fullmatch(r"take ([0-9]{1,3})", text):
        return Take(int(found[1]) - 1)
    if found := re.fullmatch(rf"(start|discard) {_TILE}", text):
        return Start(found[2]) if found[1] == "start" else Discard(found[2])
    raise IllegalAction(
        "That is not a move. Moves look like “start 12”, “take 2”, “lay 57 1,-2 flipped turned 90”, "
        "“discard 57”, “put cow 1,-2”, “put car 0,1 for train” and “done”."
    )
