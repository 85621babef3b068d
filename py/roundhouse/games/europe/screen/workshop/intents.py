"""What the workshop's controls ask for. A number arrives as it was typed, since it may be none."""

from enum import auto

from roundhouse.core.intents import Command, Request
from roundhouse.games.europe.rules.hexes import Hex

MAP, CITIES, PHOTO, RULES, TRY = TABS = "map", "cities", "photo", "rules", "try"
MAINLINES, CARDS, BARONS, NUMBERS = PARTS = "mainlines", "cards", "barons", "numbers"
RIDGE, LOOK = "ridge", "look"  # the tools that are not a kind of terrain
HEX, WIDE, FILL = "hex", "wide", "fill"


class Step(Command):
    UNDO_EDIT = auto()
    REDO_EDIT = auto()


class Set(Request):
    """Changes one of the editor's `Settings`, and not the board."""

    setting: str
    value: str = ""


class SelectCity(Request):
    at: Hex = -1


class OpenItem(Request):
    place: int


class ShowProblem(Request):
    place: int


class Describe(Request):
    field: str
    words: str = ""


class Resize(Request):
    field: str
    number: str = ""


class Shift(Request):
    side: int


class TurnBoard(Request):
    sixths: int


class SetCity(Request):
    at: Hex
    field: str
    value: str = ""


class RemoveCity(Request):
    at: Hex


class AddItem(Request):
    part: str
    kind: str = ""


class SetItem(Request):
    part: str
    place: int
    field: str
    value: str = ""


class RemoveItem(Request):
    part: str
    place: int


class ClearList(Request):
    part: str


class Supply(Request):
    """Leave a list, or a number, to whatever suits the board."""

    key: str


class SetNumber(Request):
    key: str
    place: int
    typed: str = ""
