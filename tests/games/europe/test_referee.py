"""The referee must itself be able to fail."""

import pytest

import roundhouse
from roundhouse import games
from tests.games.europe import referee


@pytest.fixture(scope="module")
def move():
    """The states before and after a finished link, and the action between."""
    match = roundhouse.new("europe", ["Ann", "Bo", "Cy"], seed=1)
    while not match.state.lines:
        match.play(match.choose(games.bot("europe", "normal")))
    return match.steps[-2].state, match.actions[-1], match.state


def more(state, part):
    state.change(0, **{part: getattr(state.players[0], part) + 1})


FAULTS = {
    "cubes": lambda state: setattr(state, "bag", {**state.bag, "red": state.bag["red"] + 1}),
    "markers": lambda state: setattr(state, "empty", ("Paris",)),
    "New City tiles": lambda state: setattr(state, "new_cities", {**state.new_cities, "blue": 4}),
    "cards": lambda state: setattr(state, "deck", state.deck[1:]),
    "sides": lambda state: setattr(state, "sides", state.sides | {1}),
    "tracks": lambda state: setattr(state, "tracks", {}),
    "lines": lambda state: setattr(state, "lines", {}),
    "cash": lambda state: more(state, "cash"),
    "bonds": lambda state: more(state, "bonds"),
    "points": lambda state: more(state, "points"),
    "order": lambda state: setattr(state, "order", (0, 0, 1)),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_referee_notices(move, fault):
    before, action, after = move
    referee.audit(before, action, after, [])
    spoiled = after.copy()
    FAULTS[fault](spoiled)
    with pytest.raises(AssertionError, match=f"^{fault}"):
        referee.audit(before, action, spoiled, [])


def test_the_referee_notices_a_secret_in_a_view(move):
    state = move[0]
    with pytest.raises(AssertionError, match="the next draws"):
        referee.assert_nothing_secret(state, 0)
    with pytest.raises(AssertionError, match="a Baron"):
        referee.assert_nothing_secret(games.rules("europe").view(state, 1), 0)
