"""What the controls for one kind of decision have in common."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple, Protocol

from roundhouse.core.geometry import Box, Point
from roundhouse.core.html import NOTHING, Html
from roundhouse.games.baron.actions import Action
from roundhouse.games.baron.board import Board

_FINGER = 70  # how far from a dot, in the board's units, a tap still means it


class Ask(NamedTuple):
    """A desk's share of a frame."""

    prompt: Html
    buttons: Html = NOTHING
    route: str = ""  # drawn over the track, and under the stations
    top: str = ""  # drawn over everything
    railroad: int | None = None  # the line to pick out
    focus: Box | None = None
    draft: str = ""


class Desk(Protocol):
    """The controls for one decision, and what has been picked so far. It lasts for one position."""

    def ask(self) -> Ask: ...

    def suggest(self, action: object) -> None:
        """Pick what this action would, ready to confirm."""

    def tap(self, verb: str, rest: str, at: Point | None) -> Sequence[Action]: ...


def dot_near(board: Board, at: Point | None) -> int | None:
    if at is None:
        return None
    gap, dot = min((dist(at, dot.at), index) for index, dot in enumerate(board.dots))
    return dot if gap <= _FINGER else None


def railroad_near(board: Board, at: Point | None, among: Sequence[int], picked: int | None) -> int | None:
    """The line that a tap on the board means. Where several meet, each tap gives the next."""
    dot = dot_near(board, at)
    here = [line for line in among if dot in board.railroads[line].dots]
    if not here:
        return picked
    return here[(here.index(picked) + 1) % len(here)] if picked in here else here[0]
