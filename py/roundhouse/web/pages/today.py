"""The start screen's words on today's games. It needs no game's code."""

from roundhouse import games
from roundhouse.core.html import Child, h
from roundhouse.web.bridge import Browser
from roundhouse.web.play import days
from roundhouse.web.storage.record import Day
from roundhouse.web.storage.store import Store


def brief(day: Day) -> str:
    words = day.more.get("brief")
    return words if isinstance(words, str) else f"{day.score} points"


def show(browser: Browser, store: Store) -> None:
    date, played = days.today(), days.played(store)
    for game in games.NAMES:
        words: Child = "Begun" if days.is_begun(store, game, date) else games.definition(game).of_the_day
        if day := played[game].get(date):
            words = h("b.done", brief(day))
        browser.put(f"today-{game}", words)
    streak = days.streak(played).days
    browser.put("today-note", streak > 1 and f"{streak} days in a row")
