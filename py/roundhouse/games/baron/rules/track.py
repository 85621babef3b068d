"""Where a pawn may step: each section once a trip, and never so that it cannot finish."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from roundhouse.core.errors import IllegalAction
from roundhouse.games.baron import text
from roundhouse.games.baron.rules.board import Board, Path, Step, kept_by_board
from roundhouse.games.baron.rules.state import State


@kept_by_board(128)
def distances(board: Board, target: int) -> tuple[int, ...]:
    """For each dot, the fewest steps to the target over any track."""
    neighbours, found, queue = board.neighbours, [-1] * len(board.dots), [target]
    found[target] = 0
    for dot in queue:
        for other in neighbours[dot]:
            if found[other] < 0:
                found[other] = found[dot] + 1
                queue.append(other)
    return tuple(found)


class _Nearest(dict[int, list[tuple[int, int]]]):
    """Each dot's exits, the one that leads nearest to a target last. Sorted when first needed."""

    def __init__(self, board: Board, target: int) -> None:
        self.exits, self.away = board.exits, distances(board, target)

    def __missing__(self, dot: int) -> list[tuple[int, int]]:
        self[dot] = exits = sorted(self.exits[dot], key=lambda way: -self.away[way[1]])
        return exits


_nearest = kept_by_board(128)(_Nearest)


class _Shortest(dict[int, int]):
    """For each dot, a bit for each section of one shortest way to a target. Found when first needed."""

    def __init__(self, board: Board, target: int) -> None:
        self.exits, self.away = board.exits, distances(board, target)
        self[target] = 0

    def __missing__(self, dot: int) -> int:
        trail, away = [], self.away
        while dot not in self:
            for section, other in self.exits[dot]:
                if away[other] < away[dot]:
                    trail.append((dot, section))
                    dot = other
                    break
        sections = self[dot]
        for dot, section in reversed(trail):
            self[dot] = sections = sections | 1 << section
        return sections


_shortest = kept_by_board(128)(_Shortest)


def fewest_reuses(board: Board, start: int, target: int, used: int) -> int:
    """The fewest used sections on any way to the target: 0 when the way is clear.

    Every move asks this. Mostly a shortest way is clear; if not, the search dives towards the target.
    """
    if not used & _shortest(board, target)[start]:
        return 0
    exits = _nearest(board, target)
    seen: set[int] = set()
    clear, reuses = [start], 0
    while True:
        behind_used_track = []
        while clear:
            dot = clear.pop()
            if dot == target:
                return reuses
            if dot not in seen:
                seen.add(dot)
                for section, other in exits[dot]:
                    if other in seen:
                        continue
                    if used >> section & 1:
                        behind_used_track.append(other)
                    else:
                        clear.append(other)
        clear, reuses = behind_used_track, reuses + 1


class Walk(NamedTuple):
    """A pawn part of the way through a move."""

    board: Board
    target: int
    dot: int
    used: int
    reuses: int
    left: int  # dots still to move

    @classmethod
    def of(cls, state: State) -> "Walk":
        """The start of the move that has been rolled."""
        player, target = state.player, state.target(state.turn)
        return cls(state.rules.board, target, player.dot, player.used, player.reuses, sum(state.dice))

    @property
    def done(self) -> bool:
        return not self.left or self.dot == self.target

    @property
    def stranded(self) -> bool:
        return fewest_reuses(self.board, self.dot, self.target, self.used) > self.reuses

    def after(self, path: Sequence[Step]) -> "Walk":
        dot, used, reuses = self.dot, self.used, self.reuses
        for step in path:
            reuses -= used >> step.section & 1
            used |= 1 << step.section
            dot = step.end
        return Walk(self.board, self.target, dot, used, reuses, self.left - len(path))

    def next_steps(self) -> list[Step]:
        """The legal steps from here."""
        if self.done:
            return []
        return [step for step in self.board.steps[self.dot] if not self.after((step,)).stranded]

    def paths(self) -> Iterator[Path]:
        """Every legal way to finish the move."""
        if self.done:
            yield ()
        for step in self.next_steps():
            for rest in self.after((step,)).paths():
                yield (step, *rest)

    def why_not(self, step: Step, city: str) -> str:
        """Why this step from here is illegal, on a trip to the city; empty if it is legal."""
        after = self.after((step,))
        if after.reuses < 0:
            return text.section_used(step.code)
        if not after.stranded:
            return ""
        return text.too_many_reuses(city) if self.reuses else text.stranded(step.code, city)


def checked_walk(state: State, path: Path) -> Walk:
    """Where a whole move ends. Raises IllegalAction unless the rules allow it."""
    walk, city = Walk.of(state), str(state.bound_for(state.turn))
    dot = walk.dot
    for step in path:
        if dot == walk.target:
            raise IllegalAction(text.must_stop(city))
        if step.start != dot:
            raise IllegalAction(text.OFF_THE_TRACK)
        dot = step.end
    end = walk.after(path)
    # If the end of a move leaves a way to go on, so did every step before it.
    if end.stranded:
        reasons = (walk.after(path[:taken]).why_not(step, city) for taken, step in enumerate(path))
        raise IllegalAction(next(reason for reason in reasons if reason))
    if end.left < 0 or not end.done:
        raise IllegalAction(text.wrong_length(walk.left, len(path)))
    return end
