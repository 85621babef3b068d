"""How the page feels in play: clicks, panning, history and the computer's turns."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from playwright.sync_api import Browser, Page

from roundhouse.core.match import Match
from roundhouse.core.seats import PERSON
from roundhouse.tools.bench.rig import clean_page, percentile, reached, row

_MOVES = 20
_SLOWER = 4  # a slow phone's processor, against this one
_REACTION = 200  # milliseconds from the board's coming to rest to the next click
_CONFIRM = "#sheet[open] .primary, #buttons .primary, #buttons .button:only-child"
_FRAMES = """() => {
  let last = performance.now();
  const note = (now) => { bench.frames.push(now - last); last = now; requestAnimationFrame(note); };
  requestAnimationFrame(note);
}"""


def _timed_click(page: Page, selector: str, *, touch: bool = False) -> float:
    page.locator("#board:not(.moving)").wait_for(state="attached")
    page.wait_for_timeout(_REACTION)
    page.evaluate("bench.clicks.length = 0")
    control = page.locator(selector).first
    (control.tap if touch else control.click)()
    return float(page.wait_for_function("bench.clicks[0]", polling=100).json_value())


def _tail(measure: str, samples: list[float], limit: int) -> None:
    worst = percentile(samples, 0.95)
    found = f"{worst:.0f} ms (median {percentile(samples, 0.5):.0f}, of {len(samples)})"
    row(f"{measure}, 95th percentile", found, f"{limit} ms", worst <= limit)


def for_people(whole: Match[Any, Any], moves: int) -> Match[Any, Any]:
    match = whole.copy(moves)
    for seat in range(len(match.seats)):
        match.hand_over(seat, PERSON)
    return match


def _sit_down(page: Page, address: str, match: Match[Any, Any], *, touch: bool = False) -> None:
    """A click would leave a phone with a mouse, which then hovers over whatever is drawn under it."""
    page.goto(f"{address}#{match.code()}")
    choice = page.get_by_text("All of them")
    (choice.tap if touch else choice.click)()


def _is_own_move(page: Page) -> bool:
    page.locator("html:not([data-turn=waiting])").wait_for(state="attached")
    return page.get_attribute("html", "data-turn") == "here"


def _route_previews(page: Page, number: int) -> list[float]:
    """In Europe, links from two cities to the farthest that is offered; in Rail Baron, another route."""
    if page.locator(".routes .choice").count():
        return [_timed_click(page, ".routes .choice:last-child")]
    if not page.locator(".actions [data-do='europe.build']").count():
        return []
    times, cities, goal = [], page.locator("#prompt select"), "#prompt .chips .button:last-of-type"
    for city in 2 * number, 2 * number + 1:
        page.locator(".actions [data-do='europe.build']").click()
        cities.select_option(index=1 + 7 * city % (cities.locator("option").count() - 1))
        if page.locator(goal).count():
            times.append(_timed_click(page, goal))
        page.locator("#buttons [data-do='page.cancel']").click()
    return times


def _ask_for_hint(page: Page) -> bool:
    """There is none if the dice were about to roll by themselves."""
    page.locator("[data-do='page.hint']").dispatch_event("click")
    page.wait_for_function("!document.getElementById('advice').innerText.startsWith('Thinking')")
    page.wait_for_timeout(_REACTION)
    return bool(page.locator("#advice [role=status]").count())


def _play_by_hints(page: Page, samples: dict[str, list[float]], moves: int) -> None:
    while moves and _is_own_move(page):
        samples["route"] += _route_previews(page, len(samples["move"]))
        if not _ask_for_hint(page):
            continue
        if not page.locator("#sheet[open]").count() and page.locator("[data-do='page.ShowHint [1]']").count():
            samples["hint"] += [_timed_click(page, "#advice .button") for _ in range(2)]
        samples["move"].append(_timed_click(page, _CONFIRM))
        moves -= 1
        page.wait_for_timeout(400)


def _look_around(page: Page) -> list[float]:
    """Clicks that make no move: each tab, the menu, and each player's details."""
    tabs = [f".tabs button:nth-child({number})" for number in (2, 3, 1)]
    players = page.locator(".standings tbody tr").count()
    rows = [f".standings tbody tr:nth-child({number + 1}) button" for number in range(players)]
    times = []
    for selector in *tabs, "[data-do='page.menu']", *rows:
        times.append(_timed_click(page, selector))
        if page.locator("#sheet[open]").count():
            times.append(_timed_click(page, "#sheet [data-do='page.close']"))
    return times


def _pan_and_zoom(page: Page) -> list[float]:
    page.mouse.move(500, 450)
    page.evaluate(_FRAMES)
    for _ in range(20):
        page.mouse.wheel(0, -40)
    page.mouse.down()
    for corner in (300, 300), (700, 300), (700, 600), (300, 600):
        page.mouse.move(*corner, steps=25)
    page.mouse.up()
    return list(page.evaluate("bench.frames.slice(1)"))


def clicks(browser: Browser, address: str, late: Sequence[Match[Any, Any]]) -> None:
    """Each game is opened in a clean browser, so that the slow first clicks are counted too."""
    game, samples = late[0].game.about.name, defaultdict[str, list[float]](list)
    for match in late:
        with clean_page(browser) as page:
            _sit_down(page, address, match)
            _play_by_hints(page, samples, moves=1)
            samples["look"] += _look_around(page)
            _play_by_hints(page, samples, moves=_MOVES - 1)
            page.keyboard.press("Escape")
            samples["frame"] += _pan_and_zoom(page)
    _tail(f"{game}: click to painted move", samples["move"], 100)
    _tail(f"{game}: click to painted hint", samples["hint"], 100)
    _tail(f"{game}: click to painted tab, menu or player", samples["look"], 100)
    if samples["route"]:
        _tail(f"{game}: click to painted route preview", samples["route"], 50)
    _tail(f"{game}: a frame of pan and zoom", samples["frame"], 32)


def moves(browser: Browser, address: str, late: Match[Any, Any], name: str, slack: int) -> None:
    """Only the moves of one game, against a multiple of the usual target."""
    samples = defaultdict[str, list[float]](list)
    with clean_page(browser) as page:
        _sit_down(page, address, late)
        _play_by_hints(page, samples, _MOVES)
    _tail(f"{name}: click to painted move", samples["move"], 100 * slack)


def phone(browser: Browser, address: str, late: Sequence[Match[Any, Any]]) -> None:
    """The moves of `clicks`, by touch, with the processor slowed from the moment that the game is open."""
    times = []
    for match in late:
        with clean_page(browser, phone=True) as page:
            _sit_down(page, address, match, touch=True)
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": _SLOWER})
            moves = _MOVES
            while moves and _is_own_move(page):
                if _ask_for_hint(page):
                    times.append(_timed_click(page, _CONFIRM, touch=True))
                    moves -= 1
                    page.wait_for_timeout(400)
    _tail(f"{late[0].game.about.name}: tap to painted move on a slow phone", times, 200)


def history(browser: Browser, address: str, whole: Match[Any, Any]) -> None:
    """Undo and redo of the last move that no roll of the dice follows, and then steps back in the review."""
    last = max(
        i
        for i, (step, following) in enumerate(pairwise(whole.steps))
        if not (step.reveals or following.reveals)
    )
    name = f"{whole.game.about.name}, {last:,} moves"
    with clean_page(browser) as page:
        _sit_down(page, address, for_people(whole, last))
        taps = [_timed_click(page, f"[data-do='page.{verb}']") for verb in ("undo", "redo") * (_MOVES // 2)]
        _tail(f"{name}: undo or redo", taps, 100)
        page.evaluate("location.hash = location.hash.replace('saved', 'review')")
        page.locator(".scrub").wait_for()
        _tail(f"{name}: a step of history", [_timed_click(page, ".scrub button") for _ in range(_MOVES)], 100)


def thinking(browser: Browser, address: str, position: Match[Any, Any], level: str) -> None:
    match = position.copy()
    game = f"{match.game.about.name}, {len(match.seats)} players from move {len(match.actions)}"
    for seat in range(len(match.seats)):
        match.hand_over(seat, level)
    with clean_page(browser) as page:
        page.goto(f"{address}#{match.code()}")
        reached(page, "ready")
        first = len(match.actions) + 1
        page.wait_for_function(f"document.documentElement.dataset.moves >= {first}", polling=100)
        page.evaluate("bench.tasks.length = 0; bench.thoughts = []")
        page.evaluate(
            """() => {
              const ask = page.askWorker;
              page.askWorker = async (question) => {
                const start = performance.now(), answer = await ask(question);
                bench.thoughts.push(performance.now() - start);
                return answer;
              };
            }"""
        )
        page.locator("[data-do^='page.SetPace'][data-do*=fast]").dispatch_event("click")
        done = f"bench.thoughts.length >= {2 * _MOVES} || document.documentElement.dataset.turn === 'over'"
        page.wait_for_function(done, polling=200)
        longest, thoughts = max(page.evaluate("bench.tasks"), default=0), page.evaluate("bench.thoughts")
    row(
        f"{game}: longest task while `{level}` plays",
        f"{longest:.0f} ms" if longest else "under 50 ms",
        "100 ms",
        longest <= 100,
    )
    mean, most = sum(thoughts) / len(thoughts), max(thoughts)
    found = f"{mean:.0f} ms, at most {most:.0f} (of {len(thoughts)})"
    row(f"{game}: a decision of `{level}`", found, "1,500 ms, at most 5,000", mean <= 1500 and most <= 5000)
