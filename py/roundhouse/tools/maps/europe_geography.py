"""Europe's coasts, lakes and rivers, fitted to the hexes so that what is drawn is what is paid for."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any

import shapely
from shapely import LineString, Polygon
from shapely.ops import nearest_points

from roundhouse.core.geometry import Point
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.hexes import Hex
from roundhouse.tools.maps import outlines
from roundhouse.tools.maps.outlines import Projection, Shape

SOURCE_WIDTH, MOUTH_WIDTH = 3.0, 9.0
MEANDER, WRIGGLE = 10.0, 4.0  # how far a river strays, in its long bends and in its short ones
SMALLEST_ISLAND, SMALLEST_LAKE = 45, 250


def hexagon(cell: Hex, radius: float = hexes.RADIUS) -> Polygon:
    return Polygon(hexes.corners(cell, radius))


def pulled_projection(settings: Mapping[str, Any]) -> Projection:
    true = outlines.projection(
        settings["definition"], hexes.PITCH / settings["km_per_hex"], settings["origin"]
    )
    pulls = [(true(*pull["near"]), pull["by"], pull["reach"]) for pull in settings["pulls"]]

    def place(longitude: float, latitude: float) -> Point:
        x, y = start = true(longitude, latitude)
        for centre, (across, down), reach in pulls:
            strength = math.exp(-((math.dist(start, centre) / reach) ** 2))
            x, y = x + strength * across, y + strength * down
        return x, y

    return place


def reclaimed(land: Shape, dry: Iterable[Hex]) -> Shape:
    """The land with its coast pushed out of the dry hexes, along a line as ragged as a real one."""
    patches = shapely.union_all([hexagon(cell).buffer(7) for cell in dry])
    smooth = (land | patches).buffer(14).buffer(-14) & (patches - land).buffer(22)
    ragged = outlines.moved(
        smooth.segmentize(5), lambda x, y: (x + 3 * _wave(y + x / 3), y + 3 * _wave(x - y / 3))
    )
    return land | ragged


def frayed(shape: Shape, reach: float) -> Shape:
    """A coarse outline with its corners rounded, and its edges as ragged as a real coast's."""

    def fray(x: float, y: float) -> Point:
        across = _wave(0.4 * y + x / 5) + 0.55 * _wave(1.7 * y - 0.8 * x)
        down = _wave(0.4 * x - y / 5) + 0.55 * _wave(1.7 * x + 0.8 * y)
        return x + reach * across, y + reach * down

    return outlines.moved(shape.buffer(-reach).buffer(1.6 * reach).buffer(-0.6 * reach).segmentize(4), fray)


def rivers(courses: Sequence[Sequence[Hex]], true_rivers: Shape, sea: Shape) -> Shape:
    """One that ends in a hex of an earlier one joins it. One with no true course near keeps to its hexes."""
    drawn: list[Shape] = []
    for course in courses:
        plain = LineString(map(hexes.centre, course))
        joined = [shape for other, shape in zip(courses, drawn, strict=False) if course[-1] in other]
        true = true_rivers if plain.dwithin(true_rivers, hexes.PITCH) else plain
        drawn.append(_river(course, true, sea, joined[0] if joined else None))
    return shapely.union_all(drawn)


def headwaters(courses: Sequence[Sequence[Hex]], true_rivers: Shape, in_play: Collection[Hex]) -> Shape:
    """The true courses that lead to the rivers which begin out of play."""
    begun = shapely.union_all([hexagon(course[0], 24) for course in courses if course[0] not in in_play])
    drawn = shapely.union_all([hexagon(cell) for cell in in_play]).buffer(20) | begun
    outside = outlines.pieces((true_rivers - drawn).buffer(SOURCE_WIDTH / 2 + 0.3, 3))
    stretches = shapely.union_all(
        [piece for piece in outside if piece.intersects(begun) and piece.length > 200]
    )
    sources = [
        _nearest(hexagon(course[0], 30), true_rivers) for course in courses if course[0] not in in_play
    ]
    joins = [LineString([source, _nearest(stretches, shapely.Point(source))]) for source in sources]
    return stretches | shapely.union_all(joins).buffer(SOURCE_WIDTH / 2)


def _river(course: Sequence[Hex], true_rivers: Shape, sea: Shape, joins: Shape | None) -> Shape:
    """A river that widens to its mouth, and on land touches no hex but those of its course."""
    points = [_nearest(hexagon(course[0], 30), true_rivers)]
    for cell, following in pairwise(course):
        side = hexes.side_towards(cell, following)
        assert side is not None
        ford = LineString([hexes.towards(cell, side + turn, 52) for turn in (-0.25, 0.25)])
        points += [_nearest(ford, true_rivers), _nearest(hexagon(following, 22), true_rivers)]
    last = shapely.Point(points[-1])
    if joins:
        points[-1] = _nearest(joins.buffer(-1), last)
    elif last.distance(sea) < hexes.PITCH:
        points.append(_nearest(sea.buffer(-8), last))
    line = _meandering(_rounded(_rounded(points)))
    widest = min(MOUTH_WIDTH, SOURCE_WIDTH + len(course))
    reaches = [
        LineString(reach).buffer((SOURCE_WIDTH + (widest - SOURCE_WIDTH) * (n / len(line)) ** 0.6) / 2, 3)
        for n, reach in enumerate(pairwise(line))
    ]
    return shapely.union_all(reaches)


def _nearest(within: Shape, to: Shape) -> Point:
    found = nearest_points(within, to)[0]
    return found.x, found.y


def _rounded(points: Sequence[Point]) -> list[Point]:
    """One pass of Chaikin's corner cutting."""
    cut = [
        (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)
        for a, b in pairwise(points)
        for share in (0.25, 0.75)
    ]
    return [points[0], *cut, points[-1]]


def _meandering(points: Sequence[Point]) -> list[Point]:
    line = LineString(points)
    even = [line.interpolate(along) for along in range(0, int(line.length), 4)]
    bent = []
    for n, (a, b) in enumerate(pairwise(even)):
        along = points[0][0] + n
        swing = (MEANDER * _wave(1.1 * along) + WRIGGLE * _wave(4.2 * along)) / a.distance(b)
        bent.append((a.x + swing * (b.y - a.y), a.y - swing * (b.x - a.x)))
    return [*bent, points[-1]]


def _wave(along: float) -> float:
    """An irregular wave between -1 and 1."""
    return 0.5 * math.sin(along / 7.3) + 0.3 * math.sin(along / 4.1 + 1) + 0.2 * math.sin(along / 17)
