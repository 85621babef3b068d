"""A room's relays, as the site's builder and the page both check and explain them."""

import re
from collections.abc import Iterable

from roundhouse.core.errors import BadSetup

MOST_RELAYS = 6
WHAT_RELAYS_SEE = (
    "Moves travel through relays: servers that pass messages on. They see your IP address and when you play, "
    "but cannot read names or moves."
)
# No more than this, since it goes into a content security policy, and before a player's eyes.
PLACE = r"[a-z0-9]([a-z0-9.-]{0,98}[a-z0-9])?(:[0-9]{1,5})?(/[A-Za-z0-9._~/-]{0,80})?"


def checked_relays(relays: Iterable[str]) -> tuple[str, ...]:
    checked = tuple(dict.fromkeys(relay.rstrip("/") for relay in relays))
    if not 1 <= len(checked) <= MOST_RELAYS:
        raise BadSetup(f"A room has 1 to {MOST_RELAYS} relays, not {len(checked)}.")
    for relay in checked:
        if not re.fullmatch(f"wss?://{PLACE}", relay):
            raise BadSetup(f"A relay’s address is like wss://relay.example.org, not {relay[:80]!r}.")
    return checked
