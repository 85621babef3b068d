"""Pointy-top hexes. A hex is one integer; odd rows sit half a hex to the right."""

import math
import re

from roundhouse.core.geometry import Point

Hex = int

PITCH = 100.0  # from one centre to the next, in the picture's units
RADIUS = PITCH / math.sqrt(3)
SIDES = range(6)  # clockwise: east, south-east, south-west, west, north-west, north-east
MOST_COLUMNS = 60

_ROW = 64
_FIRST_LETTERS = ("", "A", "B")
_STEPS = (
    (1, _ROW, _ROW - 1, -1, -_ROW - 1, -_ROW),
    (1, _ROW + 1, _ROW, -1, -_ROW, -_ROW + 1),
)


def at(column: int, row: int) -> Hex:
    return row * _ROW + column


def column_and_row(cell: Hex) -> tuple[int, int]:
    return cell % _ROW, cell // _ROW


def neighbour(cell: Hex, side: int) -> Hex:
    return cell + _STEPS[cell // _ROW % 2][side]


def side_towards(cell: Hex, other: Hex) -> int | None:
    """The side of the cell that touches the other, if one does."""
    steps = _STEPS[cell // _ROW % 2]
    return steps.index(other - cell) if other - cell in steps else None


def distance(cell: Hex, other: Hex) -> int:
    """How many steps lie between two hexes."""
    row, other_row = cell // _ROW, other // _ROW
    across = other % _ROW - other_row // 2 - (cell % _ROW - row // 2)
    down = other_row - row
    return max(abs(across), abs(down), abs(across + down))


def name(cell: Hex) -> str:
    """Its grid reference, as in a spreadsheet: A1 is the top left, and AA follows Z."""
    column, row = column_and_row(cell)
    return f"{_FIRST_LETTERS[column // 26]}{chr(ord('A') + column % 26)}{row + 1}"


def named(reference: str) -> Hex | None:
    found = re.fullmatch(r"([AB]?)([A-Z])([1-9][0-9]?)", reference.upper())
    if not found:
        return None
    column = 26 * _FIRST_LETTERS.index(found[1]) + ord(found[2]) - ord("A")
    return at(column, int(found[3]) - 1) if column < _ROW else None


def centre(cell: Hex) -> Point:
    column, row = column_and_row(cell)
    return PITCH * (column + row % 2 / 2), 1.5 * RADIUS * row


def towards(cell: Hex, side: float, distance: float = PITCH / 2) -> Point:
    """A point out from the centre: by default, the middle of a side."""
    x, y = centre(cell)
    angle = math.radians(60 * side)
    return x + distance * math.cos(angle), y + distance * math.sin(angle)


def corners(cell: Hex, radius: float = RADIUS) -> list[Point]:
    """Side `n` runs from corner `n` to the next."""
    return [towards(cell, side - 0.5, radius) for side in SIDES]


def under(point: Point) -> Hex:
    """The hex that a point lies in."""
    across, row = point[0] / PITCH, math.floor(point[1] / (1.5 * RADIUS))
    above, below = at(round(across - row % 2 / 2), row), at(round(across - (row + 1) % 2 / 2), row + 1)
    return above if math.dist(centre(above), point) <= math.dist(centre(below), point) else below
