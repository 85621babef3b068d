"""Chasing a declared pawn: whether this roll catches it, and how likely a later one is to."""

from roundhouse.games.baron.analysis.odds import at_least, rest_of_turn, whole_turn
from roundhouse.games.baron.analysis.routes import steps_to
from roundhouse.games.baron.rules.board import Path
from roundhouse.games.baron.rules.state import State
from roundhouse.games.baron.rules.track import distances


def runners(state: State, seat: int) -> list[int]:
    """This seat's declared rivals."""
    return [rival for rival in state.rivals(seat) if state.players[rival].declared]


def catching_steps(state: State, victim: int) -> Path | None:
    """The cheapest start to the move just rolled that makes the rover play, if one does."""
    return steps_to(state, state.players[victim].dot)


def reach(state: State, hunter: int, dot: int) -> float:
    """The chance that the hunter's next roll is enough to get to a dot. Used track may forbid it."""
    return at_least(rest_of_turn(state, hunter), distances(state.rules.board, dot)[state.players[hunter].dot])


def danger(state: State, seat: int, dot: int) -> float:
    """The chance that some rival could reach this dot before the seat moves again."""
    away, safe = distances(state.rules.board, dot), 1.0
    for rival in state.rivals(seat):
        safe *= 1 - at_least(whole_turn(state, rival), away[state.players[rival].dot])
    return 1 - safe
