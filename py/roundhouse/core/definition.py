"""All that a game offers. Each part is a function that imports it, so it is loaded when first used."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol

from roundhouse.core.game import A, Bot, Game, S

if TYPE_CHECKING:  # these bring in markup, which a game's rules and bots can do without
    from roundhouse.core.coach import Coach
    from roundhouse.core.daily import Deal
    from roundhouse.core.geometry import Box
    from roundhouse.core.guide import Guide
    from roundhouse.core.model import Judge
    from roundhouse.core.planning import Planner
    from roundhouse.core.puzzles import Puzzle
    from roundhouse.core.screen import Companion, Picture, Screen
    from roundhouse.core.seats import Seat
    from roundhouse.core.workshop import Workshop


class Art(Protocol):
    """The drawings that are made when the site is built, which the page never imports."""

    def backdrops(self) -> Mapping[str, str]:
        """Each board's fixed layer, as SVG in its picture's units, by the name that `Game.backdrop` gives."""

    def cover(self) -> "tuple[Box, str]":
        """A picture for the start screen, about 3 wide to 2 high."""


class Table(NamedTuple):
    players: int
    options: Mapping[str, object] = {}
    board: str | None = None


class Learning(NamedTuple, Generic[S, A]):
    """What it takes to fit a game's model."""

    judge: "Judge[S]"
    tables: Sequence[Table]  # practice games take turns at these
    # The player of those games, given whether there is a model yet
    pupil: Callable[[bool], Bot[S, A]]
    foresight: float  # the weight that each later position keeps in an earlier one's target: TD's lambda
    shared_luck: float  # how much of what befalls all the players alike is left out of the target
    caution: float  # the penalty on large weights


class Tuning(NamedTuple, Generic[S, A]):
    """What the tuner and the arena need of a game's computer players."""

    weights: Mapping[str, Any]  # for each level that can be tuned, a NamedTuple of numbers
    weighing: Callable[[Any, str], Bot[S, A]]  # a player of a level, with other weights
    shares: Collection[str]  # the weights that must stay below 1
    crude: Mapping[str, Bot[S, A]]  # one-track players to measure the levels against
    # In a game of dice, a number for what the next roll is for, so that luck can be held the same.
    occasion: Callable[[S], int | None] | None = None
    # What to take off a solo score for a failure that the score does not show.
    forfeit: Callable[[S, float], float] | None = None
    learning: Learning[S, A] | None = None


@dataclass(frozen=True)
class GameDefinition(Generic[S, A]):
    """Every part takes its board, decks and numbers from the edition in the view that it is given."""

    name: str
    versions: Callable[[], Sequence[Game[S, A]]]  # the rules, once for each released edition
    bots: Callable[[], Mapping[str, Bot[S, A]]]  # by level
    tuning: Callable[[], Tuning[S, A]]
    picture: "Callable[[S, Sequence[Seat]], Picture]"  # a position at rest, with no controls
    screen: "Callable[[], Screen[S]]"  # fresh controls for one table
    art: Callable[[], Art]
    coach: "Callable[[], Coach]"
    guide: "Callable[[], Guide]"
    # Draws the fixed layer of a board for which `Game.backdrop` names none, in its picture's units.
    own_backdrop: Callable[[S], str] | None = field(default=None, kw_only=True)
    workshop: "Callable[[], Workshop] | None" = field(default=None, kw_only=True)  # for making boards
    planner: "Callable[[], Planner[S, A]]" = field(kw_only=True)
    # Of a finished solo Challenge: its key, its stars, and whether its mission was broken. Otherwise None.
    challenge: Callable[[S], tuple[str, int, bool] | None] | None = field(default=None, kw_only=True)
    # For each day a game has one of these: a deal, given the date; or a puzzle, given its line of the data.
    daily: "Callable[[str], Deal] | None" = field(default=None, kw_only=True)
    puzzle: "Callable[[str], Puzzle] | None" = field(default=None, kw_only=True)
    of_the_day: str = field(kw_only=True)  # what that is, in a few words
    companion: "Callable[[], type[Companion]] | None" = None
    # Given a key of the game's notebook and two texts for it, the one to keep: the first unless it is beaten.
    better_note: Callable[[str, str, str], str] | None = None
