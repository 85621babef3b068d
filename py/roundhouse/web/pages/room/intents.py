"""What a room's controls ask for."""

from enum import auto

from roundhouse.core.intents import Command, Request


class InRoom(Command):
    ENTER = auto()  # on the relays that have been named
    ENTER_ON_KNOWN = auto()
    SHOW_ROOM = auto()
    SHOW_PLAIN_LINK = auto()
    SHOW_PRIVATE_LINK = auto()
    COPY_INVITATION = auto()
    SEND_INVITATION = auto()
    COPY_PRIVATE_LINK = auto()


class InLobby(Command):
    TAKE_A_SEAT = auto()  # a form, with a name and a colour
    CHANGE_NAME = auto()
    KEEP_NAME = auto()
    STAND_UP = auto()
    START_GAME = auto()
    LEAVE_ROOM = auto()


class MoveToSeat(Request):
    seat: int


class FillSeat(Request):
    seat: int
    kind: str = ""


class AllowHints(Request):
    on: bool


class ClaimSeat(Request):
    seat: int


class AskHandOn(Request):
    seat: int


class HandOn(Request):
    seat: int
    level: str  # none opens the seat


class Nudge(Request):
    seat: int
