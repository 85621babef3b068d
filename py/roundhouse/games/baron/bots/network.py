"""Drafting a network. Once every line has an owner, the cheap trips are those that need only one's own."""

from collections.abc import Sequence

from roundhouse.games.baron.analysis import coverage
from roundhouse.games.baron.bots.weights import Weights
from roundhouse.games.baron.rules.edition import Rules
from roundhouse.games.baron.rules.state import State


def _value(rules: Rules, lines: Sequence[int], weights: Weights) -> float:
    board = rules.board
    both_ends = sum(coverage.share(rules, part) ** 2 for part in coverage.networks(board, lines))
    dots = len({dot for line in lines for dot in board.railroads[line].dots}) / len(board.dots)
    return weights.joined * both_ends + weights.spread * dots


def worth(view: State, railroad: int, weights: Weights) -> float:
    """What a railroad adds to the lines of the player who is picking."""
    own = view.railroads_of(view.turn)
    added = _value(view.rules, [*own, railroad], weights) - _value(view.rules, own, weights)
    # With few lines each, nobody's network goes far, and a player who counts tolls knows it.
    return added / len(view.rivals(view.turn)) if weights.tolls else added
