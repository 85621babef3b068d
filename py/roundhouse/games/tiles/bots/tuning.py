"""What the tuner needs of the computer players."""

from dataclasses import replace

from roundhouse.core.definition import Tuning
from roundhouse.core.game import Bot
from roundhouse.games.tiles.bots import PLANNERS
from roundhouse.games.tiles.bots.crude import CRUDE
from roundhouse.games.tiles.bots.weights import SHARES, Weights
from roundhouse.games.tiles.rules.actions import Action
from roundhouse.games.tiles.rules.state import State

WEIGHTS = {level: planner.weights for level, planner in PLANNERS.items()}


def weighing(weights: Weights, level: str = "normal") -> Bot[State, Action]:
    return replace(PLANNERS[level], weights=weights)


def forfeit(state: State, score: float) -> float:
    """A broken mission is as bad as a score one step below the first star."""
    challenge = state.solo_challenge
    if challenge is None or not challenge.strays(state.players[0].board):
        return 0
    first, second, _ = challenge.thresholds
    return max(0, score - (first - (second - first)))


TUNING = Tuning(WEIGHTS, weighing, SHARES, CRUDE, forfeit=forfeit)
