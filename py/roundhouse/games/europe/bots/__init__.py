"""The computer players."""

from itertools import islice

from roundhouse.core.chance import Chance
from roundhouse.core.game import Bot
from roundhouse.games.europe.actions import Action, Bid, Keep, Pass, Upgrade, Urbanize
from roundhouse.games.europe.bots import bidding, crude, finale, patrons, search
from roundhouse.games.europe.bots.outlook import Mind
from roundhouse.games.europe.bots.thinker import Thinker
from roundhouse.games.europe.bots.weights import Weights
from roundhouse.games.europe.rules import auction, cities, display, goods, track
from roundhouse.games.europe.state import AUCTION, BARONS, State

# A beginner takes short runs as they come, is slow to upgrade, and sees a mainline only when it is close.
_NAIVE = Weights(
    patience=0.75, spare_action=0.25, engine=0.03, poverty=0.3, mainline=0.25, contested=0.9, bidding=0.4
)
EASY = Mind(_NAIVE, upgrades_ahead=1, haze=1.0)
NORMAL = Mind()
_SHREWD = Weights(
    patience=0.9, spare_action=0.36, spare_base=0.85, early_points=2.3, toll=0.8, contested=0.66, stock=0.36,
    chain=1.35, engine=0.55, poverty=0.62, bond=1.4, mainline=0.46, goal=0.47, bidding=0.73, ending=0.12,
)  # fmt: skip
HARD = Mind(_SHREWD, actions_ahead=4, plans_kept=6, finale=18, watchful=True)
_TUNED = {"normal": NORMAL, "hard": HARD}
WEIGHTS = {level: mind.weights for level, mind in _TUNED.items()}


def thinking(mind: Mind) -> Bot[State, Action]:
    def choose(view: State, chance: Chance) -> Action:
        if view.phase == BARONS:
            return Keep(max(view.player.offered, key=lambda key: patrons.promise(view, key)))
        if view.phase == AUCTION:
            price = auction.lowest_bid(view)
            return Bid(price) if bidding.gain_from_bid(view, mind, price) > 0 else Pass()
        thinker = Thinker(view, mind)
        moves = search.best_moves(thinker, chance)
        if not finale.is_near(thinker.outlook):
            return thinker.action(next(moves))
        actions = [thinker.action(move) for move in dict.fromkeys(moves)]
        return finale.best_tried(view, actions, LEVELS["normal"], chance)

    return choose


def weighing(weights: Weights, level: str = "normal") -> Bot[State, Action]:
    """For the tuner. Playing the last turns out is slow and uses none of these weights, so it is left out."""
    return thinking(_TUNED[level]._replace(weights=weights, finale=0))


def at_random(view: State, chance: Chance) -> Action:
    """Any kind of action, and then any action of that kind; builds would otherwise swamp the rest."""
    if view.phase == BARONS:
        return Keep(chance.choice(view.player.offered))
    if view.phase == AUCTION:
        return chance.choice(list(islice(auction.legal(view), 3)))
    kinds: list[list[Action]] = [
        [Pass(), Upgrade()] if view.player.engine < goods.BEST_ENGINE else [Pass()],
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
    "easy": thinking(EASY),
    "normal": thinking(NORMAL),
    "hard": thinking(HARD),
}
CRUDE: dict[str, Bot[State, Action]] = {
    "never-bid": crude.never_bidding(LEVELS["hard"]),
    "borrow-freely": thinking(crude.spendthrift(HARD)),
    "one-link": crude.one_link_only(LEVELS["normal"]),
}
