"""An edition of the rules, and what a table's options make of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum

from roundhouse.core.data import read_toml
from roundhouse.games.baron.rules.board import Board, Measures
from roundhouse.games.baron.rules.charts import Chart

SEATTLE, ORIGINAL = "seattle", "original"


class Train(IntEnum):
    FREIGHT = 0
    EXPRESS = 1
    SUPERCHIEF = 2

    @property
    def label(self) -> str:
        return self.name.title()

    def earns_bonus(self, first: int, second: int) -> bool:
        if self is Train.FREIGHT:
            return first == second == 6
        return self is Train.SUPERCHIEF or first == second


@dataclass(frozen=True, eq=False)
class Edition:
    """A released edition never changes. A later one is made from it by `dataclasses.replace`.

    A rule that differs between editions is a switch here, whose default is the first edition's way.
    """

    version: int
    board: Board = field(repr=False)
    charts: Mapping[str, Chart] = field(repr=False)
    starting_cash: int
    goal: int
    rover_prize: int
    must_declare_at: int
    short_percent: int  # of those three, in a short game
    bank_fee: int
    rival_fee: int
    sold_out_fee: int
    least_raise: int
    dollars_per_cm: int
    train_prices: Mapping[Train, int]

    def shortened(self, dollars: int) -> int:
        return dollars * self.short_percent // 100

    def ruler_payoff(self, centimetres: int) -> int:
        return centimetres * self.dollars_per_cm

    def half_price(self, railroad: int) -> int:
        """What the bank pays for a railroad, and where its auction opens."""
        return self.board.railroads[railroad].price // 2


@dataclass(frozen=True, slots=True)
class Rules:
    """An edition, as one table has chosen to play it."""

    edition: Edition
    chart: Chart = field(repr=False)
    ruler: bool  # Seattle's payoffs
    seattle: bool  # Seattle's rule changes
    must_declare: bool
    short: bool

    def _scaled(self, dollars: int) -> int:
        return self.edition.shortened(dollars) if self.short else dollars

    @property
    def board(self) -> Board:
        return self.edition.board

    @property
    def goal(self) -> int:
        return self._scaled(self.edition.goal)

    @property
    def rover_prize(self) -> int:
        return self._scaled(self.edition.rover_prize)

    @property
    def must_declare_at(self) -> int:
        return self._scaled(self.edition.must_declare_at)

    @property
    def bonus_dice(self) -> int:
        return 2 if self.seattle else 1

    @property
    def own_fee(self) -> int:
        return 0 if self.seattle else self.edition.bank_fee

    def payoff(self, origin: str, destination: str) -> int:
        if self.ruler:
            return self.edition.ruler_payoff(self.board.ruler_cm(origin, destination))
        return self.board.chart_payoff(origin, destination)

    def dot_of(self, city: str) -> int:
        return self.edition.board.cities[city].dot


_PACKAGE = "roundhouse.games.baron"
_BOARD = Board(
    read_toml(_PACKAGE, "board.toml"),
    Measures(width_cm=84, dollars_a_mile=10, payoff_step=500, most_payoff=35_000, winding_percent=112),
)
FIRST = Edition(
    version=1,
    board=_BOARD,
    charts={name: Chart(name, tables, _BOARD) for name, tables in read_toml(_PACKAGE, "charts.toml").items()},
    starting_cash=20_000,
    goal=200_000,
    rover_prize=50_000,
    must_declare_at=250_000,
    short_percent=50,
    bank_fee=1_000,
    rival_fee=5_000,
    sold_out_fee=10_000,
    least_raise=500,
    dollars_per_cm=500,
    train_prices={Train.EXPRESS: 4_000, Train.SUPERCHIEF: 40_000},
)
