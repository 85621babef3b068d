"""Selling a railroad by auction. Bidding goes round from the seller's left, and a pass is final."""

from roundhouse.core.errors import IllegalAction
from roundhouse.core.game import Event
from roundhouse.core.words import money
from roundhouse.games.baron.actions import Bid
from roundhouse.games.baron.declaring import lapse_if_short
from roundhouse.games.baron.fees import change_hands
from roundhouse.games.baron.market import sell_to_bank, spendable, why_not_spend
from roundhouse.games.baron.rules import RAISE, half_price
from roundhouse.games.baron.state import Account, Auction, State


def least_bid(state: State, auction: Auction) -> int:
    if auction.leader is None:
        return half_price(state.rules.board.railroads[auction.railroad].price)
    return auction.bid + RAISE


def open_bidding(state: State, index: int, log: list[Event]) -> None:
    seat = state.turn
    auction = Auction(index, tuple(state.rivals(seat)), limits=(0,) * len(state.players))
    name, opening = state.rules.board.railroads[index].name, money(least_bid(state, auction))
    log.append(Event("auction", seat, f"{{{seat}}} puts the {name} up for auction, from {opening}.", index))
    _go_round(state, auction, log)


def bid(state: State, auction: Auction, offer: Bid, log: list[Event]) -> None:
    seat, least = auction.bidders[0], least_bid(state, auction)
    if offer.dollars < least:
        raise IllegalAction(f"The least that you can bid is {money(least)}.")
    if offer.dollars % RAISE:
        raise IllegalAction(f"Bids go up in steps of {money(RAISE)}.")
    if reason := why_not_spend(state, seat, offer.dollars):
        raise IllegalAction(reason)
    if offer.standing:
        auction = auction._replace(
            limits=(*auction.limits[:seat], offer.dollars, *auction.limits[seat + 1 :])
        )
    _go_round(state, _lead(auction, least if offer.standing else offer.dollars, log), log)


def leave(state: State, auction: Auction, log: list[Event]) -> None:
    _go_round(state, _drop(auction, "passes", log), log)


def _lead(auction: Auction, dollars: int, log: list[Event], *, standing: bool = False) -> Auction:
    seat, *others = auction.bidders
    # Of a long exchange between standing bids, the log needs only the last time round.
    own = [at for at, event in enumerate(log) if (event.kind, event.seat) == ("bid", seat)][-2:]
    if len(own) == 2 and all(event.kind == "bid" for event in log[own[0] :]):
        del log[own[0] : own[1]]
    log.append(Event("bid", seat, f"{{{seat}}} bids {money(dollars)}.", reveals=standing))
    return auction._replace(bidders=(*others, seat), leader=seat, bid=dollars)


def _drop(auction: Auction, why: str, log: list[Event], *, standing: bool = False) -> Auction:
    seat, *others = auction.bidders
    log.append(Event("pass", seat, f"{{{seat}}} {why}.", reveals=standing))
    return auction._replace(bidders=tuple(others))


def _go_round(state: State, auction: Auction, log: list[Event]) -> None:
    """Speak for everyone who has no choice to make, until someone has one or the hammer falls."""
    while auction.bidders and auction.bidders[0] != auction.leader:
        seat, least = auction.bidders[0], least_bid(state, auction)
        if spendable(state, seat) < least:
            auction = _drop(auction, "cannot afford to bid", log)
        elif not auction.limits[seat]:
            state.auction = auction
            return
        elif auction.limits[seat] < least:
            auction = _drop(auction, "passes", log, standing=True)
        else:
            auction = _lead(auction, least, log, standing=True)
    state.auction = None
    if auction.leader is None:
        sell_to_bank(state, auction.railroad, log)
        return
    buyer, name = auction.leader, state.rules.board.railroads[auction.railroad].name
    state.credit(buyer, -auction.bid, Account.RAILROADS)
    state.credit(state.turn, auction.bid, Account.RAILROADS)
    text = f"{{{buyer}}} buys the {name} from {{{state.turn}}} for {money(auction.bid)}."
    log.append(Event("buy", buyer, text, auction.railroad))
    change_hands(state, auction.railroad, buyer, log)
    lapse_if_short(state, buyer, log)
