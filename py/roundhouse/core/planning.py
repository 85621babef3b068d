"""The interface to what a game offers a player who is thinking ahead: counts, and a plan for their move."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from roundhouse.core.events import Event
from roundhouse.core.game import A, S
from roundhouse.core.html import Child
from roundhouse.core.screen import Scene, Screen


class Item(NamedTuple):
    """One decision of a plan. It is stored, so what a planner is given may be anything of these types."""

    label: str  # "Build Paris–Lyon"
    moves: tuple[str, ...]
    figures: tuple[int, ...] = ()  # what it cost or scored when it was planned
    when: int = 0  # the round or trip that it is for, in a game where that matters


class Outlook(NamedTuple):
    """How an item stands now."""

    words: str  # the item, with what it now costs or scores
    change: str = ""  # a sentence, if it has become worse or impossible
    suggestion: Sequence[object] = ()  # for `Scene.suggestion`, if it can be played at this decision


class Planner(Protocol[S, A]):
    """It is only ever given a view, or a state that was dealt afresh from one."""

    @property
    def invitation(self) -> str:
        """What can be planned, in a sentence."""

    @property
    def shows_secrets(self) -> bool:
        """Whether the screen needs the mover's secrets, and shows them without being asked."""

    def counts(self, scene: Scene[S]) -> Child:
        """What a careful player could count."""

    def made_up(self, view: S) -> str:
        """What is not real in a copy of this position, in a sentence."""

    def unasked(self, state: S) -> A | None:
        """An action that a copy plays by itself, since it is about cards that are made up."""

    def screen(self) -> Screen[S]:
        """Fresh controls for making a plan."""

    def turn_for(self, state: S, seat: int) -> S:
        """The seat's next move, were the others to do nothing. Raises IllegalAction if it has none."""

    def after(self, state: S, actions: Sequence[A]) -> tuple[S | None, Sequence[Event]]:
        """In a plan, the same seat's next decision, if it can be planned too. Raises IllegalAction."""

    def items(self, start: S, seat: int, made: Sequence[tuple[S, A]], draft: str) -> Sequence[Item]:
        """The plan in a line that began at `start`: the seat's actions, each with the state before it."""

    def remaining(self, view: S, seat: int, items: Sequence[Item], played: Sequence[A]) -> Sequence[Item]:
        """Those that are still to come, given what the seat has really played since."""

    def outlook(self, view: S, seat: int, item: Item) -> Outlook:
        """Of the first item that remains."""
