"""From every dot, the likely cost of reaching one target, and the way to go.

Fees are paid by the turn, not by the section. A stretch of n sections with one owner is ridden in
about 1 + (n - 1) / speed turns, so most of its fee is charged for getting on, and the rest by the section.
"""

from functools import partial
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from roundhouse.games.baron.analysis.odds import average, whole_turn
from roundhouse.games.baron.rules.board import Board, Path, Step, kept_by_board
from roundhouse.games.baron.rules.fees import tariff
from roundhouse.games.baron.rules.state import BANK, Kept, State

REUSE_COST = 10**9  # outweighs any fee or delay


class Preference(NamedTuple):
    """How a traveller weighs time against money."""

    dot_value: float  # dollars worth paying to be one dot nearer
    spite: float = 1  # what a dollar to a rival counts for, since it also helps them

    def weigh(self, payee: int, fee: int) -> float:
        return fee if payee == BANK else fee * self.spite


class Fare(NamedTuple):
    """Lines that share a fare can be mixed in a turn at no extra cost."""

    payee: int
    weight: float
    kept_on: int | None = None  # a kept fee is for one railroad, and the pawn cannot come back to it


@kept_by_board(1)
def _arriving(board: Board) -> list[list[tuple[int, int, int, Step]]]:
    """For each dot, the steps into it: where from, the railroad, the section's bit, and the step itself."""
    leaving = board.steps
    step_of = {(step.section, step.start): step for steps in leaving for step in steps}
    return [
        [(out.end, out.railroad, 1 << out.section, step_of[out.section, out.end]) for out in steps]
        for steps in leaving
    ]


class CostMap:
    def __init__(
        self,
        board: Board,
        target: int,
        fares: tuple[Fare, ...],
        kept_fares: tuple[Fare, ...],
        dot_value: float,
        speed: float,
        used: int,
    ) -> None:
        self._target = target
        self._size = size = len(board.dots)
        # A place is a dot and a platform. Platform 0 is between trains; the others are aboard, one a fare.
        platforms = [Fare(BANK, 0), *dict.fromkeys(fares + kept_fares)]
        self._platform = [platforms.index(fare) for fare in fares]
        self._kept_platform = {fare.kept_on: platforms.index(fare) for fare in kept_fares}
        self._boarding = boarding = [fare.weight * (1 - 1 / speed) for fare in platforms]
        riding = [fare.weight / speed + dot_value for fare in platforms]
        choices = [
            (platform, self._kept_platform[line]) if line in self._kept_platform else (platform,)
            for line, platform in enumerate(self._platform)
        ]
        self._cost = cost = [inf] * (size * len(platforms))
        self._onward = onward = [0] * len(cost)  # the next place, and
        self._by = by = list[Step | None]([None]) * len(cost)  # the step to it, unless that is only boarding
        can_board = [fare.kept_on is None for fare in platforms]
        arriving = _arriving(board)
        cost[target] = 0
        waiting = [(0.0, target)]
        while waiting:
            so_far, place = heappop(waiting)
            if so_far > cost[place]:
                continue
            aboard, dot = place // size, place % size
            if aboard and can_board[aboard] and (total := so_far + boarding[aboard]) < cost[dot]:
                cost[dot], onward[dot], by[dot] = total, place, None
                heappush(waiting, (total, dot))
            for other, railroad, section, step in arriving[dot]:
                for platform in choices[railroad]:
                    if aboard and aboard != platform:
                        continue
                    total = so_far + riding[platform]
                    if used & section:
                        total += REUSE_COST
                    if total < cost[other] and total < cost[earlier := platform * size + other]:
                        cost[earlier], onward[earlier], by[earlier] = total, place, step
                        heappush(waiting, (total, earlier))

    def _best_start(self, dot: int, kept: Kept) -> tuple[float, int]:
        best = (self._cost[dot], dot)
        for railroad, _ in kept:
            platform = self._kept_platform[railroad]
            place = platform * self._size + dot
            best = min(best, (self._cost[place] + self._boarding[platform], place))
        return best

    def cost(self, dot: int, kept: Kept = ()) -> float:
        """For a turn that starts on this dot."""
        return self._best_start(dot, kept)[0] if kept else self._cost[dot]

    def cost_aboard(self, step: Step, kept: Kept) -> float:
        """For a pawn that has just taken this step, and so has paid to be on its railroad."""
        platform = self._kept_platform[step.railroad] if kept else self._platform[step.railroad]
        return min(self._cost[step.end], self._cost[platform * self._size + step.end])

    def way(self, dot: int, kept: Kept = ()) -> Path:
        path: list[Step] = []
        place = self._best_start(dot, kept)[1]
        while dot != self._target:
            if step := self._by[place]:
                path.append(step)
                dot = step.end
            place = self._onward[place]
        return tuple(path)


# A trip asks the same question turn after turn, until a railroad changes hands.
_for_the_trip = kept_by_board(32)(CostMap)
# These last only until the pawn moves, and must not push the others out.
_for_the_move = kept_by_board(18)(partial(CostMap))


def cost_map(state: State, seat: int, target: int, preference: Preference, used: int = 0) -> CostMap:
    def fare(railroad: int, kept: Kept = ()) -> Fare:
        payee, fee = tariff(state, seat, railroad, kept)
        return Fare(payee, preference.weigh(payee, fee), railroad if kept else None)

    kept = state.players[seat].kept
    fares = tuple(map(fare, range(len(state.owners))))
    kept_fares = tuple(fare(railroad, kept) for railroad, _ in kept)
    make = _for_the_move if used else _for_the_trip
    return make(
        state.rules.board,
        target,
        fares,
        kept_fares,
        preference.dot_value,
        average(whole_turn(state, seat)),
        used,
    )
