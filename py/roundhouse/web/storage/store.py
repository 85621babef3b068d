"""The games, settings and notes kept on this device."""

import json
import time
from collections.abc import Iterator, MutableMapping
from dataclasses import asdict, dataclass, field, fields
from typing import Any

import roundhouse
from roundhouse.core.errors import BadCode
from roundhouse.core.match import Match
from roundhouse.core.words import listed

PREFIX = "roundhouse."
GAME = PREFIX + "game."
Storage = MutableMapping[str, str]


@dataclass(slots=True)
class Save:
    """One stored game. The code is the game; the rest is what this device knows about it."""

    code: str
    previous: str = ""  # the code as it was last stored, in case this one is damaged
    here: list[int] | None = None  # the seats played on this device; None until that has been asked
    name: str = ""  # given by the player
    title: str = ""  # these two are copies, so that a list of saves needs no rules
    progress: str = ""
    over: bool = False
    guided: bool = False  # it is a first game, and the lessons are still on
    seen: int = 0  # how many moves have been shown here
    draft: str = ""
    joined: list[int] = field(default_factory=list)  # recent moves made by the same tap as the one before
    updated: float = 0.0
    unknown: dict[str, Any] = field(default_factory=dict)  # what a later release has added

    def text(self) -> str:
        known = asdict(self)
        return json.dumps(known.pop("unknown") | known)

    @classmethod
    def read(cls, text: str) -> "Save":
        """Whatever can be made of the text. If it is damaged, a code may still be found in it."""
        try:
            stored = json.loads(text)
        except (ValueError, RecursionError):
            stored = None
        if not isinstance(stored, dict) or not isinstance(stored.get("code"), str):
            return cls(text)
        save = cls(stored["code"])
        for name in (part.name for part in fields(cls) if part.name != "unknown"):
            value, usual = stored.pop(name, None), getattr(save, name)
            if name in ("here", "joined") and isinstance(value, list):
                setattr(save, name, [number for number in value if isinstance(number, int)])
            elif isinstance(value, int | float if name == "updated" else type(usual)):
                setattr(save, name, value)
        save.unknown = stored
        return save


class Store:
    """Storage that never loses a write: what the browser refuses is held until it can be stored."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._held: dict[str, str] = {}

    @property
    def is_failing(self) -> bool:
        return any(key.startswith(GAME) for key in self._held)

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
        code = match.code()
        if code != save.code:
            save.previous, save.code, save.draft = save.code, code, ""
        save.title, save.over, save.updated = match.game.about.title, match.over, time.time()
        save.progress = _progress(match)
        self.put_save(save_id, save)

    def add(self, match: Match[Any, Any], here: list[int] | None, name: str = "") -> str:
        save_id = fresh_id()
        self.put_match(save_id, Save("", here=here, name=name, seen=len(match.steps) - 1), match)
        return save_id

    def export(self) -> str:
        stored = {PREFIX + name: self.get(PREFIX + name) for name in self.names(PREFIX)}
        return json.dumps({"roundhouse": 1, "stored": stored}, indent=1)

    def notebook(self, name: str) -> "Notebook":
        return Notebook(self, f"{PREFIX}notes.{name}.")


class Notebook(MutableMapping[str, str]):
    """The entries of the store that begin with one prefix."""

    def __init__(self, store: Store, prefix: str) -> None:
        self._store, self._prefix = store, prefix

    def __getitem__(self, key: str) -> str:
        if (text := self._store.get(self._prefix + key)) is None:
            raise KeyError(key)
        return text

    def __setitem__(self, key: str, text: str) -> None:
        self._store.put(self._prefix + key, text)

    def __delitem__(self, key: str) -> None:
        self._store.remove(self._prefix + key)

    def __iter__(self) -> Iterator[str]:
        return iter(self._store.names(self._prefix))

    def __len__(self) -> int:
        return len(self._store.names(self._prefix))


def fresh_id() -> str:
    return f"{roundhouse.fresh_seed():012x}"


def exported(text: str) -> dict[str, str] | None:
    """The entries of an export file, or None if the text is not one."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        if '"roundhouse"' in text and '"stored"' in text:
            raise BadCode("This backup file is cut short or altered, so nothing was taken from it.") from None
        return None
    if not isinstance(data, dict) or "roundhouse" not in data:
        return None
    if data["roundhouse"] != 1 or not isinstance(data.get("stored"), dict):
        raise BadCode("This backup comes from a newer release of Roundhouse. Update, then open it again.")
    return {
        key: text for key, text in data["stored"].items() if key.startswith(PREFIX) and isinstance(text, str)
    }


def _progress(match: Match[Any, Any]) -> str:
    if match.to_move is not None:
        return f"{match.game.progress(match.view(None))}, {match.names[match.to_move]} to move"
    if len(match.seats) == 1:
        return f"Finished with {match.game.about.score_text(match.scores()[0])}"
    return f"Won by {listed(match.names[seat] for seat in match.winners)}"
