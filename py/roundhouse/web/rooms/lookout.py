"""Watches a room's relays without opening the room, which would replay its game."""

from collections.abc import Callable, Iterable

from roundhouse.web.rooms import formats, opening
from roundhouse.web.rooms.device import Device, Store, Wire
from roundhouse.web.rooms.formats import LONGEST_MESSAGE, Malformed, Message, Newer, Record, is_key


def _players(known: Message) -> set[str]:
    if not known.game:
        return {card.key for card in known.cards}
    holders = [*known.game.charter.holders, *(mark.holder or "" for mark in known.game.marks)]
    return set(filter(is_key, holders))


def _is_ahead(message: Message, other: Message) -> bool:
    """Whether it claims something that the other lacks."""
    if message.game and (not other.game or message.game.rank > other.game.rank):
        return True
    serials, players = {card.key: card.serial for card in other.cards}, _players(other)
    cards = [card for card in message.cards if not other.game or card.key in players]
    return any(card.serial > serials.get(card.key, 0) for card in cards)


class Lookout:
    """A wire's `Listener`. It believes nothing and writes nothing: it only finds a reason to open the room.

    `tell` is called when `relays_online` or `has_work` may have changed.
    """

    def __init__(self, device: Device, store: Store, tell: Callable[[], None]) -> None:
        """Raises Refused if the record cannot be read."""
        self._device, self._store, self._tell = device, store, tell
        self._stored = store.read()
        record = self.record = formats.read(Record, self._stored)
        self.invitation = opening.invitation_in(record)
        self.relays_online = 0
        self.has_work = not record.is_delivered or bool(record.again or record.reclaiming or record.to_ring)
        self._is_kept = record.known == Message()  # some relay has all that this device knows
        self._wire: Wire | None = None

    def connect(self, relays: Iterable[str]) -> None:
        settings = self.invitation.settings(relays, self.record.private_key)
        self._wire = self._device.network.connect(settings, self)
        self._wire.favour(" ".join(sorted(_players(self.record.known))))

    def close(self) -> None:
        wire, self._wire = self._wire, None
        if wire:
            wire.close()

    def receive(self, sender: str, text: str, stamp: int, is_live: bool) -> None:
        if len(text) > LONGEST_MESSAGE:
            return
        try:
            if (stored := self._store.read()) != self._stored:  # another tab has the room open
                self._stored, self.record = stored, formats.read(Record, stored)
            message = formats.read(Message, text)
        except Malformed:
            return
        except Newer:
            self.has_work = True
        else:
            self.has_work |= _is_ahead(message, self.record.known)
            self._is_kept |= not _is_ahead(self.record.known, message)
        if self.has_work:
            self._tell()

    def online(self, relays: int) -> None:
        self.relays_online = relays
        self.has_work |= relays > 0 and not self._is_kept
        self._is_kept &= relays > 0  # one that comes back may have forgotten
        self._tell()

    def delivered(self, stamp: int) -> None:
        pass

    def refused(self, stamp: int, reason: str) -> None:
        pass

    def tick(self) -> None:
        pass
