"""The address of a player's ntfy topic. A friend's device posts to it, so only listed servers will do."""

import re
from collections.abc import Collection

from roundhouse.core.errors import BadSetup
from roundhouse.core.words import listed

_TOPIC = re.compile("[A-Za-z0-9_-]{1,64}")


def is_allowed(address: str, servers: Collection[str]) -> bool:
    server, _, topic = address.rpartition("/")
    return server in servers and bool(_TOPIC.fullmatch(topic))


def address_of(typed: str, servers: Collection[str]) -> str:
    """From a topic's name, which is on the first server, or from its address. Nothing gives nothing."""
    if not (typed := typed.strip().rstrip("/")):
        return ""
    if not servers:
        raise BadSetup("This site has no ntfy server, so it cannot ring a closed page.")
    server, _, topic = typed.rpartition("/")
    if not _TOPIC.fullmatch(topic):
        raise BadSetup("An ntfy topic has up to 64 letters, digits, hyphens and underscores.")
    for known in servers:
        if server in ("", known, known.partition("://")[2]):
            return f"{known}/{topic}"
    raise BadSetup(f"This site can ring only {listed(servers)}. Its host can add a server with --bell.")
