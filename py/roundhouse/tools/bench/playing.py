"""How the page feels in play: clicks, panning, history, the computer's turns, and memory."""

import re
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page

import roundhouse
from roundhouse import Seat
from roundhouse.core.match import Match
from roundhouse.tools.bench.rig import clean_page, percentile, reached, row

_MOVES = 20
_FRAMES = """() => {
  let last = performance.now();
  const note = (now) => { bench.frames.push(now - last); last = now; requestAnimationFrame(note); };
  requestAnimationFrame(note);
}"""


def _timed_click(page: Page, selector: str) -> float:
    page.wait_for_selector("#board:not(.moving)", state="attached")
    page.evaluate("bench.clicks.length = 0")
    page.locator(selector).first.click()
    return float(page.wait_for_function("bench.clicks[0]", polling=100).json_value())


def _tail(measure: str, samples: list[float], limit: int) -> None:
    worst = percentile(samples, 0.95)
    found = f"{worst:.0f} ms (median {percentile(samples, 0.5):.0f}, of {len(samples)})"
    row(f"{measure}, 95th percentile", found, f"{limit} ms", worst <= limit)


def clicks(browser: Browser, address: str, game: str, code: str) -> None:
    """Each move is found with the Hint button: showing a hint is a preview, and confirming it a move."""
    moves, previews = list[float](), list[float]()
    with clean_page(browser) as page:
        page.goto(f"{address}#{code}")
        page.get_by_text("All of them").click()
        for _ in range(3 * _MOVES):
            page.wait_for_selector("html:not([data-turn=waiting])", state="attached")
            if page.get_attribute("html", "data-turn") == "over" or len(moves) == _MOVES:
                break
            page.locator("[data-do=hint]").dispatch_event("click")
            page.wait_for_function("!document.getElementById('advice').innerText.startsWith('Thinking')")
            page.wait_for_timeout(200)
            if not page.locator("#advice [role=status]").count():
                continue  # the dice were about to roll by themselves
            if not page.locator("#sheet[open]").count() and page.locator("[data-do='hint 1']").count():
                previews += [_timed_click(page, "#advice .button") for _ in range(2)]
            moves.append(
                _timed_click(page, "#sheet[open] .primary, #buttons .primary, #buttons .button:only-child")
            )
            page.wait_for_timeout(600)
        _tail(f"{game}: click to painted move", moves, 100)
        _tail(f"{game}: click to painted preview", previews, 50)

        page.evaluate("location.hash = location.hash.replace('saved', 'review')")
        page.wait_for_selector(".scrub")
        page.keyboard.press("Escape")
        _tail(f"{game}: a step of history", [_timed_click(page, ".scrub button") for _ in range(_MOVES)], 100)

        page.mouse.move(500, 450)
        page.evaluate(_FRAMES)
        for _ in range(20):
            page.mouse.wheel(0, -40)
        page.mouse.down()
        for corner in (300, 300), (700, 300), (700, 600), (300, 600):
            page.mouse.move(*corner, steps=25)
        page.mouse.up()
        _tail(f"{game}: a frame of pan and zoom", page.evaluate("bench.frames.slice(1)"), 32)


def thinking(browser: Browser, address: str, late: Match[Any, Any], level: str) -> None:
    match, game = late.copy(), late.game.about.name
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
        page.locator("[data-do='pace fast']").dispatch_event("click")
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


def _megabytes(browser: Browser) -> float:
    """What the largest renderer, which runs the page and its worker, has to itself. Linux only."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    reports = (
        Path(f"/proc/{p['id']}/smaps_rollup").read_text() for p in processes if p["type"] == "renderer"
    )
    return max(sum(map(int, re.findall(r"^Private_Dirty: *(\d+)", text, re.M))) for text in reports) / 1000


def memory(browser: Browser, address: str, finished: list[Match[Any, Any]]) -> None:
    """Ten games in one tab, each opened by link near its end and played out by the computer."""
    sizes = []
    with clean_page(browser) as page:
        for number in range(10):
            whole = finished[number % len(finished)]
            seats = [Seat(f"{seat.name}.{number}", seat.kind) for seat in whole.seats]
            match = roundhouse.new(whole.game.about.name, seats, whole.seed)
            match.steps = whole.steps[:-_MOVES]
            page.goto(f"{address}#{match.code()}")
            page.locator("[data-do='pace instant']").dispatch_event("click")
            page.wait_for_selector("#sheet .scores")
            page.request_gc()
            sizes.append(_megabytes(browser))
    settled = sizes[len(finished) - 1]
    found = f"{settled:.0f} MB after one of each game, {sizes[-1]:.0f} MB after ten"
    row("Memory of page and worker", found, "300 MB, no growth", sizes[-1] <= min(300, settled))
