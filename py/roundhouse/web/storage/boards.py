"""The boards that were made on this device, or sent to it. Listing them takes none of a game's code."""

import json
import re
import time
from collections.abc import Callable
from typing import NamedTuple

from roundhouse.core import codes, saves
from roundhouse.core.bits import BitReader
from roundhouse.core.errors import BadCode
from roundhouse.core.files import json_object
from roundhouse.core.listing import Listing
from roundhouse.web.storage.store import BOARD, DAYS_KEPT, Store, fresh_id

GAME = "europe"  # the one that has other boards
_DAY = 86_400


def is_meant_as_one(text: str) -> bool:
    """Whether text that holds no game is a board's file, link or code, even a faulty one."""
    if re.search(r"(?m)#workshop/|^[ \t]*(\[cities\]|\W?(terrain|name|ridges|mainlines)\W?[ \t]*=)", text):
        return True
    try:
        return BitReader(codes.decode(text)).blob() == saves.BOARD_CODE.encode()
    except BadCode:
        return False


class Kept(NamedTuple):
    listing: Listing
    updated: float = 0
    is_deleted: bool = False  # since it was updated

    def text(self) -> str:
        return json.dumps({**self.listing._asdict(), "updated": self.updated, "deleted": self.is_deleted})

    @classmethod
    def read(cls, text: str) -> "Kept":
        """What is stored may be anything. Only the code matters, since opening it restores the rest."""
        match data := json_object(text):
            case {
                "code": str(code),
                "name": str(name),
                "most_players": int(most),
                "box": str(box),
                "strokes": list(strokes),
                "updated": int() | float() as updated,
                "deleted": bool(deleted),
            } if all(isinstance(each, list) and len(each) == 2 for each in strokes):
                return cls(Listing(code, name, most, box, strokes), updated, deleted)
        return cls(Listing(str((data or {}).get("code", text)), "A damaged board", 0))


class Boards:
    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, board_id: str) -> Kept | None:
        text = self._store.get(BOARD + board_id)
        return None if text is None else Kept.read(text)

    def listed(self, *, deleted: bool = False) -> dict[str, Listing]:
        """The most recently changed first. A deleted board whose time is up is forgotten."""
        found = {}
        for board_id in self._store.names(BOARD):
            kept = Kept.read(self._store.get(BOARD + board_id) or "")
            if kept.is_deleted and kept.updated < time.time() - DAYS_KEPT * _DAY:
                self._store.remove(BOARD + board_id)
            elif kept.is_deleted == deleted:
                found[board_id] = kept
        return {key: kept.listing for key, kept in sorted(found.items(), key=lambda each: -each[1].updated)}

    def put(self, board_id: str, listing: Listing, *, is_deleted: bool = False) -> None:
        self._store.put(BOARD + board_id, Kept(listing, time.time(), is_deleted).text())

    def set_deleted(self, board_id: str, is_deleted: bool) -> None:
        if kept := self.get(board_id):
            self.put(board_id, kept.listing, is_deleted=is_deleted)

    def free_name(self, wanted: str) -> str:
        taken, name, number = {each.name for each in self.listed().values()}, wanted, 1
        while name in taken:
            number += 1
            name = f"{wanted} {number}"
        return name

    def receive(self, listing: Listing, is_alike: Callable[[str], bool]) -> tuple[str, bool]:
        """Its id, and whether it is new. A board of the same name is this one if its code `is_alike`."""
        for board_id, here in (*self.listed().items(), *self.listed(deleted=True).items()):
            if here.code == listing.code or (here.name == listing.name and is_alike(here.code)):
                self.put(board_id, here)
                return board_id, False
        self.put(board_id := fresh_id(), listing)
        return board_id, True

    def merge(self, board_id: str, text: str) -> bool:
        """Takes a board from a backup, beside any other version of it. True if that lists one more."""
        theirs = Kept.read(text)
        if theirs.listing.code in (each.code for each in self.listed().values()):
            return False
        for deleted_id, deleted in self.listed(deleted=True).items():
            if deleted.code == theirs.listing.code:
                self._store.put(BOARD + deleted_id, text)
                return not theirs.is_deleted
        self._store.put(BOARD + (fresh_id() if self.get(board_id) else board_id), text)
        return not theirs.is_deleted
