"""A game at the table: taps go to its screen, moves to the session, and computers take their turns."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from time import monotonic

import roundhouse
from roundhouse import games
from roundhouse.core import daily
from roundhouse.core.coach import Advice
from roundhouse.core.errors import IllegalAction
from roundhouse.core.events import Event
from roundhouse.core.geometry import Point
from roundhouse.core.intents import Intent, Play
from roundhouse.core.screen import Frame, Picture, Scene, Sheet, Tab
from roundhouse.web import intents
from roundhouse.web.bridge import Browser
from roundhouse.web.intents import Do, Open, Share
from roundhouse.web.pages import assistance, dialogs, log, score, sharing, toolbar
from roundhouse.web.pages.stage import stage_for
from roundhouse.web.play.computer import Computer
from roundhouse.web.play.session import Session
from roundhouse.web.storage.settings import PACES, Settings


class Table:
    def __init__(
        self,
        browser: Browser,
        session: Session,
        computer: Computer,
        open_save: Callable[[str], None],
        news: str,
    ) -> None:
        self.session, self._computer, self._open_save = session, computer, open_save
        self._browser, self._page, self._game = browser, browser.page, session.match.game.about.name
        self._screen = games.definition(self._game).screen()
        self._stage = stage_for(browser, session.match, self._draw)
        self._settings = Settings(session.store)
        self._next: asyncio.Future[None] | None = None
        self._hurry = asyncio.Event()
        self._address: str = self._page.fragment()
        self._hints: list[Advice] = []
        self._hint: int | None = None  # the one that is shown
        self._spots: Sequence[Point] = ()  # what the lesson names
        self._whole_log = self._skipping = False
        self._apply_settings()
        self._greet(news)
        self._show(draft=session.save.draft)

    def _greet(self, news: str) -> None:
        session, seen = self.session, self.session.save.seen
        if (
            session.save.here is None
            and not session.match.over
            and any(s.is_person for s in session.match.seats)
        ):
            self._open(Open.JOIN)
        elif session.save.here is not None and seen < len(session.match.steps) - 1:
            sheet = dialogs.catch_up(session, seen, news)
            self._stage.dialog = lambda: sheet
            session.keep()
        elif news:
            self._browser.toast(news)

    def close(self) -> None:
        self._stop_waiting()
        self._stage.close()

    def _stop_waiting(self) -> None:
        if self._next:
            self._next.cancel()

    def _apply_settings(self) -> None:
        self._page.setRoot("keys", "on" if self._settings.single_keys else "off")

    def _show(self, events: Sequence[Event] = (), draft: str = "", hint: int | None = None) -> None:
        """The position has changed, or the hint that is shown on it."""
        session, match = self.session, self.session.match
        self._hint = hint
        self._skipping &= session.is_computers_move
        stretch = 0.0 if self._skipping else PACES[self._settings.pace]
        is_daily = match.game.about.daily is not None and len(match.seats) == 1
        self._screen.show(
            Scene(
                view=match.view(None),
                seats=match.seats,
                actor=session.actor,
                events=events if stretch else (),
                own_views={seat: match.view(seat) for seat in session.here},
                draft=draft,
                notebook=session.store.notebook(self._game) if session.here else {},
                seed_date=daily.date_of(match.seed) if is_daily else "",
                suggestion=match.parsed(self._hints[hint].actions)
                if self._hints and hint is not None
                else (),
                cache=session.cache,
            )
        )
        self._page.setRoot("--pace", str(stretch or 0.01))
        self._page.setRoot("moves", str(len(match.steps) - 1))
        self._page.setRoot(
            "turn", "over" if match.over else "here" if session.actor is not None else "waiting"
        )
        self._page.moved()
        lesson = assistance.lesson(session) if hint is None else None
        self._spots = lesson.spots if lesson else ()
        self._browser.put("lesson", lesson and assistance.lesson_strip(lesson))
        self._browser.put("advice", hint is not None and assistance.hints(self._hints, hint))
        frame = self._draw()
        self._browser.put(
            "ticker", log.ticker(frame.news or log.first_sentences(events, match.seats), len(match.steps))
        )
        self._stop_waiting()
        self._hurry.clear()
        self._next = self._browser.later(self._go_on(frame.seconds * stretch if events else 0.0, self._spots))

    def _draw(self) -> Frame:
        session = self.session
        frame = self._screen.frame()
        session.keep_draft(frame.draft)
        if self._hints and self._hint is not None and not frame.is_hint:
            self._hint = None
            self._browser.put("advice")
        buttons = toolbar.buttons(session, frame.buttons, self._settings.pace)
        log_tab = Tab("Log", lambda: log.panel(session, whole=self._whole_log), "Every move so far.")
        box, pieces = frame.picture
        picture = Picture(
            box, {"lesson": assistance.lesson_rings(self._spots), **pieces} if self._spots else pieces
        )
        self._stage.show(
            replace(frame, buttons=buttons, picture=picture),
            [log_tab],
            toolbar.TOOLS,
            toolbar.history(session),
        )
        self._keep_address()
        return frame

    def _keep_address(self) -> None:
        """With no storage, the address holds the game itself, so that even then a reload loses nothing."""
        session = self.session
        failing = session.store.is_failing
        wanted = session.save.code if failing else f"saved/{session.save_id}"
        # If the address is no longer this table's, the player is on their way somewhere else.
        if self._page.fragment() == self._address != wanted:
            self._page.setFragment(wanted, True)
            self._address = wanted

    async def _go_on(self, seconds: float, look_at: Sequence[Point] = ()) -> None:
        """Once the last move has been seen, make the next one if it is not a person's to decide."""
        session, due = self.session, monotonic() + seconds
        if not session.match.over and not all(seat.is_person for seat in session.match.seats):
            self._computer.wake()
        action: object = await self._computer.choose(session.save.code) if session.is_computers_move else None
        with suppress(TimeoutError):
            await asyncio.wait_for(self._hurry.wait(), max(0.001, due - monotonic()))
        self._next = None
        if session.catch_up():  # another tab has made this move meanwhile
            self._show()
            return
        if look_at:
            self._page.focusOn(*assistance.lesson_view(look_at))
        if session.actor is not None:
            action = self._screen.automatic()
        if action is not None:
            self._play([action])
        elif session.match.over and not self._stage.dialog:
            self._open(Open.SCORE)
            self._draw()

    def _play(self, actions: Sequence[object]) -> None:
        was_waiting = self.session.actor is None
        self._show(self.session.play(actions))
        if not self._settings.sound:
            return
        if self.session.match.over:
            self._page.sound("end")
        elif was_waiting and self.session.actor is not None:
            self._page.sound("turn")
        elif not (was_waiting and (self._skipping or self._settings.pace == "instant")):
            self._page.sound("move")

    def storage_changed(self) -> None:
        if self.session.catch_up():
            self._show()

    def point(self, intent: Intent | None) -> None:
        self._screen.point(intent)
        self._draw()

    def tap(self, intent: Intent, at: Point | None) -> None:
        # Another tab may have moved a moment ago, and this tap was aimed at the old position.
        if self.session.catch_up():
            self._show()
            raise IllegalAction("This game has moved on in another tab. Here is the new position.")
        if self._stage.tap(intent):
            self._draw()
        elif not self._page_tap(intent):
            self._game_tap(intent, at)

    def _game_tap(self, intent: Intent, at: Point | None) -> None:
        self._stage.close_tab()
        try:
            actions = [intent.move] if isinstance(intent, Play) else self._screen.tap(intent, at)
        except IllegalAction:
            self._draw()
            raise
        if actions and self.session.actor is None:
            raise IllegalAction("It is not your move.")
        if actions:
            self._browser.toast()
            self._play(actions)
            return
        self._draw()
        if self._next is None and self.session.actor is not None:
            self._next = self._browser.later(self._go_on(0.0))

    def _page_tap(self, intent: Intent) -> bool:
        session = self.session
        match intent:
            case Do.UNDO:
                session.undo()
                self._show()
                return True
            case Do.REDO:
                session.redo()
                self._show()
                return True
            case intents.TypeMove(words):
                self._game_tap(Play(words), None)
                self._stage.dialog = None
            case intents.GiveSeat(seat, place):
                session.seat(seat, place)
                self._show()
            case intents.Sit(seats):
                session.sit(seats)
                self._stage.dialog = None
                self._show()
            case Do.REMATCH:
                again = roundhouse.new(self._game, session.match.seats, options=session.match.options)
                self._open_save(session.store.add(again, session.save.here or None))
                return True
            case intents.SetPace(pace):
                self._settings.pace = pace
                self._hurry.set()
            case intents.SetSound(on):
                self._settings.sound = on
            case intents.SetKeys(on):
                self._settings.single_keys = on
                self._apply_settings()
            case intents.SetLessons(on):
                session.save.guided = on
                session.keep()
                self._stage.dialog = None
                self._show(draft=session.save.draft)
                self._browser.toast(not on and "The menu can bring the lessons back.")
            case Do.SKIP:
                self._skipping = session.is_computers_move
                self._hurry.set()
            case Do.WHOLE_LOG:
                self._whole_log = True
            case Open():
                self._open(intent)
            case Share():
                sharing.send(self._browser, session, intent)
            case Do.HINT if session.actor is not None:
                self._browser.put("advice", assistance.hints(None, 0))
                self._stop_waiting()
                self._next = self._browser.later(self._fetch_hints())
            case intents.ShowHint(number):
                self._show(hint=number)
            case Do.CLOSE_HINT:
                self._show()
            case _:
                return False
        self._draw()
        return True

    async def _fetch_hints(self) -> None:
        self._hints = await self._computer.advise(self.session.save.code)
        self._next = None
        self._show(hint=0)

    def _open(self, dialog: Open) -> None:
        page, session, settings = self._page, self.session, self._settings
        sheets: dict[Open, Callable[[], Sheet]] = {
            Open.MENU: lambda: dialogs.menu(page, session, settings),
            Open.SEATS: lambda: dialogs.menu(page, session, settings, unlocked=True),
            Open.JOIN: lambda: dialogs.join_in(session),
            Open.WORDS: lambda: assistance.in_words(page, session, settings),
            Open.SHARE: lambda: sharing.sheet(page, session),
            Open.SCORE: lambda: score.sheet(session.match, self._screen.frame().ending),
        }
        self._stage.dialog = sheets[dialog]
