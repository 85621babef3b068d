"""What an arriving game does to the saved ones. A save is only ever replaced by its own continuation."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import Any, NamedTuple

from roundhouse import games
from roundhouse.core import daily, saves
from roundhouse.core.errors import BadCode
from roundhouse.core.match import Match
from roundhouse.core.words import count, listed
from roundhouse.web.storage.save import Save, holds, line
from roundhouse.web.storage.store import Store, fresh_id


class Outcome(Enum):
    NEW = auto()
    FURTHER = auto()
    ALREADY_HERE = auto()
    OTHER_LINE = auto()


class Arrival(NamedTuple):
    outcome: Outcome
    save_id: str
    news: str = ""  # what the player should be told


class _Line(NamedTuple):
    """A saved line of the game that is arriving."""

    save_id: str
    save: Save
    match: Match[Any, Any]
    common: int  # the steps that the two share, counting the set-up


def game_of(code: str) -> object:
    """What all codes of one game have in common, and None for a damaged one."""
    try:
        header, _ = saves.read(code)
    except BadCode:
        return None
    own = header.identity.number if header.identity else tuple(header.redeals.items())
    return (
        own,
        header.game,
        header.version,
        header.board,
        header.seed,
        tuple(seat.name for seat in header.seats),
    )


def lines_of(store: Store, code: str) -> dict[str, Save]:
    game = game_of(code)
    return {save_id: save for save_id, save in store.saves().items() if game_of(save.code) == game}


def take_backs(match: Match[Any, Any]) -> int:
    return match.identity.take_backs if match.identity else 0


def _people(*matches: Match[Any, Any]) -> set[int]:
    return {i for match in matches for i, seat in enumerate(match.seats) if seat.is_person}


def _is_same_game(match: Match[Any, Any], saved: _Line) -> bool:
    """With no identity, a game of one person may be anybody's who has had the same deal and name."""
    people = _people(match, saved.match)
    if match.options != saved.match.options:
        return False
    if match.identity or len(people) != 1 or match.code() == saved.save.code:
        return True
    first_game = games.definition(match.game.about.name).guide().FIRST_GAME
    return (
        not (daily.date_of(match.seed) or match.seed == first_game.seed)
        and saved.common == min(len(match.steps), len(saved.match.steps))
        and any(step.seat in people for step in match.steps[: saved.common])
    )


def _is_withdrawn(match: Match[Any, Any], saved: _Line) -> bool:
    """Whether the match holds a move that the saved line has taken back. A lone player may keep both."""
    if saved.common == len(match.steps) or len(_people(match, saved.match)) < 2:
        return False
    return take_backs(match) < take_backs(saved.match) or any(holds(match, x) for x in saved.save.withdrawn)


def _withdraws(match: Match[Any, Any], saved: _Line) -> bool:
    is_left_behind = saved.common < len(saved.match.steps) and len(_people(match, saved.match)) > 1
    return is_left_behind and take_backs(match) > take_backs(saved.match)


def _has_later_seats(match: Match[Any, Any], saved: _Line) -> bool:
    ours = saved.match
    if match.identity and ours.identity:
        keys = [
            (m.identity and m.identity.handovers, len(m.steps), [s.kind for s in m.seats])
            for m in (match, ours)
        ]
        return keys[0] > keys[1]
    return len(match.steps) >= len(ours.steps) and match.code() != saved.save.previous


def _merge(store: Store, match: Match[Any, Any], saved: _Line) -> Arrival:
    """One of the two continues the other: keep the longer, and the later word on who plays each seat."""
    save, ours = saved.save, saved.match
    lead = len(match.steps) - len(ours.steps)
    merged, seated = (match if lead > 0 else ours).copy(), match if _has_later_seats(match, saved) else ours
    merged.seats = seated.seats
    merged.learn(ours if lead > 0 else match)
    if seated.identity:
        merged.identity = seated.identity._replace(take_backs=max(map(take_backs, (match, ours))))
    news = [
        f"{new.name} is now played by {'a person' if new.is_person else 'the computer'}."
        for new, old in zip(merged.seats, ours.seats, strict=True)
        if new.is_person != old.is_person
    ]
    lost = {*merged.locked_seats} - {*ours.locked_seats}
    news += [
        f"{merged.names[seat]}’s seat is now sealed to another device."
        for seat in save.here or ()
        if seat in lost
    ]
    if lead < 0:
        news.append(f"That link is {count(-lead, 'move')} behind your saved game, so here is the saved game.")
    if merged.code() == save.code:
        return Arrival(Outcome.ALREADY_HERE, saved.save_id, " ".join(news))
    if lead >= 0:
        save.sent = line(match)
    save.played_elsewhere |= any(step.seat in (save.here or ()) for step in match.steps[saved.common :])
    store.put_match(saved.save_id, save, merged)
    return Arrival(Outcome.FURTHER, saved.save_id, " ".join(news))


def _where(match: Match[Any, Any], saved: _Line) -> str:
    view = match.game.view(match.steps[saved.common - 1].state, None)
    return f"move {saved.common} ({match.game.progress(view)})"


def _saved_lines(store: Store, match: Match[Any, Any], known_id: str) -> list[_Line]:
    """The nearest first."""
    found = []
    for save_id, save in lines_of(store, match.code()).items():
        try:
            ours = match if save.code == match.code() and not save.secrets else save.load()
        except BadCode:
            continue
        saved = _Line(save_id, save, ours, max(1, match.steps_in_common(ours)))
        if save_id == known_id or _is_same_game(match, saved):
            found.append(saved)
    return sorted(found, key=lambda saved: (saved.save.dead, -saved.common, saved.match is not match))


def receive(
    store: Store,
    match: Match[Any, Any],
    known_id: str = "",
    record: Save | None = None,
    secrets: Sequence[str] = (),
) -> Arrival:
    """Store an arriving game, or raise BrokenSeal and store nothing.

    One from a backup comes with the id and the record that it had, and one from a private link with secrets.
    """
    lines, brought = _saved_lines(store, match, known_id), record.secrets if record else secrets
    if known := [*brought, *(secret for saved in lines for secret in saved.save.secrets)]:
        match = Save(match.code(), secrets=known).load()
    arrival = _place(store, match, lines, known_id, record)
    if brought and (save := store.save(arrival.save_id)):
        save.add_secrets(brought)
        if seats := {seat for seat, secret in match.secrets.items() if secret in brought}:
            save.here = sorted({*(save.here or ()), *seats})
        store.put_save(arrival.save_id, save)
    return arrival


def _place(
    store: Store, match: Match[Any, Any], lines: list[_Line], known_id: str, record: Save | None
) -> Arrival:
    live = [saved for saved in lines if not saved.save.dead]
    is_dead = any(_is_withdrawn(match, saved) for saved in live) or bool(record and record.dead)
    if live and not (is_dead or record):
        match.check_follows(live[0].match)
    overtaken = [saved for saved in live if not is_dead and _withdraws(match, saved)]
    for saved in overtaken:
        store.put_save(saved.save_id, replace(saved.save, dead=True))
    standing = [saved for saved in live if saved not in overtaken]
    for saved in [each for each in lines if each.save.dead] if is_dead or not live else standing:
        if saved.common == min(len(match.steps), len(saved.match.steps)):
            if saved.save.dead and take_backs(match) > take_backs(saved.match):
                continue
            arrival = _merge(store, match, saved)
            others = [
                _where(match, each)
                for each in standing
                if each is not saved and each.common < len(match.steps)
            ]
            if others and not is_dead and not arrival.news:
                return arrival._replace(
                    news=f"Another line of this game is saved here, from {listed(others)}."
                )
            return arrival
    save_id = known_id if known_id and store.save(known_id) is None else fresh_id()
    save = record or Save(played_elsewhere=True, seen=len(match.steps) - 1, sent=line(match))
    save.dead, news = is_dead, ""
    if lines and not record:
        nearest = lines[0]
        save.here, save.name = nearest.save.here, nearest.save.name
        if overtaken:
            save.seen = overtaken[0].common - 1
            news = f"The game was taken back to {_where(match, overtaken[0])}, and goes on from this link."
        elif not is_dead:
            save.seen = nearest.common - 1
            save.name = f"{save.name or nearest.save.title}, other line from move {nearest.common}"
            news = (
                f"This game and the one saved here differ from {_where(match, nearest)}. "
                "Both are kept, and this is the link’s."
            )
    store.put_match(save_id, save, match)
    return Arrival(
        Outcome.OTHER_LINE if standing else Outcome.FURTHER if lines else Outcome.NEW, save_id, news
    )
