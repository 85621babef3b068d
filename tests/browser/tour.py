"""A walk through every screen and sheet. Each generator stops at each of them, and yields its name."""

import tomllib
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

import roundhouse
from tests.browser.games import advanced

_CODES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


@cache
def positions(game):
    """One for each kind of decision, most at full tables, which are the hardest to fit."""
    return {name: roundhouse.load(code) for name, code in _CODES[game].items() if name != "finished"}


def finished(game):
    return roundhouse.load(_CODES[game]["finished"])


# What to tap in each position, in turn. Each is the start of a control's intent, and "!" marks a stop.
_TAPS = {
    ("europe", "barons"): "barons !",
    ("europe", "auction"): "higher !",
    (
        "europe",
        "action",
    ): "! deliver ! cancel cards ! close urbanize list ! cancel build list ! city ! cancel",
    ("baron", "move"): "! steer !",
    ("baron", "shop"): "pick !",
    ("tiles", "columns"): "! column step ! figure !",
}
# The tabs and sheets. Those that are alike in every game are seen in one.
_TABS = {"europe": ["Cards", "Hands"], "baron": ["Log", "Railroads", "Odds"], "tiles": ["Goals", "Columns"]}
_SHEETS = {"europe": ["player 1", "income", "open words"], "baron": ["player 1", "standings"], "tiles": []}


def _tap(page, intent):
    """Wherever it is: on a small screen some controls are a tap further away."""
    if intent == "list":
        page.locator("#prompt select").select_option(index=1)
    else:
        places = ":is(#sheet, #controls, #bar, #standing, .tabs, #history)"
        page.locator(f"{places} [data-do^='{intent}']:not(select)").last.dispatch_event("click")


def _sheet(page, *intents):
    for intent in intents:
        _tap(page, intent)
    expect(page.locator("#sheet")).to_be_visible()


def sit_at(visitor, match):
    """As if this browser had never seen the game."""
    if visitor.page.url.startswith("http"):
        visitor.page.evaluate("localStorage.clear()")
    visitor.join(match)


def table(visitor, game):
    page = visitor.page
    for name, match in positions(game).items():
        sit_at(visitor, match)
        for intent in _TAPS.get((game, name), "!").split():
            if intent == "!":
                yield name
            else:
                _tap(page, intent)
                name += f", {intent}"
    for tab in _TABS[game]:
        _tap(page, f"tab {tab}")
        yield f"tab {tab}"
    page.locator(".to-board").dispatch_event("click")
    for intent in *_SHEETS[game], "rules":
        _sheet(page, intent)
        yield intent
        _tap(page, "close")
    _tap(page, "hint")
    expect(page.locator("#advice [role=status]")).to_be_attached()
    yield "hint"
    visitor.open(f"#learn/{game}").await_turn()
    expect(page.locator("#lesson")).to_contain_text("Lesson")
    yield "lesson"


def ending(visitor, game):
    page = visitor.page
    visitor.open(f"#{finished(game).code()}").button("Review").wait_for()
    yield "final score"
    _tap(page, "close")
    yield "over"
    _sheet(page, "open score", "review")
    if game == "baron":  # whose figures are the longest
        yield "report"
    _tap(page, "close")
    if game == "tiles":
        yield "review"


def of_game(visitor, game):
    visitor.open(f"#new/{game}")
    yield f"{game}: set-up"
    for stops in table, ending:
        yield from (f"{game}: {name}" for name in stops(visitor, game))


def shared(visitor):
    """What is the same in every game, and the companion."""
    page = visitor.page
    visitor.open(f"#{advanced('tiles', 2, moves=12, level='random', seed=2).code()}")
    expect(page.locator("#sheet")).to_contain_text("Which seat")
    yield "joining"
    _tap(page, "sit 0")
    for intent in "open menu", "open share":
        _sheet(page, intent)
        yield intent
        _tap(page, "close")
    visitor.python("from roundhouse.web.storage.settings import PACES; PACES['normal'] = 1e6")
    visitor.open(f"#{advanced('tiles', ['random'] * 2, moves=2, level='random').code()}").await_moves(3)
    yield "a computer's move, shown for ever"
    visitor.open("#companion/baron")
    _tap(page, "roll")
    yield "companion"
    _tap(page, "tab Chart")
    yield "companion's chart"
    _sheet(page, "edit")
    yield "companion's players"
    visitor.open("#RH1nonsense")
    expect(page.locator("#sheet")).to_contain_text("cannot be opened")
    yield "a bad link"
    _tap(page, "close")
    yield "start"
    visitor.click("Rename")
    yield "rename"
    _tap(page, "close")
