"""A board as its maker left it, and the limits on one."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from roundhouse.core.errors import BadData, BadSetup
from roundhouse.core.geometry import Box, Point
from roundhouse.games.europe.rules.board import City, Mainline
from roundhouse.games.europe.rules.cards import Baron, Card
from roundhouse.games.europe.rules.hexes import MOST_COLUMNS, Hex

MOST_ROWS = MOST_COLUMNS
MOST_CITIES = 100
MOST_CUBES = 6  # on a city at set-up
MOST_MAINLINES = 12
MOST_CARDS = 100  # that differ
MOST_COPIES = 10
MOST_BARONS = 30
MOST_BARON_CITIES = 8
MOST_POINTS = 50
LONGEST_NAME = 40
LONGEST_TEXT = 200
WIDEST_FRAME = 10_000  # in the picture's units, of which a hex is 100 across
PLAYERS = range(2, 6)

Amount = int | tuple[int, ...]


class BadBoard(BadData, BadSetup):
    """A board that cannot be read, or cannot be played on."""


@dataclass(frozen=True)
class Design:
    """It may be unfinished: `problems` says what stops play. None stands for whatever suits the board."""

    name: str = ""
    about: str = ""  # a line of description or credit
    columns: int = 20
    rows: int = 16
    # Plains, water, mountain or wilds. A hex that is left out is sea, and a city hides what is under it.
    terrain: Mapping[Hex, str] = field(default_factory=dict)
    ridges: frozenset[tuple[Hex, Hex]] = frozenset()  # each with the lower hex first
    cities: tuple[City, ...] = ()
    mainlines: tuple[Mainline, ...] = ()
    cards: tuple[Card, ...] | None = None
    barons: Mapping[str, Baron] | None = None  # by the short name that a move uses
    numbers: Mapping[str, Amount] = field(default_factory=dict)  # by the keys of `numbers.NUMBERS`
    frame: Box | None = None
    mainline_table: Point | None = None


def ridge(cell: Hex, other: Hex) -> tuple[Hex, Hex]:
    return min(cell, other), max(cell, other)
