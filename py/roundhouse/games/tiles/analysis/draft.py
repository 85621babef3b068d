"""A turn that is being arranged. Nothing in it is played until it is confirmed."""

from collections.abc import Iterable
from contextlib import suppress

from roundhouse.core.errors import IllegalAction
from roundhouse.games.tiles.rules import turn
from roundhouse.games.tiles.rules.actions import Action, Discard, Lay, Put, Take
from roundhouse.games.tiles.rules.board import Board
from roundhouse.games.tiles.rules.events import Placed
from roundhouse.games.tiles.rules.game import apply
from roundhouse.games.tiles.rules.grid import Cell
from roundhouse.games.tiles.rules.notation import parse
from roundhouse.games.tiles.rules.state import State
from roundhouse.games.tiles.rules.tiles import ANY, PAWNS, Face, Tile
from roundhouse.games.tiles.text import TAKE_FIRST


class Draft:
    """Of the moves that it is given, it keeps those that can be made. It is never changed."""

    def __init__(self, base: State, moves: Iterable[Action] = ()) -> None:
        self.base = self.state = base
        self.dealt = base.hand  # before anything was placed
        self.ordered: list[Action] = []  # as they will be played
        self.scores: dict[Put, int] = {}
        self._places: dict[Tile, dict[Cell, tuple[Face, ...]]] = {}
        given = list(dict.fromkeys(moves))
        # Figures go last: a tile can only add to what they score.
        for kinds in ((Take,), (Lay, Discard), (Put,)):
            waiting = [move for move in given if isinstance(move, kinds)]
            # A tile that has been moved may touch only one that was laid after it.
            while (left := [move for move in waiting if not self._make(move)]) != waiting:
                waiting = left
        self.moves = tuple(move for move in given if move in self.ordered)  # as the player made them

    def _make(self, move: Action) -> bool:
        try:
            self.state, (event,) = apply(self.state, move)
        except IllegalAction:
            return False
        if isinstance(move, Put) and isinstance(event, Placed):
            self.scores[move] = event.points
        self.dealt = self.dealt or self.state.hand
        self.ordered.append(move)
        return True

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

    @property
    def has_placed(self) -> bool:
        return any(not isinstance(move, Take) for move in self.moves)

    @property
    def left(self) -> tuple[str, ...]:
        """The pawns and animals that are still in the hand."""
        hand = self.state.hand
        return hand.pawns + hand.animals if hand else ()

    @property
    def unfinished(self) -> str:
        """Why it cannot be confirmed yet, or nothing."""
        return turn.unfinished(self.state.mover, self.state.hand) if self.state.hand else TAKE_FIRST

    @property
    def gives_up(self) -> bool:
        """Whether it could be confirmed, and would leave a figure or an Objective tile unplaced."""
        return not self.unfinished and (bool(self.left) or self.skips_objective)

    @property
    def skips_objective(self) -> bool:
        return bool(self.state.hand and self.state.hand.may_lay_objective and self.state.mover.objectives)

    def move_of(self, tile: Tile) -> Lay | Discard | None:
        moves = (move for move in self.moves if isinstance(move, Lay | Discard))
        return next((move for move in moves if move.tile == tile.name), None)

    def cell_of(self, tile: Tile) -> Cell | None:
        move = self.move_of(tile)
        return move.cell if isinstance(move, Lay) else None

    def fits(self, view: State) -> bool:
        """Whether it is for the turn that is to be made here, whatever others have built meanwhile."""
        base = self.base
        if not (base.together and base.hand and view.hand):
            return base == view
        return (base.round, base.waiting[0], base.mover, base.hand) == (
            view.round,
            view.waiting[0],
            view.mover,
            view.hand,
        )

    def without(self, move: Action | None) -> "Draft":
        """Whatever stood on a tile, or touched the landscape only through it, comes back with it."""
        return Draft(self.base, (other for other in self.moves if other != move))

    def with_move(self, move: Action, instead_of: Action | None = None) -> "Draft":
        """Raises IllegalAction if the move cannot be made."""
        rest = self.without(instead_of) if instead_of else self
        apply(rest.state, move)
        if instead_of is None:
            return Draft(self.base, (*self.moves, move))
        return Draft(self.base, (move if other == instead_of else other for other in self.moves))

    def displaced_by(self, tile: Tile) -> Lay | Discard | None:
        """What laying a tile would take back: its own move, or that of another Objective tile."""
        rivals = [other for other in self.tiles if other.objective] if tile.objective else [tile]
        return next(filter(None, map(self.move_of, rivals)), None)

    def places(self, tile: Tile) -> dict[Cell, tuple[Face, ...]]:
        """Where a tile could lie, and in which ways, without spoiling a match with any other."""
        if tile not in self._places:
            self._places[tile] = self._find_places(tile)
        return self._places[tile]

    def _find_places(self, tile: Tile) -> dict[Cell, tuple[Face, ...]]:
        lifted = self.displaced_by(tile)
        own = lifted.cell if isinstance(lifted, Lay) else None
        others = Board({cell: lying for cell, lying in self.board.tiles.items() if cell != own}, {})
        frontier = (self.without(lifted) if own else self).board.frontier()
        return {c: ways for c in frontier if c not in others.tiles and (ways := others.ways(tile, c))}

    def offers(self, held: str) -> list[Put]:
        """Where an animal or a token's pawn could go, with or without spending a Star."""
        hand = self.state.hand
        if hand is None or held not in self.left:
            return []
        return [
            put
            for put in turn.puts(self.state.mover, hand)
            if (put.instead_of or put.figure) == held
            or (held == ANY and put.figure in PAWNS and not put.instead_of)
        ]

    def up_next(self, offer_objective: bool = True) -> Tile | str | None:
        """Tiles come first, then an Objective tile, then whichever figures have somewhere to go."""
        hand = self.state.hand
        if hand and hand.tiles:
            return hand.tiles[0]
        if hand and hand.may_lay_objective and offer_objective and not self.puts:
            return next(iter(self.state.mover.objectives), None)
        offers = {held: self.offers(held) for held in self.left}
        required = (held for held, puts in offers.items() if any(not put.instead_of for put in puts))
        return next(required, None) or next((held for held, puts in offers.items() if puts), None)

    def last_put_of(self, held: str) -> Put | None:
        """The latest figure whose taking back would return this animal or token to the hand."""
        return next((put for put in reversed(self.puts) if held in self.without(put).left), None)


def restored(base: State, text: str) -> Draft:
    """The draft with this text, or as much of it as still makes sense."""
    moves = []
    for part in text.split(";"):
        with suppress(IllegalAction):
            moves.append(parse(part))
    return Draft(base, moves)
