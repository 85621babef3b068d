"""The ratings of the computer's levels, fitted to the ladder: `python -m roundhouse.tools.figures.levels`.

In the Bradley-Terry model, as Luce extended it to a whole table, a seat wins in proportion to its strength.
The strengths are those that make the ladder's wins likeliest.
"""

import math
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from roundhouse.tools.figures.tables import show

LADDER = Path(__file__).parents[4] / "docs/figures/ladder.md"
ANCHOR, ANCHOR_RATING = "normal", 1500
_ROUNDS = 1000


class Run(NamedTuple):
    game: str
    seats: Sequence[str]
    games: int
    share: float  # of the wins, for the first seat


def runs(ladder: str) -> Iterator[Run]:
    """The rows that set one level against another. `random` never wins, so no finite rating fits it."""
    game = ""
    for named, seats, games, wins in re.findall(
        r"^\| (?:`(\w+)` )?\| `([\w,]+)` \| ([\d,]+) \| ([\d.]+)% \|", ladder, re.MULTILINE
    ):
        game, levels = named or game, seats.split(",")
        if "random" not in levels and len({*levels[1:]}) == 1:
            yield Run(game, levels, int(games.replace(",", "")), float(wins) / 100)


def fitted(played: Sequence[Run]) -> dict[str, int]:
    """By Zermelo's iteration: each level's wins, over those expected for each unit of its strength."""
    strength = {level: 1.0 for run in played for level in run.seats}
    for _ in range(_ROUNDS):
        wins, expected = dict.fromkeys(strength, 0.0), dict.fromkeys(strength, 0.0)
        for run in played:
            wins[run.seats[0]] += run.games * run.share
            wins[run.seats[1]] += run.games * (1 - run.share)
            for level in run.seats:
                expected[level] += run.games / sum(strength[each] for each in run.seats)
        strength = {level: wins[level] / expected[level] for level in strength}
    return {
        level: round(ANCHOR_RATING + 400 * math.log10(strength[level] / strength[ANCHOR]))
        for level in sorted(strength, key=strength.__getitem__)
    }


def ratings(ladder: str) -> dict[str, dict[str, int]]:
    played = list(runs(ladder))
    names = dict.fromkeys(run.game for run in played)
    return {game: fitted([run for run in played if run.game == game]) for game in names}


def main() -> None:
    found = ratings(LADDER.read_text("utf-8"))
    levels = list(dict.fromkeys(level for each in found.values() for level in each))
    rows = ([f"`{game}`", *(each.get(level, "") for level in levels)] for game, each in found.items())
    show([["Game", *(f"`{level}`" for level in levels)], *rows])


if __name__ == "__main__":
    main()
