"""The buildings that matter in play: blue roofs for Towns and Villages, red Barns, golden Stations."""

from functools import cache

from roundhouse.core.drawing import oval
from roundhouse.core.html import Html
from roundhouse.games.tiles.drawing.shapes import (
    CREAM,
    GOLD,
    LINE,
    box,
    flat,
    line,
    panes,
    shadow,
    solid,
    sprite,
)

HOUSE_RADIUS = 9
BARN_RADIUS = 18
STATION_RADIUS = 23
_BLUES = (("#3b78c9", "#2a5aa0"), ("#5a97de", "#3d74b8"), ("#2f62b0", "#234a88"))
_WALLS = (CREAM, "#f7e3c0", "#ffffff")
_WINDOW, _DOOR, _SLATE = "#3d5677", "#8a5a34", "#26364f"


def _cottage(roof: str, shade: str, wall: str) -> Html:
    return sprite(
        shadow(1.5, 8, 9.5, 2.2),
        solid(box(-7.5, -1, 15, 9), wall),
        solid(box(3, -10, 2.6, 4), wall),
        solid("M-9.2 1-6.5-8h13L9.2 1z", roof),
        line("M-7-5h14M-7.8-2h15.6", shade, 0.7),
        flat(box(-5.4, 3, 2.6, 2.8) + box(2.8, 3, 2.6, 2.8), _WINDOW),
        flat(box(-1.4, 3, 2.8, 4.7), _DOOR),
        outline=_SLATE,
    )


def _gabled(roof: str, shade: str, wall: str) -> Html:
    return sprite(
        shadow(1.5, 8.4, 9, 2.2),
        solid("M-7 8.5V0L0-5 7 0V8.5z", wall),
        solid("M-8.6 1.6V-6.4L0-12V-4z", roof),
        solid("M8.6 1.6V-6.4L0-12V-4z", shade),
        flat(oval(0, -0.4, 1.2) + box(2, 3, 2.8, 2.8), _WINDOW),
        flat(box(-4.4, 3, 3, 5.2), _DOOR),
        outline=_SLATE,
    )


def _tall(roof: str, shade: str, wall: str) -> Html:
    return sprite(
        shadow(1.5, 8.6, 9, 2.2),
        solid(box(-7.2, -4, 14.4, 12.8), wall),
        solid("M-8.4-3-6-12H6L8.4-3z", roof),
        flat("M2.6-11.6H5.7L7.9-3.4H3.6z", shade),
        solid("M-2-5V-7.6L0-9.4 2-7.6V-5z", wall),
        flat(panes(-5.4, -1.2, 3, 2, 2.3, 4.25), _WINDOW),
        outline=_SLATE,
    )


@cache
def houses() -> tuple[Html, ...]:
    return tuple(
        kind(*blues, _WALLS[(i + j) % len(_WALLS)])
        for i, kind in enumerate((_cottage, _gabled, _tall))
        for j, blues in enumerate(_BLUES)
    )


@cache
def village_green() -> Html:
    """The patch of paving under a Village's house."""
    return sprite(flat(box(-11, -8, 22, 20, 6), "#dfe0d8"))


@cache
def barn() -> Html:
    return sprite(
        flat(oval(0, 8, 18, 9.5), "#c9a856"),
        flat(oval(0, 7.6, 17, 8.6), "#f0d98c"),
        line("M-12 11l3 1M-3 13.5l3-.6M7 12l3 .8M11 7l2.6-.6M-14.5 7l2 .6", "#c9a856", 0.8),
        solid("M-11.5 6V-5L-7.5-11 0-14 7.5-11 11.5-5V6z", "#cf3b2c"),
        solid("M-13.4-3V-8.5L-8.6-15.4 0-19 8.6-15.4 13.4-8.5V-3L8-10.6 0-13.8-8-10.6z", "#7d2a20"),
        line("M-12.4-3.6-7.8-10.2 0-13.3 7.8-10.2 12.4-3.6", CREAM, 1.3),
        flat(box(-5.4, -3.4, 10.8, 9), "#a52c20"),
        line("M-5.4 5.4v-8.8h10.8v8.8zM-5.4-3.4 5.4 5.4M5.4-3.4-5.4 5.4", CREAM, 1.15),
        flat(box(-1.7, -9.4, 3.4, 3.4), CREAM),
        outline="#4a1a12",
    )


@cache
def station() -> Html:
    arches = "".join(f"M{x} 11v-5a2.2 2.2 0 0 1 4.4 0v5z" for x in (-15.6, -10.4, 6, 11.2))
    return sprite(
        solid(box(-21.5, -15, 43, 32, 5), "#e9dcc0"),
        line(box(-19.3, -12.8, 38.6, 27.6, 3.4), GOLD, 1, stroke_dasharray="2 2"),
        solid(box(-17.5, -1, 35, 13), CREAM),
        solid("M-20 1.6-16.5-9.5h33L20 1.6z", GOLD),
        line("M-17.4-6h34.8M-18.5-2.2h37", "#cf8c16", 0.8),
        flat(arches, "#6d4a2c"),
        solid(box(-5.6, -13, 11.2, 25.4), "#fffdf5"),
        solid("M-7.6-12.4 0-22 7.6-12.4z", "#e2951a"),
        solid(oval(0, -6, 4), "#ffffff"),
        line("M0-8.6V-6l2 1.2", LINE, 0.9),
        flat("M-3 12V5a3 3 0 0 1 6 0v7z", "#6d4a2c"),
    )
