"""What the page and its worker hold, game after game in one tab."""

import re
from collections.abc import Sequence
from itertools import cycle, islice
from operator import sub
from pathlib import Path

from playwright.sync_api import Browser, Page

import roundhouse
from roundhouse import Seat, games
from roundhouse.tools.bench.rig import clean_page, row
from roundhouse.tools.chromium import IN_PYODIDE

_GAMES = 10
_PYTHON_OBJECTS = "import gc; gc.collect(); len(gc.get_objects())"


def _megabytes(browser: Browser) -> float:
    """What the largest renderer, which runs the page and its worker, has to itself. Linux only."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    reports = (
        Path(f"/proc/{p['id']}/smaps_rollup").read_text() for p in processes if p["type"] == "renderer"
    )
    return max(sum(map(int, re.findall(r"^Private_Dirty: *(\d+)", text, re.M))) for text in reports) / 1000


def _play(page: Page, address: str, game: str, seed: int) -> None:
    seats = [Seat(f"Player {i}", "normal") for i in range(games.rules(game).about.players[-1])]
    page.goto(f"{address}#{roundhouse.new(game, seats, seed).code()}")
    page.locator("[data-do='pace instant']").dispatch_event("click")
    page.locator("#sheet .scores").wait_for(timeout=600_000)


def _held(browser: Browser, page: Page) -> tuple[float, int, int]:
    """Megabytes, Python objects in the page, and DOM nodes, after collecting the garbage."""
    objects = page.evaluate(IN_PYODIDE, _PYTHON_OBJECTS)
    page.request_gc()
    nodes = page.context.new_cdp_session(page).send("Memory.getDOMCounters")["nodes"]
    return _megabytes(browser), objects, nodes


def memory(browser: Browser, address: str, names: Sequence[str]) -> None:
    """Whole games: one of each, to load its code, and then ten. Both counts follow the same kind of game."""
    with clean_page(browser) as page:
        for seed, game in enumerate(names):
            _play(page, address, game, seed)
        first = _held(browser, page)
        for seed, game in enumerate([*islice(cycle(names), _GAMES - 1), names[-1]], len(names)):
            _play(page, address, game, seed)
        last = _held(browser, page)
    row(
        f"Memory of page and worker, after {_GAMES} more games", f"{last[0]:.0f} MB", "300 MB", last[0] <= 300
    )
    found = "{:+.0f} MB, {:+,} Python objects, {:+,} DOM nodes".format(*map(sub, last, first))
    row("Growth over those games", found, "none", last[0] <= first[0])
