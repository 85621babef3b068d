"""How a finished game gets into the record, and how those from before there was a record do."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from roundhouse import games
from roundhouse.core import saves
from roundhouse.core.errors import BadCode
from roundhouse.core.match import Match
from roundhouse.core.seats import USUAL_NAMES
from roundhouse.web.storage import arrivals
from roundhouse.web.storage.record import CARRIED, NOBODY, Day, Finisher, Mark, Record, Result
from roundhouse.web.storage.save import Save, is_trial, line
from roundhouse.web.storage.store import NOTES, Store


def _checksum(*parts: object) -> str:
    return hashlib.sha256("\n".join(map(str, parts)).encode()).hexdigest()[:12]


def key_of(code: str) -> str:
    """The same for every line of a game, on any device. Raises BadCode."""
    header, _ = saves.read(code)
    if header.identity:
        return f"{header.identity.number:012x}"
    names = (seat.name for seat in header.seats)
    return _checksum(header.game, header.seed, *header.choices, *header.redeals.values(), *names)


def key_in_record(save: Save) -> str:
    return save.entry or key_of(save.code)


def _is_wanted(save: Save) -> bool:
    return bool(save.over and (save.here or save.sat) and not save.dead and not save.onlooker)


def _marks(store: Store, save: Save, match: Match[Any, Any], *, is_apart: bool) -> tuple[str, ...]:
    lines = save, *arrivals.lines_of(store, save.code).values()
    for_a_seat = (o for o in match.game.about.options if o.seat is not None and o.seat < len(match.seats))
    applies = {
        Mark.HINTS: any(each.hints for each in lines),
        Mark.HANDICAP: not all(option.is_default(match.options) for option in for_a_seat),
        Mark.LESSONS: save.guided or save.learnt,
        Mark.TRIAL: is_trial(saves.read(save.code)[0]),
        Mark.HANDOVER: bool(match.identity and match.identity.handovers),
        # An invitation always arrives from elsewhere. Taking over a seat in such a game is noted then.
        Mark.ELSEWHERE: save.played_elsewhere and not is_apart,
        Mark.EARLY: match.identity is None,
    }
    return tuple(sorted({*save.marks, *(mark for mark in applies if applies[mark])}))


def _result(store: Store, save: Save, match: Match[Any, Any]) -> Result | None:
    game, people = match.game, [i for i, seat in enumerate(match.seats) if seat.is_person]
    sat = sorted({*(save.here or ()), *save.sat} & {*range(len(match.seats))})
    # A seat that was left to the computer is still its person's. One that went to another device is not.
    if not (here := tuple(seat for seat in sat if seat in (save.here or ()) or seat not in people)):
        return None
    is_apart = not {*people} <= {*here}
    # At this screen, someone who gives another name than the owner's may be a guest.
    is_plain = len(here) == 1 and (
        is_apart or not Record(store).owner.name or match.names[here[0]] == USUAL_NAMES[0]
    )
    outcome = games.definition(game.about.name).challenge
    challenge, stars, failed = (outcome and outcome(match.view(None))) or ("", 0, False)
    board = game.board_bits and _checksum(game.board_bits)
    finish = zip(match.seats, match.scores(), match.places(), strict=True)
    return Result(
        game=game.about.name,
        at=round(save.updated, 3),
        seats=tuple(Finisher(seat.name, seat.kind, score, place) for seat, score, place in finish),
        here=here,
        seat=here[0] if is_plain else NOBODY,
        board=board,
        board_title=game.board_title,
        rules=tuple(
            f"{option.key}={str(match.options[option.key]).lower()}"
            for option in game.about.options
            if not option.is_default(match.options)
        ),
        deal=_checksum(game.about.name, board, match.seed),
        challenge=challenge,
        stars=stars,
        failed=failed,
        marks=_marks(store, save, match, is_apart=is_apart),
        line=line(match),
    )


def enter(store: Store, save: Save, match: Match[Any, Any] | None = None) -> None:
    """Put a save into the record, if it has been played to its end here and is not there yet."""
    if not _is_wanted(save):
        return
    record = Record(store)
    with suppress(BadCode):
        if record.result(key := key_in_record(save)) is None or (match and match.is_sealed):
            carry_bests(store)  # before this game adds to them
            match = match or save.load()
            if match.over and (result := _result(store, save, match)):
                record.add(key, result)


def _best_note(result: Result) -> str:
    return f"{result.stars} {result.seats[0].score}"


def settle_bests(store: Store) -> None:
    """Keep a result that has been removed, or is not the owner's, out of the bests that a table shows."""
    record, wrong, right = Record(store), set[tuple[str, str, str]](), list[Result]()
    corrections = record.corrections()
    for key, result in record.results().items() if corrections else ():
        if result.challenge and not result.failed and result.game in games.NAMES:
            if key in corrections and corrections[key].disowns:
                wrong.add((result.game, f"best {result.challenge}", _best_note(result)))
            elif {Mark.TRIAL, Mark.ELSEWHERE, Mark.HANDOVER}.isdisjoint(result.marks):
                right.append(result)
    for game, name, note in wrong:
        if store.notebook(game).get(name) == note:
            del store.notebook(game)[name]
    for result in right:
        notes, name = store.notebook(result.game), f"best {result.challenge}"
        if not result.at and (result.game, name, _best_note(result)) in wrong:
            continue  # it was carried over from the game that is wrong
        better, old = games.definition(result.game).better_note, notes.get(name, "")
        if better and (note := better(name, old, _best_note(result))) != old:
            notes[name] = note


def not_entered(store: Store) -> Iterator[Save]:
    """Finished saves, deleted or not, from an earlier release or from a time when storage was full."""
    record = Record(store)
    deleted = (Save.read(each.record) for each in store.deleted().values())
    for save in sorted([*store.saves().values(), *deleted], key=lambda save: save.updated):
        with suppress(BadCode):
            if _is_wanted(save) and record.result(key_in_record(save)) is None:
                yield save


def carry_bests(store: Store, backup: Mapping[str, str] | None = None) -> None:
    """Take over the best results that were noted before there was a record: here, or in a backup."""
    if (store.get(CARRIED) if backup is None else backup.get(CARRIED)) is not None:
        return
    record = Record(store)
    notes = backup or {NOTES + name: store.get(NOTES + name) or "" for name in store.names(NOTES)}
    for name, note in notes.items():
        about = re.fullmatch(re.escape(NOTES) + r"([a-z]+)\.best ([a-z\d-]+)", name)
        if not (about and (found := re.fullmatch(r"([0-3]) (-?\d{1,4})", note))):
            continue
        (game, of), stars, score = about.groups(), int(found[1]), int(found[2])
        key = f"best-{of}-{stars}-{score}"
        if re.fullmatch(r"\d{4}-\d\d-\d\d", of):
            record.add_day(key, Day(game, of, 1.0, score, True, on_the_day=True, more={"stars": stars}))
        else:
            best = Result(game, 0.0, (Finisher(score=score),), (0,), 0, challenge=of, stars=stars)
            record.add(key, best._replace(marks=(Mark.EARLY,)))
    if backup is None:
        store.put(CARRIED, "yes")
