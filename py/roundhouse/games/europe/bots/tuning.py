"""What the tuner and the arena need of the computer players."""

from roundhouse.core.definition import Tuning
from roundhouse.core.game import Bot
from roundhouse.games.europe.bots import HARD, LEVELS, NORMAL, crude, playing
from roundhouse.games.europe.bots.weights import SHARES, Weights
from roundhouse.games.europe.rules.actions import Action
from roundhouse.games.europe.rules.state import State

_TUNED = {"normal": NORMAL, "hard": HARD}


def _weighing(weights: Weights, level: str) -> Bot[State, Action]:
    """Playing the last turns out is slow and uses none of these weights, so it is left out."""
    return playing(_TUNED[level]._replace(weights=weights, endgame=0))


TUNING = Tuning(
    weights={level: style.weights for level, style in _TUNED.items()},
    weighing=_weighing,
    shares=SHARES,
    crude={
        "never-bid": crude.never_bidding(LEVELS["hard"]),
        "borrow-freely": playing(crude.spendthrift(HARD)),
        "one-link": crude.one_link_only(LEVELS["normal"]),
    },
)
