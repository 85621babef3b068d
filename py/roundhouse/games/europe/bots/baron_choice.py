"""Which of two Barons to keep."""

from roundhouse.games.europe.rules.actions import Keep
from roundhouse.games.europe.rules.state import HIDDEN, State

# Roughly how many times an aim pays, with 2 players and with 5, in games between `normal` players.
# Reaching the Spanish cities pays more often than this, but the journey costs something too.
_PAYOUTS = {
    "best engine": (0.95, 0.9),
    "most links": (0.9, 0.7),
    "most cities": (0.85, 0.65),
    "longest route": (0.75, 0.65),
    "fewest bonds": (0.55, 0.3),
    "most cash": (0.7, 0.45),
    "join": (0.25, 0.25),
    "each city": (1.8, 1.8),
    "each link at": (1.5, 1.3),
}


def expected_points(view: State, key: str) -> float:
    """What a Baron is worth, before anything is built."""
    if key == HIDDEN:
        return 0.0
    baron = view.decks.barons[key]
    with_two, with_five = _PAYOUTS[baron.aim]
    return round(baron.points * (with_two + (with_five - with_two) * (len(view.players) - 2) / 3), 6)


def best(view: State) -> Keep:
    return Keep(max(view.player.offered, key=lambda key: expected_points(view, key)))
