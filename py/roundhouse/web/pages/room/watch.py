"""The start screen's rooms: fetching their news and delivering their moves, without showing as present."""

import asyncio
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from roundhouse.core.errors import Refused
from roundhouse.core.words import count
from roundhouse.web.bridge import Browser
from roundhouse.web.pages import calls
from roundhouse.web.pages.start import Entry
from roundhouse.web.play.computer import Computer
from roundhouse.web.rooms import formats, news
from roundhouse.web.storage.rooms import Record, lobbies, save_of
from roundhouse.web.storage.save import Save
from roundhouse.web.storage.standing import Standing, movers
from roundhouse.web.storage.store import Store

if TYPE_CHECKING:
    from roundhouse.web.play.rooms import Rooms
    from roundhouse.web.rooms.room import Room

# Relays limit the sockets from one address, so further rooms are looked at one by one, and then left.
_MOST_FOLLOWED = 6
_ONE_LOOK, _PATIENCE = 8, 4  # seconds
_UNDELIVERED = "Saved here, but not yet delivered."
_UNREACHED = "No relay can be reached, so there may be news."
_UNREADABLE = "This room cannot be checked. Open it to see why."


class Watch:
    def __init__(self, browser: Browser, store: Store, computer: Computer, tell: Callable[[], None]) -> None:
        """`tell` is called when the lists should be drawn again."""
        self._browser, self._store, self._computer, self._tell = browser, store, computer, tell
        self._tasks: dict[str, asyncio.Future[None]] = {}
        self._troubles: dict[str, str] = {}
        self._one_by_one = asyncio.Lock()

    def follow(self, games: Sequence[Entry]) -> list[Entry]:
        """Watch the rooms of these games and the lobbies, and no others. Gives them all, with remarks."""
        entries, wanted = [], []
        for entry in [*filter(None, map(self._lobby, lobbies(self._store))), *games]:
            tag = entry.save.room
            if record := self._record(tag):
                if not (entry.save.over and record.is_delivered):
                    wanted.append(entry)
                is_owed = not record.is_delivered and bool(entry.save.here)
                entry = entry._replace(remark=_UNDELIVERED if is_owed else self._troubles.get(tag, ""))
            entries.append(entry)
        wanted.sort(key=lambda entry: (entry.standing is Standing.YOUR_MOVE, entry.is_lobby))
        for tag in self._tasks.keys() - {entry.save.room for entry in wanted}:
            self._tasks.pop(tag).cancel()
        for place, entry in enumerate(wanted):
            if entry.save.room not in self._tasks:
                self._tasks[entry.save.room] = self._browser.later(self._watch(entry, place))
        return entries

    def close(self) -> None:
        self._troubles.clear()
        while self._tasks:
            self._tasks.popitem()[1].cancel()

    def _record(self, tag: str) -> formats.Record | None:
        with suppress(Refused):
            return formats.read(formats.Record, Record(self._store, tag).read()) if tag else None
        return None

    def _lobby(self, tag: str) -> Entry | None:
        from roundhouse.web.rooms import seating

        if not (record := self._record(tag)):
            return None
        plan = next((card.plan for card in record.known.cards if card.plan), None)
        places = [place.seat for place in seating.places(plan, record.known.cards)] if plan else []
        free = places.count(None)
        if not plan:
            progress = "Nothing has been heard from it yet"
        else:
            progress = f"Not started: waiting for {count(free, 'more player')}" if free else "Ready to start"
        title = plan and self._browser.page.gameTitle(plan.game)
        save = Save(room=tag, title=title or "A room", progress=progress)
        seats = tuple(filter(None, places))
        return Entry(tag, save, Standing.THEIR_MOVE, plan.game if plan else "", seats, record.invitation)

    async def _watch(self, entry: Entry, place: int) -> None:
        tag = entry.save.room
        await self._browser.page.idle()
        from roundhouse.web.pages.room.visit import load_rooms

        try:
            rooms = await load_rooms(self._browser.page, self._store)
        except Exception:
            self._report(tag, _UNREACHED)
            return
        try:
            if place < _MOST_FOLLOWED:
                await self._keep_up(rooms, entry)
            else:
                async with self._one_by_one:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(self._keep_up(rooms, entry), _ONE_LOOK)
        except Exception:  # whatever one room holds, the start screen must go on working
            traceback.print_exc()
            self._report(tag, _UNREADABLE)

    async def _keep_up(self, rooms: "Rooms", entry: Entry) -> None:
        await self._await_work(rooms, entry)
        await self._browser.page.idle()
        await self._stay_in(rooms, entry.save.room)

    async def _await_work(self, rooms: "Rooms", entry: Entry) -> None:
        """Return once there is a reason to replay the room's game."""
        from roundhouse.web.rooms.lookout import Lookout

        save, stirred = entry.save, asyncio.Event()
        lookout = Lookout(rooms.device, Record(self._store, save.room), stirred.set)
        game = lookout.record.known.game
        is_computers = any(not entry.seats[seat].is_person for seat in movers(save, entry.seats))
        if lookout.has_work or (is_computers and save.here) or (game and game.code != save.code):
            return
        if save.here and rooms.has_old_bell(lookout.record):
            return
        lookout.connect(rooms.relays_for(lookout.invitation))
        try:
            while not lookout.has_work:
                await self._await_stir(save.room, stirred, lambda: lookout.relays_online)
        finally:
            lookout.close()

    async def _stay_in(self, rooms: "Rooms", tag: str) -> None:
        stirred, heard = asyncio.Event(), list[news.News]()

        def hear(told: news.News) -> None:
            heard.append(told)
            stirred.set()

        room = rooms.open(tag, hear)
        was_ready, has_bell = _can_start(room), False
        room.connect(rooms.relays_for(room.invitation), is_here=False)
        try:
            while True:
                await self._await_stir(tag, stirred, lambda: room.relays_online)
                has_bell = has_bell or rooms.renew_bell(room)
                if room.match:
                    rooms.keep(room)
                self._tell()
                while heard:
                    self._pass_on(tag, heard.pop(0))
                if _can_start(room) and not was_ready:
                    page, address = self._browser.page, str(room.invitation)
                    calls.call(page, self._store, "Everyone is seated", "You can start the game.", address)
                was_ready = _can_start(room)
                # Whoever moved last may have closed the page before the computer had answered.
                if (match := room.match) and room.relays_online and room.runs_computer:
                    room.play_computer(match, await self._computer.choose(match))
        finally:
            room.close()

    async def _await_stir(self, tag: str, stirred: asyncio.Event, relays: Callable[[], int]) -> None:
        try:
            await asyncio.wait_for(stirred.wait(), None if relays() else _PATIENCE)
        except TimeoutError:
            self._report(tag, _UNREACHED)
            await stirred.wait()
        stirred.clear()
        if relays():
            self._report(tag, "")

    def _report(self, tag: str, trouble: str) -> None:
        if self._troubles.get(tag, "") != trouble:
            self._troubles[tag] = trouble
            self._tell()

    def _pass_on(self, tag: str, told: news.News) -> None:
        browser = self._browser
        save = self._store.save(save_of(self._store, tag) or "") or Save(title="A room")
        match told:
            case news.Notice(sentence):
                browser.toast(f"{save.name or save.title}: {sentence}")
            case news.Nudged(by):
                browser.toast(f"{by} is waiting for your move in {save.name or save.title}.")
                calls.nudged(browser.page, self._store, tag, by)
            case news.UpdateNeeded(sentence):
                browser.page.notice("room-release", sentence, "Update", "update")


def _can_start(room: "Room") -> bool:
    lobby = room.lobby
    return lobby is not None and lobby.is_host and None not in lobby.seats
