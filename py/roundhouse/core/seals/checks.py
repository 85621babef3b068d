"""What a sealed match writes into its code, and how a code is held to that."""

from collections.abc import Iterator, Sequence
from typing import Any

from roundhouse.core.errors import BrokenSeal
from roundhouse.core.match import Match
from roundhouse.core.saves import SealEntry
from roundhouse.core.seals.changes import seals_of


def _last_word(match: Match[Any, Any], place: int, seat: int) -> int:
    """The last step that a seal's owner must vouch for: a move of theirs, or a fresh deal that ended it."""
    steps = match.steps
    for number in range(len(steps) - 1, 0, -1):
        step, before = steps[number], steps[number - 1].seals
        if (step.seat == seat or step.fresh_seed is not None) and before and before.live.get(seat) == place:
            return number
    return 0


def _history(match: Match[Any, Any], last: int) -> str:
    """All that decides the game up to a step, as text."""
    chosen = [
        f"{o.key}={match.options[o.key]}" for o in match.game.about.options if not o.is_default(match.options)
    ]
    parts = [match.game.about.name, match.game.version, len(match.seats), match.seed, *chosen]
    if match.game.board_bits:
        parts.append(f"board={match.game.board_bits}")
    parts += (f"{seal.step} {seal.seat} {seal.promise}" for seal in seals_of(match, last).made)
    parts += (
        step.bits if step.fresh_seed is None else f"{step.fresh_seed}{step.kept}"
        for step in match.steps[1 : last + 1]
    )
    return "|".join(map(str, parts))


def entries(match: Match[Any, Any]) -> Iterator[SealEntry]:
    """The seals as a code holds them: with no secret, and no link that has not been used."""
    game, state, keyring, seals = match.game, match.state, match.keyring, seals_of(match)
    is_copy = not seals.live and any(step.fresh_seed is not None for step in match.steps)
    for place, seal in enumerate(seals.made):
        if seal.promise is None:
            yield SealEntry(seal.step, seal.seat)
            continue
        lock, secret, last = seal.promise.lock, keyring.secret_of(seal), _last_word(match, place, seal.seat)
        key = keyring.opened.get(lock)
        if (
            secret
            and not is_copy
            and game.has_secret(state, seal.seat)
            and game.has_finished(state, seal.seat)
        ):
            key = secret.key
        mark = (
            secret.mark(_history(match, last))
            if secret and last
            else keyring.marks.get((seal.promise, last), b"")
        )
        is_face_up = bool(key) and (match.over or lock in keyring.face_up)
        link, check = seals.links[place], seal.promise.check
        yield SealEntry(
            seal.step, seal.seat, seals.shown[place], link, check, key or lock, bool(key), is_face_up, mark
        )


def verify(match: Match[Any, Any], written: Sequence[SealEntry]) -> None:
    """Check a match that has been replayed against the marks in its code, and keep them to pass on."""
    keyring, seals = match.keyring, seals_of(match)
    for place, (seal, entry) in enumerate(zip(seals.made, written, strict=True)):
        if seal.promise is None:
            continue
        name, secret, last = (
            match.names[seal.seat],
            keyring.secret_of(seal),
            _last_word(match, place, seal.seat),
        )
        if seals.shown[place] != entry.shown:
            raise BrokenSeal(
                f"{name}’s seal is broken: it vouches for a move after move {last} that is not here."
            )
        if secret and last and secret.mark(_history(match, last)) != entry.mark:
            raise BrokenSeal(
                f"{name}’s seal is broken: the game up to move {last} is not the one that {name} played."
            )
        keyring.marks[seal.promise, last] = entry.mark
    for seat in keyring.secrets:
        own = [seal for seal in seals.made if seal.seat == seat]
        first = next((number for number, step in enumerate(match.steps) if step.seat == seat), 0)
        if (own or first) and not any(map(keyring.secret_of, own)):
            name = match.names[seat]
            raise BrokenSeal(
                f"{name}’s seal is broken: from move {first or 1}, it is not the one that {name} set."
            )


def check_follows(match: Match[Any, Any], earlier: Match[Any, Any]) -> None:
    """Only its own player may replace a move, and only until it has shown something or been answered."""
    common = match.steps_in_common(earlier)
    if common == len(match.steps):
        return
    if common == 0:
        pairs = zip(seals_of(earlier, 0).made, seals_of(match, 0).made, strict=False)
        seat = next((one.seat for one, other in pairs if one != other), None)
        whose = "The seals are" if seat is None else f"{earlier.names[seat]}’s seal is"
        raise BrokenSeal(f"{whose} broken: the set-up, before move 1, is not the one that was played.")
    for number, step in enumerate(match.steps[common:], common):
        if step.fresh_seed is not None and seals_of(match, number - 1).live:
            raise BrokenSeal(f"The seals are broken: at move {number}, all that is hidden is dealt afresh.")
    dropped, seals = earlier.steps[common:], seals_of(earlier, common - 1)
    seat = next((step.seat for step in dropped if step.seat is not None), None)
    if seat is None or not seals.live or seat in earlier.secrets:
        return  # one's own moves are vouched for by one's own mark
    if any(
        step.reveals or (step.seat != seat and step.seat in seals.live)
        for step in dropped
        if step.seat is not None
    ):
        name = earlier.names[seat]
        raise BrokenSeal(
            f"{name}’s seal is broken: move {common} was changed when it could not be taken back."
        )
