"""Asking the worker for a computer player's move."""

import asyncio
import traceback

from roundhouse.web import browser, worker
from roundhouse.web.browser import page

_PATIENCE = 45  # seconds, which allows for starting a second Python on a slow phone


class Computer:
    def __init__(self) -> None:
        self._worker_has_failed = False

    def wake(self) -> None:
        if not self._worker_has_failed:
            page.startWorker()

    async def choose(self, code: str) -> str:
        if not self._worker_has_failed:
            try:
                return str(await asyncio.wait_for(asyncio.shield(page.askWorker(code)), _PATIENCE))
            except Exception:
                traceback.print_exc()
                self._worker_has_failed = True
                browser.toast(
                    "The computer cannot think in the background, so the page may pause on its moves."
                )
        await asyncio.sleep(0.05)
        return worker.choose(code)
