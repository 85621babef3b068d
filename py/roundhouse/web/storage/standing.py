"""Whom a saved game is waiting for, worked out with no replay."""

from collections.abc import Sequence
from enum import IntEnum, auto

from roundhouse.core import saves
from roundhouse.core.errors import BadCode
from roundhouse.core.seats import Seat
from roundhouse.web.storage.save import Save
from roundhouse.web.storage.store import Store


class Standing(IntEnum):
    """In the order of the start screen."""

    YOUR_MOVE = auto()
    JUST_ENDED = auto()  # in a room, and its last move has not been seen here
    PLAYED_HERE = auto()  # nobody elsewhere has a part in it
    THEIR_MOVE = auto()
    SET_ASIDE = auto()  # damaged, or taken back
    FINISHED = auto()


def movers(save: Save, seats: Sequence[Seat]) -> list[int]:
    if save.movers is None:  # an earlier release stored it
        return [i for i, seat in enumerate(seats) if save.progress.endswith(f", {seat.name} to move")]
    return [seat for seat in save.movers if seat < len(seats)]


def standing(save: Save, seats: Sequence[Seat], moves: int) -> Standing:
    if save.over:
        return Standing.JUST_ENDED if save.room and save.seen < moves else Standing.FINISHED
    if save.dead:
        return Standing.SET_ASIDE
    people = {index for index, seat in enumerate(seats) if seat.is_person}
    if save.here is None or (not save.room and people.issubset(save.here)):
        return Standing.PLAYED_HERE
    awaited = people.intersection(movers(save, seats))
    if awaited.intersection(save.here):
        return Standing.YOUR_MOVE
    # By link, the computer moves only on a device that has the game open.
    return Standing.THEIR_MOVE if awaited or save.room else Standing.PLAYED_HERE


def standing_of(save: Save) -> Standing:
    try:
        header, _ = saves.read(save.code)
    except BadCode:
        return Standing.SET_ASIDE
    return standing(save, header.seats, header.steps)


def games_waiting(store: Store) -> int:
    return sum(standing_of(save) is Standing.YOUR_MOVE for save in store.saves().values() if not save.over)
