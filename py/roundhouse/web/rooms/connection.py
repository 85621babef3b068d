"""Keeps one device's replica of a room in step with its store, its other tabs and the relays."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from roundhouse.core.errors import BadCode, Refused
from roundhouse.core.match import Match
from roundhouse.web.rooms import formats, opening
from roundhouse.web.rooms.device import Device, Store, Wire
from roundhouse.web.rooms.formats import LONGEST_MESSAGE, Malformed, Message, Newer, Record
from roundhouse.web.rooms.keys import Keys
from roundhouse.web.rooms.line import Line
from roundhouse.web.rooms.news import Changed, Moved, News, Notice, UpdateNeeded
from roundhouse.web.rooms.post import HEARTBEAT, Post
from roundhouse.web.rooms.replica import Replica

_RETRY = 5  # seconds, for a move that no relay has taken
_REPLY_GAP = 2
_SUPERSEDED = "Another tab has opened this room with another seat, or a newer release. Reload the page."
_STRANGERS = "strangers"  # anyone can make keys, so they share one allowance of faults


class Connection:
    """A wire's `Listener`.

    `react` runs after anything has changed, and may change more. `outlook` gives whatever else the page
    shows, so that it is told when time alone has changed that.
    """

    def __init__(
        self,
        device: Device,
        store: Store,
        tell: Callable[[News], None],
        react: Callable[[], None],
        outlook: Callable[[], object],
        match: Match[Any, Any] | None,
    ) -> None:
        self._device, self._store, self._tell, self._react = device, store, tell, react
        self._outlook = outlook
        self._stored = store.read()
        self.record = formats.read(Record, self._stored)
        self.invitation = opening.invitation_in(self.record)
        self.keys = Keys(device.network, self.invitation, self.record.private_key)
        self.replica = Replica(self.keys, self.record.secrets)
        self.replica.made, game = self.record.made, self.record.known.game
        self.replica.restore(
            self.record.known, match if match and game and match.code() == game.code else None
        )
        self.post = Post(device.clock)
        self.wire: Wire | None = None
        self.is_here = False
        self.refusal = ""  # why the relays will not take this device's message
        self.needs_update = False
        self.news: list[News] = []
        self._saved = self.record
        self._taken = self.record.stamp
        self._awaited: int | None = None  # the first stamp that has carried the latest change
        self._is_due = self._is_urgent = self._owes_reply = self._is_changing = False
        self._is_arriving = False
        self._favoured = ""
        self._shown: object = None

    def connect(self, relays: Iterable[str], is_here: bool) -> None:
        self.close()
        self.is_here, self._favoured = is_here, ""
        settings = self.invitation.settings(relays, self.record.private_key)
        self.wire = self._device.network.connect(settings, self)
        self.tick()

    def close(self) -> None:
        if self.wire and self.record.to_ring:
            # Whoever seems to be here may have just put their phone away, and nobody else would ring them.
            self.post.forget_who_is_here()
            self.tick()
        if self.wire:
            self._is_due = self._is_urgent = self._is_due or self.is_here
            self.is_here = False
            self._send()
            self.wire.close()
            self.wire, self.post.relays = None, 0

    def update(self, **changes: Any) -> None:
        self.record = self.record._replace(**changes)

    def publish(self, is_urgent: bool = True) -> None:
        """Note that this device has something new to say."""
        self.update(is_delivered=False)
        self._is_due, self._is_urgent, self._awaited = True, self._is_urgent or is_urgent, None

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Around every change: read other tabs' work first; then store, send and tell, in that order."""
        if self._is_changing:
            yield
            return
        if self._is_superseded():
            raise Refused(_SUPERSEDED)
        before, self._is_changing = self.replica.line, True
        try:
            self._catch_up()
            yield
        finally:
            try:
                self._finish(before)
            finally:
                self._is_changing = False
            self._report(before)

    def receive(self, sender: str, text: str, stamp: int, is_live: bool) -> None:
        replica = self.replica
        source = sender if sender in replica.players or self.keys.is_host(sender) else _STRANGERS
        if len(text) > LONGEST_MESSAGE or self.post.is_barred(source) or self._is_superseded():
            return
        with self.changing():
            try:
                message = formats.read(Message, text)
                replica.take(sender, message)
            except Malformed:
                return
            except Refused as error:
                is_newer = isinstance(error, Newer) or (
                    isinstance(error, BadCode) and "newer release" in str(error)
                )
                if is_newer and not self.needs_update and (source != _STRANGERS or not replica.players):
                    self.needs_update = True
                    self.news.append(UpdateNeeded(str(Newer())))
                self.post.blame(source)
                return
            self._hear(sender, message, stamp, is_live)

    def online(self, relays: int) -> None:
        if self._is_superseded():
            return
        with self.changing():
            if relays > self.post.relays:  # it may be behind, or have forgotten the room
                self._is_due = self._is_urgent = self._is_arriving = True
            self.post.relays = relays

    def delivered(self, stamp: int) -> None:
        if self._is_superseded():
            return
        with self.changing():
            self._taken, self.refusal = max(self._taken, stamp), ""
            if self._awaited is not None and stamp >= self._awaited and not self.record.is_delivered:
                self.update(is_delivered=True, stamp=self._taken)

    def refused(self, stamp: int, reason: str) -> None:
        if self._is_superseded():
            return
        with self.changing():
            if stamp == self.post.stamp:
                self.refusal = reason[:200]
                if self.post.correct_clock(reason):
                    self._is_due, self._awaited = True, None

    def tick(self) -> None:
        if self._is_superseded():
            return
        with self.changing():
            pass

    def _hear(self, sender: str, message: Message, stamp: int, is_live: bool) -> None:
        is_behind = self.replica.knows_more(message)
        if sender == self.keys.own:
            self._taken = max(self._taken, stamp)
            # Another tab or device has this seat, and its message has replaced this one's.
            has_replaced = stamp >= self.post.stamp and (is_behind or (self.is_here and not message.is_here))
            self._owes_reply |= has_replaced
        else:
            is_new = message.is_arriving or sender not in self.post.present
            if self.post.hear(sender, stamp, message.is_here, is_live):
                self._owes_reply |= is_behind or (self.is_here and message.is_here and is_new)

    def _is_superseded(self) -> bool:
        """Whether the store has a record that this tab must not write over. If so, it leaves the relays."""
        text = self._store.read()
        if not text or text == self._stored:
            return False
        with suppress(Refused):
            if formats.read(Record, text).private_key == self.record.private_key:
                return False
        if self.wire:
            self.wire.close()
            self.wire, self.post.relays = None, 0
            self._tell(Notice(_SUPERSEDED))
        return True

    def _catch_up(self) -> None:
        text = self._store.read()
        if text and text != self._stored:
            record = formats.read(Record, text)
            self._stored, self._saved, self.record = text, record, record
            self.replica.made = record.made
            self.replica.restore(record.known)
            if not record.is_delivered:
                self._awaited = None

    def _finish(self, before: Line | None) -> None:
        self._react()
        line = self.replica.line
        if line and (not before or line.rank != before.rank):
            self.update(changed_at=int(self._device.clock()))
        self.update(known=self.replica.message(), made=self.replica.made)
        if self.record != self._saved:
            text = formats.write(self.record)
            self._store.write(text)
            self._stored, self._saved = text, self.record
        self._send()

    def _send(self) -> None:
        if not self.wire:
            return
        if (players := " ".join(sorted(self.replica.players))) != self._favoured:
            self._favoured = players
            self.wire.favour(players)
        since = abs(self._device.clock() - self.post.sent_at)
        is_due = (
            self._is_due
            or (self._owes_reply and since >= _REPLY_GAP)
            or (not self.record.is_delivered and since >= _RETRY)
            or (self.is_here and since >= HEARTBEAT)
        )
        if is_due and self.post.relays and (stamp := self.post.next_stamp(self._taken, self._is_urgent)):
            message = self.replica.message()._replace(is_here=self.is_here, is_arriving=self._is_arriving)
            self._is_due = self._is_urgent = self._owes_reply = self._is_arriving = False
            self._awaited = self._awaited or stamp
            self.wire.send(formats.write(message), stamp)

    def _report(self, before: Line | None) -> None:
        line, news, self.news = self.replica.line, self.news, []
        if line and line is not before:
            news.insert(0, Moved(line.in_common(before) if before else 0))
        post, record = self.post, self.record
        shown = (
            line,
            record.known.cards,
            record.is_delivered,
            post.relays,
            post.present,
            self.refusal,
            self._outlook(),
        )
        if shown != self._shown:
            self._shown = shown
            news.append(Changed())
        for each in news:
            self._tell(each)
