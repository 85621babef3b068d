"""Chasing a declared pawn: whether this roll catches it, and how likely a later one is to."""

from heapq import heappop, heappush

from roundhouse.games.baron.fees import Bill
from roundhouse.games.baron.odds import at_least, rest_of_turn, whole_turn
from roundhouse.games.baron.routes import BALANCED, Planner
from roundhouse.games.baron.state import State
from roundhouse.games.baron.track import Path, Walk, distances


def runners(state: State, seat: int) -> list[int]:
    """This seat's declared rivals."""
    return [rival for rival in state.rivals(seat) if state.players[rival].declared]


def catching_steps(state: State, victim: int) -> Path | None:
    """The cheapest legal start to the move just rolled that enters the victim's dot, if there is one."""
    planner, walk = Planner(state, state.turn, BALANCED), Walk.of(state)
    prey = state.players[victim].dot
    away = distances(state.rules.board, prey)
    seen: set[tuple[int, int, int, Bill]] = set()
    waiting = [(0.0, planner.here)]
    while waiting:
        start = heappop(waiting)[1]
        if start.path and start.dot == prey:
            return start.path
        so_far = walk.after(start.path)
        for step in so_far.next_steps():
            now = planner.after(start, step)
            key = (step.section, step.end, so_far.left, now.bill)
            if away[step.end] < so_far.left and key not in seen:
                seen.add(key)
                heappush(waiting, (now.cost + away[step.end] * BALANCED.dot_value, now))
    return None


def reach(state: State, hunter: int, dot: int) -> float:
    """The chance that the hunter's next roll is enough to get to a dot. Used track may forbid it."""
    return at_least(rest_of_turn(state, hunter), distances(state.rules.board, dot)[state.players[hunter].dot])


def danger(state: State, seat: int, dot: int) -> float:
    """The chance that some rival could reach this dot before the seat moves again."""
    away, safe = distances(state.rules.board, dot), 1.0
    for rival in state.rivals(seat):
        safe *= 1 - at_least(whole_turn(state, rival), away[state.players[rival].dot])
    return 1 - safe
