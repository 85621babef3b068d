"""The thinking that is done for the page: in the worker, or in the page itself if the worker fails.

Questions and answers are JSON. A question has a `job`, the `code` of a game with its `secrets`, and
what the job needs.
"""

import json
from collections.abc import Callable
from itertools import takewhile
from typing import Any

import roundhouse
from roundhouse import games
from roundhouse.core.coach import Advice
from roundhouse.core.errors import BadCode
from roundhouse.core.game import StepIn
from roundhouse.core.match import Match
from roundhouse.web.play import lessons


def _plain(advice: Advice) -> list[object]:
    return [[str(action) for action in advice.actions], advice.label, advice.reason, advice.worth]


def _choose(match: Match[Any, Any]) -> object:
    assert match.to_move is not None
    known = games.bots(match.game.about.name)
    # A link from another release may name a level that this one lacks.
    return str(match.choose(known.get(match.seats[match.to_move].kind) or known["normal"]))


def _advise(match: Match[Any, Any]) -> object:
    return [
        _plain(advice)
        for advice in games.definition(match.game.about.name).coach().advise(match.view(match.to_move))
    ]


def _second_guess(match: Match[Any, Any], step: int) -> object:
    seat = match.steps[step].seat
    if isinstance(match.steps[step].action, StepIn) or lessons.was_told(match, step):
        return None
    played = [each.action for each in takewhile(lambda each: each.seat == seat, match.steps[step:])]
    view = match.game.view(match.steps[step - 1].state, seat)
    better = games.definition(match.game.about.name).coach().second_guess(view, played)
    return better and _plain(better)


def _remarks(match: Match[Any, Any]) -> object:
    return [
        [event.seat, event.text]
        for event in games.definition(match.game.about.name).coach().remarks(match.steps)
    ]


def _play_on(match: Match[Any, Any]) -> object:
    from roundhouse.web.play.trials import play_on

    return play_on(match)


_JOBS: dict[str, Callable[..., object]] = {
    "choose": _choose,
    "advise": _advise,
    "second guess": _second_guess,
    "remarks": _remarks,
    "play on": _play_on,
}


class Thinker:
    def __init__(self) -> None:
        self._last: Match[Any, Any] | None = None

    def answer(self, question: str) -> str:
        asked = json.loads(question)
        code, secrets = asked.pop("code"), dict(asked.pop("secrets", ()))
        # Most questions are about the last game, a few moves on, so only those moves are replayed.
        try:
            last = self._last if self._last and self._last.secrets == secrets else None
            self._last = last.continued(code) if last else roundhouse.load(code, secrets)
        except BadCode:  # it is of another game, or edition
            self._last = roundhouse.load(code, secrets)
        return json.dumps(_JOBS[asked.pop("job")](self._last, **asked))
