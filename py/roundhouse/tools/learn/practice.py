"""Practice games, and their positions as arrays.

A folder keeps each batch of games as codes in a text file, and its features beside it. Delete the `.npz`
files after changing the features, and they are worked out again from the codes.
"""

from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import roundhouse
from roundhouse import games
from roundhouse.core.definition import Learning
from roundhouse.core.game import Bot
from roundhouse.core.match import Match
from roundhouse.tools.arena import each_seed

FIRST_SEED = 2_000_000  # far from those of the tuner, and of the published figures


class Studied(NamedTuple):
    """One game."""

    features: NDArray[np.int16]  # by position, seat and feature
    results: NDArray[np.float32]  # by seat
    wins: NDArray[np.float32]  # each seat's share of the win


def learning_of(game: str) -> Learning[Any, Any]:
    learning = games.definition(game).tuning().learning
    assert learning
    return learning


@cache
def _pupil(game: str, is_taught: bool) -> Bot[Any, Any]:
    return learning_of(game).pupil(is_taught)


def _studied(match: Match[Any, Any]) -> Studied:
    judge, seats = learning_of(match.game.about.name).judge, range(len(match.seats))
    states = [step.state for step in match.steps[1:-1] if judge.suits(step.state)]
    features = [judge.features(match.game.view(state, None)) for state in states]
    wins = [(seat in match.winners) / len(match.winners) for seat in seats]
    return Studied(
        np.array(features, np.int16),
        np.array(judge.results(match.state), np.float32),
        np.array(wins, np.float32),
    )


def _play(game: str, is_taught: bool, number: int) -> tuple[str, Studied]:
    tables = learning_of(game).tables
    players, options, board = tables[number % len(tables)]
    match = roundhouse.new(game, list(map(str, range(players))), FIRST_SEED + number, options, board=board)
    while not match.over:
        match.record(match.choose(_pupil(game, is_taught)))
    return match.code(), _studied(match)


def _replayed(codes: list[str], index: int) -> Studied:
    return _studied(roundhouse.load(codes[index]))


def _keep(batch: Path, studied: list[Studied]) -> None:
    np.savez(batch.with_suffix(".npz"), *(array for game in studied for array in game))


def play(game: str, count: int, folder: Path, jobs: int) -> None:
    """Add a batch. The first is played with no model, and each later one with the game's present model."""
    batches = sorted(folder.glob("*.txt"))
    first = sum(len(batch.read_text("ascii").split()) for batch in batches)
    played = list(each_seed(partial(_play, game, bool(batches)), range(first, first + count), jobs))
    folder.mkdir(parents=True, exist_ok=True)
    batch = folder / f"{len(batches):03}.txt"
    batch.write_text("".join(f"{code}\n" for code, _ in played), "ascii")
    _keep(batch, [studied for _, studied in played])


def read(folder: Path, jobs: int) -> Iterator[Studied]:
    for batch in sorted(folder.glob("*.txt")):
        if not batch.with_suffix(".npz").exists():
            codes = batch.read_text("ascii").split()
            _keep(batch, list(each_seed(partial(_replayed, codes), range(len(codes)), jobs)))
        with np.load(batch.with_suffix(".npz")) as kept:
            arrays = list(kept.values())
        size = len(Studied._fields)
        yield from (Studied(*arrays[start : start + size]) for start in range(0, len(arrays), size))
