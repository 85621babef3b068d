"""Buying from the bank, and selling to it."""

from collections.abc import Iterator

from roundhouse.core.errors import IllegalAction
from roundhouse.core.events import Event
from roundhouse.games.baron import text
from roundhouse.games.baron.rules import events
from roundhouse.games.baron.rules.actions import Buy, Upgrade
from roundhouse.games.baron.rules.board import railroad_coded
from roundhouse.games.baron.rules.edition import Train
from roundhouse.games.baron.rules.fees import change_hands
from roundhouse.games.baron.rules.state import BANK, Account, State


def spendable(state: State, seat: int) -> int:
    """Cash, except that a player who must declare has to keep enough to do so."""
    player = state.players[seat]
    return max(0, player.cash - state.rules.goal) if player.must_declare else player.cash


def why_not_spend(state: State, seat: int, price: int) -> str:
    player = state.players[seat]
    if price > player.cash:
        return text.too_dear(price, player.cash)
    if price > spendable(state, seat):
        return text.must_keep(state.rules.goal)
    return ""


def purchases(state: State) -> Iterator[Buy | Upgrade]:
    budget = spendable(state, state.turn)
    for train, price in state.edition.train_prices.items():
        if train > state.player.train and price <= budget:
            yield Upgrade(train)
    for owner, railroad in zip(state.owners, state.rules.board.railroads, strict=True):
        if owner == BANK and railroad.price <= budget:
            yield Buy(railroad.code)


def price_of(state: State, purchase: Buy | Upgrade) -> int:
    if isinstance(purchase, Upgrade):
        return state.edition.train_prices[purchase.train]
    board = state.rules.board
    return board.railroads[railroad_coded(board, purchase.code)].price


def _spend(state: State, price: int, account: Account) -> None:
    if reason := why_not_spend(state, state.turn, price):
        raise IllegalAction(reason)
    state.credit(state.turn, -price, account)


def buy_railroad(state: State, code: str, log: list[Event]) -> None:
    seat, index = state.turn, railroad_coded(state.rules.board, code)
    railroad = state.rules.board.railroads[index]
    if state.owners[index] != BANK:
        raise IllegalAction(text.not_for_sale(railroad.code))
    _spend(state, railroad.price, Account.RAILROADS)
    log.append(events.Bought(seat, index, railroad.name, railroad.price))
    change_hands(state, index, seat, log)


def buy_train(state: State, train: Train, log: list[Event]) -> None:
    seat = state.turn
    if train <= state.player.train:
        raise IllegalAction(text.has_train(state.player.train.label))
    price = state.edition.train_prices[train]
    _spend(state, price, Account.TRAINS)
    state.update(seat, train=train)
    log.append(events.Upgraded(seat, train, price))


def own_railroad(state: State, code: str) -> int:
    index = railroad_coded(state.rules.board, code)
    if state.owners[index] != state.turn:
        raise IllegalAction(text.not_yours(code))
    return index


def sell_to_bank(state: State, index: int, log: list[Event]) -> None:
    seat, railroad = state.turn, state.rules.board.railroads[index]
    price = state.edition.half_price(index)
    state.credit(seat, price, Account.RAILROADS)
    log.append(events.Sold(seat, index, railroad.name, price))
    change_hands(state, index, BANK, log)
