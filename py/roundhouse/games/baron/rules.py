"""The numbers of the game, and the switches that a table has chosen."""

from dataclasses import dataclass, field
from enum import IntEnum

from roundhouse.games.baron.board import Board
from roundhouse.games.baron.charts import Chart

STARTING_CASH = 20_000
GOAL = 200_000
ROVER_PRIZE = 50_000
MUST_DECLARE_AT = 250_000
BANK_FEE = 1_000
RIVAL_FEE = 5_000
SOLD_OUT_FEE = 10_000
RAISE = 500
DOLLARS_PER_CM = 500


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


TRAIN_PRICES = {Train.EXPRESS: 4_000, Train.SUPERCHIEF: 40_000}


def ruler_payoff(centimetres: int) -> int:
    return centimetres * DOLLARS_PER_CM


def half_price(price: int) -> int:
    """What the bank pays for a railroad, and where its auction opens."""
    return price // 2


@dataclass(frozen=True, slots=True)
class Rules:
    board: Board = field(repr=False)
    chart: Chart = field(repr=False)
    ruler: bool  # Seattle's payoffs
    seattle: bool  # Seattle's rule changes
    must_declare: bool
    short: bool

    def _scaled(self, dollars: int) -> int:
        return dollars // 2 if self.short else dollars

    @property
    def goal(self) -> int:
        return self._scaled(GOAL)

    @property
    def rover_prize(self) -> int:
        return self._scaled(ROVER_PRIZE)

    @property
    def must_declare_at(self) -> int:
        return self._scaled(MUST_DECLARE_AT)

    @property
    def bonus_dice(self) -> int:
        return 2 if self.seattle else 1

    @property
    def own_fee(self) -> int:
        return 0 if self.seattle else BANK_FEE

    def payoff(self, origin: str, destination: str) -> int:
        if self.ruler:
            return ruler_payoff(self.board.ruler_cm(origin, destination))
        return self.board.chart_payoff(origin, destination)

    def dot_of(self, city: str) -> int:
        return self.board.cities[city].dot
