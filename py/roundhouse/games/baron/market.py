"""Buying from the bank, and selling to it."""

from collections.abc import Iterator

from roundhouse.core.errors import IllegalAction
from roundhouse.core.game import Event
from roundhouse.core.words import money
from roundhouse.games.baron.actions import Buy, Upgrade, railroad_coded
from roundhouse.games.baron.fees import change_hands
from roundhouse.games.baron.rules import TRAIN_PRICES, Train, half_price
from roundhouse.games.baron.state import BANK, Account, State


def spendable(state: State, seat: int) -> int:
    """Cash, except that a player who must declare has to keep enough to do so."""
    player = state.players[seat]
    return max(0, player.cash - state.rules.goal) if player.must_declare else player.cash


def why_not_spend(state: State, seat: int, price: int) -> str:
    player = state.players[seat]
    if price > player.cash:
        return f"That costs {money(price)}, and you have {money(player.cash)}."
    if price > spendable(state, seat):
        return f"You must declare, so you have to keep {money(state.rules.goal)}."
    return ""


def purchases(state: State) -> Iterator[Buy | Upgrade]:
    budget = spendable(state, state.turn)
    for train, price in TRAIN_PRICES.items():
        if train > state.player.train and price <= budget:
            yield Upgrade(train)
    for owner, railroad in zip(state.owners, state.rules.board.railroads, strict=True):
        if owner == BANK and railroad.price <= budget:
            yield Buy(railroad.code)


def _spend(state: State, price: int, account: Account) -> None:
    if reason := why_not_spend(state, state.turn, price):
        raise IllegalAction(reason)
    state.credit(state.turn, -price, account)


def buy_railroad(state: State, code: str, log: list[Event]) -> None:
    seat, index = state.turn, railroad_coded(state.rules.board, code)
    railroad = state.rules.board.railroads[index]
    if state.owners[index] != BANK:
        raise IllegalAction(f"The {railroad.code} is not for sale: the bank does not hold it.")
    _spend(state, railroad.price, Account.RAILROADS)
    log.append(Event("buy", seat, f"{{{seat}}} buys the {railroad.name} for {money(railroad.price)}.", index))
    change_hands(state, index, seat, log)


def buy_train(state: State, train: Train, log: list[Event]) -> None:
    seat = state.turn
    if train <= state.player.train:
        raise IllegalAction(f"You already have the {state.player.train.label}.")
    _spend(state, TRAIN_PRICES[train], Account.TRAINS)
    state.update(seat, train=train)
    log.append(Event("train", seat, f"{{{seat}}} buys the {train.label} for {money(TRAIN_PRICES[train])}."))


def own_railroad(state: State, code: str) -> int:
    index = railroad_coded(state.rules.board, code)
    if state.owners[index] != state.turn:
        raise IllegalAction(f"The {code} is not yours to sell.")
    return index


def sell_to_bank(state: State, index: int, log: list[Event]) -> None:
    seat, railroad = state.turn, state.rules.board.railroads[index]
    price = half_price(railroad.price)
    state.credit(seat, price, Account.RAILROADS)
    log.append(
        Event("sell", seat, f"{{{seat}}} sells the {railroad.name} to the bank for {money(price)}.", index)
    )
    change_hands(state, index, BANK, log)
