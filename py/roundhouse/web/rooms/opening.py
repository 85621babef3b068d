"""The ways into a room. Each gives the text of a record, to be stored and then opened as a `Room`."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from roundhouse.core.errors import BadSetup
from roundhouse.core.identity import NUMBERS, Identity
from roundhouse.core.match import Match
from roundhouse.core.relays import checked_relays
from roundhouse.web.rooms import formats, moves, seating
from roundhouse.web.rooms.device import Device
from roundhouse.web.rooms.formats import OPEN, Charter, Record, digest
from roundhouse.web.rooms.invitation import SECRET_BYTES, Invitation, fingerprint
from roundhouse.web.rooms.keys import Keys
from roundhouse.web.rooms.line import Line, first_seals, history
from roundhouse.web.rooms.replica import Replica


def host(
    device: Device,
    relays: Iterable[str],
    game: str,
    kinds: Iterable[str],
    options: Mapping[str, object],
    allows_hints: bool = False,
    board: str = "",
) -> str:
    """A lobby, with "person" or a computer's level for each seat. The host then sits, as any guest does."""
    plan = seating.planned(game, kinds, options, allows_hints, board)
    record, replica = _founded(device, relays)
    replica.revise(plan=plan)
    return formats.write(record._replace(known=replica.message()))


def host_game(
    device: Device,
    relays: Iterable[str],
    match: Match[Any, Any],
    here: Collection[int],
    allows_hints: bool = False,
) -> str:
    """A room for a game in progress. The people who are not here have open seats, for guests to claim."""
    mine = [seat for seat, each in enumerate(match.seats) if each.is_person and seat in here]
    if not mine:
        raise BadSetup("Only someone who plays in a game can open a room for it.")
    seating.check_board(match.game.board_text)
    record, replica = _founded(device, relays)
    match, keys = match.copy(), replica.keys
    secrets = tuple(match.secrets.values())
    for seat in mine:
        moves.seal_here(match, seat, keys)
    holders = [keys.own if i in mine else OPEN if s.is_person else s.kind for i, s in enumerate(match.seats)]
    replica.sign_for(chartered(device, keys, match, holders, allows_hints))
    return formats.write(record._replace(secrets=secrets, known=replica.message()))


def join(device: Device, invitation: Invitation, secrets: Iterable[str] = ()) -> str:
    """For an invitation or a private link. `secrets` are those of a game that was played here by link."""
    key = invitation.private_key or device.random_bytes(32).hex()
    brought = tuple(dict.fromkeys([*invitation.secrets, *secrets]))
    return formats.write(Record(str(invitation.public), key, brought, changed_at=int(device.clock())))


def invitation_in(record: Record) -> Invitation:
    invitation = Invitation.find(record.invitation)
    if not invitation:
        raise formats.Malformed("This room’s record has no invitation.")
    return invitation


def chartered(
    device: Device, keys: Keys, match: Match[Any, Any], holders: Iterable[str], hints: bool
) -> Line:
    match.identity = match.identity or Identity(int.from_bytes(device.random_bytes(8)) % NUMBERS)
    charter = Charter(
        keys.own, len(match.steps), digest(*history(match)), (*holders,), first_seals(match), hints
    )
    return Line(keys.signed(charter), (), match)


def _founded(device: Device, relays: Iterable[str]) -> tuple[Record, Replica]:
    key = device.random_bytes(32).hex()
    host_mark = fingerprint(device.network.publicKey(key))
    invitation = Invitation(device.random_bytes(SECRET_BYTES), host_mark, checked_relays(relays))
    record = Record(str(invitation), key, is_delivered=False, changed_at=int(device.clock()))
    return record, Replica(Keys(device.network, invitation, key), ())
