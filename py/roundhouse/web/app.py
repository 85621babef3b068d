"""The page: which screen the address stands for, and where each message from the browser goes."""

import gc
import json
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import roundhouse
from roundhouse import games
from roundhouse.core import daily
from roundhouse.core.errors import BadCode, BadSetup
from roundhouse.core.files import text_of
from roundhouse.core.guide import LEARNER
from roundhouse.core.intents import Common, Intent
from roundhouse.core.match import Match
from roundhouse.core.replay import BrokenHistory
from roundhouse.core.widgets import button
from roundhouse.core.words import count
from roundhouse.web import bridge, intents
from roundhouse.web.bridge import Browser, LocalStorage
from roundhouse.web.intents import Do
from roundhouse.web.pages import start
from roundhouse.web.pages.companion import CompanionPage
from roundhouse.web.pages.review import Review
from roundhouse.web.pages.stage import rules_sheet
from roundhouse.web.pages.table import Table
from roundhouse.web.play import setup
from roundhouse.web.play.computer import Computer
from roundhouse.web.play.session import Session
from roundhouse.web.storage import arrivals
from roundhouse.web.storage.store import GAME, Save, Store, exported, fresh_id

_NO_STORAGE = "This browser is not saving your games: its storage is full or switched off."
_NOT_HERE = "That address is for a game saved in another browser, or deleted. To send a game, use Share."


class App:
    def __init__(self, browser: Browser) -> None:
        self._browser, self._page = browser, browser.page
        self._store = Store(LocalStorage(browser.page))
        self._forms = self._store.notebook("forms")
        self._computer = Computer(browser.page, browser.toast)
        self._open: Table | Review | CompanionPage | None = None
        self._last_opened = ""
        self._deleted: dict[str, str] = {}
        self._is_persistent = self._has_warned = False

    def receive(self, message: bridge.Message) -> None:
        try:
            self._route(message)
        finally:
            if self._has_warned != self._store.is_failing:
                self._has_warned = self._store.is_failing
                self._browser.notice("storage", _NO_STORAGE if self._has_warned else "", "Export", Do.EXPORT)

    def _route(self, message: bridge.Message) -> None:
        match message, self._open:
            case bridge.AddressChanged(), _:
                self._follow_address()
            case bridge.Submitted(Do.NEW_GAME, fields), _:
                self._start_game(fields)
            case bridge.FileChosen(content), _:
                self._open_text(text_of(content))
            case bridge.Pointed(intent), Table() as table:
                table.point(intent)
            case bridge.StorageChanged(), Table() | CompanionPage() as open_page:
                open_page.storage_changed()
            case bridge.StorageChanged(), None:
                self._list_saves()
            case bridge.Tapped(Do.EXPORT), _:
                self._page.download("roundhouse-games.json", self._store.export(), "application/json")
            case bridge.Tapped(Do.REVIEW), Table() as table:
                self._page.setFragment(f"review/{table.session.save_id}", False)
                self._follow_address()
            case bridge.Tapped(intent), None:
                self._tap(intent)
            case bridge.Tapped(intent, at), shown if shown:
                shown.tap(intent, at)

    def _follow_address(self) -> None:
        fragment = self._page.fragment()
        place, _, rest = fragment.partition("/")
        self._leave()
        if place in ("saved", "review"):
            self._open_save(rest, review=place == "review")
        elif place == "companion" and rest in games.NAMES and (companion := games.definition(rest).companion):
            notebook = self._store.notebook(f"{rest}-companion")
            self._open = CompanionPage(self._browser, rest, companion(), notebook)
        elif place == "new" and rest in games.NAMES:
            with suppress(ValueError, TypeError):
                fields = json.loads(self._forms.get(rest, "{}")) | {"deal": ""}
                self._page.fillForm(rest, json.dumps(fields), True)
        elif place == "daily" and rest in games.NAMES:
            self._open_daily(rest)
        elif place == "learn" and rest in games.NAMES:
            self._open_first_game(rest)
        elif place in ("", "new", "companion", "daily", "learn"):
            self._go_home()
        else:
            self._open_text(fragment)

    def _leave(self) -> None:
        if self._open:
            self._open.close()
        self._open = None
        self._browser.show_sheet(None)

    def _go_home(self) -> None:
        self._leave()
        self._page.setFragment("", True)
        self._page.setRoot("page", "home")
        self._page.setTitle("Roundhouse")
        self._list_saves()

    def _list_saves(self) -> None:
        saves = self._store.saves()
        self._browser.put("resume", start.resume(saves, self._page.cover))
        self._browser.put("saved", start.saved(saves, self._page.cover, is_safe=self._is_persistent))

    def _go_to_save(self, save_id: str, news: str = "", loaded: Match[Any, Any] | None = None) -> None:
        # A link or a form has done its work, so Back should not return to it.
        self._page.setFragment(f"saved/{save_id}", bool(self._page.fragment()))
        self._open_save(save_id, news, loaded=loaded)
        self._browser.later(self._ask_to_persist())

    async def _ask_to_persist(self) -> None:
        self._is_persistent = await self._page.askToPersist()

    def _open_save(
        self, save_id: str, news: str = "", *, review: bool = False, loaded: Match[Any, Any] | None = None
    ) -> None:
        """`loaded` saves replaying the game again, if it is the one that is stored."""
        self._leave()
        save = self._store.save(save_id)
        if save is None:
            self._go_home()
            self._browser.show_sheet(start.trouble(_NOT_HERE))
            return
        if self._last_opened not in ("", save_id):
            gc.collect()  # WebAssembly's memory never shrinks, so the last table's must be used again
        self._last_opened = save_id
        try:
            match = loaded if loaded and loaded.code() == save.code else roundhouse.load(save.code)
        except BadCode as error:
            self._go_home()
            mend = button("Open at its last good move", intents.Mend(save_id), primary=True)
            export = button("Export it", intents.ExportSave(save_id))
            self._browser.show_sheet(start.trouble(str(error), bool(_last_good(save)) and mend, export))
            return
        session = Session(self._store, save_id, save, match)
        if review:
            self._open = Review(self._browser, session, self._computer, self._go_to_save)
        else:
            self._open = Table(self._browser, session, self._computer, self._go_to_save, news)

    def _open_text(self, text: str) -> None:
        """A link, a code, a message with one in it, or a backup."""
        try:
            if (entries := exported(text)) is not None:
                restored = arrivals.restore(self._store, entries)
                self._go_home()
                self._browser.toast(f"Read {count(restored, 'game')} from the backup.")
                return
            match = roundhouse.load(text)
        except BadCode as error:
            self._go_home()
            self._browser.show_sheet(start.trouble(str(error)))
            return
        if "deal/RH" in text.replace("%2F", "/") and len(match.steps) == 1:
            self._leave()
            self._page.setFragment(f"new/{match.game.about.name}", bool(self._page.fragment()))
            self._page.fillForm(match.game.about.name, json.dumps(setup.fields_for_deal(match)), False)
            self._page.showAddress()
        else:
            self._go_to_save(*arrivals.receive(self._store, match), loaded=match)

    def _open_daily(self, game: str) -> None:
        options, today = games.rules(game).about.daily, time.strftime("%Y-%m-%d")
        if options is None:
            self._go_home()
            return
        begun = self._store.notebook("daily")
        date, _, save_id = begun.get(game, "").partition(" ")
        if date != today or self._store.save(save_id) is None:
            name = self._forms.get("own name", setup.OWN_NAME)
            match = roundhouse.new(game, [name], daily.seed_of(today), options)
            save_id = self._store.add(match, [0], f"Game of the day, {today}")
            begun[game] = f"{today} {save_id}"
        self._go_to_save(save_id)

    def _open_first_game(self, game: str) -> None:
        rivals, seed, options = games.definition(game).guide().FIRST_GAME
        match = roundhouse.new(game, [setup.OWN_NAME, *rivals], seed, options)
        save = Save("", here=[LEARNER], name=f"Learning {match.game.about.title}", guided=True)
        self._store.put_match(save_id := fresh_id(), save, match)
        self._go_to_save(save_id)

    def _start_game(self, fields: setup.Fields) -> None:
        try:
            match, here = setup.read_form(fields)
        except BadSetup as error:
            self._browser.put(f"error-{fields['game']}", str(error))
            return
        self._browser.put(f"error-{fields['game']}")
        self._forms[fields["game"]] = json.dumps(dict(fields))
        if here:
            self._forms["own name"] = match.names[here[0]]
        self._go_to_save(self._store.add(match, here))

    def _tap(self, intent: Intent) -> None:
        browser, store = self._browser, self._store
        match intent:
            case Common.CLOSE:
                browser.show_sheet(None)
            case intents.OpenText(text):
                self._open_text(text)
            case intents.ShowRules(game):
                browser.later(self._show_rules(game))
            case intents.ExportSave(save_id) if record := store.get(GAME + save_id):
                self._page.download(f"roundhouse-{save_id}.txt", record)
            case intents.AskName(save_id) if save := store.save(save_id):
                browser.show_sheet(start.rename(save_id, save))
            case intents.Rename(save_id, name) if save := store.save(save_id):
                save.name = " ".join(name.split())[: start.LONGEST_NAME]
                store.put_save(save_id, save)
                self._go_home()
            case intents.Delete(save_id) if save := store.save(save_id):
                self._deleted[save_id] = store.get(GAME + save_id) or ""
                store.remove(GAME + save_id)
                self._list_saves()
                undo = button("Undo", intents.Restore(save_id))
                browser.toast(f"Deleted {save.name or save.title or 'the game'}.", undo)
            case intents.Restore(save_id) if save_id in self._deleted:
                store.put(GAME + save_id, self._deleted.pop(save_id))
                self._list_saves()
                browser.toast()
            case intents.Mend(save_id) if (save := store.save(save_id)) and (match := _last_good(save)):
                self._go_to_save(
                    store.add(match, save.here, f"{save.name or match.game.about.title}, mended")
                )

    async def _show_rules(self, game: str) -> None:
        self._browser.show_sheet(await rules_sheet(self._page, game))


def _last_good(save: Save) -> Match[Any, Any] | None:
    """As much of a damaged save as can be trusted."""
    for code in (save.code, save.previous):
        try:
            return roundhouse.load(code)
        except BrokenHistory as error:
            return error.last_good
        except BadCode:
            continue
    return None


def run(page: bridge.Page, lasting: Callable[[Callable[[str], None]], Callable[[str], None]]) -> None:
    """`lasting` makes a function that JavaScript may keep."""
    browser = Browser(page)
    app = App(browser)
    app.receive(bridge.AddressChanged())
    page.listen(lasting(partial(browser.deliver, app.receive)))
    page.ready()
