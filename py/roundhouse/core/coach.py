"""The interface to a game's advice: hints during a game, and a review after it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from roundhouse.core.events import Event
from roundhouse.core.game import Bot
from roundhouse.core.match import Step
from roundhouse.core.model import Judge


class Advice(NamedTuple):
    actions: tuple[object, ...]  # one decision, which may take several actions
    label: str  # the move, in a player's words: "Build Paris–Lyon"
    reason: str  # taken from the evaluation itself: "opens two red cubes for Paris"
    worth: float  # in the units of the game's score; only differences mean anything. See `is_priced`.


class Verdict(NamedTuple):
    """A move beside the best that the coach knows."""

    played: Advice
    best: Advice  # the played move itself, if none is better

    @classmethod
    def of(cls, played: Advice, best: Advice) -> "Verdict":
        return cls(played, played if played.worth >= best.worth else best)

    @property
    def is_priced(self) -> bool:
        """Where the evaluation can only say which move it prefers, every worth is 0."""
        return bool(self.played.worth or self.best.worth)

    @property
    def loss(self) -> float:
        return self.best.worth - self.played.worth

    def better(self, least: float) -> Advice | None:
        """The best move, its `worth` being how much better it is, if that is at least so much."""
        return self.best._replace(worth=self.loss) if self.loss >= least else None


class PlayingOn(NamedTuple):
    """How a move is put to the test."""

    player: Bot[Any, Any]  # a quick one, for every seat
    clock: Callable[[Any], int]  # the number of the turn or round
    span: int  # for how many of those the game is played on, before the model judges it
    occasion: Callable[[Any], int | None] | None = None  # as in `Tuning`


class Coach(Protocol):
    """A game's `coach` module. Like a bot, it sees the view of the seat to move and nothing else."""

    @property
    def CLOSE_CALL(self) -> float:
        """A smaller difference of worth is within the evaluation's own error."""

    @property
    def JUDGE(self) -> Judge[Any]: ...

    @property
    def PLAYING_ON(self) -> PlayingOn: ...

    def amount(self, worth: float) -> str:
        """A difference of worth in words, no more exact than it is known: "1.5 points"."""

    def advise(self, view: Any) -> Sequence[Advice]:
        """The best two or three moves that differ in substance, best first; one if there is no choice."""

    def weigh(self, view: Any, played: Sequence[Any]) -> Verdict | None:
        """`played` is what this seat did from here until the move passed on. None if no decision starts."""

    def second_guess(self, view: Any, played: Sequence[Any]) -> Advice | None:
        """`Verdict.better` of that, if it is more than a close call."""

    def remarks(self, history: Sequence[Step[Any, Any]]) -> Sequence[Event]:
        """Anything else worth saying of a finished game, such as how lucky the dice were."""
