"""What the screen draws on the board besides the position: routes, used track and things happening."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby

from roundhouse.core.drawing import INK, LIVERIES, PAPER, Element, group, markup, pen, rounded, tag
from roundhouse.core.game import Event
from roundhouse.core.geometry import Point
from roundhouse.core.seats import Seat
from roundhouse.core.words import money
from roundhouse.games.baron import lines, pieces
from roundhouse.games.baron.board import Board
from roundhouse.games.baron.picture import path_data
from roundhouse.games.baron.state import BANK, State
from roundhouse.games.baron.track import Path

_GAIN = "#23651a"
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


def news(view: State, events: Sequence[Event], delay: float) -> str:
    """Money won and lost, rising from the pawn once it has stopped."""
    board = view.rules.board
    tags: list[Element] = []
    for event in events:
        if event.kind == "arrive":
            words, colour = f"+{money(event.data.payoff)}", _GAIN
        elif event.kind == "pay":
            words, colour = money(-sum(event.data)), INK
        elif event.kind == "rover":
            words, colour = f"Rover play! +{money(view.rules.rover_prize)}", pieces.ALARM
        elif event.kind == "declare":
            words, colour = "Declared!", pieces.ALARM
        elif event.kind == "bankrupt":
            words, colour = "Bankrupt", pieces.ALARM
        else:
            continue
        assert event.seat is not None
        x, y = board.dots[view.players[event.seat].dot].at
        x = min(max(x, 15 * len(words)), board.box.width - 15 * len(words))
        tags.append(tag(words, (x, y + 80 + 66 * len(tags)), colour, size=pieces.TAG_SIZE))
    return markup(group(tags, class_="news", opacity=0, style=f"--ride:{delay:.2f}s")) if tags else ""
