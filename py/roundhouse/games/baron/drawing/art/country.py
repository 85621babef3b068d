"""The map under the railroads: sea, land, the seven regions, rivers and mountains."""

import json
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from svgwrite.container import Defs

from roundhouse.core.data import read_text
from roundhouse.core.drawing import Element, group, pen, rounded
from roundhouse.core.geometry import Box, Point

SEA, SHALLOWS, SHORE = "#bcd6d6", "#dcebe4", "#5f8c94"
ABROAD = "#e9e0cb"
RELIEF = "#8d7757"
_SKYLINE = ((-17, 0), (-6, -15), (-3, -14), (1, -22), (8, -11), (10, -12), (18, 0))
_SHADED_SIDE = (*_SKYLINE[3:], (5, 0), (1, -7), (3, -12))

# Each region's wash, the deeper band along its edge, and the ink of its name.
TINTS = {
    "Northeast": ("#f6e0d8", "#e0a596", "#9a5546"),
    "Southeast": ("#e6edcf", "#b0c486", "#5d7436"),
    "North Central": ("#faf0c8", "#e3c568", "#8d701c"),
    "South Central": ("#f9e4c9", "#e6b277", "#9c6327"),
    "Plains": ("#ece5ec", "#bfa9cb", "#735a86"),
    "Northwest": ("#e0eddb", "#9cc3a2", "#47775a"),
    "Southwest": ("#fbefcf", "#e5c177", "#94691f"),
}


def country(box: Box) -> list[Element]:
    """The map's layers, lowest first."""
    scenery = json.loads(read_text("roundhouse.games.baron", "geography.json"))
    land = "#rb-land"
    shapes = Defs(factory=pen)
    shapes.add(pen.path(scenery["land"], id=land[1:], fill_rule="evenodd", stroke_linejoin="round"))
    regions = []
    for number, (region, outline) in enumerate(scenery["regions"].items()):
        wash, band, _ = TINTS[region]
        name = f"rb-region-{number}"
        shapes.add(pen.path(outline, id=name, stroke_linejoin="round"))
        shapes.add(pen.clipPath(id=f"{name}-inside")).add(pen.use(f"#{name}"))
        bands = [
            pen.use(f"#{name}", fill="none", stroke=band, stroke_width=width, stroke_opacity=opacity)
            for width, opacity in ((34, 0.16), (18, 0.24), (5, 0.8))
        ]
        regions += [pen.use(f"#{name}", fill=wash), group(bands, clip_path=f"url(#{name}-inside)")]
    peaks = [[*map(float, peak.split(","))] for peak in scenery["peaks"].split()]
    rows = groupby(sorted(peaks, key=itemgetter(1)), key=lambda peak: peak[1] // 12)
    return [
        shapes,
        pen.rect((box.x, box.y), (box.width, box.height), fill=SEA),
        *_water_lines(land),
        rounded(scenery["graticule"], SHORE, 1, opacity=0.35),
        pen.use(land, fill=ABROAD),
        *regions,
        rounded(scenery["states"], RELIEF, 1.4, opacity=0.45, stroke_dasharray="7 4"),
        rounded(scenery["rivers"], "#8fb9c6", 2.4),
        pen.path(scenery["lakes"], fill="#c6dddb", fill_rule="evenodd", stroke=SHORE, stroke_width=1.5),
        pen.use(land, fill="none", stroke=SHORE, stroke_width=1.8),
        group((part for _, row in rows for part in _range(list(row))), opacity=0.55),
    ]


def _water_lines(land: str) -> list[Element]:
    """An engraver's ripples along the coast: each is what shows of a wide stroke under a narrower one."""
    ripples = []
    for width, line, water in (
        (70, "#adcacc", "#c3dbd9"),
        (40, "#a9c7c9", "#cde2de"),
        (17, "#a2c2c5", SHALLOWS),
    ):
        ripples.append(pen.use(land, fill="none", stroke=line, stroke_width=width + 2.5))
        ripples.append(pen.use(land, fill="none", stroke=water, stroke_width=width))
    return ripples


def _range(peaks: Sequence[Sequence[float]]) -> list[Element]:
    """A row of peaks, each at x, y and a size.

    They are drawn in place: a transform for each would split the map into layers, and slow every frame.
    """

    def outlines(points: tuple[Point, ...]) -> str:
        return "".join(
            "M" + " ".join(f"{x + size * across:.1f} {y + size * down:.1f}" for across, down in points)
            for x, y, size in peaks
        )

    return [
        pen.path(outlines(_SKYLINE), fill="#f7f0de"),
        pen.path(outlines(_SHADED_SIDE), fill="#bdad94"),
        rounded(outlines(_SKYLINE), RELIEF, 1.3),
    ]
