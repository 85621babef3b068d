"""The game of the day: its seed is the date, written as a number like 20270131."""

import re


def seed_of(iso_date: str) -> int:
    return int(iso_date.replace("-", ""))


def date_of(seed: int) -> str:
    """The ISO date that a seed stands for, or nothing."""
    found = re.fullmatch(r"(2\d{3})(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])", str(seed))
    return "-".join(found.groups()) if found else ""
