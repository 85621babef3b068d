"""What the record adds up to: whose each game was, which count, and the ratings, tallies and bests."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from roundhouse.core.seats import KINDS, PERSON
from roundhouse.web.play.rating import LEVELS, Rating, first_rating
from roundhouse.web.storage.record import NOBODY, Correction, Finisher, Mark, Record, Result

_DAY = 86_400
_NOT_OWN_PLAY = {Mark.TRIAL, Mark.HANDOVER, Mark.ELSEWHERE}


@dataclass
class Entry:
    """A result as its owner has corrected it."""

    key: str
    result: Result
    seat: int  # the owner's, or NOBODY
    names: Sequence[str]
    marks: Sequence[str]
    removed: bool
    rating: Rating | None = None  # after it, if it is rated
    change: int = 0

    @property
    def own(self) -> Finisher:
        return self.result.seats[self.seat]

    @property
    def rivals(self) -> list[Finisher]:
        return [each for seat, each in enumerate(self.result.seats) if seat != self.seat]

    @property
    def is_marked(self) -> bool:
        """A game of the first release is not rated, but counts for all else."""
        return any(mark != Mark.EARLY for mark in self.marks)

    @property
    def is_own_play(self) -> bool:
        """It may have had help, but each of its moves was the owner's, on its own deal."""
        return _NOT_OWN_PLAY.isdisjoint(self.marks)

    @property
    def level(self) -> str:
        """The strongest at the table, if every rival is the computer."""
        kinds = [rival.kind for rival in self.rivals]
        return max(kinds, key=level_order) if kinds and PERSON not in kinds else ""

    @property
    def friends(self) -> dict[int, str]:
        """The other people's names, by seat. Those who differ only in their capitals are told apart."""
        found, seen = {}, Counter[str]()
        for seat, (each, name) in enumerate(zip(self.result.seats, self.names, strict=True)):
            if seat != self.seat and each.kind == PERSON:
                seen[name.casefold()] += 1
                found[seat] = name if seen[name.casefold()] == 1 else f"{name} {seen[name.casefold()]}"
        return found


@dataclass
class Tally:
    """Each count is of the games that are not marked, and then of those that are."""

    won: list[int] = field(default_factory=lambda: [0, 0])
    lost: list[int] = field(default_factory=lambda: [0, 0])
    drawn: list[int] = field(default_factory=lambda: [0, 0])

    def add(self, entry: Entry, rivals_place: int) -> None:
        place = entry.own.place
        counts = self.drawn if place == rivals_place else self.won if place < rivals_place else self.lost
        counts[entry.is_marked] += 1


class Friend(NamedTuple):
    name: str
    tally: Tally
    entries: list[Entry]


class Best(NamedTuple):
    plain: Entry | None  # of the games that are not marked
    helped: Entry | None  # of the others, if it is better


def level_order(kind: str) -> int:
    """A level from a later release comes after those of this one."""
    return KINDS.index(kind) if kind in KINDS else len(KINDS)


def _seat(result: Result, correction: Correction, names: Sequence[str]) -> int:
    if correction.seat in (NOBODY, *result.here):
        return correction.seat
    if result.seat in result.here:
        return result.seat
    named = (seat for name in names for seat in result.here if result.seats[seat].name == name)
    alike = (s for name in names for s in result.here if result.seats[s].name.casefold() == name.casefold())
    return next(named, next(alike, NOBODY))


def _entries(record: Record) -> Iterator[Entry]:
    corrections, results, owner, dealt = record.corrections(), record.results(), record.owner, set[str]()
    own_names = [name for name in (owner.name, *owner.earlier) if name]
    early = {
        (each.challenge, each.stars, each.seats[0].score)
        for each in results.values()
        if each.at and Mark.EARLY in each.marks
    }
    for key, result in results.items():
        if not result.at and (result.challenge, result.stars, result.seats[0].score) in early:
            continue  # a best result that was carried over, and so was its game
        correction, marks = corrections.get(key, Correction()), [*result.marks]
        seat = _seat(result, correction, own_names)
        if result.deal and seat != NOBODY and Mark.TRIAL not in marks:
            marks += [Mark.SAME_DEAL] if result.deal in dealt else []
            dealt.add(result.deal)
        given = dict(enumerate(correction.names))
        names = [given.get(index) or each.name for index, each in enumerate(result.seats)]
        yield Entry(key, result, seat, names, marks, correction.removed)


class Ledger:
    def __init__(self, record: Record) -> None:
        self.entries = {entry.key: entry for entry in _entries(record)}  # the oldest first
        self._own = [each for each in self.entries.values() if each.seat != NOBODY and not each.removed]
        for game in LEVELS:
            self._rate(game)

    def _rate(self, game: str) -> None:
        rating, last, levels = first_rating(game), 0.0, LEVELS[game]
        for entry in self.of(game):
            if entry.marks or not entry.level or any(rival.kind not in levels for rival in entry.rivals):
                continue
            winners = sum(each.place == 1 for each in entry.result.seats)
            rested = rating.rested((entry.result.at - last) / _DAY)
            share = 1 / winners if entry.own.place == 1 else 0
            entry.rating = rested.after([levels[rival.kind] for rival in entry.rivals], share)
            entry.change = round(entry.rating.value) - round(rating.value)
            rating, last = entry.rating, entry.result.at

    def of(self, game: str) -> list[Entry]:
        """The owner's games, the oldest first."""
        return [entry for entry in self._own if entry.result.game == game]

    def rating(self, game: str) -> Rating | None:
        return next((entry.rating for entry in reversed(self.of(game)) if entry.rating), None)

    def friends(self) -> list[Friend]:
        """Over all games, the most played first. To finish ahead of a friend is to win against them."""
        found: dict[str, Friend] = {}
        for entry in self._own:
            for seat, name in entry.friends.items() if Mark.TRIAL not in entry.marks else ():
                friend = found.setdefault(name.casefold(), Friend(name, Tally(), []))
                friend.tally.add(entry, entry.result.seats[seat].place)
                friend.entries.append(entry)
        return sorted(found.values(), key=lambda friend: -len(friend.entries))


def by_level(entries: Iterable[Entry]) -> dict[str, Tally]:
    found: dict[str, Tally] = {}
    for entry in entries:
        if entry.level:
            found.setdefault(entry.level, Tally()).add(entry, min(rival.place for rival in entry.rivals))
    return found


def bests(entries: Iterable[Entry], kind_of: Callable[[Entry], str]) -> dict[str, Best]:
    """For each kind of game. Stars come before the score, and a broken mission sets no best."""

    def merit(entry: Entry) -> tuple[int, int]:
        return entry.result.stars, entry.own.score

    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        if entry.is_own_play and not entry.result.failed:
            groups.setdefault(kind_of(entry), []).append(entry)
    found = {}
    for kind, group in groups.items():
        plain = max((each for each in group if not each.is_marked), key=merit, default=None)
        best = max(group, key=merit)
        found[kind] = Best(plain, best if plain is None or merit(best) > merit(plain) else None)
    return found
