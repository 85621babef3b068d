"""Numbers and lists as they are said at the table."""

from collections.abc import Iterable


def money(dollars: int) -> str:
    return f"{'−' if dollars < 0 else ''}${abs(dollars):,}"


def plain_number(number: int) -> str:
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else plain_number(number)


def count(number: int, thing: str, things: str = "") -> str:
    """ "1 bond", "3 bonds"."""
    return f"{number} {thing if number == 1 else things or thing + 's'}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    """ "Ann", "Ann and Bo", "Ann, Bo and Cy"."""
    *others, last = list(items) or [""]
    return f"{', '.join(others)} {joint} {last}" if others else last


def ordinal(number: int) -> str:
    endings = {} if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def rough_points(points: float) -> str:
    """To a tenth while they are few, since an estimate is no finer than that."""
    rounded = round(points, 1) if points < 5 else round(points)
    return f"{rounded:g} point{'' if rounded == 1 else 's'}"
