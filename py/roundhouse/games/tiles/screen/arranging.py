"""The player's hands while a turn is arranged: what is held, and what each tap does with it."""

from typing import TypeVar

from roundhouse.core.errors import IllegalAction
from roundhouse.games.tiles import turn
from roundhouse.games.tiles.actions import Action, Discard, Done, Lay, Put, Take
from roundhouse.games.tiles.compass import Cell, is_flipped
from roundhouse.games.tiles.screen.draft import Draft, arranged
from roundhouse.games.tiles.tiles import Face, Tile

T = TypeVar("T")


def _following(ring: list[T], now: T | None, by: int) -> T:
    if now is None or now not in ring:
        return ring[0 if by > 0 else -1]
    return ring[(ring.index(now) + by) % len(ring)]


class Arranging:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.tile: Tile | None = None  # at most one of these two is held
        self.figure = ""
        self.ghost: tuple[Cell, Face] | None = None  # the held tile, at the place under the pointer
        self.aimed: Put | None = None  # the spot that the arrow keys have reached with the held figure
        self.came_back: list[Action] = []  # what the last change to a tile took back with it
        self._set_aside: dict[Action, Draft] = {}  # the work done on each column that has been tried
        self._places: tuple[Draft, Tile, dict[Cell, tuple[Face, ...]]] | None = None
        self.go_on()

    @property
    def places(self) -> dict[Cell, tuple[Face, ...]]:
        if self.tile is None:
            return {}
        if not self._places or self._places[0] is not self.draft or self._places[1] is not self.tile:
            self._places = self.draft, self.tile, self.draft.places(self.tile)
        return self._places[2]

    @property
    def held_cell(self) -> Cell | None:
        return self.draft.cell_of(self.tile) if self.tile else None

    def why_unfinished(self) -> str:
        state = self.draft.state
        return turn.unfinished(state.mover, state.hand) if state.hand else "Take a column first."

    def up_next(self) -> Tile | str | None:
        """Tiles come first, then an Objective tile, then whichever figures have somewhere to go."""
        draft, hand = self.draft, self.draft.state.hand
        if hand is None:
            return None
        if hand.tiles:
            return hand.tiles[0]
        if hand.may_lay_objective and not draft.puts and not (self.tile and self.tile.objective):
            return next(iter(draft.state.mover.objectives), None)
        offers = {held: draft.offers(held) for held in hand.pawns + hand.animals}
        required = (held for held, puts in offers.items() if any(not put.instead_of for put in puts))
        return next(required, None) or next((held for held, puts in offers.items() if puts), None)

    def go_on(self) -> None:
        self.hold(self.up_next())

    def hold(self, thing: Tile | str | None) -> None:
        self.tile = thing if isinstance(thing, Tile) else None
        self.figure = thing if isinstance(thing, str) else ""
        self.ghost = self.aimed = None
        self.came_back = []

    def take(self, column: int) -> None:
        if Take(column) not in self.draft.moves:
            fresh = arranged(self.draft.base, ()).with_move(Take(column))
            self.start_again()
            self.draft = self._set_aside.get(Take(column), fresh)
            self.hold(None)
            self.go_on()

    def start_again(self) -> None:
        if self.draft.moves:
            self._set_aside[self.draft.moves[0]] = self.draft
        self.draft = arranged(self.draft.base, ())
        self.hold(None)
        self.go_on()

    def back(self) -> None:
        if not self.draft.moves:
            raise IllegalAction("There is nothing to take back.")
        last = self.draft.moves[-1]
        self.draft = self.draft.without(last)
        self.hold(None)
        if isinstance(last, Lay | Discard):
            self.hold_tile(last.tile)
        else:
            self.go_on()

    def hold_tile(self, name: str) -> None:
        tile = next((tile for tile in self.draft.tiles if tile.name == name), None)
        if tile is None:
            raise IllegalAction("That tile is not yours to place now.")
        if isinstance(move := self.draft.move_of(tile), Discard):
            self.draft = self.draft.without(move)
        self.hold(tile)

    def hold_figure(self, held: str) -> None:
        """One that is still in the hand, or else the last of its kind that was placed."""
        hand = self.draft.state.hand
        if hand and held not in hand.pawns + hand.animals:
            self.draft = self.draft.without(self.draft.last_put_of(held))
        self.hold(held)

    def aim(self, cell: Cell | None) -> None:
        ways = self.places.get(cell) if cell and cell != self.held_cell else None
        self.ghost = (cell, ways[0]) if cell and ways else None

    @property
    def choices(self) -> int:
        """How many places the held tile or figure could go to."""
        return len(self.places or self.draft.offers(self.figure))

    def step(self, by: int) -> None:
        """Move the held tile, or the aim of the held figure, to the next place in reading order."""
        if not self.choices:
            raise IllegalAction("There is no place to choose.")
        if self.tile:
            self.ghost = None
            self.lay(_following(sorted(self.places, key=lambda cell: cell[::-1]), self.held_cell, by))
        else:
            puts = sorted(
                self.draft.offers(self.figure), key=lambda put: (bool(put.instead_of), put.cell[::-1])
            )
            self.aimed = _following(puts, self.aimed, by)

    def lay(self, cell: Cell) -> None:
        if self.tile is None or cell not in self.places:
            raise IllegalAction("This tile does not match there, however it is turned or flipped.")
        self._lay(cell, self.ghost[1] if self.ghost and self.ghost[0] == cell else self.places[cell][0])

    def _lay(self, cell: Cell, lying: Face) -> None:
        before, tile = self.draft, lying.tile
        self.draft = before.with_move(Lay(tile.name, cell, lying.way), before.displaced_by(tile))
        self.ghost, self.came_back = None, self._lost_since(before, tile)

    def _lost_since(self, before: Draft, tile: Tile) -> list[Action]:
        return [
            move for move in before.moves if move not in self.draft.moves and move != before.move_of(tile)
        ]

    def _lying(self) -> tuple[Cell, Face] | None:
        cell = self.held_cell
        return self.ghost or ((cell, self.draft.board.tiles[cell]) if cell else None)

    def _other_ways(self, flip: bool | None) -> list[Face]:
        """The legal ways that follow the present one: those that need a flip, those that do not, or all."""
        lying = self._lying()
        if lying is None:
            return []
        cell, now = lying
        ways = sorted(self.places[cell], key=lambda other: (other.way <= now.way, other.way))
        return [
            other
            for other in ways
            if other is not now and flip in (None, is_flipped(other.way) != is_flipped(now.way))
        ]

    def why_no_turn(self, flip: bool | None) -> str:
        if self._lying() is None:
            return (
                "Tap a lit place first: then it turns only in the ways that fit there."
                if self.tile
                else "Choose a tile first."
            )
        if self._other_ways(flip):
            return ""
        if flip is None or not self._other_ways(None):
            return "This is the only way that it fits here."
        return (
            "Flipping it gives no new way to fit here."
            if flip
            else "It fits here only like this, or flipped."
        )

    def turn(self, flip: bool | None) -> None:
        lying = self._lying()
        if (fault := self.why_no_turn(flip)) or lying is None:
            raise IllegalAction(fault)
        if self.ghost:
            self.ghost = lying[0], self._other_ways(flip)[0]
        else:
            self._lay(lying[0], self._other_ways(flip)[0])

    def _discarded(self) -> Draft:
        if self.tile is None:
            raise IllegalAction("Choose a tile first.")
        rest = self.draft.without(self.draft.move_of(self.tile))
        return rest if self.tile.objective else rest.with_move(Discard(self.tile.name))

    def why_no_discard(self) -> str:
        try:
            self._discarded()
        except IllegalAction as fault:
            return str(fault)
        return ""

    def discard(self) -> None:
        """An Objective tile is kept for another round instead."""
        before, tile, self.draft = self.draft, self.tile, self._discarded()
        self.go_on()
        self.came_back = self._lost_since(before, tile) if tile else []

    def put(self, put: Put) -> None:
        self.draft = self.draft.with_move(put)
        self.go_on()

    def lift(self, put: Put) -> None:
        before, self.draft = self.draft.state.hand, self.draft.without(put)
        if before and (hand := self.draft.state.hand):
            had, has = before.pawns + before.animals, hand.pawns + hand.animals
            self.hold(next((held for held in has if has.count(held) > had.count(held)), None))

    def confirmed(self) -> list[Action]:
        if fault := self.why_unfinished():
            raise IllegalAction(fault)
        return [*self.draft.ordered, Done()]
