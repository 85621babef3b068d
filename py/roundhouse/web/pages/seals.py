"""What the table says about a sealed game."""

from typing import Any

from roundhouse.core.html import Child, h
from roundhouse.core.icons import icon
from roundhouse.core.intents import Common
from roundhouse.core.match import Match
from roundhouse.core.screen import Sheet
from roundhouse.core.widgets import button, hint, warning
from roundhouse.core.words import listed
from roundhouse.web.intents import SealAnew


def verdict(match: Match[Any, Any]) -> Child:
    """For the score sheet. A sealed game that has been loaded has passed every check."""
    seals = match.steps[-1].seals
    if not (seals and seals.live):
        return None
    seats = [seal.seat for seal in seals.made]
    changed = [match.names[seat] for seat in dict.fromkeys(seats) if seats.count(seat) > 1]
    return hint(
        icon("lock"),
        " This game was sealed, and its draws have been verified.",
        bool(changed) and f" The log shows where the seal of {listed(changed)} was changed.",
    )


def taken(match: Match[Any, Any], seat: int) -> Sheet:
    name = match.names[seat]
    body = h(
        "div.stack",
        h("p", f"Only the device on which {name} plays can move for this seat, or see its secrets."),
        h("p", "If that is you, open Share on that device, copy your private link, and open it here."),
        warning(
            "If the device is lost, the seat can be sealed anew. The log will tell everyone, "
            "and a secret card that the seat has kept will score nothing."
        ),
        h("div.row", button("Cancel", Common.CLOSE, primary=True), button("Seal it anew", SealAnew(seat))),
    )
    return Sheet(f"{name}’s seat is sealed", body)
