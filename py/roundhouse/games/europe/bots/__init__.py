"""The computer players."""

from itertools import islice

from roundhouse.core.chance import Chance
from roundhouse.core.game import Bot
from roundhouse.games.europe.actions import Action, Bid, Keep, Pass, Upgrade, Urbanize
from roundhouse.games.europe.bots.ideas import ideas
from roundhouse.games.europe.bots.outlook import Outlook
from roundhouse.games.europe.bots.weights import Weights
from roundhouse.games.europe.rules import auction, cities, display, goods, track
from roundhouse.games.europe.state import AUCTION, BARONS, State

# How often each aim comes off for a player who keeps it in mind, roughly.
_BARON_ODDS = {
    "best engine": 0.7,
    "most links": 0.6,
    "most cities": 0.6,
    "longest route": 0.6,
    "fewest bonds": 0.45,
}
_HIGHEST_SANE_BID = 7_000


def _keep(view: State) -> Keep:
    def promise(key: str) -> float:
        baron = view.decks.barons[key]
        return baron.points * _BARON_ODDS.get(baron.aim, 0.3)

    return Keep(max(view.player.offered, key=promise))


def _bid(view: State, weights: Weights) -> Action:
    """Going first is worth what the best action at risk has over the next best."""
    best, *others = ideas(view, weights)
    if not best.at_risk:
        return Pass()
    fallback = next(idea for idea in others if not idea.at_risk or type(idea.action) is not type(best.action))
    prize = min(best.worth - fallback.worth, 4.0) * weights.bidding
    price = auction.lowest_bid(view)
    # A bond issued for a bid is one that would have been issued anyway, so the price is spread evenly.
    cost = Outlook(view, weights).cost(20_000) * price / 20_000 + price / 20_000
    return Bid(price) if price <= _HIGHEST_SANE_BID and cost < prize else Pass()


def weighing(weights: Weights) -> Bot[State, Action]:
    def choose(view: State, chance: Chance) -> Action:
        if view.phase == BARONS:
            return _keep(view)
        if view.phase == AUCTION:
            return _bid(view, weights)
        return ideas(view, weights)[0].action

    return choose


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


LEVELS: dict[str, Bot[State, Action]] = {"random": at_random, "normal": weighing(Weights())}
