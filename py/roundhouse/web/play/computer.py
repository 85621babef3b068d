"""Asking the worker to think, so that the page stays responsive."""

import asyncio
import json
import traceback
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Protocol

from roundhouse.core.match import Match
from roundhouse.web.play.opinions import Hint, Opinion
from roundhouse.web.play.thinker import Thinker

_NO_WORKER = "The computer cannot think in the background, so the page may pause on its moves."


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

    async def hints(self, match: Match[Any, Any], idea: Sequence[object]) -> list[Hint]:
        return list(map(Hint.read, await self._ask("hints", match, idea=list(map(str, idea)))))

    async def _opinion(self, job: str, match: Match[Any, Any], **more: object) -> Opinion | None:
        plain = await self._ask(job, match, **more)
        return Opinion.read(plain) if plain else None

    async def next_opinion(self, match: Match[Any, Any], step: int, seats: Sequence[int]) -> Opinion | None:
        return await self._opinion("next opinion", match, step=step, seats=seats)

    async def opinion_at(self, match: Match[Any, Any], step: int, *, knows: bool) -> Opinion | None:
        return await self._opinion("opinion at", match, step=step, knows=knows)

    async def opinion_instead(
        self, match: Match[Any, Any], step: int, actions: Sequence[str]
    ) -> Opinion | None:
        return await self._opinion("opinion instead", match, step=step, actions=actions)

    async def test(self, match: Match[Any, Any], opinion: Opinion) -> Opinion:
        """One trial at a time, so that other questions need not wait for them all."""
        gains, settled = list[float](), None
        while not settled:
            gains, settled = await self._ask("trial", match, plain=opinion, gains=gains)
        return Opinion.read(settled)

    async def chances(self, match: Match[Any, Any]) -> list[tuple[int, list[float]]]:
        return [(step, shares) for step, shares in await self._ask("chances", match)]

    async def remarks(self, match: Match[Any, Any]) -> list[str]:
        return list(await self._ask("remarks", match))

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
