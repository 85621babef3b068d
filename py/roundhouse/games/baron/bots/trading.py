"""How a computer player buys, sells and bids."""

from math import exp
from typing import NamedTuple

from roundhouse.games.baron.analysis.odds import speed
from roundhouse.games.baron.bots import network
from roundhouse.games.baron.bots.outlook import USUAL_RIVALS, Outlook
from roundhouse.games.baron.bots.weights import Weights
from roundhouse.games.baron.rules import market
from roundhouse.games.baron.rules.actions import Action, Bid, Pass, Purchase, Sell, StayOut, Upgrade
from roundhouse.games.baron.rules.auctions import least_bid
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


def appraisal(view: State, purchase: Purchase, outlook: Outlook, weights: Weights) -> Appraisal:
    price = market.price_of(view, purchase)
    if isinstance(purchase, Upgrade):
        superchief = outlook.rounds * dots_gained(view, Train.SUPERCHIEF) * weights.speed
        stopgap = (
            purchase.train is Train.EXPRESS
            and superchief > _WELL_WORTH * view.rules.train_prices[Train.SUPERCHIEF]
        )
        each = weights.stopgap if stopgap else weights.speed
        value = outlook.rounds * dots_gained(view, purchase.train) * each
        return Appraisal(price, value, weights.liquidity if view.rules.by_net_worth else 1)
    thrift, lines = _thrift(view, outlook, weights), market.lines_in(view, purchase)
    if view.draft:
        tolls = weights.tolls and weights.tolls * outlook.worth(lines[0]).total
        return Appraisal(price, tolls + network.worth(view, lines[0], weights), thrift)
    if len(lines) > 1:
        return Appraisal(price, _worth_together(view, lines, weights), thrift)
    value = outlook.worth(lines[0]).total
    if weights.pairing:
        value += weights.pairing * max(follow_ups(view, lines[0], outlook, thrift).values(), default=0)
    return Appraisal(price, value, thrift)


def _worth_together(view: State, lines: list[int], weights: Weights) -> float:
    """Each adds to those before it, since a group's lines share many cities."""
    owning, value = view.copy(), 0.0
    for line in lines:
        value += Outlook(owning, view.turn, weights).worth(line).total
        owning.owners = (*owning.owners[:line], view.turn, *owning.owners[line + 1 :])
    return value


def _thrift(view: State, outlook: Outlook, weights: Weights) -> float:
    if view.draft:
        return weights.budgeting
    if view.rules.by_net_worth:
        return weights.liquidity if view.player.train is Train.SUPERCHIEF else weights.saving / 2
    # Cash wins a race, but once the bank is selling out, whoever holds too little track is bled dry.
    thrift, scramble, rivals = weights.thrift, weights.scramble, len(view.rivals(view.turn))
    if rivals > USUAL_RIVALS:
        thrift *= weights.large_thrift
    elif rivals < USUAL_RIVALS:
        thrift, scramble = thrift * weights.small_thrift, scramble * weights.small_scramble
    thrift *= exp(-scramble * outlook.sold)
    return thrift * (1 if view.player.train is Train.SUPERCHIEF else weights.saving)


def follow_ups(view: State, railroad: int, outlook: Outlook, thrift: float) -> dict[int, float]:
    """How much more each other line would profit its buyer, for making a monopoly with this one."""
    gains = {}
    for line, extra in outlook.pairings(railroad).items():
        alone = outlook.worth(line).total - thrift * view.rules.board.railroads[line].price
        if (gain := max(0, alone + extra) - max(0, alone)) > 0:
            gains[line] = gain
    return gains


def affordable(view: State, weights: Weights) -> list[Purchase]:
    """The purchases that leave enough cash."""
    budget = view.player.cash - reserve(view, view.turn, weights)
    return [purchase for purchase in market.purchases(view) if market.price_of(view, purchase) <= budget]


def profits(view: State, weights: Weights) -> dict[Action, float]:
    """What each of them is worth above its price."""
    outlook = Outlook(view, view.turn, weights)
    return {each: appraisal(view, each, outlook, weights).profit for each in affordable(view, weights)}


def best_purchase(view: State, weights: Weights) -> Action:
    offered = profits(view, weights)
    if not (view.draft and offered):  # a pick is worth more than the cash, which would only lie idle
        offered = {Pass(): 0, **offered}
    # It pays for the railroads that follow, so it comes before them.
    if offered.get(Upgrade(Train.SUPERCHIEF), 0) > 0:
        return Upgrade(Train.SUPERCHIEF)
    return max(offered, key=lambda purchase: round(offered[purchase]))


def loss(view: State, railroad: int, outlook: Outlook) -> float:
    """What it would cost to clear the whole debt at the rate that selling this line does."""
    short = view.due - view.player.cash
    cleared = min(short, view.edition.half_price(railroad))
    written_off = view.edition.half_price(railroad) if view.rules.by_net_worth else 0
    return (round(outlook.worth(railroad).total) + written_off) / cleared * short


def best_sale(view: State, weights: Weights) -> Sell:
    seat, railroads = view.turn, view.rules.board.railroads
    outlook = Outlook(view, seat, weights)
    line = min(view.railroads_of(seat), key=lambda line: loss(view, line, outlook))
    opening = view.edition.half_price(line)
    bidders = sum(market.spendable(view, rival) > opening for rival in view.rivals(seat))
    # A lone bidder would get it for what the bank pays, and then charge for it.
    return Sell(railroads[line].code, by_auction=bidders > 1)


def leaving(view: State) -> Action:
    """The way out of an auction, for good."""
    return Pass() if view.edition.pass_is_final else StayOut()


def best_bid(view: State, auction: Auction, weights: Weights) -> Action:
    seat = auction.bidders[0]
    player = view.players[seat]
    counted = view.rules.board.railroads[auction.railroad].price if view.rules.by_net_worth else 0
    most = min(
        counted + weights.bid_share * Outlook(view, seat, weights).worth(auction.railroad).total,
        player.cash - reserve(view, seat, weights),
        market.spendable(view, seat),
    )
    limit = round(most) // view.edition.least_raise * view.edition.least_raise
    return leaving(view) if player.declared or limit < least_bid(view, auction) else Bid(limit, standing=True)
