"""One picture: views of a board, call-outs over them, and a sum beneath."""

import math
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from roundhouse.core.drawing import INK, LIVERIES, PAPER, STILL, STILL_END, TEXT_FONT, badge, markup
from roundhouse.core.geometry import Box, Point
from roundhouse.core.html import Child, Html, h, join
from roundhouse.tools.illustrations.cropping import cropped, plain

WIDTH = 400  # about 280 pixels on the narrowest phone, where words of SIZE are 12 pixels high
SIZE = 17
GOOD, BAD, SOFT, RULE, LIT = "#2c6a1c", "#b3261e", "#665946", "#c9b78f", "#f6e3ad"
NOBODY = "nobody"  # in place of a colour, for a line of a sum that is no player's
_ON_A_GIT_HOST = 1.15  # pixels to a unit
_ROW = 26


def words(text: str, at: Point, fill: str = INK, anchor: str = "middle", size: float = SIZE) -> Html:
    """Bold words, with `at` half-way up them."""
    x, y = round(at[0]), round(at[1] + 0.34 * size)
    return h(
        "text",
        text,
        x=x,
        y=y,
        fill=fill,
        text_anchor=anchor,
        font_family=TEXT_FONT,
        font_size=size,
        font_weight=700,
    )


def rectangle(box: Box, fill: str, **more: str | float) -> Html:
    x, y, width, height = (round(side) for side in box)
    return h("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def stood(drawing: Child, at: Point, scale: float = 1) -> Html:
    return h("g", drawing, transform=f"translate({at[0]:.0f} {at[1]:.0f}) scale({scale:.3g})")


def _breadth(text: str) -> float:
    """Wide enough for Arial, which stands in where the page's own font is missing."""
    return SIZE * (0.57 * len(text) - 0.27 * sum(letter in " ,.:'’iljtf1" for letter in text))


class Window(NamedTuple):
    """Where a part of a board lies on the plate."""

    frame: Box
    place: Box

    def __call__(self, point: Point, dx: float = 0, dy: float = 0) -> Point:
        """A point of the board on the plate, moved by so many of the plate's units."""
        scale = self.place.width / self.frame.width
        return (
            self.place.x + scale * (point[0] - self.frame.x) + dx,
            self.place.y + scale * (point[1] - self.frame.y) + dy,
        )


class Plate:
    def __init__(self, height: float = 0) -> None:
        self.height = height
        self._parts: list[Html] = []
        self._windows = 0

    def add(self, *parts: Child) -> None:
        self._parts.append(Html(plain(join(parts))))

    def window(
        self, frame: Box, pieces: Iterable[str], backdrop: str = "", left: float = 0, width: float = WIDTH
    ) -> Window:
        """A view of a board, at the top of the plate."""
        place = Box(left, 0, width, round(width * frame.height / frame.width))
        self.height, self._windows = max(self.height, place.height), self._windows + 1
        # Each view has its own cut of the backdrop's shapes, so they need names of their own.
        ground = re.sub(r'( id="|href="#|url\(#)', rf"\g<1>v{self._windows}-", cropped(backdrop, frame))
        # The site puts its own copy of the backdrop in place of what is between these marks.
        layers = f"\n<!--backdrop-->{ground}<!--/backdrop-->\n" if ground else ""
        layers += cropped("".join(pieces), frame, whole_words=True)
        size = {"x": left, "width": width, "height": place.height}
        self._parts.append(
            h("svg", Html(layers), viewBox=str(frame), preserveAspectRatio="xMidYMid slice", **size)
        )
        return Window(frame, place)

    def note(self, text: str, at: Point, to: Point | None = None, fill: str = INK, ink: str = PAPER) -> None:
        """A call-out of one or more lines, with a pointer to what it is about."""
        lines = text.split("\n")
        width, height = max(map(_breadth, lines)) + 17, 19 * len(lines) + 7
        box = Box(at[0] - width / 2, at[1] - height / 2, width, height)
        if box.x < 0 or box.y < 0 or box.x + width > WIDTH or box.y + height > self.height:
            raise ValueError(f"The call-out {text!r} runs off its picture.")
        edge: dict[str, str | float] = {"stroke": PAPER, "stroke_width": 3, "stroke_linejoin": "round"}
        self.add(rectangle(box, fill, rx=8, **edge))
        if to:
            length = math.dist(at, to)
            dx, dy = 7 * (to[1] - at[1]) / length, 7 * (at[0] - to[0]) / length
            corners = ((at[0] + dx, at[1] + dy), to, (at[0] - dx, at[1] - dy))
            data = "M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in corners)
            self.add(h("path", d=data, fill=fill, paint_order="stroke", **edge))
        self.add(rectangle(box, fill, rx=8))
        self.add(words(line, (at[0], box.y + 13 + 19 * row), ink) for row, line in enumerate(lines))

    def sum_up(self, rows: Sequence[tuple[str, str, str]], total: tuple[str, str] | None = None) -> None:
        """Lines under the picture: a player's colour or nothing, what for, and how much."""
        self.add(rectangle(Box(0, self.height, WIDTH, 2), INK))
        self.height += 8
        for colour, label, amount in rows:
            self._row(colour, label, amount, INK)
        if total:
            self.add(rectangle(Box(14, self.height + 2, WIDTH - 28, 1), SOFT))
            self.height += 5
            self._row("", *total, "#8f2d1f")
        self.height += 7

    def _row(self, colour: str, label: str, amount: str, ink: str) -> None:
        y = self.height + _ROW / 2
        self.add(markup(badge(colour, (25, y), 11)) if colour in LIVERIES else None)
        self.add(words(label, (42 if colour else 14, y), ink, "start"))
        self.add(words(amount, (WIDTH - 14, y), ink, "end") if amount else None)
        self.height += _ROW

    def svg(self) -> str:
        whole = Box(0, 0, WIDTH, round(self.height))
        picture = h(
            "svg",
            rectangle(whole, PAPER),
            (join("\n", part) for part in self._parts if part),
            rectangle(whole, "none", stroke=INK, stroke_width=3),
            xmlns="http://www.w3.org/2000/svg",
            viewBox=str(whole),
            width=round(_ON_A_GIT_HOST * WIDTH),
            height=round(_ON_A_GIT_HOST * whole.height),
        )
        return f"{picture}\n".replace(STILL, "").replace(STILL_END, "")
