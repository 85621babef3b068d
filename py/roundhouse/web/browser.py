"""The bridge to `static/js/page.js`. The rest of this package reaches the browser through it."""

import asyncio
import json
import traceback
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping, MutableMapping
from time import monotonic
from typing import Any

from js import page as page
from pyscript.ffi import create_proxy

from roundhouse.core.drawing import STILL
from roundhouse.core.errors import Refused
from roundhouse.core.geometry import Box
from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.screen import Picture, Sheet
from roundhouse.core.widgets import icon_button

Message = Mapping[str, Any]

_shown: dict[str, str] = {}


class Storage(MutableMapping[str, str]):
    """localStorage. Writing raises OSError when it is full or switched off."""

    def __getitem__(self, key: str) -> str:
        if (text := page.storageGet(key)) is None:
            raise KeyError(key)
        return str(text)

    def __setitem__(self, key: str, text: str) -> None:
        if not page.storageSet(key, text):
            raise OSError("the browser's storage is full or switched off")

    def __delitem__(self, key: str) -> None:
        page.storageRemove(key)

    def __iter__(self) -> Iterator[str]:
        yield from json.loads(page.storageKeys())

    def __len__(self) -> int:
        return sum(1 for _ in self)


class Board:
    """Sends the page only what has changed in a picture."""

    def __init__(self, game: str) -> None:
        self._box: Box | None = None
        self._focus: Box | None = None
        self._pieces: Mapping[str, str] = {}
        page.setRoot("game", game)
        page.setRoot("page", "table")
        page.openBoard(game)

    def draw(self, picture: Picture, focus: Box | None) -> None:
        box, pieces = picture
        changed = {name: piece for name, piece in pieces.items() if self._pieces.get(name) != piece}
        if changed or self._box is None or list(pieces) != list(self._pieces):
            page.setPieces(json.dumps({"order": list(pieces), "changed": changed}))
        if box != self._box:
            page.setBox(*box)
        if focus and focus != self._focus:
            page.focusOn(*focus)
        self._box, self._pieces, self._focus = box, dict(pieces), focus


def put(region: str, *children: Child) -> None:
    markup = str(join(*children))
    if _shown.get(region) != markup:
        _shown[region] = markup
        page.patch(region, markup)


def show_sheet(sheet: Sheet | None) -> None:
    markup = sheet and join(
        h("header", h("h2", sheet.title, id="sheet-title"), icon_button("close", "Close", "close")),
        h("div.body", sheet.body, id=f"sheet-{sum(map(ord, sheet.title))}", tabindex=0),
    )
    if _shown.get("sheet") != (text := str(markup or "")) or not page.sheetIsOpen():
        _shown["sheet"] = text
        page.showSheet(text)


def toast(*children: Child) -> None:
    page.toast(str(join(*children)))


def _report(error: Exception) -> None:
    if isinstance(error, Refused):
        toast(str(error))
    else:
        traceback.print_exception(error)
        page.fail("a fault in Roundhouse itself. The browser’s console has the details.")


def listen(handler: Callable[[Message], None]) -> None:
    def guarded(text: str) -> None:
        try:
            handler(json.loads(text))
        except Exception as error:
            _report(error)

    page.listen(create_proxy(guarded))


_tasks: set[asyncio.Future[None]] = set()


def later(work: Awaitable[None]) -> asyncio.Future[None]:
    """Run something that waits, reporting its errors as those of a tap are reported."""

    def finished(task: asyncio.Future[None]) -> None:
        _tasks.discard(task)
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            _report(error)

    task = asyncio.ensure_future(work)
    _tasks.add(task)
    task.add_done_callback(finished)
    return task


_SLICE = 0.008  # seconds
_idle_work: list[asyncio.Future[None]] = []


def when_idle(steps: Iterable[object]) -> None:
    """Step through these a little at a time, in place of any that were given before."""

    async def work() -> None:
        due = 0.0
        remaining = iter(steps)
        while True:
            if monotonic() >= due:
                await page.idle()
                due = monotonic() + _SLICE
            if (step := next(remaining, remaining)) is remaining:
                return
            if isinstance(step, Html) and STILL in step:
                page.withStills(str(step))

    for earlier in _idle_work:
        earlier.cancel()
    _idle_work[:] = [later(work())] if steps else []
