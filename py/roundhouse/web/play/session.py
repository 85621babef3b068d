"""A saved game that is open: who may move here, and what may be taken back."""

from collections.abc import Iterable, MutableMapping, Sequence
from typing import Any

from roundhouse import games
from roundhouse.core import daily, saves
from roundhouse.core.cache import Cache
from roundhouse.core.errors import BadCode, IllegalAction
from roundhouse.core.events import Event
from roundhouse.core.game import StepIn
from roundhouse.core.match import Match, Step
from roundhouse.core.seats import ELSEWHERE, HERE, PERSON
from roundhouse.web.play import sealing
from roundhouse.web.storage import arrivals
from roundhouse.web.storage.record import Mark, Record
from roundhouse.web.storage.save import Save, holds, length, line
from roundhouse.web.storage.store import Store, fresh_id

_REMEMBERED = 100  # moves: no game goes so long without a draw or a roll


class Session:
    """Every change is stored before the method that made it returns."""

    is_in_room = False

    def __init__(self, store: Store, save_id: str, save: Save, match: Match[Any, Any]) -> None:
        self.store, self.save_id, self.save, self.match = store, save_id, save, match
        self.cache = Cache()  # the table's drawings and sums, which go with it
        self.uses_notes = True  # unless the screen has failed on them
        self._undone: list[list[Step[Any, Any]]] = []
        self._position: tuple[object, Match[Any, Any]] = None, match

    @property
    def here(self) -> list[int]:
        """The people who play on this device."""
        chosen = () if self.save.dead else self.save.here or ()
        people = (i for i, seat in enumerate(self.match.seats) if seat.is_person and i in chosen)
        locked = self.match.locked_seats
        return [seat for seat in people if seat not in locked or seat in self.save.claims]

    @property
    def movers(self) -> Sequence[int]:
        """The people here who may move."""
        here = self.here
        return [seat for seat in self.match.movers if seat in here]

    @property
    def actor(self) -> int | None:
        """The person here who may move. Of several, one who has begun keeps the screen."""
        ours = self.movers
        return self.save.drafter if self.save.draft and self.save.drafter in ours else next(iter(ours), None)

    @property
    def position(self) -> Match[Any, Any]:
        """The match as the actor finds it: with their seat sealed and the move theirs, if need be."""
        match, actor = self.match, self.actor
        if actor is None or (actor == match.to_move and not sealing.is_due(match, actor, self.here)):
            return match
        made_from = actor, match.code(), self.here
        if self._position[0] != made_from:
            self._position = made_from, match.copy()
            self._make_ready(self._position[1], actor)
            self._keep_quietly()  # a new secret has dealt what the actor is about to see
        return self._position[1]

    def _make_ready(self, match: Match[Any, Any], seat: int) -> Sequence[Event]:
        """What has to come before a seat's move."""
        if not match.seats[seat].is_person:
            match.hand_over(seat, match.seats[seat].kind)  # takes off a seal that is still on
        elif seat in self.here and sealing.is_due(match, seat, self.here):
            match.seal(seat, sealing.secret_for(match, seat, self.save))
        return () if seat == match.to_move else match.record(StepIn(seat))

    @property
    def is_behind(self) -> bool:
        """Whether moves have been made that are still to be shown."""
        return False

    @property
    def is_computers_move(self) -> bool:
        seat = self.match.to_move
        return seat is not None and not self.match.seats[seat].is_person and not self.save.dead

    @property
    def runs_computer(self) -> bool:
        """Whether this device should make the computer's move now."""
        return self.is_computers_move

    @property
    def notes(self) -> Sequence[tuple[int, str]]:
        """What the log says besides the game's events: the index of the step that follows, and a sentence."""
        return ()

    @property
    def address(self) -> str:
        """What leads back to this game where nothing can be stored."""
        return self.save.code

    @property
    def is_trial(self) -> bool:
        if self.match.identity:
            return self.match.identity.is_trial
        return any(step.fresh_seed is not None for step in self.match.steps)

    @property
    def date(self) -> str:
        """If this is a game of the day, its date."""
        match, deal = self.match, games.definition(self.match.game.about.name).daily
        date = daily.date_of(match.seed)
        return date if date and deal and not self.is_trial and deal(date).is_that_of(match) else ""

    @property
    def notebook(self) -> MutableMapping[str, str]:
        """The game's own if a result here would be this device's owner's, and otherwise a spare."""
        counts = self.uses_notes and self.here and not (self.save.played_elsewhere or self.is_trial)
        if not counts:
            return {}
        notebook = self.store.notebook(self.match.game.about.name)
        return dict(notebook) if self._is_disowned else notebook

    @property
    def _is_disowned(self) -> bool:
        if not self.save.over:
            return False
        from roundhouse.web.storage.finishes import key_in_record

        return self.save.onlooker or Record(self.store).correction(key_in_record(self.save)).disowns

    @property
    def draft(self) -> str:
        return self.save.draft if self.save.drafter in (None, self.actor) else ""

    @property
    def headline(self) -> str:
        """The sentence that goes with a link."""
        mark = (
            " (a line that was taken back)" if self.save.dead else " (a trial copy)" if self.is_trial else ""
        )
        return f"{self.match.game.about.title}{mark}: {self.save.progress or 'a game'}."

    def place(self, seat: int) -> str:
        """HERE, ELSEWHERE, or a computer's level."""
        kind = self.match.seats[seat].kind
        return kind if kind != PERSON else HERE if seat in self.here else ELSEWHERE

    def play(self, actions: Iterable[object], seat: int | None = None) -> Sequence[Event]:
        """All of the actions, or none. They are one seat's, by default the seat to move's."""
        match, events = self.match, list[Event]()
        steps, seat = match.steps.copy(), match.to_move if seat is None else seat
        before = len(steps)
        try:
            if seat is not None:
                events += self._make_ready(match, seat)
            for action in actions:
                if match.to_move != seat:
                    raise IllegalAction("It is another player’s move.")
                events += match.play(action)
        except IllegalAction:
            match.steps = steps
            raise
        self._undone.clear()
        self.save.claims = [claim for claim in self.save.claims if claim != seat]
        self.save.played_elsewhere |= len(match.seats) == 1 and not match.seats[0].is_person
        if self.save.guided:
            self.save.mark(Mark.LESSONS)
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
                if seat != self.actor and len(self.here) > 1 and self._was_secret(index):
                    raise IllegalAction("Another person’s secret choice cannot be taken back.")
                while index in self.save.joined and not steps[index - 1].reveals:
                    index -= 1
                return index
        raise IllegalAction("There is nothing to take back.")

    def _was_secret(self, index: int) -> bool:
        """Whether a step was chosen from moves that an onlooker could not see."""
        game, state, seat = self.match.game, self.match.steps[index - 1].state, self.match.steps[index].seat
        own, public = game.view(state, seat), game.view(state, None)
        return own != public and next(game.legal(own), None) != next(game.legal(public), None)

    @property
    def undo_withdraws(self) -> bool:
        """Whether the move that Undo would take back may have reached another person."""
        is_shared = any(self.place(seat) == ELSEWHERE for seat in range(len(self.match.seats)))
        sent = self.save.sent
        return is_shared and self._last_own_move() <= length(sent) and holds(self.match, sent)

    def note_sent(self) -> None:
        if self.save.sent != (sent := line(self.match)):
            self.save.sent = sent
            self._keep_quietly()

    def note_hint(self) -> None:
        """Call it before a hint is shown."""
        self.save.hints += 1
        self._keep_quietly()

    def note_learnt(self, is_learnt: bool) -> None:
        if self.save.learnt != is_learnt:
            self.save.learnt = is_learnt
            self._keep_quietly()

    def _count_take_backs(self) -> None:
        """Leaving the line that was sent counts, and coming back to it before another is sent undoes that."""
        save, match = self.save, self.match
        if not save.sent or (is_held := holds(match, save.sent)) != (save.sent in save.withdrawn):
            return
        save.withdrawn = (
            [x for x in save.withdrawn if x != save.sent] if is_held else [*save.withdrawn, save.sent]
        )
        if match.identity:
            take_backs = max(0, match.identity.take_backs + (-1 if is_held else 1))
            match.identity = match.identity._replace(take_backs=take_backs)

    def live_line(self) -> str | None:
        """For a dead line, the save in which the game goes on."""
        lines = arrivals.lines_of(self.store, self.save.code)
        return next((save_id for save_id, save in lines.items() if not save.dead), None)

    def revive(self) -> None:
        """Go on from a dead line after all. Its links then have the last word."""
        latest = 0
        for save_id, save in arrivals.lines_of(self.store, self.save.code).items():
            identity = saves.read(save.code)[0].identity
            latest, save.dead = max(latest, identity.take_backs if identity else 0), True
            self.store.put_save(save_id, save)
        if self.match.identity:
            self.match.identity = self.match.identity._replace(take_backs=latest + 1)
        self.save.dead = False
        self.keep()

    def why_no_undo(self) -> str:
        try:
            self._last_own_move()
        except IllegalAction as reason:
            return str(reason)
        return ""

    def why_no_redo(self) -> str:
        return "" if self._undone else "There is nothing to redo."

    def why_no_hint(self) -> str:
        return "A hint is for your own move." if self.actor is None else ""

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
        kind = self.match.seats[seat].kind
        sealing.hand_over(self.match, seat, PERSON if place in (HERE, ELSEWHERE) else place)
        if kind != self.match.seats[seat].kind:
            self.save.mark(Mark.HANDOVER)
        self.sit([*(other for other in self.here if other != seat), *([seat] if place == HERE else [])])

    def sit(self, seats: Iterable[int]) -> None:
        save, seats = self.save, sorted(seats)
        save.sat = sorted({*save.sat, *(save.here or ())})
        save.onlooker |= self.match.over and not save.sat
        taken_over = {*seats} - {*save.sat} - {*self.match.secrets}
        if Mark.HANDOVER not in save.marks and any(step.seat in taken_over for step in self.match.steps):
            save.mark(Mark.ELSEWHERE)
        save.here = seats
        self.keep()

    def claim(self, seat: int) -> None:
        """Take over a seat that is sealed to another device."""
        self.save.claims = [*{*self.save.claims, seat}]
        self.seat(seat, HERE)

    def keep_draft(self, draft: str) -> None:
        if draft != self.draft:
            self.save.draft, self.save.drafter = draft, self.actor
            self._keep_quietly()

    def keep_plans(self, plans: str) -> None:
        """Nothing else that is stored is touched, since another tab may have moved."""
        self.save.plans = plans
        if (stored := self.store.save(self.save_id)) and stored.plans != plans:
            stored.plans = plans
            self.store.put_save(self.save_id, stored)

    def _keep_quietly(self) -> None:
        """What is not a move must not be stored over another tab's move."""
        if not self._moved_elsewhere():
            self.store.put_save(self.save_id, self.save)

    def keep(self) -> None:
        self._count_take_backs()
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
        changed = (stored.code, stored.here, stored.dead) != (self.save.code, self.save.here, self.save.dead)
        if changed:
            try:
                is_known = stored.secrets == [*self.match.secrets.values()]
                self.match = self.match.continued(stored.code) if is_known else stored.load()
            except BadCode:
                return False
            self._undone.clear()
        self.save = stored
        return changed
