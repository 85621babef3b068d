"""A go at a game of the day, and its code. That holds the moves, from which the result is worked out."""

import datetime
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from roundhouse import games
from roundhouse.core import codes, daily, puzzles, saves
from roundhouse.core.bits import BitReader, BitWriter
from roundhouse.core.errors import BadCode, BadSetup, Refused
from roundhouse.core.match import Match
from roundhouse.core.puzzles import Line, Puzzle
from roundhouse.core.seats import PERSON, USUAL_NAMES, Seat, seated
from roundhouse.core.words import count, ordinal, plain_number

_KIND, _FORMAT = b"day", 0
_GOES, _CHECKS = 1 << 32, 1 << 16
_DAMAGED = "This result is damaged: {}"
_NEWER = "This result comes from a newer release of Roundhouse. Update, then open it again."


class Go(NamedTuple):
    game: str
    date: str
    number: int  # tells it from any other go, whatever its player is called
    name: str  # empty if they have given none
    hints: int
    on_the_day: bool
    moves: str  # as bits
    is_retry: bool = False  # an earlier result for that day was removed

    def code(self) -> str:
        bits = BitWriter()
        bits.blob(_KIND)
        bits.number(_FORMAT)
        bits.blob(self.game.encode())
        bits.below(daily.seed_of(self.date), 1 << 25)
        bits.below(self.number, _GOES)
        bits.blob(self.name.encode())
        bits.number(self.hints)
        bits.flag(self.on_the_day)
        bits.flag(self.is_retry)
        bits.number(len(self.moves))
        return codes.encode(bits.bits() + self.moves)

    @property
    def address(self) -> str:
        return f"daily/{self.game}/{self.date}/{self.code()}"


def number_of(key: str, moves: str) -> int:
    """From a go's key in the record, which two people's saves from the first release may share."""
    return zlib.crc32(f"{key} {moves}".encode())


def is_date(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text) and daily.date_of(daily.seed_of(text)))


def in_words(date: str, *, weekday: bool = True) -> str:
    day = datetime.date.fromisoformat(date)
    words = f"{day.day} {day:%B} {day.year}"
    return f"{day:%A} {words}" if weekday else words


def go_in(text: str) -> Go | None:
    """From a link, a code or a message. None if its code is of something else. Raises BadCode."""
    bits = BitReader(codes.decode(text))
    if bits.blob() != _KIND:
        return None
    if bits.number() != _FORMAT or (game := bits.blob().decode(errors="replace")) not in games.NAMES:
        raise BadCode(_NEWER)
    date, number = daily.date_of(bits.below(1 << 25)), bits.below(_GOES)
    try:
        name = bits.blob().decode()
        name = name and seated([name])[0].name
    except (BadSetup, UnicodeDecodeError):
        raise BadCode(_DAMAGED.format("its player’s name cannot be read.")) from None
    if not is_date(date):
        raise BadCode(_DAMAGED.format("it has no real date."))
    hints, on_the_day, is_retry = bits.number(), bits.flag(), bits.flag()
    return Go(game, date, number, name, hints, on_the_day, bits.run(bits.number()), is_retry)


def deal_of(game: str, date: str) -> daily.Deal | None:
    """None for a game that has puzzles instead."""
    deal = games.definition(game).daily
    return deal(date) if deal else None


def dealt(game: str, date: str, name: str, kind: str = PERSON) -> Match[Any, Any]:
    deal = deal_of(game, date)
    assert deal is not None
    names = (each for each in USUAL_NAMES[1:] if each != name)
    seats = [Seat(name, kind), *map(Seat, names, deal.rivals)]
    return Match(games.versions(game)[deal.version], seats, daily.seed_of(date), deal.options)


def moves_of_match(match: Match[Any, Any]) -> str:
    bits, steps = BitWriter(), [step for step in match.steps if step.seat is not None]
    bits.number(len(steps))
    return bits.bits() + "".join(step.bits for step in steps)


def moves_of_line(puzzle: Puzzle, line: Line) -> str:
    bits = BitWriter()
    bits.below(puzzle.check, _CHECKS)
    puzzle.pack(line, bits)
    return bits.bits()


@dataclass(frozen=True)
class Outcome:
    score: int
    won: bool
    figure: str  # the score as it is written
    verdict: str
    words: str  # the result for someone who has yet to play: it gives no move, and no puzzle's best score
    brief: str  # for the start screen
    rows: Sequence[tuple[str, str]] = ()  # of the score sheet
    match: Match[Any, Any] | None = None
    line: Line = ()


def of_match(match: Match[Any, Any]) -> Outcome:
    """For the first seat."""
    game, view, score, place = match.game, match.view(None), match.scores()[0], match.places()[0]
    figure, judge = game.about.score_text(score), games.definition(game.about.name).challenge
    rows = [(line.label, game.about.score_text(line.values[0])) for line in game.sheet(view)]
    if judge and (challenge := judge(view)):
        _, stars, failed = challenge
        verdict = "Mission failed" if failed else count(stars, "star") if stars else "Mission kept, no star"
        words = f"{verdict}, with {figure} {'point' if score == 1 else 'points'}"
        brief = "Mission failed" if failed else f"{figure}, {count(stars, 'star')}"
        return Outcome(score, not failed, figure, verdict, words, brief, rows, match)
    verdict = "Won" if place == 1 else f"{ordinal(place)} of {len(match.seats)}"
    ended = game.progress(view)
    words = f"{verdict}, with {figure}, in {ended.lower()}"
    return Outcome(score, place == 1, figure, verdict, words, verdict, [*rows, ("Ended in", ended)], match)


def of_line(puzzle: Puzzle, line: Line) -> Outcome:
    score = puzzles.score(puzzle, line)
    short = puzzles.score(puzzle, puzzle.best) - score
    verdict = f"{short} short" if short > 0 else "Solved"
    words = f"{count(short, 'point')} short of the best line" if short > 0 else "Solved: found the best line"
    return Outcome(score, short <= 0, plain_number(score), verdict, words, verdict, line=line)


def outcome_of(go: Go, puzzle: Puzzle | None) -> Outcome:
    """Raises BadCode unless the moves are a whole go at that day's game."""
    bits = BitReader(go.moves)
    if puzzle and bits.below(_CHECKS) != puzzle.check:
        raise BadCode(
            "This release has another puzzle for that day than the result’s. One of you needs to update."
        )
    try:
        return of_line(puzzle, puzzle.unpack(bits)) if puzzle else of_match(_replayed(go, bits))
    except Refused as error:
        raise BadCode(_DAMAGED.format(f"its moves cannot be played. {error}")) from None


def _replayed(go: Go, bits: BitReader) -> Match[Any, Any]:
    match = dealt(go.game, go.date, go.name or "A friend")
    for _ in range(min(bits.number(), saves.MOST_STEPS)):
        if match.over:
            raise BadCode("The game is already over.")
        match.record(match.game.unpack(match.state, bits))
    if not match.over:
        raise BadCode("They stop before the end.")
    return match


def message(go: Go, words: str) -> str:
    """The lines that go with its link."""
    deal, title = deal_of(go.game, go.date), games.rules(go.game).about.title
    return "\n".join([
        f"Roundhouse, {in_words(go.date)}",
        f"{title}: {deal.title if deal else 'the day’s puzzle'}",
        ", ".join([words, *remarks(go)]) + ".",
    ])  # fmt: skip


def remarks(go: Go) -> list[str]:
    said = {
        f"after {count(go.hints, 'hint')}": go.hints,
        "not at the first try": go.is_retry,
        "played on a later day": not go.on_the_day,
    }
    return [words for words, applies in said.items() if applies]
