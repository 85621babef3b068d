"""Track, as curved railway."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from roundhouse.core.drawing import (
    INK,
    LIVERIES,
    PAPER,
    Element,
    badge,
    group,
    markup,
    pen,
    placed,
    still,
    stroke,
)
from roundhouse.core.geometry import Point
from roundhouse.core.html import Html, h, join
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.hexes import Hex
from roundhouse.games.europe.rules.state import Link

# A bend is one sixth of this circle, which meets both sides of its hex squarely.
_BEND_RADIUS = 1.5 * hexes.RADIUS
_BEND_OFFSET = hexes.PITCH - _BEND_RADIUS  # how far its middle lies from the centre of the hex


def _sides(path: Sequence[Hex]) -> list[int]:
    return [hexes.side_towards(cell, following) or 0 for cell, following in pairwise(path)]


def _xy(point: Point) -> str:
    return f"{point[0]:.0f} {point[1]:.0f}"


def course(path: Sequence[Hex], *, from_city: bool = True, to_city: bool = True, start: str = "M") -> str:
    """Path data along the tiles, running on to the centre of a city at either end."""
    sides = _sides(path)
    data = f"{start}{_xy(hexes.centre(path[0]))}L" if from_city else start
    data += _xy(hexes.towards(path[0], sides[0]))
    for cell, (heading, side) in zip(path[1:], pairwise(sides), strict=False):
        bend = f"A{_BEND_RADIUS:.0f} {_BEND_RADIUS:.0f} 0 0 {int((side - heading) % 6 == 1)} "
        data += ("L" if side == heading else bend) + _xy(hexes.towards(cell, side))
    return f"{data}L{_xy(hexes.centre(path[-1]))}" if to_city else data


def journey(here: Hex, links: Sequence[Link]) -> str:
    """Path data for a cube's whole run."""
    data = ""
    for laid in links:
        path = laid.path if laid.path[0] == here else laid.path[::-1]
        data += course(path, start="L" if data else "M")
        here = path[-1]
    return data


def points_along(path: tuple[Hex, ...]) -> tuple[Point, ...]:
    """Where the track crosses each side, and between those the middle of each tile."""
    sides = _sides(path)
    points = [hexes.towards(path[0], sides[0])]
    for cell, (heading, side) in zip(path[1:], pairwise(sides), strict=False):
        turn = (side - heading + 1) % 6 - 1
        points += hexes.towards(cell, side + turn, _BEND_OFFSET * abs(turn)), hexes.towards(cell, side)
    return tuple(points)


def middle(path: tuple[Hex, ...]) -> Point:
    points = points_along(path)
    return points[len(points) // 2]


def railway(data: str, colour: str, *, laying: bool = False) -> Element:
    """Sleepers, and a line in a player's colour. While `laying`, it draws itself from end to end."""
    livery = LIVERIES[colour]
    drawn: dict[str, object] = {"pathLength": 1, "class_": "laying"} if laying else {}
    return group([
        stroke(data, livery.dark, 29, stroke_dasharray="5 8", **({"class_": "fading-in"} if laying else {})),
        stroke(data, livery.dark, 20, **drawn),
        stroke(data, livery.fill, 14, **drawn),
    ])  # fmt: skip


def _buffer_stop(path: Sequence[Hex]) -> Element:
    side = _sides(path)[-1]
    x, y = hexes.towards(path[-2], side)
    bar = pen.rect((-6, -22), (12, 44), rx=3, fill=PAPER, stroke=INK, stroke_width=3)
    stripes = stroke("M0-20v10M0-5v10M0 10v10", "#c0281c", 9)
    return group([bar, stripes], transform=f"translate({x:.0f} {y:.0f}) rotate({60 * side})")


def link(laid: Link, colour: str, *, laying: bool = False) -> str:
    line = railway(course(laid.path, to_city=bool(laid.end)), colour, laying=laying)
    return markup(line) if laid.end else markup(line, _buffer_stop(laid.path))


def owner_mark(laid: Link, colour: str) -> str:
    """Off-centre where it can be, since two links that cross do so in the middle of a hex."""
    points = points_along(laid.path)
    half = len(points) // 2
    at = points[half - half % 2] if len(points) > 3 else points[half]
    target = h("circle", cx=round(at[0]), cy=round(at[1]), r=17, fill="none", pointer_events="all")
    return join(h("g", _badge(colour), transform=placed(at)), target)


@cache
def _badge(colour: str) -> Html:
    return still(markup(badge(colour, radius=17)))
