"""The relays and ntfy servers that a site offers, and the policy that lets it reach those and no more."""

import argparse
import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from roundhouse.core.errors import BadSetup
from roundhouse.core.relays import PLACE, checked_relays
from roundhouse.tools.site import sources

# Long-lived public relays. None has been tried: see docs/rooms.md.
PUBLIC_RELAYS = ("wss://relay.damus.io", "wss://nos.lol", "wss://relay.primal.net", "wss://nostr.mom")
PUBLIC_BELL = "https://ntfy.sh"


class Offer(NamedTuple):
    """As it stands, a site with no rooms."""

    relays: tuple[str, ...] = ()
    allows_others: bool = False  # an invitation may name other relays, and the player is asked first
    bells: tuple[str, ...] = ()

    @classmethod
    def chosen(cls, relays: Sequence[str], others: bool = False, bells: Sequence[str] = ()) -> "Offer":
        bells = tuple(dict.fromkeys(bell.rstrip("/") for bell in bells))
        for bell in bells:
            if not re.fullmatch(f"https?://{PLACE}", bell):
                raise BadSetup(f"An ntfy server’s address is like https://ntfy.example.org, not {bell!r}.")
        return cls(checked_relays(relays), others, bells)

    @property
    def connect_sources(self) -> str:
        """For the policy's `connect-src`."""
        others = ("wss:", "ws://127.0.0.1:*") if self.allows_others else ()
        return " ".join(["'self' blob: data:", *self.relays, *others, *(f"{bell}/" for bell in self.bells)])


NO_ROOMS = Offer()


def offering(site: sources.Files, offer: Offer) -> sources.Files:
    """A site that was built with no rooms, with these. A wheel holds a built site, so this comes after."""
    if offer == NO_ROOMS:
        return site
    old_data, new_data = (json.dumps(each._asdict()) for each in (NO_ROOMS, offer))
    # A browser keeps the page for as long as its folder keeps its name, so other relays make a new release.
    old = next(name.partition("/")[0] for name in site if name.startswith("app-"))
    new = f"app-{sources.digest({old: new_data.encode()})}"
    files = {name.replace(old, new): content for name, content in site.items()}
    for name in "index.html", "sw.js", "manifest.webmanifest":
        files[name] = files[name].replace(old.encode(), new.encode())
    page = files["index.html"].decode().replace(old_data, new_data)
    page = page.replace(f"connect-src {NO_ROOMS.connect_sources}", f"connect-src {offer.connect_sources}")
    return files | {"index.html": page.encode()}


def add_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--relay", action="append", default=[], metavar="URL", help="a relay for rooms, for the public ones")
    add("--other-relays", action="store_true", help="with --relay: let invitations name others, asking first")
    add(
        "--bell",
        action="append",
        default=[],
        metavar="URL",
        help="an ntfy server that players may be rung on",
    )
    add("--no-relays", action="store_true", help="offer no rooms")


def from_flags(asked: argparse.Namespace) -> Offer:
    if asked.no_relays:
        if asked.relay or asked.other_relays or asked.bell:
            raise BadSetup("--no-relays does not go with --relay, --other-relays or --bell.")
        return NO_ROOMS
    if asked.relay:
        return Offer.chosen(asked.relay, asked.other_relays, asked.bell)
    return Offer.chosen(PUBLIC_RELAYS, True, asked.bell or [PUBLIC_BELL])
