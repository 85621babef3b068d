"""The hints at a table: fetched from the computer, and shown one at a time in a strip above the prompt."""

import asyncio
from collections.abc import Sequence
from typing import Any

from roundhouse.core.html import Child, h
from roundhouse.core.icons import icon
from roundhouse.core.screen import Frame, Screen
from roundhouse.core.widgets import icon_button
from roundhouse.web.intents import Do, ShowHint
from roundhouse.web.play.computer import Computer
from roundhouse.web.play.opinions import Hint
from roundhouse.web.play.session import Session


class Hints:
    def __init__(self, session: Session, computer: Computer) -> None:
        self._session, self._computer = session, computer
        self.fetching: asyncio.Future[None] | None = None
        self.shown: int | None = None
        self._found: list[Hint] = []
        self._idea: Sequence[object] = ()  # the move that the player had ready on asking

    @property
    def is_open(self) -> bool:
        return bool(self.fetching) or self.shown is not None

    def stop(self) -> None:
        if self.fetching:
            self.fetching.cancel()
        self.fetching = None

    async def fetch(self, screen: Screen[Any]) -> int:
        """The hint to show first. An idea that has been given up meanwhile is passed over."""
        self._session.note_hint()
        self._idea = screen.idea()
        self._found = await self._computer.hints(self._session.position, self._idea)
        self.fetching = None
        return int(self._found[0].is_own and len(self._found) > 1 and screen.idea() != self._idea)

    def suggestion(self, number: int) -> Sequence[object]:
        """The player's own idea is on the board already."""
        hint = self._found[number]
        return () if hint.is_own else self._session.position.parsed(hint.actions)

    def follow(self, screen: Screen[Any], frame: Frame) -> None:
        """A hint goes once it has been cancelled on the board, or changed into another move."""
        is_own = self.shown is not None and self._found[self.shown].is_own
        if not (screen.idea() == self._idea if is_own else frame.is_hint):
            self.shown = None

    def strip(self) -> Child:
        close = icon_button("close", "Close the hint", Do.CLOSE_HINT, key="Escape")
        if self.fetching or self.shown is None:
            return h("p.grow", "Thinking…"), close
        (_, label, reason, gap, is_own), out_of = self._found[self.shown], len(self._found)
        words = h("b", label), reason and f": {reason}", gap and (". ", h("i.gap", gap))
        following = h(
            "button.button",
            f"{self.shown + 1} of {out_of}",
            icon("next"),
            type="button",
            do=ShowHint((self.shown + 1) % out_of),
            tip="Show the next hint.",
        )
        return h("p.grow", words, classes=is_own and "own", role="status"), out_of > 1 and following, close
