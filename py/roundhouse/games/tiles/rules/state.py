"""A position. Nothing here is changed once it has been made."""

from collections.abc import Mapping
from typing import NamedTuple

from roundhouse.games.tiles.rules.board import NO_BOARD, Board
from roundhouse.games.tiles.rules.challenges import Challenge
from roundhouse.games.tiles.rules.edition import Edition, Token
from roundhouse.games.tiles.rules.supply import Reshuffled, Supply
from roundhouse.games.tiles.rules.tiles import FIGURES, Tile


class Column(NamedTuple):
    size: int
    countryside: int  # how many of its tiles come from the expansion's stack
    tiles: tuple[Tile, ...] = ()
    stars: int = 0
    animals: tuple[str, ...] = ()
    taken_by: int | None = None


class Player(NamedTuple):
    stars: int
    objectives: tuple[Tile, ...]  # not yet laid
    board: Board = NO_BOARD
    points: tuple[int, ...] = (0,) * len(FIGURES)  # scored so far by each kind of figure


class Hand(NamedTuple):
    """What the player to move has still to place this round."""

    tiles: tuple[Tile, ...]
    pawns: tuple[str, ...]
    animals: tuple[str, ...]
    may_lay_objective: bool
    may_discard: bool = True


class State(NamedTuple):
    edition: Edition
    players: tuple[Player, ...]
    order: tuple[int, ...]  # this round's turn order
    waiting: tuple[int, ...]  # who has still to move in this round; nobody once the game is over
    columns: tuple[Column, ...]
    supply: Supply | Reshuffled
    countryside: bool
    objectives: tuple[Tile, ...]
    challenge: str
    starts: tuple[Tile, ...] = ()  # starting tiles still on offer
    round: int = 1
    tokens: tuple[Token, ...] = ()  # those revealed so far, one a round
    hand: Hand | None = None  # None until the player to move may place things
    returned: tuple[str, ...] = ()  # animals at the bottom of the bag, in the order that they went back
    together: bool = False  # everyone takes a column before anyone builds
    # Then, by seat, what came with each column: as it was taken, or what was left once that seat finished.
    hands: Mapping[int, Hand] = {}

    @property
    def solo_challenge(self) -> Challenge | None:
        return self.edition.challenges.get(self.challenge)

    @property
    def mover(self) -> Player:
        return self.players[self.waiting[0]]

    @property
    def unplaced(self) -> Mapping[int, Hand]:
        """What each player who has a column, and has not finished, has still to place."""
        if self.hand is None:
            return self.hands
        others = {seat: self.hands[seat] for seat in self.waiting[1:] if self.together}
        return {self.waiting[0]: self.hand, **others}

    def with_mover(self, player: Player) -> tuple[Player, ...]:
        seat = self.waiting[0]
        return (*self.players[:seat], player, *self.players[seat + 1 :])
