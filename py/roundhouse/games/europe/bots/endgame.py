"""Near the end, trying a few moves by playing the game out, with everything hidden guessed.

This is what sees the rivals' replies: who gets a shared cube, and whom an early end would suit.
"""

from collections.abc import Sequence

from roundhouse.core.chance import Chance
from roundhouse.core.game import Bot
from roundhouse.games.europe.bots.values import Values
from roundhouse.games.europe.rules.actions import Action, Take, Urbanize
from roundhouse.games.europe.rules.game import Europe
from roundhouse.games.europe.rules.state import OVER, State

_MOVES_TRIED = 4
_DOUBT = 0.4  # points by which a move must do better for each place that planning put it lower
_LONGEST_TRIAL = 60  # decisions, bids included


def is_near(values: Values) -> bool:
    return values.actions * len(values.view.players) <= values.style.endgame


def _draws_cubes(action: Action) -> bool:
    return isinstance(action, Urbanize | Take) and bool(action.city)


def _margin(game: Europe, state: State, action: Action, player: Bot[State, Action]) -> int | None:
    """The mover's final lead over the best rival; None if the end does not come soon."""
    seat = state.actor
    for _ in range(_LONGEST_TRIAL):
        state, _ = game.apply(state, action)
        if state.phase == OVER:
            scores = [score for score, *_ in game.ranking(state)]
            return scores.pop(seat) - max(scores)
        action = player(game.view(state, state.actor), Chance(0))
    return None


def best_tried(view: State, moves: Sequence[Action], player: Bot[State, Action], chance: Chance) -> Action:
    """The moves come best first. One guess at the bag is too little to judge a move that draws from it."""
    game = Europe(view.edition)
    guess, first = game.redeal(view, view.actor, chance), moves[0]
    tried = [first, *(move for move in moves[1:] if not _draws_cubes(move))][:_MOVES_TRIED]
    if len(tried) == 1 or _draws_cubes(first) or (best := _margin(game, guess, first, player)) is None:
        return first
    results = [(float(best), first)]
    for place, move in enumerate(tried[1:], 1):
        if (margin := _margin(game, guess, move, player)) is not None:
            results.append((margin - _DOUBT * place, move))
    return max(results, key=lambda result: result[0])[1]
