"""The dialog in which a player chooses how to be told of their turn: a notification, or an ntfy topic."""

import os
from collections.abc import Awaitable, Callable
from enum import auto

from roundhouse.core.errors import BadSetup
from roundhouse.core.html import Child, Html, h
from roundhouse.core.intents import Command, Intent, Request
from roundhouse.core.screen import Sheet
from roundhouse.core.widgets import button, hint, warning
from roundhouse.web.bridge import Browser
from roundhouse.web.rooms import bell
from roundhouse.web.rooms.room import Room
from roundhouse.web.storage.settings import Settings
from roundhouse.web.storage.store import Store

_TEST = "Roundhouse: this is how you will be rung."
_NO_NOTIFICATIONS = {
    "denied": "This browser blocks notifications from this site. Its site settings can allow them.",
    "unsupported": "This browser has no notifications. On an iPhone, add Roundhouse to the home screen.",
}


class Remind(Command):
    SHOW_REMINDERS = auto()
    NOTIFY = auto()
    DO_NOT_NOTIFY = auto()
    TEST_BELL = auto()
    DROP_BELL = auto()


class NameTopic(Request):
    topic: str = ""


def reminders_button() -> Html:
    return button("Tell me when it is my move", Remind.SHOW_REMINDERS, tip="By a notification, or by ntfy.")


class Reminders:
    def __init__(self, browser: Browser, store: Store, room: Room, redraw: Callable[[], object]) -> None:
        self._browser, self._page, self._room, self._redraw = browser, browser.page, room, redraw
        self._settings = Settings(store)
        self._topic = f"roundhouse-{os.urandom(6).hex()}"  # whoever guesses a topic can read it and ring it
        self._error = ""

    def sheet(self) -> Sheet:
        body = h(
            "div.stack.reminders",
            h("h3.label", "While Roundhouse is open"),
            self._notifications(),
            bool(self._room.bells) and (h("h3.label", "While it is closed"), self._bell()),
        )
        return Sheet("When it is your move", body)

    def _notifications(self) -> Child:
        permission = self._page.notificationPermission()
        always = h("p", "The tab’s title says so, and a sound plays.")
        if permission in _NO_NOTIFICATIONS:
            return always, hint(_NO_NOTIFICATIONS[permission])
        if permission == "granted" and self._settings.notifies:
            said = h("p", "The tab’s title says so, and from a background tab you get a notification.")
            return said, h("div.row", button("Stop notifications", Remind.DO_NOT_NOTIFY))
        return always, h("div.row", button("Notify me too", Remind.NOTIFY))

    def _bell(self) -> Child:
        server, _, topic = self._room.bell.rpartition("/")
        host = (server or self._room.bells[0]).partition("://")[2]
        if topic:
            return (
                h("p", "In the ntfy app, subscribe to ", h("b.topic", topic), f" on {host}."),
                hint("It is rung on your turn and by a nudge, in this room and your others."),
                h(
                    "div.row",
                    button("Ring it now", Remind.TEST_BELL),
                    button("Stop ringing", Remind.DROP_BELL),
                ),
            )
        box = h(
            "input.grow",
            name="topic",
            value=self._topic,
            aria_label="ntfy topic",
            autocapitalize="none",
            autocomplete="off",
            spellcheck="false",
        )
        return (
            h("p", f"The free app ntfy can ring your phone: name a topic on {host}, and subscribe to it."),
            h(
                "form.row",
                box,
                h("button.button.primary", "Use this topic", type="submit"),
                data_form=NameTopic(),
            ),
            self._error and h("div", warning(self._error), role="alert"),
            hint("Everyone in your rooms can see the topic. The server sees it and the game’s title."),
        )

    def tap(self, intent: Intent) -> None:
        match intent:
            case Remind.NOTIFY:
                self._settings.notifies = True
                self._browser.later(self._await_permission(self._page.askToNotify()))
            case Remind.DO_NOT_NOTIFY:
                self._settings.notifies = False
            case NameTopic(topic):
                self._topic, self._error = topic, "" if topic.strip() else "Give the topic a name."
                try:
                    self._set_bell(bell.address_of(topic, self._room.bells))
                except BadSetup as error:
                    self._error = str(error)
            case Remind.DROP_BELL:
                self._topic = self._room.bell.rpartition("/")[2] or self._topic
                self._set_bell("")
            case Remind.TEST_BELL:
                if bell.is_allowed(self._room.bell, self._room.bells):
                    self._browser.later(self._test(self._room.bell))

    def _set_bell(self, address: str) -> None:
        self._room.set_bell(address)
        self._settings.bell = address

    async def _await_permission(self, answer: Awaitable[object]) -> None:
        address = self._page.fragment()
        await answer
        if self._page.sheetIsOpen() and self._page.fragment() == address:  # the player may have left
            self._redraw()

    async def _test(self, address: str) -> None:
        status = await self._page.ringBell(address, _TEST)
        failure = (
            f"The ntfy server refused it ({status})." if status else "The ntfy server cannot be reached."
        )
        self._browser.toast("Rung. It should be in the ntfy app now." if status == 200 else failure)
