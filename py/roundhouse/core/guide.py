"""The interface to a game's teaching: a guided first game, and the position in words."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from roundhouse.core.events import Event
from roundhouse.core.geometry import Point
from roundhouse.core.options import Options
from roundhouse.core.seats import Seat

LEARNER = 0  # the seat


class FirstGame(NamedTuple):
    rivals: tuple[Seat, ...]
    seed: int
    options: Options


class Played(NamedTuple):
    action: Any
    events: Sequence[Event]


class Lesson(NamedTuple):
    number: int  # from 1
    out_of: int  # at the last one, the guide takes its leave and the game goes on
    done: str  # what the learner's last move did; may be empty
    do: str  # what to try now
    spots: tuple[Point, ...] = ()  # what it names on the board, which the page rings and brings into view


class Guide(Protocol):
    """A game's `guide` module."""

    FIRST_GAME: FirstGame

    def lesson(self, view: Any, played: Sequence[Played]) -> Lesson | None:
        """What to say when the learner is to move, given their own moves so far; None after the last lesson.

        It is worked out afresh each time, so it follows any move, an undo and a reload. Keep it short:
        on a phone it takes room from the board.
        """

    def was_told(self, view: Any, played: Sequence[Played], action: Any) -> bool:
        """Whether the lesson at this point asked for this action, which a review must then not fault."""

    def moves(self, view: Any) -> Sequence[Any]:
        """Up to 200 of the mover's actions for a list to pick from, the likeliest to be wanted among them."""

    def understood(self, view: Any, typed: str) -> str:
        """The text of the action that a player means by these words, which may be a short form."""

    def describe(self, view: Any, seats: Sequence[Seat]) -> Sequence[str]:
        """All that the board shows, as sentences for a screen reader."""
