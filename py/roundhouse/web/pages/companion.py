"""A game's companion, shown like a table."""

from collections.abc import MutableMapping

import roundhouse
from roundhouse.core.chance import Chance
from roundhouse.core.geometry import Point
from roundhouse.core.intents import Common, Intent
from roundhouse.core.screen import Companion
from roundhouse.core.widgets import icon_button
from roundhouse.web.bridge import Browser
from roundhouse.web.pages.stage import Stage


class CompanionPage:
    def __init__(
        self, browser: Browser, game: str, kind: type[Companion], notebook: MutableMapping[str, str]
    ) -> None:
        self._companion = kind(notebook, Chance(roundhouse.fresh_seed()))
        self._stage = Stage(browser, game, kind.title, self._draw)
        self._draw()

    def _draw(self) -> None:
        self._stage.show(self._companion.frame(), tools=icon_button("book", "Rules", Common.RULES))

    def close(self) -> None:
        self._stage.close()

    def storage_changed(self) -> None:
        self._draw()

    def tap(self, intent: Intent, at: Point | None) -> None:
        try:
            if not self._stage.tap(intent):
                self._companion.tap(intent, at)
        finally:
            self._draw()
