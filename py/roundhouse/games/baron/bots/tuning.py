"""What the tuner and the arena need."""

from roundhouse.core.definition import Tuning
from roundhouse.games.baron.bots import LEVELS, WEIGHTS, crude, weighing
from roundhouse.games.baron.bots.weights import HARD, SHARES
from roundhouse.games.baron.rules.state import Bonus, Phase, State


def occasion(state: State) -> int | None:
    """A number for each seat, trip and kind of roll."""
    rolls = (Phase.DESTINATION, Phase.REGION, Phase.ROLL)
    if state.phase not in rolls:
        return None
    kind = len(rolls) if state.phase is Phase.ROLL and state.bonus is Bonus.DUE else rolls.index(state.phase)
    return (state.player.trips * len(state.players) + state.turn) * (len(rolls) + 1) + kind


CRUDE = {name: crude.following(plan, LEVELS["hard"], HARD) for name, plan in crude.PLANS.items()}
TUNING = Tuning(WEIGHTS, weighing, SHARES, CRUDE, occasion=occasion)
