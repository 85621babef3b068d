"""Money, bonds, income and points."""

from roundhouse.core.game import Event
from roundhouse.core.words import count, money
from roundhouse.games.europe.state import Player, State

BOND_VALUE = 5_000
BOND_INTEREST = 1_000
BOND_PENALTY = 1

# In thousands, for each score from 0. From 38 points it falls by one every four points.
_INCOME = (0, *range(3, 15), 15, 15, 16, 16, 17, 17, 18, 18, *[19] * 3, *[20] * 3, *[21] * 5, *[22] * 6)
_POINTS_PER_FALL = 4
_LOWEST_LATE_INCOME = 9

DELIVERIES = "Own deliveries"
TOLLS = "Rivals’ cubes on own links"
MAINLINES = "Mainlines"
GOAL_CARDS = "Goal cards"
HOTELS = "Hotels"
CHARTERS = "Capital Charters"
SOURCES = (DELIVERIES, TOLLS, MAINLINES, GOAL_CARDS, HOTELS, CHARTERS)


def income(points: int) -> int:
    if points < len(_INCOME):
        return 1_000 * _INCOME[points]
    falls = 1 + (points - len(_INCOME)) // _POINTS_PER_FALL
    return 1_000 * max(_LOWEST_LATE_INCOME, _INCOME[-1] - falls)


def net_income(player: Player) -> int:
    return income(player.points) - BOND_INTEREST * player.bonds


def bonds_needed(cash: int, price: int) -> int:
    """The fewest bonds that cover the price; no more may be issued."""
    return max(0, -((cash - price) // BOND_VALUE))


def pay(state: State, seat: int, price: int) -> str:
    """Take the price, issuing bonds as needed. Returns the words for those, to end a sentence."""
    player = state.players[seat]
    bonds = bonds_needed(player.cash, price)
    state.change(seat, cash=player.cash + bonds * BOND_VALUE - price, bonds=player.bonds + bonds)
    return f", issuing {count(bonds, 'bond')}" if bonds else ""


def score(state: State, seat: int, points: int, source: str) -> None:
    player = state.players[seat]
    earned = {**player.earned, source: player.earned.get(source, 0) + points}
    state.change(seat, points=player.points + points, earned=earned)


def collect_income(state: State, seat: int, log: list[Event]) -> None:
    player = state.players[seat]
    net = net_income(player)
    bonds = pay(state, seat, -net)
    if net >= 0:
        after = f" after {money(BOND_INTEREST * player.bonds)} interest" if player.bonds else ""
        text = f"{{{seat}}} collects {money(net)} income{after}."
    else:
        text = f"{{{seat}}} pays {money(-net)}, as interest exceeds income{bonds}."
    log.append(Event("income", seat, text, net))
