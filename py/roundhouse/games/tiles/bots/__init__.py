"""The computer players."""

from dataclasses import replace

from roundhouse.core.chance import Chance
from roundhouse.core.game import Bot
from roundhouse.games.tiles.actions import Action, Take
from roundhouse.games.tiles.bots.planner import Planner
from roundhouse.games.tiles.bots.weights import EXPERT, Weights
from roundhouse.games.tiles.challenges import CHALLENGES
from roundhouse.games.tiles.game import legal
from roundhouse.games.tiles.state import State


def _any_legal_move(view: State, chance: Chance) -> Action:
    return chance.choice(list(legal(view)))


# A beginner sees today's points, and little of what they close off or open up.
_BEGINNER = Weights(
    square=0.2,
    rectangle=0.45,
    open_end=0.16,
    sprawl=0.09,
    town_pair=1,
    pinpoint=0.2,
    network=0,
    barn=0.1,
    pasture=0,
    objective=0.8,
    stray=3,
    loose_stray=0.41,
    grazing=0,
    outlet=0,
    early_turn=0,
    nook=0,
    extension=0,
    swap=0,
    herd=0,
    promised=0,
    shut_in=0,
)
NORMAL = Planner(places=10)
HARD = Planner(places=14, beam=6, column_beam=3, any_order=True, watches_rival=True, weights=EXPERT)
_PLANNERS = {"easy": Planner(places=3, weights=_BEGINNER), "normal": NORMAL, "hard": HARD}
WEIGHTS = {level: planner.weights for level, planner in _PLANNERS.items()}
LEVELS: dict[str, Bot[State, Action]] = {"random": _any_legal_move, **_PLANNERS}


def weighing(weights: Weights, level: str = "normal") -> Bot[State, Action]:
    return replace(_PLANNERS[level], weights=weights)


def forfeit(state: State, score: float) -> float:
    """For the tuner: a broken mission is as bad as a score one step below the first star."""
    challenge = CHALLENGES.get(state.challenge)
    if challenge is None or not challenge.strays(state.players[0].board):
        return 0
    first, second, _ = challenge.thresholds
    return max(0, score - (first - (second - first)))


def _biggest_column(view: State, chance: Chance) -> Action:
    """It lays its tiles as `normal` does."""
    if view.starts or view.hand:
        return NORMAL(view, chance)
    free = [index for index, column in enumerate(view.columns) if column.taken_by is None]
    return Take(max(free, key=lambda index: len(view.columns[index].tiles)))


CRUDE: dict[str, Bot[State, Action]] = {"biggest-column": _biggest_column}
