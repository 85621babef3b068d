"""The thinking that is done for the page: in the worker, or in the page itself if the worker fails.

Questions and answers are JSON. A question has a `job`, the `code` of a game with its `secrets`, and
what the job needs.
"""

import json
from collections.abc import Callable
from typing import Any

import roundhouse
from roundhouse import games
from roundhouse.core.cache import Cache
from roundhouse.core.errors import BadCode
from roundhouse.core.match import Match


def _choose(match: Match[Any, Any]) -> object:
    assert match.to_move is not None
    known = games.bots(match.game.about.name)
    # A link may name a level that this game, or this release, lacks. Levels are only added at the top.
    return str(match.choose(known.get(match.seats[match.to_move].kind) or [*known.values()][-1]))


def _play_on(match: Match[Any, Any]) -> object:
    from roundhouse.web.play.trials import play_on

    return play_on(match)


def _job(name: str) -> Callable[..., object]:
    """A game needs only the first, so the rest are loaded when they are asked for."""
    if name in ("choose", "play on"):
        return _choose if name == "choose" else _play_on
    from roundhouse.web.play import coaching

    return coaching.JOBS[name]


class Thinker:
    def __init__(self) -> None:
        self._last: Match[Any, Any] | None = None
        self._answers: tuple[str, dict[str, str]] = (
            "",
            {},
        )  # for the last code, so that a review can be reopened

    def answer(self, question: str) -> str:
        asked = json.loads(question)
        if self._answers[0] != asked["code"]:
            self._answers = asked["code"], {}
        known = self._answers[1]
        if question not in known:
            known[question] = self._think(asked)
        return known[question]

    def _think(self, asked: dict[str, Any]) -> str:
        code, secrets = asked.pop("code"), dict(asked.pop("secrets", ()))
        # Most questions are about the last game, a few moves on, so only those moves are replayed.
        try:
            last = self._last if self._last and self._last.secrets == secrets else None
            self._last = last.continued(code) if last else roundhouse.load(code, secrets)
        except BadCode:  # it is of another game, or edition
            self._last = roundhouse.load(code, secrets)
        Cache.turn_to((self._last.game.about.name, self._last.seed))
        return json.dumps(_job(asked.pop("job"))(self._last, **asked))
