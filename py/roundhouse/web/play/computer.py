"""Asking the worker to think, so that the page stays responsive."""

import asyncio
import json
import traceback
from collections.abc import Awaitable, Callable
from typing import Any, Protocol

from roundhouse.core.coach import Advice
from roundhouse.core.match import Match
from roundhouse.web.play.thinker import Thinker

_NO_WORKER = "The computer cannot think in the background, so the page may pause on its moves."


def _advice(plain: list[Any]) -> Advice:
    return Advice(tuple(plain[0]), *plain[1:])


class Worker(Protocol):
    def startWorker(self) -> None: ...
    def askWorker(self, question: str) -> Awaitable[str]: ...


class Computer:
    """Actions come back as their text forms."""

    def __init__(self, worker: Worker, warn: Callable[[str], None]) -> None:
        self._worker, self._warn = worker, warn
        self._stand_in: Thinker | None = None  # once the worker has failed

    def wake(self) -> None:
        if not self._stand_in:
            self._worker.startWorker()

    async def choose(self, match: Match[Any, Any]) -> str:
        return str(await self._ask("choose", match))

    async def advise(self, match: Match[Any, Any]) -> list[Advice]:
        return [_advice(plain) for plain in await self._ask("advise", match)]

    async def second_guess(self, match: Match[Any, Any], step: int) -> Advice | None:
        plain = await self._ask("second guess", match, step=step)
        return _advice(plain) if plain else None

    async def remarks(self, match: Match[Any, Any]) -> list[tuple[int | None, str]]:
        return [(seat, text) for seat, text in await self._ask("remarks", match)]

    async def play_on(self, code: str) -> Any:
        """See `trials.play_on`."""
        return await self._answer(json.dumps({"job": "play on", "code": code}))

    async def _ask(self, job: str, match: Match[Any, Any], **more: object) -> Any:
        question = json.dumps({"job": job, "code": match.code(), "secrets": [*match.secrets.items()], **more})
        return await self._answer(question)

    async def _answer(self, question: str) -> Any:
        if not self._stand_in:
            try:
                return json.loads(await asyncio.shield(self._worker.askWorker(question)))
            except Exception:
                traceback.print_exc()
                self._stand_in = Thinker()
                self._warn(_NO_WORKER)
        await asyncio.sleep(0.05)  # lets the page paint first
        return json.loads(self._stand_in.answer(question))
