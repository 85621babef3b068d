"""The auction for turn order, and its variants."""

from collections.abc import Collection, Iterator

from roundhouse.core.errors import IllegalAction
from roundhouse.core.events import Event
from roundhouse.core.words import money
from roundhouse.games.europe import text
from roundhouse.games.europe.rules import bank, events
from roundhouse.games.europe.rules.actions import Bid, Pass
from roundhouse.games.europe.rules.state import FIRST_TO_PASS, State


def clockwise_from(seat: int, players: int) -> tuple[int, ...]:
    return tuple((seat + step) % players for step in range(players))


def lowest_bid(state: State) -> int:
    return max(state.bids) + state.edition.bid_step


def losers_price(state: State, seat: int) -> int:
    """What losing the auction costs. In First to pass, it is half of one's own last bid, rounded up."""
    step = state.edition.bid_step
    return -(-state.bids[seat] // (2 * step)) * step if state.turn_order == FIRST_TO_PASS else 0


def legal(state: State) -> Iterator[Pass | Bid]:
    yield Pass()
    yield from map(Bid, range(lowest_bid(state), state.edition.highest_bid + 1, state.edition.bid_step))


def bid(state: State, action: Bid, log: list[Event]) -> None:
    seat, dollars, edition = state.actor, action.dollars, state.edition
    limit = dollars if action.limit is None else action.limit
    if dollars % edition.bid_step or limit % edition.bid_step:
        raise IllegalAction(text.bid_off_step(edition.bid_step))
    if max(dollars, limit) > edition.highest_bid:
        raise IllegalAction(text.BID_TOO_HIGH.format(money(edition.highest_bid)))
    if dollars < lowest_bid(state):
        raise IllegalAction(text.BID_TOO_LOW.format(money(lowest_bid(state))))
    if limit < dollars:
        raise IllegalAction(text.LIMIT_TOO_LOW)
    event = events.StandingBidMade if seat in state.limits else events.BidMade
    state.bids = (*state.bids[:seat], dollars, *state.bids[seat + 1 :])
    if action.limit is not None:
        state.limits = {**state.limits, seat: limit}
    log.append(event(seat, dollars))


def drop_out(state: State, log: list[Event]) -> None:
    event = events.StandingBidEnded if state.actor in state.limits else events.DroppedOut
    state.passed += (state.actor,)
    log.append(event(state.actor))


def answer_unasked(state: State, log: list[Event]) -> bool:
    """Bid or pass for the seat to move if it has a standing bid, or no choice. Says whether it did."""
    if state.actor not in state.limits and lowest_bid(state) <= state.edition.highest_bid:
        return False
    if lowest_bid(state) <= state.limits.get(state.actor, 0):
        bid(state, Bid(lowest_bid(state)), log)
    else:
        drop_out(state, log)
    return True


def hide_limits(state: State, known: Collection[int | None]) -> None:
    state.limits = {bidder: limit for bidder, limit in state.limits.items() if bidder in known}


def is_decided(state: State) -> bool:
    """With no bid yet, the last player left may still bid, unless being last is itself the win."""
    left = len(state.players) - len(state.passed)
    return left == 0 or (left == 1 and (any(state.bids) or state.turn_order == FIRST_TO_PASS))


def next_bidder(state: State) -> int:
    place = state.order.index(state.actor)
    following = state.order[place + 1 :] + state.order[:place]
    return next(seat for seat in following if seat not in state.passed)


def settle(state: State, log: list[Event]) -> None:
    players = len(state.players)
    winner = next((seat for seat in state.order if seat not in state.passed), None)
    if winner is None:
        state.order = clockwise_from(state.order[0] + 1, players)
        log.append(events.NobodyBid(state.order[0], 0, 0))
        return
    bonds = bank.pay(state, winner, state.bids[winner])
    log.append(events.AuctionWon(winner, state.bids[winner], bonds))
    if state.turn_order != FIRST_TO_PASS:
        state.order = clockwise_from(winner, players)
        return
    state.order = (winner, *reversed(state.passed))
    for seat in state.order[1:]:
        if price := losers_price(state, seat):
            bonds = bank.pay(state, seat, price)
            log.append(events.LosingBidPaid(seat, price, bonds))
    log.append(events.OrderSet(state.order))
