"""Routes that pass the dots that a player has picked."""

from collections.abc import Sequence
from itertools import pairwise

from roundhouse.games.baron.analysis.cost_map import Preference, cost_map
from roundhouse.games.baron.rules.board import Board, Path
from roundhouse.games.baron.rules.state import State
from roundhouse.games.baron.rules.track import Walk, distances


def is_open(view: State, seat: int, path: Path) -> bool:
    """Whether the pawn may ride all of this route, from where it stands to the end of its trip."""
    player, target = view.players[seat], view.target(seat)
    if not path or path[0].start != player.dot or target in (step.start for step in path):
        return False
    end = Walk(view.rules.board, target, player.dot, player.used, player.reuses, len(path)).after(path)
    return end.dot == target and end.reuses >= 0


def by_way_of(view: State, seat: int, dots: Sequence[int], preference: Preference) -> Path:
    """A route that passes these dots in their order. It is empty if none is found."""
    player, target = view.players[seat], view.target(seat)
    into_target = sum(1 << step.section for step in view.rules.board.steps[target])
    path: Path = ()
    used = player.used
    for here, there in pairwise([player.dot, *dots, target]):
        closed = used if there == target else used | into_target
        leg = cost_map(view, seat, there, preference, closed).way(here, () if path else player.kept)
        for step in leg:
            used |= 1 << step.section
        path += leg
    return path if is_open(view, seat, path) else ()


def with_dot(board: Board, stops: Sequence[int], dot: int) -> tuple[int, ...]:
    """The dots between the first stop and the last, with one more where it lengthens the way least."""
    away = distances(board, dot)
    detours = (away[here] + away[there] - distances(board, there)[here] for here, there in pairwise(stops))
    place = min(enumerate(detours, 1), key=lambda each: each[1])[0]
    return (*stops[1:place], dot, *stops[place:-1])
