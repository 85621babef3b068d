"""The Placement tokens: one is revealed each round, waits a round, and then gives a pawn for two."""

from roundhouse.games.tiles.rules.edition import Token
from roundhouse.games.tiles.rules.state import State


def _active(state: State, round_: int) -> tuple[Token, ...]:
    """The tokens that give a pawn in a round, oldest first. They are known one round ahead."""
    return state.tokens[max(0, round_ - 1 - state.edition.active_rounds) : round_ - 1]


def pawns_in(state: State, round_: int) -> tuple[str, ...]:
    return tuple(token.pawn for token in _active(state, round_))


def objective_round(state: State, round_: int) -> bool:
    """Whether a flagged token becomes active, so that each player may lay an Objective tile."""
    return bool(state.objectives) and any(token.flag for token in _active(state, round_)[-1:])
