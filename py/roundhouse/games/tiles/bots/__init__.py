"""The computer players."""

from roundhouse.core.chance import Chance
from roundhouse.core.game import Bot
from roundhouse.games.tiles.bots.expert import Expert
from roundhouse.games.tiles.bots.features import JUDGE
from roundhouse.games.tiles.bots.planner import Planner
from roundhouse.games.tiles.bots.weights import BEGINNER, TUNED
from roundhouse.games.tiles.rules.actions import Action
from roundhouse.games.tiles.rules.game import legal
from roundhouse.games.tiles.rules.state import State


def _any_legal_move(view: State, chance: Chance) -> Action:
    return chance.choice(list(legal(view)))


NORMAL = Planner(places=10)
HARD = Planner(places=14, beam=6, column_beam=3, any_order=True, watches_rival=True, weights=TUNED)
EXPERT = Expert(
    places=14, beam=10, column_beam=4, any_order=True, watches_rival=True, weights=TUNED,
    judge=JUDGE, judged=3, trust=0.8,
)  # fmt: skip
PLANNERS = {"easy": Planner(places=3, weights=BEGINNER), "normal": NORMAL, "hard": HARD, "expert": EXPERT}
LEVELS: dict[str, Bot[State, Action]] = {"random": _any_legal_move, **PLANNERS}
