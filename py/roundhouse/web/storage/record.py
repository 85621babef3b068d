"""The record of what this device's owner has played. It outlasts the saves: see docs/record.md.

Each result has a key of its own, so that two tabs never write over each other, and is written once.
What the owner corrects is kept beside it.
"""

import json
import re
import time
from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple, TypeVar

from roundhouse.core.errors import BadSetup
from roundhouse.core.files import json_object
from roundhouse.core.seats import PERSON, seated
from roundhouse.web.storage.store import RECORD, Store

RESULT, DAY, CORRECTION, OWNER = (RECORD + part for part in ("game.", "day.", "correction.", "owner"))
CARRIED = RECORD + "carried"  # the first release's best results have been taken over
NOBODY = -1
_LARGEST = 10**11  # no score, count or time is larger


class Mark(StrEnum):
    """Why a game is not rated."""

    HINTS = auto()
    LESSONS = auto()
    TRIAL = auto()
    HANDOVER = auto()  # a seat changed between a person and the computer, or between levels
    ELSEWHERE = auto()  # some of the owner's moves were made on another device
    MENDED = auto()  # it went on from a damaged save
    HANDICAP = auto()
    EARLY = auto()  # it is from the first release, which did not note hints
    SAME_DEAL = auto()  # never stored, as it follows from the other results


class Finisher(NamedTuple):
    name: str = ""
    kind: str = PERSON
    score: int = 0
    place: int = 1


class Result(NamedTuple):
    """A finished game, as it first ended."""

    game: str = ""
    at: float = 0.0
    seats: tuple[Finisher, ...] = ()
    here: tuple[int, ...] = ()  # the people who played on this device
    seat: int = NOBODY  # the owner's, if that was plain without their name
    board: str = ""  # a checksum of any board but the usual one
    board_title: str = ""
    rules: tuple[str, ...] = ()  # each option that is not at its default, as "key=value"
    deal: str = ""  # a checksum of the board and the seed
    challenge: str = ""
    stars: int = 0
    failed: bool = False  # the Challenge's mission was broken
    marks: tuple[str, ...] = ()
    line: str = ""  # names its moves

    def completes(self, other: "Result") -> bool:
        """Whether it is the same ending, with a sealed card scored that its owner had not yet opened."""
        totals = [sum(seat.score for seat in each.seats) for each in (self, other)]
        return bool(self.line) and self.line == other.line and totals[0] > totals[1]


class Day(NamedTuple):
    """One go at a game of the day."""

    game: str = ""
    date: str = ""  # of the deal or the puzzle, as 2027-01-31
    at: float = 0.0
    score: int = 0
    won: bool = False  # solved, mission kept, or first place
    hints: int = 0
    on_the_day: bool = False
    words: str = ""  # the result in a few words
    more: Mapping[str, Any] = {}  # whatever else its game has to keep


class Correction(NamedTuple):
    at: float = 0.0
    removed: bool = False
    seat: int = NOBODY - 1  # the owner's, or NOBODY; anything less leaves it as it was
    names: tuple[str, ...] = ()  # for each seat, what the owner calls that person

    @property
    def disowns(self) -> bool:
        return self.removed or self.seat == NOBODY


class Owner(NamedTuple):
    at: float = 0.0
    name: str = ""
    earlier: tuple[str, ...] = ()  # names that they have gone by


_Stored = TypeVar("_Stored", Finisher, Result, Day, Correction, Owner)
_ITEMS: Mapping[str, object] = {"here": 0, "seats": {}}  # any other list holds text


def _fits(value: object, usual: object) -> bool:
    if type(usual) in (int, float):
        return isinstance(value, int | float) and type(value) in (int, type(usual)) and abs(value) < _LARGEST
    if isinstance(value, str) and re.search("[\ud800-\udfff]", value):
        return False
    return type(value) is type(usual)


def _built(kind: type[_Stored], fields: Mapping[str, Any]) -> _Stored:
    """Raises ValueError for a field of the wrong sort. One that a later release has added is passed over."""
    values: dict[str, Any] = {}
    for name, usual in kind._field_defaults.items():
        value = fields.get(name, usual)
        if isinstance(usual, tuple):
            like = _ITEMS.get(name, "")
            if not isinstance(value, list | tuple) or not all(_fits(item, like) for item in value):
                raise ValueError(name)
            value = tuple(_built(Finisher, item) if name == "seats" else item for item in value)
        elif not _fits(value, usual):
            raise ValueError(name)
        values[name] = value
    return kind(**values)


def _read(kind: type[_Stored], text: str | None) -> _Stored | None:
    try:
        found = _built(kind, json_object(text or "") or {})
    except ValueError:
        return None
    return found if found != kind() and _is_whole(found) else None


def _is_whole(found: object) -> bool:
    match found:
        case Result(game=game, here=here, seats=seats, at=at):
            return bool(game and here) and {*here} <= {*range(len(seats))} and at >= 0
        case Day(date=date, at=at):
            return at >= 0 and bool(re.fullmatch(r"\d{4}-\d\d-\d\d", date))
    return True


def _text(stored: Result | Day | Correction | Owner) -> str:
    """Fields that have their default are left out."""
    fields = {key: value for key, value in stored._asdict().items() if value != stored._field_defaults[key]}
    if isinstance(stored, Result):
        fields["seats"] = [seat._asdict() for seat in stored.seats]
    return json.dumps(fields, separators=(",", ":"))


class Record:
    def __init__(self, store: Store) -> None:
        self._store = store

    def _all(self, kind: type[_Stored], prefix: str, word: str = "") -> dict[str, _Stored]:
        """The oldest first. A text without the word is not even read."""
        texts = ((key, self._store.get(prefix + key) or "") for key in self._store.names(prefix))
        found = ((key, _read(kind, text)) for key, text in texts if word in text)
        whole = {key: each for key, each in found if each}
        return dict(sorted(whole.items(), key=lambda item: (getattr(item[1], "at", 0), item[0])))

    # The owner

    @property
    def owner(self) -> Owner:
        return _read(Owner, self._store.get(OWNER)) or Owner()

    def name_owner(self, name: str) -> None:
        """Raises BadSetup for what no seat could be called."""
        if not name.strip():
            raise BadSetup("Type the name that you play under.")
        name, old = seated([name])[0].name, self.owner
        earlier = tuple(each for each in dict.fromkeys([*old.earlier, old.name]) if each not in ("", name))
        self._store.put(OWNER, _text(Owner(max(time.time(), old.at + 1), name, earlier)))

    def stranger_in(self, entries: Mapping[str, str]) -> str:
        """Whose record a backup holds, if both have been named and they have no name in common."""
        both = self.owner, _read(Owner, entries.get(OWNER)) or Owner()
        ours, theirs = ({name.casefold() for name in (each.name, *each.earlier) if name} for each in both)
        return both[1].name if ours and ours.isdisjoint(theirs) else ""

    # Games

    def result(self, key: str) -> Result | None:
        return _read(Result, self._store.get(RESULT + key))

    def results(self) -> dict[str, Result]:
        """The oldest first, and with those that have been removed."""
        return self._all(Result, RESULT)

    def add(self, key: str, result: Result) -> None:
        """The first result of a game stands."""
        if (first := self.result(key)) is None:
            self._store.put(RESULT + key, _text(result))
        elif result.completes(first):
            self._store.put(RESULT + key, _text(first._replace(seats=result.seats)))

    # Games of the day

    def add_day(self, key: str, day: Day) -> None:
        """`key` names this go, and its first result stands. For a match it is the key of its `Result`."""
        if _read(Day, self._store.get(DAY + key)) is None:
            # It comes after that day's other goes, even if the clock has been put back.
            others = (each.at + 1 for each in self._all(Day, DAY, day.date).values() if each.game == day.game)
            self._store.put(DAY + key, _text(day._replace(at=day.at or max([time.time(), *others]))))

    def goes(self) -> dict[str, Day]:
        """Every go at a game of the day, the oldest first, and with those that have been removed."""
        return self._all(Day, DAY)

    def days(self, game: str) -> dict[str, Day]:
        """By date, the go that counts: the first that has not been removed."""
        removed, counted = {key for key, each in self.corrections().items() if each.removed}, dict[str, Day]()
        for key, day in self._all(Day, DAY, game).items():
            if day.game == game and key not in removed:
                counted.setdefault(day.date, day)
        return counted

    # Corrections

    def corrections(self) -> dict[str, Correction]:
        return self._all(Correction, CORRECTION)

    def correction(self, key: str) -> Correction:
        return _read(Correction, self._store.get(CORRECTION + key)) or Correction()

    def correct(self, key: str, **changes: Any) -> None:
        """It is dated after the one that it replaces, even if that came from a device whose clock is fast."""
        old = self.correction(key)
        self._store.put(CORRECTION + key, _text(old._replace(at=max(time.time(), old.at + 1), **changes)))

    # Another device's record

    def merge(self, entries: Mapping[str, str]) -> int:
        """Take in a backup's part of it, and count the games that are new. The order makes no difference."""
        new = set()
        for key, theirs in entries.items():
            if key.startswith(RECORD) and (ours := self._store.get(key)) != theirs:
                if (kept := theirs if ours is None else _one_of(key, ours, theirs)) != ours:
                    self._store.put(key, kept)
                for kind, prefix in (Result, RESULT), (Day, DAY):
                    if ours is None and key.startswith(prefix) and _read(kind, theirs):  # type: ignore[type-var]
                        new.add(key.removeprefix(prefix))
        return sum(not self.correction(key).removed for key in new)


def _one_of(key: str, ours: str, theirs: str) -> str:
    """The earlier result, or the later correction or name. Of anything else, ours."""
    kinds: dict[str, Any] = {RESULT: Result, DAY: Day, CORRECTION: Correction, OWNER: Owner}
    kind = next((kind for prefix, kind in kinds.items() if key.startswith(prefix)), None)
    whole = sorted((read.at, text, read) for text in (ours, theirs) if kind and (read := _read(kind, text)))
    if len(whole) < 2:
        return whole[0][1] if whole else ours
    (_, first_text, first), (_, last_text, last) = whole
    if kind is Owner:
        names = {*first.earlier, first.name, *last.earlier} - {last.name}
        return _text(last._replace(earlier=tuple(sorted(names))))
    if kind is Result:
        learnt = {"seats": json.loads(last_text)["seats"]} if last.completes(first) else {}
        if Mark.HINTS in last.marks and Mark.HINTS not in first.marks:
            learnt["marks"] = [*first.marks, Mark.HINTS]
        return json.dumps(json.loads(first_text) | learnt, separators=(",", ":")) if learnt else first_text
    return last_text if kind is Correction else first_text
