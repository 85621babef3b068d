"""Sealed games by link: which seats this device can play, and when they are sealed.

A seal is set, or taken off, together with its seat's next move. Any sooner, and this device's game would
part from the one that the others are playing.
"""

import re
from collections.abc import Iterable
from typing import Any

import roundhouse
from roundhouse.core.match import Match
from roundhouse.web.storage.save import Save

_SECRET = "[0-9a-f]{32}"


def is_apart(match: Match[Any, Any], here: Iterable[int]) -> bool:
    """Whether to seal it. A game with no identity may be going on with someone on the first release."""
    if not match.identity or match.identity.is_trial:
        return False
    return not {i for i, seat in enumerate(match.seats) if seat.is_person} <= {*here}


def is_due(match: Match[Any, Any], seat: int, here: Iterable[int]) -> bool:
    """Whether a seat that is played here must be sealed before it moves."""
    return not match.may_move(seat) if match.is_sealed else is_apart(match, here)


def secret_for(match: Match[Any, Any], seat: int, save: Save) -> str:
    """The same one until it is used, so that a reload does not deal other Barons."""
    if seat in match.secrets:
        return match.secrets[seat]
    if not (unused := [secret for secret in save.secrets if secret not in match.secrets.values()]):
        save.secrets = [*save.secrets, roundhouse.fresh_secret()]
    return unused[-1] if unused else save.secrets[-1]


def hand_over(match: Match[Any, Any], seat: int, kind: str) -> None:
    steps = len(match.steps)
    match.hand_over(seat, kind)
    if seat != match.to_move:
        del match.steps[steps:]


def private_link(match: Match[Any, Any]) -> str:
    """What follows the # of the link that carries this device's seats to another."""
    return f"seat/{'-'.join(match.secrets.values())}/{match.code()}"


def secrets_in(text: str) -> list[str]:
    """Those of a private link, which may have been wrapped, quoted or escaped on its way."""
    plain = re.sub(r"=\r?\n|[\s>]", "", re.sub("(?i)%(?:25)*2F", "/", text))
    found = re.search(f"seat/({_SECRET}(?:-{_SECRET})*)/RH", plain)
    return found[1].split("-") if found else []
