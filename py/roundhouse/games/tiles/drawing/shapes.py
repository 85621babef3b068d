"""The few strokes of the pen from which every building, tree and figure is made."""

from roundhouse.core.drawing import Element, group, markup, oval, pen, placed, stroke
from roundhouse.core.geometry import Point
from roundhouse.core.html import Html, h

LINE = "#3a2c22"
CREAM = "#fff7e2"
GLASS = "#bfe3f0"
GOLD = "#f2b632"


def box(x: float, y: float, width: float, height: float, corner: float = 0) -> str:
    if not corner:
        return f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}z"
    r, across, down = f"{corner:g}", f"{width - 2 * corner:g}", f"{height - 2 * corner:g}"
    arc = f"a{r} {r} 0 0 1 "
    return (
        f"M{x + corner:g} {y:g}h{across}{arc}{r} {r}v{down}{arc}-{r} {r}"
        f"h-{across}{arc}-{r}-{r}v-{down}{arc}{r}-{r}z"
    )


def panes(x: float, y: float, across: int, down: int, size: float = 2.6, pitch: float = 5) -> str:
    """A grid of windows."""
    return "".join(
        box(x + i * pitch, y + j * pitch, size, size * 1.15) for i in range(across) for j in range(down)
    )


def solid(path: str, fill: str) -> Element:
    """A shape with the sprite's outline."""
    return pen.path(path, fill=fill)


def flat(path: str, fill: str, opacity: float = 1) -> Element:
    """A shape without an outline."""
    return pen.path(path, fill=fill, stroke="none", **({"opacity": opacity} if opacity < 1 else {}))


def line(path: str, colour: str = LINE, width: float = 0.9, **more: object) -> Element:
    return stroke(path, colour, width, **more)


def shadow(x: float, y: float, across: float, down: float) -> Element:
    return flat(oval(x, y, across, down), "#22330f", 0.22)


def sprite(*parts: Element, outline: str = LINE, width: float = 0.8) -> Html:
    """A small drawing about the origin."""
    style = {"stroke_linejoin": "round", "stroke_linecap": "round"}
    return markup(group(parts, stroke=outline, stroke_width=width, **style))


def stood(drawing: Html, at: Point, scale: float = 1) -> Html:
    return h("g", drawing, transform=placed(at, scale))
