"""The games of the day. A date is text like 2027-01-31, and as a seed it is the number 20270131."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from roundhouse.core.options import Options, settle
from roundhouse.core.seats import PERSON

if TYPE_CHECKING:
    from roundhouse.core.match import Match


def seed_of(iso_date: str) -> int:
    return int(iso_date.replace("-", ""))


def date_of(seed: int) -> str:
    """The ISO date that a seed stands for, or nothing."""
    found = re.fullmatch(r"(2\d{3})(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])", str(seed))
    if not found:
        return ""
    date, next_month = "-".join(found.groups()), f"{found[1]}-{int(found[2]) + 1}-1"
    return date if day_number(date) < day_number(next_month) else ""


def day_number(iso_date: str) -> int:
    """It rises by one each day. The year is taken to begin in March, so that a leap day comes last."""
    year, month, day = map(int, iso_date.split("-"))
    year, month = divmod(12 * year + month - 3, 12)
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day


class Deal(NamedTuple):
    """How one date's game is set up. Once that date has been offered, this never changes."""

    title: str
    version: int
    options: Options
    rivals: Sequence[str] = ()  # the computers' levels
    pacemaker: str = ""  # the level that plays the same deal by itself, for a score to compare with
    note: str = ""  # for the calendar

    def is_that_of(self, match: "Match[Any, Any]") -> bool:
        """Alone, it is still the day's deal if the computer has been given the seat."""
        kinds = [seat.kind for seat in match.seats]
        return (
            (kinds == [PERSON, *self.rivals] if self.rivals else len(kinds) == 1)
            and match.game.version == self.version
            and match.options == settle(match.game.about.options, self.options)
        )
