"""The `random` player."""

from roundhouse.core.chance import Chance
from roundhouse.games.baron.actions import Action, Move, Pass
from roundhouse.games.baron.state import Phase, State
from roundhouse.games.baron.track import Path, Walk
from roundhouse.games.baron.turn import legal


def wander(view: State, chance: Chance) -> Action:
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
