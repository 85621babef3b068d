"""How far the dice carry a train, and so what a route is likely to cost."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from roundhouse.games.baron.charts import FACES
from roundhouse.games.baron.fees import Bill, still_kept, tariff
from roundhouse.games.baron.rules import Rules, Train
from roundhouse.games.baron.state import Bonus, Phase, State
from roundhouse.games.baron.track import Step

Spread = Mapping[int, float]  # a number of dots, and its chance, fewest first


class Forecast(NamedTuple):
    """Averages over the dice, counting the present turn."""

    turns: float
    fees: float


@cache
def _dice(number: int) -> Spread:
    totals = sorted(map(sum, product(FACES, repeat=number)))
    return {total: totals.count(total) / len(totals) for total in totals}


@cache
def _turn(train: Train, bonus_dice: int) -> Spread:
    spread: dict[int, float] = {}
    for first, second in product(FACES, FACES):
        for bonus, odds in _dice(bonus_dice if train.earns_bonus(first, second) else 0).items():
            dots = first + second + bonus
            spread[dots] = spread.get(dots, 0) + odds / len(FACES) ** 2
    return dict(sorted(spread.items()))


def whole_turn(state: State, seat: int) -> Spread:
    return _turn(state.players[seat].train, state.rules.bonus_dice)


def bonus_roll(state: State) -> Spread:
    """What the bonus roll still due this turn may bring: no dots, if none is."""
    return _dice(state.rules.bonus_dice if state.bonus is Bonus.DUE else 0)


def rest_of_turn(state: State, seat: int) -> Spread:
    """How far the pawn has still to go this turn, or, if that is nowhere, on its next."""
    if seat == state.turn and state.phase in (Phase.MOVE, Phase.ROLL) and state.dice:
        rolled = sum(state.dice) if state.phase is Phase.MOVE else 0
        return {rolled + dots: odds for dots, odds in bonus_roll(state).items()}
    return whole_turn(state, seat)


def average(spread: Spread) -> float:
    return sum(dots * odds for dots, odds in spread.items())


@cache
def _speed(train: Train, bonus_dice: int) -> float:
    return average(_turn(train, bonus_dice))


def speed(rules: Rules, train: Train) -> float:
    """Dots a turn, on average."""
    return _speed(train, rules.bonus_dice)


def at_least(spread: Spread, dots: int) -> float:
    return sum(odds for rolled, odds in spread.items() if rolled >= dots)


def bill_so_far(state: State, seat: int) -> Bill:
    return state.bill if seat == state.turn else (0,) * len(state.bill)


def _charges(state: State, seat: int, path: Sequence[Step]) -> list[tuple[int, int]]:
    kept, charges = state.players[seat].kept, []
    for step in path:
        kept = still_kept(kept, step.railroad)
        charges.append(tariff(state, seat, step.railroad, kept))
    return charges


def within(state: State, seat: int, path: Sequence[Step], dollars: int) -> float:
    """The chance that a route, from the start of a turn, costs no more than this in fees."""
    charges, spread = _charges(state, seat, path), whole_turn(state, seat)
    # Sorted, each payee's highest fee comes last.
    bills = [
        {dots: sum(dict(sorted(charges[start : start + dots])).values()) for dots in spread}
        for start in range(len(path))
    ]

    @cache
    def from_here(start: int, left: int) -> float:
        if left < 0 or start >= len(path):
            return left >= 0
        return sum(odds * from_here(start + dots, left - bills[start][dots]) for dots, odds in spread.items())

    return from_here(0, dollars)


def forecast(state: State, seat: int, path: Sequence[Step]) -> Forecast:
    """What it takes to ride a route to its end, worked out exactly over every roll."""
    charges, end = _charges(state, seat, path), len(path)
    ahead = [Forecast(0, 0)] * (end + 1)

    def from_here(start: int, spread: Spread, opening: Bill) -> Forecast:
        bill, reached, turns, fees = list(opening), start, 1.0, 0.0
        for dots, odds in spread.items():
            stop = min(start + dots, end)
            for payee, fee in charges[reached:stop]:
                if fee > bill[payee]:
                    bill[payee] = fee
            reached = stop
            turns += odds * ahead[stop].turns
            fees += odds * (sum(bill) + ahead[stop].fees)
        return Forecast(turns, fees)

    for start in range(end - 1, 0, -1):
        ahead[start] = from_here(start, whole_turn(state, seat), (0,) * len(state.bill))
    return from_here(0, rest_of_turn(state, seat), bill_so_far(state, seat))
