"""A stay in a room, from its door through its lobby to its table. It holds the connection."""

import asyncio
import json
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias, cast

from roundhouse.core.errors import BadCode, BadSetup, Refused
from roundhouse.core.html import h
from roundhouse.core.seats import HERE
from roundhouse.core.widgets import button
from roundhouse.web.bridge import Browser, Page
from roundhouse.web.intents import Do
from roundhouse.web.pages import calls, start
from roundhouse.web.pages.room.door import Door, Questions
from roundhouse.web.pages.room.intents import InRoom
from roundhouse.web.pages.room.lobby import LobbyPage
from roundhouse.web.pages.room.table import RoomTable
from roundhouse.web.play.computer import Computer
from roundhouse.web.play.room_session import RoomSession
from roundhouse.web.play.rooms import Rooms
from roundhouse.web.play.session import Session
from roundhouse.web.rooms import news
from roundhouse.web.rooms.device import Device, Network
from roundhouse.web.rooms.formats import Malformed, Newer
from roundhouse.web.rooms.invitation import Invitation
from roundhouse.web.rooms.room import Room
from roundhouse.web.rooms.site import Site
from roundhouse.web.storage.rooms import Record, save_of, undelete
from roundhouse.web.storage.store import Store

RoomPage: TypeAlias = Door | LobbyPage | RoomTable

_GRACE = 2.0  # seconds for which a silent relay is not worth a word
_DAMAGED = "What was stored of this game’s room is damaged. The game is whole, and Share can open a new room."
_UPDATE = h("button.button.primary", "Update", type="button", data_page_do="update")


class Ways(NamedTuple):
    """What a visit needs of the page around it."""

    show: Callable[[Callable[[], RoomPage]], None]  # closes the page that is open, and then makes the next
    open_save: Callable[[str], None]
    go_home: Callable[[], None]


async def load_rooms(page: Page, store: Store) -> Rooms:
    site = Site(**json.loads(page.roomSite()))
    return Rooms(store, Device(cast(Network, await page.roomNetwork()), time.time, site.bells), site)


class Visit:
    """Each way in returns at once, and shows its page when the code for rooms has been fetched."""

    _rooms: Rooms

    def __init__(self, browser: Browser, store: Store, computer: Computer, ways: Ways) -> None:
        self._browser, self._store, self._computer, self._ways = browser, store, computer, ways
        self._room: Room | None = None
        self._last: Room | None = None  # before a rematch. It stays open until that begins.
        self._shown: RoomPage | None = None
        self._loading: asyncio.Future[None] | None = None
        self._following: asyncio.Future[None] | None = None
        self._doubting: asyncio.Future[None] | None = None
        self._is_live, self._has_bell = True, False

    def close(self) -> None:
        self._leave_room()
        self._leave_last()
        if self._loading:
            self._loading.cancel()

    def _leave_room(self) -> None:
        room, self._room = self._room, None
        for work in self._following, self._doubting:
            if work:
                work.cancel()
        self._following = self._doubting = None
        for name in "room", "room-release":
            self._browser.page.notice(name, "", "", "")
        if room and room is not self._last:
            room.close()

    def _leave_last(self) -> None:
        last, self._last = self._last, None
        if last:
            last.close()

    # Ways in

    def _begin(self, work: Callable[[], None]) -> None:
        self._loading = self._browser.later(self._load(work))

    async def _load(self, work: Callable[[], None]) -> None:
        try:
            self._rooms = await load_rooms(self._browser.page, self._store)
        except Exception:
            self._refuse(Refused("Part of Roundhouse could not be fetched. Go online, and reload the page."))
            return
        self._loading = None
        try:
            work()
        except Refused as error:
            self._refuse(error)

    def _refuse(self, error: Refused) -> None:
        self._ways.go_home()
        remedy = isinstance(error, Newer) and _UPDATE
        self._browser.show_sheet(start.trouble(str(error), remedy, title="This room cannot be opened"))

    def follow_link(self, text: str) -> bool:
        """Whether the text holds an invitation, or a private link."""
        try:
            invitation = Invitation.find(text)
        except (Newer, BadSetup) as error:
            self._refuse(error)
            return True
        if invitation:
            # A private link must not stay where it could be copied, or come up again as a suggestion.
            self._address(str(invitation.public))
            self._begin(partial(self._knock, invitation))
        return invitation is not None

    def resume(self, tag: str, link: str = "") -> None:
        """`link` is a plain one to the room's game, which may bring moves that no relay has."""

        def work() -> None:
            try:
                self._enter(tag, link)
            except (Malformed, BadCode):
                self._ways.open_save(self._rooms.detach(tag))
                self._browser.toast(_DAMAGED)

        self._begin(work)

    def host(self, fields: Mapping[str, str]) -> None:
        def work() -> None:
            try:
                tag = self._rooms.host(fields)
            except BadSetup as error:
                self._browser.page.showFormError(fields["game"], str(error))
            else:
                self._enter(tag)

        self._begin(work)

    def host_game(self, session: Session, fields: Mapping[str, str]) -> None:
        def work() -> None:
            here = [seat for seat in session.here if fields.get(f"place{seat}", HERE) == HERE]
            try:
                tag = self._rooms.host_game(session, here, fields["hints"] == "on")
            except Refused as error:
                self._browser.toast(str(error))
            else:
                self._enter(tag, is_new=True)

        self._begin(work)

    def _knock(self, invitation: Invitation) -> None:
        rooms = self._rooms
        if rooms.has(invitation) and rooms.relays_for(invitation):
            self._enter(invitation.tag)
            return
        unknown = rooms.unknown_relays(invitation)
        lost = [] if rooms.has(invitation) else rooms.seats_lost_to(invitation)
        if rooms.knows_of_relays and not unknown and not lost:
            self._join(invitation, ())
        else:
            asked = Questions(unknown, bool(rooms.relays_for(invitation)), lost)
            self._show(partial(Door, self._browser, asked, partial(self._join, invitation)))

    def _join(self, invitation: Invitation, relays: Sequence[str]) -> None:
        self._rooms.agree(relays)
        self._enter(invitation.tag if self._rooms.has(invitation) else self._rooms.join(invitation))

    def _enter(self, tag: str, link: str = "", *, is_new: bool = False) -> None:
        self._leave_room()
        undelete(self._store, tag)
        self._has_bell = False
        room = self._room = self._rooms.open(tag, partial(self._hear, tag))
        room.connect(self._rooms.relays_for(room.invitation))
        words = _taken(room, link) if link else ""
        if room.match:
            self._to_table(room, is_new=is_new)
        else:
            self._address(str(room.invitation))
            self._show(partial(LobbyPage, self._browser, self._store, room, self._forget))
        if words:
            self._browser.toast(words)
        self._watch_delivery()

    def _show(self, make: Callable[[], RoomPage]) -> None:
        def remembered() -> RoomPage:
            self._shown = make()
            return self._shown

        self._ways.show(remembered)
        if isinstance(self._shown, Door | LobbyPage):
            self._shown.draw()

    def _address(self, fragment: str) -> None:
        # A form, a link or a lobby has done its work, so Back should not return to it.
        page = self._browser.page
        page.setFragment(fragment, bool(page.fragment()))

    def _to_table(self, room: Room, *, is_new: bool = False) -> None:
        self._leave_last()
        is_new = is_new or save_of(self._store, room.invitation.tag) is None
        save_id = self._rooms.keep(room)
        save = self._store.save(save_id)
        assert save
        self._address(f"saved/{save_id}")
        session, ways = RoomSession(self._store, save_id, save, room), self._ways
        self._show(
            partial(
                RoomTable,
                self._browser,
                session,
                self._computer,
                ways.open_save,
                self._rematch,
                is_new=is_new,
            )
        )

    def _forget(self) -> None:
        room = self._room
        assert room
        if room.lobby:
            room.lobby.stand()
        self._leave_room()
        if not room.match and save_of(self._store, room.invitation.tag) is None:
            Record(self._store, room.invitation.tag).remove()
        self._ways.go_home()

    def _rematch(self) -> None:
        room = self._last or self._room
        assert room
        tag = self._rooms.rematch(room)
        self._last = room
        if not self._room or tag != self._room.invitation.tag:
            self._enter(tag)

    def submit(self, fields: Mapping[str, str]) -> None:
        if isinstance(self._shown, LobbyPage):
            self._shown.submit(fields)

    # What the room tells

    def _hear(self, tag: str, told: news.News) -> None:
        """The room is in the middle of a change, so the page follows a moment later, and once for all."""
        room = self._room
        if room is None:
            return
        if tag == room.invitation.tag:
            match told:
                case news.Moved():
                    self._is_live = room.relays_online > 0
                case news.Notice(sentence):
                    self._browser.toast(sentence)
                case news.Nudged(by):
                    self._browser.toast(f"{by} is waiting for your move.")
                    calls.nudged(self._browser.page, self._store, tag, by)
                case news.Rematch(by):
                    self._browser.toast(f"{by} asks for a rematch.", button("Join", Do.REMATCH))
                case news.UpdateNeeded(sentence):
                    self._browser.page.notice("room-release", sentence, "Update", "update")
        self._following = self._following or self._browser.later(self._follow(room))

    async def _follow(self, room: Room) -> None:
        self._following = None
        if self._last and not room.match:
            self._rematch()  # if two have proposed one at once, everyone goes to the first's
            if room is not self._room:
                return
            if (lobby := room.lobby) and lobby.is_host and None not in lobby.seats:
                lobby.start()
        self._has_bell = self._has_bell or self._rooms.renew_bell(room)
        if isinstance(self._shown, RoomTable):
            self._shown.follow(is_live=self._is_live)
        elif room.match:
            self._to_table(room)
        elif self._shown:
            self._shown.draw()
        self._watch_delivery()

    def _watch_delivery(self) -> None:
        room = self._room
        assert room
        if room.relays_online and room.is_delivered:
            if self._doubting:
                self._doubting.cancel()
                self._doubting = None
                self._browser.page.notice("room", "", "", "")
        elif self._doubting is None:
            self._doubting = self._browser.later(self._doubt(room))
        elif self._doubting.done():
            self._say_undelivered(room)

    async def _doubt(self, room: Room) -> None:
        await asyncio.sleep(_GRACE)
        self._say_undelivered(room)

    def _say_undelivered(self, room: Room) -> None:
        cause = "no relay has taken it" if room.relays_online else "no relay can be reached"
        is_owed = not room.is_delivered and bool(room.my_seats) and room.match is not None
        words = f"Saved here, but not yet delivered: {cause}." if is_owed else f"Not connected: {cause}."
        label = "Send by link" if room.match and room.my_seats else ""
        self._browser.notice("room", words, label, InRoom.SHOW_PLAIN_LINK)


def _taken(room: Room, link: str) -> str:
    """What the player should be told of a plain link."""
    try:
        return "" if room.take_link(link) else "That link has nothing new, so here is the room’s game."
    except Refused as error:
        return str(error)
