"""How a computer player buys, sells and bids."""

from collections.abc import Collection
from typing import NamedTuple

from roundhouse.games.baron import coverage, market
from roundhouse.games.baron.actions import Action, Bid, Buy, Pass, Sell, Upgrade, railroad_coded
from roundhouse.games.baron.auctions import least_bid
from roundhouse.games.baron.bots.weights import Weights
from roundhouse.games.baron.fees import rival_fee
from roundhouse.games.baron.odds import average, whole_turn
from roundhouse.games.baron.rules import GOAL, RAISE, TRAIN_PRICES, Train, half_price
from roundhouse.games.baron.state import BANK, Auction, State

_SLOW = 7  # dots a turn, with no bonus roll


def worth(view: State, seat: int, lines: Collection[int], weights: Weights) -> float:
    """What owning these railroads would save and earn over a whole game."""
    rules, board = view.rules, view.rules.board
    cities, serving = coverage.served(board, lines), coverage.serving(board)
    grip = {city: sum(line in lines for line in serving[city]) / len(serving[city]) for city in cities}
    return (
        weights.coverage * coverage.share(rules, lines)
        + weights.linked * sum(coverage.share(rules, group) ** 2 for group in coverage.networks(board, lines))
        + weights.tolls * sum(rules.chart.odds[city] * grip[city] * grip[city] for city in cities)
        + weights.section * sum(len(board.railroads[line].sections) for line in lines)
        + weights.home * (view.players[seat].home in grip)
    )


def game_left(view: State, weights: Weights) -> float:
    """The share of a full game in which a purchase could still pay for itself.

    Fees are paid by the turn, so a fast train in the lead leaves a railroad less time to earn.
    """
    races = (
        (view.rules.goal - player.cash)
        / GOAL
        * (_SLOW / average(whole_turn(view, seat))) ** weights.foresight
        for seat, player in enumerate(view.players)
    )
    return max(0.05, min(1.0, 1.25 * min(races) + weights.patience * (BANK in view.owners)))


def gain(view: State, seat: int, railroad: int, weights: Weights) -> float:
    """What one railroad adds to a seat's others, for the rest of the game."""
    others = [line for line in view.railroads_of(seat) if line != railroad]
    return game_left(view, weights) * (
        worth(view, seat, [*others, railroad], weights) - worth(view, seat, others, weights)
    )


def reserve(view: State, seat: int, weights: Weights) -> float:
    """Cash to keep for this turn's fees and the next trip's."""
    railroads = view.rules.board.railroads
    hostile = sum(
        line.price for line, owner in zip(railroads, view.owners, strict=True) if owner not in (seat, BANK)
    )
    share = hostile / sum(line.price for line in railroads)
    # The higher fee is coming when the bank is nearly sold out.
    fee = rival_fee(view) * (2 if not view.sold_out and view.owners.count(BANK) <= len(view.players) else 1)
    return (view.due if seat == view.turn else 0) + weights.reserve + weights.reserve_turns * share * fee


def dots_gained(view: State, train: Train) -> float:
    faster = view.copy()
    faster.update(view.turn, train=train)
    return average(whole_turn(faster, view.turn)) - average(whole_turn(view, view.turn))


class Appraisal(NamedTuple):
    price: int
    value: float
    thrift: float  # what each dollar of the price counts for

    @property
    def profit(self) -> float:
        return self.value - self.thrift * self.price


def appraisal(view: State, purchase: Buy | Upgrade, weights: Weights) -> Appraisal:
    if isinstance(purchase, Upgrade):
        each = weights.superchief if purchase.train is Train.SUPERCHIEF else weights.express
        value = game_left(view, weights) * dots_gained(view, purchase.train) * each
        return Appraisal(TRAIN_PRICES[purchase.train], value, weights.thrift)
    railroad = railroad_coded(view.rules.board, purchase.code)
    thrift = weights.thrift * (1 if view.player.train is Train.SUPERCHIEF else weights.saving)
    return Appraisal(
        view.rules.board.railroads[railroad].price, gain(view, view.turn, railroad, weights), thrift
    )


def best_purchase(view: State, weights: Weights) -> Action:
    """Of those that leave enough cash, the one that is worth most above its price."""
    budget = view.player.cash - reserve(view, view.turn, weights)
    profits: dict[Action, float] = {Pass(): 0}
    for purchase in market.purchases(view):
        if (terms := appraisal(view, purchase, weights)).price <= budget:
            profits[purchase] = terms.profit
    return max(profits, key=lambda purchase: round(profits[purchase]))


def loss(view: State, railroad: int, weights: Weights) -> float:
    """What it would cost to clear the whole debt at the rate that selling this line does."""
    short = view.due - view.player.cash
    cleared = min(short, half_price(view.rules.board.railroads[railroad].price))
    return round(gain(view, view.turn, railroad, weights)) / cleared * short


def best_sale(view: State, weights: Weights) -> Sell:
    seat, railroads = view.turn, view.rules.board.railroads
    line = min(view.railroads_of(seat), key=lambda line: loss(view, line, weights))
    opening = half_price(railroads[line].price)
    bidders = sum(market.spendable(view, rival) > opening for rival in view.rivals(seat))
    # A lone bidder would get it for what the bank pays, and then charge for it.
    return Sell(railroads[line].code, by_auction=bidders > 1)


def best_bid(view: State, auction: Auction, weights: Weights) -> Action:
    seat = auction.bidders[0]
    player = view.players[seat]
    most = min(
        weights.bid_share * gain(view, seat, auction.railroad, weights),
        player.cash - reserve(view, seat, weights),
        market.spendable(view, seat),
    )
    limit = round(most) // RAISE * RAISE
    return Pass() if player.declared or limit < least_bid(view, auction) else Bid(limit, standing=True)
