"""Which day it is, and the streak. A day runs from midnight to midnight on this device's clock."""

import time
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from roundhouse import games
from roundhouse.core.daily import day_number
from roundhouse.web.storage.record import Day, Record
from roundhouse.web.storage.store import Notebook, Store

FIRST = "2026-11-30"  # a Monday, on which the calendar begins
_FURTHEST_AHEAD = 14 * 3_600  # of any time zone
_ON_THE_DAY = "on the day"
Played = Mapping[str, Mapping[str, Day]]  # the results that count, by game and date


def date_at(seconds: float) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(seconds))


def today() -> str:
    return date_at(time.time())


def has_begun(date: str) -> bool:
    """Anywhere on earth, so that a friend's link from further east can be played."""
    return date <= time.strftime("%Y-%m-%d", time.gmtime(time.time() + _FURTHEST_AHEAD))


def notes(store: Store) -> Notebook:
    return store.notebook("daily")


def note_begun(store: Store, game: str, date: str) -> None:
    if today() <= date or not is_begun(store, game, date):
        notes(store)[f"begun {game} {date}"] = _ON_THE_DAY if today() <= date else "later"


def is_begun(store: Store, game: str, date: str) -> bool:
    return f"begun {game} {date}" in notes(store)


def is_on_the_day(store: Store, game: str, date: str, ended: str) -> bool:
    """A game that was begun before midnight has the next day too."""
    return day_number(ended) - day_number(date) <= (notes(store).get(f"begun {game} {date}") == _ON_THE_DAY)


class Streak(NamedTuple):
    days: int  # up to today, or to yesterday while today is still to be played
    longest: int


def streak_of(dates: Iterable[str], today: str) -> Streak:
    now, ending_on = day_number(today), dict[int, int]()
    for day in sorted({*map(day_number, dates)}):
        ending_on[day] = ending_on.get(day - 1, 0) + 1
    current = max(ending_on.get(day, 0) for day in (now - 1, now, now + 1))
    return Streak(current, max(ending_on.values(), default=0))


def played(store: Store) -> Played:
    record = Record(store)
    return {game: record.days(game) for game in games.NAMES}


def streak(results: Played) -> Streak:
    """Any one game that is finished on its day keeps it going, won or not."""
    return streak_of(
        (day.date for each in results.values() for day in each.values() if day.on_the_day), today()
    )
