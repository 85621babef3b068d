"""What the controls of the games of the day ask for."""

from enum import auto

from roundhouse.core.intents import Command, Request


class OfTheDay(Command):
    SHARE_RESULT = auto()
    SEND_RESULT = auto()
    COPY_RESULT = auto()


class InPuzzle(Command):
    SHOW_TASK = auto()
    START_OVER = auto()
    HAND_IN = auto()
    SHOW_RESULT = auto()


class SignResult(Request):
    name: str = ""


class PickDate(Request):
    date: str


class CompareWith(Request):
    key: str


class ForgetFriend(Request):
    key: str


class WalkThrough(Request):
    """Show someone's line on the board, just before one of its actions."""

    key: str
    step: int = 0
