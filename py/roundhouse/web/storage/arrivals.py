"""What a link or a backup does to the saved games. Nothing here ever shortens or drops one."""

from typing import Any, NamedTuple

import roundhouse
from roundhouse.core import saves
from roundhouse.core.errors import BadCode
from roundhouse.core.match import Match
from roundhouse.core.words import count
from roundhouse.web.storage.store import GAME, Save, Store, fresh_id


class Arrival(NamedTuple):
    save_id: str
    news: str = ""  # what the player should be told


def _deal(code: str) -> object:
    """What two codes of one game have in common, whoever has been handed to the computer since."""
    try:
        header, _ = saves.read(code)
    except BadCode:
        return None
    return header.game, header.version, header.choices, header.seed, [seat.name for seat in header.seats]


def _moves_in_common(one: Match[Any, Any], other: Match[Any, Any]) -> int:
    for moves, (step, twin) in enumerate(zip(one.steps[1:], other.steps[1:], strict=False)):
        if (step.action, step.fresh_seed) != (twin.action, twin.fresh_seed):
            return moves
    return min(len(one.steps), len(other.steps)) - 1


def receive(store: Store, match: Match[Any, Any], known_as: Save | None = None) -> Arrival:
    """Put an arriving game on the store: as a new save, or as the continuation of one."""
    deal, moves = _deal(match.code()), len(match.steps) - 1
    kin = []
    for save_id, save in store.saves().items():
        if _deal(save.code) == deal:
            try:
                saved = roundhouse.load(save.code)
            except BadCode:
                continue
            kin.append((_moves_in_common(match, saved), len(saved.steps) - 1, save_id, save))
    kin.sort(key=lambda entry: -entry[0])
    for common, saved_moves, save_id, _ in kin:
        if common == moves:
            ahead = count(saved_moves - moves, "move")
            news = f"That link is {ahead} behind your saved game, so here is the saved game."
            return Arrival(save_id, news if saved_moves > moves else "")
    for common, saved_moves, save_id, save in kin:
        if common == saved_moves:
            store.put_match(save_id, save, match)
            return Arrival(save_id)
    if not kin:
        here, name = (known_as.here, known_as.name) if known_as else (None, "")
        return Arrival(store.add(match, here, name))
    common, _, _, save = kin[0]
    where = f"move {common + 1} ({match.game.progress(match.game.view(match.steps[common].state, None))})"
    fork = Save(
        "", here=save.here, name=f"{save.name or save.title}, other line from move {common + 1}", seen=common
    )
    store.put_match(save_id := fresh_id(), fork, match)
    news = f"This game and the one saved here differ from {where}. Both are kept, and this is the link’s."
    return Arrival(save_id, news)


def restore(store: Store, entries: dict[str, str]) -> int:
    """Merge a backup into the store, and count its games. One that will not open is kept as it is."""
    games = 0
    for key, text in entries.items():
        is_game = key.startswith(GAME)
        games += is_game
        if store.get(key) is None:
            store.put(key, text)
        elif is_game and store.get(key) != text:
            save = Save.read(text)
            try:
                receive(store, roundhouse.load(save.code), save)
            except BadCode:
                store.put(GAME + fresh_id(), text)
    return games
