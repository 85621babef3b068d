"""The ground under the Rail Baron board: its projection, its land and water, and its seven regions."""

import math
from functools import cache

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry as Shape

from roundhouse.core.geometry import Point
from roundhouse.tools.maps.outlines import Atlas, projected, projection, simplified

WIDTH, HEIGHT = 3000, 2120
WINDOW = (-140.0, 17.0, -52.0, 60.0)

miles = projection("+proj=aea +lat_1=29.5 +lat_2=45.5 +lat_0=38 +lon_0=-94 +units=mi")

# Where the railroads crowd, the map swells: longitude, latitude, reach in miles, and gain at the centre.
SWELLS = ((-74.5, 40.8, 260, 0.30), (-86.0, 39.3, 420, 0.33))
SCALE = (0.919, 0.970)
ORIGIN = (1659, 1060)

STATES = {
    "Northeast": "ME NH VT MA RI CT NY NJ PA DE MD DC",
    "Southeast": "VA WV NC SC GA FL",
    "North Central": "OH MI IN IL WI",
    "South Central": "KY TN AL MS LA AR TX",
    "Plains": "MN ND SD NE IA MO KS OK CO",
    "Northwest": "WA OR ID MT WY UT",
    "Southwest": "CA NV AZ NM",
}
# Seven of the game's cities lie in another region than the rest of their state. Each entry gives a region,
# the states that it takes from, and the part that it takes, as longitudes and latitudes.
ANNEXES = (
    ("Southeast", "TN", ((-84.7, 37), (-86.2, 34.5), (-80, 34.5), (-80, 37))),
    ("Southeast", "AL", ((-89, 32.0), (-84, 32.0), (-84, 29), (-89, 29))),
    ("North Central", "MO", ((-90.6, 39.6), (-91.1, 38.8), (-90.9, 38.1), (-89.5, 37.7), (-89, 39.6))),
    ("Northwest", "SD", ((-105, 46.5), (-102, 46.5), (-102, 42), (-105, 42))),
    ("Southwest", "TX", ((-104.4, 32.5), (-104.4, 29), (-108, 29), (-108, 32.5))),
)


def place(longitude: float, latitude: float) -> Point:
    """Where a point of the earth is on the board."""
    x, y = miles(longitude, latitude)
    across, down = x, y
    for (centre_x, centre_y), reach, gain in _swells():
        swell = gain / (1 + (math.hypot(x - centre_x, y - centre_y) / reach) ** 2) ** 0.7
        across += (x - centre_x) * swell
        down += (y - centre_y) * swell
    return ORIGIN[0] + across * SCALE[0], ORIGIN[1] + down * SCALE[1]


@cache
def _swells() -> list[tuple[Point, float, float]]:
    return [(miles(longitude, latitude), reach, gain) for longitude, latitude, reach, gain in SWELLS]


@cache
def layer(name: str) -> Shape:
    return projected(Atlas().layer(name, WINDOW), place)


def dry_land() -> Shape:
    """Where a dot may stand. Track bridges the smaller lakes."""
    mexico = projected(dict(Atlas().features("countries", WINDOW))["MEX"], place)
    return layer("land") - mexico - simplified(layer("lakes"), 0, least_area=2500)


@cache
def states() -> dict[str, Shape]:
    """The contiguous states, by postal code."""
    codes = " ".join(STATES.values()).split()
    found = Atlas().features("subunits", WINDOW)
    return {code: projected(shape, place) for code, shape in found if code in codes}


@cache
def regions() -> dict[str, Shape]:
    parts = {
        region: shapely.union_all([states()[code] for code in codes.split()])
        for region, codes in STATES.items()
    }
    for taker, state, corners in ANNEXES:
        outline = projected(Polygon(corners), place)
        taken = states()[state] & outline
        parts = {
            region: shape | taken if region == taker else shape - (states()[state].buffer(0.1) & outline)
            for region, shape in parts.items()
        }
    return parts


def region_at(at: Point) -> str:
    """The region that a point is in, or nearest to."""
    return min(regions(), key=lambda region: regions()[region].distance(shapely.Point(at)))
