"""What this game's controls ask for."""

from enum import auto

from roundhouse.core.intents import Command, Request
from roundhouse.games.europe.rules.hexes import Hex


class Do(Command):
    BUILD = auto()
    DELIVER = auto()
    UPGRADE = auto()
    URBANIZE = auto()
    CARDS = auto()
    PASS = auto()
    TUNNEL = auto()  # use a Tunnel Engineer, or not
    HURRY = auto()  # take the course of fewer actions, or not
    STRAIGHTEN = auto()
    MORE = auto()  # list more routes
    HIGHER = auto()
    LOWER = auto()
    INCOME = auto()
    PEEK = auto()  # at one's own Barons


class PickCity(Request):
    city: str


class BuildFrom(Request):
    city: str


class CarryOn(Request):
    """An unfinished link, by its last tile and the hex that this points at."""

    tile: Hex
    ahead: Hex


class PickCube(Request):
    city: str
    colour: str


class PickRoute(Request):
    index: int


class PickCard(Request):
    name: str


class PickColour(Request):
    colour: str


class ShowMainline(Request):
    index: int
