"""The Placement tokens: one is revealed each round, waits a round, and then gives a pawn for two."""

from roundhouse.games.tiles.state import ANY, State, Token
from roundhouse.games.tiles.tiles import PAWNS

TOKENS = (*(Token(pawn, flag) for pawn in PAWNS for flag in (False, True)), Token(ANY))
ACTIVE_ROUNDS = 2


def active_tokens(state: State, round_: int) -> tuple[Token, ...]:
    """The tokens that give a pawn in a round, oldest first. They are known one round ahead."""
    return state.tokens[max(0, round_ - 1 - ACTIVE_ROUNDS) : round_ - 1]


def objective_round(state: State, round_: int) -> bool:
    """Whether a flagged token becomes active, so that each player may lay an Objective tile."""
    return bool(state.objectives) and any(token.flag for token in active_tokens(state, round_)[-1:])
