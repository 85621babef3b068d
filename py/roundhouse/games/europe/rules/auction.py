"""The auction for turn order, and its variants."""

from collections.abc import Iterator

from roundhouse.core.errors import IllegalAction
from roundhouse.core.game import Event
from roundhouse.core.words import listed, money
from roundhouse.games.europe.actions import Bid, Pass
from roundhouse.games.europe.rules import bank
from roundhouse.games.europe.state import FIRST_TO_PASS, State

BID_STEP = 1_000
HIGHEST_BID = 100_000


def clockwise_from(seat: int, players: int) -> tuple[int, ...]:
    return tuple((seat + step) % players for step in range(players))


def lowest_bid(state: State) -> int:
    return max(state.bids) + BID_STEP


def losers_price(bid: int) -> int:
    """In First to pass: half of one's own last bid, rounded up to a thousand."""
    return -(-bid // (2 * BID_STEP)) * BID_STEP


def legal(state: State) -> Iterator[Pass | Bid]:
    yield Pass()
    yield from map(Bid, range(lowest_bid(state), HIGHEST_BID + 1, BID_STEP))


def bid(state: State, action: Bid, log: list[Event]) -> None:
    seat, dollars = state.actor, action.dollars
    limit = dollars if action.limit is None else action.limit
    if dollars % BID_STEP or limit % BID_STEP:
        raise IllegalAction("A bid is in whole thousands.")
    if max(dollars, limit) > HIGHEST_BID:
        raise IllegalAction(f"No bid may be over {money(HIGHEST_BID)}.")
    if dollars < lowest_bid(state):
        raise IllegalAction(f"The lowest bid now is {money(lowest_bid(state))}.")
    if limit < dollars:
        raise IllegalAction("The limit of a standing bid cannot be below the bid itself.")
    state.bids = (*state.bids[:seat], dollars, *state.bids[seat + 1 :])
    if action.limit is not None:
        state.limits = {**state.limits, seat: limit}
    log.append(Event("bid", seat, f"{{{seat}}} bids {money(dollars)}.", dollars))


def drop_out(state: State, log: list[Event]) -> None:
    state.passed += (state.actor,)
    log.append(Event("drop out", state.actor, f"{{{state.actor}}} passes."))


def answer_unasked(state: State, log: list[Event]) -> bool:
    """Bid or pass for the seat to move if it has a standing bid, or no choice. Says whether it did."""
    is_standing = state.actor in state.limits
    if not is_standing and lowest_bid(state) <= HIGHEST_BID:
        return False
    if lowest_bid(state) <= state.limits.get(state.actor, 0):
        bid(state, Bid(lowest_bid(state)), log)
    else:
        drop_out(state, log)
    if is_standing:
        log[-1] = log[-1]._replace(reveals=True)  # it says something about the secret limit
    return True


def hide_limits(state: State, seat: int | None) -> None:
    state.limits = {bidder: limit for bidder, limit in state.limits.items() if bidder == seat}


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
        first = state.order[0]
        log.append(
            Event("auction", first, f"Nobody bids, so the marker moves on and {{{first}}} goes first.")
        )
        return
    price = state.bids[winner]
    paid = f" for {money(price)}{bank.pay(state, winner, price)}" if price else ""
    log.append(Event("auction", winner, f"{{{winner}}} goes first{paid}.", price))
    if state.turn_order != FIRST_TO_PASS:
        state.order = clockwise_from(winner, players)
        return
    state.order = (winner, *reversed(state.passed))
    for seat in state.order[1:]:
        if price := losers_price(state.bids[seat]):
            text = f"{{{seat}}} pays {money(price)} for a losing bid{bank.pay(state, seat, price)}."
            log.append(Event("losing bid", seat, text, price))
    announce_order(state, log)


def announce_order(state: State, log: list[Event]) -> None:
    log.append(Event("order", None, f"The order of play is {listed(f'{{{seat}}}' for seat in state.order)}."))
