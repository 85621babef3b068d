"""Following a guided first game."""

from typing import Any

from roundhouse import games
from roundhouse.core.game import StepIn
from roundhouse.core.guide import LEARNER, Guide, Lesson, Played
from roundhouse.core.match import Match

_OTHER_FIRST_GAMES = {("europe", 20), ("europe", 336)}  # deals that saved guided games may have


def guide_of(match: Match[Any, Any]) -> Guide:
    return games.definition(match.game.about.name).guide()


def is_first_game(match: Match[Any, Any]) -> bool:
    rivals, seed, _ = guide_of(match).FIRST_GAME
    is_its_deal = match.seed == seed or (match.game.about.name, match.seed) in _OTHER_FIRST_GAMES
    return is_its_deal and len(match.seats) == len(rivals) + 1


def _played(match: Match[Any, Any]) -> list[Played]:
    own = (step for step in match.steps if step.seat == LEARNER and not isinstance(step.action, StepIn))
    return [Played(step.action, step.events) for step in own]


def lesson(match: Match[Any, Any]) -> Lesson | None:
    """The learner is to move."""
    return guide_of(match).lesson(match.view(LEARNER), _played(match))


def was_told(match: Match[Any, Any], step: int) -> bool:
    if match.steps[step].seat != LEARNER or not is_first_game(match):
        return False
    before = match.copy(step - 1)
    return guide_of(match).was_told(before.view(LEARNER), _played(before), match.steps[step].action)
