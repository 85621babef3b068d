"""A game at the table: taps go to its screen, moves to the session, and computers take their turns."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING

from roundhouse import games
from roundhouse.core.errors import IllegalAction, OutOfTurn
from roundhouse.core.events import Event
from roundhouse.core.geometry import Point
from roundhouse.core.guide import LEARNER, Lesson
from roundhouse.core.html import NOTHING, Html, h, join
from roundhouse.core.intents import Common, Intent, Play
from roundhouse.core.screen import Frame, Picture, Scene, Sheet, Tab
from roundhouse.core.widgets import button, warning
from roundhouse.web import intents
from roundhouse.web.bridge import Browser
from roundhouse.web.intents import Do, Open, Share
from roundhouse.web.pages import assistance, dialogs, log, score, seals, sharing, toolbar
from roundhouse.web.pages.calls import TableCalls
from roundhouse.web.pages.hints import Hints
from roundhouse.web.pages.stage import stage_for
from roundhouse.web.play import lessons, setup
from roundhouse.web.play.computer import Computer
from roundhouse.web.play.session import Session
from roundhouse.web.storage.settings import PACES, Settings

if TYPE_CHECKING:  # each is loaded only when it is used
    from roundhouse.web.pages.daily.results import Results
    from roundhouse.web.pages.planning import Planning


class Table:
    _tools = toolbar.tools()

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
        self._settings, self._calls = Settings(session.store), TableCalls(browser.page)
        self._next: asyncio.Future[None] | None = None
        self._hurry = asyncio.Event()
        self._address: str = self._page.fragment()
        self._hints = Hints(session, computer)
        self._lesson: Lesson | None = None
        self._day = self._results_of_the_day() if session.here and session.date else None
        self._planning: Planning | None = None
        self._whole_log = self._skipping = False
        self._apply_settings()
        self._show_first(self._greet(news))

    def _show_first(self, news: Html) -> None:
        """A stored note or draft can be anything, and the game matters more."""
        session, draft = self.session, self.session.save.draft
        for uses_notes, kept in (True, draft), (False, draft), (True, ""):
            session.uses_notes, session.save.draft = uses_notes, kept
            with suppress(Exception):
                self._show(news=news)
                return
            self._screen = games.definition(self._game).screen()
        session.uses_notes = False
        self._show(news=news)

    def _greet(self, news: str) -> Html:
        """Say what has happened since the game was last seen. A few lines are left for the ticker."""
        session, match, save = self.session, self.session.match, self.session.save
        seen, missed = save.seen, NOTHING
        if save.dead:
            return missed
        if save.here is None and not match.over and any(seat.is_person for seat in match.seats):
            self._open(Open.JOIN)
        elif save.here is not None and seen < len(match.steps) - 1:
            session.keep()
            brief = None if news else log.in_brief(match.steps[seen + 1 :], match.seats)
            if brief is not None:
                return brief
            sheet = dialogs.catch_up(session, seen, news)
            self._stage.dialog = lambda: sheet
        elif news:
            self._browser.toast(news)
        return missed

    def close(self) -> None:
        self._stop_waiting()
        self._stage.close()
        if self._day:
            self._day.close()
        if self._planning:
            self._planning.close()

    def _start_planning(self) -> "Planning":
        from roundhouse.web.pages.planning import Planning

        if self._planning is None:
            self._planning = Planning(self._browser, self.session, self._stage, self._show, self._draw)
        return self._planning

    @property
    def _is_covered(self) -> bool:
        """Whether a scratch copy lies over the game, which goes on beneath it."""
        return bool(self._planning and self._planning.pad)

    def _results_of_the_day(self) -> "Results":
        from roundhouse.web.pages.daily.results import Results
        from roundhouse.web.play.day_book import DayBook

        def show_its_score() -> None:
            if self.session.match.over or self._next or self._hints.is_open:
                self._draw()  # what is going on is left alone, and the next position brings the score
            else:
                self._show()

        book = DayBook(self.session.store, self._game, self.session.date)
        results = Results(self._browser, book, self._computer, self._draw, self._stage.cover)
        results.set_computer_going(show_its_score)
        return results

    def _stop_waiting(self) -> None:
        if self._next:
            self._next.cancel()
        self._hints.stop()

    def _apply_settings(self) -> None:
        self._page.setRoot("keys", "on" if self._settings.single_keys else "off")

    def _show(self, events: Sequence[Event] = (), hint: int | None = None, news: Html = NOTHING) -> None:
        """The position has changed, or the hint that is shown on it."""
        session, match, position = self.session, self.session.match, self.session.position
        self._stop_waiting()
        self._hints.shown = hint
        if self._day and match.over and session.date:
            self._day.book.finish(session)
        computers = self._day.book.computers() if self._day else None
        self._skipping &= session.is_computers_move
        stretch = 0.0 if self._skipping else PACES[self._settings.pace]
        planning = self._start_planning() if session.save.plans else self._planning
        planned = planning.follow() if planning else ()
        self._screen.show(
            Scene(
                view=position.view(None),
                seats=match.seats,
                actor=session.actor,
                events=events if stretch else (),
                own_views={seat: position.view(seat) for seat in session.here},
                draft=session.draft,
                notebook=session.notebook,
                seed_date=session.date,
                to_beat=computers.outcome.score if computers else None,
                suggestion=planned if hint is None else self._hints.suggestion(hint),
                cache=session.cache,
            )
        )
        self._page.setRoot("--pace", str(stretch or 0.01))
        self._page.setRoot("moves", str(len(match.steps) - 1))
        is_apart = len(session.here) == 1 and sum(seat.is_person for seat in match.seats) > 1
        self._page.setRoot("own", str(session.here[0]) if is_apart else "")
        self._page.setRoot(
            "turn", "over" if match.over else "here" if session.actor is not None else "waiting"
        )
        self._lesson = None
        if session.save.guided and session.actor == LEARNER:
            self._lesson = lessons.lesson(position)
            session.note_learnt(self._lesson is None)
        frame = self._draw()
        self._tell(news or frame.news or log.first_sentences(events, match.seats))
        if self._spots:
            self._page.focusOn(*assistance.lesson_view(self._spots))
        self._hurry.clear()
        self._next = self._browser.later(self._go_on(frame.seconds * stretch if events else 0.0))

    def _tell(self, news: Html) -> None:
        if news and self._is_covered:
            news = join(h("b", "In the real game: "), news)
        self._browser.put("ticker", log.ticker(news, len(self.session.match.steps)))

    def _frame(self) -> Frame:
        return self._screen.frame()

    def _buttons(self, own: Html) -> Html:
        return toolbar.buttons(self.session, own, self._settings.pace)

    @property
    def _spots(self) -> Sequence[Point]:
        return self._lesson.spots if self._lesson and self._hints.shown is None else ()

    def _draw(self) -> Frame:
        session, browser = self.session, self._browser
        frame = self._frame()
        session.keep_draft(frame.draft)
        self._keep_address()
        self._calls.follow(session)
        if self._planning and self._planning.pad:
            self._planning.draw()
            return frame
        self._hints.follow(self._screen, frame)
        if session.save.dead:
            frame = replace(frame, prompt=warning(toolbar.DEAD_LINE))
        buttons = self._buttons(frame.buttons)
        log_tab = Tab("Log", lambda: log.panel(session, whole=self._whole_log), "Every move so far.")
        box, pieces = frame.picture
        picture = Picture(
            box, {"lesson": assistance.lesson_rings(self._spots), **pieces} if self._spots else pieces
        )
        self._stage.show(
            replace(frame, buttons=buttons, picture=picture),
            [log_tab],
            self._tools,
            toolbar.history(session),
        )
        if self._hints.is_open:
            browser.put("advice", self._hints.strip())
        else:
            planning = self._planning
            browser.put("advice", planning.strip(is_suggesting=frame.is_hint) if planning else None)
        lesson = self._hints.shown is None and self._lesson
        browser.put("lesson", lesson and assistance.lesson_strip(lesson))
        return frame

    def _keep_address(self) -> None:
        """With no storage, the address holds the game itself, so that even then a reload loses nothing."""
        session = self.session
        failing = session.store.is_failing
        wanted = session.address if failing else f"saved/{session.save_id}"
        # If the address is no longer this table's, the player is on their way somewhere else.
        if self._page.fragment() == self._address != wanted:
            self._page.setFragment(wanted, True)
            self._address = wanted

    async def _go_on(self, seconds: float) -> None:
        """Once the last move has been seen, make the next one if it is not a person's to decide."""
        session, due = self.session, monotonic() + seconds
        if not session.match.over and not all(seat.is_person for seat in session.match.seats):
            self._computer.wake()
        action: object = await self._computer.choose(session.match) if session.runs_computer else None
        await self._pause(due - monotonic())
        self._next = None
        if session.catch_up():  # another tab has made this move meanwhile
            self._show()
            return
        if action is not None:
            self._play([action], None)
        elif self._is_covered:  # nothing is played for a person who is not looking
            return
        elif session.actor is not None and (action := self._screen.automatic()) is not None:
            self._play([action], session.actor)
        elif session.match.over and not (self._stage.dialog or session.save.dead):
            self._open(Open.SCORE)
            self._draw()

    async def _pause(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._hurry.wait(), max(0.001, seconds))

    def _play(self, actions: Sequence[object], seat: int | None) -> None:
        was_waiting = self.session.actor is None
        self._show(self.session.play(actions, seat))
        self._sound(was_waiting=was_waiting)

    def _sound(self, *, was_waiting: bool) -> None:
        if not self._settings.sound:
            return
        if self.session.match.over:
            self._page.sound("end")
        elif was_waiting and self.session.actor is not None:
            self._page.sound("turn")
        elif not (was_waiting and (self._skipping or self._settings.pace == "instant")):
            self._page.sound("move")

    def storage_changed(self) -> None:
        if self._day:
            self._day.book.refresh()
        if self.session.catch_up():
            self._show()

    def point(self, intent: Intent | None) -> None:
        pad = self._planning and self._planning.pad
        (pad.screen if pad else self._screen).point(intent)
        self._draw()

    def tap(self, intent: Intent, at: Point | None) -> None:
        # Another tab may have moved a moment ago, and this tap was aimed at the old position.
        if self.session.catch_up():
            self._show()
            raise IllegalAction("This game has moved on in another tab. Here is the new position.")
        planning = self._start_planning() if intent is Do.PLAN else self._planning
        if self._stage.tap(intent):
            self._draw()
        elif planning and planning.tap(intent, at):
            return
        elif not (self._page_tap(intent) or (self._day and self._day.tap(intent))):
            self._game_tap(intent, at)

    def _game_tap(self, intent: Intent, at: Point | None) -> None:
        self._stage.close_tab()
        try:
            actions = [intent.move] if isinstance(intent, Play) else self._screen.tap(intent, at)
        except IllegalAction as refusal:
            may_plan = isinstance(refusal, OutOfTurn) and not self._lesson
            is_planning = may_plan and self._start_planning().plan_from(intent, at, str(refusal))
            self._draw()
            if is_planning:
                return
            raise
        if actions and self.session.actor is None:
            raise IllegalAction("It is not your move.")
        if actions:
            self._browser.toast()
            self._play(actions, self.session.actor)
            return
        self._draw()
        if self._next is None and self.session.actor is not None:
            self._next = self._browser.later(self._go_on(0.0))

    def _page_tap(self, intent: Intent) -> bool:
        session = self.session
        finish: Callable[[], object] = self._draw
        match intent:
            case Do.UNDO if session.undo_withdraws:
                self._open(Open.SENT)
            case Do.UNDO | Do.WITHDRAW:
                self._stage.dialog = None
                session.undo()
                finish = self._show
            case Do.REDO:
                session.redo()
                finish = self._show
            case intents.TypeMove(words):
                if session.actor is not None:
                    words = lessons.guide_of(session.match).understood(
                        session.position.view(session.actor), words
                    )
                self._game_tap(Play(words), None)
                self._stage.dialog = None
            case intents.Sit((seat,)) | intents.GiveSeat(seat, "here") if seat in session.match.locked_seats:
                self._stage.cover(seals.taken(session.match, seat))
            case intents.SealAnew(seat):
                session.claim(seat)
                self._stage.dialog = None
                finish = self._show
            case intents.GiveSeat(seat, place):
                session.seat(seat, place)
                finish = self._show
            case intents.Sit(seats):
                session.sit(seats)
                self._stage.dialog = None
                finish = self._show
            case Do.REMATCH:
                self._open_save(setup.rematch(session))
                return True
            case Do.LIVE_LINE:
                if (live := session.live_line()) is None:
                    raise IllegalAction("That line is not saved here. Open its link, or see the menu.")
                self._open_save(live)
                return True
            case Do.REVIVE:
                session.revive()
                self._stage.dialog = None
                finish = self._show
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
                finish = self._show
                self._browser.toast(not on and "The menu can bring the lessons back.")
            case Do.SKIP:
                self._skipping = session.is_computers_move
                self._hurry.set()
            case Do.WHOLE_LOG:
                self._whole_log = True
            case Open():
                self._open(intent)
            case Share() | Common.SHARE_DEAL:
                sharing.send(self._browser, session, intent, self._stage.cover)
            case Do.HINT if session.actor is not None:
                self._hints.fetching = self._hints.fetching or self._browser.later(self._fetch_hints())
            case intents.ShowHint(number):
                finish = partial(self._show, hint=number)
            case Do.CLOSE_HINT:
                finish = self._show
            case _:
                return False
        finish()
        return True

    async def _fetch_hints(self) -> None:
        self._show(hint=await self._hints.fetch(self._screen))

    def _ending(self) -> Html:
        day, ending = self._day.summary(self.session) if self._day else None, self._screen.frame().ending
        # With rivals, the ending tells how the winner won, so it follows their name.
        return join(ending, day) if len(self.session.match.seats) > 1 else join(day, ending)

    def _share_sheet(self) -> Sheet:
        if self._day and self._day.book.counts(self.session):
            whole = button("Share the whole game, with its moves", Open.SHARE_GAME)
            return self._day.share_sheet(h("div.row", whole))
        return sharing.sheet(self._page, self.session)

    def _open(self, dialog: Open) -> None:
        page, session, settings = self._page, self.session, self._settings
        sheets: dict[Open, Callable[[], Sheet]] = {
            Open.MENU: lambda: dialogs.menu(session, settings, dialogs.seats(page, session)),
            Open.SEATS: lambda: dialogs.menu(session, settings, dialogs.seats(page, session, unlocked=True)),
            Open.SENT: dialogs.already_sent,
            Open.JOIN: lambda: dialogs.join_in(session),
            Open.WORDS: lambda: assistance.in_words(page, session, settings),
            Open.SHARE: self._share_sheet,
            Open.SHARE_GAME: lambda: sharing.sheet(page, session),
            Open.NEW_ROOM: lambda: sharing.new_room(session),
            Open.SCORE: lambda: score.sheet(session, self._ending()),
        }
        self._stage.dialog = sheets[dialog]
