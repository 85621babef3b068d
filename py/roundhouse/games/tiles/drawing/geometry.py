"""Where a tile's routes, Fences and green pieces lie, on a square 100 units wide about the origin.

Points are complex numbers here, so that a quarter turn is a multiplication.
"""

from cmath import exp, pi
from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from roundhouse.core.geometry import Point
from roundhouse.games.tiles.rules.grid import MIDDLES, QUARTERS, RING, is_flipped
from roundhouse.games.tiles.rules.tiles import Design, Points, Tile, green_pieces

SIZE = 100
HALF = SIZE // 2
ROUTE_WIDTH = 16
_BEND = 38  # the radius of a curve, which leaves room for a Barn inside it
_FENCE_INSET = 6
_TURNS = (1, 1j, -1, -1j)


def border(point: int) -> complex:
    return complex(-HALF + point % 4 * SIZE / 4, -HALF) * _TURNS[point // 4]


def lying_at(spot: complex, way: int) -> Point:
    """Where a spot of the printed tile is once the tile has been flipped and turned."""
    spot = (-spot.conjugate() if is_flipped(way) else spot) * _TURNS[way % QUARTERS]
    return spot.real, spot.imag


def transform(way: int) -> str:
    turn = f"rotate({way % QUARTERS * 90})"
    return f"{turn} scale(-1 1)" if is_flipped(way) else turn


def _xy(spot: complex) -> str:
    return f"{round(spot.real, 1) + 0:g} {round(spot.imag, 1) + 0:g}"


def polyline(spots: Sequence[complex]) -> str:
    return "M" + "L".join(map(_xy, spots))


class Run(NamedTuple):
    """A length of route: a straight line, or a curve between the middles of neighbouring sides."""

    start: complex
    end: complex
    bends: bool = False

    @property
    def length(self) -> float:
        return 2 * (HALF - _BEND) + _BEND * pi / 2 if self.bends else abs(self.end - self.start)

    def _arc(self) -> tuple[complex, complex, complex]:
        """The centre of the curve, and the directions from there to its two ends."""
        return (self.start + self.end) * _BEND / HALF, -self.end / HALF, -self.start / HALF

    def path(self, offset: float = 0) -> str:
        """Path data for the centre line, or for a line parallel to it."""
        if not self.bends:
            aside = (self.end - self.start) / self.length * 1j * offset
            return polyline([self.start + aside, self.end + aside])
        (centre, first, last), radius = self._arc(), _BEND + offset
        sweep = int((last / first).imag > 0)
        return (
            polyline([self.start + first * offset, centre + first * radius])
            + f"A{radius:g} {radius:g} 0 0 {sweep} {_xy(centre + last * radius)}"
            + f"L{_xy(self.end + last * offset)}"
        )

    def spots(self) -> list[complex]:
        if not self.bends:
            return [self.start, (self.start + self.end) / 2, self.end]
        centre, first, last = self._arc()
        step = exp(last / first * pi / 8)
        return [self.start, *(centre + first * _BEND * step**i for i in range(5)), self.end]


def _curves(design: Design, stretch: Points) -> bool:
    """Plain curves bend, and so do railway junctions; all else meets at the middle of the tile."""
    return not design.station and (len(stretch) == 2 or (len(stretch) > 2 and stretch in design.railways))


def runs(design: Design, stretch: Points) -> list[Run]:
    if _curves(design, stretch):
        return [Run(border(a), border(b), b - a != RING // 2) for a, b in combinations(stretch, 2)]
    return [Run(border(point), 0) for point in stretch]


def fence_line(fence: Points) -> list[complex]:
    start, end = map(border, fence)
    if start == -end:
        return [start, end]
    return [start, start * (1 - _FENCE_INSET / HALF), end * (1 - _FENCE_INSET / HALF), end]


def _along(design: Design, cut: Points, start: int, end: int) -> list[complex]:
    if cut in design.fences:
        return fence_line((start, end))
    if _curves(design, cut):
        return Run(border(start), border(end), abs(start - end) != RING // 2).spots()
    return [border(start), 0, border(end)]


def outlines(design: Design) -> tuple[list[complex], ...]:
    """Each green piece as a polygon: clockwise round the border, turning in at every route or Fence."""
    cuts = (tuple(MIDDLES),) if design.overpass else design.routes + design.fences
    cut_at = {point: cut for cut in cuts if len(cut) > 1 for point in cut}
    polygons = []
    for first, *_ in green_pieces(design):
        polygon, point = [], first
        while (point := (point + 1) % RING) != first:
            if cut := cut_at.get(point):
                start, point = point, cut[cut.index(point) - 1]
                polygon += _along(design, cut, start, point)
            elif point % 4 == 0:
                polygon.append(border(point))
        polygons.append(polygon)
    return tuple(polygons)


def inside(polygon: Sequence[complex], spot: complex) -> bool:
    crossings = sum(
        spot.real < a.real + (spot.imag - a.imag) * (b.real - a.real) / (b.imag - a.imag)
        for a, b in pairwise([*polygon, polygon[0]])
        if (a.imag > spot.imag) != (b.imag > spot.imag)
    )
    return crossings % 2 == 1


def _obstacles(design: Design) -> list[tuple[complex, complex, float]]:
    """Every straight bit of route or Fence, and half of its width."""
    stretches = design.highways + design.railways
    lines = [(run.spots(), ROUTE_WIDTH / 2) for stretch in stretches for run in runs(design, stretch)]
    lines += [(fence_line(fence), 1) for fence in design.fences]
    return [(a, b, width) for spots, width in lines for a, b in pairwise(spots)]


def clearance(tile: Tile, spot: complex) -> float:
    """How far a spot is from the nearest route, Fence or edge of the tile."""
    nearest = HALF - max(abs(spot.real), abs(spot.imag))
    for a, b, width in tile.cache.of(_obstacles)(tile.design):
        share = ((spot - a) / (b - a)).real
        foot = a if share < 0 else b if share > 1 else a + share * (b - a)
        nearest = min(nearest, abs(spot - foot) - width)
    return nearest
