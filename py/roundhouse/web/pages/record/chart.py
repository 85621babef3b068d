"""A figure over time, one game to a step. It is laid out in percentages, so that its text never shrinks."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from roundhouse.core.html import Html, h
from roundhouse.web.pages.record import words

MOST_POINTS = 60
_LEAST_GAP = 0.11  # of the height, between two labels


class Dot(NamedTuple):
    at: float
    value: float
    is_filled: bool


def chart(dots: Sequence[Dot], rules: Mapping[str, float], description: str) -> Html:
    """The latest dots, over labelled lines."""
    dots = dots[-MOST_POINTS:]
    values = [*(dot.value for dot in dots), *rules.values()]
    low, span = min(values), max(values) - min(values)

    def height(value: float) -> float:
        return 1 - (value - low) / span if span else 0.5

    def y(value: float) -> str:
        return f"{height(value):.1%}"

    lines, last = [], -1.0
    for label, value in sorted(rules.items(), key=lambda rule: -rule[1]):
        last = max(height(value), last + _LEAST_GAP)
        lines.append(h("line.rule", x1=0, x2="100%", y1=y(value), y2=y(value)))
        lines.append(h("text", label, x="100%", dx="0.6em", y=f"{last:.1%}", dy="0.32em"))
    steps = len(dots) - 1
    places = [(f"{i / steps if steps else 0.5:.1%}", y(dot.value)) for i, dot in enumerate(dots)]
    track = (h("line.track", x1=x1, y1=y1, x2=x2, y2=y2) for (x1, y1), (x2, y2) in pairwise(places))
    radius = 4.5 if len(dots) < MOST_POINTS / 2 else 3
    marks = (
        h("circle", cx=x, cy=up, r=radius, classes=dot.is_filled and "filled")
        for dot, (x, up) in zip(dots, places, strict=True)
    )
    dates = dict.fromkeys(words.date(dot.at) for dot in (dots[0], dots[-1]))
    return h(
        "div.over-time",
        h("svg", lines, track, marks, aria_hidden="true"),
        h("p", (h("span", date) for date in dates)),
        role="img",
        aria_label=description,
        tip="Each dot is a game, the latest on the right. A win is filled.",
        style=f"--label:{max(map(len, rules))}ch",
    )
