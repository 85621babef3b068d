"""Games in progress for the tests of the core, and the settings of their properties."""

from functools import cache

from hypothesis import HealthCheck, settings

import roundhouse
from roundhouse import games

SEEDED = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
PAGE = "https://example.org/play/"


@cache
def _played(game, moves, seed):
    match = roundhouse.new(game, ["Ann", "Bo", "Cy"], seed=seed)
    while len(match.steps) <= moves and not match.over:
        match.play(match.choose(games.bot(game, "random")))
    return match


def played(game="europe", moves=40, seed=7):
    """Ann, Bo and Cy, after some random moves."""
    return _played(game, moves, seed).copy()
