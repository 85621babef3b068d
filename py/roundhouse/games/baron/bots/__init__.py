"""The computer players."""

from roundhouse.core.chance import Chance
from roundhouse.core.game import Bot
from roundhouse.games.baron.actions import Action, Declare, NameRegion, Roll
from roundhouse.games.baron.bots import crude, dealing, driving
from roundhouse.games.baron.bots.wanderer import wander
from roundhouse.games.baron.bots.weights import BEGINNER, EXPERT, Weights
from roundhouse.games.baron.state import Bonus, Phase, State

WEIGHTS = {"easy": BEGINNER, "normal": Weights(), "hard": EXPERT}


def weighing(weights: Weights, level: str = "normal") -> Bot[State, Action]:
    """The levels differ only in their weights."""

    def choose(view: State, chance: Chance) -> Action:
        match view.phase:
            case Phase.DESTINATION if driving.should_declare(view, weights):
                return Declare()
            case Phase.REGION:
                return NameRegion(driving.best_region(view, weights))
            case Phase.MOVE:
                return driving.best_move(view, weights)
            case Phase.BUY:
                return dealing.best_purchase(view, weights)
            case Phase.SELL:
                return dealing.best_sale(view, weights)
            case Phase.AUCTION if view.auction:
                return dealing.best_bid(view, view.auction, weights)
        return Roll()

    return choose


def occasion(state: State) -> int | None:
    """For the tuner: a number for each seat, trip and kind of roll."""
    rolls = (Phase.DESTINATION, Phase.REGION, Phase.ROLL)
    if state.phase not in rolls:
        return None
    kind = len(rolls) if state.phase is Phase.ROLL and state.bonus is Bonus.DUE else rolls.index(state.phase)
    return (state.player.trips * len(state.players) + state.turn) * (len(rolls) + 1) + kind


LEVELS: dict[str, Bot[State, Action]] = {"random": wander} | {
    level: weighing(weights) for level, weights in WEIGHTS.items()
}
CRUDE = {name: crude.following(plan, LEVELS["hard"], EXPERT) for name, plan in crude.PLANS.items()}
