"""Money, bonds, income and points."""

from roundhouse.core.events import Event
from roundhouse.games.europe.rules.events import IncomePaid
from roundhouse.games.europe.rules.state import Source, State


def pay(state: State, seat: int, price: int) -> int:
    """Take the price, issuing bonds as needed. Returns how many those were."""
    player, edition = state.players[seat], state.edition
    bonds = edition.bonds_needed(player.cash, price)
    state.change(seat, cash=player.cash + bonds * edition.bond_value - price, bonds=player.bonds + bonds)
    return bonds


def score(state: State, seat: int, points: int, source: Source) -> None:
    player = state.players[seat]
    earned = {**player.earned, source: player.earned.get(source, 0) + points}
    state.change(seat, points=player.points + points, earned=earned)


def collect_income(state: State, seat: int, log: list[Event]) -> None:
    player, edition = state.players[seat], state.edition
    net = edition.income(player.points, player.bonds)
    bonds = pay(state, seat, -net)
    log.append(IncomePaid(seat, net, player.bonds * edition.bond_interest, bonds))
