"""Railway board games: start one with `new`, or open a saved one with `load`."""

import os
from collections.abc import Iterable, Mapping
from typing import Any

from roundhouse import games
from roundhouse.core.errors import BadCode, BadSetup, IllegalAction, Refused
from roundhouse.core.match import Match
from roundhouse.core.replay import replay
from roundhouse.core.seats import Seat

__all__ = ["BadCode", "BadSetup", "IllegalAction", "Match", "Refused", "Seat", "fresh_seed", "load", "new"]


def fresh_seed() -> int:
    """48 bits from the system: in the browser, from `crypto.getRandomValues`."""
    return int.from_bytes(os.urandom(6), "big")


def new(
    game: str,
    players: Iterable[str | Seat],
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
) -> Match[Any, Any]:
    """A new match for players given as names or as seats. Raises BadSetup."""
    return Match(games.rules(game), players, fresh_seed() if seed is None else seed, options)


def load(code: str) -> Match[Any, Any]:
    """The match in a code, a link, or a message that holds one. Raises BadCode."""
    return replay(code, games.versions)
