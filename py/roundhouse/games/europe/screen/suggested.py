"""A suggested action, as the mode in which a player would be about to confirm it."""

from roundhouse.core.modes import Mode
from roundhouse.core.screen import Scene
from roundhouse.games.europe.analysis import routing
from roundhouse.games.europe.rules import auction
from roundhouse.games.europe.rules.actions import Bid, Build, Deliver, Keep, Pass, Take, Upgrade, Urbanize
from roundhouse.games.europe.rules.cards import TUNNEL_ENGINEER
from roundhouse.games.europe.rules.state import AUCTION, State
from roundhouse.games.europe.screen import building, choosing, delivering, opening


def suggest(scene: Scene[State]) -> Mode[State] | None:
    view, action = scene.view, scene.suggestion[0]
    paths = [each.path for each in scene.suggestion if isinstance(each, Build)]
    whole = routing.joined(paths) if len(paths) > 1 else ()
    match action:
        # A lone build that leaves its link unfinished is shown running on to the nearest city that it can.
        case Build() if course := whole or next(routing.completions(view, action), ()):
            start = course[:1] if course[0] in view.board.city_at else course[:2]
            saving = routing.total(view.edition, course) - routing.total(view.edition, course, tunnel=True)
            saving = saving if TUNNEL_ENGINEER in view.player.cards else 0
            return building.Shaping(start, course[-1], tunnel=action.tunnel, course=course, saving=saving)
        case Deliver(colour, origin):
            mode = delivering.ChoosingRoute.of(view, origin, colour)
            return mode.choosing(mode.routes.index(action), is_hint=True)
        case Urbanize(city, colour):
            return choosing.Developing("", city, colour)
        case Take(card, city, colour):
            return choosing.Developing(card, city, colour) if city else choosing.Taking(card)
        case Upgrade():
            return choosing.Upgrading()
        case Bid(dollars):
            return opening.Bidding(dollars, action)
        case Pass() if view.phase == AUCTION:
            return opening.Bidding(auction.lowest_bid(view), action)
        case Pass():
            return choosing.Passing()
        case Keep(baron) if scene.actor is not None:
            return opening.KeepingBaron(advised=baron)
    return None
