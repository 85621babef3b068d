"""What the record's controls ask for."""

from enum import auto

from roundhouse.core.intents import Command, Request


class InRecord(Command):
    ASK_OWNER = auto()
    MORE_ENTRIES = auto()
    SHOW_REMOVED = auto()
    EXPLAIN_RATING = auto()
    PLAY_SUGGESTED = auto()


class NameOwner(Request):
    name: str = ""


class ShowRecordOf(Request):
    game: str


class ShowBoardRecord(Request):
    board: str


class ShowEntry(Request):
    key: str


class ShowFriend(Request):
    name: str


class RemoveEntry(Request):
    key: str


class RestoreEntry(Request):
    key: str


class OwnSeat(Request):
    key: str
    seat: int


class NameFriend(Request):
    key: str
    seat: int
    name: str = ""
