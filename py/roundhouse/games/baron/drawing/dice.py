"""Dice, drawn small enough to sit in a line of text."""

from collections.abc import Iterable
from functools import cache

from roundhouse.core.drawing import INK, inline, pen
from roundhouse.core.geometry import Box
from roundhouse.core.html import Html, h
from roundhouse.games.baron.rules.charts import Throw

_RED = "#b3301f"
_CORNERS, _SIDES, _MIDDLE = ((-1, 1), (1, -1), (-1, -1), (1, 1)), ((-1, 0), (1, 0)), ((0, 0),)
_PIPS = {
    1: _MIDDLE,
    2: _CORNERS[:2],
    3: _CORNERS[:2] + _MIDDLE,
    4: _CORNERS,
    5: _CORNERS + _MIDDLE,
    6: _CORNERS + _SIDES,
}


@cache
def _face(value: int, red: bool) -> Html:
    cube = pen.rect((-15, -15), (30, 30), rx=6, fill=_RED if red else "#fff", stroke=INK, stroke_width=1.6)
    pips = [pen.circle((7.5 * x, 7.5 * y), 2.9, fill="#fff" if red else INK) for x, y in _PIPS[value]]
    return inline(Box(-16, -16, 32, 32), cube, *pips, classes="die")


def dice(faces: Iterable[int]) -> Html:
    """A roll to move."""
    values = list(faces)
    label = " and ".join(map(str, values))
    return h(
        "span.dice",
        (_face(value, False) for value in values),
        role="img",
        aria_label=label,
        tip="The roll: the number of dots to move.",
    )


def looked_up(throw: Throw, result: str) -> Html:
    """One look-up on a destination chart: the red die for odd or even, the white two, and the entry."""
    faces = _face(throw.side, True), _face(throw.first, False), _face(throw.second, False)
    return h(
        "span.look-up",
        h("span.dice", faces, aria_hidden="true"),
        h("span", h("small", str(throw)), h("b", result)),
        tip="The red die says odd or even. With the white dice’s total, that gives a region or a city.",
    )
