"""What the controls of Railroad Tiles ask for."""

from enum import auto

from roundhouse.core.intents import Command, Request
from roundhouse.games.tiles.rules.grid import Cell


class Do(Command):
    TURN = auto()
    FLIP = auto()
    DISCARD = auto()
    NEXT_PLACE = auto()
    PREVIOUS_PLACE = auto()
    NEXT = auto()
    BACK = auto()
    CHANGE_COLUMN = auto()
    OWN_WORK = auto()  # give up a hint that has been changed, for what was there before it
    CONFIRM = auto()


class PickColumn(Request):
    index: int


class HoldTile(Request):
    name: str


class TapTile(Request):
    """On the board: it is picked up, or turned if it is held already."""

    name: str


class LayAt(Request):
    cell: Cell


class Hover(Request):
    """The pointer is on this lit place, or on none."""

    cell: Cell | None


class HoldFigure(Request):
    kind: str


class PutFigure(Request):
    figure: str
    cell: Cell
    instead_of: str = ""


class LiftFigure(Request):
    figure: str
    cell: Cell
    instead_of: str = ""


class ShowPasture(Request):
    cell: Cell
    piece: int
