"""The Rail Baron board's scenery as path data: coasts, lakes, rivers, borders, regions and mountains."""

import json
import math

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry as Shape

from roundhouse.core.geometry import Point
from roundhouse.tools.maps import baron_ground as ground
from roundhouse.tools.maps.outlines import path_data, pieces, projected, simplified

PEAKS_APART = 36
ROWS_APART = 22
LEAST_ISLAND = 130
BLEED = 12  # the map runs this near to the edge, under the border

# Each range's half-width on the board, the size of its peaks, and its crest in latitudes and longitudes.
RANGES = (
    (30, 1.0, ((52, -124), (49.8, -121.6), (47, -121.5), (44, -121.9), (41.5, -122.6))),  # Cascades
    (26, 1.1, ((40, -120.9), (38, -119.4), (36, -118.2))),  # Sierra Nevada
    (14, 0.7, ((43.5, -123.8), (41, -123.5), (39.3, -122.9))),  # Coast Ranges
    (44, 1.2, ((53, -119), (50.5, -115.6), (48, -113.8), (45.3, -114.6), (44, -114.5))),  # Northern Rockies
    (36, 1.1, ((45.3, -110.4), (43.8, -110), (42.7, -109.2))),  # Absaroka and Wind River
    (14, 0.9, ((44.9, -107.7), (43.7, -107))),  # Bighorn
    (50, 1.2, ((40.8, -106.2), (39, -106.3), (37.6, -106.9), (36.2, -105.8))),  # Southern Rockies
    (22, 0.9, ((40.7, -109.4), (40.7, -111.1), (38.8, -111.7), (37.6, -112.6))),  # Uinta and Wasatch
    (26, 0.8, ((39.6, -117.2), (39.4, -114.6))),  # Great Basin
    (22, 0.8, ((34.3, -111.4), (33.7, -109.4), (33.2, -108))),  # Mogollon
    (20, 0.8, ((44.5, -119), (45, -118.2))),  # Blue
    (26, 0.7, ((34.8, -84), (36.4, -81.8), (38.6, -79.8), (40.8, -77.9), (42.1, -74.6))),  # Appalachians
    (24, 0.7, ((43.9, -74.4), (44.1, -71.6), (45.6, -69.6))),  # Adirondack and White
    (16, 0.6, ((35.8, -94), (35.9, -92.5))),  # Ozarks
)


def peaks(ink: Shape) -> list[tuple[int, int, float]]:
    """Peaks on a loose lattice along each range, wherever nothing else is printed, farthest first."""
    crests = [
        (LineString([ground.place(longitude, latitude) for latitude, longitude in crest]), reach, size)
        for reach, size, crest in RANGES
    ]
    blocked = ink | ground.layer("lakes")
    shapely.prepare(blocked)
    found = []
    for row in range(3, ground.HEIGHT // ROWS_APART):
        for column in range(ground.WIDTH // PEAKS_APART):
            wobble = math.sin(row * row * 12.9 + column * column * 7.3)
            x, y = (
                (column + row % 2 / 2) * PEAKS_APART + 9 * wobble,
                row * ROWS_APART + 5 * math.cos(column * 5.1 + row),
            )
            for crest, reach, size in crests:
                off = crest.distance(shapely.Point(x, y)) / reach
                scale = round(size * (1.1 - 0.3 * off + 0.2 * wobble), 1)
                if off < 1 and not blocked.intersects(_footprint((x, y), scale)):
                    found.append((round(x), round(y), scale))
                    break
    return found


def _footprint(at: Point, scale: float) -> Shape:
    x, y = at
    return shapely.Polygon([(x - 18 * scale, y + 2), (x, y - 23 * scale), (x + 18 * scale, y + 2)])


def scenery_text(ink: Shape) -> str:
    page = shapely.box(0, 0, ground.WIDTH, ground.HEIGHT).buffer(-BLEED, join_style="mitre")
    lakes = simplified(ground.layer("lakes") & page, 0.8, least_area=160)
    borders = shapely.union_all([state.boundary for state in ground.states().values()])
    edges = shapely.union_all([region.boundary for region in ground.regions().values()]).buffer(1)
    grid = [LineString([(longitude, 18), (longitude, 58)]) for longitude in range(-130, -55, 5)]
    grid += [LineString([(-138, latitude), (-54, latitude)]) for latitude in range(20, 56, 5)]
    layers = {
        "land": simplified(ground.layer("land") & page, 0.8, LEAST_ISLAND),
        "lakes": lakes,
        "rivers": shapely.line_merge(_lines(ground.layer("rivers") & page)).simplify(1),
        "states": shapely.line_merge(_lines(borders - edges)).simplify(0.8),
        "graticule": (projected(shapely.MultiLineString(grid), ground.place) & page).simplify(0.5),
    }
    scenery = {
        **{name: path_data(shape, 1) for name, shape in layers.items()},
        "regions": {
            name: path_data(simplified(shape, 0.8, LEAST_ISLAND), 1)
            for name, shape in ground.regions().items()
        },
        "peaks": " ".join(f"{x},{y},{scale}" for x, y, scale in peaks(ink)),
    }
    return json.dumps(scenery, indent=1) + "\n"


def _lines(shape: Shape) -> shapely.MultiLineString:
    return shapely.MultiLineString([piece for piece in pieces(shape) if isinstance(piece, LineString)])
