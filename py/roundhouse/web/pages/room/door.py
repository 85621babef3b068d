"""What is asked between an invitation and its room. Until it is answered, nobody is contacted."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from roundhouse.core.geometry import Point
from roundhouse.core.html import h
from roundhouse.core.intents import Intent
from roundhouse.core.relays import WHAT_RELAYS_SEE
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import button, hint, warning
from roundhouse.core.words import listed
from roundhouse.web.bridge import Browser
from roundhouse.web.pages.room.intents import InRoom
from roundhouse.web.pages.room.lobby import show_card

_UNKNOWN = (
    "This room uses relays that this site does not know. Whoever runs them will see your IP address, "
    "so enter only if you trust the person who invited you."
)


class Questions(NamedTuple):
    unknown_relays: Sequence[str]
    has_known_relays: bool
    seats_lost: Sequence[Seat]


class Door:
    def __init__(self, browser: Browser, asked: Questions, enter: Callable[[Sequence[str]], None]) -> None:
        """`enter` is given the relays that have been agreed to."""
        self._browser, self._asked, self._enter = browser, asked, enter

    def draw(self) -> None:
        unknown, has_known, seats_lost = self._asked
        names = listed(seat.name for seat in seats_lost)
        lost = (
            f"This device plays {names} in that room, and this private link is for another seat. "
            f"If you go on, only a backup or another device will have {names}’s."
        )
        show_card(
            self._browser,
            "You are invited to play",
            h("p", "In a room, everyone’s moves appear on everyone’s screen. It needs no account."),
            hint(WHAT_RELAYS_SEE),
            bool(unknown) and (warning(_UNKNOWN), h("ul.relays", (h("li", relay) for relay in unknown))),
            names and warning(lost),
            h(
                "div.row.finish",
                h("a.button", "Not now", href="#"),
                bool(unknown) and has_known and button("Enter without them", InRoom.ENTER_ON_KNOWN),
                button("Enter the room", InRoom.ENTER, primary=True),
            ),
        )

    def close(self) -> None:
        self._browser.put("lobby")

    def tap(self, intent: Intent, at: Point | None) -> None:
        if intent in (InRoom.ENTER, InRoom.ENTER_ON_KNOWN):
            self._enter(self._asked.unknown_relays if intent is InRoom.ENTER else ())
