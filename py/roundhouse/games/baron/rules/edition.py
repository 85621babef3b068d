"""An edition of the rules, and what a table's options make of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import NamedTuple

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


class Quick(NamedTuple):
    """The quick game, at one size of table."""

    picks: int  # for each player, in the draft
    cash: int
    goal: int  # in net worth
    train: Train = Train.SUPERCHIEF
    spare: int = 3  # railroads turned up for a round of the draft, beyond one for each player
    fee_times: int = 1  # rivals' fees; two players can each build a network that seldom needs the other's


class Extras(NamedTuple):
    """The numbers of the options that came with the second edition. Mappings are by the number of players."""

    groups: tuple[tuple[str, ...], ...]
    superchief_prices: Mapping[int, int]
    net_worth_goals: Mapping[int, int]
    secret_cash: int  # the most that need not be shown
    secret_cash_by_net_worth: int
    quick: Mapping[int, Quick]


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
    kept_fee_to_owner: bool = False  # when the fee that was kept is the bank's
    pass_is_final: bool = True
    wins_before_fees: bool = False  # on declaring at home, before a bonus roll
    extras: Extras | None = None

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
    # What the options among the edition's extras come to, at this size of table
    groups: tuple[tuple[int, ...], ...] = ()
    superchief_price: int | None = None
    net_worth_goal: int | None = None
    secret_cash: int | None = None
    home_swap: bool = False
    quick: Quick | None = None
    own_dice: bool = False

    def _scaled(self, dollars: int) -> int:
        return self.edition.shortened(dollars) if self.short or self.quick else dollars

    @property
    def board(self) -> Board:
        return self.edition.board

    @property
    def goal(self) -> int:
        return self.quick.goal if self.quick else self._scaled(self.net_worth_goal or self.edition.goal)

    @property
    def by_net_worth(self) -> bool:
        return bool(self.quick or self.net_worth_goal)

    @property
    def starting_cash(self) -> int:
        return self.quick.cash if self.quick else self.edition.starting_cash

    @property
    def train_prices(self) -> Mapping[Train, int]:
        prices = self.edition.train_prices
        return {**prices, Train.SUPERCHIEF: self.superchief_price} if self.superchief_price else prices

    @property
    def most_secret(self) -> int | None:
        """The most cash that a player need not show; None if all is shown."""
        return self.secret_cash if self.quick else self.secret_cash and self._scaled(self.secret_cash)

    @property
    def rover_prize(self) -> int:
        return self._scaled(self.edition.rover_prize)

    @property
    def must_declare_at(self) -> int:
        return self.goal + self._scaled(self.edition.must_declare_at - self.edition.goal)

    @property
    def bonus_dice(self) -> int:
        return 2 if self.seattle else 1

    def rival_fee(self, *, sold_out: bool) -> int:
        fee = self.edition.sold_out_fee if sold_out else self.edition.rival_fee
        return fee * self.quick.fee_times if self.quick else fee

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
SECOND = replace(
    FIRST,
    version=2,
    kept_fee_to_owner=True,
    pass_is_final=False,
    wins_before_fees=True,
    extras=Extras(
        groups=(
            ("PA", "NYC", "NYNH&H"),
            ("SAL", "ACL", "L&N"),
            ("B&O", "C&O"),
            ("CB&Q", "GN", "NP"),
            ("IC", "GM&O"),
            ("MP", "T&P"),
        ),
        superchief_prices={2: 40_000, 3: 40_000, 4: 36_000, 5: 32_000, 6: 28_000},
        net_worth_goals={2: 300_000, 3: 300_000, 4: 250_000, 5: 225_000, 6: 200_000},
        secret_cash=150_000,
        secret_cash_by_net_worth=50_000,
        quick={
            2: Quick(picks=12, cash=250_000, goal=500_000, fee_times=2),
            3: Quick(picks=8, cash=170_000, goal=380_000),
            4: Quick(picks=6, cash=130_000, goal=320_000),
            5: Quick(picks=5, cash=110_000, goal=290_000),
            6: Quick(picks=4, cash=90_000, goal=260_000),
        },
    ),
)
