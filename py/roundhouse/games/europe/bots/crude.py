"""Simple-minded plans, which `hard` should beat."""

from roundhouse.core.chance import Chance
from roundhouse.core.game import Bot
from roundhouse.games.europe.bots.planner import Planner
from roundhouse.games.europe.bots.plans import Shipment
from roundhouse.games.europe.bots.values import Style
from roundhouse.games.europe.rules.actions import Action, Pass, Upgrade
from roundhouse.games.europe.rules.state import ACTIONS, AUCTION, State


def never_bidding(player: Bot[State, Action]) -> Bot[State, Action]:
    return lambda view, chance: Pass() if view.phase == AUCTION else player(view, chance)


def spendthrift(style: Style) -> Style:
    """A bond costs only its point at the end, and cash is worth nothing."""
    return style._replace(
        weights=style.weights._replace(money=0.0, poverty=0.0, debt=0.0, arrears=0.0, bond=1.0)
    )


def one_link_only(player: Bot[State, Action]) -> Bot[State, Action]:
    """Any cube that is one link from home goes at once; otherwise it builds for more."""

    def choose(view: State, chance: Chance) -> Action:
        if view.phase != ACTIONS:
            return player(view, chance)
        planner = Planner(view, Style(upgrades_ahead=0))
        moves = [plan.moves[0] for plan in planner.options(planner.present) if plan.moves[0] != Upgrade()]
        return planner.action(next((move for move in moves if isinstance(move, Shipment)), moves[0]))

    return choose
