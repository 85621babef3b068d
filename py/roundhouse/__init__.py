"""Railway board games: start one with `new`, or open a saved one with `load`."""

import os
from collections.abc import Iterable, Mapping
from typing import Any

from roundhouse import games
from roundhouse.core.errors import BadCode, BadSetup, BrokenSeal, IllegalAction, Refused
from roundhouse.core.match import Match
from roundhouse.core.replay import replay
from roundhouse.core.seats import Seat

__all__ = [
    "BadCode",
    "BadSetup",
    "BrokenSeal",
    "IllegalAction",
    "Match",
    "Refused",
    "Seat",
    "fresh_secret",
    "fresh_seed",
    "load",
    "new",
]


def fresh_seed() -> int:
    """48 bits from the system: in the browser, from `crypto.getRandomValues`."""
    return int.from_bytes(os.urandom(6), "big")


def fresh_secret() -> str:
    """128 bits from the system, with which to seal one seat of one game."""
    return os.urandom(16).hex()


def new(
    game: str,
    players: Iterable[str | Seat],
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    sealed: bool = False,
    board: str | None = None,
) -> Match[Any, Any]:
    """A new match for players given as names or as seats. Raises BadSetup.

    The board is the name of one that is built in, the text of a board's file, or a board's code or link.
    """
    match = Match(games.rules(game, board), players, fresh_seed() if seed is None else seed, options)
    for seat, player in enumerate(match.seats):
        if sealed and player.is_person:
            match.seal(seat, fresh_secret())
    return match


def load(code: str, secrets: Mapping[int, str] | None = None) -> Match[Any, Any]:
    """The match in a code, a link, or a message that holds one. Raises BadCode."""
    return replay(code, games.versions, secrets)
