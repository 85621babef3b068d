"""From a code back to a match. State is never stored: the actions are played again."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from roundhouse.core import saves
from roundhouse.core.bits import BitReader
from roundhouse.core.errors import BadCode, BadSetup, BrokenSeal, Refused
from roundhouse.core.game import Game
from roundhouse.core.match import Match, Step

if TYPE_CHECKING:
    from roundhouse.core.seals.keyring import Seal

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
        return Match(game.on_packed_board(header.board), header.seats, header.seed, chosen)
    except BadSetup as error:
        raise BadCode(f"This code is damaged: its set-up is not allowed. {error}") from None


def replay(text: str, versions: Versions, secrets: Mapping[int, str] | None = None) -> Match[Any, Any]:
    header, bits = saves.read(text)
    match = _set_up(header, versions)
    if secrets is not None:
        _hold(match, secrets)
    return _played(match, header, bits)


def replay_from(known: Match[Any, Any], text: str) -> Match[Any, Any]:
    """Like `replay`, with the secrets of a match, and with its steps for as long as the code has them too."""
    header, bits = saves.read(text)
    if (header.game, header.version) != (known.game.about.name, known.game.version):
        raise BadCode("This code is of another game.")
    match = _set_up(header, lambda _: {header.version: known.game})
    if known.steps[-1].seals:
        match.keyring.take_over(known.keyring)
    return _played(match, header, bits, known)


def _hold(match: Match[Any, Any], secrets: Mapping[int, str]) -> None:
    if not isinstance(secrets, Mapping):
        raise BadSetup("The secrets are a dictionary, from seats to secrets.")
    for seat, secret in secrets.items():
        from roundhouse.core.seals.hashes import Secret

        if seat not in range(len(match.seats)):
            raise BadSetup(f"Seats are numbered 0 to {len(match.seats) - 1}, not {seat!r}.")
        match.keyring.secrets[seat] = Secret(secret)


def _is_next(
    step: Step[Any, Any], number: int, header: saves.Header, bits: BitReader, seals: "Mapping[int, Seal]"
) -> bool:
    """Whether a step that is known already is what the code has at this point."""
    if number - 1 in header.redeals:
        return (step.fresh_seed, step.kept) == (header.redeals[number - 1], header.kept.get(number - 1, ()))
    if number in seals:
        return step.seals is not None and step.seals.made[-1] == seals[number]
    return step.seat is not None and bits.bits.startswith(step.bits, bits.position)


def _played(
    match: Match[Any, Any], header: saves.Header, bits: BitReader, known: Match[Any, Any] | None = None
) -> Match[Any, Any]:
    match.identity = header.identity
    if header.seals or match.secrets:
        from roundhouse.core.seals import changes, checks
    seals = [match.keyring.take_in(entry, match.names[entry.seat]) for entry in header.seals]
    for seal in seals:
        if not seal.step:
            changes.record(match, seal.seat, seal.promise)
    later = {seal.step: seal for seal in seals if seal.step}
    if (
        known
        and match.steps_in_common(known)
        and match.steps[0].is_same_as(known.steps[0])
        and (not seals or match.keyring.face_up == known.keyring.face_up)
    ):
        for number, step in enumerate(known.steps[1 : header.steps + 1], 1):
            if not _is_next(step, number, header, bits, later):
                break
            match.steps.append(step)
            bits.position += len(step.bits)
    for number in range(len(match.steps), header.steps + 1):
        try:
            if number - 1 in header.redeals:
                match.redeal(header.redeals[number - 1], header.kept.get(number - 1, ()))
            elif match.over:
                raise BadCode("The game is already over.")
            elif number in later:
                changes.record(match, later[number].seat, later[number].promise)
            else:
                start = bits.position
                action = match.game.unpack(match.state, bits)
                match.record(action, bits.bits[start : bits.position])
        except Refused as error:
            message = f"Move {number} of the {header.steps} in this code cannot be played. {error}"
            if match.is_sealed and match.to_move is not None:
                raise BrokenSeal(
                    f"A seal is broken at {match.names[match.to_move]}’s turn. {message}"
                ) from None
            raise BrokenHistory(message, match) from None
    if seals or match.secrets:
        checks.verify(match, header.seals)
    if not bits.is_spent:
        raise BrokenHistory("This code is damaged: there is more in it than its moves.", match)
    return match
