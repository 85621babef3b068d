"""Coasts from hexes. The sea never enters a dry hex, and a water hex on the coast has a bay or a river."""

from collections.abc import Collection, Iterator

from roundhouse.core.drawing import Element, group, pen
from roundhouse.games.europe.drawing.printing import ink
from roundhouse.games.europe.drawing.printing.land import Land
from roundhouse.games.europe.drawing.printing.noise import scatter, swell
from roundhouse.games.europe.drawing.printing.sites import Site, around, centre, ring
from roundhouse.games.europe.rules.board import MOUNTAIN, PLAINS, WATER

_CLEAR = 55  # from a dry hex's centre to the coast, measured towards a side
_DETAILED = 1500  # the most hex sides of coast that are drawn in full detail


def _shores(land: Land) -> Iterator[list[tuple[Site, Site]]]:
    """Each coast, clockwise round the land, as the hexes on the two sides of each step."""
    left = {
        (site, side)
        for site in land.sites
        for side, other in enumerate(around(site))
        if other not in land.sites
    }
    for site, side in sorted(left):
        steps = []
        while (site, side) in left:
            left.remove((site, side))
            beside = around(site)
            steps.append((site, beside[side]))
            ahead = beside[side - 5]
            site, side = (ahead, (side - 1) % 6) if ahead in land.sites else (site, (side + 1) % 6)
        if steps:
            yield steps


def _crossing(land: Land, rivers: Collection[Site], ashore: Site, afloat: Site) -> complex:
    """Where the coast passes between the centres of two hexes."""
    start, end = centre(ashore), centre(afloat)
    kind, luck = land.kinds.get(ashore), swell((start + end) / 2, 110, 4)
    if kind == WATER:
        bay = (-0.1, 0.1) if len(land.sea_beside(ashore)) == 1 else (0.02, 0.3)  # a narrow one is deeper
        least, most = (0.3, 0.55) if ashore in rivers else bay
    elif kind is None:
        is_islet = len(land.sea_beside(ashore)) == 6
        least, most = (0.02, 0.55) if is_islet else (0.1, 0.85)
    else:
        is_narrow = afloat in land.drowned or len(land.sea_beside(afloat)) < 3
        least, most = (0.6, 0.72) if is_narrow else (0.6, 0.95)
    return start + (end - start) * (least + (most - least) * luck)


def _outside(point: complex, middle: complex) -> complex:
    """The point, pushed out of the hex that has this centre."""
    offset = point - middle
    across = abs(offset.real)
    reach = max(across, across / 2 + 0.866 * abs(offset.imag), 1)
    return point if reach >= _CLEAR else middle + offset * (_CLEAR / reach)


def _ragged(land: Land, steps: list[tuple[Site, Site]], corners: list[complex], depth: int) -> list[complex]:
    """The line through the corners, with each stretch halved and bent again and again."""
    points = []
    for n, (site, afloat) in enumerate(steps):
        before, start, end, after = (corners[(n + step) % len(steps)] for step in (-1, 0, 1, 2))
        pair = {site, steps[(n + 1) % len(steps)][0]}
        dry = [centre(each) for each in pair if land.kinds.get(each) in (PLAINS, MOUNTAIN)]
        rough = 0.35 + 0.8 * swell(start, 420, 5)
        label = 97 * afloat[0] + 31 * afloat[1]
        stretch = [start, end]
        for level in range(depth):
            finer: list[complex] = []
            for k in range(len(stretch) - 1):
                a, b = stretch[k], stretch[k + 1]
                middle = (a + b) / 2 if level else (9 * (a + b) - before - after) / 16
                middle += (
                    (b - a) * 1j * rough * (scatter(site[0] + 61 * k, site[1] + 67 * level, label) - 0.5)
                )
                for each in dry:
                    middle = _outside(middle, each)
                finer += (a, middle)
            stretch = [*finer, end]
        points += stretch[:-1]
    return points


def coasts(land: Land, rivers: Collection[Site], *, quick: bool) -> tuple[str, Element]:
    """Path data for the land, and the shallows round it."""
    shores = list(_shores(land))
    depth = 2 if quick or sum(map(len, shores)) > _DETAILED else 3
    outlines, smooth = [], []
    for steps in shores:
        corners = [_crossing(land, rivers, *step) for step in steps]
        outlines.append(ring(_ragged(land, steps, corners, depth)))
        smooth.append(_curve(corners))
    return "".join(outlines), _shallows("".join(smooth), quick=quick)


def _curve(corners: list[complex]) -> str:
    """Path data for a closed curve that rounds each corner."""
    middles = [
        (corner + after) / 2 for corner, after in zip(corners, [*corners[1:], corners[0]], strict=True)
    ]
    bends = (
        f"{a.real:.0f} {a.imag:.0f} {b.real:.0f} {b.imag:.0f}" for a, b in zip(corners, middles, strict=True)
    )
    return f"M{middles[-1].real:.0f} {middles[-1].imag:.0f}Q{' '.join(bends)}z"


def _shallows(shore: str, *, quick: bool) -> Element:
    """Bands along the shore: wide strokes, each on a slightly wider one that makes its edge."""
    bands = [ink.defined(pen.path(shore, id="eu-shore"))]
    for n, (tint, reach) in reversed(list(enumerate(zip(ink.SHALLOWS, (13, 23, 35, 51), strict=True)))):
        if not quick:
            edge = {"stroke": ink.SEA_INK, "stroke_opacity": round(0.3 - 0.06 * n, 2)}
            bands.append(pen.use("#eu-shore", stroke_width=2 * reach + 2.2, **edge))
        bands.append(pen.use("#eu-shore", stroke=tint, stroke_width=2 * reach))
    return group(bands, fill="none")
