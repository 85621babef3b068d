"""Hexes as a column and a row, which unlike the rules' hexes go on beyond the grid. Points are complex."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from roundhouse.games.europe.rules import hexes

Site = tuple[int, int]

ROW_HEIGHT = 1.5 * hexes.RADIUS


def around(site: Site) -> tuple[Site, ...]:
    """Its neighbours, in the order of a hex's sides."""
    column, row = site
    right, up, down = column + row % 2, row - 1, row + 1
    return (
        (column + 1, row),
        (right, down),
        (right - 1, down),
        (column - 1, row),
        (right - 1, up),
        (right, up),
    )


def centre(site: Site) -> complex:
    return complex(hexes.PITCH * (site[0] + site[1] % 2 / 2), ROW_HEIGHT * site[1])


def arcs(flags: Sequence[bool]) -> int:
    """How many separate runs of true there are round a hex."""
    return sum(flags[side] and not flags[side - 1] for side in hexes.SIDES)


def rounded(points: Sequence[complex]) -> list[complex]:
    """One pass of Chaikin's corner cutting, which loses the two ends."""
    return [a + (b - a) * share for a, b in pairwise(points) for share in (0.25, 0.75)]


def ring(points: Iterable[complex]) -> str:
    """Path data for a closed line."""
    return "M" + " ".join([f"{point.real:.1f} {point.imag:.1f}" for point in points]) + "z"
