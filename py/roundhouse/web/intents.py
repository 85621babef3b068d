"""What the page's own controls ask for. Those that a game's controls may also send are in the core."""

from enum import auto

from roundhouse.core.intents import Command, Request


class Do(Command):
    NEW_GAME = auto()  # from the new-game form
    OPEN_ROOM = auto()  # from Share
    EXPORT = auto()  # all that is stored
    STANDINGS = auto()
    CLOSE_TAB = auto()
    WHOLE_LOG = auto()
    UNDO = auto()
    WITHDRAW = auto()  # undo, though the move has been sent
    LIVE_LINE = auto()
    REVIVE = auto()
    SHOW_DELETED = auto()
    MERGE_RECORD = auto()  # of a backup that bears another name
    FORGET_DELETED = auto()
    REDO = auto()
    HINT = auto()
    CLOSE_HINT = auto()
    PLAN = auto()
    SKIP = auto()
    REMATCH = auto()
    REVIEW = auto()


class Open(Command):
    """The table's dialogs."""

    MENU = auto()
    SEATS = auto()  # the menu, with other people's seats unlocked
    JOIN = auto()
    SHARE = auto()
    SHARE_GAME = auto()  # the whole game, where Share gives a day's result
    NEW_ROOM = auto()
    SCORE = auto()
    WORDS = auto()
    SENT = auto()  # the warning before a move that has been sent is taken back


class Share(Command):
    SEND_LINK = auto()
    COPY_LINK = auto()
    SAVE_FILE = auto()
    COPY_OWN_LINK = auto()  # with this device's secrets


class InReview(Command):
    REPORT = auto()
    STOP_JUDGING = auto()
    JUDGE = auto()
    ASK = auto()  # about the move that is shown
    TEST = auto()  # play on from it
    BACK = auto()  # from a second try, or from the better move, to the move that was made
    PLAY_ON = auto()
    DONE = auto()


class OpenText(Request):
    text: str = ""


class ShowRules(Request):
    game: str


class AskName(Request):
    save_id: str


class Rename(Request):
    save_id: str
    name: str = ""


class Delete(Request):
    save_id: str


class DeleteLobby(Request):
    tag: str


class Restore(Request):
    save_id: str


class Mend(Request):
    save_id: str


class ExportSave(Request):
    save_id: str


class ShowHint(Request):
    number: int


class TypeMove(Request):
    words: str = ""


class Sit(Request):
    seats: tuple[int, ...]


class GiveSeat(Request):
    seat: int
    place: str = ""


class SealAnew(Request):
    seat: int


class SetPace(Request):
    pace: str


class SetSound(Request):
    on: bool


class SetKeys(Request):
    on: bool


class SetLessons(Request):
    on: bool
