"""The stored records of rooms, and the saves that copy their games."""

from typing import NamedTuple

from roundhouse.web.storage import arrivals
from roundhouse.web.storage.save import Save
from roundhouse.web.storage.store import DELETED, GAME, ROOM, Store, fresh_id


class Record(NamedTuple):
    """Where a room keeps all that this device knows of it. The room's save is only a copy of its game."""

    store: Store
    tag: str

    def read(self) -> str:
        return self.store.get(ROOM + self.tag) or ""

    def write(self, text: str) -> None:
        self.store.put(ROOM + self.tag, text)

    def remove(self) -> None:
        self.store.remove(ROOM + self.tag)


def tags(store: Store) -> list[str]:
    return store.names(ROOM)


def save_of(store: Store, tag: str) -> str | None:
    return next((save_id for save_id, save in store.saves().items() if save.room == tag), None)


def room_of(store: Store, code: str) -> str | None:
    """The tag of the room in which this code's game is being played."""
    lines = arrivals.lines_of(store, code).values() if tags(store) else ()
    return next((save.room for save in lines if Record(store, save.room).read()), None)


def lobbies(store: Store) -> list[str]:
    """The rooms that have no game here yet."""
    saves = [*store.saves().values(), *(Save.read(each.record) for each in store.deleted().values())]
    with_games = {save.room for save in saves}
    return [tag for tag in tags(store) if tag not in with_games]


def delete_lobby(store: Store, summary: Save) -> str:
    """A lobby has no save, so one with no code stands for it among the deleted games. Gives its id."""
    store.put_save(save_id := fresh_id(), summary)
    store.delete(save_id)
    return save_id


def undelete(store: Store, tag: str) -> None:
    for save_id, deleted in store.deleted().items():
        if (save := Save.read(deleted.record)).room == tag:
            if save.code and save_of(store, tag) is None:
                store.put(GAME + save_id, deleted.record)
            store.remove(DELETED + save_id)
