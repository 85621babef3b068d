"""Putting seals on a match and taking them off, and turning up its private cards at the end."""

from typing import Any

from roundhouse.core.bits import BitReader
from roundhouse.core.chance import Chance
from roundhouse.core.errors import BadSetup, IllegalAction
from roundhouse.core.match import Match, Step
from roundhouse.core.saves import MOST_SEALS, MOST_STEPS
from roundhouse.core.seals.hashes import Promise, Secret
from roundhouse.core.seals.keyring import Seal, Seals


def seals_of(match: Match[Any, Any], step: int = -1) -> Seals:
    return match.steps[step].seals or Seals()


def _check_sealable(match: Match[Any, Any], seat: int) -> None:
    if not match.seats[seat].is_person:
        raise BadSetup(f"The computer plays {match.names[seat]}, and only a person’s seat can be sealed.")
    if match.over:
        raise IllegalAction("The game is over.")
    # Room is left for taking every seal off again.
    if len(seals_of(match).made) + len(match.seats) >= MOST_SEALS or len(match.steps) > MOST_STEPS:
        raise IllegalAction("This game has no room for another seal.")


def seal(match: Match[Any, Any], seat: int, secret: str) -> None:
    own = Secret(secret)
    _check_sealable(match, seat)
    chain = own.chain(seals_of(match).uses_of(own.lock))
    promise = Promise(chain[0], own.lock)
    match.keyring.secrets[seat], match.keyring.chains[promise] = own, chain
    record(match, seat, promise)


def seal_for(match: Match[Any, Any], seat: int, promise: str) -> None:
    _check_sealable(match, seat)
    record(match, seat, Promise.read(promise))


def unseal(match: Match[Any, Any], seat: int) -> None:
    """The computer plays with its cards known to every device, or they would not agree on its moves."""
    seals, keyring = seals_of(match), match.keyring
    if seat in seals.live:
        own = keyring.secret_of(seals.made[seals.live[seat]])
        if own and match.game.has_secret(match.state, seat):
            keyring.opened[own.lock] = own.key
            keyring.face_up.add(own.lock)
        record(match, seat, None)


def record(match: Match[Any, Any], seat: int, promise: Promise | None) -> None:
    """Before the first move a seal is part of the set-up. Later it is a step of its own."""
    made = Seal(0 if len(match.steps) == 1 else len(match.steps), seat, promise)
    (seals, event), state = seals_of(match).with_seal(made), match.state
    if promise:
        state = match.game.deal_in_private(state, seat, match.keyring.private_chance(made, match.seed))
    if made.step:
        match.steps.append(Step(None, None, [event], state, seals=seals))
    else:
        match.steps = [Step(None, None, [*match.steps[0].events, event], state, seals=seals)]


def turn_up(match: Match[Any, Any]) -> None:
    """At the end, play the game over with the cards that have been opened, so that they score."""
    keyring, steps, first_seals = match.keyring, match.steps, seals_of(match, 0).made
    if keyring.opened.keys() <= keyring.face_up | {own.lock for own in keyring.secrets.values()}:
        return
    keyring.face_up |= keyring.opened.keys()
    state, events = match.game.start(len(match.seats), match.options, Chance(match.seed))
    match.steps = [Step(None, None, events, state)]
    for made in first_seals:
        record(match, made.seat, made.promise)
    for step in steps[1:]:
        if step.fresh_seed is not None:
            match.redeal(step.fresh_seed, step.kept)
        elif step.seat is None and step.seals:
            record(match, step.seals.made[-1].seat, step.seals.made[-1].promise)
        else:
            match.record(match.game.unpack(match.state, BitReader(step.bits)), step.bits)
