"""Buying by the model: what it makes of the position after each purchase, for every player."""

from roundhouse.games.baron.bots import trading
from roundhouse.games.baron.bots.features import JUDGE, POINT
from roundhouse.games.baron.bots.weights import Weights
from roundhouse.games.baron.rules import market
from roundhouse.games.baron.rules.actions import Action, Buy
from roundhouse.games.baron.rules.state import State


def _lead(view: State, purchase: Buy) -> float:
    after, seat = view.copy(), view.turn
    market.buy_railroad(after, purchase.code, [])
    after.draft = view.draft[1:]
    scores = JUDGE.scores(after)
    return POINT * (scores.pop(seat) - sum(scores) / len(scores))


def profits(view: State, weights: Weights) -> dict[Action, float]:
    """Of the picks in a draft."""
    return {
        pick: (1 - weights.trust) * profit + weights.trust * _lead(view, pick)
        for pick, profit in trading.profits(view, weights).items()
        if isinstance(pick, Buy)
    }
