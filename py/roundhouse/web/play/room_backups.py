"""Merging a room's record from a backup with the one that is here."""

from contextlib import suppress
from typing import NamedTuple

from roundhouse.core.errors import Refused
from roundhouse.web.play.rooms import Rooms
from roundhouse.web.rooms import formats
from roundhouse.web.rooms.room import Room
from roundhouse.web.storage.arrivals import Outcome
from roundhouse.web.storage.rooms import Record
from roundhouse.web.storage.store import Store


class MergedRoom(NamedTuple):
    outcome: Outcome | None  # None if the backup's record cannot be read
    other_seats: tuple[str, ...] = ()  # the names of those that the backup has and this browser cannot


def merge_room(rooms: Rooms, tag: str, text: str) -> MergedRoom:
    """The two learn from each other as two devices do, so a move that loses a race is played again."""
    here, spare = Record(rooms.store, tag), Record(Store({}), tag)
    spare.write(text)
    try:
        theirs = _opened(rooms, spare)
    except Refused:
        return MergedRoom(None)
    if theirs.invitation.tag != tag:
        return MergedRoom(None)
    try:
        _bring_secrets(here, text)
        ours = _opened(rooms, here)
    except formats.Newer:
        return MergedRoom(Outcome.ALREADY_HERE)
    except Refused:
        here.write(text)
        return _kept(rooms, theirs, Outcome.FURTHER)
    before = ours.match and ours.match.code(), ours.my_seats
    theirs.take_record(here.read())
    ours.take_record(spare.read())
    if theirs.owned and not ours.owned:  # a browser has one key for a room, and this one's only watched
        theirs.take_record(here.read())
        here.write(spare.read())
        ours = theirs
    is_same = before == (ours.match and ours.match.code(), ours.my_seats)
    seats = ours.match.seats if ours.match else ours.lobby.seats if ours.lobby else ()
    others = (seat.name for i, seat in enumerate(seats) if seat and i in {*theirs.owned} - {*ours.owned})
    merged = _kept(rooms, ours, Outcome.ALREADY_HERE if is_same else Outcome.FURTHER)
    return merged._replace(other_seats=tuple(others))


def _opened(rooms: Rooms, record: Record) -> Room:
    return Room(rooms.device, record, lambda _: None)


def _kept(rooms: Rooms, room: Room, outcome: Outcome) -> MergedRoom:
    if room.match:
        rooms.keep(room)
    return MergedRoom(outcome)


def _bring_secrets(here: Record, text: str) -> None:
    with suppress(Refused):
        ours, theirs = (formats.read(formats.Record, each) for each in (here.read(), text))
        if ours.private_key == theirs.private_key:
            here.write(formats.write(ours._replace(secrets=(*dict.fromkeys(ours.secrets + theirs.secrets),))))
