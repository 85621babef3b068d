"""The ten Objective buildings. Each fills the middle of its tile."""

from collections.abc import Callable

from roundhouse.core.drawing import TEXT_FONT, Element, markup, oval, pen
from roundhouse.core.html import Html, join
from roundhouse.games.tiles.drawing.shapes import (
    CREAM,
    GLASS,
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
from roundhouse.games.tiles.text import objective_title

LANDMARK_RADIUS = 38
_STONE, _RED, _COPPER, _WINDOW = "#eadcbd", "#d2452f", "#5aa892", "#3d5677"


def _airport() -> list[Element]:
    plane = "M20 0q0-2.6-6-2.6H5L-5-17h-4l4 14.4h-8L-17-8h-3l2 8-2 8h3l4-5.4h8L-9 17h4L5 2.6h9q6 0 6-2.6z"
    parts = [
        flat(plane, LINE, 0.25),
        solid(plane, "#ffffff"),
        flat("M-17-8h-3l2 8-2 8h3l4-8zM14-1.6q4 0 4 1.6t-4 1.6z", _RED),
    ]
    for part, down in zip(parts, (-10, -15, -15), strict=True):
        part["transform"] = f"translate(9 {down}) rotate(-18)"
    return [
        solid(box(-32, -8, 62, 28, 4), "#d9d5cb"),
        solid(box(-36, -21, 72, 20, 3), "#77777f"),
        line("M-24-11h52", CREAM, 1.3, stroke_dasharray="5 4"),
        line("M-33-17h5M-33-13h5M-33-9h5M-33-5h5", CREAM, 1.3),
        solid("M-16 20V9q20-9 42 0v11z", CREAM),
        solid(box(-11, 10.5, 32, 6), GLASS),
        line("M-3 10.5v6M5 10.5v6M13 10.5v6"),
        solid("M-27 20l1.5-19h7L-17 20z", CREAM),
        solid("M-27 1-30-6h16l-3 7z", GLASS),
        solid("M-31-6q9-6 18 0z", _RED),
        *parts,
    ]


def _central_station() -> list[Element]:
    return [
        shadow(2, 19, 36, 4),
        solid(box(-33, -4, 66, 23), _STONE),
        solid("M-21 19V-4a21 21 0 0 1 42 0V19z", GOLD),
        solid("M-16.5 6V-4a16.5 16.5 0 0 1 33 0V6z", GLASS),
        line("M-16.5-3h33M0-3-11.6-15.6M0-3 11.6-15.6M0 6V-20.5M-8 6v-9M8 6v-9", _WINDOW, 0.7),
        solid(box(-33, -16, 11, 35) + box(22, -16, 11, 35), CREAM),
        solid("M-34.5-16-27.5-28-20.5-16zM20.5-16 27.5-28 34.5-16z", "#e2951a"),
        flat(panes(-29, -11, 1, 3, 3.4, 9) + panes(25.8, -11, 1, 3, 3.4, 9), _WINDOW),
        flat("".join(f"M{x} 19v-6a4 4 0 0 1 8 0v6z" for x in (-15, -4, 7)), "#5a3d24"),
        solid(oval(0, -6, 5.6), "#ffffff"),
        line("M0-9.6V-6l2.8 1.6", LINE, 1.1),
    ]


def _city_hall() -> list[Element]:
    return [
        shadow(2, 19, 34, 4),
        line("M0-30v-9"),
        solid("M0-39h8l-2 2.2 2 2.2H0z", _RED),
        solid(box(-9, -19, 18, 12), CREAM),
        solid("M-10.5-19a10.5 12 0 0 1 21 0z", _COPPER),
        solid(box(-30, -2, 60, 20), _STONE),
        solid("M-32-1-28-10h56l4 9z", _COPPER),
        flat(panes(-27, 2.5, 2, 2, 3, 6.4) + panes(17.6, 2.5, 2, 2, 3, 6.4), _WINDOW),
        solid(box(-13, -2, 26, 19), "#9c8a6c"),
        solid("".join(box(x, -2, 3.4, 18) for x in (-13, -5.5, 2.1, 9.6)), "#ffffff"),
        solid("M-16-2 0-13 16-2z" + box(-17, 16, 34, 3.4), CREAM),
        solid(oval(0, -6, 2.2), GOLD),
    ]


def _gas_station() -> list[Element]:
    return [
        solid(box(-33, -13, 66, 33, 5), "#d9d5cb"),
        line("M28 14V-22", LINE, 1.8),
        solid(oval(28, -27, 8), GOLD),
        flat("M28-32.6c6 7 3 10.4 0 10.4s-6-3.4 0-10.4z", _RED),
        solid(box(-26, -12, 3, 28) + box(15, -12, 3, 28), CREAM),
        solid(box(-31, -22, 54, 11, 2), "#ffffff"),
        flat(box(-30.6, -18.6, 53.2, 4.2), _RED),
        solid(box(-18, -3, 9, 19, 2) + box(-1, -3, 9, 19, 2), _RED),
        solid(box(-16.2, -0.6, 5.4, 5) + box(0.8, -0.6, 5.4, 5), CREAM),
        line("M-9 2q4 0 3.4 6T-9 12M8 2q4 0 3.4 6T8 12", LINE, 1.2),
    ]


def _metropolis() -> list[Element]:
    def tower(x: float, top: float, width: float, colour: str) -> list[Element]:
        windows = panes(x + 2.6, top + 4, int(width // 5), int((16 - top) // 5))
        return [solid(box(x, top, width, 20 - top), colour), flat(windows, "#eaf6ff", 0.9)]

    return [
        shadow(2, 20, 35, 4),
        *tower(-22, -23, 17.8, "#5a97de"),
        *tower(9, -18, 17.8, "#7db0ea"),
        line("M1-36v-7", LINE, 1.2),
        solid("M-5-30 1-38 7-30z", GOLD),
        *tower(-8, -30, 17.8, "#2f62b0"),
        *tower(-32, -5, 17.8, "#3b78c9"),
        *tower(19, -1, 12.8, "#2f62b0"),
    ]


def _stadium() -> list[Element]:
    return [
        shadow(2, 12, 36, 11),
        line("M-29-8V-28M29-8V-28", LINE, 1.4),
        solid(box(-34, -33, 10, 6, 1) + box(24, -33, 10, 6, 1), "#fff3b0"),
        solid("M-34-6V4a34 17 0 0 0 68 0V-6z", _STONE),
        line("M-31 5.4a34 17 0 0 0 62 0", "#7a6648", 4.4, stroke_dasharray="2.6 3.4", stroke_linecap="butt"),
        solid(oval(0, -6, 34, 17), "#ffffff"),
        flat(oval(0, -6, 31, 14.8), _RED),
        line(oval(0, -5.6, 26.5, 12.4), CREAM, 4, stroke_dasharray="1 6", stroke_linecap="butt"),
        solid(oval(0, -4.6, 22, 9.8), "#5fae4a"),
        line(box(-14, -10, 28, 11) + "M0-10V1" + oval(0, -4.5, 3, 2.2), "#ffffff", 0.8),
    ]


def _temple() -> list[Element]:
    def roof(half: float, y: float) -> Element:
        return solid(
            f"M{-half} {y - 3}q3 3 7 3H{half - 7}q4 0 7-3Q{half - 9} {y - 3} {half - 14} {y - 9}"
            f"H{14 - half}Q{9 - half} {y - 3} {-half} {y - 3}z",
            "#3f7f72",
        )

    return [
        solid(box(-27, 14, 54, 6, 1), _STONE),
        solid(box(-17, 1, 34, 13) + box(-12, -13, 24, 9) + box(-8, -25, 16, 8), CREAM),
        line("M-16 3v10.5M-7 3v10.5M7 3v10.5M16 3v10.5M-11-11v5M0-11v5M11-11v5M-7-23v4M7-23v4", _RED, 2),
        flat(box(-3.6, 5, 7.2, 9), "#5a3d24"),
        roof(29, 3),
        roof(23, -11),
        roof(17, -23),
        line("M0-32v-8M-2.4-35h4.8M-1.6-37.6h3.2", "#b9830f", 1.5),
    ]


def _windmill() -> list[Element]:
    sails = []
    for angle in (28, 118, 208, 298):
        turn = f"translate(0 -13) rotate({angle})"
        sail, lattice = (
            solid(box(0, -27, 8, 20), "#fffdf5"),
            line("M0 0V-27M4-27v20M0-22h8M0-17h8M0-12h8", "#7a5230"),
        )
        sail["transform"] = lattice["transform"] = turn
        sails += [sail, lattice]
    return [
        flat(oval(0, 3, 21, 19), "#e6d9a8"),
        shadow(3, 19, 19, 4),
        solid("M-14 20-8.5-12h17L14 20z", _STONE),
        flat("M4-11.6h4.2L13.5 19.6H6z", "#cdbb94"),
        solid("M-10.5-11a10.5 12 0 0 1 21 0z", "#8a5a34"),
        flat("M-3.6 20v-6a3.6 3.6 0 0 1 7.2 0v6z" + box(-1.6, 1, 3.2, 4), "#5a3d24"),
        *sails,
        solid(oval(0, -13, 2.4), GOLD),
    ]


def _vineyard() -> list[Element]:
    rows = "".join(f"M-27 {y}H27" for y in (-18, -9, 0, 9))
    berries = (
        (-7, -12),
        (0, -13),
        (7, -12),
        (-3.6, -6),
        (3.6, -6),
        (-7, -4.6),
        (7, -4.6),
        (-3.4, 1),
        (3.4, 1),
        (0, 7),
    )
    return [
        solid(box(-33, -26, 66, 45, 7), "#cfa872"),
        line(rows, "#4c8f3c", 5.6, stroke_dasharray="0.1 4.4"),
        line(rows, "#6b3a8f", 2.2, stroke_dasharray="0.1 8.9"),
        solid(oval(0, -7, 19), CREAM),
        solid("M0-17q3-9 12-5-3 7-12 5z", "#5fa544"),
        line("M0-15q0-5-3-7", "#7a5230", 1.6),
        *(
            solid(oval(x, y, 3.9), "#7b43a3")
            for x, y in sorted(berries, key=lambda at: (-at[1], -abs(at[0])))
        ),
        flat("".join(oval(x - 1.2, y - 1.2, 0.9) for x, y in berries), "#c9a6e3"),
    ]


def _hills() -> list[Element]:
    return [
        solid("M-22 6C-12-14-6-32 4-32S20-14 32 6z", "#5c9a48"),
        flat("M4-31.5C13-31.5 20-14 31 5.5H14C16-10 12-24 4-31.5z", "#4a853c"),
        solid("M-38 16C-32 2-27-15-18-15S-4 2 6 16z", "#7db552"),
        solid("M-12 20C-2 8 6-7 17-7S32 8 38 20z", "#97c65e"),
        line("M8 19q12-4 7-9t3-11M-22 14q7-5 2-10t2-13", "#f0e2b0", 1.7, stroke_dasharray="2.4 2.6"),
        solid("M-29 8l3.6-10 3.6 10zM25 14l3.4-10 3.4 10zM-4-13l3-8.5L2-13z", "#2f7350"),
    ]


_DRAWINGS: dict[str, Callable[[], list[Element]]] = {
    "airport": _airport,
    "central-station": _central_station,
    "city-hall": _city_hall,
    "gas-station": _gas_station,
    "metropolis": _metropolis,
    "stadium": _stadium,
    "temple": _temple,
    "windmill": _windmill,
    "vineyard": _vineyard,
    "hills": _hills,
}


def landmark(key: str) -> Html:
    """An Objective's building, over a golden ribbon with its name."""
    title = objective_title(key)
    half = 7 + 2.2 * len(title)
    ribbon = solid(f"M{-half:g} 22H{half:g}l-3 5.5 3 5.5H{-half:g}l3-5.5z", "#ffdf85")
    lettering = {"font_family": TEXT_FONT, "font_size": 8.5, "font_weight": 700, "text_anchor": "middle"}
    name = pen.text(
        title,
        (0, 30.4),
        fill=LINE,
        textLength=f"{2 * half - 12:g}",
        lengthAdjust="spacingAndGlyphs",
        **lettering,
    )
    return join(sprite(*_DRAWINGS[key](), ribbon), markup(name))
