"""What all boards are drawn with: one svgwrite pen, and each player's colour and emblem."""

from collections.abc import Iterable
from html import escape
from typing import Any, NamedTuple, TypeAlias

import svgwrite

from roundhouse.core.geometry import Box, Point
from roundhouse.core.html import Html

Element: TypeAlias = Any  # svgwrite has no type annotations

DISPLAY_FONT = "Fraunces, Georgia, serif"
TEXT_FONT = "'Source Sans 3', 'Segoe UI', Helvetica, Arial, sans-serif"
INK = "#2b2118"
PAPER = "#fbf5e6"
STILL, STILL_END = "<!--still-->", "<!--/still-->"

# Without debug=False, svgwrite validates every attribute and is four times slower.
pen = svgwrite.Drawing(debug=False)


class Livery(NamedTuple):
    """How a player's pieces look. The emblem tells players apart where colour cannot."""

    fill: str
    dark: str  # for outlines
    ink: str  # for marks on the fill
    emblem: str  # path data that fits a circle of radius 10 about the origin


LIVERIES = {
    "orange": Livery("#f07f1a", "#6e3403", "#2b1502", "M0-9.5 9 6.5H-9Z"),
    "teal": Livery(
        "#0b8f96", "#04393c", "#ffffff", "M-9 0A9 9 0 1 0 9 0A9 9 0 1 0-9 0M-4 0A4 4 0 1 1 4 0A4 4 0 1 1-4 0Z"
    ),
    "pink": Livery("#e8579c", "#6b1240", "#2d0418", "M0-10 8 0 0 10-8 0Z"),
    "green": Livery("#3f8f29", "#173d0c", "#ffffff", "M-6.5-6.5h13v13h-13Z"),
    "navy": Livery(
        "#2b3a82",
        "#0e1436",
        "#ffffff",
        "M0-10 2.6-3.5 9.5-3.1 4.2 1.4 5.9 8.1 0 4.4-5.9 8.1-4.2 1.4-9.5-3.1-2.6-3.5Z",
    ),
    "white": Livery("#fbfaf5", "#3d3a33", "#2b2118", "M-3-8.5h6v5.5h5.5v6h-5.5v5.5h-6v-5.5h-5.5v-6h5.5Z"),
}


def _written(xml: Element) -> str:
    """What svgwrite's `tostring` gives, in a third of the time. See docs/runtime.md."""
    opening = xml.tag + "".join([f' {key}="{_escaped(value)}"' for key, value in xml.items()])
    inner = escape(xml.text or "", quote=False) + "".join(map(_written, xml))
    return f"<{opening}>{inner}</{xml.tag}>" if inner else f"<{opening} />"


def _escaped(value: str) -> str:
    return value.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def markup(*elements: Element) -> Html:
    return Html("".join([_written(element.get_xml()) for element in elements]))


def still(drawing: Html) -> Html:
    """Marks a detailed drawing that the page should build only once, however often it comes and goes.

    It must set its own colours and hold no other still, and it cannot be tapped or reached by CSS.
    """
    return Html(f"{STILL}{drawing}{STILL_END}")


def group(children: Iterable[Element], **attributes: object) -> Element:
    result = pen.g(**attributes)
    for child in children:
        result.add(child)
    return result


def placed(at: Point, scale: float = 1) -> str:
    """The transform that puts a drawing's origin at a point."""
    move = f"translate({at[0]:.1f} {at[1]:.1f})"
    return move if scale == 1 else f"{move} scale({scale:.3g})"


def oval(x: float, y: float, across: float, down: float = 0) -> str:
    """Path data for an ellipse, or a circle."""
    arc = f"a{across:g} {down or across:g} 0 1 0"
    return f"M{x - across:g} {y:g}{arc} {2 * across:g} 0{arc} {-2 * across:g} 0z"


def stroke(data: str, colour: str, width: float, **more: object) -> Element:
    """A line along path data."""
    return pen.path(data, fill="none", stroke=colour, stroke_width=width, **more)


def rounded(data: str, colour: str, width: float, **more: object) -> Element:
    """A stroke with round corners."""
    return stroke(data, colour, width, stroke_linejoin="round", **more)


def tag(
    text: str, at: Point, fill: str = INK, ink: str = PAPER, size: float = 30, edge: str = PAPER
) -> Element:
    """A few words on a plate, centred on a point."""
    width, half = size * max(1.24, 0.52 * len(text) + 0.75), 0.62 * size
    corner, sides = (round(-width / 2, 1), round(-half, 1)), (round(width, 1), round(2 * half, 1))
    plate = pen.rect(corner, sides, rx=sides[1] / 2, fill=fill, stroke=edge, stroke_width=size / 10)
    font = {"font_family": TEXT_FONT, "font_size": size, "font_weight": 750, "text_anchor": "middle"}
    words = pen.text(text, (0, round(0.34 * size, 1)), fill=ink, **font)
    return group([plate, words], transform=placed(at), pointer_events="none")


def inline(box: Box, *elements: Element, classes: str = "") -> Html:
    """A small decorative picture to sit among HTML."""
    picture = pen.svg(viewBox=str(box), class_=classes, aria_hidden="true")
    for element in elements:
        picture.add(element)
    return markup(picture)


def badge(colour: str, at: Point = (0, 0), radius: float = 16) -> Element:
    """A player's round marker, with their emblem on it."""
    livery = LIVERIES[colour]
    disc = pen.circle((0, 0), 15, fill=livery.fill, stroke=livery.dark, stroke_width=2)
    return group([disc, pen.path(livery.emblem, fill=livery.ink)], transform=placed(at, radius / 16))


def document(box: Box, *layers: str) -> str:
    """A whole SVG file from layers of markup, lowest first."""
    size = f'viewBox="{box}" width="{box.width:g}" height="{box.height:g}"'
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {size}>{''.join(layers)}</svg>"
