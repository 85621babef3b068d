"""A room, as the page uses it. A method that cannot do as it is asked raises Refused, and changes nothing."""

from collections.abc import Callable, Iterable
from typing import Any

from roundhouse.core import seals
from roundhouse.core.errors import BadCode, IllegalAction
from roundhouse.core.match import Match
from roundhouse.core.seats import PERSON
from roundhouse.core.words import listed
from roundhouse.web.rooms import bell, formats, moves, notes, seating
from roundhouse.web.rooms.connection import Connection
from roundhouse.web.rooms.device import Device, Store
from roundhouse.web.rooms.formats import OPEN, Record, Wish, is_key
from roundhouse.web.rooms.invitation import Invitation
from roundhouse.web.rooms.keys import Keys
from roundhouse.web.rooms.line import Forged, Line
from roundhouse.web.rooms.lobby import Lobby
from roundhouse.web.rooms.news import News
from roundhouse.web.rooms.reactions import Reactions, mark_name
from roundhouse.web.rooms.replica import MOST_HINTS, Replica

# In seconds.
STAND_IN_AFTER = 6  # before the next device runs a computer's move that has not come
QUIET_WHEN_AWAY, QUIET_WHEN_HERE = 120, 600
NUDGE_GAP = 60


class Room:
    def __init__(
        self, device: Device, store: Store, tell: Callable[[News], None], match: Match[Any, Any] | None = None
    ) -> None:
        """Open a stored record; nobody is contacted. `match` spares a replay, if it is loaded already."""
        self._device = device
        self._connection = Connection(
            device, store, tell, lambda: self._reactions.run(), self._outlook, match
        )
        self._reactions: Reactions = Reactions(self._connection, device)
        self._replica, self._keys = self._connection.replica, self._connection.keys
        self._lobby = Lobby(self._connection, self._reactions, device)
        self.invitation: Invitation = self._connection.invitation

    # The relays

    def connect(self, relays: Iterable[str], is_here: bool = True) -> None:
        """With `is_here` off, it only fetches and delivers, and the others do not see this device arrive."""
        self._connection.connect(relays, is_here)

    def close(self) -> None:
        self._connection.close()

    def refresh(self) -> None:
        """Take in what another tab has stored."""
        self._connection.tick()

    def take_record(self, text: str) -> None:
        """Take in what another record of this room knows. It is checked as a message is."""
        record = formats.read(Record, text)
        sender = self._device.network.publicKey(record.private_key)
        self._connection.receive(sender, formats.write(record.known), record.stamp, is_live=False)

    @property
    def relays_online(self) -> int:
        return self._connection.post.relays

    @property
    def is_delivered(self) -> bool:
        return self._connection.record.is_delivered

    @property
    def refusal(self) -> str:
        """A relay's own words, while none will take this device's message."""
        return self._connection.refusal

    @property
    def needs_update(self) -> bool:
        return self._connection.needs_update

    # Who is where

    @property
    def lobby(self) -> Lobby | None:
        return self._lobby if self._replica.plan and not self._replica.line else None

    @property
    def match(self) -> Match[Any, Any] | None:
        """Only to be read. Every change makes a new one."""
        return self._replica.line.match if self._replica.line else None

    @property
    def code(self) -> str:
        """That of `match`, which is worked out only once."""
        return self._replica.code

    @property
    def my_seats(self) -> list[int]:
        return self._seats_of({self._keys.own})

    @property
    def owned(self) -> list[int]:
        """This device's seats, with any that it held last and has left."""
        line = self._replica.line
        return (
            [seat for seat, key in enumerate(line.owners) if key == self._keys.own] if line else self.my_seats
        )

    @property
    def open_seats(self) -> list[int]:
        return self._seats_of({OPEN})

    @property
    def present(self) -> list[int]:
        """The seats whose people have the room open."""
        return self._seats_of({self._keys.own, *self._connection.post.present})

    @property
    def watchers(self) -> int:
        return len(self._connection.post.present.difference(self._holders))

    @property
    def waited_for(self) -> list[int]:
        """The seats to move, or for a moment after a take-back the seat that must first see it."""
        return self._reactions.waited_for(self._replica.line) if self._replica.line else []

    @property
    def my_turns(self) -> list[int]:
        """This device's seats that may move now."""
        return [s for s in self.waited_for if s in self.my_seats and s in self._line.match.movers]

    @property
    def notes(self) -> list[notes.Note]:
        line = self._replica.line
        return notes.notes(line, self._replica.cards.values()) if line else []

    # Moves

    def play(self, seat: int, actions: Iterable[object]) -> None:
        """One person's move, whole or not at all. It steps in first, if it must."""
        with self._connection.changing():
            line = self._line
            if seat not in self.my_seats:
                raise IllegalAction("That seat belongs to another device.")
            if seat not in self.my_turns:
                waited = listed(line.match.names[each] for each in self.waited_for)
                raise IllegalAction(f"The game is waiting for {waited}." if waited else "The game is over.")
            self._reactions.play(line, seat, tuple(actions))

    def position(self, seat: int) -> Match[Any, Any]:
        """The match as one of `my_turns` finds it."""
        return moves.ready(self._line.match, seat, self._keys)

    def why_no_undo(self) -> str:
        try:
            moves.last_own_move(self._line, self._keys.own, self._connection.record.joined)
        except IllegalAction as reason:
            return str(reason)
        return ""

    def undo(self) -> tuple[str, ...]:
        """Take back the last move, and the computer's replies. To redo it, play what this returns."""
        with self._connection.changing():
            line = self._line
            index = moves.last_own_move(line, self._keys.own, self._connection.record.joined)
            self._reactions.commit(moves.taken_back(line, index, self._keys))
            return moves.first_run(line, [step for step, _, _ in line.people if step >= index])

    @property
    def runs_computer(self) -> bool:
        """Whether this device should work out a computer's move now. It can turn true by time alone."""
        line, own = self._replica.line, self._keys.own
        if not line or line.match.to_move is None or line.match.seats[line.match.to_move].is_person:
            return False
        words, present = self._replica.words, {own, *self._connection.post.present}
        # First the device that made the last move, and then the others that are here, one after another.
        queue = sorted(
            line.members & present, key=lambda key: (-words[key].length if key in words else 0, key)
        )
        return own in queue and self._quiet_for >= STAND_IN_AFTER * queue.index(own)

    def play_computer(self, asked_of: Match[Any, Any], action: object) -> None:
        """Play the bot's answer for a `match` of this room. It is dropped if the game has moved on since."""
        with self._connection.changing():
            line = self._line
            seat = line.match.to_move
            if line.match is not asked_of or seat is None or self._keys.own not in line.members:
                return
            match = line.match.copy()
            match.play(action)
            if match.seats[seat].is_person or match.steps[-1].seat != seat:
                raise IllegalAction("That is not the computer’s move.")
            goes_on = match.to_move is not None and not match.seats[match.to_move].is_person
            self._reactions.commit(Line(line.charter, line.marks, match), is_urgent=not goes_on)

    def take_link(self, text: str) -> bool:
        """Go on from a plain link to this game, and say whether it had anything new."""
        with self._connection.changing():
            line = self._line
            match = self._replica.replayed(text)
            common = match.steps_in_common(line.match)
            if common == len(match.steps):
                return False
            match.check_follows(line.match)
            if any(index >= common and holder == self._keys.own for index, _, holder in line.people):
                raise BadCode(
                    "That link lacks a move that was made here. Send yours, or ask for a newer one."
                )
            try:
                linked = Line(
                    line.charter, [mark for mark in line.marks if mark.length <= max(common, 1)], match
                )
            except Forged as error:
                raise BadCode(f"That link does not fit the game in this room. {error}") from None
            self._reactions.commit(linked)
            self._connection.update(
                excused=mark_name(linked.take_back) if linked.take_back else "", joined=()
            )
            return True

    @property
    def allows_hints(self) -> bool:
        return self._line.charter.allows_hints

    def note_hint(self, seat: int) -> None:
        """Call it before a hint is shown."""
        with self._connection.changing():
            if not self.allows_hints or seat not in self.my_seats:
                raise IllegalAction("This table plays without hints.")
            hints = dict.fromkeys([*self._replica.card.hints, (seat, self._line.length)])
            self._reactions.revise(hints=tuple(hints)[-MOST_HINTS:])

    # Seats

    @property
    def private_link(self) -> str:
        """What follows the # of the link that carries this device's seats to another."""
        record = self._connection.record
        return str(self.invitation._replace(private_key=record.private_key, secrets=record.secrets))

    @property
    def claimable(self) -> list[int]:
        """The seats that are open, and those of this device's that the computer is playing."""
        line, own = self._replica.line, self._keys.own
        seats = range(len(line.holders)) if line and not line.match.over else ()
        return [seat for seat in seats if self._line.may_change(own, seat, own)]

    def claim(self, seat: int) -> None:
        """From the computer, it takes effect when a person is next to move."""
        with self._connection.changing():
            if seat not in self.my_seats:
                if seat not in self.claimable:
                    raise IllegalAction("That seat has been taken.")
                if self._line.can_relieve_computer(seat):
                    self._change(seat, self._keys.own)
                else:
                    self._reactions.claim(seat)

    def why_no_hand_on(self, seat: int) -> str:
        """A seat of one's own can always be left. Another person's must have kept the table waiting."""
        line = self._line
        if line.match.over:
            return "The game is over."
        if not self.my_seats or seat not in range(len(line.holders)):
            return "Only a player can hand a seat on."
        if not line.can_relieve_computer(seat):
            return "The computer is moving. Try again in a moment."
        if seat in self.my_seats or not is_key(line.holders[seat]):
            return ""
        name = line.match.names[seat]
        if seat not in self.waited_for:
            return f"The game is not waiting for {name}."
        if not self.relays_online:
            return f"No relay can be reached, so {name} may have moved already."
        patience = QUIET_WHEN_HERE if seat in self.present else QUIET_WHEN_AWAY
        return f"Give {name} {patience // 60} minutes to move first." if self._quiet_for < patience else ""

    def hand_on(self, seat: int, level: str = OPEN) -> None:
        """Give a seat to a computer's level or, with none, open it for any guest to claim."""
        with self._connection.changing():
            if reason := self.why_no_hand_on(seat):
                raise IllegalAction(reason)
            if level != self._line.holders[seat]:
                if is_key(level) or not self._line.may_change(self._keys.own, seat, level):
                    raise IllegalAction(f"This game has no {level!r} player.")
                self._change(seat, level)

    # Calling people

    @property
    def bell(self) -> str:
        return self._replica.card.bell

    @property
    def bells(self) -> list[str]:
        """The ntfy servers that a topic may be on."""
        return list(self._device.bells)

    def set_bell(self, topic: str) -> None:
        """An ntfy topic's name or address; nothing turns the bell off."""
        with self._connection.changing():
            self._reactions.revise(bell=bell.address_of(topic, self._device.bells))

    def nudge(self, seat: int) -> None:
        with self._connection.changing():
            line, now = self._line, int(self._device.clock())
            if not self.my_seats or seat not in self.waited_for or seat in self.my_seats:
                raise IllegalAction("You can nudge only a friend who is keeping you waiting.")
            if not self.relays_online:
                raise IllegalAction("No relay can be reached, so the nudge cannot be sent.")
            if abs(now - self._connection.record.nudged_at) < NUDGE_GAP:
                raise IllegalAction("You have just sent a nudge. Give it a minute.")
            self._connection.update(nudged_at=now)
            self._reactions.revise(nudge=(self._replica.card.nudge[0] + 1, seat))
            self._reactions.ring(line, seat, "a friend is waiting for your move.")

    @property
    def rematch_by(self) -> int | None:
        """The seat whose rematch everyone joins: the first, if several have proposed one."""
        cards = self._replica.cards
        owners = self._line.owners if self._replica.line else ()
        return next((seat for seat, key in enumerate(owners) if key in cards and cards[key].rematch), None)

    def rematch(self) -> str:
        """Propose a rematch, or accept one. It gives the record of a new room, with these people seated."""
        with self._connection.changing():
            line, own = self._line, self._keys.own
            mine = self.owned
            if not line.match.over or (self.rematch_by is None and not mine):
                raise IllegalAction("A player can propose a rematch when the game is over.")
            if self.rematch_by is None:
                self._reactions.revise(rematch=True)
            host, match = line.owners[self.rematch_by or 0], line.match
            invitation, private_key = self.invitation.rematch(host), self._connection.record.private_key
            replica = Replica(Keys(self._device.network, invitation, private_key), ())
            wishes = [
                Wish(
                    0,
                    seat,
                    match.names[seat],
                    match.seats[seat].colour,
                    seals.promise(replica.keys.secret("lobby", n)),
                )
                for n, seat in enumerate(mine)
            ]
            kinds = (
                PERSON if is_key(key) else seat.kind
                for key, seat in zip(line.owners, match.seats, strict=True)
            )
            game = match.game
            plan = seating.planned(game.about.name, kinds, match.options, self.allows_hints, game.board_text)
            replica.revise(plan=plan if host == own else None, wishes=tuple(wishes), bell=self.bell)
            return formats.write(
                Record(str(invitation), private_key, known=replica.message(), is_delivered=False)
            )

    def _outlook(self) -> object:
        return self.runs_computer, self._quiet_for < QUIET_WHEN_AWAY, self._quiet_for < QUIET_WHEN_HERE

    def _change(self, seat: int, holder: str) -> None:
        line = self._line
        if seat in line.match.movers and seat not in self.waited_for:
            raise IllegalAction(
                f"The game is waiting for {listed(line.match.names[s] for s in self.waited_for)}."
            )
        self._reactions.commit(moves.handed(line, seat, holder, self._keys))

    @property
    def _line(self) -> Line:
        if not self._replica.line:
            raise IllegalAction("The game has not started.")
        return self._replica.line

    @property
    def _holders(self) -> list[str]:
        if self._replica.line:
            return self._replica.line.holders
        return [place.holder for place in self._lobby.places] if self.lobby else []

    @property
    def _quiet_for(self) -> float:
        return abs(self._device.clock() - self._connection.record.changed_at)

    def _seats_of(self, keys: set[str]) -> list[int]:
        return [seat for seat, holder in enumerate(self._holders) if holder in keys]
