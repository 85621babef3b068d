"""Choosing among moves that are slow to test: those that fall behind are tested no further."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Heat(NamedTuple):
    entrants: int  # at most
    behind: float  # how far behind the leader they may be
    trials: int  # that each has had by its end


def placings(moves: Iterable[T], worth: Callable[[T, int], float], heats: Sequence[Heat]) -> list[T]:
    """Best first. `worth` is that of a move after so many trials, and only like numbers are compared."""
    left, out, trials = list(moves), list[T](), 0
    for heat in (*heats, Heat(1, 0, 0)):
        # Rounding hides the last bit of a float, which may differ between machines.
        ranked = sorted(((round(worth(move, trials), 6), move) for move in left), key=lambda each: -each[0])
        left = [move for found, move in ranked[: heat.entrants] if found >= ranked[0][0] - heat.behind]
        out, trials = [move for _, move in ranked[len(left) :]] + out, heat.trials
        if len(left) == 1:
            break
    return left + out
