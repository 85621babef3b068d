"""Games between computer players."""

from collections.abc import Mapping, Sequence
from typing import Any

import roundhouse
from roundhouse import games
from roundhouse.core.match import Match
from roundhouse.core.seats import Seat


def play_out(
    game: str, levels: Sequence[str], seed: int, options: Mapping[str, object], board: str | None = None
) -> Match[Any, Any]:
    bots = [games.bot(game, level) for level in levels]
    seats = [Seat(f"{level.title()} {number}", level) for number, level in enumerate(levels, 1)]
    match = roundhouse.new(game, seats, seed, options, board=board)
    while (seat := match.to_move) is not None:
        match.play(match.choose(bots[seat]))
    return match
