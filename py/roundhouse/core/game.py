"""The one interface between a game's rules and everything else."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, TypeVar

from roundhouse.core.bits import BitReader, BitWriter
from roundhouse.core.chance import Chance
from roundhouse.core.errors import BadSetup
from roundhouse.core.events import Event
from roundhouse.core.options import Option, Options
from roundhouse.core.words import plain_number

S = TypeVar("S")
A = TypeVar("A")

Bot = Callable[[S, Chance], A]
"""A computer player: the view of the seat to move, and chance of its own, give one action."""


class ScoreLine(NamedTuple):
    """One row of the score sheet: where points came from, for each seat."""

    label: str
    values: tuple[int, ...]
    notes: tuple[str, ...] = ()  # a few words for each seat, if there is more to say
    tip: str = ""  # what the row means


class StepIn(NamedTuple):
    """Where several seats may move at once, the action by which one of them takes the move."""

    seat: int

    def __str__(self) -> str:
        return f"step in {self.seat}"


@dataclass(frozen=True, slots=True)
class About:
    """What is known of a game before it starts."""

    name: str  # its folder, and its name in codes and commands
    title: str
    blurb: str
    players: range
    usual_players: int
    options: tuple[Option, ...] = ()
    presets: Mapping[str, Options] = field(default_factory=dict)  # named sets of options
    score_text: Callable[[int], str] = plain_number
    by_link: Options = field(default_factory=dict)  # what it suggests when someone plays from elsewhere
    total_tip: str = ""  # what the total of the score sheet means
    in_room: Options = field(default_factory=dict)  # what it suggests for a room, so that nobody sits idle
    preset_lines: Mapping[str, str] = field(default_factory=dict)  # what each preset is, in a line
    preset_for: Mapping[int, str] = field(default_factory=dict)  # the form's choice, by the number of players
    on_page: Options = field(default_factory=dict)  # the form's own defaults, which each preset starts from


class Game(Protocol[S, A]):
    """One version of one game's rules, as pure functions of a state.

    A state carries its edition: the board, decks, numbers and switches that it is played with.
    It is never changed once it has been returned, and compares by value. A view is a state with everything
    that its seat cannot see blanked out; every method but `apply` accepts one.
    An action is a hashable value whose `str` is its text form.
    """

    @property
    def about(self) -> About: ...

    @property
    def version(self) -> int:
        """Covers the board and decks too. A released version never changes."""

    @property
    def board_bits(self) -> str:
        """What a code holds of a board that is not the usual one, as 0s and 1s."""
        return ""

    @property
    def board_title(self) -> str:
        """What such a board is called."""
        return ""

    @property
    def board_text(self) -> str:
        """Such a board as `on_board` takes it: its name, or a code."""
        return ""

    def on_board(self, text: str) -> "Game[S, A]":
        """These rules on another board, given by name, as a file's text, or as a code. Raises BadSetup."""
        raise BadSetup(f"{self.about.title} has no other boards.")

    def on_packed_board(self, bits: str) -> "Game[S, A]":
        """These rules on the board that has these `board_bits`. Raises BadCode or BadSetup."""
        if bits:
            raise BadSetup(f"{self.about.title} has no other boards.")
        return self

    def start(self, players: int, options: Options, chance: Chance) -> tuple[S, Sequence[Event]]:
        """Set up. Raises BadSetup for options that do not go together."""

    def to_move(self, state: S) -> int | None:
        """The seat that must act, or None when the game is over."""

    def movers(self, state: S) -> Sequence[int]:
        """The seat to move, and then any others that need not wait for it, but may play `StepIn`."""
        seat = self.to_move(state)
        return () if seat is None else (seat,)

    def legal(self, state: S) -> Iterator[A]: ...

    def parse(self, state: S, text: str) -> A:
        """The action with this text form, legal or not. Raises IllegalAction for other text."""

    def apply(self, state: S, action: A) -> tuple[S, Sequence[Event]]:
        """The next state and what happened. Raises IllegalAction, saying why."""

    def pack(self, state: S, action: A, bits: BitWriter) -> None:
        """Write a legal action in terms of the board and rules, never as a place in `legal`."""

    def unpack(self, state: S, bits: BitReader) -> A: ...

    def view(self, state: S, seat: int | None) -> S:
        """What a seat sees; for None, what an onlooker sees."""

    def redeal(self, state: S, seat: int | None, chance: Chance, keep: Collection[int] = ()) -> S:
        """A whole state in which everything hidden from the seat, and from those to keep, is dealt afresh."""

    def deal_in_private(self, state: S, seat: int, chance: Chance | None) -> S:
        """In a sealed game, deal the seat's secret cards, unless it has played them. With None, face down.

        Which of them the seat keeps must be packed so that it says nothing, and the cards must change
        nothing that others see before the end.
        """
        return state

    def has_secret(self, state: S, seat: int) -> bool:
        """Whether the seat has been dealt cards in private."""
        return False

    def has_finished(self, state: S, seat: int) -> bool:
        """Whether the seat is certain never to move again."""
        return self.to_move(state) is None

    def backdrop(self, state: S) -> str:
        """The name of this edition's board among the game's `Art.backdrops`; empty if the page draws it."""
        return "backdrop"

    def figures(self, state: S) -> Mapping[str, str]:
        """This edition's words for each `<data value="key">` of the rules page."""
        return {}

    def progress(self, state: S) -> str:
        """How far the game has come, in a few words: "Turn 4"."""

    def sheet(self, state: S) -> Sequence[ScoreLine]:
        """The rows that add up to each seat's score, counting no secret before the end."""

    def ranking(self, state: S) -> Sequence[tuple[int, ...]]:
        """A key for each seat, tie-breaks included: the highest wins, and equal keys share."""

    def tie_break(self, state: S) -> str:
        """What decided the winner if the scores alone did not, as a sentence; otherwise empty."""
