"""Which of two Barons to keep."""

from roundhouse.games.europe.state import State

# How many times an aim pays, on average, with 2 players and with 5; from games between `normal` players.
_PAYOUTS = {
    "best engine": (0.9, 0.75),
    "most links": (0.75, 0.45),
    "most cities": (0.75, 0.5),
    "longest route": (0.7, 0.45),
    "fewest bonds": (0.7, 0.4),
    "most cash": (0.65, 0.4),
    "join": (0.5, 0.5),
    "each city": (1.4, 1.4),
    "each link at": (1.3, 1.3),
}


def promise(view: State, key: str) -> float:
    """The points to be expected from a Baron."""
    baron = view.decks.barons[key]
    with_two, with_five = _PAYOUTS[baron.aim]
    return round(baron.points * (with_two + (with_five - with_two) * (len(view.players) - 2) / 3), 6)
