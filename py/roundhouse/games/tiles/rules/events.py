"""What can happen in Railroad Tiles."""

from roundhouse.core.events import Event
from roundhouse.games.tiles import text
from roundhouse.games.tiles.rules.challenges import Challenge
from roundhouse.games.tiles.rules.grid import Cell
from roundhouse.games.tiles.rules.state import Column, State
from roundhouse.games.tiles.rules.tiles import Tile

Outcome = tuple[State, list[Event]]


class ObjectivesDrawn(Event, kind="objectives", words=text.objectives_drawn):
    tiles: tuple[Tile, ...]


class ChallengeSet(Event, kind="challenge", words=text.challenge_set):
    challenge: Challenge


class Started(Event, kind="lay", words=text.started):
    seat: int
    tile: Tile
    cell: Cell


class PawnsGiven(Event, kind="tokens", words=text.pawns_given):
    pawns: tuple[str, ...]
    may_lay_objective: bool


class Took(Event, kind="take", words=text.took):
    seat: int
    index: int
    column: Column


class Laid(Event, kind="lay", words=text.laid):
    seat: int
    tile: Tile
    cell: Cell


class Discarded(Event, kind="discard", words=text.discarded):
    seat: int
    tile: Tile
    by_choice: bool


class Placed(Event, kind="put", words=text.placed):
    seat: int
    figure: str
    cell: Cell
    instead_of: str
    points: int


class PawnsLost(Event, kind="lost", words=text.pawns_lost):
    seat: int
    pawns: tuple[str, ...]


class AnimalsReturned(Event, kind="returned", words=text.animals_returned):
    seat: int
    animals: tuple[str, ...]


class Finished(Event, kind="done"):
    seat: int


class CoinTossed(Event, kind="coin", words=text.coin_tossed):
    index: int  # of the column that it clears


class Dealt(Event, kind="deal", reveals=True):
    """The next round's tiles, animals and token."""


class Scored(Event, kind="final", words=text.scored):
    seat: int
    points: int


class MissionJudged(Event, kind="stars", words=text.mission_judged):
    seat: int
    kept: bool
    stars: int
