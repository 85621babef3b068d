"""Simple-minded plans, which `hard` should beat."""

from roundhouse.core.chance import Chance
from roundhouse.core.game import Bot
from roundhouse.games.europe.actions import Action, Pass, Upgrade
from roundhouse.games.europe.bots.outlook import Mind
from roundhouse.games.europe.bots.plans import Shipment
from roundhouse.games.europe.bots.thinker import Thinker
from roundhouse.games.europe.state import ACTIONS, AUCTION, State


def never_bidding(player: Bot[State, Action]) -> Bot[State, Action]:
    return lambda view, chance: Pass() if view.phase == AUCTION else player(view, chance)


def spendthrift(mind: Mind) -> Mind:
    """A bond costs only its point at the end, and cash is worth nothing."""
    return mind._replace(
        weights=mind.weights._replace(money=0.0, poverty=0.0, debt=0.0, arrears=0.0, bond=1.0)
    )


def one_link_only(player: Bot[State, Action]) -> Bot[State, Action]:
    """Any cube that is one link from home goes at once; otherwise it builds for more."""

    def choose(view: State, chance: Chance) -> Action:
        if view.phase != ACTIONS:
            return player(view, chance)
        thinker = Thinker(view, Mind(upgrades_ahead=0))
        moves = [plan.moves[0] for plan in thinker.options(thinker.present) if plan.moves[0] != Upgrade()]
        return thinker.action(next((move for move in moves if isinstance(move, Shipment)), moves[0]))

    return choose
