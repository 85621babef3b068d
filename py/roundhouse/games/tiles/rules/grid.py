"""Cells of the grid, and the sixteen compass points round the border of a tile.

Points run clockwise from the north-west corner, four to a side: the corner, the first half of the
side, its middle, and its second half. Routes cross at middles, Fences end at corners, and green
land meets its neighbour along halves.
"""

Cell = tuple[int, int]  # x grows to the east, and y to the south

POINTS = (
    "NW", "NNW", "N", "NNE", "NE", "ENE", "E", "ESE", "SE", "SSE", "S", "SSW", "SW", "WSW", "W", "WNW",
)  # fmt: skip
RING = len(POINTS)
CORNERS = range(0, RING, 4)
MIDDLES = range(2, RING, 4)
HALVES = range(1, RING, 2)

STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
QUARTERS = 4
WAYS = range(2 * QUARTERS)  # a tile's four quarter turns, then the same four after a flip

# For each point, the step to the neighbouring cell and the point that it touches there.
ACROSS = tuple((*STEPS[point // 4], (point // 4 + 2) % 4 * 4 + 4 - point % 4) for point in range(RING))


def is_flipped(way: int) -> bool:
    return way >= QUARTERS


def turned(point: int, way: int) -> int:
    """Where a point ends up: a flip swaps east and west, and then the tile turns clockwise."""
    return ((4 - point if is_flipped(way) else point) + 4 * way) % RING


def beside(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """The cells that share a side with this one: north, east, south, west."""
    x, y = cell
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def around(cell: Cell) -> list[Cell]:
    """The eight cells that surround this one."""
    x, y = cell
    return [(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]


def cell_text(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"
