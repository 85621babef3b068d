"""How soon a move in a room is on another device's screen, over a real relay on this machine."""

import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Page

from roundhouse.core.match import Match
from roundhouse.tools.bench.rig import clean_page, hosted, percentile, row
from roundhouse.tools.site.rooms import Offer, offering
from roundhouse.tools.site.sources import Files

_MOVES = 20
_LIMIT = 500  # milliseconds
_THINKING = 2_000  # before each move. A device sends about one message a second, and a hint is one.
_CONFIRM = "#sheet[open] .primary, #buttons .primary, #buttons .button:only-child"
# Both browsers are on one machine, so their clocks agree.
_PROBE = """() => {
  const root = document.documentElement;
  bench.shown = {};
  addEventListener("click", (event) => (bench.tapped = performance.timeOrigin + event.timeStamp), true);
  new MutationObserver(() => {
    const { moves } = root.dataset;
    const note = () => (bench.shown[moves] ??= performance.timeOrigin + performance.now());
    requestAnimationFrame(() => setTimeout(note));
  }).observe(root, { attributeFilter: ["data-moves"] });
}"""
_TAP_AND_MOVES = "() => [bench.tapped, Number(document.documentElement.dataset.moves)]"
_SHOWN_AFTER = "(before) => Object.entries(bench.shown).find(([moves]) => moves > before)?.[1]"


@contextmanager
def _relay() -> Iterator[str]:
    command = [sys.executable, "-m", "roundhouse", "relay", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            found = process.stdout and re.search(r"ws://\S+", process.stdout.readline())
            if not found:
                raise RuntimeError("The relay did not start.")
            yield found[0]
        finally:
            process.terminate()


def _seat_both(host: Page, guest: Page, address: str, match: Match[Any, Any]) -> None:
    """The guest has the first seat, and the host all the others."""
    host.goto(f"{address}#{match.code()}")
    host.get_by_text("All of them").click()
    host.locator("#tools").get_by_role("button", name="Share").click()
    host.get_by_role("button", name="Open a room").click()
    for seat in range(len(match.seats)):
        host.select_option(f"#sheet [name=place{seat}]", "here" if seat else "elsewhere")
    host.select_option("#sheet [name=hints]", "on")
    host.locator("#sheet").get_by_role("button", name="Open the room").click()
    guest.goto(host.input_value("#invitation"))
    host.keyboard.press("Escape")
    guest.get_by_role("button", name="Enter the room").click()
    guest.locator("#sheet .choice").first.click()
    for page in host, guest:
        page.evaluate(_PROBE)


def _timed_move(mover: Page, other: Page) -> float | None:
    """None if there was nothing to decide, as when the dice roll by themselves."""
    mover.locator("[data-do='page.hint']").dispatch_event("click")
    mover.wait_for_function("!document.getElementById('advice').innerText.startsWith('Thinking')")
    mover.wait_for_timeout(_THINKING)
    if not mover.locator("#advice [role=status]").count():
        return None
    _, before = mover.evaluate(_TAP_AND_MOVES)
    mover.locator(_CONFIRM).first.click()
    tapped, after = mover.evaluate(_TAP_AND_MOVES)
    if after == before:
        return None
    return float(other.wait_for_function(_SHOWN_AFTER, arg=before, polling=200).json_value() - tapped)


def _timed_moves(host: Page, guest: Page) -> Iterator[float]:
    made = 0
    while made < _MOVES and host.get_attribute("html", "data-turn") != "over":
        host.wait_for_timeout(_LIMIT)
        for mover, other in (host, guest), (guest, host):
            if mover.get_attribute("html", "data-turn") == "here" and (taken := _timed_move(mover, other)):
                made += 1
                yield taken
                break


def moves(browser: Browser, site: Files, late: Sequence[Match[Any, Any]]) -> None:
    """Each game has a new room and clean browsers, so that the slow first moves are counted too."""
    samples: list[float] = []
    with _relay() as relay, hosted(offering(site, Offer.chosen([relay]))) as address:
        for match in late:
            with clean_page(browser) as host, clean_page(browser) as guest:
                _seat_both(host, guest, address, match)
                samples += _timed_moves(host, guest)
    worst = percentile(samples, 0.95)
    row(
        f"{late[0].game.about.name}: tap to painted move on another device in a room, 95th percentile",
        f"{worst:.0f} ms (median {percentile(samples, 0.5):.0f}, of {len(samples)})",
        f"{_LIMIT} ms",
        worst <= _LIMIT,
    )
