"""Everything that is stored, as one file; and merging such a file into what is here."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

import roundhouse
from roundhouse import games
from roundhouse.core.errors import BadCode
from roundhouse.core.files import json_object, text_of
from roundhouse.web.storage import arrivals, rooms
from roundhouse.web.storage.arrivals import Outcome
from roundhouse.web.storage.boards import Boards
from roundhouse.web.storage.record import Record
from roundhouse.web.storage.save import Save
from roundhouse.web.storage.store import BOARD, DELETED, GAME, NOTES, PREFIX, RECORD, ROOM, Store, fresh_id

_FORMAT = 1
_LOOKS_LIKE_ONE = r"(?s)roundhouse\W{0,9}\d\W{0,40}stored|roundhouse\.(?:game|notes)\."
_DAMAGED = (
    "This backup is cut short or altered, so nothing was taken from it. Use the file as it was exported."
)


class Merged(NamedTuple):
    games: Counter[Outcome | None]  # None counts those that cannot be read
    bests: int  # results that were better than those here, or new
    rooms: Mapping[str, str]  # by tag, records that differ from those here. Merging them needs a `Room`.
    boards: int = 0  # that were not listed here
    results: int = 0  # that were not in the record
    stranger: str = ""  # whose record it holds, if that has been left out as someone else's


def export(store: Store) -> str:
    stored = {PREFIX + name: store.get(PREFIX + name) for name in store.names(PREFIX)}
    return json.dumps({"roundhouse": _FORMAT, "stored": stored}, indent=1)


def entries_of(content: str | bytes) -> dict[str, str] | None:
    """The entries of a backup, or None if this is not one."""
    data = content if isinstance(content, bytes) else content.encode(errors="replace")
    # Mail programs and word processors curl its quotation marks, and harden its spaces.
    straight = re.sub("“|”|„".encode(), b'"', data).replace("\xa0".encode(), b" ")
    backup = json_object(data) or json_object(straight)
    if backup is None or "roundhouse" not in backup:
        if re.search(_LOOKS_LIKE_ONE, text_of(data)):
            raise BadCode(_DAMAGED)
        return None
    version, stored = backup["roundhouse"], backup.get("stored")
    if isinstance(version, int) and version > _FORMAT:
        raise BadCode("This backup comes from a newer release of Roundhouse. Update, then open it again.")
    if version != _FORMAT or not isinstance(stored, dict):
        raise BadCode(_DAMAGED)
    ours = {key: text for key, text in stored.items() if key.startswith(PREFIX)}
    return {key: text if isinstance(text, str) else json.dumps(text) for key, text in ours.items()}


def merge_game(store: Store, save_id: str, record: str, known: set[object]) -> Outcome | None:
    """`known` has the games that are stored. Only a game among them has to be replayed."""
    save, stored = Save.read(record), store.get(GAME + save_id)
    game = arrivals.game_of(save.code)
    if game is not None and stored == record:
        return Outcome.ALREADY_HERE
    tag = rooms.room_of(store, save.code) if game in known else None
    in_room = store.save(rooms.save_of(store, tag) or "") if tag else None
    if in_room and _is_within(save, in_room):
        return Outcome.ALREADY_HERE
    if in_room or save.room:  # only its room may change a room's save
        store.put(GAME + (save_id if stored is None else fresh_id()), record)
        known.add(game)
        return Outcome.OTHER_LINE if in_room else Outcome.NEW
    if game is not None and game in known:
        try:
            return arrivals.receive(store, roundhouse.load(save.code), save_id, save).outcome
        except BadCode:
            game = None
    if game is not None or record not in (store.get(GAME + each) for each in store.names(GAME)):
        store.put(GAME + (save_id if stored is None else fresh_id()), record)
    known.add(game)
    return None if game is None else Outcome.NEW


def _is_within(save: Save, other: Save) -> bool:
    """Whether it has no move and no secret that the other lacks."""
    with suppress(BadCode):
        match = save.load()
        return set(save.secrets) <= set(other.secrets) and match.steps_in_common(other.load()) == len(
            match.steps
        )
    return False


def _stored_games(store: Store) -> set[object]:
    return {arrivals.game_of(save.code) for save in store.saves().values()}


def merge_record(store: Store, entries: Mapping[str, str]) -> int:
    """Gives the number of results that are new."""
    from roundhouse.web.storage import finishes

    finishes.carry_bests(store)
    finishes.carry_bests(store, entries)
    return Record(store).merge(entries)


def _as_onlooker(key: str, text: str) -> str:
    """Someone else's finished games stay out of the record here."""
    when, space, record = text.partition(" ") if key.startswith(DELETED) else ("", "", text)
    if not key.startswith((GAME, DELETED)) or not (save := Save.read(record)).over:
        return text
    save.onlooker = True
    return when + space + save.text()


def merge(store: Store, entries: Mapping[str, str]) -> Merged:
    """A game that will not open is kept as it is. Of two settings, this device's stays."""
    from roundhouse.web.storage import finishes

    if stranger := Record(store).stranger_in(entries):
        finishes.carry_bests(store)
        entries = {key: _as_onlooker(key, text) for key, text in entries.items()}
    results = 0 if stranger else merge_record(store, entries)
    outcomes, bests, known = Counter[Outcome | None](), 0, _stored_games(store)
    records = {key.removeprefix(ROOM): text for key, text in entries.items() if key.startswith(ROOM)}
    played, deleted = _rooms_of(entries, GAME), _rooms_of(entries, DELETED)
    shared = {tag for tag in records if store.get(ROOM + tag)}
    differing = {}
    for tag in records.keys() - ({*deleted.values()} - {*played.values()}):
        rooms.undelete(store, tag)
        if tag not in shared:
            outcomes[Outcome.NEW] += tag not in played.values()  # a lobby; a game is counted with its save
        elif records[tag] == store.get(ROOM + tag):
            outcomes[Outcome.ALREADY_HERE] += 1
        else:
            differing[tag] = records[tag]
    boards = 0
    for key, text in entries.items():
        if key.startswith(RECORD):
            continue
        if (played.get(key) or deleted.get(key)) in shared:  # a room's save is only a copy
            continue
        ours = store.get(key)
        game, _, note = key.removeprefix(NOTES).partition(".")
        better = games.definition(game).better_note if game in games.NAMES else None
        if key.startswith(GAME):
            outcomes[merge_game(store, key.removeprefix(GAME), text, known)] += 1
        elif key.startswith(BOARD):
            boards += Boards(store).merge(key.removeprefix(BOARD), text)
        elif ours is None or (better and better(note, ours, text) != ours):
            store.put(key, text)
            bests += better is not None
    finishes.settle_bests(store)
    return Merged(+outcomes, bests, differing, boards, results, stranger)


def _rooms_of(entries: Mapping[str, str], prefix: str) -> dict[str, str]:
    """For each key of a game or of a deleted game, its room's tag."""
    records = {key: text for key, text in entries.items() if key.startswith(prefix)}
    return {
        key: Save.read(text.partition(" ")[2] if prefix == DELETED else text).room
        for key, text in records.items()
    }


def restore(store: Store, save_id: str) -> None:
    """Bring back a deleted game, which may have arrived again since."""
    deleted = store.deleted().get(save_id)
    if deleted and (tag := Save.read(deleted.record).room):
        rooms.undelete(store, tag)
    elif deleted:
        merge_game(store, save_id, deleted.record, _stored_games(store))
        store.forget(save_id)
