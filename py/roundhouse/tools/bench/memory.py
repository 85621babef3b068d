"""What the page and its worker hold, game after game in one tab."""

import json
import re
from collections.abc import Sequence
from itertools import count, cycle, islice
from operator import sub
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page

import roundhouse
from roundhouse import Seat, games
from roundhouse.tools.bench.rig import clean_page, row

COLLECTOR = "--js-flags=--expose-gc"  # Chromium needs this for its worker's garbage to be collected
_GAMES = 10
_STRETCHES = 3
# For the page and for the worker. It gives the number of Python objects that are left.
_COLLECT = """async (interpreter) => {
  const python = await (await import(interpreter)).loadPyodide();
  const objects = python.runPython("import gc; gc.collect(); len(gc.get_objects())");
  gc({ type: "major", execution: "sync", flavor: "last-resort" });
  return objects;
}"""

# The start screen has a row for each saved game, which is no leak.
_ONLY_THE_OLDEST_SAVE = """() => {
  const saves = Object.keys(localStorage).filter((key) => key.startsWith("roundhouse.game."));
  const time = (key) => JSON.parse(localStorage[key]).updated;
  globalThis.oldest ??= saves.sort((one, other) => time(one) - time(other))[0];
  for (const key of saves) if (key !== oldest) localStorage.removeItem(key);
}"""


class Held(NamedTuple):
    process: float  # megabytes, free space in the heaps included
    in_use: float  # megabytes of the page's JavaScript objects, buffers and DOM
    objects: int
    nodes: int


def _megabytes(browser: Browser) -> float:
    """What the largest renderer, which runs the page and its worker, has to itself. Linux only."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    reports = (
        Path(f"/proc/{p['id']}/smaps_rollup").read_text() for p in processes if p["type"] == "renderer"
    )
    return max(sum(map(int, re.findall(r"^Private_Dirty: *(\d+)", text, re.M))) for text in reports) / 1000


def _play(page: Page, address: str, game: str, seed: int) -> str:
    """A whole game between computers. It gives the code of the deal, which opens that game again."""
    seats = [Seat(f"Player {i}", "normal") for i in range(games.rules(game).about.players[-1])]
    code = roundhouse.new(game, seats, seed).code()
    page.goto(f"{address}#{code}")
    page.locator("[data-do^='page.SetPace'][data-do*=instant]").dispatch_event("click")
    page.locator("#sheet .scores").wait_for(timeout=600_000)
    return code


def _held(browser: Browser, page: Page, address: str, code: str) -> Held:
    """With one and the same game open, in the page and in the worker, and the garbage collected."""
    page.evaluate(_ONLY_THE_OLDEST_SAVE)
    page.evaluate("location.hash = ''")
    page.locator("html[data-page=home]").wait_for(state="attached")
    page.goto(f"{address}#{code}")
    page.locator("#sheet .scores").wait_for()
    page.evaluate("(question) => page.askWorker(question)", json.dumps({"job": "choose", "code": code}))
    interpreter = f"{address}{page.evaluate('page.release.runtime')}/interpreter.mjs"
    for _ in range(2):  # what one heap lets go of may free more in another
        page.wait_for_timeout(2000)
        objects = page.evaluate(_COLLECT, interpreter) + page.workers[0].evaluate(_COLLECT, interpreter)
    session = page.context.new_cdp_session(page)
    heap, nodes = session.send("Runtime.getHeapUsage"), session.send("Memory.getDOMCounters")["nodes"]
    session.detach()
    in_use = heap["usedSize"] + heap["embedderHeapUsedSize"] + heap["backingStorageSize"]
    return Held(_megabytes(browser), in_use / 1e6, objects, nodes)


def memory(browser: Browser, address: str, names: Sequence[str]) -> None:
    """One game of each kind, to load its code, and then ten at a time, every one a different deal."""
    deals = zip(cycle(names), count())
    with clean_page(browser) as page:
        first, *_ = (_play(page, address, *deal) for deal in islice(deals, len(names)))
        held = [_held(browser, page, address, first)]
        for _ in range(_STRETCHES):
            for deal in islice(deals, _GAMES):
                _play(page, address, *deal)
            held.append(_held(browser, page, address, first))
    most = max(each.process for each in held)
    series = ", ".join(f"{each.process:.0f}" for each in held)
    row(f"Memory of page and worker, every {_GAMES} games", f"{series} MB", "300 MB", most <= 300)
    for stretches in 1, _STRETCHES:
        growth, over = Held(*map(sub, held[stretches], held[0])), f"over {stretches * _GAMES} games"
        found = f"{growth.in_use:+.1f} MB, {growth.objects:+,} Python objects, {growth.nodes:+,} DOM nodes"
        is_level = growth.in_use < 1 and growth.objects < held[0].objects / 1000 and growth.nodes <= 0
        row(f"Growth of what is in use, {over}", found, "none", is_level)
        row(f"Growth of the process, {over}", f"{growth.process:+.0f} MB", "none", growth.process <= 0)
