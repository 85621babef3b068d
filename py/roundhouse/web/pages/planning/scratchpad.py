"""A scratch copy on the stage, with a screen of its own."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from roundhouse.core.events import Event
from roundhouse.core.geometry import Point
from roundhouse.core.html import Html, h, join
from roundhouse.core.intents import Intent, Play
from roundhouse.core.screen import Screen, Tab
from roundhouse.core.widgets import button, hint
from roundhouse.web.bridge import Browser
from roundhouse.web.intents import Do
from roundhouse.web.pages import log
from roundhouse.web.pages.planning import markup
from roundhouse.web.pages.planning.intents import Ahead
from roundhouse.web.pages.stage import Stage
from roundhouse.web.play.scratch import Scratch
from roundhouse.web.play.session import Session
from roundhouse.web.storage.settings import PACES, Settings

_BACK = button("Back to the real game", Ahead.LEAVE_SCRATCH, primary=True)


class Scratchpad:
    def __init__(
        self,
        browser: Browser,
        session: Session,
        scratch: Scratch,
        screen: Screen[Any],
        redraw: Callable[[], object],
    ) -> None:
        self.scratch, self.screen = scratch, screen
        self._browser, self._session, self._redraw = browser, session, redraw
        self._next: asyncio.Future[None] | None = None
        self._shown = 0
        self._show()

    def close(self) -> None:
        if self._next:
            self._next.cancel()

    def _show(self, events: Sequence[Event] = ()) -> None:
        self.close()
        stretch = PACES[Settings(self._session.store).pace]
        self.scene = self.scratch.scene(self._session.cache, events if stretch else ())
        self.screen.show(self.scene)
        self._shown += 1
        news = log.first_sentences(() if self.scratch.is_plan else events, self.scratch.seats)
        self._browser.put("ticker", log.ticker(news, -self._shown))
        if self.screen.automatic() is not None:
            self._next = self._browser.later(self._go_on(self.screen.frame().seconds * stretch))

    async def _go_on(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        self._next = None
        if (action := self.screen.automatic()) is not None:
            self._show(self.scratch.play([action], is_automatic=True))
            self._redraw()

    def _log(self) -> Html:
        lines = log.of_events(self.scratch.events, self._session.match.seats)
        return h("div.log", hint("Only the moves in this copy. ", self.scratch.made_up), lines)

    def draw(self, stage: Stage) -> None:
        frame = self.screen.frame()
        if self.scene.actor is None:
            frame = replace(frame, prompt=join(frame.prompt, hint(self.scratch.made_up)), buttons=_BACK)
        tab = Tab("Log", self._log, "The moves in this copy.")
        stage.show(frame, [tab], markup.SCRATCH_TOOLS, markup.scratch_history(self.scratch))

    def tap(self, intent: Intent, at: Point | None) -> bool:
        """Says whether the line has changed."""
        scratch, events = self.scratch, list[Event]()
        if intent is Do.UNDO:
            scratch.undo()
        elif intent is Do.REDO:
            scratch.redo()
        elif isinstance(intent, Play):
            events += scratch.play([scratch.parsed(intent.move)])
        elif actions := self.screen.tap(intent, at):
            events += scratch.play(actions)
        else:
            return False
        self._browser.toast()
        self._show(events)
        return True
