"""What rooms send and store: named tuples, written as JSON arrays. Format 1 is released and never changes."""

import json
from base64 import urlsafe_b64encode
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple, TypeVar, cast, get_args, get_origin, get_type_hints

from roundhouse.core.errors import Refused

FORMAT = 1
LONGEST_MESSAGE = 40_000  # bytes; NIP-44 allows 65,535, and relays seldom take more
OPEN = ""  # a seat's holder is this, a computer's level, or a device's public key
BOARD = "board"  # a plan holds any but the usual board among its options, under this key
KEY_LENGTH = 64
_LARGEST_NUMBER = 1 << 48

T = TypeVar("T")


class Malformed(Refused):
    """A message or record that no release of Roundhouse would write."""


class Newer(Refused):
    def __init__(self) -> None:
        super().__init__("This room uses a newer release of Roundhouse. Update, then open it again.")


class Plan(NamedTuple):
    """The game that the host of a lobby proposes."""

    game: str
    options: tuple[tuple[str, str], ...]
    kinds: tuple[str, ...]  # for each seat
    allows_hints: bool
    turned_away: tuple[str, ...] = ()  # the promises of wishes that the host has struck out

    @property
    def board(self) -> str:
        """Its name or its code, unless it is the usual one."""
        return dict(self.options).get(BOARD, "")

    @property
    def rules(self) -> dict[str, str]:
        """The game's own options."""
        return {key: value for key, value in self.options if key != BOARD}


class Wish(NamedTuple):
    """A guest's request for a seat in a lobby."""

    order: int  # above that of every wish that the guest had seen, so no clock decides who came first
    seat: int
    name: str
    colour: str
    promise: str


class Card(NamedTuple):
    """What one device says of itself. The highest serial counts."""

    key: str
    serial: int = 0
    plan: Plan | None = None
    wishes: tuple[Wish, ...] = ()
    bell: str = ""  # the address of an ntfy topic
    hints: tuple[tuple[int, int], ...] = ()  # a seat, and the step before which it asked
    nudge: tuple[int, int] = (0, 0)  # a count, and the seat that was nudged last
    seen: str = ""  # the last take-back that this device has accepted in place of a move of its own
    rematch: bool = False
    signature: str = ""


class Charter(NamedTuple):
    """The host's word on where the room's game begins, and who sits where."""

    key: str
    length: int  # in steps, the set-up included
    digest: str
    holders: tuple[str, ...]
    seals: tuple[str, ...]  # a digest of each seat's promise
    allows_hints: bool
    signature: str = ""


class Word(NamedTuple):
    """A device's word that its own moves, in the game's first steps, are the ones that it made."""

    key: str
    length: int
    digest: str
    signature: str = ""


class Mark(NamedTuple):
    """A seat changes hands, or takes a move back, after the game's first steps."""

    key: str
    length: int
    digest: str
    seat: int
    number: int  # changes of hands are counted through the game, and take-backs through one turn
    holder: str | None  # None for a take-back
    waits: tuple[int, ...] = ()  # the seats that may have answered the move that is taken back
    signature: str = ""


Rank = tuple[int, int, int, int, int, str]


class Game(NamedTuple):
    charter: Charter
    code: str
    rank: Rank  # only a claim, which spares the replay of a game that is behind
    marks: tuple[Mark, ...]
    words: tuple[Word, ...]


class Message(NamedTuple):
    """All that a device knows, so any one message is enough to catch up."""

    cards: tuple[Card, ...] = ()
    game: Game | None = None
    is_here: bool = False
    is_arriving: bool = False  # those who are here answer, so that it knows of them at once


class Record(NamedTuple):
    """What a device stores of a room. It holds the device's private key."""

    invitation: str
    private_key: str
    secrets: tuple[str, ...] = ()  # of seals that were set before the game came to the room
    known: Message = Message()
    stamp: int = 0  # the highest that a relay has taken from this key
    is_delivered: bool = True
    changed_at: int = 0
    nudged_at: int = 0
    made: tuple[tuple[int, str], ...] = ()  # the length and digest of the game after each recent move here
    joined: tuple[int, ...] = ()  # the recent steps that are one move with the step before
    again: tuple[tuple[int, tuple[str, ...]], ...] = ()  # a seat, and its move that lost a race
    reclaiming: tuple[int, ...] = ()  # seats to take back from the computer, when a person is next to move
    to_ring: tuple[int, ...] = ()
    rung: tuple[tuple[int, int], ...] = ()  # a seat, and where it had last moved when it was rung
    excused: str = ""  # a take-back that a link has overtaken


def is_key(holder: str) -> bool:
    return len(holder) == KEY_LENGTH


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def digest(*parts: str) -> str:
    """132 bits of SHA-256."""
    return urlsafe_b64encode(sha256("\n".join(parts).encode()).digest())[:22].decode()


def write(value: Message | Record) -> str:
    return as_json([FORMAT, value])


def read(kind: type[T], text: str) -> T:
    """Raises Malformed, or Newer."""
    try:
        version, *rest = json.loads(text)
        if type(version) is int and version > FORMAT:
            raise Newer
        if version != FORMAT or len(rest) != 1:
            raise ValueError
        value: T = _reader(cast(Any, kind))(rest[0])
    except Newer:
        raise
    except (ValueError, TypeError, RecursionError):
        raise Malformed(f"This is not a room’s {kind.__name__.lower()}, or it is damaged.") from None
    return value


@cache
def _reader(kind: Any) -> Callable[[Any], Any]:
    """A function that gives parsed JSON as a value of this type, or raises ValueError."""
    parts = get_args(kind)
    if kind in (str, int, bool):
        return lambda value: _plain(kind, value)
    if type(None) in parts:
        return lambda value: None if value is None else _reader(parts[0])(value)
    if parts[1:] == (...,):
        return lambda value: tuple(map(_reader(parts[0]), _plain(list, value)))
    make = tuple if get_origin(kind) else kind._make
    readers = [_reader(part) for part in parts or get_type_hints(kind).values()]
    return lambda value: make([each(item) for each, item in zip(readers, _plain(list, value), strict=True)])


def _plain(kind: Any, value: Any) -> Any:
    if type(value) is not kind or (kind is int and not 0 <= value < _LARGEST_NUMBER):
        raise ValueError
    return value
