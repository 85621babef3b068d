"""The interface to a game's advice: hints during a game, and a review after it."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from roundhouse.core.events import Event
from roundhouse.core.match import Step


class Advice(NamedTuple):
    actions: tuple[object, ...]  # one decision, which may take several actions
    label: str  # the move, in a player's words: "Build Paris–Lyon"
    reason: str  # taken from the evaluation itself: "opens two red cubes for Paris"
    worth: float  # in the units of the game's score; only differences mean anything


class Coach(Protocol):
    """A game's `coach` module. Like a bot, it sees the view of the seat to move and nothing else."""

    def advise(self, view: Any) -> Sequence[Advice]:
        """The best two or three moves that differ in substance, best first; one if there is no choice."""

    def second_guess(self, view: Any, played: Sequence[Any]) -> Advice | None:
        """A better move than the one played, its `worth` being how much better.

        `played` is what this seat did from here until the move passed on. None means that the move
        was as good as any, or that no decision starts here.
        """

    def remarks(self, history: Sequence[Step[Any, Any]]) -> Sequence[Event]:
        """Anything else worth saying of a finished game, such as how lucky the dice were."""
