"""A game's companion, shown like a table."""

import roundhouse
from roundhouse.core.chance import Chance
from roundhouse.core.geometry import Point
from roundhouse.core.intents import Common, Intent
from roundhouse.core.screen import Companion
from roundhouse.core.widgets import icon_button
from roundhouse.web.bridge import Browser
from roundhouse.web.pages.stage import Stage
from roundhouse.web.storage.store import Notebook


class CompanionPage:
    def __init__(self, browser: Browser, game: str, kind: type[Companion], notebook: Notebook) -> None:
        chance = Chance(roundhouse.fresh_seed())
        self._stage = Stage(browser, game, kind.title, self._draw)
        try:
            self._companion = kind(notebook, chance)
            self._draw()
        except Exception:
            kind({}, chance).frame()  # if this fails too, the notes are not to blame
            notebook.set_aside()
            self._companion = kind(notebook, chance)
            self._draw()
            browser.toast("What was stored for this table could not be read, so it starts afresh.")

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
