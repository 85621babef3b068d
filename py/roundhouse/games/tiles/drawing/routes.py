"""Highways, railways and Fences."""

from itertools import pairwise

from roundhouse.core.drawing import Element, markup, oval
from roundhouse.core.html import Html
from roundhouse.games.tiles.drawing.geometry import (
    ROUTE_WIDTH,
    Run,
    border,
    fence_line,
    lying_at,
    polyline,
    runs,
)
from roundhouse.games.tiles.drawing.shapes import CREAM, LINE, flat, line, solid, sprite
from roundhouse.games.tiles.rules.tiles import Design, Points

_TAR = "#4a2c14"
ASPHALT, KERB = "#66666f", "#efe8d4"
BALLAST, SLEEPER, RAIL = "#dcc9a0", "#96683f", "#38333a"
_GAUGE = 3.4


def _dashed(run: Run, colour: str, width: float, pitch: float, share: float) -> Element:
    """Dashes spaced to leave half a gap at each end, so that they keep step from tile to tile."""
    pitch = run.length / round(run.length / pitch)
    dash, gap = pitch * share, pitch * (1 - share)
    pattern = {"stroke_dasharray": f"{dash:.2f} {gap:.2f}", "stroke_dashoffset": f"{-gap / 2:.2f}"}
    return line(run.path(), colour, width, **pattern)


def _highway(design: Design, stretch: Points) -> list[Element]:
    lengths = runs(design, stretch)
    whole = "".join(run.path() for run in lengths)
    kerb, road = [line(whole, KERB, ROUTE_WIDTH + 1)], [line(whole, ASPHALT, ROUTE_WIDTH - 2.5)]
    marks = [_dashed(run, CREAM, 1.1, 12.5, 0.5) for run in lengths]
    if len(stretch) != 2 and not design.station:
        kerb.append(flat(oval(0, 0, 14.5), KERB))
        marks += [
            flat(oval(0, 0, 12.7), ASPHALT),
            flat(oval(0, 0, 5), KERB),
            flat(oval(0, 0, 3.7), "#6fa84a"),
        ]
    return kerb + road + marks


def _railway(design: Design, stretch: Points) -> list[Element]:
    lengths = runs(design, stretch)
    whole = "".join(run.path() for run in lengths)
    parts = [line(whole, "#b9a67c", ROUTE_WIDTH + 0.6), line(whole, BALLAST, ROUTE_WIDTH - 1)]
    parts += [_dashed(run, SLEEPER, 12, 6.25, 0.38) for run in lengths]
    parts.append(line("".join(run.path(side * _GAUGE) for run in lengths for side in (-1, 1)), RAIL, 1.4))
    if len(stretch) == 1 and not design.station:
        across = border(stretch[0]) * 0.17j
        buffer = polyline([across, -across])
        parts += [
            line(buffer, LINE, 6),
            line(buffer, "#d2402f", 4),
            line(buffer, CREAM, 4, stroke_dasharray="3.4"),
        ]
    return parts


def _bridge(stretch: Points) -> tuple[list[Element], list[Element]]:
    """The shadow under an overpass, and the parapets on it."""
    end = border(stretch[0]) * 0.36
    span = Run(end, -end)
    wings = "".join(
        polyline([end * 1.25 + side * end * 0.74j, end + side * end * 0.5j, side * end * 0.5j - end])
        + polyline([side * end * 0.5j - end, side * end * 0.74j - end * 1.25])
        for side in (-1, 1)
    )
    parapets = [
        line(wings, colour, width, stroke_linecap="round") for colour, width in ((LINE, 4), ("#e6d3b3", 2.6))
    ]
    return [line(Run(end / 2, -end / 2).path(), LINE, 30, opacity=0.3), line(span.path(), KERB, 18)], parapets


def fence(corners: Points, way: int) -> Html:
    """A white picket fence. It stands upright, so it is drawn for the way that its tile lies."""
    spots = [complex(*lying_at(spot, way)) for spot in fence_line(corners)]
    pickets = []
    for start, end in pairwise(spots):
        # Pickets that stand behind one another need more room to be told apart.
        gaps = max(1, round(abs((end - start).real) / 7.4 + abs((end - start).imag) / 12.5))
        pickets += [start + (end - start) * (i + 0.5) / gaps for i in range(gaps)]
    far_to_near = sorted(pickets, key=lambda at: at.imag)
    return sprite(
        line(polyline([spot + 1 + 3j for spot in spots]), "#22330f", 5, opacity=0.22),
        line(polyline(spots), _TAR, 5.4),
        line(polyline(spots), "#a8713c", 2.6),
        *(solid(polyline([at + 4.5j - 2.6]) + "v-7l2.6-3.2 2.6 3.2v7z", "#fffdf6") for at in far_to_near),
        outline=_TAR,
    )


def routes(design: Design) -> Html:
    """The routes as they lie on the printed tile."""
    under, over = _bridge(design.highways[0]) if design.overpass and design.highways else ([], [])
    return markup(
        *(part for stretch in design.railways for part in _railway(design, stretch)),
        *under,
        *(part for stretch in design.highways for part in _highway(design, stretch)),
        *over,
    )
