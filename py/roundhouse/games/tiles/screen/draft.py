"""A turn that is being arranged. Nothing in it is played until it is confirmed."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from roundhouse.core.errors import IllegalAction
from roundhouse.games.tiles import turn
from roundhouse.games.tiles.actions import Action, Discard, Lay, Put, Take, parse
from roundhouse.games.tiles.board import Board
from roundhouse.games.tiles.compass import Cell
from roundhouse.games.tiles.game import apply
from roundhouse.games.tiles.state import ANY, Hand, State
from roundhouse.games.tiles.tiles import PAWNS, Face, Tile


class Draft(NamedTuple):
    base: State
    moves: tuple[Action, ...]  # in the order that the player made them
    ordered: tuple[Action, ...]  # in the order that they will be played
    dealt: Hand | None  # the hand before anything was placed
    state: State
    scores: dict[Put, int]

    @property
    def text(self) -> str:
        return ";".join(map(str, self.moves))

    @property
    def board(self) -> Board:
        return self.state.mover.board

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """Every tile that may be placed this turn, whether it has been or not."""
        if self.dealt is None:
            return ()
        return self.dealt.tiles + (self.base.mover.objectives if self.dealt.may_lay_objective else ())

    @property
    def puts(self) -> list[Put]:
        return [move for move in self.moves if isinstance(move, Put)]

    def move_of(self, tile: Tile) -> Lay | Discard | None:
        moves = (move for move in self.moves if isinstance(move, Lay | Discard))
        return next((move for move in moves if move.tile == tile.name), None)

    def cell_of(self, tile: Tile) -> Cell | None:
        move = self.move_of(tile)
        return move.cell if isinstance(move, Lay) else None

    def without(self, move: Action | None) -> "Draft":
        """Whatever stood on a tile, or touched the landscape only through it, comes back with it."""
        return arranged(self.base, (other for other in self.moves if other != move))

    def with_move(self, move: Action, instead_of: Action | None = None) -> "Draft":
        """Raises IllegalAction if the move cannot be made."""
        rest = self.without(instead_of) if instead_of else self
        apply(rest.state, move)
        if instead_of is None:
            return arranged(self.base, (*self.moves, move))
        return arranged(self.base, (move if other == instead_of else other for other in self.moves))

    def displaced_by(self, tile: Tile) -> Lay | Discard | None:
        """What laying a tile would take back: its own move, or that of another Objective tile."""
        rivals = [other for other in self.tiles if other.objective] if tile.objective else [tile]
        return next(filter(None, map(self.move_of, rivals)), None)

    def places(self, tile: Tile) -> dict[Cell, tuple[Face, ...]]:
        """Where a tile could lie, and in which ways, without spoiling a match with any other."""
        lifted = self.displaced_by(tile)
        own = lifted.cell if isinstance(lifted, Lay) else None
        others = Board({cell: lying for cell, lying in self.board.tiles.items() if cell != own}, {})
        frontier = (self.without(lifted) if own else self).board.frontier()
        return {c: ways for c in frontier if c not in others.tiles and (ways := others.ways(tile, c))}

    def offers(self, held: str) -> list[Put]:
        """Where an animal or a token's pawn could go, with or without spending a Star."""
        hand = self.state.hand
        if hand is None or held not in hand.pawns + hand.animals:
            return []
        return [
            put
            for put in turn.puts(self.state.mover, hand)
            if (put.instead_of or put.figure) == held
            or (held == ANY and put.figure in PAWNS and not put.instead_of)
        ]

    def last_put_of(self, held: str) -> Put | None:
        """The latest figure whose taking back would return this animal or token to the hand."""
        for put in reversed(self.puts):
            hand = self.without(put).state.hand
            if hand and held in hand.pawns + hand.animals:
                return put
        return None


def arranged(base: State, moves: Iterable[Action]) -> Draft:
    """Keep the moves that can be made. Figures go last: a tile can only add to what they score."""
    moves = tuple(moves)
    state, dealt, ordered = base, base.hand, list[Action]()
    scores = {}
    for kinds in ((Take,), (Lay, Discard), (Put,)):
        waiting, before = [move for move in moves if isinstance(move, kinds)], None
        # A tile that has been moved may touch only one that was laid after it.
        while waiting and len(ordered) != before:
            before = len(ordered)
            for move in list(waiting):
                with suppress(IllegalAction):
                    state, events = apply(state, move)
                    if isinstance(move, Put):
                        _, _, scores[move] = events[0].data
                    dealt = dealt or state.hand
                    ordered.append(move)
                    waiting.remove(move)
    return Draft(
        base,
        tuple(move for move in dict.fromkeys(moves) if move in ordered),
        tuple(ordered),
        dealt,
        state,
        scores,
    )


def restored(base: State, text: str) -> Draft:
    """The draft with this text, or as much of it as still makes sense."""
    moves = []
    for part in text.split(";"):
        with suppress(IllegalAction):
            moves.append(parse(part))
    return arranged(base, moves)
