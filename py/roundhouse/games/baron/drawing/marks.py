"""What is drawn on the board besides the position: routes, used track and things to pick."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby

from roundhouse.core.drawing import INK, LIVERIES, PAPER, group, markup, pen, rounded
from roundhouse.core.geometry import Box, Point
from roundhouse.core.seats import Seat
from roundhouse.games.baron.drawing import lines, names, pieces
from roundhouse.games.baron.drawing.picture import around, engine_rooms, path_data
from roundhouse.games.baron.rules.board import Board, Path
from roundhouse.games.baron.rules.state import BANK, State

_PALE = "#ffec8a"
_band = partial(rounded, stroke_linecap="round")


def route(view: State, seats: Sequence[Seat], now: Path, later: Path) -> str:
    """A band over the other track, bold for this roll and pale beyond, with its own lines redrawn on it."""
    board, strokes = view.rules.board, []
    for path, colour, width in ((later, _PALE, 28), (now, lines.GLOW, 36)):
        if path:
            data = path_data(board, path)
            strokes += [_band(data, INK, width + 8), _band(data, colour, width)]
    for owner, leg in groupby(now + later, key=lambda step: view.owners[step.railroad]):
        data = path_data(board, tuple(leg))
        if owner == BANK:
            strokes.append(_band(data, lines.PLAIN.colour, 5))
        else:
            livery = LIVERIES[seats[owner].colour]
            strokes += [_band(data, livery.dark, 13), _band(data, livery.fill, 9)]
    return markup(group(strokes, class_="route"))


def run_home(board: Board, path: Path) -> str:
    """The likely way of a declared pawn."""
    return markup(_band(path_data(board, path), pieces.ALARM, 34, opacity=0.4, class_="run-home"))


def used(board: Board, mask: int) -> str:
    """Sections ridden on this trip, faded and barred."""
    data = "".join(lines.section_path(board, i) for i in range(mask.bit_length()) if mask >> i & 1)
    if not data:
        return ""
    bars = rounded(data, INK, 21, stroke_dasharray="4 9")
    return markup(group([_band(data, PAPER, 12, opacity=0.6), bars], class_="used"))


def stop(at: Point) -> str:
    """Where the move will end."""
    ring = [
        pen.circle(at, 30, fill="none", stroke=colour, stroke_width=width)
        for colour, width in ((INK, 15), (lines.GLOW, 8))
    ]
    return markup(group(ring, class_="stop"))


def rings(board: Board, dots: Iterable[int]) -> str:
    """Dots that can be picked, or that a choice is about."""
    circles = (pen.circle(board.dots[dot].at, 25) for dot in dict.fromkeys(dots))
    return markup(group(circles, fill="#2f7fe0", fill_opacity=0.3, stroke="#12509e", stroke_width=6))


def looking_at(view: State, dots: Sequence[int]) -> tuple[Box, dict[str, str]]:
    """The focus that holds these dots, and their cities' names for a small screen, the first foremost."""
    board = view.rules.board
    focus = around(board, dots)
    return focus, {"large-names": names.large(board, focus, dots, engine_rooms(view))}


def glow(view: State, railroad: int | None) -> dict[str, str]:
    """One line picked out. An owned one is named apart, to go under the track and leave its colour clear."""
    if railroad is None:
        return {}
    name = "glow" if view.owners[railroad] == BANK else "owned-glow"
    return {name: lines.highlight(view.rules.board, railroad)}
