"""How far the review can be trusted: `python -m roundhouse.tools.figures.review chances europe`.

`chances` sets the chances of winning against the results of games of `normal` players. `mistakes` reviews
an `easy` player, and plays each mistake that is named to the end of the game, with fresh luck.
"""

import argparse
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean, stdev
from typing import Any

import roundhouse
from roundhouse import games
from roundhouse.core import judging
from roundhouse.core.coach import Verdict
from roundhouse.core.match import Match
from roundhouse.tools.arena import all_cores, each_seed
from roundhouse.tools.figures.tables import Row, show

_CALLED = (0.1, 0.3, 0.5, 0.7, 0.9)
_WIDTH = 0.05  # on either side
_CHECKS = 6  # whole games, for each of a mistake's two moves
_TO_THE_END = 1_000
_WORST = 4  # of a game's doubtful moves


def _played(game: str, levels: Sequence[str], seed: int) -> Match[Any, Any]:
    """Where there is a quick game, every other one is that."""
    options = games.rules(game).about.presets.get("Quick", {}) if seed % 2 else {}
    match = roundhouse.new(game, list(map(str, range(len(levels)))), seed, options)
    while (seat := match.to_move) is not None:
        match.play(match.choose(games.bot(game, levels[seat])))
    return match


def _calls(game: str, seed: int) -> list[tuple[float, float]]:
    """Each chance that was given, with that player's share of the win."""
    counts = [count for count in games.rules(game).about.players if count > 1]
    match = _played(game, ["normal"] * counts[seed // 2 % len(counts)], seed)
    *course, (_, wins) = judging.chances(match, games.definition(game).coach())
    return [call for _, chances in course for call in zip(chances, wins, strict=True)]


def chances(game: str, seeds: range, jobs: int) -> Iterator[Row]:
    calls = list(each_seed(partial(_calls, game), seeds, jobs))
    yield "Called", "Positions", "Won", "95% margin"
    for called in _CALLED:
        by_game = [[won for chance, won in own if abs(chance - called) <= _WIDTH] for own in calls]
        if positions := sum(map(len, by_game)):
            won = sum(map(sum, by_game)) / positions
            # The positions of one game share its result, so the margin is reckoned by games.
            error = sum((sum(own) - won * len(own)) ** 2 for own in by_game) ** 0.5 / positions
            yield f"{called:.0%}", positions, f"{won:.0%}", f"±{1.96 * error:.0%}"


def _checked(game: str, seed: int) -> list[tuple[bool, float]]:
    """For each doubtful move: whether it is named, and what the better one gains by the end."""
    match, coach = _played(game, ["easy", "normal"], seed), games.definition(game).coach()
    steps = [step for step, made in enumerate(match.steps) if made.seat == 0]
    weighed = ((step, judging.weighed(match, coach, step)) for step in steps)
    doubtful = [(step, verdict) for step, verdict in weighed if verdict and verdict.loss >= coach.CLOSE_CALL]

    def check(step: int, verdict: Verdict) -> tuple[bool, float]:
        gains: list[float] = []
        while (is_named := judging.is_borne_out(gains, coach.CLOSE_CALL)) is None:
            gains.append(judging.trial(match, coach, step, verdict, len(gains)))
        fresh = range(judging.MOST_TRIALS, judging.MOST_TRIALS + _CHECKS)
        return is_named, fmean(
            judging.trial(match, coach, step, verdict, each, _TO_THE_END) for each in fresh
        )

    return [check(*each) for each in sorted(doubtful, key=lambda each: -each[1].loss)[:_WORST]]


def mistakes(game: str, seeds: range, jobs: int) -> Iterator[Row]:
    checked = [each for own in each_seed(partial(_checked, game), seeds, jobs) for each in own]
    yield "Named", "Moves", "The other move did better", "Its mean gain"
    for is_named in True, False:
        if len(gains := [gain for named, gain in checked if named == is_named]) > 1:
            gain = f"{fmean(gains):,.1f} ± {1.96 * stdev(gains) / len(gains) ** 0.5:,.1f}"
            yield "yes" if is_named else "no", len(gains), sum(each > 0 for each in gains), gain


def main(arguments: Sequence[str] | None = None) -> None:
    tables = {table.__name__: table for table in (chances, mistakes)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("table", choices=tables)
    parser.add_argument("game", choices=games.NAMES)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=all_cores(), help="processes; one for each core")
    asked = parser.parse_args(arguments)
    if min(asked.games, asked.jobs) < 1:
        parser.error("--games and --jobs must be at least 1")
    show(tables[asked.table](asked.game, range(asked.games), asked.jobs))


if __name__ == "__main__":
    main()
