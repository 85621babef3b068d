"""What the tuner and the arena need."""

from roundhouse.core.chance import Chance
from roundhouse.core.definition import Learning, Table, Tuning
from roundhouse.core.game import Bot
from roundhouse.games.baron.bots import LEVELS, WEIGHTS, crude, trading, weighing
from roundhouse.games.baron.bots.features import JUDGE
from roundhouse.games.baron.bots.luck import occasion
from roundhouse.games.baron.bots.weights import HARD, HARD_IN_QUICK, SHARES
from roundhouse.games.baron.rules.actions import Action, Pass
from roundhouse.games.baron.rules.state import State


def _pupil(is_taught: bool) -> Bot[State, Action]:
    """`hard`, with some whim in its picks. The model only tells the chances: picking by it gains nothing."""

    def choose(view: State, chance: Chance) -> Action:
        if not view.draft:
            return LEVELS["hard"](view, chance)
        picks = trading.profits(view, HARD_IN_QUICK)
        whim = _WHIM * (1 if chance.below(3) else 4)
        return max(picks, key=lambda pick: picks[pick] + whim * chance.fraction(), default=Pass())

    return choose


_WHIM = 10_000
_QUICK = {"quick": True}
_TABLES = (
    *(Table(players, _QUICK) for players in (2, 3, 4, 3, 5, 6, 3)),
    Table(4),
    *(Table(players, _QUICK) for players in (3, 2, 3, 4, 3, 5, 6)),
    Table(2, {"net_worth": True, "groups": True}),
    *(Table(players, _QUICK) for players in (3, 4, 3, 2)),
    Table(3, {"destinations": "original", "payoffs": "original", "rules": "original"}),
)  # fmt: skip
_LEARNING = Learning(JUDGE, _TABLES, _pupil, foresight=0.93, shared_luck=0.75, caution=0.3)
CRUDE = {name: crude.following(plan, LEVELS["hard"], HARD) for name, plan in crude.PLANS.items()}
TUNING = Tuning(WEIGHTS, weighing, SHARES, CRUDE, occasion=occasion, learning=_LEARNING)
