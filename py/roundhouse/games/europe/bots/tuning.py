"""What the tuner and the arena need of the computer players."""

from roundhouse.core.definition import Learning, Table, Tuning
from roundhouse.core.game import Bot
from roundhouse.games.europe.bots import HARD, LEVELS, NORMAL, crude, playing
from roundhouse.games.europe.bots.features import JUDGE
from roundhouse.games.europe.bots.values import Style
from roundhouse.games.europe.bots.weights import SHARES, Weights
from roundhouse.games.europe.rules.actions import Action
from roundhouse.games.europe.rules.state import State

_TUNED = {"normal": NORMAL, "hard": HARD}


def _weighing(weights: Weights, level: str) -> Bot[State, Action]:
    """Playing the last turns out is slow and uses none of these weights, so it is left out."""
    return playing(_TUNED[level]._replace(weights=weights, endgame=0))


def _pupil(is_taught: bool) -> Bot[State, Action]:
    """It looks only one action ahead, to be quick."""
    style = Style(HARD.weights, plans_judged=8 * is_taught, trust=0.6, noise=1.2)
    steady, wild = playing(style), playing(style._replace(noise=4.0))
    return lambda view, chance: (steady if chance.below(7) else wild)(view, chance)


# Ireland is left out, to show how the model does on a board that it has never seen.
_TWO, _OTHER = Table(2), "eastern-us"
_TABLES = (
    _TWO, _TWO, Table(3), Table(2, board=_OTHER), _TWO, Table(5), _TWO, _TWO, Table(4, board=_OTHER), _TWO,
)  # fmt: skip

TUNING = Tuning(
    weights={level: style.weights for level, style in _TUNED.items()},
    weighing=_weighing,
    shares=SHARES,
    crude={
        "never-bid": crude.never_bidding(LEVELS["hard"]),
        "borrow-freely": playing(crude.spendthrift(HARD)),
        "one-link": crude.one_link_only(LEVELS["normal"]),
    },
    learning=Learning(JUDGE, _TABLES, _pupil, foresight=0.9, shared_luck=0.75, caution=0.02),
)
