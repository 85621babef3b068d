"""Crude plans, which the computer players are tuned and measured against. No seat can be given to one."""

from collections.abc import Callable

from roundhouse.core.chance import Chance
from roundhouse.core.game import Bot
from roundhouse.games.baron.bots import trading
from roundhouse.games.baron.bots.outlook import Outlook
from roundhouse.games.baron.bots.weights import Weights
from roundhouse.games.baron.rules.actions import Action, Buy, Pass, Upgrade
from roundhouse.games.baron.rules.edition import Train
from roundhouse.games.baron.rules.state import Phase, State

Plan = Callable[[State, Weights], Action]  # what to buy on arriving

_SUPERCHIEF = Upgrade(Train.SUPERCHIEF)


def buy_nothing(view: State, weights: Weights) -> Action:
    return Pass()


def race(view: State, weights: Weights) -> Action:
    """A Superchief as soon as it can, and never a railroad."""
    return _SUPERCHIEF if _SUPERCHIEF in trading.affordable(view, weights) else Pass()


def _best_bargain(view: State, weights: Weights) -> Action:
    """The railroad that is worth most for its price, whether or not that repays it."""
    outlook = Outlook(view, view.turn, weights)
    bargains: dict[Action, float] = {Pass(): 0}
    for purchase in trading.affordable(view, weights):
        if isinstance(purchase, Buy):
            price, value, _ = trading.appraisal(view, purchase, outlook, weights)
            bargains[purchase] = round(value / price, 6)
    return max(bargains, key=bargains.__getitem__)


def superchief_then(railroads: int) -> Plan:
    """Nothing before a Superchief, and then a railroad on every arrival, until it has this many."""

    def plan(view: State, weights: Weights) -> Action:
        if view.player.train is not Train.SUPERCHIEF:
            return race(view, weights)
        wanted = view.owners.count(view.turn) < railroads
        return _best_bargain(view, weights) if wanted else Pass()

    return plan


def superchief_first(view: State, weights: Weights) -> Action:
    """Nothing before a Superchief, and from then on what `normal` would buy."""
    has_one = view.player.train is Train.SUPERCHIEF
    return trading.best_purchase(view, Weights()) if has_one else race(view, weights)


PLANS: dict[str, Plan] = {
    "no-railroads": race,
    "superchief-first": superchief_first,
    "buy-nothing": buy_nothing,
    "three-railroads": superchief_then(3),
    "six-railroads": superchief_then(6),
}


def following(plan: Plan, player: Bot[State, Action], weights: Weights) -> Bot[State, Action]:
    """A player that buys by the plan and never bids, but travels and declares as usual."""

    def choose(view: State, chance: Chance) -> Action:
        if view.phase is Phase.BUY:
            return plan(view, weights)
        return trading.leaving(view) if view.phase is Phase.AUCTION else player(view, chance)

    return choose
