"""Cities, and the cubes and markers on them."""

import math
from functools import cache
from typing import NamedTuple

from roundhouse.core.drawing import (
    INK,
    LIVERIES,
    PAPER,
    TEXT_FONT,
    Element,
    group,
    inline,
    markup,
    pen,
    placed,
    still,
)
from roundhouse.core.geometry import Box, Point
from roundhouse.core.html import Html, h, join
from roundhouse.core.words import listed
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import GREY, City


class Paint(NamedTuple):
    fill: str
    light: str
    dark: str
    ink: str
    sign: str  # path data in a circle of radius 10: it stands for the colour where colour is not seen


PAINTS = {
    "red": Paint("#cf3527", "#ef6f5e", "#8e1d13", "#ffffff", "M0 8.5C-14-1-6-12 0-4.5 6-12 14-1 0 8.5Z"),
    "yellow": Paint("#f3c51d", "#ffe578", "#b58a06", INK, "M3-10-7 2h5.5L-3 10 7-2H1.5Z"),
    "blue": Paint(
        "#2673cc", "#6aa9ef", "#154a8a", "#ffffff", "M0-10C3-5 7-1 7 3A7 7 0 0 1-7 3C-7-1-3-5 0-10Z"
    ),
    "black": Paint(
        "#33302d",
        "#6a645e",
        "#141210",
        "#ffffff",
        "M-8-4.5-4.5-8 0-3.5 4.5-8 8-4.5 3.5 0 8 4.5 4.5 8 0 3.5-4.5 8-8 4.5-3.5 0Z",
    ),
    "purple": Paint(
        "#8a48b4", "#b983dc", "#592878", "#ffffff", "M4-8.5A9 9 0 1 0 8.5 4 7.5 7.5 0 0 1 4-8.5Z"
    ),
    GREY: Paint("#b4b0a6", "#d8d5cc", "#7d796f", INK, ""),
}

GLOW = "#5dfc8a"  # what can be chosen, or has been
CUBE = 30
_RADIUS = 67
_SKYLINE = "M-29 19V-2l7-8 7 8v5h4v-21l8-17 8 17v15h5v-7l9-7 10 7v29z"


def cube(colour: str) -> Element:
    """A wooden cube about the origin, with a pale edge so that it shows on a city of its own colour."""
    paint = PAINTS[colour]
    outline = "M-15-10-10-15H15V10L10 15H-15Z"
    return group([
        pen.path(outline, fill=paint.dark, stroke=PAPER, stroke_width=4.5, stroke_linejoin="round",
                 style="paint-order:stroke"),
        pen.path("M-15-10-10-15H15L10-10Z", fill=paint.light),
        pen.path("M-15-10H10V15H-15Z", fill=paint.fill),
        pen.path(paint.sign, fill=paint.ink, transform="translate(-2.5 2.5) scale(.8)"),
    ])  # fmt: skip


def tile(colour: str, radius: float = _RADIUS) -> Element:
    paint = PAINTS[colour]
    return group([
        pen.polygon(_hexagon(radius), fill=paint.fill, stroke=INK, stroke_width=4, stroke_linejoin="round"),
        pen.polygon(_hexagon(radius - 5.5), fill="none", stroke=paint.light, stroke_width=2.5),
    ])  # fmt: skip


def _hexagon(radius: float) -> list[Point]:
    return [(round(x, 1), round(y, 1)) for x, y in hexes.corners(hexes.at(0, 0), radius)]


@cache
def cube_icon(colour: str) -> Html:
    return inline(Box(-18, -18, 36, 36), cube(colour), classes="cube")


@cache
def tile_icon(colour: str) -> Html:
    sign = pen.path(PAINTS[colour].sign or "M0 0", fill=PAINTS[colour].ink, transform="scale(3)")
    return inline(Box(-70, -70, 140, 140), tile(colour), sign, classes="cube")


def cube_spots(cubes: int) -> tuple[list[Point], float]:
    """Where each cube sits, from the centre of its city, and how far they are shrunk to fit."""
    rows = {1: [1], 2: [2], 3: [1, 2], 4: [2, 2], 5: [2, 3], 6: [1, 3, 2], 7: [2, 3, 2]}.get(cubes)
    if rows is None:
        across = max(1, math.ceil(math.sqrt(cubes)))
        rows = [min(across, cubes - first) for first in range(0, cubes, across)]
    scale = min(1.2 + 0.2 * (cubes == 1), 2.9 / max([*rows, len(rows), 1]))
    step = (CUBE + 3) * scale
    lift = 5 * (cubes == 3)
    return [
        ((place - (size - 1) / 2) * step, (row - (len(rows) - 1) / 2) * step - lift)
        for row, size in enumerate(rows)
        for place in range(size)
    ], scale


def _empty_marker() -> Element:
    """A bare pallet under a bar."""
    return group([
        pen.circle((0, 0), 31, fill=PAPER, stroke=INK, stroke_width=3),
        pen.path("M-14-8-8-14H14V8L8 14H-14ZM-14-8H8V14M8-8 14-14", fill="none", stroke="#8b8170",
                 stroke_width=2.5, stroke_linejoin="round"),
        pen.path("M-20 20 20-20", stroke=INK, stroke_width=5),
    ])  # fmt: skip


@cache
def _cube_markup(colour: str, *, is_ringed: bool) -> Html:
    if not is_ringed:
        return markup(cube(colour))
    ring = {"insert": (-19, -19), "size": (38, 38), "rx": 8, "fill": "none"}
    outer = pen.rect(**ring, stroke=INK, stroke_width=13, pointer_events="all")
    return join(markup(outer), still(markup(pen.rect(**ring, stroke=GLOW, stroke_width=9), cube(colour))))


@cache
def _ground(colour: str, *, empty: bool) -> tuple[Html, Html]:
    """A city's tile, and what lies on it under the cubes."""
    skyline = pen.path(_SKYLINE, fill=PAINTS[colour].dark, opacity=0.5)
    return markup(tile(colour)), markup(_empty_marker() if empty else skyline)


def _cubes(cubes: tuple[str, ...], ringed: str = "") -> Html:
    """All of them, or only those of the colour that is ringed."""
    spots, scale = cube_spots(len(cubes))
    return join(
        h("g", _cube_markup(good, is_ringed=bool(ringed)), transform=placed(spot, scale))
        for good, spot in zip(cubes, spots, strict=True)
        if ringed in ("", good)
    )


def ringed(city: City, cubes: tuple[str, ...], colour: str) -> Html:
    """A city's cubes of one colour, each in a ring, to be laid over the city."""
    return h("g", _cubes(cubes, colour), transform=placed(hexes.centre(city.at)))


def town(city: City, colour: str, cubes: tuple[str, ...], *, empty: bool) -> str:
    base, ground = _ground(colour, empty=empty)
    takes = "takes no cubes until it is urbanized" if colour == GREY else f"takes {colour} cubes"
    holds = f"Cubes waiting here: {listed(cubes)}." if cubes else "It has no cubes to send."
    words = f"{city.name} {takes}. {holds}"
    at = placed(hexes.centre(city.at))
    drawing = base, still(join(ground, _cubes(cubes)))
    return h("g.city", drawing, transform=at, data_city=city.name, tip=words)


def deeds(city: City, holders: tuple[tuple[str, str], ...]) -> str:
    """Tokens at a city's corners: for each card that is about it, a letter and its holder's emblem.

    A bounty has no holder, and shows its points.
    """
    tokens = []
    for corner, (letter, colour) in zip((5.5, 0.5, 1.5), holders, strict=False):
        at = hexes.towards(city.at, corner, _RADIUS + 2)
        if colour:
            livery = LIVERIES[colour]
            house = pen.path("M-23 16V-9L0-22 23-9V16Z", fill=livery.fill, stroke=INK, stroke_width=2.5)
            shapes = [house, pen.path(livery.emblem, fill=livery.ink, transform=placed((10, 3)))]
            place, ink = (-11, 11), livery.ink
        else:
            shapes = [pen.circle((0, 0), 20, fill="#f4d27a", stroke=INK, stroke_width=2.5)]
            place, ink = (0, 8), INK
        text = pen.text(letter, place, text_anchor="middle", font_size=24, font_weight=800,
                        font_family=TEXT_FONT, fill=ink)  # fmt: skip
        tokens.append(group([*shapes, text], transform=placed(at)))
    return markup(*tokens)
