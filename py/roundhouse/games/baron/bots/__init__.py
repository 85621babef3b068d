"""The computer players."""

from roundhouse.core.chance import Chance
from roundhouse.core.game import Bot
from roundhouse.games.baron.bots import trading, travel
from roundhouse.games.baron.bots.random_player import choose_at_random
from roundhouse.games.baron.bots.weights import EASY, HARD, HARD_IN_QUICK, Weights, hard_for
from roundhouse.games.baron.rules.actions import Action, Declare, NameRegion, Roll, Swap
from roundhouse.games.baron.rules.secrecy import guessed
from roundhouse.games.baron.rules.state import Phase, State

WEIGHTS = {"easy": EASY, "normal": Weights(), "hard": HARD, "hard-in-quick": HARD_IN_QUICK}


def weighing(weights: Weights, level: str = "normal") -> Bot[State, Action]:
    """The levels differ only in their weights."""

    def choose(view: State, chance: Chance) -> Action:
        view = guessed(view)
        match view.phase:
            case Phase.ROLL if view.may_swap and travel.swap_gain(view) > 0:
                return Swap()
            case Phase.DESTINATION if travel.should_declare(view, weights):
                return Declare()
            case Phase.REGION:
                return NameRegion(travel.best_region(view, weights))
            case Phase.MOVE:
                return travel.best_move(view, weights)
            case Phase.BUY:
                return trading.best_purchase(view, weights)
            case Phase.SELL:
                return trading.best_sale(view, weights)
            case Phase.AUCTION if view.auction:
                return trading.best_bid(view, view.auction, weights)
        return Roll()

    return choose


def _hard(view: State, chance: Chance) -> Action:
    return weighing(hard_for(view.rules))(view, chance)


LEVELS: dict[str, Bot[State, Action]] = {
    "random": choose_at_random,
    "easy": weighing(EASY),
    "normal": weighing(Weights()),
    "hard": _hard,
}
