"""Which relays this site may reach. Its host chose them, and its content security policy holds to that."""

from collections.abc import Sequence
from typing import NamedTuple

from roundhouse.core.errors import Refused
from roundhouse.core.words import listed
from roundhouse.web.rooms.invitation import Invitation

_OTHERS = ("wss://", "ws://127.0.0.1:")  # what the policy lets through, where it allows other relays


class Reach(NamedTuple):
    relays: list[str]  # the site's own
    ask_about: list[str]  # these would learn the player's address, so the player must agree first


class Site(NamedTuple):
    """The entry `rooms` of the page's release data."""

    relays: Sequence[str]
    allows_others: bool
    bells: Sequence[str]

    def reach(self, invitation: Invitation) -> Reach:
        own = [relay for relay in invitation.relays if relay in self.relays]
        others = [relay for relay in invitation.relays if relay not in own and relay.startswith(_OTHERS)]
        if not self.relays:
            raise Refused("This site has no rooms. Open the invitation on the site that it came from.")
        if not own and not (others and self.allows_others):
            where = listed(invitation.relays)
            raise Refused(
                f"This room is on {where}, which this site may not reach. Open it where it was made."
            )
        return Reach(own, others if self.allows_others else [])
