"""The games, settings and notes kept on this device."""

import time
from collections.abc import Iterator, MutableMapping
from typing import Any, NamedTuple

import roundhouse
from roundhouse.core.files import is_too_deep
from roundhouse.core.match import Match
from roundhouse.web.storage.save import Save

PREFIX = "roundhouse."
GAME, DELETED, NOTES = PREFIX + "game.", PREFIX + "deleted.", PREFIX + "notes."
ROOM = PREFIX + "room."
BOARD = PREFIX + "board."
RECORD = PREFIX + "record."
DAYS_KEPT = 30  # after a game or a board is deleted
_DAY = 86_400
Storage = MutableMapping[str, str]


class Deleted(NamedTuple):
    days_left: int
    record: str


class Store:
    """Storage that never loses a write: what the browser refuses is held until it can be stored."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._held: dict[str, str] = {}

    @property
    def is_failing(self) -> bool:
        return any(key.startswith((GAME, BOARD, RECORD)) for key in self._held)

    def get(self, key: str) -> str | None:
        return self._held.get(key) or self._storage.get(key)

    def put(self, key: str, text: str) -> None:
        self._held[key] = text
        for waiting in list(self._held):
            try:
                self._storage[waiting] = self._held[waiting]
            except OSError:
                continue
            del self._held[waiting]

    def remove(self, key: str) -> None:
        self._held.pop(key, None)
        self._storage.pop(key, None)

    def names(self, prefix: str) -> list[str]:
        keys = dict.fromkeys([*self._storage, *self._held])
        return [key.removeprefix(prefix) for key in keys if key.startswith(prefix)]

    def save(self, save_id: str) -> Save | None:
        text = self.get(GAME + save_id)
        return None if text is None else Save.read(text)

    def saves(self) -> dict[str, Save]:
        """The most recently played first."""
        found = {save_id: Save.read(self.get(GAME + save_id) or "") for save_id in self.names(GAME)}
        return dict(sorted(found.items(), key=lambda item: -item[1].updated))

    def put_save(self, save_id: str, save: Save) -> None:
        self.put(GAME + save_id, save.text())

    def put_match(self, save_id: str, save: Save, match: Match[Any, Any]) -> None:
        """Every change to a game is stored through here."""
        self._enter(save)  # an ending from an earlier release, before it is taken back
        save.follow(match)
        save.updated = time.time()
        self.put_save(save_id, save)
        self._enter(save, match)

    def _enter(self, save: Save, match: Match[Any, Any] | None = None) -> None:
        if save.over:
            from roundhouse.web.storage import finishes

            finishes.enter(self, save, match)

    def add(self, match: Match[Any, Any], here: list[int] | None, name: str = "", **more: Any) -> str:
        save_id = fresh_id()
        self.put_match(save_id, Save(here=here, name=name, seen=len(match.steps) - 1, **more), match)
        return save_id

    def delete(self, save_id: str) -> None:
        if (record := self.get(GAME + save_id)) is not None:
            self.remove(GAME + save_id)
            self.put(DELETED + save_id, f"{int(time.time())} {record}")
            self._enter(Save.read(record))

    def deleted(self) -> dict[str, Deleted]:
        """The most recently deleted first. Those whose time is up are forgotten."""
        found, now = {}, time.time()
        for save_id in self.names(DELETED):
            when, _, record = (self.get(DELETED + save_id) or "").partition(" ")
            age = max(0.0, now - float(when)) if when.isdecimal() else 0.0
            if age < DAYS_KEPT * _DAY:
                found[age, save_id] = Deleted(DAYS_KEPT - int(age // _DAY), record)
            else:
                self.forget(save_id)
        return {save_id: deleted for (_, save_id), deleted in sorted(found.items())}

    def forget(self, save_id: str) -> None:
        """A room's record holds this device's seat, so it lasts for as long as its game can be restored."""
        room = Save.read((self.get(DELETED + save_id) or "").partition(" ")[2]).room
        self.remove(DELETED + save_id)
        if room and all(save.room != room for save in self.saves().values()):
            self.remove(ROOM + room)

    def notebook(self, name: str) -> "Notebook":
        return Notebook(self, f"{NOTES}{name}.")


class Notebook(MutableMapping[str, str]):
    """The entries of the store that begin with one prefix."""

    def __init__(self, store: Store, prefix: str) -> None:
        self._store, self._prefix = store, prefix

    def __getitem__(self, key: str) -> str:
        if (text := self._store.get(self._prefix + key)) is None or is_too_deep(text):
            raise KeyError(key)
        return text

    def __setitem__(self, key: str, text: str) -> None:
        self._store.put(self._prefix + key, text)

    def __delitem__(self, key: str) -> None:
        self._store.remove(self._prefix + key)

    def __iter__(self) -> Iterator[str]:
        return (key for key in self._store.names(self._prefix) if key in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def set_aside(self) -> None:
        """Empty it. What it held is still stored, and goes into a backup."""
        aside = self._store.notebook(f"unread.{self._prefix.removeprefix(NOTES).rstrip('.')}")
        for key in [*self]:
            aside[key] = self.pop(key)


def fresh_id() -> str:
    return f"{roundhouse.fresh_seed():012x}"
