"""Planning a turn: a beam search over where the tiles go, and then the best spot for each figure."""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from roundhouse.core.chance import Chance
from roundhouse.games.tiles import turn
from roundhouse.games.tiles.actions import Action, Discard, Done, Lay, Put, Start, Take
from roundhouse.games.tiles.board import matching
from roundhouse.games.tiles.bots.sketch import Sketch, sketch_of
from roundhouse.games.tiles.bots.worth import TUNED, Outlook, Weights, worth
from roundhouse.games.tiles.challenges import CHALLENGES
from roundhouse.games.tiles.objectives import progress_on
from roundhouse.games.tiles.regions import region_of_spot
from roundhouse.games.tiles.scoring import OBJECTIVE_POINTS, figure_points
from roundhouse.games.tiles.state import ROUNDS, Hand, State
from roundhouse.games.tiles.tiles import EMPTY, PAWNS, Tile, spot_for
from roundhouse.games.tiles.tokens import ACTIVE_ROUNDS, active_tokens

_ROOM_TO_GROW = 0.3  # for each free spot left beside a figure, up to a few
_SPARE_STAR = 1.4  # a Star is a point, and the pinpoint that it fills might have been used later


def start_worth(tile: Tile) -> int:
    return len(tile.design.pins) + tile.design.town


class Plan(NamedTuple):
    worth: float
    sketch: Sketch
    tiles: tuple[Tile, ...]  # still to place
    may_discard: bool
    first: Action | None = None


@dataclass(frozen=True, slots=True)
class Planner:
    """A computer player. The numbers are its budget of work, so a seed gives one game everywhere."""

    places: int  # how many of the snuggest places it tries for a tile
    beam: int  # how many part-made plans it keeps
    any_order: bool  # whether it tries the tiles in every order
    weights: Weights = TUNED

    def __call__(self, view: State, chance: Chance) -> Action:
        if view.starts:
            return Start(max(view.starts, key=start_worth).name)
        sketch = sketch_of(view.mover.board)
        if view.hand is None:
            free = [i for i, column in enumerate(view.columns) if column.taken_by is None]
            return Take(max(free, key=lambda index: self._column_worth(view, sketch, index)))
        return (
            self._plan(view, view.hand, sketch).first
            or self._objective(view, view.hand, sketch)
            or self._figure(view, view.hand)
            or Done()
        )

    def outlook(self, view: State, hand: Hand) -> Outlook:
        coming = [token.pawn for token in active_tokens(view, view.round + 1)] if view.round < ROUNDS else []
        if view.round + ACTIVE_ROUNDS <= ROUNDS:
            coming += [token.pawn for token in view.tokens[-1:] + view.supply.tokens * ACTIVE_ROUNDS]
        later = tuple(coming.count(kind) for kind in PAWNS)
        return Outlook(self.weights, view.round, hand.pawns, hand.animals, later, view.challenge)

    def lateness(self, view: State, column: int) -> float:
        """What a column costs in the next round's turn order."""
        return self.weights.early_turn * column if len(view.players) > 1 and view.round < ROUNDS else 0

    def _column_worth(self, view: State, sketch: Sketch, index: int) -> float:
        taken, _ = turn.take(view, index)
        assert taken.hand
        plan = self._plan(taken, taken.hand, sketch)
        return plan.worth + view.columns[index].stars - self.lateness(view, index)

    def _lays(self, sketch: Sketch, tile: Tile, outlook: Outlook) -> Iterator[tuple[float, Sketch, Lay]]:
        board = sketch.board
        fitting = [
            (needs.count(None) + 0.4 * needs.count(EMPTY), cell, ways)
            for cell in board.frontier()
            if (ways := matching(tile, needs := board.needs(cell)))
        ]
        for _, cell, ways in sorted(fitting, key=lambda place: place[0])[: self.places]:
            for lying in ways:
                after = sketch.with_tile(cell, lying)
                yield worth(after, outlook), after, Lay(tile.name, cell, lying.way)

    def _next_plans(self, plan: Plan, outlook: Outlook) -> Iterator[Plan]:
        for tile in plan.tiles if self.any_order else plan.tiles[:1]:
            rest, fits = tuple(other for other in plan.tiles if other is not tile), False
            for value, after, action in self._lays(plan.sketch, tile, outlook):
                fits = True
                yield Plan(value, after, rest, plan.may_discard, plan.first or action)
            if plan.may_discard or not fits:
                still_may = plan.may_discard and not fits
                yield Plan(plan.worth, plan.sketch, rest, still_may, plan.first or Discard(tile.name))

    def _plan(self, view: State, hand: Hand, sketch: Sketch) -> Plan:
        outlook = self.outlook(view, hand)
        # Barns go first, while the discard is still there to save a mission.
        tiles = tuple(sorted(hand.tiles, key=lambda tile: (tile.design.barn is None, not tile.design.pins)))
        plans = [Plan(worth(sketch, outlook), sketch, tiles, hand.may_discard)]
        for _ in tiles:
            grown = (after for plan in plans for after in self._next_plans(plan, outlook))
            distinct: dict[object, Plan] = {}
            for plan in sorted(grown, key=attrgetter("worth"), reverse=True):
                distinct.setdefault((plan.sketch.tiles, plan.sketch.open_ends, plan.tiles, plan.worth), plan)
                if len(distinct) == self.beam:
                    break
            plans = list(distinct.values())
        return plans[0]

    def _objective(self, view: State, hand: Hand, sketch: Sketch) -> Lay | None:
        if not hand.may_lay_objective:
            return None
        outlook = self.outlook(view, hand)
        lays = (each for tile in view.mover.objectives for each in self._lays(sketch, tile, outlook))
        best = max(lays, key=lambda each: each[0], default=None)
        return best[2] if best and best[0] > worth(sketch, outlook) else None

    def _figure(self, view: State, hand: Hand) -> Put | None:
        board, challenge = view.mover.board, CHALLENGES.get(view.challenge)

        def gain(put: Put) -> float:
            spot = spot_for(put.figure)
            after, region = (
                board.with_figure(put.cell, spot, put.figure),
                region_of_spot(board, spot, put.cell),
            )
            value = figure_points(board, put.figure, put.cell) - _SPARE_STAR * bool(put.instead_of)
            value += (
                _ROOM_TO_GROW * min(len(region.spots) - len(region.figures) - 1, 3) * (not put.instead_of)
            )
            value += 0.1 * hand.animals.count(put.figure)
            for key, progress in progress_on(after).items():
                value += OBJECTIVE_POINTS * (min(progress.have, progress.need) - had[key]) / progress.need
            return value - (self.weights.stray * len(challenge.strays(after)) if challenge else 0)

        had = {key: min(progress.have, progress.need) for key, progress in progress_on(board).items()}
        best = max(turn.puts(view.mover, hand), key=gain, default=None)
        return best if best and (turn.unfinished(view.mover, hand) or gain(best) > 0) else None
