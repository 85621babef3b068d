"""Trees, fields and ponds. They mean nothing in play, so none of them is red or has a blue roof."""

from functools import cache

from roundhouse.core.drawing import Element, oval
from roundhouse.core.html import Html
from roundhouse.games.tiles.drawing.shapes import box, flat, line, shadow, solid, sprite

TREE_RADIUS = 8
PLOT_RADIUS = 16
_BARK = "#7a5230"
_CROWN = (
    "M-5 4a4.2 4.2 0 0 1-1.6-7.2a4.6 4.6 0 0 1 6.4-4.6a4.6 4.6 0 0 1 6.8 4.4"
    "a4.2 4.2 0 0 1-1.4 7.4q-5 1.8-10.2 0z"
)


def _leafy(leaf: str, light: str, edge: str, fruit: str = "") -> Html:
    dots = oval(-3, 0.5, 0.9) + oval(3.4, -2.4, 0.9) + oval(1.6, 2, 0.9) + oval(-1.2, -4, 0.9)
    return sprite(
        shadow(2, 7, 7, 2.4),
        flat(box(-1.2, 3, 2.4, 5), _BARK),
        solid(_CROWN, leaf),
        flat("M-6-1.6a3.6 3.6 0 0 1 3.4-5.2a4 4 0 0 1 5.6.6q-1 5.4-9 4.6z", light),
        *([flat(dots, fruit)] if fruit else []),
        outline=edge,
        width=0.7,
    )


def _fir() -> Html:
    return sprite(
        shadow(2, 7.4, 6, 2),
        flat(box(-1, 4, 2, 4), _BARK),
        solid("M0-10 3.8-4H2.2L5.4.8H3.4L6.8 5.6H-6.8L-3.4.8H-5.4L-2.2-4H-3.8z", "#2f7350"),
        flat("M0-9V5.2H-6L-2.6.4H-4.6L-1.5-4.4H-3z", "#448c5f"),
        outline="#1f4d36",
        width=0.7,
    )


def _poplar() -> Html:
    return sprite(
        shadow(2, 7.6, 4.6, 1.8),
        flat(box(-0.9, 4, 1.8, 4), _BARK),
        solid("M0-10.5C4-7 6 5.4 0 5.4S-4-7 0-10.5z", "#5d9a3c"),
        flat("M-.3-9C-3-5-4.6 3-1 4.4z", "#7db552"),
        outline="#35622a",
        width=0.7,
    )


@cache
def woods() -> tuple[tuple[Html, ...], ...]:
    """Kinds of tree that look well together. A tile takes all its trees from one."""
    oak, lime = _leafy("#4c8f3c", "#6cab4c", "#2d5a28"), _leafy("#72a83a", "#96c455", "#42691f")
    apple = _leafy("#559842", "#74b254", "#2d5a28", "#ffd966")
    maple, blossom = _leafy("#dd9a36", "#efbd55", "#8a561c"), _leafy("#efb3c0", "#fbd9df", "#a8667a")
    fir, poplar = _fir(), _poplar()
    return (oak, oak, lime), (fir, fir, oak), (apple, apple, blossom), (oak, maple, lime, fir), (poplar, lime)


def _field(soil: str, crop: str, width: float, dashes: str = "none", *more: Element) -> Html:
    """Curving furrows, with a hedge along the far side."""
    rows = "".join(f"M-11 {y}q10-3 22 -.6" for y in (-5, -1, 3, 7))
    hedge = "M-13.6-1q-.6-5 .6-8Q-4-12.4 5-11.6"
    return sprite(
        flat("M-12-9.5Q0-12.5 12-10.5q2.5.5 2.5 3l-.5 14q0 3-3 3Q0 9-11 11.5q-3 0-3-3V-7q0-2 2-2.5z", soil),
        line(rows, crop, width, stroke_dasharray=dashes),
        line(hedge, "#4a7d33", 4.6, stroke_dasharray="0.1 3"),
        line(hedge, "#6aa346", 3.2, stroke_dasharray="0.1 3"),
        *more,
        outline="#9c7a26",
        width=0.6,
    )


def _pond() -> Html:
    shore = "M-14 1C-15-7-6-11 1-9S15-8 14 0 7 10-1 9-13 8-14 1z"
    return sprite(
        line(shore, "#d5dc9a", 3.4),
        solid(shore, "#8fd0d6"),
        line("M-8-2q2-1.5 4 0t4 0M1 4q2-1.5 4 0t4 0", "#e9fbfb", 0.9),
        flat(oval(6, -4, 2.2, 1.4) + oval(-6, 4, 1.8, 1.1), "#5ca356"),
        line("M-13 5v-6M-11.4 6.5l1-5.5M-14.4 4l-1.4-4", "#42691f", 0.9),
        outline="#5aa3ab",
    )


@cache
def plots() -> tuple[Html, ...]:
    return (
        _field("#ecd073", "#cfa83f", 1.6),
        _field(
            "#f1dc8c",
            "#dfc267",
            1,
            "none",
            solid("M-7 2a3.4 5 0 0 1 6.8 0zM2 7a3.4 5 0 0 1 6.8 0z", "#e3b53f"),
        ),
        _field("#7fae4c", "#ffd84a", 2.8, "0.1 3.6"),
        _field("#bd9768", "#5f9c3e", 3, "0.1 4.3"),
        _field("#c39f72", "#a17c50", 1.4),
        _field("#c3d194", "#a48ccb", 2.8, "0.1 2.2"),
        _field("#c6dc84", "#8fb850", 1.8),
        _pond(),
        _pond(),
    )


@cache
def tufts() -> tuple[Html, ...]:
    grass = sprite(line("M-2.4 1.4l-.8-2.6M0 1.4v-3.6M2.4 1.4l.8-2.6", "#7fab4e"))
    heads = oval(-2.6, 1, 1) + oval(0.4, -1.8, 1) + oval(2.6, 1.6, 1)
    bush = sprite(
        solid("M-4 2.4a2.4 2.4 0 0 1 1-4.2a3 3 0 0 1 5.6 0a2.4 2.4 0 0 1 1.4 4.2z", "#6aa346"),
        outline="#4a7d33",
        width=0.6,
    )
    return grass, grass, grass, sprite(flat(heads, "#fffdf2")), sprite(flat(heads, "#ffe27a")), bush
