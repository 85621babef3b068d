"""What a control asks for when it is tapped. Only the markup, and the bridge that reads it, see a string.

Each game's intents are named after the game, and all others after the page, so no two can be confused.
"""

import json
from dataclasses import replace
from enum import Enum, auto
from typing import Any, ClassVar, TypeAlias

from roundhouse.core.values import Value

_known: dict[str, "type[Request] | Command"] = {}


def _name(kind: type, own: str) -> str:
    _, package, game, *_ = *kind.__module__.split("."), "", ""
    return f"{game if package == 'games' else 'page'}.{own}"


def _register(name: str, meaning: "type[Request] | Command") -> str:
    if _known.setdefault(name, meaning) is not meaning:
        raise TypeError(f"Two intents are called {name}.")
    return name


class Command(Enum):
    """Intents that carry nothing, written as `europe.upgrade`."""

    def __init__(self, _: object) -> None:
        self._written = _register(_name(type(self), self.name.lower()), self)

    def __str__(self) -> str:
        return self._written


class Request(Value):
    """An intent with values, written as `europe.PickCube ["Lyon","red"]`.

    A field is text, a number, a flag, None or a tuple of those. On an input or a select, what the player
    has entered takes the place of the last field, which is text or a whole number.
    """

    _written: ClassVar[str]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._written = _register(_name(cls, cls.__name__), cls)

    def __str__(self) -> str:
        return f"{self._written} {_to_json([*vars(self).values()])}"


Intent: TypeAlias = Command | Request
_to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def _with_tuples(value: Any) -> Any:
    return tuple(map(_with_tuples, value)) if isinstance(value, list) else value


def read(written: str, entered: str | None = None) -> Intent:
    """The intent that a control's markup stands for, with what was entered if it is an input or a select."""
    name, _, values = written.partition(" ")
    kind = _known[name]
    if isinstance(kind, Command):
        return kind
    request = kind(*_with_tuples(json.loads(values)))
    if entered is None:
        return request
    field, usual = [*vars(request).items()][-1]
    return replace(request, **{field: type(usual)(entered)})


class Common(Command):
    """What any game's controls may send or be sent."""

    BOARD = auto()  # a tap on the board that hit no control
    CANCEL = auto()  # drop what has been picked; while a hint is shown, go back to one's own work
    CLOSE = auto()  # close the dialog
    RULES = auto()  # the page shows the rules
    PICTURE = auto()  # the page saves a picture of the board
    SHARE_DEAL = auto()  # the page copies a link to play the same deal afresh


class Play(Request):
    """The page plays this action, given as its text."""

    move: str


class Say(Request):
    """The page shows these words for a moment."""

    words: str


class ShowPlayer(Request):
    """A tap on a row of the standings."""

    seat: int


class ShowTab(Request):
    """The page opens the tab with this label."""

    label: str
