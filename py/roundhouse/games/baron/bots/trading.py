"""How a computer player buys, sells and bids."""

from math import exp
from typing import NamedTuple

from roundhouse.games.baron.analysis.odds import speed
from roundhouse.games.baron.bots.outlook import USUAL_RIVALS, Outlook
from roundhouse.games.baron.bots.weights import Weights
from roundhouse.games.baron.rules import market
from roundhouse.games.baron.rules.actions import Action, Bid, Buy, Pass, Sell, Upgrade
from roundhouse.games.baron.rules.auctions import least_bid
from roundhouse.games.baron.rules.board import railroad_coded
from roundhouse.games.baron.rules.edition import Train
from roundhouse.games.baron.rules.fees import rival_fee
from roundhouse.games.baron.rules.state import BANK, Auction, State

_WELL_WORTH = 1.35  # times its price: a Superchief that will still be worth buying after saving up
_NOTHING_TO_SELL = 3  # turns of the bank's fee: the least to keep when running short would mean bankruptcy


def reserve(view: State, seat: int, weights: Weights) -> float:
    """Cash to keep for this turn's fees and the next trip's."""
    railroads = view.rules.board.railroads
    hostile = sum(
        line.price for line, owner in zip(railroads, view.owners, strict=True) if owner not in (seat, BANK)
    )
    share = hostile / sum(line.price for line in railroads)
    # The higher fee is coming when the bank is nearly sold out.
    fee = rival_fee(view) * (2 if not view.sold_out and view.owners.count(BANK) <= len(view.players) else 1)
    least = (
        weights.reserve
        if seat in view.owners
        else max(weights.reserve, _NOTHING_TO_SELL * view.edition.bank_fee)
    )
    return (view.due if seat == view.turn else 0) + least + weights.reserve_turns * share * fee


def dots_gained(view: State, train: Train) -> float:
    return speed(view.rules, train) - speed(view.rules, view.player.train)


class Appraisal(NamedTuple):
    price: int
    value: float
    thrift: float  # what each dollar of the price counts for

    @property
    def profit(self) -> float:
        return self.value - self.thrift * self.price


def appraisal(view: State, purchase: Buy | Upgrade, outlook: Outlook, weights: Weights) -> Appraisal:
    price = market.price_of(view, purchase)
    if isinstance(purchase, Upgrade):
        superchief = outlook.rounds * dots_gained(view, Train.SUPERCHIEF) * weights.speed
        stopgap = (
            purchase.train is Train.EXPRESS
            and superchief > _WELL_WORTH * view.edition.train_prices[Train.SUPERCHIEF]
        )
        each = weights.stopgap if stopgap else weights.speed
        return Appraisal(price, outlook.rounds * dots_gained(view, purchase.train) * each, 1)
    # Cash wins a race, but once the bank is selling out, whoever holds too little track is bled dry.
    thrift, scramble, rivals = weights.thrift, weights.scramble, len(view.rivals(view.turn))
    if rivals > USUAL_RIVALS:
        thrift *= weights.large_thrift
    elif rivals < USUAL_RIVALS:
        thrift, scramble = thrift * weights.small_thrift, scramble * weights.small_scramble
    thrift *= exp(-scramble * outlook.sold)
    thrift *= 1 if view.player.train is Train.SUPERCHIEF else weights.saving
    railroad = railroad_coded(view.rules.board, purchase.code)
    value = outlook.worth(railroad).total
    if weights.pairing:
        value += weights.pairing * max(follow_ups(view, railroad, outlook, thrift).values(), default=0)
    return Appraisal(price, value, thrift)


def follow_ups(view: State, railroad: int, outlook: Outlook, thrift: float) -> dict[int, float]:
    """How much more each other line would profit its buyer, for making a monopoly with this one."""
    gains = {}
    for line, extra in outlook.pairings(railroad).items():
        alone = outlook.worth(line).total - thrift * view.rules.board.railroads[line].price
        if (gain := max(0, alone + extra) - max(0, alone)) > 0:
            gains[line] = gain
    return gains


def affordable(view: State, weights: Weights) -> list[Buy | Upgrade]:
    """The purchases that leave enough cash."""
    budget = view.player.cash - reserve(view, view.turn, weights)
    return [purchase for purchase in market.purchases(view) if market.price_of(view, purchase) <= budget]


def profits(view: State, weights: Weights) -> dict[Action, float]:
    """What each of them is worth above its price."""
    outlook = Outlook(view, view.turn, weights)
    return {each: appraisal(view, each, outlook, weights).profit for each in affordable(view, weights)}


def best_purchase(view: State, weights: Weights) -> Action:
    offered: dict[Action, float] = {Pass(): 0, **profits(view, weights)}
    # It pays for the railroads that follow, so it comes before them.
    if offered.get(Upgrade(Train.SUPERCHIEF), 0) > 0:
        return Upgrade(Train.SUPERCHIEF)
    return max(offered, key=lambda purchase: round(offered[purchase]))


def loss(view: State, railroad: int, outlook: Outlook) -> float:
    """What it would cost to clear the whole debt at the rate that selling this line does."""
    short = view.due - view.player.cash
    cleared = min(short, view.edition.half_price(railroad))
    return round(outlook.worth(railroad).total) / cleared * short


def best_sale(view: State, weights: Weights) -> Sell:
    seat, railroads = view.turn, view.rules.board.railroads
    outlook = Outlook(view, seat, weights)
    line = min(view.railroads_of(seat), key=lambda line: loss(view, line, outlook))
    opening = view.edition.half_price(line)
    bidders = sum(market.spendable(view, rival) > opening for rival in view.rivals(seat))
    # A lone bidder would get it for what the bank pays, and then charge for it.
    return Sell(railroads[line].code, by_auction=bidders > 1)


def best_bid(view: State, auction: Auction, weights: Weights) -> Action:
    seat = auction.bidders[0]
    player = view.players[seat]
    most = min(
        weights.bid_share * Outlook(view, seat, weights).worth(auction.railroad).total,
        player.cash - reserve(view, seat, weights),
        market.spendable(view, seat),
    )
    limit = round(most) // view.edition.least_raise * view.edition.least_raise
    return Pass() if player.declared or limit < least_bid(view, auction) else Bid(limit, standing=True)
