"""A computer player's move, from a code. This runs in the worker, or in the page if the worker fails."""

import roundhouse
from roundhouse import games


def choose(code: str) -> str:
    match = roundhouse.load(code)
    assert match.to_move is not None
    name, level = match.game.about.name, match.seats[match.to_move].kind
    known = games.bots(name)
    # A link from another release may name a level that this one lacks.
    return str(match.choose(known.get(level) or known["normal"]))
