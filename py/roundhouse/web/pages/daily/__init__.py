"""What an address under `#daily` stands for. This is imported when the first one is opened."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from roundhouse import games
from roundhouse.core import puzzles
from roundhouse.core.errors import BadCode, BadData, Refused
from roundhouse.core.geometry import Point
from roundhouse.core.html import Child
from roundhouse.core.intents import Common, Intent, Say
from roundhouse.core.screen import Sheet
from roundhouse.web.bridge import Browser
from roundhouse.web.pages import start
from roundhouse.web.pages.daily import calendar
from roundhouse.web.pages.daily.intents import PickDate
from roundhouse.web.pages.daily.puzzle import PuzzlePage
from roundhouse.web.pages.daily.results import Results, link
from roundhouse.web.play import day_results, days
from roundhouse.web.play.computer import Computer
from roundhouse.web.play.day_book import DayBook
from roundhouse.web.play.day_results import Go
from roundhouse.web.storage.store import Store

_RESULT = "result"
_NO_DATA = (
    "The puzzles could not be fetched. They are kept for play offline once the page has loaded in full."
)


class Ways(NamedTuple):
    show_home: Callable[[], None]  # under a dialog, with the address left as it is
    go_home: Callable[[], None]
    go_to_save: Callable[[str], None]


class DailyPage:
    """A puzzle has the table. The calendar and a day's results are dialogs over the start screen."""

    def __init__(self, browser: Browser, store: Store, computer: Computer, ways: Ways) -> None:
        self._browser, self._page, self._store = browser, browser.page, store
        self._computer, self._ways = computer, ways
        self._loading: asyncio.Future[None] | None = None
        self._puzzle: PuzzlePage | None = None
        self._results: Results | None = None
        self._played: days.Played = {}
        self._sheet: Callable[[], Sheet] | None = None
        self._cover: Sheet | None = None  # over that

    def open(self, address: str) -> None:
        """`address` is what follows `daily/`."""
        game, date, rest = [*address.split("/", 2), "", ""][:3]
        if game not in games.NAMES and "RH" not in address:
            self._show_calendar(game if day_results.is_date(game) else days.today())
        elif rest in ("", _RESULT) and game in games.NAMES:
            self._open_day(game, date or days.today(), wants_result=rest == _RESULT)
        else:
            try:
                if (go := day_results.go_in(address)) is None:
                    raise BadCode("That link holds no result of a game of the day.")
            except BadCode as error:
                is_playable = game in games.NAMES and day_results.is_date(date)
                self._refuse(error, is_playable and link("Play that day’s game", f"daily/{game}/{date}"))
            else:
                self.receive(go)

    def receive(self, go: Go) -> None:
        self._page.setFragment(go.address, bool(self._page.fragment()))
        self._open_day(go.game, go.date, wants_result=True, go=go)

    def _open_day(self, game: str, date: str, *, wants_result: bool, go: Go | None = None) -> None:
        if not day_results.is_date(date):
            self._refuse("That address has no real date. One is written like 2027-01-31.")
        elif not days.has_begun(date):
            self._refuse(f"{day_results.in_words(date)} has not begun, by this device’s clock.")
        elif games.definition(game).puzzle:
            self._loading = self._browser.later(self._fetch_puzzle(game, date, wants_result, go))
        else:
            self._open_book(DayBook(self._store, game, date), wants_result, go)

    async def _fetch_puzzle(self, game: str, date: str, wants_result: bool, go: Go | None) -> None:
        read = games.definition(game).puzzle
        assert read
        try:
            data = await self._page.fetchText(f"{game}/{puzzles.FILE}")
            if not data.startswith(days.FIRST):
                raise BadData(_NO_DATA)
        except Exception:
            self._refuse(_NO_DATA)
            return
        if written := puzzles.written_for(data, date):
            self._open_book(DayBook(self._store, game, date, read(written)), wants_result, go)
        else:
            self._refuse(f"The puzzles begin on {day_results.in_words(days.FIRST)}.")

    def _open_book(self, book: DayBook, wants_result: bool, go: Go | None) -> None:
        address = f"daily/{book.game}/{book.date}"
        try:
            if go:
                book.receive(go)
        except BadCode as error:
            self._refuse(error, link("Play that day’s game", address))
            return
        if wants_result or (book.deal and book.day and not book.save_id()):
            self._show_results(book, address, go)
        elif book.puzzle:
            self._page.setFragment(address, True)  # so that a reload after midnight keeps the puzzle
            self._puzzle = PuzzlePage(self._browser, self._store, book, book.puzzle, self._computer)
        else:
            self._ways.go_to_save(book.begin())

    def _show_results(self, book: DayBook, address: str, go: Go | None) -> None:
        self._results = results = Results(self._browser, book, self._computer, self._draw, self._put_on)
        results.chosen = str(go.number) if go and not book.is_own(go) else ""

        def onward() -> Child:
            if not book.day:
                return link("Play", address, primary=True)
            return bool(book.puzzle or book.save_id()) and link("Board", address)

        self._show(lambda: results.sheet(onward()))
        if go and book.is_own(go):
            self._browser.toast("That link is to your own result.")

    def _show_calendar(self, picked: str) -> None:
        def sheet() -> Sheet:
            self._played = self._played or days.played(self._store)
            return calendar.sheet(self._page, self._store, self._played, picked)

        self._show(sheet)

    def _refuse(self, why: str | Refused, remedy: Child = None) -> None:
        self._show(lambda: start.trouble(str(why), remedy, link("Calendar", "daily")))

    def _show(self, sheet: Callable[[], Sheet]) -> None:
        if not self._sheet:
            self._ways.show_home()
        self._sheet = sheet
        self._draw()

    def _put_on(self, cover: Sheet | None) -> None:
        self._cover = cover

    def _draw(self) -> None:
        if self._sheet:
            self._browser.show_sheet(self._cover or self._sheet())

    def close(self) -> None:
        self._sheet = None
        for part in self._puzzle, self._results:
            if part:
                part.close()
        if self._loading:
            self._loading.cancel()

    def storage_changed(self) -> None:
        if self._puzzle:
            self._puzzle.storage_changed()
        if self._results:
            self._results.book.refresh()
        self._played = {}
        self._draw()

    def tap(self, intent: Intent, at: Point | None) -> None:
        match intent:
            case _ if self._puzzle:
                self._puzzle.tap(intent, at)
            case Common.CLOSE if self._cover:
                self._cover = None
                self._draw()
            case Common.CLOSE:
                self._ways.go_home()
            case PickDate(date):
                self._page.setFragment(f"daily/{date}", True)
                self._show_calendar(date)
            case Say(words):
                self._browser.toast(words)
            case _ if self._results:
                self._results.tap(intent)
