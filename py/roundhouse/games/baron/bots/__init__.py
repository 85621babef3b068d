"""The computer players."""

from roundhouse.core.chance import Chance
from roundhouse.core.game import Bot
from roundhouse.games.baron.actions import Action, Declare, NameRegion, Roll
from roundhouse.games.baron.bots import dealing, driving
from roundhouse.games.baron.bots.wanderer import wander
from roundhouse.games.baron.bots.weights import BEGINNER, EXPERT, Weights
from roundhouse.games.baron.state import Phase, State


def weighing(weights: Weights) -> Bot[State, Action]:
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


LEVELS: dict[str, Bot[State, Action]] = {
    "random": wander,
    "easy": weighing(BEGINNER),
    "normal": weighing(Weights()),
    "hard": weighing(EXPERT),
}
