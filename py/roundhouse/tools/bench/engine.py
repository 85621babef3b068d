"""How fast the rules run: on CPython, and in the page's own Python."""

import gc
import time
from statistics import median
from typing import Any

from playwright.sync_api import Browser

import roundhouse
from roundhouse.core.match import Match
from roundhouse.tools.bench import extremes
from roundhouse.tools.bench.rig import clean_page, reached, row, spread
from roundhouse.tools.chromium import IN_PYODIDE

_TIMED = """
import time, roundhouse
match = roundhouse.load("{code}")
{before}
start = time.perf_counter()
{timed}
1000 * (time.perf_counter() - start)
"""
_DENSE = """
from roundhouse.core.screen import Scene
from roundhouse.games.europe.screen.delivering import ChoosingRoute
view = match.view(None)
view.actor = {seat}
view.change(view.actor, engine=8)
view.cubes = {{**view.cubes, {city!r}: ({colour!r},)}}
"""
_NETWORKS = 50
_RUNS = 5


def replay_rate(match: Match[Any, Any], label: str) -> None:
    code, rates = match.code(), []
    gc.collect()
    gc.freeze()  # or the collector would spend the replay's time on the benchmark's own games
    for _ in range(_RUNS):
        start = time.process_time()
        roundhouse.load(code)
        rates.append(len(match.actions) / (time.process_time() - start))
    rate = median(rates)
    row(
        f"{label}: replay on CPython, {len(match.actions):,} actions",
        f"{rate:,.0f} a second ({min(rates):,.0f} to {max(rates):,.0f})",
        "10,000",
        rate >= 10_000,
    )


def _in_the_page(browser: Browser, address: str, code: str, timed: str, before: str = "") -> list[float]:
    """Each time in a page that has just started, so that no cache is warm."""
    times = []
    for _ in range(_RUNS):
        with clean_page(browser) as page:
            page.goto(address)
            reached(page, "ready")
            times.append(page.evaluate(IN_PYODIDE, _TIMED.format(code=code, before=before, timed=timed)))
    return times


def load(browser: Browser, address: str, match: Match[Any, Any], label: str, limit: int = 0) -> None:
    took = _in_the_page(browser, address, match.copy(0).code(), f"roundhouse.load({match.code()!r})")
    verdict = (f"{limit} ms", median(took) <= limit) if limit else ("", None)
    row(f"{label}: load of {len(match.actions):,} actions in the page", spread(took), *verdict)


def sealed_load(browser: Browser, address: str, plain: Match[Any, Any]) -> None:
    """A game against the same one sealed, which is dealt differently; so the longer is cut to the shorter."""
    sealed = extremes.sealed(plain)
    moves = min(len(plain.steps), len(sealed.steps)) - 1
    loads = (
        (
            sealed.copy(0).code(),
            f"roundhouse.load({sealed.copy(moves).code()!r}, {{0: {sealed.secrets[0]!r}}})",
        ),
        (plain.copy(0).code(), f"roundhouse.load({plain.copy(moves).code()!r})"),
    )
    times: tuple[list[float], list[float]] = [], []
    with clean_page(browser) as page:
        for _ in range(_RUNS):
            for took, (code, timed) in zip(times, loads, strict=True):
                page.goto(address)  # which starts Python afresh
                reached(page, "ready")
                took.append(page.evaluate(IN_PYODIDE, _TIMED.format(code=code, before="", timed=timed)))
    more = median(times[0]) / median(times[1]) - 1
    row(
        f"{plain.game.about.name}, sealed: load of {moves:,} actions in the page",
        f"{spread(times[0])} against {spread(times[1])}: {more:+.0%}",
        "+20%",
        more < 0.2,
    )


def routes(browser: Browser, address: str) -> None:
    networks = map(extremes.dense_europe, range(_NETWORKS))
    (ways, seat, city, colour), dense = max(
        ((extremes.busiest_cube(each.state), each) for each in networks), key=lambda found: found[0]
    )
    timed = f"ChoosingRoute.of(view, {city!r}, {colour!r}).prompt(Scene(view, match.seats, view.actor))"
    took = _in_the_page(
        browser, address, dense.code(), timed, _DENSE.format(seat=seat, city=city, colour=colour)
    )
    name = f"europe: one cube's {ways:,} routes at level 8, over {len(dense.state.links)} links"
    row(name, spread(took), "200 ms", median(took) <= 200)
