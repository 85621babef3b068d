"""The modes of a turn: taking a column, holding a tile or a figure, and looking over the result."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from roundhouse.core.errors import IllegalAction
from roundhouse.core.geometry import Point
from roundhouse.core.intents import Common, Intent
from roundhouse.core.modes import Confirmed, Mode, Prompt
from roundhouse.core.screen import Scene
from roundhouse.core.values import Value
from roundhouse.games.tiles.analysis.draft import Draft
from roundhouse.games.tiles.drawing.geometry import SIZE
from roundhouse.games.tiles.rules.actions import Action, Discard, Done, Lay, Put, Take
from roundhouse.games.tiles.rules.grid import Cell, is_flipped
from roundhouse.games.tiles.rules.scoring import figure_points
from roundhouse.games.tiles.rules.state import State
from roundhouse.games.tiles.rules.tiles import Face, Tile
from roundhouse.games.tiles.screen import prompts
from roundhouse.games.tiles.screen.intents import (
    Do,
    HoldFigure,
    HoldTile,
    Hover,
    LayAt,
    LiftFigure,
    PickColumn,
    PutFigure,
    TapTile,
)

T = TypeVar("T")


def _following(ring: Sequence[T], now: T | None, step: Intent) -> T:
    if not ring:
        raise IllegalAction("There is no place to choose.")
    by = 1 if step is Do.NEXT_PLACE else -1
    if now is None or now not in ring:
        return ring[0 if by > 0 else -1]
    return ring[(ring.index(now) + by) % len(ring)]


class Kept(NamedTuple):
    """Work that is not on the board, but can be gone back to."""

    columns: Mapping[Action, Draft] = {}  # what was done with each column that has been tried
    before_hint: Draft | None = None

    def with_column(self, work: Draft) -> "Kept":
        return self._replace(columns={**self.columns, work.moves[0]: work}) if work.moves else self


class Arranging(Value, Mode[State]):
    """Nothing is held: a column is still to be taken, or the turn is there to be confirmed."""

    work: Draft
    kept: Kept
    came_back: tuple[Action, ...]  # what the last change to a tile took back with it

    def draft(self) -> str:
        return self.work.text

    def prompt(self, scene: Scene[State]) -> Prompt:
        return prompts.checking(self, scene) if self.work.dealt else prompts.taking(self, scene)

    @property
    def targets(self) -> Mapping[Cell, int]:
        """Where the thing that is held could go, and how likely each is to be wanted."""
        return {}

    @property
    def cell(self) -> Cell | None:
        """The target that has been picked."""
        return None

    def up_next(self, work: Draft) -> Tile | str | None:
        return work.up_next()

    def moved_to(self, view: State) -> "Arranging":
        """Just as it is, in a position that its work fits."""
        own = self.kept.before_hint
        kept = self.kept._replace(before_hint=own and Draft(view, own.moves))
        return replace(self, work=Draft(view, self.work.moves), kept=kept)

    def holding(self, thing: Tile | str | None, work: Draft) -> "Arranging":
        if isinstance(thing, Tile):
            return HoldingTile(work, self.kept, (), thing)
        return HoldingFigure(work, self.kept, (), thing) if thing else Arranging(work, self.kept, ())

    def going_on(self, work: Draft) -> "Arranging":
        return self.holding(self.up_next(work), work)

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> "Arranging | Confirmed":
        work = self.work
        match intent:
            case PickColumn(index) if Take(index) not in work.moves:
                kept, fresh = self._put_aside(), Draft(work.base).with_move(Take(index))
                return begun(kept.columns.get(Take(index), fresh), kept)
            case Do.CHANGE_COLUMN:
                return begun(Draft(work.base), self._put_aside())
            case Do.OWN_WORK if self.kept.before_hint:
                return begun(self.kept.before_hint, self._put_aside()._replace(before_hint=None))
            case HoldTile(name) | TapTile(name):
                return self._holding_tile(name, work)
            case HoldFigure(kind):  # one that is still in the hand, or else the last of its kind to be placed
                return self.holding(kind, work if kind in work.left else work.without(work.last_put_of(kind)))
            case PutFigure(figure, cell, instead_of):
                return self.going_on(work.with_move(Put(figure, cell, instead_of)))
            case LiftFigure(figure, cell, instead_of):
                after = work.without(Put(figure, cell, instead_of))
                back = (kind for kind in after.left if after.left.count(kind) > work.left.count(kind))
                return self.holding(next(back, None), after)
            case Do.NEXT:
                return self.going_on(work)
            case Do.BACK if work.moves:
                last, after = work.moves[-1], work.without(work.moves[-1])
                if isinstance(last, Lay | Discard):
                    return self._holding_tile(last.tile, after)
                return begun(after, self.kept)
            case Do.CONFIRM:
                if fault := work.unfinished:
                    raise IllegalAction(fault)
                return Confirmed([*work.ordered, Done()])
        return self

    def _put_aside(self) -> Kept:
        return self.kept.with_column(self.work)

    def _holding_tile(self, name: str, work: Draft) -> "Arranging":
        tile = next((tile for tile in work.tiles if tile.name == name), None)
        if tile is None:
            raise IllegalAction("That tile is not yours to place now.")
        move = work.move_of(tile)
        return self.holding(tile, work.without(move) if isinstance(move, Discard) else work)


class Advised(Arranging):
    """A hint's whole turn, as yet unchanged."""

    def prompt(self, scene: Scene[State]) -> Prompt:
        return prompts.checking(self, scene, is_hint=True)

    def _put_aside(self) -> Kept:
        return self.kept


class HoldingFigure(Arranging):
    kind: str
    aimed: Put | None = None  # the spot that the arrows have reached

    @property
    def targets(self) -> Mapping[Cell, int]:
        board, edition = self.work.board, self.work.base.edition
        puts = sorted(self.work.offers(self.kind), key=lambda put: not put.instead_of)
        return {
            put.cell: 1 if put.instead_of else 1 + figure_points(board, put.figure, put.cell, edition)
            for put in puts
        }

    @property
    def cell(self) -> Cell | None:
        return self.aimed.cell if self.aimed else None

    def prompt(self, scene: Scene[State]) -> Prompt:
        return prompts.placing_figure(self, scene)

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> "Arranging | Confirmed":
        if intent in (Do.NEXT_PLACE, Do.PREVIOUS_PLACE):
            puts = sorted(self.work.offers(self.kind), key=lambda put: (bool(put.instead_of), put.cell[::-1]))
            return replace(self, aimed=_following(puts, self.aimed, intent))
        return super().tap(scene, intent, at)


class HoldingTile(Arranging):
    tile: Tile
    ghost: tuple[Cell, Face] | None = None  # as it would lie at the place under the pointer

    @property
    def places(self) -> Mapping[Cell, tuple[Face, ...]]:
        return self.work.places(self.tile)

    @property
    def targets(self) -> Mapping[Cell, int]:
        return {cell: sum(map(bool, self.work.board.needs(cell))) for cell in self.places}

    @property
    def cell(self) -> Cell | None:
        return self.work.cell_of(self.tile)

    def prompt(self, scene: Scene[State]) -> Prompt:
        return prompts.laying_tile(self, scene)

    def up_next(self, work: Draft) -> Tile | str | None:
        return work.up_next(offer_objective=not self.tile.objective)

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> "Arranging | Confirmed":
        match intent:
            case Hover(cell):
                ways = self.places.get(cell) if cell and cell != self.cell else None
                ghost = (cell, ways[0]) if cell and ways else None
                return self if ghost == self.ghost else replace(self, ghost=ghost)
            case LayAt(cell):
                return self._laid_at(cell)
            case Common.BOARD if at:
                tapped = round(at[0] / SIZE), round(at[1] / SIZE)
                return self._laid_at(tapped) if tapped in self.work.board.frontier() else self
            case Do.NEXT_PLACE | Do.PREVIOUS_PLACE:
                there = _following(sorted(self.places, key=lambda cell: cell[::-1]), self.cell, intent)
                return self._laid(there, self.places[there][0])
            case TapTile(self.tile.name):
                return self._turned(flip=None)
            case Do.TURN | Do.FLIP:
                return self._turned(flip=intent is Do.FLIP)
            case Do.DISCARD:
                after = self._discarded()
                return replace(self.going_on(after), came_back=self._lost_in(after))
        return super().tap(scene, intent, at)

    def _laid_at(self, cell: Cell) -> "HoldingTile":
        if cell not in self.places:
            raise IllegalAction("This tile does not match there, however it is turned or flipped.")
        return self._laid(
            cell, self.ghost[1] if self.ghost and self.ghost[0] == cell else self.places[cell][0]
        )

    def _laid(self, cell: Cell, lying: Face) -> "HoldingTile":
        after = self.work.with_move(Lay(self.tile.name, cell, lying.way), self.work.displaced_by(self.tile))
        return HoldingTile(after, self.kept, self._lost_in(after), self.tile)

    def _lost_in(self, after: Draft) -> tuple[Action, ...]:
        own = self.work.move_of(self.tile)
        return tuple(move for move in self.work.moves if move not in after.moves and move != own)

    def _next_way(self, flip: bool | None) -> tuple[Cell, Face]:
        """The legal way after the present one: of those that need a flip, those that do not, or all."""
        lying = self.ghost or (self.cell and (self.cell, self.work.board.tiles[self.cell]))
        if not lying:
            raise IllegalAction("Tap a lit place first: then it turns only in the ways that fit there.")
        cell, now = lying
        others = [other for other in self.places[cell] if other is not now]
        for other in sorted(others, key=lambda other: (other.way <= now.way, other.way)):
            if flip in (None, is_flipped(other.way) != is_flipped(now.way)):
                return cell, other
        if not others:
            raise IllegalAction("This is the only way that it fits here.")
        raise IllegalAction(
            "Flipping it gives no new way to fit here."
            if flip
            else "It fits here only like this, or flipped."
        )

    def _turned(self, flip: bool | None) -> "HoldingTile":
        turned = self._next_way(flip)
        return replace(self, ghost=turned) if self.ghost else self._laid(*turned)

    def _discarded(self) -> Draft:
        """An Objective tile is kept for another round instead."""
        rest = self.work.without(move) if (move := self.work.move_of(self.tile)) else self.work
        return rest if self.tile.objective else rest.with_move(Discard(self.tile.name))

    def why_not(self, do: Do) -> str:
        """Why it cannot be turned, flipped or discarded, or nothing."""
        try:
            self._discarded() if do is Do.DISCARD else self._next_way(flip=do is Do.FLIP)
        except IllegalAction as fault:
            return str(fault)
        return ""


def begun(work: Draft, kept: Kept) -> Arranging:
    """The mode that holds whatever comes next."""
    return Arranging(work, kept, ()).going_on(work)
