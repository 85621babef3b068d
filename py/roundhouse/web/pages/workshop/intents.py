"""What the workshop's page asks for, apart from edits."""

from enum import auto

from roundhouse.core.intents import Command, Request


class OnBoard(Command):
    PLAY_ON_BOARD = auto()
    SHARE_BOARD = auto()
    SEND_BOARD = auto()
    COPY_BOARD = auto()
    SAVE_BOARD = auto()


class NewBoard(Request):
    source: str = ""  # a board's id, or a built-in one's name; blank with none
    title: str = ""


class DeleteBoard(Request):
    board_id: str


class RestoreBoard(Request):
    board_id: str
