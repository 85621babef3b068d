"""A game that is open in a room. The room decides what the game is, and this shows it a move at a time."""

from collections.abc import Iterable, Sequence
from typing import Any

from roundhouse.core.errors import IllegalAction
from roundhouse.core.events import Event
from roundhouse.core.game import StepIn
from roundhouse.core.match import Match
from roundhouse.web.play.rooms import copy_game
from roundhouse.web.play.session import Session
from roundhouse.web.rooms.room import Room
from roundhouse.web.storage.save import Save
from roundhouse.web.storage.store import Store

MOST_REPLAYED = 12  # steps. Earlier ones that were missed are only in the log.
_NOT_BY_MENU = "In a room, a seat belongs to its device."


class RoomSession(Session):
    """`match` is the game as far as it has been shown, and `latest` is all of it."""

    is_in_room = True

    def __init__(self, store: Store, save_id: str, save: Save, room: Room) -> None:
        assert room.match
        super().__init__(store, save_id, save, room.match)
        self.room: Room = room
        self.latest: Match[Any, Any] = room.match
        self._redos: list[tuple[int, tuple[str, ...]]] = []
        if not save.draft:
            self._show_from(save.seen + 1)

    @property
    def is_behind(self) -> bool:
        return self.match is not self.latest

    @property
    def here(self) -> list[int]:
        return self.room.my_seats

    @property
    def movers(self) -> Sequence[int]:
        return () if self.is_behind else [seat for seat in self.room.my_turns if seat in self.match.movers]

    @property
    def position(self) -> Match[Any, Any]:
        actor = self.actor
        if actor is None or self.match is not self.room.match:
            return self.match
        if self._position[0] != (actor, self.match):
            self._position = (actor, self.match), self.room.position(actor)
        return self._position[1]

    @property
    def address(self) -> str:
        return str(self.room.invitation)

    @property
    def runs_computer(self) -> bool:
        return self.match is self.room.match and self.room.runs_computer

    @property
    def date(self) -> str:
        """A room deals afresh, so this is no longer the game of any day."""
        return ""

    @property
    def notes(self) -> Sequence[tuple[int, str]]:
        return [note for note in self.room.notes if note.before <= len(self.match.steps)]

    # What arrives

    def take_in(self, *, is_live: bool) -> bool:
        """Learn of the room's game, and say whether there is something to show now.

        `is_live` tells a move that has just been made from those that were made while the page was away.
        """
        latest, was_behind = self.room.match, self.is_behind
        if latest is None or latest is self.latest:
            if self.save.movers != self.room.waited_for:
                self.keep()
            return False
        shown = latest.steps_in_common(self.match)
        people = [
            index
            for index in range(latest.steps_in_common(self.latest), len(latest.steps))
            if self._is_persons(latest, index)
        ]
        is_rewound = shown < len(self.match.steps)
        self.latest = latest
        self._redos.clear()
        if is_live and people:  # a friend's move does not wait behind those of the computer
            shown = max(shown, self._start_of_move(people[-1]))
        self._show_from(shown)
        self.keep()
        return is_rewound or not was_behind or not self.is_behind or bool(is_live and people)

    def next_move(self, *, skip: bool = False) -> Sequence[Event]:
        """Show one more move, or with `skip` all that are left, and give what happened in it."""
        steps, start = self.latest.steps, len(self.match.steps)
        end = len(steps) if skip else min(start + 1, len(steps))
        while end < len(steps) and self._goes_on(end):
            end += 1
        self._show_from(end)
        self.keep()
        return [
            event for step in steps[max(start, self._start_of_move(end - 1)) : end] for event in step.events
        ]

    def _show_from(self, steps: int) -> None:
        whole = len(self.latest.steps)
        steps = max(steps, whole - MOST_REPLAYED, 1)
        self.match = self.latest if steps >= whole else self.latest.copy(steps - 1)

    @staticmethod
    def _is_persons(match: Match[Any, Any], index: int) -> bool:
        seat = match.steps[index].seat
        return seat is not None and match.seats[seat].is_person

    def _goes_on(self, index: int) -> bool:
        """Whether a step is shown as one with the step before, as it was for the person who made both."""
        before, step = self.latest.steps[index - 1 : index + 1]
        if before.seat is None or isinstance(before.action, StepIn):
            return True
        return before.seat == step.seat and self._is_persons(self.latest, index) and not before.reveals

    def _start_of_move(self, index: int) -> int:
        while index > 1 and self._goes_on(index):
            index -= 1
        return index

    def catch_up(self) -> bool:
        before = self.room.match
        self.room.refresh()
        if self.room.match is before:
            return False
        self._redos.clear()
        self._jump()
        return True

    def _jump(self) -> Sequence[Event]:
        """Show the room's game as it stands, and give what has happened since the last showing."""
        assert self.room.match
        before = self.match
        self.match = self.latest = self.room.match
        self.keep()
        return [e for step in self.match.steps[self.match.steps_in_common(before) :] for e in step.events]

    def keep(self) -> None:
        self.save.seen = len(self.match.steps) - 1
        copy_game(self.store, self.save_id, self.save, self.room)

    # What is done here

    def play(self, actions: Iterable[object], seat: int | None = None) -> Sequence[Event]:
        """With no seat, it is the computer's answer, which is dropped if the game has moved on."""
        if seat is None:
            (action,) = actions
            self.room.play_computer(self.match, action)
        elif self.match is not self.room.match and len(self.match.movers) == 1:
            raise IllegalAction("The game has just moved on. Look at the new position first.")
        else:
            self.room.play(seat, actions)
            self._redos.clear()
        return self._jump()

    def why_no_undo(self) -> str:
        return self.room.why_no_undo() if self.here else "You are watching."

    def why_no_redo(self) -> str:
        return "" if self._redos else "There is nothing to redo."

    @property
    def undo_withdraws(self) -> bool:
        """The room tells the others."""
        return False

    def undo(self) -> None:
        actions = self.room.undo()
        assert self.room.match
        kept = self.room.match.steps_in_common(self.latest)
        seat = next((step.seat for step in self.latest.steps[kept:] if step.seat in self.here), None)
        if seat is not None:
            self._redos.append((seat, actions))
        self._jump()

    def redo(self) -> None:
        if reason := self.why_no_redo():
            raise IllegalAction(reason)
        self.room.play(*self._redos[-1])
        self._redos.pop()
        self._jump()

    def why_no_hint(self) -> str:
        return super().why_no_hint() if self.room.allows_hints else "This table plays without hints."

    def note_sent(self) -> None:
        """A link that is sent beside a room is the room's to reconcile."""

    def seat(self, seat: int, place: str) -> None:
        raise IllegalAction(_NOT_BY_MENU)

    def sit(self, seats: Iterable[int]) -> None:
        raise IllegalAction(_NOT_BY_MENU)
