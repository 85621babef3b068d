"""A computer player that plays to win, in the style that it is given."""

from dataclasses import dataclass

from roundhouse.core.chance import Chance
from roundhouse.games.baron.actions import Action, Declare, NameRegion, Roll
from roundhouse.games.baron.bots import dealing, driving
from roundhouse.games.baron.bots.styles import Style
from roundhouse.games.baron.state import Phase, State


@dataclass(frozen=True, slots=True)
class Baron:
    style: Style

    def __call__(self, view: State, chance: Chance) -> Action:
        match view.phase:
            case Phase.DESTINATION if driving.should_declare(view, self.style):
                return Declare()
            case Phase.REGION:
                return NameRegion(driving.best_region(view, self.style))
            case Phase.MOVE:
                return driving.best_move(view, self.style)
            case Phase.BUY:
                return dealing.best_purchase(view, self.style)
            case Phase.SELL:
                return dealing.best_sale(view, self.style)
            case Phase.AUCTION if view.auction:
                return dealing.best_bid(view, view.auction, self.style)
        return Roll()
