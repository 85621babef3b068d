"""The table in a room: others' moves appear by themselves, and a seat belongs to its device."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from roundhouse.core.events import Event
from roundhouse.core.geometry import Point
from roundhouse.core.html import NOTHING, Child, Html, h, join
from roundhouse.core.intents import Intent
from roundhouse.core.match import Match
from roundhouse.core.screen import Frame, Sheet
from roundhouse.core.widgets import button
from roundhouse.core.words import listed
from roundhouse.web.bridge import Browser
from roundhouse.web.intents import Do, Open
from roundhouse.web.pages import dialogs, score, sharing, toolbar
from roundhouse.web.pages.room import sheets
from roundhouse.web.pages.room.intents import AskHandOn, ClaimSeat, HandOn, InRoom, Nudge
from roundhouse.web.pages.room.links import Links
from roundhouse.web.pages.room.reminders import NameTopic, Remind, Reminders, reminders_button
from roundhouse.web.pages.table import Table
from roundhouse.web.play.computer import Computer
from roundhouse.web.play.room_session import RoomSession
from roundhouse.web.storage.arrivals import take_backs

_LONGEST_PAUSE = 1.5  # seconds on a move while others wait to be shown
_TOOLS = toolbar.tools(toolbar.tool("people", "Room", InRoom.SHOW_ROOM, "Who is here, and the invitation."))
_SKIP = button("Skip", Do.SKIP, tip="Go straight to the game as it stands.")
_ROOM = button("Room", InRoom.SHOW_ROOM, tip="Who is here, and what to do if someone has gone quiet.")


def _is_untouched(seat: int, before: Match[Any, Any], after: Match[Any, Any]) -> bool:
    """Whether only others have moved, in a turn that several seats take at once."""
    since = after.steps[after.steps_in_common(before) :]
    return len(before.movers) > 1 and all(step.seat != seat for step in since)


class RoomTable(Table):
    session: RoomSession
    _tools = _TOOLS

    def __init__(
        self,
        browser: Browser,
        session: RoomSession,
        computer: Computer,
        open_save: Callable[[str], None],
        rematch: Callable[[], None],
        *,
        is_new: bool,
    ) -> None:
        """`is_new` if this device has not seen the room's game before."""
        self._room, self._rematch, self._is_new = session.room, rematch, is_new
        self._links = Links(browser, session.room)
        self._reminders = Reminders(browser, session.store, session.room, self._draw)
        self._notes = set(session.notes)  # those that have been said
        self._seated = session.actor, session.here  # as they were last shown
        self._holds_still = False  # the player is looking over the board, so no move may take the view away
        super().__init__(browser, session, computer, open_save, "")

    def _greet(self, news: str) -> Html:
        """What was missed is played out on the board, so it needs no dialog."""
        room = self._room
        if self._is_new and room.open_seats and not self.session.latest.over:
            self._open(Open.SHARE if room.my_seats else Open.JOIN)
        return NOTHING

    def close(self) -> None:
        super().close()
        for state in "present", "away":
            self._page.setRoot(state, "")

    # What arrives

    def storage_changed(self) -> None:
        self._room.refresh()

    def follow(self, *, is_live: bool) -> None:
        """Something has changed in the room."""
        session, before, was_acting = self.session, self.session.latest, self._seated[0] is not None
        if session.take_in(is_live=is_live):
            is_taken_back = take_backs(session.latest) > take_backs(before)
            undone = before.steps[session.latest.steps_in_common(before) :] if is_taken_back else ()
            seat = next((step.seat for step in undone if step.seat is not None), None)
            news = NOTHING if seat is None else join(h("bdi.name", before.names[seat]), " takes a move back.")
            # Whoever is in the middle of a move keeps the screen, so for them there is no queue.
            self._show_next(skip=was_acting and bool(self._room.my_turns), news=news)
        elif (session.actor, session.here) != self._seated:
            session.keep()
            self._show()
            self._sound(was_waiting=not was_acting)
        else:
            self._draw()
            self._run_computer()
        self._say_notes()

    def _show_next(self, *, skip: bool = False, news: Html = NOTHING) -> None:
        session, actor, before = self.session, self._seated[0], self.session.match
        events = session.next_move(skip=skip or self._settings.pace == "instant") if session.is_behind else ()
        if actor is not None and session.actor == actor and _is_untouched(actor, before, session.match):
            hints = self._hints  # a rival has finished, which leaves a hint as it is
            fetching, hints.fetching = hints.fetching, None
            self._show(events, hints.shown, news)
            hints.fetching = fetching
        else:
            self._show(events, news=news)
        if events:
            self._sound(was_waiting=actor is None)

    def _say_notes(self) -> None:
        notes = self.session.notes
        if fresh := [words for before, words in notes if (before, words) not in self._notes]:
            self._notes.update(notes)
            self._tell(h("bdi", " ".join(fresh), id=f"note-{len(self._notes)}"))

    async def _go_on(self, seconds: float) -> None:
        if self.session.is_behind:
            await self._pause(min(seconds, _LONGEST_PAUSE))
            self._next = None
            self._show_next()
        else:
            await super()._go_on(seconds)
            self._run_computer()

    def _run_computer(self) -> None:
        if self._next is None and self.session.runs_computer:
            self._next = self._browser.later(self._go_on(0.0))

    # What is shown

    def _show(self, events: Sequence[Event] = (), hint: int | None = None, news: Html = NOTHING) -> None:
        was_waiting, self._seated = self._seated[0] is None, (self.session.actor, self.session.here)
        self._holds_still = was_waiting and self.session.actor is None and self._page.isExploring()
        super()._show(events, hint, news)

    def _game_tap(self, intent: Intent, at: Point | None) -> None:
        self._holds_still = False
        super()._game_tap(intent, at)

    def _frame(self) -> Frame:
        frame, session, room = super()._frame(), self.session, self._room
        people = {index for index, seat in enumerate(session.latest.seats) if seat.is_person}
        present = people.intersection(room.present) if room.relays_online else set()
        away = people.difference(room.present) if room.relays_online else set()
        for state, seats in ("present", present), ("away", away):
            self._page.setRoot(state, " ".join(map(str, sorted(seats))))
        return replace(frame, focus=None) if self._holds_still else frame

    def _buttons(self, own: Html) -> Html:
        session, room = self.session, self._room
        if session.is_behind:
            return _SKIP
        if session.match.over and (offer := self._rematch_offer()):
            return join(button("Final score", Open.SCORE), button(offer, Do.REMATCH, primary=True))
        if session.match.over or session.actor is not None:
            return super()._buttons(own)
        if not room.my_seats and sheets.seats_to_take(room):
            return button("Take your seat back" if room.owned else "Take a seat", Open.JOIN, primary=True)
        if session.is_computers_move and room.my_seats:
            return super()._buttons(own)
        return self._waiting()

    def _waiting(self) -> Html:
        room, match = self._room, self.session.match
        awaited = [seat for seat in room.waited_for if seat not in room.my_seats]
        people = [seat for seat in awaited if match.seats[seat].is_person]
        absent = [seat for seat in people if seat not in room.present]
        more: Child = _ROOM
        why = ""
        if set(people) & set(room.open_seats):
            why, more = "Nobody has taken that seat yet.", button("Invite", Open.SHARE, primary=True)
        elif not room.relays_online:
            why = "Not connected."
        elif people:
            away = "Away" if absent == people else f"Away: {listed(match.names[seat] for seat in absent)}"
            why = away if absent else "Connected"
            more = bool(room.my_seats) and sheets.nudge_button((absent or people)[0]), _ROOM
        start = "Waiting for " if room.my_seats else "Watching "
        words = h("b", start, listed(match.names[seat] for seat in awaited)), h("small", why)
        return join(h("p.awaited", words), more)

    def _rematch_offer(self) -> str:
        by = self._room.rematch_by
        if by is None:
            return ""
        return (
            "To the rematch" if by in self._room.owned else f"Join {self.session.match.names[by]}’s rematch"
        )

    def _score(self) -> Sheet:
        offer = self._rematch_offer()
        return score.sheet(self.session, self._screen.frame().ending, rematch=offer)

    def _open(self, dialog: Open) -> None:
        session = self.session
        own: dict[Open, Callable[[], Sheet]] = {
            Open.MENU: lambda: dialogs.menu(session, self._settings, self._seats_in_menu()),
            Open.SEATS: lambda: sheets.room_sheet(session),
            Open.JOIN: lambda: sheets.take_a_seat(session),
            Open.SHARE: lambda: sheets.invite(session, self._links),
            Open.SCORE: self._score,
        }
        if dialog in own:
            self._stage.dialog = own[dialog]
        else:
            super()._open(dialog)

    def _seats_in_menu(self) -> Child:
        more = (
            button("More about this room", InRoom.SHOW_ROOM),
            bool(self._room.my_seats) and reminders_button(),
        )
        return sheets.places(self.session), h("div.row", more)

    # Taps

    def _page_tap(self, intent: Intent) -> bool:
        session, room, stage = self.session, self._room, self._stage
        match intent:
            case Do.REMATCH:
                self._rematch()
                return True
            case Do.SKIP if session.is_behind:
                self._show_next(skip=True)
            case Do.HINT if session.actor is not None:
                room.note_hint(session.actor)
                return super()._page_tap(intent)
            case InRoom.SHOW_ROOM:
                self._open(Open.SEATS)
            case Remind.SHOW_REMINDERS:
                stage.dialog = self._reminders.sheet
            case Remind() | NameTopic():
                self._reminders.tap(intent)
            case InRoom.SHOW_PRIVATE_LINK:
                stage.dialog = partial(sheets.private_link, self._links)
            case InRoom.SHOW_PLAIN_LINK:
                if session.is_behind:
                    self._show_next(skip=True)
                stage.dialog = partial(sharing.sheet, self._page, session)
            case AskHandOn(seat):
                stage.dialog = partial(sheets.hand_on, session, seat, self._page.levels(self._game).split())
            case HandOn(seat, level):
                room.hand_on(seat, level)
                stage.dialog = None
            case ClaimSeat(seat):
                room.claim(seat)
                stage.dialog = None
                if seat not in room.my_seats:
                    self._browser.toast("The seat is yours again once the computer has finished its move.")
            case Nudge(seat):
                room.nudge(seat)
                self._browser.toast(f"{session.match.names[seat]} has been nudged.")
            case _:
                return self._links.tap(intent, session.match.game.about.title) or super()._page_tap(intent)
        self._draw()
        return True
