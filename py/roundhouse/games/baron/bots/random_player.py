"""The `random` player."""

from roundhouse.core.chance import Chance
from roundhouse.games.baron.rules.actions import Action, Move, Pass
from roundhouse.games.baron.rules.board import Path
from roundhouse.games.baron.rules.state import Phase, State
from roundhouse.games.baron.rules.track import Walk
from roundhouse.games.baron.rules.turn import legal


def choose_at_random(view: State, chance: Chance) -> Action:
    """Any legal action. A move is picked step by step, since a roll can allow thousands."""
    if view.phase is Phase.AUCTION and chance.below(2):
        return Pass()
    if view.phase is not Phase.MOVE:
        return chance.choice(list(legal(view)))
    walk = Walk.of(view)
    path: Path = ()
    while steps := walk.after(path).next_steps():
        path = (*path, chance.choice(steps))
    return Move(path)
