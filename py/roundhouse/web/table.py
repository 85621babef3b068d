"""A game at the table: taps go to its screen, moves to the sitting, and computers take their turns."""

import asyncio
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from time import monotonic

import roundhouse
from roundhouse import games
from roundhouse.core import daily
from roundhouse.core.coach import Advice
from roundhouse.core.errors import IllegalAction
from roundhouse.core.game import Event
from roundhouse.core.geometry import Point
from roundhouse.core.screen import Frame, Picture, Scene, Sheet, Tab
from roundhouse.web import browser, dialogs, helps, log, score, sharing, toolbar
from roundhouse.web.browser import page
from roundhouse.web.computer import Computer
from roundhouse.web.settings import Settings
from roundhouse.web.sitting import Sitting
from roundhouse.web.stage import Stage


class Table:
    def __init__(
        self, sitting: Sitting, computer: Computer, open_save: Callable[[str], None], news: str
    ) -> None:
        self.sitting, self._computer, self._open_save = sitting, computer, open_save
        about = sitting.match.game.about
        self._game = about.name
        self._screen = games.definition(about.name).screen()
        self._stage = Stage(about.name, about.title, self._draw)
        self._settings = Settings(sitting.shelf)
        self._next: asyncio.Future[None] | None = None
        self._hurry = asyncio.Event()
        self._address: str = page.fragment()
        self._hints: list[Advice] = []
        self._spots: Sequence[Point] = ()  # what the lesson names
        self._whole_log = self._skipping = False
        self._apply_settings()
        self._greet(news)
        self._show(draft=sitting.save.draft)

    def _greet(self, news: str) -> None:
        sitting, seen = self.sitting, self.sitting.save.seen
        if (
            sitting.save.here is None
            and not sitting.match.over
            and any(s.is_person for s in sitting.match.seats)
        ):
            self._open("join")
        elif sitting.save.here is not None and seen < len(sitting.match.steps) - 1:
            sheet = dialogs.catch_up(sitting, seen, news)
            self._stage.dialog = lambda: sheet
            sitting.store()
        elif news:
            browser.toast(news)

    def close(self) -> None:
        if self._next:
            self._next.cancel()

    def _apply_settings(self) -> None:
        page.setRoot("keys", "on" if self._settings.single_keys else "off")

    def _show(self, events: Sequence[Event] = (), draft: str = "", hint: int | None = None) -> None:
        """The position has changed, or the hint that is shown on it."""
        sitting, match = self.sitting, self.sitting.match
        self._skipping &= sitting.is_computers_move
        stretch = 0.0 if self._skipping else dialogs.PACES[self._settings.pace]
        is_daily = match.game.about.daily is not None and len(match.seats) == 1
        self._screen.show(
            Scene(
                view=match.view(None),
                seats=match.seats,
                actor=sitting.actor,
                events=events if stretch else (),
                own_views={seat: match.view(seat) for seat in sitting.here},
                draft=draft,
                notebook=sitting.shelf.notebook(self._game) if sitting.here else {},
                seed_date=daily.date_of(match.seed) if is_daily else "",
                suggestion=match.parsed(self._hints[hint].actions)
                if self._hints and hint is not None
                else (),
            )
        )
        page.setRoot("--pace", str(stretch or 0.01))
        page.setRoot("moves", str(len(match.steps) - 1))
        page.setRoot("turn", "over" if match.over else "here" if sitting.actor is not None else "waiting")
        page.moved()
        lesson = helps.lesson(sitting) if hint is None else None
        self._spots = lesson.spots if lesson else ()
        browser.put("lesson", lesson and helps.lesson_strip(lesson))
        browser.put("advice", hint is not None and helps.hints(self._hints, hint))
        frame = self._draw()
        browser.put(
            "ticker", log.ticker(frame.news or log.first_sentences(events, match.seats), len(match.steps))
        )
        self.close()
        self._hurry.clear()
        self._next = browser.later(self._go_on(frame.seconds * stretch if events else 0.0, self._spots))

    def _draw(self) -> Frame:
        sitting, match = self.sitting, self.sitting.match
        frame = self._screen.frame()
        sitting.keep_draft(frame.draft)
        buttons = toolbar.buttons(sitting, frame.buttons, self._settings.pace)
        log_tab = Tab("Log", lambda: log.panel(match, whole=self._whole_log), "Every move so far.")
        box, pieces = frame.picture
        picture = Picture(
            box, {"lesson": helps.lesson_rings(self._spots), **pieces} if self._spots else pieces
        )
        self._stage.show(
            replace(frame, buttons=buttons, picture=picture),
            [log_tab],
            toolbar.TOOLS,
            toolbar.history(sitting),
        )
        self._keep_address()
        return frame

    def _keep_address(self) -> None:
        """With no storage, the address holds the game itself, so that even then a reload loses nothing."""
        sitting = self.sitting
        failing = sitting.shelf.is_failing
        wanted = sitting.save.code if failing else f"saved/{sitting.save_id}"
        # If the address is no longer this table's, the player is on their way somewhere else.
        if page.fragment() == self._address != wanted:
            page.setFragment(wanted, True)
            self._address = wanted

    async def _go_on(self, seconds: float, look_at: Sequence[Point] = ()) -> None:
        """Once the last move has been seen, make the next one if it is not a person's to decide."""
        sitting, due = self.sitting, monotonic() + seconds
        if not sitting.match.over and not all(seat.is_person for seat in sitting.match.seats):
            self._computer.wake()
        action: object = await self._computer.choose(sitting.save.code) if sitting.is_computers_move else None
        with suppress(TimeoutError):
            await asyncio.wait_for(self._hurry.wait(), max(0.001, due - monotonic()))
        self._next = None
        if sitting.catch_up():  # another tab has made this move meanwhile
            self._show()
            return
        if look_at:
            page.focusOn(*helps.lesson_view(look_at))
        if sitting.actor is not None:
            action = self._screen.automatic()
        if action is not None:
            self._play([action])
        elif sitting.match.over and not self._stage.dialog:
            self._open("score")
            self._draw()

    def _play(self, actions: Sequence[object]) -> None:
        was_waiting = self.sitting.actor is None
        self._show(self.sitting.play(actions))
        if not self._settings.sound:
            return
        if self.sitting.match.over:
            page.sound("end")
        elif was_waiting and self.sitting.actor is not None:
            page.sound("turn")
        elif not (was_waiting and (self._skipping or self._settings.pace == "instant")):
            page.sound("move")

    def play_typed(self, move: str) -> None:
        self.tap(f"play {move}", None)
        self._stage.dialog = None
        self._draw()

    def storage_changed(self) -> None:
        if self.sitting.catch_up():
            self._show()

    def point(self, intent: str) -> None:
        self._screen.point(intent)
        self._draw()

    def tap(self, intent: str, at: Point | None) -> None:
        # Another tab may have moved a moment ago, and this tap was aimed at the old position.
        if self.sitting.catch_up():
            self._show()
            raise IllegalAction("This game has moved on in another tab. Here is the new position.")
        if self._stage.tap(intent):
            self._draw()
            return
        verb, _, rest = intent.partition(" ")
        if not self._page_tap(verb, rest):
            self._game_tap(intent, at)

    def _game_tap(self, intent: str, at: Point | None) -> None:
        verb, _, rest = intent.partition(" ")
        self._stage.close_tab()
        try:
            actions = [rest] if verb == "play" else self._screen.tap(intent, at)
        except IllegalAction:
            self._draw()
            raise
        if actions and self.sitting.actor is None:
            raise IllegalAction("It is not your move.")
        if actions:
            browser.toast()
            self._play(actions)
            return
        self._draw()
        if self._next is None and self.sitting.actor is not None:
            self._next = browser.later(self._go_on(0.0))

    def _page_tap(self, verb: str, rest: str) -> bool:
        sitting = self.sitting
        match verb, rest:
            case "undo" | "redo", "":
                sitting.undo() if verb == "undo" else sitting.redo()
                self._show()
            case "seat", _ if rest[:1].isdigit() and rest[1:2] == " ":
                sitting.seat(int(rest[0]), rest[2:])
                self._show()
            case "sit", _:
                sitting.sit([int(seat) for seat in rest.split()])
                self._stage.dialog = None
                self._show()
            case "rematch", "":
                match = sitting.match
                again = roundhouse.new(self._game, match.seats, options=match.options)
                self._open_save(sitting.shelf.add(again, sitting.save.here or None))
            case "pace", _ if rest in dialogs.PACES:
                self._settings.choose(verb, rest)
                self._hurry.set()
                self._draw()
            case "sound" | "keys", "on" | "off":
                self._settings.choose(verb, rest)
                self._apply_settings()
                self._draw()
            case "lessons", "on" | "off":
                sitting.save.guided = rest == "on"
                sitting.store()
                self._stage.dialog = None
                self._show(draft=sitting.save.draft)
                browser.toast("The menu can bring the lessons back." * (rest == "off"))
            case "skip", "":
                self._skipping = sitting.is_computers_move
                self._hurry.set()
            case "whole", "log":
                self._whole_log = True
                self._draw()
            case "open", "menu" | "join" | "seats" | "share" | "score" | "words":
                self._open(rest)
                self._draw()
            case "share", "link" | "copy" | "file" | "deal":
                sharing.send(sitting, rest)
            case "hint", _:
                self._hint(rest)
            case _:
                return False
        return True

    def _hint(self, which: str) -> None:
        if which.isdigit() and self._hints:
            self._show(hint=int(which))
        elif which:
            self._show()
        elif self.sitting.actor is not None:
            browser.put("advice", helps.hints(None, 0))
            self.close()
            self._next = browser.later(self._fetch_hints())

    async def _fetch_hints(self) -> None:
        self._hints = await self._computer.advise(self.sitting.save.code)
        self._next = None
        self._show(hint=0)

    def _open(self, name: str) -> None:
        sitting, settings = self.sitting, self._settings
        levels = page.levels(self._game).split()
        sheets: dict[str, Callable[[], Sheet]] = {
            "menu": lambda: dialogs.menu(sitting, levels, settings.pace, sound=settings.sound),
            "seats": lambda: dialogs.menu(
                sitting, levels, settings.pace, sound=settings.sound, unlocked=True
            ),
            "join": lambda: dialogs.join_in(sitting),
            "words": lambda: helps.in_words(
                sitting, json.loads(page.gameKeys()), single_keys=settings.single_keys
            ),
            "share": lambda: sharing.sheet(sitting),
            "score": lambda: score.sheet(sitting.match, self._screen.frame().ending),
        }
        self._stage.dialog = sheets[name]
