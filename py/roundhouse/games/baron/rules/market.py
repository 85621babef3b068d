"""Buying from the bank, and selling to it."""

from collections.abc import Iterator

from roundhouse.core.errors import IllegalAction
from roundhouse.core.events import Event
from roundhouse.games.baron import text
from roundhouse.games.baron.rules import events
from roundhouse.games.baron.rules.actions import Buy, BuyGroup, Purchase, Upgrade
from roundhouse.games.baron.rules.board import railroad_coded
from roundhouse.games.baron.rules.edition import Train
from roundhouse.games.baron.rules.fees import change_hands
from roundhouse.games.baron.rules.state import BANK, Account, State


def spendable(state: State, seat: int) -> int:
    """Cash, except that a player who must declare has to keep enough to do so."""
    player = state.players[seat]
    must_keep = player.must_declare and not state.rules.by_net_worth
    return max(0, player.cash - state.rules.goal) if must_keep else player.cash


def why_not_spend(state: State, seat: int, price: int) -> str:
    player = state.players[seat]
    if price > player.cash:
        return text.too_dear(price, player.cash)
    if price > spendable(state, seat):
        return text.must_keep(state.rules.goal)
    return ""


def for_sale(state: State) -> list[int]:
    return [line for line in state.railroads_of(BANK) if not state.draft or line in state.on_offer]


def group_of(state: State, code: str) -> tuple[int, ...]:
    if not state.rules.groups:
        raise IllegalAction(text.NO_GROUPS)
    index = railroad_coded(state.rules.board, code)
    for group in state.rules.groups:
        if index in group:
            return group
    raise IllegalAction(text.in_no_group(state.rules.board.railroads[index].code))


def groups_for_sale(state: State) -> list[BuyGroup]:
    """Those of which the bank holds more than one railroad. A pick in the draft is never a group."""
    return [
        BuyGroup(state.rules.board.railroads[group[0]].code)
        for group in state.rules.groups
        if not state.draft and sum(state.owners[line] == BANK for line in group) > 1
    ]


def lines_in(state: State, purchase: Buy | BuyGroup) -> list[int]:
    if isinstance(purchase, Buy):
        return [railroad_coded(state.rules.board, purchase.code)]
    return [line for line in group_of(state, purchase.code) if state.owners[line] == BANK]


def purchases(state: State) -> Iterator[Purchase]:
    budget = spendable(state, state.turn)
    for train, price in state.rules.train_prices.items():
        if train > state.player.train and price <= budget:
            yield Upgrade(train)
    for line in for_sale(state):
        if (railroad := state.rules.board.railroads[line]).price <= budget:
            yield Buy(railroad.code)
    yield from (group for group in groups_for_sale(state) if price_of(state, group) <= budget)


def price_of(state: State, purchase: Purchase) -> int:
    if isinstance(purchase, Upgrade):
        return state.rules.train_prices[purchase.train]
    return sum(state.rules.board.railroads[line].price for line in lines_in(state, purchase))


def _spend(state: State, price: int, account: Account) -> None:
    if reason := why_not_spend(state, state.turn, price):
        raise IllegalAction(reason)
    state.credit(state.turn, -price, account)


def buy_railroad(state: State, code: str, log: list[Event]) -> None:
    seat, index = state.turn, railroad_coded(state.rules.board, code)
    railroad = state.rules.board.railroads[index]
    if state.owners[index] != BANK:
        raise IllegalAction(text.not_for_sale(railroad.code))
    if index not in for_sale(state):
        raise IllegalAction(text.not_on_offer(railroad.code))
    _spend(state, railroad.price, Account.RAILROADS)
    log.append(events.Bought(seat, index, railroad.name, railroad.price))
    change_hands(state, index, seat, log)


def buy_group(state: State, group: BuyGroup, log: list[Event]) -> None:
    if group not in groups_for_sale(state):
        raise IllegalAction(text.ONE_LINE_A_PICK if state.draft else text.group_not_for_sale(group.code))
    if reason := why_not_spend(state, state.turn, price_of(state, group)):
        raise IllegalAction(reason)
    for line in lines_in(state, group):
        buy_railroad(state, state.rules.board.railroads[line].code, log)


def buy_train(state: State, train: Train, log: list[Event]) -> None:
    seat = state.turn
    if train <= state.player.train:
        raise IllegalAction(text.has_train(state.player.train.label))
    price = state.rules.train_prices[train]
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
