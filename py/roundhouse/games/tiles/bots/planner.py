"""Planning a turn: a beam search over where the tiles go, and then the best spot for each figure."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from heapq import nlargest
from itertools import islice
from operator import attrgetter, itemgetter
from typing import NamedTuple

from roundhouse.core.chance import Chance
from roundhouse.core.model import Judge
from roundhouse.games.tiles.bots import evaluation, features
from roundhouse.games.tiles.bots.bitboard import Bitboard, bitboard_of
from roundhouse.games.tiles.bots.evaluation import NOTHING_LEFT, Outlook, worth
from roundhouse.games.tiles.bots.weights import USUAL, Weights
from roundhouse.games.tiles.rules import turn
from roundhouse.games.tiles.rules.actions import Action, Discard, Done, Lay, Put, Start, Take
from roundhouse.games.tiles.rules.board import matching
from roundhouse.games.tiles.rules.grid import Cell
from roundhouse.games.tiles.rules.state import Hand, State
from roundhouse.games.tiles.rules.tiles import EMPTY, Face, Tile

_RIVALS_PLACES = 6
_ALIKE = 0.5  # points off a plan for each better one with the same tiles left
_SPARE_STAR = 1.2  # a Star is a point, and might have changed a later pawn


def start_worth(tile: Tile) -> int:
    return len(tile.design.pins) + tile.design.town


class Plan(NamedTuple):
    worth: float
    bitboard: Bitboard
    tiles: tuple[Tile, ...]  # still to place
    may_discard: bool
    objectives: tuple[Tile, ...]  # of which one may still be laid
    moves: tuple[Action, ...] = ()
    correction: float = 0.0  # the model's share of the worth; until it is asked, that of the plan before


@dataclass(frozen=True, slots=True)
class Planner:
    """A computer player. The numbers are its budget of work, so a seed gives one game everywhere."""

    places: int  # how many of the snuggest places it tries for a tile
    beam: int = 1  # how many part-made plans it keeps
    column_beam: int = 1  # the same, while it is only comparing columns
    any_order: bool = False  # whether it tries the tiles in every order
    watches_rival: bool = False  # whether it minds what it leaves to the next player
    weights: Weights = USUAL
    judge: Judge[State] | None = None
    judged: int = 0  # how many plans are put to the model, for each one kept
    trust: float = 1.0  # the share of the model's correction that it takes

    def __call__(self, view: State, chance: Chance) -> Action:
        if view.starts:
            return Start(max(view.starts, key=start_worth).name)
        if view.hand is None:
            return Take(self.column(view))
        moves = self.plan(view).moves
        return moves[0] if moves else self.figure(view, bitboard_of(view.mover.board)) or Done()

    def column(self, view: State) -> int:
        worths, effects = self._column_worths(view), self.side_effects(view)
        return max(worths, key=lambda index: worths[index] + effects[index])

    def plan(self, view: State) -> Plan:
        """For the tiles in hand. With one plan kept, only for the first: nothing later could change it."""
        assert view.hand
        steps = self.search(view, view.hand, bitboard_of(view.mover.board), self.beam)
        *_, plans = islice(steps, 2) if self.beam == 1 else steps
        return plans[0]

    def outlook(self, view: State, hand: Hand) -> Outlook:
        return evaluation.outlook(view, self.weights, hand, view.waiting[0], view.round)

    def correction(self, view: State, outlook: Outlook) -> Callable[[Bitboard], float]:
        """What the model adds to the evaluation of the mover's landscape."""
        if self.judge is None or not outlook.future:  # in the last round, the points can be counted
            return lambda bitboard: 0.0
        model, around = self.judge.model, features.setting(view, view.waiting[0], view.round)
        banked = sum(view.mover.points) + view.mover.stars

        def corrected(bitboard: Bitboard) -> float:
            described = features.described(bitboard, outlook, around, banked + worth(bitboard, outlook))
            return self.trust * (model(described) - described[0]) / features.PARTS

        return corrected

    def worth(self, view: State, bitboard: Bitboard, hand: Hand) -> float:
        outlook = self.outlook(view, hand)
        return worth(bitboard, outlook) + self.correction(view, outlook)(bitboard)

    def side_effects(self, view: State) -> dict[int, float]:
        """What each free column is worth for the next round's turn order, and for what it leaves."""
        free = [i for i, column in enumerate(view.columns) if column.taken_by is None]
        taken = [i for i in range(len(view.columns)) if i not in free]
        early = self.weights.early_turn if view.round < view.edition.rounds else 0
        to_come, wants = len(view.waiting) - 1, self.rivals_wants(view)
        effects = {}
        for index in free:
            left = [other for other in free if other != index]
            effects[index] = early * sum(other > index for other in taken)
            if wants:
                reply = max(wants[other] + early * (other < index) for other in left)
                effects[index] -= (reply - max(wants.values())) / (len(view.players) - 1)
            if to_come:
                effects[index] += early * to_come * sum(other > index for other in left) / len(left)
        return effects

    def rivals_wants(self, view: State) -> dict[int, float]:
        """At a glance, what each free column is worth to the next player, if there is one."""
        if not (self.watches_rival and view.waiting[1:]):
            return {}
        rival = replace(self, places=_RIVALS_PLACES, column_beam=1, any_order=False, judged=1)
        return rival._column_worths(view._replace(waiting=view.waiting[1:]))

    def column_plans(self, view: State) -> dict[int, tuple[State, Plan]]:
        """For each free column, the position once it is taken, and a good plan for it."""
        bitboard, found = bitboard_of(view.mover.board), {}
        for index, column in enumerate(view.columns):
            if column.taken_by is None:
                taken, _ = turn.take(view._replace(together=False), index)
                assert taken.hand
                # Much the same Objective would be laid whichever column was taken.
                hand = taken.hand._replace(may_lay_objective=False)
                *_, plans = self.search(taken, hand, bitboard, self.column_beam)
                found[index] = taken, plans[0]
        return found

    def _column_worths(self, view: State) -> dict[int, float]:
        return {i: plan.worth + view.columns[i].stars for i, (_, plan) in self.column_plans(view).items()}

    def _lays(self, bitboard: Bitboard, tile: Tile) -> Iterator[tuple[Cell, Face]]:
        board = bitboard.board
        fitting = [
            (needs.count(None) + 0.4 * needs.count(EMPTY), cell, ways)
            for cell in board.frontier()
            if (ways := matching(tile, needs := board.needs(cell)))
        ]
        fitting.sort(key=itemgetter(0))
        return ((cell, lying) for _, cell, ways in fitting[: self.places] for lying in ways)

    def _next_plans(self, plan: Plan, outlook: Outlook, seen: set[object]) -> Iterator[Plan]:
        """Every way of dealing with one more tile. Two orders that come to the same are tried once."""
        laid = frozenset(plan.bitboard.board.tiles.items())
        choice = plan.tiles + plan.objectives if self.any_order else plan.tiles[:1] or plan.objectives
        for tile in choice:
            rest, fits = tuple(other for other in plan.tiles if other is not tile), False
            objectives = () if tile.objective else plan.objectives
            for cell, lying in self._lays(plan.bitboard, tile):
                fits = True
                if self.beam > 1:
                    if (key := (laid | {(cell, lying)}, rest)) in seen:
                        continue
                    seen.add(key)
                after = plan.bitboard.with_tile(cell, lying)
                moves = (*plan.moves, Lay(tile.name, cell, lying.way))
                value = worth(after, outlook) + plan.correction
                yield Plan(value, after, rest, plan.may_discard, objectives, moves, plan.correction)
            if not tile.objective and (plan.may_discard or not fits):
                moves = (*plan.moves, Discard(tile.name))
                yield plan._replace(tiles=rest, may_discard=plan.may_discard and not fits, moves=moves)
        if not plan.tiles:
            yield plan._replace(objectives=())

    def search(self, view: State, hand: Hand, bitboard: Bitboard, beam: int) -> Iterator[list[Plan]]:
        """The best plans at first, and after each tile."""
        outlook = self.outlook(view, hand)
        # Barns go first, while the discard is still there to save a mission.
        tiles = tuple(sorted(hand.tiles, key=lambda tile: (tile.design.barn is None, not tile.design.pins)))
        objectives = view.mover.objectives if hand.may_lay_objective else ()
        plans = [Plan(worth(bitboard, outlook), bitboard, tiles, hand.may_discard, objectives)]
        yield plans
        correction = self.correction(view, outlook)
        for _ in range(len(tiles) + bool(objectives)):
            seen: set[object] = set()
            grown = [after for plan in plans for after in self._next_plans(plan, outlook, seen)]
            if self.judge:
                likely = _varied(grown, beam * self.judged)
                grown = [_corrected(plan, correction(plan.bitboard)) for plan in likely]
            plans = _varied(grown, beam)
            yield plans

    def figure(self, view: State, bitboard: Bitboard) -> Put | None:
        hand, player, challenge = view.hand, view.mover, view.solo_challenge
        assert hand
        star = 1 if self.judge else _SPARE_STAR

        def worth_after(put: Put) -> float:
            after, _ = turn.put(view, hand, put)
            assert after.hand
            value = sum(after.mover.points) - sum(player.points) - star * bool(put.instead_of)
            value -= self.weights.stray * (
                len(challenge.strays(after.mover.board)) - strays if challenge else 0
            )
            return value + self.worth(after, bitboard.with_figure(put.cell, put.figure), after.hand)

        strays = len(challenge.strays(player.board)) if challenge else 0
        worths = {put: worth_after(put) for put in turn.puts(player, hand)}
        best = max(worths, key=worths.__getitem__, default=None)
        if best is None or turn.unfinished(player, hand):
            return best
        return best if worths[best] > self.worth(view, bitboard, NOTHING_LEFT) else None


def _corrected(plan: Plan, correction: float) -> Plan:
    return plan._replace(worth=plan.worth - plan.correction + correction, correction=correction)


def _varied(plans: list[Plan], beam: int) -> list[Plan]:
    """The best few. Plans with different tiles left cannot be compared fairly, so each gets its turn."""
    ranks: dict[object, int] = {}
    ranked = []
    for plan in sorted(plans, key=attrgetter("worth"), reverse=True):
        left = (plan.tiles, plan.objectives)
        ranks[left] = ranks.get(left, 0) + 1
        ranked.append((plan.worth - _ALIKE * ranks[left], plan))
    return [plan for _, plan in nlargest(beam, ranked, key=itemgetter(0))]
