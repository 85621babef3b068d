"""The shape of each section: a curve that flows on through its dots, beside any that share its way."""

import cmath
import math
from functools import cmp_to_key
from itertools import combinations
from typing import NamedTuple

from roundhouse.games.baron.rules.board import Board, kept_by_board

LANE = 12  # between the middles of parallel lines
SHARPEST_BEND = math.radians(90)  # track that turns more than this at a dot has a corner there


class Curve(NamedTuple):
    """A cubic Bezier curve. Points are complex numbers, x + yj."""

    start: complex
    leaving: complex
    arriving: complex
    end: complex

    def backwards(self) -> "Curve":
        return Curve(self.end, self.arriving, self.leaving, self.start)

    def at(self, share: float) -> complex:
        rest = 1 - share
        bend = 3 * rest * share * (rest * self.leaving + share * self.arriving)
        return rest**3 * self.start + bend + share**3 * self.end


def path_data(curves: list[Curve]) -> str:
    """SVG path data for curves in order, lifting the pen only where they do not join."""
    data, pen_at = [], ""
    for curve in curves:
        start, *rest = (f"{point.real:.0f} {point.imag:.0f}" for point in curve)
        data.append(("" if start == pen_at else f"M{start}") + "C" + " ".join(rest))
        pen_at = rest[-1]
    return "".join(data)


class Curves:
    def __init__(self, board: Board) -> None:
        self._at = [complex(*dot.at) for dot in board.dots]
        # For each dot, the railroads that lead to each neighbour.
        self._ways: list[dict[int, list[int]]] = [{} for _ in board.dots]
        for dot, exits in enumerate(board.exits):
            for section, onward in exits:
                self._ways[dot].setdefault(onward, []).append(board.sections[section].railroad)
        self._headings = [self._headings_from(dot) for dot in range(len(board.dots))]
        self.of_section = tuple(self._curve(*section.ends, section.railroad) for section in board.sections)

    def lanes(self, dot: int) -> int:
        """The most lines that leave a dot side by side."""
        return max(map(len, self._ways[dot].values()))

    def _towards(self, dot: int, other: int) -> complex:
        step = self._at[other] - self._at[dot]
        return step / abs(step) if step else 1

    def _bend(self, before: int, dot: int, after: int) -> float:
        """How far track turns at a dot, to the right if positive."""
        return cmath.phase(self._towards(dot, after) / self._towards(before, dot))

    def _headings_from(self, dot: int) -> dict[int, complex]:
        """Which way track sets out for each neighbour. The straightest through lines share a tangent."""
        ways = self._ways[dot]
        headings: dict[int, complex] = {}
        through = [(a, b) for a, b in combinations(ways, 2) if set(ways[a]) & set(ways[b])]
        for bend, before, after in sorted((abs(self._bend(a, dot, b)), a, b) for a, b in through):
            # At a busy junction, a wide swing would run into the next line.
            limit = SHARPEST_BEND / max(1, len(ways) * 0.4)
            if bend < limit and before not in headings and after not in headings:
                tangent = self._towards(before, dot) + self._towards(dot, after)
                headings[after] = tangent / abs(tangent)
                headings[before] = -headings[after]
        return {onward: headings.get(onward, self._towards(dot, onward)) for onward in ways}

    def _curve(self, start: int, end: int, railroad: int) -> Curve:
        def order(one: int, other: int) -> int:
            ahead, behind = self._parting(start, end, one, other), self._parting(end, start, one, other)
            return 1 if ahead > behind else -1

        abreast = sorted(self._ways[start][end], key=cmp_to_key(order))
        right = 1j * LANE * (abreast.index(railroad) - (len(abreast) - 1) / 2)
        out, back = self._headings[start][end], self._headings[end][start]
        first, last = self._at[start] + out * right, self._at[end] - back * right
        reach = abs(last - first) / 3
        return Curve(first, first + out * reach, last + back * reach, last)

    def _parting(self, before: int, dot: int, one: int, other: int) -> tuple[float, int]:
        """Follows two railroads to where they part: how much further right the first turns, and where.

        Each keeps to the side on which it leaves, so that parallel lines cross as seldom as they can.
        """
        seen = {before}
        while True:
            seen.add(dot)
            ways = {onward: lines for onward, lines in self._ways[dot].items() if onward not in seen}
            shared = [onward for onward, lines in ways.items() if one in lines and other in lines]
            if not shared:
                break
            before, dot = dot, shared[0]

        def turn(railroad: int) -> float:
            bends = [self._bend(before, dot, onward) for onward, lines in ways.items() if railroad in lines]
            return min(bends, key=abs, default=0)

        return turn(one) - turn(other), dot * (one - other)


@kept_by_board(1)
def curves(board: Board) -> Curves:
    return Curves(board)
