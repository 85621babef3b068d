"""The workshop: its list of boards, and one board in its editor. It is imported when it is first opened."""

import json
from collections.abc import Callable

from roundhouse import games
from roundhouse.core.errors import Refused
from roundhouse.core.geometry import Point
from roundhouse.core.intents import Common, Intent, Say
from roundhouse.core.listing import Listing
from roundhouse.core.widgets import button
from roundhouse.web.bridge import Browser
from roundhouse.web.pages import start
from roundhouse.web.pages.workshop import markup
from roundhouse.web.pages.workshop.editing import Editing
from roundhouse.web.pages.workshop.face import Easel
from roundhouse.web.pages.workshop.intents import DeleteBoard, NewBoard, OnBoard, RestoreBoard
from roundhouse.web.play.computer import Computer
from roundhouse.web.storage.boards import GAME, Boards
from roundhouse.web.storage.store import Store, fresh_id

_NOT_HERE = "That address is for a board saved in another browser, or deleted. To send a board, use Share."
_LONGEST_STEM = 28  # of a name that is to have "Copy of" and a number added


class WorkshopPage:
    def __init__(
        self,
        browser: Browser,
        store: Store,
        computer: Computer,
        play: Callable[[str], None],
        wanted: str | bytes,
    ) -> None:
        """`wanted` is nothing, a board's id, or a board itself: its code, its link or its file."""
        workshop = games.definition(GAME).workshop
        assert workshop
        self._browser, self._boards, self._computer = browser, Boards(store), computer
        self._workshop, self._play = workshop(), play
        self._easel: Easel | None = None
        self._editing: Editing | None = None
        # A board that arrives is stored at once, since the next of several files may close this page.
        self._loading = browser.later(self._load(*self._find(wanted)))

    def _find(self, wanted: str | bytes) -> tuple[str, str, str]:
        """The id of the board to edit, and what is to be said: news, or trouble."""
        try:
            wanted = wanted if isinstance(wanted, str) else wanted.decode("utf-8-sig")
        except UnicodeDecodeError:
            return "", "", "A board’s file must be saved as UTF-8 text."
        if not wanted or wanted in self._boards.listed():
            return wanted, "", ""
        if wanted.isalnum() and not wanted.startswith("RH"):
            return "", "", _NOT_HERE
        try:
            listing = self._workshop.read(wanted)
        except Refused as error:
            return "", "", str(error)
        board_id, is_new = self._boards.receive(listing, lambda code: self._are_alike(code, listing))
        return board_id, f"{listing.title} is {'now' if is_new else 'already'} among your boards.", ""

    def _are_alike(self, code: str, listing: Listing) -> bool:
        """A file leaves out the terrain under a city, which a code keeps."""
        try:
            return self._workshop.file(code) == self._workshop.file(listing.code)
        except Refused:
            return False

    async def _load(self, board_id: str, news: str, trouble: str) -> None:
        easel: Easel = await self._browser.page.loadWorkshop()
        self._easel = easel
        easel.mount(str(markup.skeleton()))
        self._show(board_id, trouble, replace=bool(self._browser.page.fragment()))
        if news:
            self._browser.toast(news)

    def _show(self, board_id: str, trouble: str = "", *, replace: bool) -> None:
        assert self._easel
        browser = self._browser
        if kept := self._boards.get(board_id) if board_id else None:
            try:
                editor = self._workshop.editor(kept.listing.code)
            except Refused as error:
                trouble = str(error)
            else:
                browser.page.setFragment(f"workshop/{board_id}", replace)
                browser.page.setRoot("page", "workshop")
                self._editing = Editing(
                    browser, self._easel, self._boards, self._computer, self._workshop, board_id, editor
                )
                return
        browser.page.setFragment("workshop", replace)
        browser.page.setRoot("page", "boards")
        browser.page.setTitle("Workshop – Roundhouse")
        self._list()
        self._easel.keepPhotos(json.dumps([*self._boards.listed(), *self._boards.listed(deleted=True)]))
        if trouble:
            browser.show_sheet(start.trouble(trouble, title="This board cannot be opened"))

    def _list(self) -> None:
        own, deleted = self._boards.listed(), self._boards.listed(deleted=True)
        self._browser.put("workshop-list", markup.listed(self._workshop.built_in(), own, deleted))

    def close(self) -> None:
        self._loading.cancel()
        self._browser.page.setTitle("Roundhouse")
        if self._editing:
            self._editing.close()

    def storage_changed(self) -> None:
        if self._editing:
            self._editing.storage_changed()
        elif self._easel:
            self._list()

    def tap(self, intent: Intent, at: Point | None) -> None:
        browser, boards = self._browser, self._boards
        match intent:
            case Common.CLOSE:
                browser.show_sheet(None)
            case Say(words):
                browser.toast(words)
            case RestoreBoard(board_id):
                boards.set_deleted(board_id, False)
                browser.toast()
                self.storage_changed()
            case OnBoard.PLAY_ON_BOARD if self._editing:
                self._play(self._editing.playable())
            case _ if self._editing:
                self._editing.tap(intent)
            case NewBoard(source, title) if self._easel:
                own = boards.get(source)
                name = boards.free_name(f"Copy of {title[:_LONGEST_STEM].strip()}" if source else "My board")
                boards.put(
                    board_id := fresh_id(),
                    self._workshop.starting_from(own.listing.code if own else source, name),
                )
                self._show(board_id, replace=False)
            case DeleteBoard(board_id) if kept := boards.get(board_id):
                boards.set_deleted(board_id, True)
                self._list()
                browser.toast(f"Deleted {kept.listing.title}.", button("Undo", RestoreBoard(board_id)))
