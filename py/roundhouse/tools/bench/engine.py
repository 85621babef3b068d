"""How fast the rules run: on CPython, and in the page's own Python."""

import time
from itertools import combinations
from typing import Any

from playwright.sync_api import Browser

import roundhouse
from roundhouse import games
from roundhouse.core.errors import IllegalAction
from roundhouse.core.match import Match
from roundhouse.games.europe import hexes, survey
from roundhouse.games.europe.rules import track
from roundhouse.tools.bench.rig import clean_page, reached, row
from roundhouse.tools.chromium import IN_PYODIDE

_TIMED = """
import time, roundhouse
match = roundhouse.load("{code}")
{before}
start = time.perf_counter()
{timed}
1000 * (time.perf_counter() - start)
"""
# A cube of the colour with fewest cities, at the mover's busiest city.
_DENSE = """
from roundhouse.games.europe.screen.delivering import ChoosingRoute
view = match.view(None)
view.change(view.actor, engine=8)
own = [city for city, lines in view.lines.items() if any(link.owner == view.actor for _, link in lines)]
origin = max(own, key=lambda city: len(view.lines[city]))
view.cubes = {**view.cubes, origin: ("red",)}
"""


def replay_rate(match: Match[Any, Any], label: str) -> None:
    code, best = match.code(), float("inf")
    for _ in range(5):
        start = time.process_time()
        roundhouse.load(code)
        best = min(best, time.process_time() - start)
    rate = len(match.actions) / best
    row(
        f"{label}: replay on CPython, {len(match.actions):,} actions",
        f"{rate:,.0f} a second",
        "10,000",
        rate >= 10_000,
    )


def drawn_out(usual: Match[Any, Any]) -> Match[Any, Any]:
    """As near ten times the usual length as `random` players, or the rules, will go."""
    name = usual.game.about.name
    match, bot = roundhouse.new(name, usual.names, usual.seed), games.bot(name, "random")
    while not match.over and len(match.steps) < 10 * len(usual.steps):
        match.play(match.choose(bot))
    return match


def dense_europe() -> Match[Any, Any]:
    """Five players who do nothing but build the shortest link that is left, until none is."""
    match = roundhouse.new("europe", list("ABCDE"), 1)
    board = match.state.board
    pairs = sorted(
        combinations(board.cities.values(), 2), key=lambda pair: hexes.distance(pair[0].at, pair[1].at)
    )
    pairs = [(one, other) for one, other in pairs if hexes.distance(one.at, other.at) <= track.MOST_TILES + 1]
    while True:
        if match.state.phase != "actions":
            match.play(next(match.legal()))
            continue
        for one, other in pairs:
            course = next(
                survey.courses(match.state, [one.at], goal=other.at, most_tiles=track.MOST_TILES), None
            )
            try:
                match.play(track.build_along(board, course) if course else "")
                break
            except IllegalAction:
                continue
        else:
            return match


def in_the_page(browser: Browser, address: str, finished: list[Match[Any, Any]]) -> None:
    with clean_page(browser) as page:
        page.goto(address)
        reached(page, "ready")
        for match in finished:
            source = _TIMED.format(code=match.code(), before="", timed=f"roundhouse.load({match.code()!r})")
            took = page.evaluate(IN_PYODIDE, source)
            name = f"{match.game.about.name}: load of {len(match.actions):,} actions in the page"
            row(name, f"{took:.0f} ms", "500 ms", took <= 500)
        dense = dense_europe()
        timed = 'ChoosingRoute.of(view, origin, "red").ask(view, match.seats)'
        took = page.evaluate(IN_PYODIDE, _TIMED.format(code=dense.code(), before=_DENSE, timed=timed))
        row(
            f"europe: one cube's routes, level 8, {len(dense.state.links)} links",
            f"{took:.0f} ms",
            "200 ms",
            took <= 200,
        )
