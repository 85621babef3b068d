"""Passing marks on the board: what is chosen, what is planned, and what has just happened."""

from collections.abc import Iterable, Sequence

from roundhouse.core.drawing import INK, LIVERIES, Element, group, markup, pen, tag
from roundhouse.core.game import Event
from roundhouse.core.geometry import Box, Point
from roundhouse.core.seats import Seat
from roundhouse.games.europe import hexes
from roundhouse.games.europe.hexes import Hex
from roundhouse.games.europe.pieces import rails, towns
from roundhouse.games.europe.pieces.towns import GLOW
from roundhouse.games.europe.state import Link, State

_SECONDS_PER_LINK = 0.45
_PAUSES = {"upgrade": 1.3, "take": 1.3, "auction": 1.3, "income": 3.0, "last turn": 2.5}  # time to read


def around(cells: Iterable[Hex]) -> Box:
    return Box.around(map(hexes.centre, cells), 1.5 * hexes.PITCH)


def ring(cell: Hex, *, strong: bool = True) -> Element:
    corners = [(round(x), round(y)) for x, y in hexes.corners(cell, 72)]
    line = {"fill": "none", "stroke_linejoin": "round", "pointer_events": "none"}
    return group([
        pen.polygon(corners, stroke=INK, stroke_width=17 if strong else 13, **line),
        pen.polygon(corners, stroke=GLOW if strong else "#ffffff", stroke_width=12 if strong else 8, **line),
    ])  # fmt: skip


def thousands(dollars: int) -> str:
    return f"${dollars // 1000}k"


def journey(view: State, origin: str, links: Sequence[Link]) -> str:
    """Path data for a cube's whole run."""
    here, data = view.board.cities[origin].at, ""
    for link in links:
        path = link.path if link.path[0] == here else link.path[::-1]
        data += ("L" if data else "M") + rails.course(path)[1:]
        here = path[-1]
    return data


def _rising(text: str, at: Point, colour: str, after: float) -> Element:
    livery = LIVERIES[colour]
    label = tag(text, at, livery.fill, livery.ink, 44)
    return group([label], class_="rising", opacity=0, style=f"--after:{after:.2f}s")


def happening(view: State, seats: Sequence[Seat], events: Sequence[Event]) -> tuple[str, Box | None, float]:
    """The animation of some events, the part of the board that it is in, and how long it takes."""
    cities = view.board.cities
    shown: list[Element] = []
    cells: list[Hex] = []
    clock, pause = 0.0, 0.7
    for event in events:
        if event.kind == "build":
            cells += event.data[1]
            clock += 0.9
        elif event.kind == "deliver":
            action, links = event.data
            for link in links:
                shown.append(_rising("+1", rails.middle(link.path), seats[link.owner].colour, clock + 0.2))
                cells += link.path
                clock += _SECONDS_PER_LINK
            style = f"offset-path:path('{journey(view, action.origin, links)}');--takes:{clock:.2f}s"
            cube = group([towns.cube(action.colour)], transform="scale(1.7)")
            shown.append(group([cube], class_="travelling", opacity=0, style=style))
        elif event.kind == "points" and event.seat is not None:
            city, points = event.data
            shown.append(
                _rising(f"+{points}", hexes.centre(cities[city].at), seats[event.seat].colour, clock)
            )
            clock += 0.6
        elif event.kind == "grow":
            shown.append(group([ring(cities[event.data].at)], class_="flashing", opacity=0))
            cells.append(cities[event.data].at)
            clock += 0.9
        else:
            pause = max(pause, _PAUSES.get(event.kind, 0.0))
    return (
        markup(group(shown, pointer_events="none")) if shown else "",
        around(cells) if cells else None,
        clock + pause,
    )
