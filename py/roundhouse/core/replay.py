"""From a code back to a match. State is never stored: the actions are played again."""

from collections.abc import Callable, Mapping
from typing import Any

from roundhouse.core import saves
from roundhouse.core.errors import BadCode, BadSetup, Refused
from roundhouse.core.game import Game
from roundhouse.core.match import Match

Versions = Callable[[str], Mapping[int, Game[Any, Any]]]


class BrokenHistory(BadCode):
    """A code whose moves stop making sense part of the way through."""

    def __init__(self, message: str, last_good: Match[Any, Any]) -> None:
        super().__init__(message)
        self.last_good = last_good


def _set_up(header: saves.Header, versions: Versions) -> Match[Any, Any]:
    try:
        known = versions(header.game)
    except BadSetup:
        raise BadCode(saves.NEWER.format("it is a game that this one does not have")) from None
    if header.version not in known:
        raise BadCode(saves.NEWER.format(f"it uses version {header.version} of the rules"))
    game = known[header.version]
    options = game.about.options
    try:
        chosen = {options[i].key: options[i].values[choice] for i, choice in enumerate(header.choices)}
    except IndexError:
        raise BadCode(saves.NEWER.format("it uses an option that this one does not have")) from None
    try:
        return Match(game, header.seats, header.seed, chosen)
    except BadSetup as error:
        raise BadCode(f"This code is damaged: its set-up is not allowed. {error}") from None


def replay(text: str, versions: Versions) -> Match[Any, Any]:
    header, bits = saves.read(text)
    match = _set_up(header, versions)
    match.identity = header.identity
    for step in range(header.steps):
        try:
            if step in header.redeals:
                match.redeal(header.redeals[step], header.kept.get(step, ()))
            elif match.over:
                raise BadCode("The game is already over.")
            else:
                start = bits.position
                action = match.game.unpack(match.state, bits)
                match.record(action, bits.bits[start : bits.position])
        except Refused as error:
            message = f"Move {step + 1} of the {header.steps} in this code cannot be played. {error}"
            raise BrokenHistory(message, match) from None
    rest = bits.bits[bits.position :]
    if len(rest) >= 8 or "1" in rest:
        raise BrokenHistory("This code is damaged: there is more in it than its moves.", match)
    return match
