"""What the tuner needs of the computer players."""

from dataclasses import replace

from roundhouse.core.definition import Learning, Table, Tuning
from roundhouse.core.game import Bot
from roundhouse.games.tiles.bots import PLANNERS
from roundhouse.games.tiles.bots.crude import CRUDE
from roundhouse.games.tiles.bots.features import JUDGE
from roundhouse.games.tiles.bots.planner import Planner
from roundhouse.games.tiles.bots.weights import SHARES, TUNED, Weights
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


def _pupil(is_taught: bool) -> Bot[State, Action]:
    """The draw is varied enough, so it needs no noise."""
    return Planner(places=7, weights=TUNED, judge=JUDGE if is_taught else None, judged=4, trust=0.8)


_TWO = Table(2)
_TABLES = (
    _TWO, _TWO, Table(4), _TWO, Table(1), _TWO, Table(3), _TWO,
    Table(2, {"countryside": False}), Table(2, {"objectives": "none"}),
)  # fmt: skip
_LEARNING = Learning(JUDGE, _TABLES, _pupil, foresight=0.85, shared_luck=0, caution=2)
TUNING = Tuning(WEIGHTS, weighing, SHARES, CRUDE, forfeit=forfeit, learning=_LEARNING)
