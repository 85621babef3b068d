"""What the companion's controls ask for. A player is known by colour, which a removal does not shift."""

from enum import auto

from roundhouse.core.intents import Command, Request


class Do(Command):
    EDIT_PLAYERS = auto()
    ADD_PLAYER = auto()
    CLEAR_CITIES = auto()
    UNDO = auto()
    ROLL_FOR_FIRST = auto()


class Select(Request):
    colour: str


class RollFor(Request):
    colour: str
    city: str  # where the button said that the trip would start


class NameRegionFor(Request):
    colour: str
    region: str


class Rename(Request):
    colour: str
    name: str = ""


class SetHome(Request):
    colour: str
    city: str = ""


class SetOrigin(Request):
    colour: str
    city: str = ""


class SetDestination(Request):
    colour: str
    city: str = ""


class SwapHome(Request):
    colour: str
    home: str  # as the button said, which another tab may have changed


class Remove(Request):
    colour: str


class UseChart(Request):
    name: str = ""
