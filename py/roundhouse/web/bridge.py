"""The typed face of `static/js/page.js`. Only this module sees an intent as a string."""

import asyncio
import json
import traceback
from base64 import b64decode
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping, MutableMapping
from itertools import count
from time import monotonic
from typing import Any, Protocol, TypeAlias

from roundhouse.core import intents
from roundhouse.core.drawing import STILL, STILL_END
from roundhouse.core.errors import BadCode, Refused
from roundhouse.core.geometry import Point
from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.intents import Common, Intent
from roundhouse.core.screen import Sheet
from roundhouse.core.values import Value
from roundhouse.core.widgets import icon_button

_SLICE = 0.008  # seconds of idle work at a time


class Page(Protocol):
    """What the JavaScript offers. Lists and mappings cross as JSON, which is quicker than a proxy."""

    def listen(self, handler: Callable[[str], None]) -> None: ...
    def ready(self) -> None: ...
    def fail(self, cause: str) -> None: ...
    def idle(self) -> Awaitable[None]: ...
    def sound(self, name: str) -> None: ...
    def startWorker(self) -> None: ...
    def askWorker(self, question: str) -> Awaitable[str]: ...

    # The address
    def pageAddress(self) -> str: ...
    def fragment(self) -> str: ...
    def setFragment(self, text: str, replace: bool) -> None: ...
    def showAddress(self) -> None: ...

    # What is shown
    def setRoot(self, name: str, value: str) -> None: ...
    def setTitle(self, text: str) -> None: ...
    def patch(self, region: str, markup: str) -> None: ...
    def showSheet(self, markup: str) -> None: ...
    def sheetIsOpen(self) -> bool: ...
    def toast(self, markup: str) -> None: ...
    def notice(self, name: str, text: str, label: str, intent: str) -> None: ...
    def isCramped(self) -> bool: ...
    def gameKeys(self) -> str: ...
    def cover(self, game: str) -> str | None: ...
    def gameTitle(self, game: str) -> str | None: ...
    def levels(self, game: str) -> str: ...
    def fillForm(self, game: str, fields: str, gently: bool) -> None: ...
    def showFormError(self, game: str, words: str) -> None: ...
    def rulesMarkup(self, game: str, figures: str) -> Awaitable[str]: ...
    def qrCode(self, text: str) -> str: ...
    def loadWorkshop(self) -> Awaitable[Any]: ...

    # The board
    def openBoard(self, game: str, backdrop: str, drawn: str = "") -> None: ...
    def setBox(self, x: float, y: float, width: float, height: float) -> None: ...
    def focusOn(self, x: float, y: float, width: float, height: float) -> None: ...
    def isExploring(self) -> bool: ...
    def setPieces(self, pieces: str) -> None: ...
    def addStill(self, name: str, drawing: str) -> None: ...
    def forgetStills(self) -> None: ...
    def withStills(self, markup: str) -> str: ...

    # Calling the player
    def markTitle(self, mark: str) -> None: ...
    def setBadge(self, count: int) -> None: ...
    def soundIfHidden(self, name: str) -> None: ...
    def notificationPermission(self) -> str: ...
    def askToNotify(self) -> Awaitable[str]: ...
    def notifyIfHidden(self, title: str, body: str, fragment: str) -> None: ...
    def withdrawNotification(self, fragment: str) -> None: ...
    def ringBell(self, address: str, text: str) -> Awaitable[int]: ...

    # Rooms
    def hasRooms(self) -> bool: ...
    def roomSite(self) -> str: ...
    def roomNetwork(self) -> Awaitable[object]: ...

    # The device
    def storageKeys(self) -> str: ...
    def storageGet(self, key: str) -> str | None: ...
    def storageSet(self, key: str, text: str) -> bool: ...
    def storageRemove(self, key: str) -> None: ...
    def keptInTab(self, key: str) -> str: ...
    def keepInTab(self, key: str, text: str) -> None: ...
    def askToPersist(self) -> Awaitable[bool]: ...
    def fetchText(self, path: str) -> Awaitable[str]: ...
    def canShare(self) -> bool: ...
    def share(self, text: str, link: str) -> None: ...
    def copy(self, text: str) -> Awaitable[bool]: ...
    def download(self, name: str, content: str, kind: str = ...) -> None: ...
    def savePicture(self, name: str, svg: str) -> Awaitable[None]: ...


class Tapped(Value):
    """A control was used. A form with one box counts as one, with what was entered in its intent."""

    intent: Intent
    at: Point | None = None


class Pointed(Value):
    intent: Intent | None


class Submitted(Value):
    intent: Intent
    fields: Mapping[str, str]


class FileChosen(Value):
    content: bytes


class AddressChanged(Value):
    pass


class StorageChanged(Value):
    """By another tab. It is also sent when the date has changed."""


Message: TypeAlias = Tapped | Pointed | Submitted | FileChosen | AddressChanged | StorageChanged


def _typed(sent: Mapping[str, Any]) -> Message | None:
    text = sent["text"]
    match sent["type"]:
        case "do":
            return Tapped(intents.read(text, sent.get("entered")), tuple(sent.get("at", ())) or None)
        case "form" if len(sent["fields"]) == 1:
            return Tapped(intents.read(text, *sent["fields"].values()))
        case "form":
            return Submitted(intents.read(text), sent["fields"])
        case "point":
            try:
                return Pointed(intents.read(text))
            except KeyError:  # at nothing, or at the picture of a table that was shown while Python started
                return Pointed(None)
        case "file" if text is None:
            raise BadCode("That file is far too big to be a game or a backup.")
        case "file":
            return FileChosen(b64decode(text))
        case "address":
            return AddressChanged()
        case "storage":
            return StorageChanged()
    return None


class LocalStorage(MutableMapping[str, str]):
    """Writing raises OSError when it is full or switched off."""

    def __init__(self, page: Page) -> None:
        self._page = page

    def __getitem__(self, key: str) -> str:
        if (text := self._page.storageGet(key)) is None:
            raise KeyError(key)
        return text

    def __setitem__(self, key: str, text: str) -> None:
        if not self._page.storageSet(key, text):
            raise OSError("the browser's storage is full or switched off")

    def __delitem__(self, key: str) -> None:
        self._page.storageRemove(key)

    def __iter__(self) -> Iterator[str]:
        yield from json.loads(self._page.storageKeys())

    def __len__(self) -> int:
        return sum(1 for _ in self)


class Browser:
    """The page, with a memory of what it shows, so that only changes are sent."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self._shown: dict[str, str] = {}
        self._stills: dict[str, str] = {}  # the name by which the page knows each drawing
        self._still_numbers = count()
        self._tasks: set[asyncio.Future[None]] = set()
        self._idle_work: asyncio.Future[None] | None = None

    def put(self, region: str, *children: Child) -> None:
        markup = str(join(*children))
        if self._shown.get(region) != markup:
            self._shown[region] = markup
            self.page.patch(region, self.shortened(markup))

    def shortened(self, markup: str) -> str:
        """With a name in place of each still, which is sent only once: text crosses to JavaScript slowly."""
        before, *parts = markup.split(STILL)
        short = [before]
        for part in parts:
            drawing, _, after = part.partition(STILL_END)
            if (name := self._stills.get(drawing)) is None:
                name = self._stills[drawing] = f"#{next(self._still_numbers)}"
                self.page.addStill(name, drawing)
            short += STILL, name, STILL_END, after
        return "".join(short)

    def forget_stills(self) -> None:
        self._stills.clear()
        self.page.forgetStills()

    def show_sheet(self, sheet: Sheet | None) -> None:
        markup = sheet and join(
            h("header", h("h2", sheet.title, id="sheet-title"), icon_button("close", "Close", Common.CLOSE)),
            h("div.body", sheet.body, id=f"sheet-{sum(map(ord, sheet.title))}", tabindex=0),
        )
        if self._shown.get("sheet") != (text := str(markup or "")) or not self.page.sheetIsOpen():
            self._shown["sheet"] = text
            self.page.showSheet(self.shortened(text))

    def toast(self, *children: Child) -> None:
        self.page.toast(str(join(*children)))

    def notice(self, name: str, text: str, label: str, do: Intent) -> None:
        """A line across the top of the page, until it is withdrawn with an empty text."""
        self.page.notice(name, text, label, str(do))

    def deliver(self, handler: Callable[[Message], None], sent: str) -> None:
        try:
            if message := _typed(json.loads(sent)):
                handler(message)
        except Exception as error:
            self._report(error)

    def _report(self, error: Exception) -> None:
        if isinstance(error, Refused):
            self.toast(str(error))
        else:
            traceback.print_exception(error)
            self.page.fail("a fault in Roundhouse itself. The browser’s console has the details.")

    def later(self, work: Awaitable[None]) -> asyncio.Future[None]:
        """Run something that waits, reporting its errors as those of a tap are reported."""

        def finished(task: asyncio.Future[None]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and isinstance(error := task.exception(), Exception):
                self._report(error)

        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(finished)
        return task

    def when_idle(self, steps: Iterable[object]) -> None:
        """Step through these a little at a time, in place of any that were given before."""
        if self._idle_work:
            self._idle_work.cancel()
        self._idle_work = self.later(self._step_through(steps)) if steps else None

    async def _step_through(self, steps: Iterable[object]) -> None:
        await self.page.idle()
        due = monotonic() + _SLICE
        for step in steps:
            if isinstance(step, Html) and STILL in step:
                self.page.withStills(self.shortened(step))
            if monotonic() >= due:
                await self.page.idle()
                due = monotonic() + _SLICE
