"""A one-track plan, to measure the levels against."""

from roundhouse.core.chance import Chance
from roundhouse.core.game import Bot
from roundhouse.games.tiles.bots import NORMAL
from roundhouse.games.tiles.rules.actions import Action, Take
from roundhouse.games.tiles.rules.state import State


def _biggest_column(view: State, chance: Chance) -> Action:
    """It lays its tiles as `normal` does."""
    if view.starts or view.hand:
        return NORMAL(view, chance)
    free = [index for index, column in enumerate(view.columns) if column.taken_by is None]
    return Take(max(free, key=lambda index: len(view.columns[index].tiles)))


CRUDE: dict[str, Bot[State, Action]] = {"biggest-column": _biggest_column}
