"""The start screen while it is open: its lists, and the rooms that it keeps up to date."""

from collections.abc import Awaitable, Callable, Mapping
from typing import TYPE_CHECKING

from roundhouse.core.widgets import button
from roundhouse.core.words import count
from roundhouse.web.bridge import Browser
from roundhouse.web.intents import InReview, Restore
from roundhouse.web.pages import calls, start, today
from roundhouse.web.pages.start import Entry
from roundhouse.web.play.computer import Computer
from roundhouse.web.storage import backups, rooms
from roundhouse.web.storage.record import CARRIED
from roundhouse.web.storage.save import Save
from roundhouse.web.storage.settings import Settings
from roundhouse.web.storage.standing import Standing
from roundhouse.web.storage.store import NOTES, Store

if TYPE_CHECKING:
    from roundhouse.web.pages.room.watch import Watch

_CALLING = Standing.YOUR_MOVE, Standing.JUST_ENDED


class Home:
    def __init__(self, browser: Browser, store: Store, computer: Computer) -> None:
        self._browser, self._page, self._store, self._computer = browser, browser.page, store, computer
        self._is_open = False
        self._is_persistent: bool | None = None  # until it has been asked
        self._entries: list[Entry] = []
        self._watch: Watch | None = None
        self._behind_history: Watch | None = None
        self._backup: Mapping[str, str] = {}  # the last that was opened, if its record was left out

    def show(self) -> None:
        browser, page, store = self._browser, self._page, self._store
        self._is_open = True
        if store.get(CARRIED) is None and any(".best " in name for name in store.names(NOTES)):
            from roundhouse.web.storage import finishes

            finishes.carry_bests(store)
        entries = [start.entry(save_id, save) for save_id, save in store.saves().items()]
        if rooms.tags(store):  # the code for rooms is loaded only for someone who has one
            from roundhouse.web.pages.room.watch import Watch

            self._watch = self._watch or Watch(browser, store, self._computer, self._hear)
            entries = self._watch.follow(entries)
        elif self._watch:
            self._watch.close()
        self._entries = entries = sorted(entries, key=lambda entry: entry.standing)
        browser.put("resume", start.resume(entries, page.cover))
        today.show(browser, store)
        deleted, is_safe = len(store.deleted()), bool(self._is_persistent)
        browser.put("saved", start.saved(entries, page.cover, deleted=deleted, is_safe=is_safe))
        waiting = sum(entry.standing is Standing.YOUR_MOVE for entry in entries)
        page.markTitle(f"({waiting}) {calls.YOUR_MOVE}" if waiting else "")
        page.setBadge(waiting)
        # Firefox asks the player, which it should not do over a board, nor before there is a game to keep.
        if entries and self._is_persistent is None:
            self._is_persistent = False
            browser.later(self._ask_to_persist(page.askToPersist()))

    def leave(self) -> None:
        self._is_open = False
        if self._watch:
            self._watch.close()
        if self._behind_history:
            self._behind_history.close()
            self._behind_history = None
            self._page.notice("turn", "", "", "")

    def watch_behind_history(self, save_id: str, save: Save) -> None:
        """While a room's history is open, its game goes on, and may come to wait for this player."""
        from roundhouse.web.pages.room.watch import Watch

        def hear() -> None:
            now = self._store.save(save_id) or save
            is_mine = start.entry(save_id, now).standing is Standing.YOUR_MOVE
            self._page.markTitle(calls.YOUR_MOVE if is_mine else "")
            if is_mine and now.code != save.code:
                self._browser.notice("turn", "It is your move.", "To the table", InReview.DONE)

        self._behind_history = Watch(self._browser, self._store, self._computer, hear)
        self._behind_history.follow([start.entry(save_id, save)])

    async def _ask_to_persist(self, answer: Awaitable[bool]) -> None:
        self._is_persistent = await answer
        if self._is_persistent and self._is_open:
            self.show()

    def _hear(self) -> None:
        before = {(entry.key, entry.standing) for entry in self._entries}
        self.show()
        for entry in self._entries:
            if entry.standing in _CALLING and (entry.key, entry.standing) not in before:
                calls.call_to_game(self._page, self._store, entry.key, entry.save)
                if Settings(self._store).sound:
                    self._page.sound("turn")

    def delete_lobby(self, tag: str) -> None:
        for entry in self._entries:
            if entry.is_lobby and entry.key == tag:
                save_id = rooms.delete_lobby(self._store, entry.save)
                self.show()
                self._browser.toast("Deleted the room.", button("Undo", Restore(save_id)))

    def open_backup(self, entries: Mapping[str, str], go_home: Callable[[], None]) -> None:
        merged = backups.merge(self._store, entries)
        self._backup = entries if merged.stranger else {}
        if merged.rooms:
            self._browser.later(self._merge_rooms(merged, go_home))
        else:
            go_home()
            self._browser.show_sheet(start.merged(merged))

    def merge_record(self) -> None:
        if self._backup:
            added, self._backup = backups.merge_record(self._store, self._backup), {}
            self._browser.show_sheet(None)
            self.show()
            self._browser.toast(f"{count(added, 'result')} added to your record.")

    async def _merge_rooms(self, merged: backups.Merged, go_home: Callable[[], None]) -> None:
        from roundhouse.web.pages.room.visit import load_rooms
        from roundhouse.web.play.room_backups import merge_room

        try:
            loaded = await load_rooms(self._page, self._store)
        except Exception:
            go_home()
            self._browser.show_sheet(start.rooms_not_merged())
            return
        results = [merge_room(loaded, tag, text) for tag, text in merged.rooms.items()]
        merged.games.update(result.outcome for result in results)
        go_home()
        self._browser.show_sheet(start.merged(merged, [n for each in results for n in each.other_seats]))
