"""A saved game that is open: who may move here, and what may be taken back."""

from collections.abc import Iterable, Sequence
from typing import Any

import roundhouse
from roundhouse.core.cache import Cache
from roundhouse.core.errors import BadCode, IllegalAction
from roundhouse.core.events import Event
from roundhouse.core.match import Match, Step
from roundhouse.core.seats import ELSEWHERE, HERE, PERSON
from roundhouse.web.storage.store import Save, Store, fresh_id

_REMEMBERED = 100  # moves: no game goes so long without a draw or a roll


class Session:
    """Every change is stored before the method that made it returns."""

    def __init__(self, store: Store, save_id: str, save: Save, match: Match[Any, Any]) -> None:
        self.store, self.save_id, self.save, self.match = store, save_id, save, match
        self.cache = Cache()  # the table's drawings and sums, which go with it
        self._undone: list[list[Step[Any, Any]]] = []

    @property
    def here(self) -> list[int]:
        """The people who play on this device."""
        return [
            i for i, seat in enumerate(self.match.seats) if seat.is_person and i in (self.save.here or ())
        ]

    @property
    def actor(self) -> int | None:
        return self.match.to_move if self.match.to_move in self.here else None

    @property
    def is_computers_move(self) -> bool:
        seat = self.match.to_move
        return seat is not None and not self.match.seats[seat].is_person

    @property
    def headline(self) -> str:
        """The sentence that goes with a link."""
        return f"{self.match.game.about.title}: {self.save.progress or 'a game'}."

    def place(self, seat: int) -> str:
        """HERE, ELSEWHERE, or a computer's level."""
        kind = self.match.seats[seat].kind
        return kind if kind != PERSON else HERE if seat in self.here else ELSEWHERE

    def play(self, actions: Iterable[object]) -> Sequence[Event]:
        """All of the actions, or none. They are one player's, and stop if the move passes on."""
        match, events = self.match, list[Event]()
        before, seat = len(match.steps), match.to_move
        try:
            for action in actions:
                if match.to_move != seat:
                    raise IllegalAction("It is another player’s move.")
                events += match.play(action)
        except IllegalAction:
            del match.steps[before:]
            raise
        self._undone.clear()
        earlier = (index for index in self.save.joined if before - _REMEMBERED < index < before)
        self.save.joined = [*earlier, *range(before + 1, len(match.steps))]
        self.keep()
        return events

    def _last_own_move(self) -> int:
        """Where the move that may be taken back is in the history. Raises IllegalAction if there is none."""
        steps = self.match.steps
        for index in range(len(steps) - 1, 0, -1):
            seat = steps[index].seat
            if seat is None or steps[index].reveals:
                raise IllegalAction(
                    "Something has been drawn or revealed since, so that cannot be taken back."
                )
            if self.match.seats[seat].is_person:
                if seat not in self.here or (self._undone and self._undone[-1][0].seat != seat):
                    raise IllegalAction("Another person’s move cannot be taken back.")
                while index in self.save.joined and not steps[index - 1].reveals:
                    index -= 1
                return index
        raise IllegalAction("There is nothing to take back.")

    def why_no_undo(self) -> str:
        try:
            self._last_own_move()
        except IllegalAction as reason:
            return str(reason)
        return ""

    def why_no_redo(self) -> str:
        return "" if self._undone else "There is nothing to redo."

    def undo(self) -> None:
        """Take back a person's last move, and the computer's replies to it."""
        index = self._last_own_move()
        self._undone.append(self.match.steps[index:])
        del self.match.steps[index:]
        self.keep()

    def redo(self) -> None:
        if reason := self.why_no_redo():
            raise IllegalAction(reason)
        self.match.steps += self._undone.pop()
        self.keep()

    def seat(self, seat: int, place: str) -> None:
        self.match.hand_over(seat, PERSON if place in (HERE, ELSEWHERE) else place)
        self.sit([*(other for other in self.here if other != seat), *([seat] if place == HERE else [])])

    def sit(self, seats: Iterable[int]) -> None:
        self.save.here = sorted(seats)
        self.keep()

    def keep_draft(self, draft: str) -> None:
        if draft != self.save.draft:
            self.save.draft = draft
            if not self._moved_elsewhere():
                self.store.put_save(self.save_id, self.save)

    def keep(self) -> None:
        stored = self._moved_elsewhere()
        if stored and stored.code != self.match.code():
            # Another tab has moved too, before this one heard of it. Neither game may be lost.
            self.save_id = fresh_id()
            self.save.name = f"{self.save.name or self.save.title}, from a second tab"
        self.save.seen = len(self.match.steps) - 1
        self.store.put_match(self.save_id, self.save, self.match)

    def _moved_elsewhere(self) -> Save | None:
        stored = self.store.save(self.save_id)
        return stored if stored and stored.code != self.save.code else None

    def catch_up(self) -> bool:
        """Take over what another tab has stored, and say whether the game has changed."""
        stored = self.store.save(self.save_id)
        if stored is None:
            return False
        changed = (stored.code, stored.here) != (self.save.code, self.save.here)
        if changed:
            try:
                self.match = roundhouse.load(stored.code)
            except BadCode:
                return False
            self._undone.clear()
        self.save = stored
        return changed
