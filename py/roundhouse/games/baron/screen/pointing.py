"""What a tap on the board means."""

from collections.abc import Sequence
from math import dist

from roundhouse.core.geometry import Point
from roundhouse.games.baron.rules.board import Board

_FINGER = 70  # how far from a dot, in the board's units, a tap still means it


def dot_near(board: Board, at: Point | None) -> int | None:
    if at is None:
        return None
    gap, dot = min((dist(at, dot.at), index) for index, dot in enumerate(board.dots))
    return dot if gap <= _FINGER else None


def railroad_near(board: Board, at: Point | None, among: Sequence[int], picked: int | None) -> int | None:
    """Where several lines meet, each tap gives the next."""
    dot = dot_near(board, at)
    here = [line for line in among if dot in board.railroads[line].dots]
    if not here:
        return picked
    return here[(here.index(picked) + 1) % len(here)] if picked in here else here[0]
