"""Testing the best few ways to end a turn, by playing the next one with hands that might be dealt."""

from collections.abc import Iterator, Mapping
from itertools import cycle, islice
from math import fsum
from typing import TypeVar

from roundhouse.core.cache import Keyed
from roundhouse.core.chance import Chance
from roundhouse.core.heats import Heat, placings
from roundhouse.games.tiles.bots.bitboard import bitboard_of
from roundhouse.games.tiles.bots.evaluation import NOTHING_LEFT
from roundhouse.games.tiles.bots.planner import Planner
from roundhouse.games.tiles.rules import turn
from roundhouse.games.tiles.rules.board import Board
from roundhouse.games.tiles.rules.state import Hand, State
from roundhouse.games.tiles.rules.tokens import objective_round, pawns_in

T = TypeVar("T")

HANDS = 16
_HEATS = (Heat(8, 2.2, 4), Heat(4, 1.6, 9), Heat(2, 0.9, HANDS))
_DOUBT = 6  # this many hands count for as much as the evaluation does
_QUICK_PLACES = 6


def _next_rounds(view: State) -> Iterator[State]:
    """The mover with a hand of the next round. The hands go through all that is face down."""
    chance, supply, round_ = Chance(view.round), view.supply.face_down(), view.round + 1
    bag, stack = cycle(chance.shuffled(supply.bag)), cycle(chance.shuffled(supply.stack))
    animals = cycle(chance.shuffled(supply.animals))
    tokens = cycle(range(max(1, len(supply.tokens))))
    for column, drawn in zip(cycle(view.columns[1:]), tokens):  # the smallest column is seldom the choice
        later = view._replace(
            round=round_,
            tokens=view.tokens + supply.tokens[drawn : drawn + 1],
            supply=supply._replace(tokens=supply.tokens[:drawn] + supply.tokens[drawn + 1 :]),
        )
        tiles = (*islice(bag, column.size - column.countryside), *islice(stack, column.countryside))
        figures = pawns_in(later, round_), tuple(islice(animals, 1))
        yield later._replace(hand=Hand(tuple(dict.fromkeys(tiles)), *figures, objective_round(later, round_)))


class Ending:
    """A turn whose tiles are down, with its figures placed as well as they can be."""

    def __init__(self, position: Keyed[tuple[Planner, State]]) -> None:
        self._planner, view = planner, _ = position.value
        bitboard = bitboard_of(view.mover.board)
        while view.hand and (put := planner.figure(view, bitboard)):
            view, _ = turn.put(view, view.hand, put)
            bitboard = bitboard.with_figure(put.cell, put.figure)
        self._bitboard, self._banked = bitboard, sum(view.mover.points) + view.mover.stars
        self._at_sight = self._banked + planner.worth(view, bitboard, NOTHING_LEFT)
        is_last = view.round == view.edition.rounds
        self._trials = map(self._played_on, () if is_last else _next_rounds(view))
        self._results: list[float] = []

    def _played_on(self, view: State) -> float:
        assert view.hand
        quick = Planner(_QUICK_PLACES, weights=self._planner.weights)
        *_, (plan,) = quick.search(view, view.hand, self._bitboard, 1)
        return self._banked + self._planner.worth(view, plan.bitboard, view.hand)

    def worth(self, hands: int = HANDS) -> float:
        """It can be compared only with others of the same turn, that were tried on as many hands."""
        self._results += islice(self._trials, max(0, hands - len(self._results)))
        tried = self._results[:hands]
        return (fsum(tried) + _DOUBT * self._at_sight) / (len(tried) + _DOUBT)


def ending(planner: Planner, view: State, board: Board) -> Ending:
    """The mover's turn with this landscape. It is remembered: each tile's search finds much the same."""
    assert view.hand
    board = Board(dict(sorted(board.tiles.items())), board.figures)
    laid = {lying.tile for lying in board.tiles.values()}
    held = tuple(tile for tile in view.mover.objectives if tile not in laid)
    player = view.mover._replace(board=board, objectives=held)
    hand = Hand((), view.hand.pawns, view.hand.animals, may_lay_objective=False)
    table = len(view.players), view.countryside, view.objectives, view.challenge, view.tokens, view.round
    landscape = tuple(board.tiles.items()), frozenset(board.figures.items())
    key = planner, table, view.supply.face_down(), landscape, player.points, player.stars, held, hand
    view = view._replace(players=view.with_mover(player), hand=hand)
    return view.edition.cache.of(Ending, 64)(Keyed(key, (planner, view)))


def best(endings: Mapping[T, tuple[Ending, float]]) -> T:
    """Of these, each with what it gains besides its landscape."""
    return placings(endings, lambda each, hands: endings[each][0].worth(hands) + endings[each][1], _HEATS)[0]
