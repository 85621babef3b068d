"""What Rail Baron's controls ask for."""

from enum import auto

from roundhouse.core.intents import Command, Request


class Do(Command):
    CONFIRM = auto()  # play what has been picked
    RUN = auto()  # and go on to the destination
    STOP = auto()
    PICK_DOTS = auto()
    BACK = auto()
    AUCTION = auto()
    BID_FOR_ME = auto()


class PickRegion(Request):
    region: str


class PickRoute(Request):
    offer: int


class PickStep(Request):
    section: int


class PickRailroad(Request):
    railroad: int


class PickGroup(Request):
    code: str


class PickTrain(Request):
    train: int


class PriceFrom(Request):
    city: str


class PriceTo(Request):
    city: str


class PriceThrough(Request):
    city: str


class Raise(Request):
    dollars: int


class ShowRailroad(Request):
    railroad: int
