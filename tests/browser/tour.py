"""A walk through every screen and sheet. Each generator stops at each of them, and yields its name."""

from functools import cache

from playwright.sync_api import expect

import roundhouse
from roundhouse import Seat, games
from roundhouse.games.baron.state import Phase
from roundhouse.games.europe.rules import goods
from roundhouse.games.europe.state import ACTIONS
from tests.browser.games import NAMES, advanced, at_an_auction, played_on


@cache
def _positions(game):
    """Full tables, which are the hardest to fit."""
    if game == "europe":
        acting = advanced(
            game,
            5,
            until=lambda m: m.state.turn > 3 and m.state.phase == ACTIONS and goods.deliverable(m.state),
        )
        return {"barons": advanced(game, 2, moves=0), "auction": at_an_auction(5), "action": acting}
    if game == "tiles":
        drafting = advanced(game, 4, until=lambda m: m.state.round == 5, level="easy")
        return {"start": advanced(game, 4, moves=0), "columns": drafting}
    found, match = {}, advanced(game, 6, moves=60, level="random", seed=3)
    wanted = {
        Phase.DESTINATION: "departure",
        Phase.MOVE: "move",
        Phase.BUY: "shop",
        Phase.REGION: "region",
        Phase.SELL: "sale",
    }
    while len(found) <= len(wanted):
        name = "auction" if match.state.auction else wanted.get(match.state.phase)
        if name and name not in found:
            found[name] = match.copy()
        match.play(match.choose(games.bot(game, "random")))
    return found


@cache
def finished(game):
    seats = [Seat(name, "easy") for name in NAMES[:3]]
    return played_on(
        roundhouse.new(game, seats, seed=1, options={"short": True} if game == "baron" else {}), level="easy"
    )


# What to tap in each position, in turn: each is the start of a control's intent.
_TAPS = {
    ("europe", "barons"): ["barons"],
    ("europe", "auction"): ["higher"],
    ("europe", "action"): [
        "deliver",
        "cancel",
        "cards",
        "close",
        "urbanize",
        "city",
        "cancel",
        "build",
        "city",
        "city ",
        "cancel",
    ],
    ("baron", "move"): ["steer"],
    ("baron", "shop"): ["pick"],
    ("tiles", "columns"): ["column", "step on", "figure"],
}


def _tap(page, intent):
    """Wherever it is: on a small screen some controls are a tap further away."""
    control = page.locator(
        f":is(#sheet, #controls, #bar, #standing, .tabs, #history) [data-do^='{intent}']"
    ).last
    if intent == "city":
        control.select_option("Munich")
    else:
        control.dispatch_event("click")


def _sheet(page, *intents):
    for intent in intents:
        _tap(page, intent)
    expect(page.locator("#sheet")).to_be_visible()


def table(visitor, game):
    page = visitor.page
    for name, match in _positions(game).items():
        page.evaluate("localStorage.clear()")
        visitor.join(match)
        yield name
        for step, intent in enumerate(_TAPS.get((game, name), ())):
            _tap(page, intent)
            if intent not in ("cancel", "close"):
                yield f"{name}, {step} {intent}"
    for tab in page.locator(".tabs [aria-pressed]").all_inner_texts():
        _tap(page, f"tab {tab}")
        yield f"tab {tab}"
    page.locator(".to-board").dispatch_event("click")
    for intent in {"europe": ["player 1", "income"], "baron": ["player 1"], "tiles": []}[game] + [
        "standings",
        "open words",
        "rules",
    ]:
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
    yield "report"
    _tap(page, "close")
    yield "review"


def of_game(visitor, game):
    visitor.open(f"#new/{game}")
    yield f"{game}: set-up"
    for stops in table, ending:
        yield from (f"{game}: {name}" for name in stops(visitor, game))


def shared(visitor):
    """What is the same in every game, and the companion."""
    page = visitor.page
    visitor.open(f"#{advanced('tiles', 2, moves=12, level='easy', seed=2).code()}")
    expect(page.locator("#sheet")).to_contain_text("Which seat")
    yield "joining"
    _tap(page, "sit 0")
    for intent in "open menu", "open share":
        _sheet(page, intent)
        yield intent
        _tap(page, "close")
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


def everything(visitor):
    for game in games.NAMES:
        yield from of_game(visitor, game)
    yield from shared(visitor)
