"""Selling a railroad by auction. Bidding goes round from the seller's left, until the others all pass."""

from roundhouse.core.errors import IllegalAction
from roundhouse.core.events import Event
from roundhouse.games.baron import text
from roundhouse.games.baron.rules import events
from roundhouse.games.baron.rules.actions import Bid
from roundhouse.games.baron.rules.declaring import lapse_if_short
from roundhouse.games.baron.rules.fees import change_hands
from roundhouse.games.baron.rules.market import sell_to_bank, spendable, why_not_spend
from roundhouse.games.baron.rules.secrecy import is_secret
from roundhouse.games.baron.rules.state import Account, Auction, State


def least_bid(state: State, auction: Auction) -> int:
    if auction.leader is None:
        return state.edition.half_price(auction.railroad)
    return auction.bid + state.edition.least_raise


def bid_after(state: State, auction: Auction, raises: int) -> int:
    """The bid that is this many raises above the least."""
    return least_bid(state, auction) + raises * state.edition.least_raise


def raises_to(state: State, auction: Auction, dollars: int) -> int:
    return (dollars - least_bid(state, auction)) // state.edition.least_raise


def open_bidding(state: State, index: int, log: list[Event]) -> None:
    seat = state.turn
    auction = Auction(index, tuple(state.rivals(seat)), limits=(0,) * len(state.players))
    log.append(events.AuctionOpened(seat, state.rules.board.railroads[index].name, least_bid(state, auction)))
    _go_round(state, auction, log)


def bid(state: State, auction: Auction, offer: Bid, log: list[Event]) -> None:
    seat, least = auction.bidders[0], least_bid(state, auction)
    if offer.dollars < least:
        raise IllegalAction(text.bid_too_low(least))
    if offer.dollars % state.edition.least_raise:
        raise IllegalAction(text.uneven_bid(state.edition.least_raise))
    if reason := why_not_spend(state, seat, offer.dollars):
        raise IllegalAction(reason)
    if offer.standing:
        auction = auction._replace(
            limits=(*auction.limits[:seat], offer.dollars, *auction.limits[seat + 1 :])
        )
    _go_round(state, _lead(auction, least if offer.standing else offer.dollars, log), log)


def pass_by(state: State, auction: Auction, log: list[Event]) -> None:
    passed = _drop(auction, events.Passed, log) if state.edition.pass_is_final else _wait(auction, log)
    _go_round(state, passed, log)


def stay_out(state: State, auction: Auction, log: list[Event]) -> None:
    if state.edition.pass_is_final:
        raise IllegalAction(text.PASS_IS_FINAL)
    _go_round(state, _drop(auction, events.StayedOut, log), log)


def _wait(auction: Auction, log: list[Event]) -> Auction:
    seat, *others = auction.bidders
    log.append(events.Passed(seat))
    return auction._replace(bidders=(*others, seat), passes=auction.passes + (auction.leader is None))


def _lead(auction: Auction, dollars: int, log: list[Event], *, standing: bool = False) -> Auction:
    seat, *others = auction.bidders
    # Of a long exchange between standing bids, the log needs only the last time round.
    own = [at for at, event in enumerate(log) if isinstance(event, events.BidMade) and event.seat == seat][
        -2:
    ]
    if len(own) == 2 and all(isinstance(event, events.BidMade) for event in log[own[0] :]):
        del log[own[0] : own[1]]
    log.append((events.StandingBidMade if standing else events.BidMade)(seat, dollars))
    return auction._replace(bidders=(*others, seat), leader=seat, bid=dollars, passes=0)


def _drop(auction: Auction, why: type[events.Passed | events.PricedOut], log: list[Event]) -> Auction:
    seat, *others = auction.bidders
    log.append(why(seat))
    return auction._replace(bidders=tuple(others))


def _go_round(state: State, auction: Auction, log: list[Event]) -> None:
    """Speak for everyone who has no choice to make, until someone has one or the hammer falls."""
    while auction.passes < len(auction.bidders) and auction.bidders[0] != auction.leader:
        seat, least = auction.bidders[0], least_bid(state, auction)
        if spendable(state, seat) < least:
            # Where cash is secret, it must look like a choice.
            auction = _drop(auction, events.StayedOut if is_secret(state, seat) else events.PricedOut, log)
        elif not auction.limits[seat]:
            state.auction = auction
            return
        elif auction.limits[seat] < least:
            auction = _drop(auction, events.LimitPassed, log)
        else:
            auction = _lead(auction, least, log, standing=True)
    state.auction = None
    if auction.leader is None:
        sell_to_bank(state, auction.railroad, log)
        return
    buyer, name = auction.leader, state.rules.board.railroads[auction.railroad].name
    state.credit(buyer, -auction.bid, Account.RAILROADS)
    state.credit(state.turn, auction.bid, Account.RAILROADS)
    log.append(events.Bought(buyer, auction.railroad, name, auction.bid, seller=state.turn))
    change_hands(state, auction.railroad, buyer, log)
    lapse_if_short(state, buyer, log)
