"""Matches between levels of computer player: who wins how often, and how sure that is."""

import gc
import os
import signal
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from math import sqrt
from multiprocessing import Pool
from statistics import NormalDist, fmean
from typing import Any, NamedTuple, TypeVar

from tqdm import tqdm

import roundhouse
from roundhouse import games
from roundhouse.core.game import Bot

T = TypeVar("T")

_Z = NormalDist().inv_cdf(0.975)


class Result(NamedTuple):
    levels: Sequence[str]  # by seat
    scores: Sequence[int]
    winners: Sequence[int]


class Standing(NamedTuple):
    level: str
    seats: int
    wins: float  # a shared win is divided among its winners
    rate: float
    low: float
    high: float
    even: float  # the rate if all the seats were equally strong
    mean_score: float


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then stops the others
    gc.set_threshold(100_000, 50, 100)  # a search makes many objects and few cycles; this saves a quarter


@contextmanager
def workers(jobs: int) -> Iterator[Callable[[Callable[[int], Any], range], Iterator[Any]]]:
    """Gives a `map` that shares its work among this many processes, and keeps the results in order."""
    if jobs <= 1:
        yield map
        return
    with Pool(jobs, _start_worker) as pool:
        yield pool.imap


def each_seed(work: Callable[[int], T], seeds: range, jobs: int) -> Iterator[T]:
    """The results in the seeds' order, however many processes share the work, with a progress bar."""
    with workers(min(jobs, len(seeds))) as each:
        yield from tqdm(each(work, seeds), total=len(seeds), unit="game", delay=2, leave=False, disable=None)


def interval(wins: float, played: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    middle, half = wins + _Z**2 / 2, _Z * sqrt(wins * (played - wins) / played + _Z**2 / 4)
    return max(0.0, (middle - half) / (played + _Z**2)), min(1.0, (middle + half) / (played + _Z**2))


def player(game: str, name: str) -> Bot[Any, Any]:
    """A crude plan, or else a level."""
    return games.definition(game).tuning().crude.get(name) or games.bot(game, name)


def _play(
    game: str, levels: Sequence[str], options: Mapping[str, object], board: str | None, seed: int
) -> Result:
    shift = seed % len(levels)
    seated = [*levels[shift:], *levels[:shift]]
    bots = [player(game, level) for level in seated]
    match = roundhouse.new(game, [str(seat) for seat in range(len(bots))], seed, options, board=board)
    while (seat := match.to_move) is not None:
        match.play(match.choose(bots[seat]))
    return Result(seated, match.scores(), match.winners)


def play(
    game: str,
    levels: Sequence[str],
    seeds: range,
    options: Mapping[str, object],
    jobs: int,
    board: str | None = None,
) -> list[Result]:
    """A game for each seed. From one seed to the next, everyone moves round by a seat."""
    # A bad set-up is refused here, before any process starts.
    for level in levels:
        player(game, level)
    roundhouse.new(game, [str(seat) for seat in range(len(levels))], seeds[-1], options, board=board)
    return list(each_seed(partial(_play, game, levels, options, board), seeds, jobs))


def standings(levels: Sequence[str], results: Sequence[Result]) -> list[Standing]:
    """A row for each level; the seats of one level count together."""
    rows = []
    for level in dict.fromkeys(levels):
        wins = sum(
            sum(seated[seat] == level for seat in winners) / len(winners) for seated, _, winners in results
        )
        own = [
            score
            for seated, scores, _ in results
            for other, score in zip(seated, scores, strict=True)
            if other == level
        ]
        seats, played = levels.count(level), len(results)
        low, high = interval(wins, played)
        rows.append(Standing(level, seats, wins, wins / played, low, high, seats / len(levels), fmean(own)))
    return rows


def as_text(game: str, seeds: range, rows: Sequence[Standing]) -> str:
    about = games.rules(game).about
    table = [("Level", "Seats", "Wins", "Rate", "95% interval", "Even", "Mean score")] + [
        (
            row.level,
            str(row.seats),
            f"{round(row.wins, 1):g}",
            f"{row.rate:.0%}",
            f"{row.low:.0%} to {row.high:.0%}",
            f"{row.even:.0%}",
            about.score_text(round(row.mean_score)),
        )
        for row in rows
    ]
    first, *others = (max(map(len, column)) for column in zip(*table, strict=True))
    lines = ["  ".join([level.ljust(first), *map(str.rjust, cells, others)]) for level, *cells in table]
    return "\n".join([f"{about.title}, seeds {seeds[0]} to {seeds[-1]}", "", *lines])
