"""A room's links, as they are shown and sent: the invitation, and a seat's private link."""

from collections.abc import Awaitable

from roundhouse.core.html import Child, Html, h
from roundhouse.core.icons import icon
from roundhouse.core.intents import Intent
from roundhouse.core.widgets import button
from roundhouse.web.bridge import Browser
from roundhouse.web.pages.room.intents import InRoom
from roundhouse.web.pages.sharing import LONGEST_QR
from roundhouse.web.rooms.room import Room

_BY_HAND = "This browser will not copy for you. The link is in the box: copy it from there."


class Links:
    def __init__(self, browser: Browser, room: Room) -> None:
        self._browser, self._page, self._room = browser, browser.page, room
        self._invitation = f"{self._page.pageAddress()}#{room.invitation}"
        self._codes: dict[str, Html] = {}  # a lobby is drawn again for every guest

    @property
    def _private(self) -> str:
        return f"{self._page.pageAddress()}#{self._room.private_link}"

    def _shown(self, link: str, name: str, *buttons: Child) -> Html:
        if link not in self._codes and len(link) <= LONGEST_QR:
            label = f"The {name} as a QR code"
            self._codes[link] = h("div.qr", Html(self._page.qrCode(link)), role="img", aria_label=label)
        box = h("textarea", link, id=name.replace(" ", "-"), readonly=True, rows=2, aria_label=f"The {name}")
        return h("div.room-link", h("div.stack", box, h("div.row", buttons)), self._codes.get(link))

    def invitation(self, *, primary: bool = True) -> Html:
        can_share = self._page.canShare()
        return self._shown(
            self._invitation,
            "invitation",
            can_share and button([icon("share"), "Send"], InRoom.SEND_INVITATION, primary=primary),
            button("Copy the invitation", InRoom.COPY_INVITATION, primary=primary and not can_share),
        )

    def private(self) -> Html:
        return self._shown(
            self._private, "private link", button("Copy the private link", InRoom.COPY_PRIVATE_LINK)
        )

    def tap(self, intent: Intent, title: str) -> bool:
        """Safari lets the clipboard be written only during the tap itself."""
        if intent is InRoom.SEND_INVITATION:
            self._page.share(f"Come and play {title}.", self._invitation)
        elif intent is InRoom.COPY_INVITATION:
            self._browser.later(self._say(self._page.copy(self._invitation), "Invitation copied."))
        elif intent is InRoom.COPY_PRIVATE_LINK:
            self._browser.later(self._say(self._page.copy(self._private), "Copied. Keep it to yourself."))
        else:
            return False
        return True

    async def _say(self, copying: Awaitable[bool], words: str) -> None:
        self._browser.toast(words if await copying else _BY_HAND)
