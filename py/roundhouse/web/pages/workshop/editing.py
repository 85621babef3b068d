"""One board in its editor: saved after every change, drawn, tried and shared."""

import asyncio
import json
import re
from collections.abc import Awaitable

from roundhouse.core.errors import BadCode, Refused
from roundhouse.core.intents import Intent
from roundhouse.core.workshop import Editor, Trying, Workshop
from roundhouse.web.bridge import Browser
from roundhouse.web.pages.workshop import markup
from roundhouse.web.pages.workshop.face import Easel
from roundhouse.web.pages.workshop.intents import OnBoard
from roundhouse.web.play import trials
from roundhouse.web.play.computer import Computer
from roundhouse.web.storage.boards import GAME, Boards

_BY_HAND = "This browser will not copy for you. The link is in the box: copy it from there."


class Editing:
    def __init__(
        self,
        browser: Browser,
        easel: Easel,
        boards: Boards,
        computer: Computer,
        workshop: Workshop,
        board_id: str,
        editor: Editor,
    ) -> None:
        self._browser, self._easel, self._boards, self._computer = browser, easel, boards, computer
        self._workshop, self._id, self._editor = workshop, board_id, editor
        self._stored = editor.listing.code  # as this tab last read or wrote it
        self._layers: dict[str, str] = {}
        self._redrawing: asyncio.Future[None] | None = None
        self._trying: asyncio.Future[None] | None = None
        if (kept := boards.get(board_id)) and kept.listing != editor.listing:
            boards.put(board_id, editor.listing)
        easel.open(board_id)
        editor.redraw()
        self._draw()

    def close(self) -> None:
        for task in self._redrawing, self._trying:
            if task:
                task.cancel()
        self._easel.close()

    def storage_changed(self) -> None:
        if self._catch_up():
            self._draw()
            self._redraw_later()

    def _catch_up(self) -> bool:
        """Each edit is made to what is stored, so two tabs add to one another's work."""
        kept = self._boards.get(self._id)
        if kept is None or kept.listing.code == self._stored:
            return False
        try:
            self._editor.adopt(kept.listing.code)
        except BadCode:
            return False  # this tab's board is whole, and the next edit stores it again
        self._stored = self._editor.listing.code
        return True

    def playable(self) -> str:
        """The board's code, for a game on it."""
        if not (listing := self._editor.listing).most_players:
            raise Refused("This board cannot be played on yet. “Try it” lists its problems.")
        self._boards.put(self._id, listing)  # another tab may have deleted it
        return listing.code

    def tap(self, intent: Intent) -> None:
        self._catch_up()
        try:
            self._do(intent)
        finally:
            if (listing := self._editor.listing).code != self._stored:
                self._boards.put(self._id, listing)
                self._stored = listing.code
            self._draw()
            self._redraw_later()

    def _do(self, intent: Intent) -> None:
        browser, page, listing = self._browser, self._browser.page, self._editor.listing
        link = f"{page.pageAddress()}#workshop/{listing.code}"
        match intent:
            case OnBoard.SHARE_BOARD:
                browser.show_sheet(markup.sharing(listing, link, can_send=page.canShare()))
            case OnBoard.SEND_BOARD:
                page.share(f"{listing.title}, a board for Roundhouse", link)
            case OnBoard.COPY_BOARD:
                browser.later(self._say_if_copied(page.copy(link)))
            case OnBoard.SAVE_BOARD:
                stem = re.sub(r"\W+", "-", listing.name).strip("-").lower() or "board"
                page.download(f"{stem}.toml", self._workshop.file(listing.code), "application/toml")
            case Trying.START_TRIAL:
                self._cancel_trial()
                trial = self._editor.new_trial()
                self._trying = browser.later(trials.run(GAME, trial, self._computer.play_on, self._draw))
            case Trying.CANCEL_TRIAL:
                self._cancel_trial()
            case _:
                self._editor.tap(intent)

    def _cancel_trial(self) -> None:
        if self._trying and self._editor.trial:
            self._trying.cancel()
            self._editor.trial.is_running = False

    async def _say_if_copied(self, copying: Awaitable[bool]) -> None:
        if is_copied := await copying:
            self._browser.show_sheet(None)
        self._browser.toast("Link copied." if is_copied else _BY_HAND)

    def _redraw_later(self) -> None:
        async def redraw() -> None:
            await self._easel.lull()
            self._editor.redraw()
            self._draw()

        if not self._redrawing or self._redrawing.done():
            self._redrawing = self._browser.later(redraw())

    def _draw(self) -> None:
        browser, frame, title = self._browser, self._editor.frame(), self._editor.listing.title
        browser.page.setTitle(f"{title} – Workshop – Roundhouse")
        browser.put("workshop-title", title)
        browser.put("workshop-history", frame.history)
        browser.put("workshop-problems", frame.problems)
        browser.put("workshop-tabs", frame.tabs)
        browser.put("workshop-panel", frame.panel)
        for name, drawing in frame.layers.items():
            if self._layers.get(name) != drawing:
                self._layers[name] = drawing
                self._easel.setLayer(name, str(drawing))
        self._easel.setCanvas(json.dumps(frame.canvas._asdict()))
