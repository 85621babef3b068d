"""Games between computers on a player's board. They are played a moment at a time, so that they can stop."""

from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Any

import roundhouse
from roundhouse import games
from roundhouse.core.match import Match
from roundhouse.core.seats import Seat
from roundhouse.core.workshop import Trial

LEVEL = "normal"
_MOMENT = 0.5  # seconds


def play_on(match: Match[Any, Any]) -> list[object]:
    """In the worker. Gives the code, the progress in words, and the tally if the game is over."""
    name, due = match.game.about.name, monotonic() + _MOMENT
    while match.to_move is not None:
        match.play(match.choose(games.bot(name, match.seats[match.to_move].kind)))
        if monotonic() > due:
            break
    workshop = games.definition(name).workshop
    tally = workshop().tally(match) if workshop and match.to_move is None else None
    return [match.code(), match.game.progress(match.steps[-1].state), tally]


async def run(
    game: str, trial: Trial, ask: Callable[[str], Awaitable[Any]], show: Callable[[], None]
) -> None:
    """`ask` has the worker call `play_on` for a code."""
    try:
        seats = [Seat(f"Computer {number + 1}", LEVEL) for number in range(trial.players)]
        first = roundhouse.new(game, seats, board=trial.code)
        while len(trial.tallies) < trial.games:
            code, tally = first.afresh(roundhouse.fresh_seed()).code(), None
            while tally is None:
                code, trial.progress, tally = await ask(code)
                if tally is not None:
                    trial.tallies.append(tally)
                    trial.progress, trial.is_running = "", len(trial.tallies) < trial.games
                show()
    finally:
        trial.is_running = False
