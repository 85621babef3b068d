"""Drawing the railroads, dots and cities. The order, lowest first: highlight, railroad, stations."""

from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from roundhouse.core.data import read_toml
from roundhouse.core.drawing import (
    INK,
    LIVERIES,
    PAPER,
    TEXT_FONT,
    Element,
    group,
    markup,
    oval,
    pen,
    placed,
    rounded,
    still,
)
from roundhouse.games.baron.drawing.curves import LANE, curves, path_data
from roundhouse.games.baron.rules.board import Board, kept_by_board

CITY_RADIUS = 16
CODE_SIZE = 21
EMBLEM_RADIUS = 13
SHIELD = "M-14.5-14h29V2Q14.5 14 0 19-14.5 14-14.5 2Z"
GLOW = "#ffd21f"


class Print(NamedTuple):
    """How the bank's line is printed: a colour, and pale marks along it as a dash pattern."""

    colour: str
    marks: str = ""


DASHES, BEADS, RUNGS, HOLLOW = "9 9", "0.1 9", "2.5 6", "none"
PLAIN = Print("#6f665c")
# No two are alike, and all are quieter than any player's livery.
PRINTS = {
    "ACL": Print("#80649c", DASHES),
    "AT&SF": Print("#a8594a"),
    "B&M": Print("#54799f", BEADS),
    "B&O": Print("#54799f", DASHES),
    "C&NW": Print("#9a812f", DASHES),
    "C&O": Print("#9a812f", BEADS),
    "CB&Q": Print("#6f665c", RUNGS),
    "CMStP&P": Print("#b0703c", HOLLOW),
    "CRI&P": Print("#9b566f", DASHES),
    "D&RGW": Print("#b0703c", BEADS),
    "GM&O": Print("#a8594a", BEADS),
    "GN": Print("#5c8058"),
    "IC": Print("#5c8058", HOLLOW),
    "L&N": Print("#54799f"),
    "MP": Print("#54799f", HOLLOW),
    "N&W": Print("#6f665c", HOLLOW),
    "NP": Print("#80649c", BEADS),
    "NYC": Print("#6f665c"),
    "NYNH&H": Print("#b0703c", DASHES),
    "PA": Print("#9b566f"),
    "RF&P": Print("#4c8483", RUNGS),
    "SAL": Print("#b0703c"),
    "SLSF": Print("#80649c", RUNGS),
    "SOU": Print("#5c8058", DASHES),
    "SP": Print("#80649c"),
    "T&P": Print("#4c8483", BEADS),
    "UP": Print("#9a812f"),
    "WP": Print("#4c8483", DASHES),
}


@kept_by_board(1024)
def section_path(board: Board, section: int) -> str:
    """SVG path data for a section, from its first end to its second."""
    return path_data([curves(board).of_section[section]])


def route_path(board: Board, start_dot: int, sections: Iterable[int]) -> str:
    """SVG path data, in one stroke from dot to dot, for sections ridden in order."""
    dot = start_dot
    data = ["M{:g} {:g}".format(*board.dots[dot].at)]
    for section in sections:
        first, second = board.sections[section].ends
        if dot not in (first, second):
            raise ValueError(f"The route breaks off at {board.dots[dot].name}.")
        curve = curves(board).of_section[section]
        curve, dot = (curve, second) if dot == first else (curve.backwards(), first)
        data.append("L" + path_data([curve]).removeprefix("M"))
    return "".join(data) + "L{:g} {:g}".format(*board.dots[dot].at)


@kept_by_board(64)
def railroad(board: Board, index: int, colour: str | None) -> str:
    """One line with its code: as printed while the bank holds it, or in its owner's livery."""
    code = board.railroads[index].code
    ink = PRINTS.get(code, PLAIN).colour if colour is None else LIVERIES[colour].dark
    return still(markup(rails(board, index, colour), _codes(code, ink)))


def rails(board: Board, index: int, colour: str | None) -> Element:
    """One line without its lettering."""
    code, track = board.railroads[index].code, _track(board, index)
    if colour is None:
        return printed(track, PRINTS.get(code, PLAIN))
    livery = LIVERIES[colour]
    strokes = rounded(track, livery.dark, LANE + 0.5), rounded(track, livery.fill, LANE - 3.5)
    return group([*strokes, _emblems(code, colour)])


@kept_by_board(64)
def highlight(board: Board, index: int) -> str:
    """A glow that picks out one line and its cities. It reads well under the lines or over them."""
    line = board.railroads[index]
    track = _track(board, index)
    rings = [pen.circle(board.dots[dot].at, CITY_RADIUS + 13) for dot in line.dots if board.dots[dot].cities]
    glow = group([rounded(track, GLOW, 34), *rings], fill=GLOW, opacity=0.72)
    return markup(glow, rounded(track, INK, 7))


@kept_by_board(1)
def stations(board: Board) -> str:
    return markup(dots(board))


def dots(board: Board) -> Element:
    """The dots and cities without their names."""
    # A circle for each would be a third of all that the page paints.
    towns = "".join(
        oval(*dot.at, round(dot_radius(board, i), 1)) for i, dot in enumerate(board.dots) if not dot.cities
    )
    cities = [dot.at for dot in board.dots if dot.cities]
    paths = (
        pen.path(towns, fill=PAPER, stroke_width=2.6),
        pen.path("".join(oval(*at, CITY_RADIUS) for at in cities), fill="#fff", stroke_width=4.5),
        pen.path("".join(oval(*at, 7) for at in cities), fill=INK, stroke="none"),
    )
    return group(paths, stroke=INK)


def dot_radius(board: Board, dot: int) -> float:
    """A dot is wide enough to touch every line that passes through it."""
    return CITY_RADIUS if board.dots[dot].cities else 7 + (curves(board).lanes(dot) - 1) * LANE / 3


def printed(track: str, style: Print) -> Element:
    """Track as it looks while the bank holds it."""
    strokes = [rounded(track, style.colour, 7 if style.marks else 5.5)]
    if style.marks:
        width = {BEADS: 3.8, RUNGS: 4.4}.get(style.marks, 2.6)
        cap = "round" if style.marks == BEADS else "butt"
        strokes.append(rounded(track, PAPER, width, stroke_dasharray=style.marks, stroke_linecap=cap))
    return group(strokes)


@cache
def lettering() -> dict[str, Any]:
    return read_toml("roundhouse.games.baron", "lettering.toml")


def _track(board: Board, index: int) -> str:
    return path_data([curves(board).of_section[section] for section in board.railroads[index].sections])


def lettered(texts: list[Element], size: int, colour: str, halo: float, opacity: float = 0.8) -> Element:
    font = {"font_family": TEXT_FONT, "font_size": size, "font_weight": 700, "text_anchor": "middle"}
    edge = {"stroke": PAPER, "stroke_width": halo, "stroke_opacity": opacity, "stroke_linejoin": "round"}
    return group(texts, fill=colour, paint_order="stroke", **font, **edge)


def _codes(code: str, colour: str) -> Element:
    texts = [
        pen.text(code, (0, CODE_SIZE // 3), transform=f"{placed((x, y))} rotate({angle})")
        for x, y, angle in lettering()["codes"].get(code, ())
    ]
    return lettered(texts, CODE_SIZE, colour, halo=3)


def _emblems(code: str, colour: str) -> Element:
    """The owner's emblem, on a shield so that it is not taken for a dot."""
    livery = LIVERIES[colour]
    emblems = []
    for x, y in lettering()["emblems"].get(code, ()):
        shield = pen.path(SHIELD, fill=livery.fill, stroke=livery.dark, stroke_width=2.4)
        mark = pen.path(livery.emblem, fill=livery.ink)
        emblems.append(group([shield, mark], transform=placed((x, y), EMBLEM_RADIUS / 15)))
    return group(emblems)
