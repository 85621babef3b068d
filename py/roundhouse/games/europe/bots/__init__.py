"""The computer players."""

from itertools import islice

from roundhouse.core.chance import Chance
from roundhouse.core.game import Bot
from roundhouse.games.europe.bots import baron_choice, bidding, endgame, replies, search
from roundhouse.games.europe.bots.foresight import Foresight
from roundhouse.games.europe.bots.planner import Planner
from roundhouse.games.europe.bots.values import Style
from roundhouse.games.europe.bots.weights import Weights
from roundhouse.games.europe.rules import auction, cities, display, goods, track
from roundhouse.games.europe.rules.actions import Action, Bid, Keep, Pass, Upgrade, Urbanize
from roundhouse.games.europe.rules.state import AUCTION, BARONS, State

# A beginner takes short runs as they come, is slow to upgrade, and sees a mainline only when it is close.
_NAIVE = Weights(
    patience=0.75, spare_action=0.25, engine=0.03, poverty=0.3, mainline=0.25, contested=0.9, bidding=0.4
)
EASY = Style(_NAIVE, upgrades_ahead=1, noise=1.0)
NORMAL = Style()
_SHREWD = Weights(
    patience=0.9, spare_action=0.36, spare_base=0.85, early_points=2.3, toll=0.8, contested=0.66, stock=0.36,
    chain=1.35, engine=0.55, poverty=0.62, bond=1.4, mainline=0.46, goal=0.47, bidding=0.73, ending=0.12,
)  # fmt: skip
HARD = Style(_SHREWD, actions_ahead=4, plans_kept=6, endgame=18, watches_rivals=True)
EXPERT = HARD._replace(plans_judged=20, trust=0.62, tries_replies=True)


def playing(style: Style) -> Bot[State, Action]:
    def choose(view: State, chance: Chance) -> Action:
        if view.phase == BARONS:
            return baron_choice.best(view)
        if view.phase == AUCTION:
            price = auction.lowest_bid(view)
            return Bid(price) if bidding.gain_from_bid(view, style, price) > 0 else Pass()
        planner = Planner(view, style)
        if style.tries_replies:
            moves = replies.best_moves(planner)
        else:
            ranked = Foresight(planner).ranked if style.plans_judged else search.by_worth
            moves = search.best_moves(planner, chance, ranked)
        if not endgame.is_near(planner.values):
            return planner.action(next(moves))
        actions = [planner.action(move) for move in dict.fromkeys(moves)]
        return endgame.best_tried(view, actions, LEVELS["normal"], chance)

    return choose


def at_random(view: State, chance: Chance) -> Action:
    """Any kind of action, and then any action of that kind; builds would otherwise swamp the rest."""
    if view.phase == BARONS:
        return Keep(chance.choice(view.player.offered))
    if view.phase == AUCTION:
        return chance.choice(list(islice(auction.legal(view), 3)))
    kinds: list[list[Action]] = [
        [Pass(), Upgrade()] if view.player.engine < view.edition.best_engine else [Pass()],
        [*display.legal(view), *(Urbanize(*choice) for choice in cities.urbanizations(view))],
        list(goods.legal(view)),
    ]
    ends = [link.path[-2:] for link in view.unfinished(view.actor)]
    city = view.board.cities[chance.choice(view.board.city_names)]
    builds = list(track.legal_from(view, chance.choice(ends) if ends else (city.at,)))
    kinds += [list(builds), [build for build in builds if build.finishes]]
    return chance.choice(chance.choice([kind for kind in kinds if kind]))


LEVELS: dict[str, Bot[State, Action]] = {
    "random": at_random,
    "easy": playing(EASY),
    "normal": playing(NORMAL),
    "hard": playing(HARD),
    "expert": playing(EXPERT),
}
