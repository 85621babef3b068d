"""All that this device has of one day's game: its own go, its friends', and the computer's."""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from roundhouse.core import saves
from roundhouse.core.errors import BadCode, Refused
from roundhouse.core.files import json_object
from roundhouse.core.match import Match
from roundhouse.core.puzzles import Line, Puzzle
from roundhouse.web.play import day_results, days, setup
from roundhouse.web.play.day_results import Go, Outcome
from roundhouse.web.play.session import Session
from roundhouse.web.storage import finishes
from roundhouse.web.storage.record import DAY, Day, Mark, Record
from roundhouse.web.storage.save import Save, is_trial
from roundhouse.web.storage.store import Store, fresh_id

_NOT_ONES_OWN = {Mark.HANDOVER, Mark.ELSEWHERE, Mark.TRIAL}


class Played(NamedTuple):
    go: Go
    outcome: Outcome


class DayBook:
    def __init__(self, store: Store, game: str, date: str, puzzle: Puzzle | None = None) -> None:
        self.game, self.date, self.puzzle, self.deal = game, date, puzzle, day_results.deal_of(game, date)
        self._store, self._record, self._notes = store, Record(store), days.notes(store)
        self._read: dict[str, Played | None] = {}

    def _played(self, code: object) -> Played | None:
        """What is stored may be anything."""
        if not isinstance(code, str):
            return None
        if code not in self._read:
            self._read[code] = None
            with suppress(BadCode):
                if (go := day_results.go_in(code)) and (go.game, go.date) == (self.game, self.date):
                    self._read[code] = Played(go, day_results.outcome_of(go, self.puzzle))
        return self._read[code]

    # One's own go

    @cached_property
    def day(self) -> Day | None:
        """The result that counts."""
        return self._record.days(self.game).get(self.date)

    @cached_property
    def streak(self) -> int:
        return days.streak(days.played(self._store)).days

    def refresh(self) -> None:
        """The record has changed. A long one is too slow to read for every frame."""
        for name in "day", "streak":
            vars(self).pop(name, None)

    def own(self) -> Played | None:
        """That result with its moves. One from the first release has them only once its save is opened."""
        if (day := self.day) is None:
            return None
        code = day.more.get("code")
        for each in () if code else self._record.goes().values():
            if (each.game, each.date, each.score) == (day.game, day.date, day.score):
                code = code or each.more.get("code")
        if (played := self._played(code)) is None:
            return None
        go = played.go._replace(name=self._record.owner.name or played.go.name, on_the_day=day.on_the_day)
        return played._replace(go=go)

    def _enter(
        self, key: str, outcome: Outcome, name: str, moves: str, hints: int, *, is_in_time: bool
    ) -> None:
        others = (each for other, each in self._record.goes().items() if other != key)
        is_retry = any((each.game, each.date) == (self.game, self.date) for each in others)
        number = day_results.number_of(key, moves)
        go = Go(self.game, self.date, number, name, hints, is_in_time, moves, is_retry)
        more: dict[str, object] = {"brief": outcome.brief, "code": go.code()}
        if is_retry:
            more |= {"brief": f"{outcome.brief}, on a retry", "retry": True}
        day = Day(
            self.game, self.date, 0.0, outcome.score, outcome.won, hints, is_in_time, outcome.words, more
        )
        self._record.add_day(key, day)
        self.refresh()
        self._notes.pop(f"begun {self.game} {self.date}", None)

    def finish(self, session: Session) -> None:
        """Enter a game that is over, if it ended so for the first time, and was all played by its owner."""
        match, key = session.match, finishes.key_in_record(session.save)
        first = self._record.result(key)
        if not first or _NOT_ONES_OWN & {*first.marks} or first.seats[0].score != match.scores()[0]:
            return
        if not days.has_begun(self.date):
            return
        # A save from the first release may be opened long after it was finished.
        is_in_time = days.is_on_the_day(self._store, self.game, self.date, days.date_at(first.at))
        moves, outcome = day_results.moves_of_match(match), day_results.of_match(match)
        name = match.names[0] if match.names[0] != setup.OWN_NAME else setup.given_name(self._store)
        self._enter(key, outcome, name, moves, session.save.hints, is_in_time=is_in_time)

    def sign(self, name: str) -> None:
        """Give the name that one's results go under. Raises BadSetup for what no seat could be called."""
        self._record.name_owner(name)

    def counts(self, session: Session) -> bool:
        """Whether this game, as it stands, is the one whose result counts."""
        own = self.own()
        return bool(own and own.go.moves == day_results.moves_of_match(session.match))

    def save_id(self) -> str | None:
        """The latest save in which this device's owner plays the day's deal."""
        wanted, _ = saves.read(day_results.dealt(self.game, self.date, setup.OWN_NAME).code())
        return next((each for each, save in self._store.saves().items() if _is_a_go(save, wanted)), None)

    def begin(self) -> str:
        """The id of that save, which is new unless there is one to go on with, or one with a result."""
        save_id = self.save_id()
        save = self._store.save(save_id or "")
        is_spent = save and save.over and self._record.correction(finishes.key_in_record(save)).removed
        if save_id is None or is_spent:
            match = day_results.dealt(self.game, self.date, setup.own_name(self._store))
            save_id = setup.alone(self._store, match, _title(match.game.about.title, self.date))
        self.note_begun()
        return save_id

    def note_begun(self) -> None:
        if not self.day:
            days.note_begun(self._store, self.game, self.date)

    # A puzzle

    @property
    def line(self) -> Line:
        """The actions that stand on the board."""
        assert self.puzzle
        line = (json_object(self._notes.get(f"line {self.game} {self.date}", "")) or {}).get("line")
        with suppress(Refused):
            if isinstance(line, list) and all(isinstance(each, str) for each in line):
                self.puzzle.told(tuple(line))
                return tuple(line)
        return ()

    def keep_line(self, line: Line) -> None:
        self._notes[f"line {self.game} {self.date}"] = json.dumps({"line": line})

    def hand_in(self, line: Line) -> None:
        """Only the first line that is handed in counts."""
        assert self.puzzle
        self.refresh()
        if not self.day:
            moves, outcome = (
                day_results.moves_of_line(self.puzzle, line),
                day_results.of_line(self.puzzle, line),
            )
            name = setup.given_name(self._store)
            is_in_time = days.is_on_the_day(self._store, self.game, self.date, days.today())
            self._enter(fresh_id(), outcome, name, moves, 0, is_in_time=is_in_time)

    # Others

    def _friend_key(self, number: int | str) -> str:
        return f"friend {self.game} {self.date} {number}"

    def is_own(self, go: Go) -> bool:
        return any(day_results.number_of(key, go.moves) == go.number for key in self._store.names(DAY))

    def receive(self, go: Go) -> None:
        """Keep a friend's go beside one's own. Raises BadCode, and keeps nothing, if it cannot be played."""
        outcome = day_results.outcome_of(go, self.puzzle)
        self._read[go.code()] = Played(go, outcome)
        if not self.is_own(go):
            self._notes[self._friend_key(go.number)] = go.code()

    def forget(self, number: str) -> None:
        self._notes.pop(self._friend_key(number), None)

    def friends(self) -> list[Played]:
        keys = sorted(key for key in self._notes if key.startswith(self._friend_key("")))
        found = (self._played(self._notes[key]) for key in keys)
        return [played for played in found if played and not self.is_own(played.go)]

    def computers(self) -> Played | None:
        return self._played(self._notes.get(f"computer {self.game} {self.date}"))

    async def have_computer_play(self, play_on: Callable[[str], Awaitable[Any]]) -> None:
        """It sees what a person would, and its game is kept, so that its score here never changes."""
        assert self.deal
        match: Match[Any, Any] = day_results.dealt(self.game, self.date, "Computer", self.deal.pacemaker)
        while not match.over:
            match = match.continued((await play_on(match.code()))[0])
        go = Go(self.game, self.date, 0, "Computer", 0, True, day_results.moves_of_match(match))
        self._notes[f"computer {self.game} {self.date}"] = go.code()


def _title(game_title: str, date: str) -> str:
    return f"{game_title}: game of the day, {day_results.in_words(date, weekday=False)}"


def _is_a_go(save: Save, wanted: saves.Header) -> bool:
    try:
        header, _ = saves.read(save.code)
    except BadCode:
        return False

    def set_up(of: saves.Header) -> object:
        return of.game, of.version, of.seed, of.choices, [seat.kind for seat in of.seats]

    is_handed_over = header.identity and header.identity.handovers
    is_own = save.here == [0] and not (save.played_elsewhere or save.dead or is_trial(header))
    return is_own and not (save.over and is_handed_over) and set_up(header) == set_up(wanted)
