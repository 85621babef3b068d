"""What a device does unasked when its room changes: replaying a move that lost a race, ringing a bell."""

from roundhouse.core.errors import Refused
from roundhouse.core.words import listed
from roundhouse.web.rooms import bell, moves
from roundhouse.web.rooms.connection import Connection
from roundhouse.web.rooms.device import Device
from roundhouse.web.rooms.formats import Card, Mark, digest, is_key
from roundhouse.web.rooms.line import Line
from roundhouse.web.rooms.news import Notice, Nudged, Rematch

_REMEMBERED = 40  # steps
_NUDGE_GAP = 50  # seconds: one that comes sooner is not shown


def mark_name(mark: Mark) -> str:
    return digest(mark.signature)[:8]


class Reactions:
    def __init__(self, connection: Connection, device: Device) -> None:
        self._connection, self._replica, self._device = connection, connection.replica, device
        self._key = connection.keys.own
        self._line = self._replica.line
        self._cards = dict(self._replica.cards)
        self._warned_of: set[str] = set()
        self._nudged_at = 0.0

    def commit(self, line: Line, is_urgent: bool = True) -> None:
        """Make a line that was made here the room's own."""
        self._look_at_line()
        old = self._replica.line
        self._replica.sign_for(line)
        self._line = line
        handed = set(line.match.movers) - set(old.match.movers if old else ())
        self._connection.update(to_ring=tuple(sorted(handed.union(self._connection.record.to_ring))))
        self._connection.publish(is_urgent)

    def play(self, line: Line, seat: int, actions: tuple[object, ...]) -> None:
        after, record = moves.played(line, seat, actions, self._connection.keys), self._connection.record
        earlier = [index for index in record.joined if index < line.length] if line.actor == seat else []
        self.commit(after)
        self._replica.made = (*self._replica.made, (after.length, after.digest(after.length)))[-_REMEMBERED:]
        again = tuple(each for each in record.again if each[0] != seat)
        self._connection.update(
            joined=(*earlier, *range(line.length + 1, after.length))[-_REMEMBERED:], again=again
        )

    def claim(self, seat: int) -> None:
        self._connection.update(reclaiming=tuple({*self._connection.record.reclaiming, seat}))

    def revise(self, **changes: object) -> None:
        before = self._replica.card
        self._replica.revise(**changes)
        if self._replica.card != before:
            self._connection.publish()

    def unanswered(self, line: Line) -> list[int]:
        """The seats that may have answered a move that was then taken back, and have not said otherwise.

        Nobody else moves until they have, so that no two people build on different lines.
        """
        mark = line.take_back
        if not mark or line.match.over or mark_name(mark) == self._connection.record.excused:
            return []
        holders = {seat: line.holders[seat] for seat in mark.waits if seat < len(line.holders)}
        cards = {
            seat: self._replica.cards.get(key, Card(key)) for seat, key in holders.items() if is_key(key)
        }
        return [seat for seat, card in cards.items() if card.seen != mark_name(mark)]

    def waited_for(self, line: Line) -> list[int]:
        movers, silent = list(line.match.movers), self.unanswered(line)
        may_go = [s for s in movers if s == line.actor or silent == [s] or not is_key(line.holders[s])]
        return (may_go or silent) if silent else movers

    def ring(self, line: Line, seat: int, text: str) -> None:
        card, wire = self._replica.cards.get(line.holders[seat]), self._connection.wire
        if card and wire and bell.is_allowed(card.bell, self._device.bells):
            wire.ring(card.bell, f"{line.match.game.about.title}: {text}")

    def run(self) -> None:
        self._look_at_line()
        if line := self._replica.line:
            if self._replica.card.plan or self._replica.card.wishes:
                self._replica.revise(plan=None, wishes=())
            if (mark := line.take_back) and any(seat in self._own_seats(line) for seat in mark.waits):
                self.revise(seen=mark_name(mark))
            self._reclaim()
            self._play_again()
            self._look_at_cards(line)
            self._ring_bells()

    def _own_seats(self, line: Line) -> list[int]:
        return [seat for seat, holder in enumerate(line.holders) if holder == self._key]

    def _notice(self, sentence: str) -> None:
        self._connection.news.append(Notice(sentence))

    def _look_at_line(self) -> None:
        old, new = self._line, self._replica.line
        self._line = new
        if not new or new is old:
            return
        if new.match.over and self._key in new.members:
            self._connection.publish()  # its code opens this device's secret cards
        if old and old.charter == new.charter:
            self._rescue_moves(old, new)
            self._rescue_changes(old, new)

    def _rescue_moves(self, old: Line, new: Line) -> None:
        common, record = old.in_common(new), self._connection.record
        since = moves.steps_by_seat(new, common)
        again = dict(record.again)
        lost = moves.lost_moves(old, new, self._key)
        for seat, indices in lost.items():
            if len(old.movers_after(indices[0])) > 1 or len(old.movers_after(common)) > 1:
                again[seat] = moves.first_run(old, indices)
        mark = moves.overtaken(old, new)
        if mark and mark.key == self._key and mark.seat in since:
            self._notice("Your take-back came too late: someone had already answered the move, so it stands.")
            lost.pop(mark.seat, None)
            again.pop(mark.seat, None)
        for seat in {*lost, *again}:
            wanted = moves.actions_at(old, lost[seat]) if seat in lost else again[seat]
            kept = moves.actions_at(new, since[seat]) if seat in since else again.get(seat, ())
            if kept[: len(wanted)] != wanted:
                self._notice(
                    f"The game had gone another way, so {old.match.names[seat]}’s last move here is undone."
                )
        joined = tuple(index for index in record.joined if index < common)
        self._connection.update(
            again=tuple(each for each in again.items() if each[0] not in since), joined=joined
        )

    def _rescue_changes(self, old: Line, new: Line) -> None:
        """Taking or leaving a seat gives way to a move made at the same moment, and is done again."""
        for seat, (before, now) in enumerate(zip(old.holders, new.holders, strict=True)):
            if before == now:
                continue
            ours, theirs = (
                [m for m in each.marks if m.seat == seat and m.holder is not None] for each in (old, new)
            )
            name, line = new.match.names[seat], self._replica.line or new
            is_lost = ours and ours[-1].key == self._key and ours[-1] not in theirs
            if is_lost and theirs == ours[:-1] and self._key in (before, now) and not line.match.over:
                if before == self._key:
                    self.claim(seat)
                elif line.may_change(self._key, seat, before):
                    self.commit(moves.handed(line, seat, before, self._connection.keys))
            elif before == self._key and theirs and theirs[-1].key == self._key:
                continue  # it was left in another tab
            elif before == self._key:
                how = "Someone else took it first" if is_lost else "The others have handed it on"
                self._notice(f"This device no longer has {name}’s seat. {how}.")
            elif is_lost:
                self._notice(f"{name}’s seat was not handed on, as the game had just moved on.")

    def _reclaim(self) -> None:
        later = []
        for seat in self._connection.record.reclaiming:
            line = self._replica.line
            if line and not line.match.over and line.may_change(self._key, seat, self._key):
                if line.can_relieve_computer(seat):
                    self.commit(moves.handed(line, seat, self._key, self._connection.keys))
                else:
                    later.append(seat)
        self._connection.update(reclaiming=tuple(later))

    def _play_again(self) -> None:
        for seat, texts in self._connection.record.again:
            line = self._replica.line
            assert line
            if line.holders[seat] == self._key and not line.match.over and seat not in self.waited_for(line):
                continue
            self._connection.update(again=tuple(e for e in self._connection.record.again if e[0] != seat))
            if line.holders[seat] == self._key and not line.match.over:
                try:
                    self.play(line, seat, texts)
                except Refused:
                    self._notice(
                        f"The game had gone another way, so {line.match.names[seat]} must move again."
                    )

    def _look_at_cards(self, line: Line) -> None:
        cards, self._cards, news = self._cards, dict(self._replica.cards), self._connection.news
        for key, card in self._cards.items():
            known, now = cards.get(key), self._device.clock()
            if key == self._key or card == known or key not in line.holders:
                continue
            name = self._name_of(line, key)
            is_nudge = known and card.nudge[0] > known.nudge[0] and card.nudge[1] in self._own_seats(line)
            if is_nudge and card.nudge[1] in line.match.movers and abs(now - self._nudged_at) > _NUDGE_GAP:
                self._nudged_at = now
                news.append(Nudged(name))
            if card.rematch and not (known and known.rematch) and line.match.over:
                news.append(Rematch(name))
        for key in self._replica.disputed - self._warned_of:
            self._warned_of.add(key)
            whose = f"{self._name_of(line, key)}’s device"
            self._notice(f"The game on {whose} has a move of yours that was not made here. It is refused.")

    @staticmethod
    def _name_of(line: Line, key: str) -> str:
        return (
            listed(name for name, owner in zip(line.match.names, line.owners, strict=True) if owner == key)
            or "another player"
        )

    def _ring_bells(self) -> None:
        """Once for each turn, when the move has been delivered, and not while the player is looking."""
        connection, line = self._connection, self._replica.line
        record = connection.record
        if not line or not record.to_ring:
            return
        rung, owed = dict(record.rung), []
        for seat in record.to_ring:
            last = max((index for index, mover, _ in line.people if mover == seat), default=0)
            holder = line.holders[seat]
            if (
                seat not in line.match.movers
                or rung.get(seat) == last
                or not is_key(holder)
                or holder == self._key
            ):
                continue
            if record.is_delivered and connection.post.relays and holder not in connection.post.present:
                rung[seat] = last
                self.ring(line, seat, "it is your move.")
            else:
                owed.append(seat)
        connection.update(to_ring=tuple(owed), rung=tuple(sorted(rung.items())))
