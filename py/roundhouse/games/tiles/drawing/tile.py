"""A whole tile about the origin, in two layers, so that a Pasture can be lit up between them."""

from itertools import pairwise

from roundhouse.core.drawing import markup, oval, pen, still
from roundhouse.core.geometry import Point
from roundhouse.core.html import Html, h, join
from roundhouse.games.tiles.drawing import layout
from roundhouse.games.tiles.drawing.figures import pinpoint
from roundhouse.games.tiles.drawing.geometry import HALF, SIZE, lying_at, outlines, transform
from roundhouse.games.tiles.drawing.routes import fence, routes
from roundhouse.games.tiles.drawing.shapes import GOLD, box, flat, line, stood
from roundhouse.games.tiles.rules.tiles import BARN, Face, remembered

SQUARE = box(-HALF, -HALF, SIZE, SIZE)
_GRASS = ("#aed077", "#b2d27b", "#aacd73", "#b0cf74")
_PAVING = "#d7d9d6"


def spot_at(lying: Face, spot: str) -> Point:
    """Where a figure stands: on its pinpoint, or in the yard in front of its Barn."""
    x, y = lying_at(layout.spots(lying.tile)[spot], lying.way)
    return (x, y + 10) if spot == BARN else (x, y - 2)


@remembered()
def _piece_outlines(lying: Face) -> tuple[tuple[Point, str], ...]:
    """Each green piece's first corner, and path data that goes round it from there."""
    found = []
    for polygon in lying.cache.of(outlines)(lying.tile.design):
        corners = [(round(x, 1), round(y, 1)) for x, y in (lying_at(spot, lying.way) for spot in polygon)]
        steps = "".join(f"l{x - x0:.1f} {y - y0:.1f}" for (x0, y0), (x, y) in pairwise(corners))
        found.append((corners[0], steps))
    return tuple(found)


def piece_paths(lying: Face, centre: Point) -> list[str]:
    """Path data for each green piece."""
    return [f"M{centre[0] + x:.1f} {centre[1] + y:.1f}{steps}z" for (x, y), steps in _piece_outlines(lying)]


@remembered()
def land(lying: Face) -> Html:
    if not lying.tile.design.town:
        grass = _GRASS[lying.tile.number % len(_GRASS)]
        patches = (
            flat(oval(*lying_at(at, lying.way), 21, 13), tint, 0.5) for at, tint in layout.patches(lying.tile)
        )
        rim = line(box(-49.7, -49.7, 99.4, 99.4), "#7fa650", 0.6)
        return still(markup(flat(SQUARE, grass), *patches, rim))
    joints = "".join(f"M{at} -50v100M-50 {at}h100" for at in range(-40, 50, 10))
    kerb = line(box(-49.4, -49.4, 98.8, 98.8), "#9fa8b0", 1.2)
    return still(markup(flat(SQUARE, _PAVING), line(joints, "#c6c9c8", 0.5), kerb))


@remembered()
def features(lying: Face) -> Html:
    """Routes, buildings and scenery: all but the land beneath them and the pinpoints."""
    placed = sorted(
        ((lying_at(prop.at, lying.way), prop) for prop in layout.props(lying.tile)),
        key=lambda each: each[0][1],
    )
    frame = pen.path(box(-46.5, -46.5, 93, 93, 4), fill="none", stroke=GOLD, stroke_width=2.4)
    drawing = join(
        markup(frame) if lying.tile.objective else None,
        (stood(prop.drawing, at, prop.scale) for at, prop in placed if prop.flat),
        h("g", lying.cache.of(routes)(lying.tile.design), transform=transform(lying.way)),
        (fence(corners, lying.way) for corners in lying.tile.design.fences),
        (stood(prop.drawing, at, prop.scale) for at, prop in placed if not prop.flat),
    )
    return still(drawing)


def whole(lying: Face) -> Html:
    """The tile as it comes out of the bag."""
    pins = (stood(still(pinpoint(pin)), spot_at(lying, pin)) for pin in lying.tile.design.pins)
    return join(land(lying), features(lying), pins)
