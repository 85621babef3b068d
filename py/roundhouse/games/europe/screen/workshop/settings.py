"""What the editor shows and which tool is in hand: all of its state that is not the board."""

from typing import NamedTuple

from roundhouse.games.europe.rules.board import PLAINS
from roundhouse.games.europe.rules.hexes import Hex
from roundhouse.games.europe.screen.workshop.intents import HEX, MAINLINES, MAP


class Settings(NamedTuple):
    tab: str = MAP
    tool: str = PLAINS
    size: str = HEX
    part: str = MAINLINES  # of the tab of rules
    players: str = "3"  # of a trial
    games: str = "10"
    city: Hex | None = None  # the one that is selected
    item: int | None = None  # the row of a list that is open
    focus: tuple[Hex, ...] = ()  # the hexes last asked for
