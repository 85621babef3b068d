"""The calendar: a month of days, the streak, and the games of the day that is picked."""

import datetime

from roundhouse import games
from roundhouse.core.html import Child, Html, h
from roundhouse.core.screen import Sheet
from roundhouse.core.widgets import hint, icon_button
from roundhouse.core.words import count, listed
from roundhouse.web.bridge import Page
from roundhouse.web.pages import today
from roundhouse.web.pages.daily.intents import PickDate
from roundhouse.web.play import day_results, days
from roundhouse.web.storage.record import Day
from roundhouse.web.storage.store import Store

_WEEKDAYS = "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"
_A_DAY = datetime.timedelta(days=1)
_GRADES = "Monday’s puzzle is the easiest, and Sunday’s the hardest."
_KEPT = "Today counts. Come back tomorrow to keep it going."
_STREAK = "Finish any one game on its day to keep it going."


def grade(date: str) -> str:
    """How hard a date's puzzle is."""
    return f"level {datetime.date.fromisoformat(date).isoweekday()} of {len(_WEEKDAYS)}"


def _mark(day: Day | None) -> Html:
    return h("i", classes=day and ("disc" if day.won else "hoop"))


def _cell(page: Page, date: datetime.date, picked: str, last: str, played: days.Played) -> Html:
    iso = str(date)
    if not days.FIRST <= iso <= last:
        return h("span.closed", date.day, aria_hidden="true")
    results = {game: played[game].get(iso) for game in games.NAMES}
    said = [f"{page.gameTitle(game)}: {today.brief(day)}" for game, day in results.items() if day]
    return h(
        "button",
        h("b", date.day),
        h("span.marks", map(_mark, results.values())),
        type="button",
        id=f"day-{iso}",
        do=PickDate(iso),
        classes=any(day and day.on_the_day for day in results.values()) and "kept",
        aria_label=f"{day_results.in_words(iso)}. {listed(said) or 'Not played'}",
        aria_pressed=str(iso == picked).lower(),
        aria_current="date" if iso == days.today() else None,
    )


def _month(page: Page, picked: str, last: str, played: days.Played) -> Child:
    first = datetime.date.fromisoformat(picked).replace(day=1)
    following = (first + 31 * _A_DAY).replace(day=1)
    cells = (_cell(page, first + n * _A_DAY, picked, last, played) for n in range((following - first).days))
    earlier, later = str(first - _A_DAY), str(following)
    too_early = "The calendar begins here." if earlier < days.FIRST else ""
    too_late = "That month has not begun." if later > last else ""
    return (
        h(
            "div.month",
            icon_button("previous", "Earlier month", PickDate(earlier), why_not=too_early),
            h("h3", f"{first:%B} {first.year}", aria_live="polite"),
            icon_button("next", "Later month", PickDate(later), why_not=too_late),
        ),
        h(
            "div.calendar",
            (h("small", name, aria_hidden="true") for name in _WEEKDAYS),
            [h("span")] * first.weekday(),
            cells,
            tip="Pick a day. Its three marks are for the three games, in the order of the list.",
        ),
    )


def _game(page: Page, store: Store, game: str, date: str, day: Day | None) -> Html:
    deal = day_results.deal_of(game, date)
    words = deal.title if deal else f"A puzzle, {grade(date)}"
    verb = "Go on" if days.is_begun(store, game, date) else "Play"
    return h(
        "a.choice",
        h("img", src=page.cover(game), alt=""),
        h("span.grow", h("b", page.gameTitle(game)), h("small", words)),
        h("span.result", _mark(day), today.brief(day)) if day else h("span.result.open", verb),
        href=f"#daily/{game}/{date}{'/result' if day and deal else ''}",
        tip="See your result." if day else "The same for everyone." if deal else _GRADES,
    )


def sheet(page: Page, store: Store, played: days.Played, picked: str) -> Sheet:
    streak = days.streak(played)
    last = max(
        [
            days.today(),
            days.FIRST,
            *(date for each in played.values() for date in each if days.has_begun(date)),
        ]
    )
    picked = min(max(picked, days.FIRST), last)
    key = h(
        "p.hint.key", h("span", h("i.disc"), "Solved, won or mission kept"), h("span", h("i.hoop"), "Played")
    )
    body = h(
        "div.days",
        h(
            "div.streak",
            h("p", h("b", streak.days), " ", "day in a row" if streak.days == 1 else "days in a row"),
            h(
                "p.hint",
                streak.longest > streak.days and f"Your longest is {count(streak.longest, 'day')}. ",
                _KEPT if any(days.today() in each for each in played.values()) else _STREAK,
            ),
        ),
        h("div.months", _month(page, picked, last, played), key),
        h(
            "div.picked",
            h("h3", day_results.in_words(picked), aria_live="polite"),
            (_game(page, store, game, picked, played[game].get(picked)) for game in games.NAMES),
            (
                hint(deal.note)
                for game in games.NAMES
                if (deal := day_results.deal_of(game, picked)) and deal.note
            ),
        ),
    )
    return Sheet("Each day", body)
