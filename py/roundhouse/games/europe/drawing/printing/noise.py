"""Irregularity that depends only on the place, so that painting one hex redraws only its surroundings."""

import math


def scatter(a: int, b: int, label: int = 0) -> float:
    """A number from 0 up to 1, unrelated to that of any other three integers."""
    mixed = (a * 7919 + b * 104729 + label * 15485 + 12345) % 32749
    mixed = (mixed * mixed + 31 * a) % 32749
    return (mixed * (mixed + 811) + 17 * b) % 32749 / 32749


def swell(at: complex, length: float, label: int = 0) -> float:
    """A number from 0 to 1 that changes smoothly, and is unrelated to itself this far away."""
    x, y = at.real / length, at.imag / length
    a, b = math.floor(x), math.floor(y)
    across, down = (share * share * (3 - 2 * share) for share in (x - a, y - b))
    upper, lower = (
        (1 - across) * scatter(a, row, label) + across * scatter(a + 1, row, label) for row in (b, b + 1)
    )
    return (1 - down) * upper + down * lower
