"""The page: which screen the address stands for, and where each message from the browser goes."""

import gc
import json
import re
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

import roundhouse
from roundhouse import games
from roundhouse.core.errors import BadCode, BadSetup
from roundhouse.core.files import text_of
from roundhouse.core.intents import Common, Intent
from roundhouse.core.match import Match
from roundhouse.core.widgets import button
from roundhouse.web import bridge, intents
from roundhouse.web.bridge import Browser, LocalStorage
from roundhouse.web.intents import Do
from roundhouse.web.pages import start
from roundhouse.web.pages.companion import CompanionPage
from roundhouse.web.pages.home import Home
from roundhouse.web.pages.stage import rules_sheet
from roundhouse.web.pages.table import Table
from roundhouse.web.play import sealing, setup
from roundhouse.web.play.computer import Computer
from roundhouse.web.play.session import Session
from roundhouse.web.storage import arrivals, backups, boards, rooms
from roundhouse.web.storage.save import without_secrets
from roundhouse.web.storage.store import GAME, Store

if TYPE_CHECKING:  # each of these is loaded only when it is opened
    from roundhouse.web.pages.daily import DailyPage
    from roundhouse.web.pages.record.page import RecordPage
    from roundhouse.web.pages.review import Review
    from roundhouse.web.pages.room.visit import RoomPage, Visit
    from roundhouse.web.pages.workshop import WorkshopPage

_NO_STORAGE = "This browser is not saving your games: its storage is full or switched off."
_FAULT = (
    "Something stored for it is damaged, or Roundhouse has a fault. The browser’s console has the details."
)
_NOT_HERE = "That address is for a game saved in another browser, or deleted. To send a game, use Share."


class App:
    def __init__(self, browser: Browser) -> None:
        self._browser, self._page = browser, browser.page
        self._store = Store(LocalStorage(browser.page))
        self._computer = Computer(browser.page, browser.toast)
        self._open: (
            Table | Review | CompanionPage | RoomPage | WorkshopPage | RecordPage | DailyPage | None
        ) = None
        self._visit: Visit | None = None
        self._workshop: WorkshopPage | None = None
        self._record: RecordPage | None = None
        self._daily: DailyPage | None = None
        self._last_opened = ""
        self._home = Home(browser, self._store, self._computer)
        self._has_warned = False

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
            case bridge.Submitted(Do.OPEN_ROOM, fields), Table() as table if not table.session.is_in_room:
                self._new_visit().host_game(table.session, fields)
            case bridge.Submitted(_, fields), _ if self._visit:
                self._visit.submit(fields)
            case bridge.FileChosen(content), _:
                self._open_text(content)
            case bridge.Pointed(intent), Table() as table:
                table.point(intent)
            case bridge.StorageChanged(), Table() | CompanionPage() as open_page:
                open_page.storage_changed()
            case bridge.StorageChanged(), None if not self._visit:
                self._home.show()
                self._list_boards()
            case bridge.StorageChanged(), shown if shown and shown is self._workshop:
                self._workshop.storage_changed()
            case bridge.StorageChanged(), shown if shown and shown is self._record:
                self._record.storage_changed()
            case bridge.StorageChanged(), shown if shown and shown is self._daily:
                self._daily.storage_changed()
            case bridge.Tapped(Do.EXPORT), _:
                self._page.download("roundhouse-games.json", backups.export(self._store), "application/json")
            case bridge.Tapped(Do.REVIEW), Table() as table:
                self._page.setFragment(f"review/{table.session.save_id}", False)
                self._follow_address()
            case bridge.Tapped(intent), None:
                self._tap(intent)
            case bridge.Tapped(intent, at), shown if shown:
                shown.tap(intent, at)

    def _follow_address(self) -> None:
        """Whatever is in the address or in storage, the start screen can still be reached."""
        try:
            self._open_address(self._page.fragment())
        except Exception:
            traceback.print_exc()
            self._go_home()
            self._browser.show_sheet(start.trouble(_FAULT, button("Export all games", Do.EXPORT)))

    def _open_address(self, fragment: str) -> None:
        place, _, rest = fragment.partition("/")
        self._leave()
        if place in ("saved", "review"):
            self._open_save(rest, review=place == "review")
        elif place == "companion" and rest in games.NAMES and (companion := games.definition(rest).companion):
            notebook = self._store.notebook(f"{rest}-companion")
            self._open = CompanionPage(self._browser, rest, companion(), notebook)
        elif place == "workshop":
            self._open_workshop(rest)
        elif place == "record":
            from roundhouse.web.pages.record.page import RecordPage

            self._open = self._record = RecordPage(self._browser, self._store, rest, self._open_form)
        elif place == "new" and rest in games.NAMES:
            self._list_boards()
            self._page.fillForm(rest, json.dumps(setup.last_form(self._store, rest)), True)
        elif place == "daily":
            self._new_daily().open(rest)
        elif place == "learn" and rest in games.NAMES:
            self._go_to_save(setup.first_game(self._store, rest))
        elif place == "new" and "/RH" in rest:
            self._open_text(f"deal/{rest.partition('/')[2]}")
        elif place in ("", "new", "companion", "learn"):
            self._go_home()
        else:
            self._open_text(fragment)

    def _leave(self) -> None:
        self._close_page()
        if self._visit:
            self._visit.close()
        self._visit = None

    def _new_visit(self) -> "Visit":
        from roundhouse.web.pages.room.visit import Visit, Ways

        def show(make: "Callable[[], RoomPage]") -> None:
            self._close_page()
            self._open = make()

        if self._visit:
            self._visit.close()
        ways = Ways(show, self._go_to_save, self._go_home)
        self._visit = Visit(self._browser, self._store, self._computer, ways)
        return self._visit

    def _new_daily(self) -> "DailyPage":
        from roundhouse.web.pages.daily import DailyPage, Ways

        ways = Ways(self._show_home, self._go_home, self._go_to_save)
        self._open = self._daily = DailyPage(self._browser, self._store, self._computer, ways)
        return self._daily

    def _open_workshop(self, wanted: str | bytes) -> None:
        from roundhouse.web.pages.workshop import WorkshopPage

        self._open = self._workshop = WorkshopPage(
            self._browser, self._store, self._computer, self._play_on, wanted
        )

    def _play_on(self, board: str) -> None:
        self._open_form(boards.GAME, {"board": board})

    def _open_form(self, game: str, fields: setup.Fields) -> None:
        self._page.setFragment(f"new/{game}", False)
        self._page.showAddress()
        self._follow_address()
        self._page.fillForm(game, json.dumps(fields), False)

    def _list_boards(self) -> None:
        own = boards.Boards(self._store).listed().values()
        self._browser.put("own-boards", (each.choice(each.code) for each in own if each.most_players))
        self._page.fillForm(boards.GAME, "{}", False)

    def _close_page(self) -> None:
        self._home.leave()
        if self._open:
            self._open.close()
        self._open = self._workshop = self._record = self._daily = None
        self._browser.show_sheet(None)

    def _go_home(self) -> None:
        self._leave()
        self._page.setFragment("", True)
        self._show_home()

    def _show_home(self) -> None:
        self._page.setRoot("page", "home")
        self._page.setTitle("Roundhouse")
        self._home.show()

    def _go_to_save(self, save_id: str, news: str = "", loaded: Match[Any, Any] | None = None) -> None:
        # A link or a form has done its work, so Back should not return to it.
        self._page.setFragment(f"saved/{save_id}", bool(self._page.fragment()))
        self._open_save(save_id, news, loaded=loaded)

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
        if not review and rooms.Record(self._store, save.room).read():
            self._new_visit().resume(save.room)
            return
        try:
            match = loaded if loaded and loaded.code() == save.code and not save.secrets else save.load()
        except BadCode as error:
            self._go_home()
            mend = button("Open at its last good move", intents.Mend(save_id), primary=True)
            export = button("Export it", intents.ExportSave(save_id))
            self._browser.show_sheet(start.trouble(str(error), bool(setup.last_good(save)) and mend, export))
            return
        session = Session(self._store, save_id, save, match)
        if review:
            from roundhouse.web.pages.review import Review

            self._open = Review(self._browser, session, self._computer, self._go_to_save)
            if save.room:
                self._home.watch_behind_history(save_id, save)
        else:
            self._open = Table(self._browser, session, self._computer, self._go_to_save, news)

    def _open_text(self, content: str | bytes) -> None:
        """A link, a code, a message with one in it, or a backup."""
        try:
            if (entries := backups.entries_of(content)) is not None:
                self._leave()
                self._home.open_backup(entries, self._go_home)
                return
            text = content if isinstance(content, str) else text_of(content)
            try:
                match = roundhouse.load(text)
            except BadCode:
                self._leave()
                if self._follow_daily_link(text):
                    return
                if boards.is_meant_as_one(text):
                    self._open_workshop(content)
                    return
                if self._new_visit().follow_link(text):
                    return
                raise
        except BadCode as error:
            self._go_home()
            self._browser.show_sheet(start.trouble(str(error)))
            return
        game = match.game.about.name
        if len(match.steps) == 1 and re.search(f"(deal|new/{game})/RH", text.replace("%2F", "/")):
            self._leave()
            # The deal stays in the address, so that it outlasts a reload.
            self._page.setFragment(f"new/{game}/{match.code()}", bool(self._page.fragment()))
            self._page.fillForm(game, json.dumps(setup.fields_for_deal(match)), False)
            self._page.showAddress()
        elif tag := rooms.room_of(self._store, match.code()):
            self._leave()
            self._new_visit().resume(tag, text)
        else:
            self._receive(match, sealing.secrets_in(text))

    def _follow_daily_link(self, text: str) -> bool:
        """A friend's result, or the address of a day's game, that has been pasted or come in a file."""
        from roundhouse.web.play import day_results

        with suppress(BadCode):
            if go := day_results.go_in(text):
                self._new_daily().receive(go)
                return True
        if found := re.search(r"#daily\b/?(\S*)", text):
            self._page.setFragment(f"daily/{found[1]}", bool(self._page.fragment()))
            self._new_daily().open(found[1])
        return bool(found)

    def _receive(self, match: Match[Any, Any], secrets: list[str]) -> None:
        try:
            _, save_id, news = arrivals.receive(self._store, match, secrets=secrets)
        except BadCode as error:
            self._go_home()
            self._browser.show_sheet(start.trouble(str(error)))
        else:
            self._go_to_save(save_id, news, match)

    def _start_game(self, fields: setup.Fields) -> None:
        if setup.asks_for_a_room(fields) and self._page.hasRooms():
            self._new_visit().host(fields)
            return
        try:
            save_id = setup.from_form(self._store, fields)
        except BadSetup as error:
            self._page.showFormError(fields["game"], str(error))
        else:
            self._go_to_save(save_id)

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
                self._page.download(f"roundhouse-{save_id}.txt", without_secrets(record))
            case intents.AskName(save_id) if save := store.save(save_id):
                browser.show_sheet(start.rename(save_id, save))
            case intents.Rename(save_id, name) if save := store.save(save_id):
                save.name = " ".join(name.split())[: start.LONGEST_NAME]
                store.put_save(save_id, save)
                self._go_home()
            case intents.Delete(save_id) if save := store.save(save_id):
                store.delete(save_id)
                self._home.show()
                undo = button("Undo", intents.Restore(save_id))
                browser.toast(f"Deleted {save.name or save.title or 'the game'}.", undo)
            case intents.DeleteLobby(tag):
                self._home.delete_lobby(tag)
            case intents.Restore(save_id):
                backups.restore(store, save_id)
                self._go_home()
                browser.toast()
            case Do.MERGE_RECORD:
                self._home.merge_record()
            case Do.SHOW_DELETED:
                browser.show_sheet(start.deleted_games(store.deleted()))
            case Do.FORGET_DELETED:
                for save_id in store.deleted():
                    store.forget(save_id)
                self._go_home()
            case intents.Mend(save_id) if (save := store.save(save_id)) and (match := setup.last_good(save)):
                self._go_to_save(setup.mended_copy(store, save, match))

    async def _show_rules(self, game: str) -> None:
        self._browser.show_sheet(await rules_sheet(self._page, game))


def run(page: bridge.Page, lasting: Callable[[Callable[[str], None]], Callable[[str], None]]) -> None:
    """`lasting` makes a function that JavaScript may keep."""
    browser = Browser(page)
    app = App(browser)
    app.receive(bridge.AddressChanged())
    page.listen(lasting(partial(browser.deliver, app.receive)))
    page.ready()
