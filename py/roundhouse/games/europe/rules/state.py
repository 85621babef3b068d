"""A position. An action works on a shallow copy, and replaces each part that it changes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum
from operator import attrgetter
from typing import Any, NamedTuple

from roundhouse.games.europe.rules.board import Board
from roundhouse.games.europe.rules.cards import Decks
from roundhouse.games.europe.rules.edition import Edition
from roundhouse.games.europe.rules.hexes import Hex

BARONS, AUCTION, ACTIONS, OVER = "barons", "auction", "actions", "over"
STANDARD, FIRST_TO_PASS, WORST_IS_FIRST = "auction", "first_to_pass", "worst_is_first"
HIDDEN = "?"  # a Baron that cannot be seen from here
NO_BARON = ""  # everyone's, in a game without them


class Source(StrEnum):
    """Where points come from. Programs know these values; a player sees the labels in `text`."""

    DELIVERIES = "Own deliveries"
    TOLLS = "Rivals’ cubes on own links"
    MAINLINES = "Mainlines"
    GOAL_CARDS = "Goal cards"
    HOTELS = "Hotels"
    CHARTERS = "Capital Charters"


class Link(NamedTuple):
    owner: int
    # The starting city, each tile, and the hex that the last tile points at.
    path: tuple[Hex, ...]
    start: str
    end: str | None  # None while it is unfinished

    @property
    def tiles(self) -> tuple[Hex, ...]:
        return self.path[1:-1]


class Player(NamedTuple):
    offered: tuple[str, ...]  # the two Barons to choose from, until one is kept
    baron: str | None = None
    cash: int = 0
    bonds: int = 0
    points: int = 0
    engine: int = 1
    cards: tuple[str, ...] = ()
    kept: tuple[str, ...] = ()  # delivered cubes set aside towards Passenger Lines
    earned: Mapping[Source, int] = {}


@dataclass(slots=True)
class State:
    edition: Edition = field(compare=False, repr=False)
    turn_order: str  # the variant
    chance: int
    players: tuple[Player, ...]
    order: tuple[int, ...]  # whoever is first holds the marker
    actor: int

    bag: Mapping[str, int]
    cubes: Mapping[str, tuple[str, ...]]
    colours: Mapping[str, str]
    new_cities: Mapping[str, int]
    deck: tuple[str, ...]  # in the data file's order: a card is drawn from it at random
    display: tuple[str, ...]
    mainlines: tuple[int | None, ...]  # who has claimed each

    phase: str = BARONS
    turn: int = 1
    round: int = 0
    bids: tuple[int, ...] = ()  # each seat's last bid in this auction
    passed: tuple[int, ...] = ()  # in the order of passing
    limits: Mapping[int, int] = field(default_factory=dict)  # the standing bids, which are secret
    empty: tuple[str, ...] = ()  # the cities with an empty marker
    last_turn: int | None = None
    last_busy_turn: int = 0  # when anyone last built or delivered
    dealt_in_private: frozenset[int] = frozenset()  # seats, in a sealed game

    links: tuple[Link, ...] = ()
    # These three follow from the links, and are kept for speed.
    sides: frozenset[int] = field(default=frozenset(), repr=False)  # the edges that track uses
    tracks: Mapping[Hex, int] = field(default_factory=dict, repr=False)  # how many in each hex
    # For each city, its finished links and where they lead.
    lines: Mapping[str, tuple[tuple[str, Link], ...]] = field(default_factory=dict, repr=False)

    def copy(self) -> "State":
        return State(*_parts(self))

    @property
    def board(self) -> Board:
        return self.edition.board

    @property
    def decks(self) -> Decks:
        return self.edition.decks

    @property
    def markers_to_end(self) -> int:
        return self.edition.markers_to_end[len(self.players)]

    @property
    def is_puzzle(self) -> bool:
        """In a puzzle, only one seat has turns."""
        return len(self.order) == 1

    @property
    def player(self) -> Player:
        return self.players[self.actor]

    def change(self, seat: int, **parts: Any) -> None:
        players = self.players
        self.players = (*players[:seat], players[seat]._replace(**parts), *players[seat + 1 :])

    def holder(self, card: str) -> int | None:
        for seat, player in enumerate(self.players):
            if card in player.cards:
                return seat
        return None

    def finished(self, seat: int) -> list[Link]:
        return [link for link in self.links if link.owner == seat and link.end]

    def unfinished(self, seat: int) -> list[Link]:
        return [link for link in self.links if link.owner == seat and not link.end]


_parts = attrgetter(*(part.name for part in fields(State)))
