"""How far the dice carry a train, and so what a route is likely to cost."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from roundhouse.games.baron.rules.board import Board, Step, kept_by_board
from roundhouse.games.baron.rules.charts import FACES
from roundhouse.games.baron.rules.edition import Rules, Train
from roundhouse.games.baron.rules.fees import still_kept, tariff
from roundhouse.games.baron.rules.state import Bill, Bonus, Phase, State

Spread = Mapping[int, float]  # a number of dots, and its chance, fewest first
Charges = tuple[tuple[int, int], ...]  # for each step, who is paid and how much

_STRETCH = 20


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


def _charges(state: State, seat: int, path: Sequence[Step]) -> Charges:
    kept, charges, railroad = state.players[seat].kept, [], None
    for step in path:
        if step.railroad != railroad:
            railroad = step.railroad
            kept = still_kept(kept, railroad)
            charge = tariff(state, seat, railroad, kept)
        charges.append(charge)
    return tuple(charges)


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


def _first_turn(charges: Charges, later: Sequence[Forecast], spread: Spread, opening: Bill) -> Forecast:
    """`later` is the forecast from the end of each step."""
    bill, due, reached, end, turns, fees = list(opening), sum(opening), 0, len(charges), 1.0, 0.0
    more_turns = more_fees = 0.0
    for dots, odds in spread.items():
        while reached < dots and reached < end:
            payee, fee = charges[reached]
            if fee > bill[payee]:
                due += fee - bill[payee]
                bill[payee] = fee
            more_turns, more_fees = later[reached]
            reached += 1
        turns += odds * more_turns
        fees += odds * (due + more_fees)
    return Forecast(turns, fees)


@kept_by_board(2048)
def _by_whole_turns(
    board: Board, charges: Charges, train: Train, bonus_dice: int, payees: int
) -> tuple[Forecast, ...]:
    """From the start, and from the end of each step. Routes to one city mostly end alike, so it is kept."""
    if not charges:
        return (Forecast(0, 0),)
    later = _by_whole_turns(board, charges[1:], train, bonus_dice, payees)
    return _first_turn(charges, later, _turn(train, bonus_dice), (0,) * payees), *later


def forecast(state: State, seat: int, path: Sequence[Step]) -> Forecast:
    """What it takes to ride a route to its end, worked out exactly over every roll."""
    charges = _charges(state, seat, path)
    table = state.players[seat].train, state.rules.bonus_dice, len(state.bill)
    # A stretch at a time, since a browser has little room for recursion.
    for start in range(len(charges) - _STRETCH, 1, -_STRETCH):
        _by_whole_turns(state.rules.board, charges[start:], *table)
    later = _by_whole_turns(state.rules.board, charges[1:], *table)
    return _first_turn(charges, later, rest_of_turn(state, seat), bill_so_far(state, seat))
