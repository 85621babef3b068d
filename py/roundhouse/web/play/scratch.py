"""A scratch copy of a position. It is dealt from a view, so it holds no secret, and it is never stored."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from roundhouse.core.cache import Cache
from roundhouse.core.chance import Chance
from roundhouse.core.errors import IllegalAction
from roundhouse.core.events import Event
from roundhouse.core.game import StepIn
from roundhouse.core.match import Match
from roundhouse.core.planning import Item, Planner
from roundhouse.core.screen import Scene
from roundhouse.core.seats import Seat


class _Moment(NamedTuple):
    state: Any
    made: tuple[tuple[Any, Any], ...] = ()  # the owner's actions so far, each with the state before it
    events: tuple[Event, ...] = ()  # all so far


class Scratch:
    """Its owner moves for everyone."""

    is_plan = False

    def __init__(
        self, match: Match[Any, Any], planner: Planner[Any, Any], owner: int | None, knows: bool, seed: int
    ) -> None:
        """The owner's secrets stay as they are if `knows`. A watcher's copy has no owner."""
        self.game, self.owner, self._planner = match.game, owner, planner
        self._viewer = owner if knows else None
        self.seats = tuple(Seat(seat.name, colour=seat.colour) for seat in match.seats)
        self.made_up = planner.made_up(view := match.view(self._viewer))
        self._start = self.game.redeal(view, self._viewer, Chance(seed))
        self._past = [_Moment(self._opening(self._start))]
        self._undone: list[_Moment] = []
        self.is_finished = False  # a plan that can go no further

    def _opening(self, state: Any) -> Any:
        if self.owner is not None and self.owner in self.game.movers(state)[1:]:
            state, _ = self.game.apply(state, StepIn(self.owner))
        return self._settled(state)

    def _settled(self, state: Any) -> Any:
        while (action := self._planner.unasked(state)) is not None:
            state, _ = self.game.apply(state, action)
        return state

    @property
    def state(self) -> Any:
        return self._past[-1].state

    @property
    def events(self) -> Sequence[Event]:
        return self._past[-1].events

    @property
    def owner_has_moved(self) -> bool:
        return bool(self._past[-1].made)

    def scene(self, cache: Cache, events: Sequence[Event] = ()) -> Scene[Any]:
        game, state, mover = self.game, self.state, self.game.to_move(self.state)
        seeing = mover if self._planner.shows_secrets else self._viewer
        own = {} if seeing is None else {seeing: game.view(state, seeing)}
        return Scene(game.view(state, None), self.seats, mover, events, own, cache=cache)

    def parsed(self, text: str) -> Any:
        return self.game.parse(self.state, text)

    def play(self, actions: Sequence[Any], *, is_automatic: bool = False) -> Sequence[Event]:
        """All of the actions, or none. An automatic one is taken back with the move before it."""
        before = self._past[-1]
        if self.game.to_move(before.state) is None:
            raise IllegalAction("The game is over.")
        after = self._after(before, actions)
        if is_automatic:
            self._past.pop()
        self._past.append(after)
        self._undone.clear()
        return after.events[len(before.events) :]

    def _after(self, before: _Moment, actions: Sequence[Any]) -> _Moment:
        state, made, events = before
        for action in actions:
            if self.game.to_move(state) == self.owner:
                made += ((state, action),)
            state, happened = self.game.apply(state, action)
            events += tuple(happened)
        return _Moment(self._settled(state), made, events)

    def items(self, draft: str) -> Sequence[Item]:
        """The owner's part of the line, as a plan."""
        if self.owner is None or not self.owner_has_moved:
            return ()
        return self._planner.items(self._start, self.owner, self._past[-1].made, draft)

    def why_no_undo(self) -> str:
        return "" if len(self._past) > 1 else "There is nothing to take back."

    def why_no_redo(self) -> str:
        return "" if self._undone else "There is nothing to redo."

    def undo(self) -> None:
        if reason := self.why_no_undo():
            raise IllegalAction(reason)
        self._undone.append(self._past.pop())

    def redo(self) -> None:
        if reason := self.why_no_redo():
            raise IllegalAction(reason)
        self._past.append(self._undone.pop())


class OwnMoves(Scratch):
    """Its owner has the move at once, and nobody else ever does."""

    is_plan = True

    def _opening(self, state: Any) -> Any:
        assert self.owner is not None
        return self._planner.turn_for(state, self.owner)

    def _after(self, before: _Moment, actions: Sequence[Any]) -> _Moment:
        state, events = self._planner.after(before.state, actions)
        self.is_finished = state is None
        made = (*before.made, *((before.state, action) for action in actions))
        return _Moment(before.state if state is None else state, made, (*before.events, *events))
