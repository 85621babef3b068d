"""A walk through every screen and sheet. Each generator stops at each of them, and yields its name."""

from functools import cache

from playwright.sync_api import expect

import roundhouse
from roundhouse import Seat, games
from roundhouse.games.baron.state import Phase
from roundhouse.games.europe.actions import Take
from roundhouse.games.europe.rules import goods
from roundhouse.games.europe.state import ACTIONS
from tests.browser.games import NAMES, advanced, at_an_auction, played_on


def plain_card(match):
    """One that can be taken with no more to choose."""
    return next((each.card for each in match.legal() if isinstance(each, Take) and not each.city), "")


def can_do_everything(match):
    """Europe, at an action with a cube to deliver and a card to take."""
    state = match.state
    return (
        state.phase == ACTIONS
        and state.turn > 2
        and not state.unfinished(state.actor)
        and goods.deliverable(state)
        and plain_card(match)
    )


@cache
def positions(game):
    """Full tables, which are the hardest to fit."""
    if game == "europe":
        acting = advanced(game, 5, until=can_do_everything, level="easy")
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
    visitor.open(f"#{advanced('tiles', 2, moves=12, level='easy', seed=2).code()}")
    expect(page.locator("#sheet")).to_contain_text("Which seat")
    yield "joining"
    _tap(page, "sit 0")
    for intent in "open menu", "open share":
        _sheet(page, intent)
        yield intent
        _tap(page, "close")
    visitor.python("from roundhouse.web.dialogs import PACES; PACES['normal'] = 1e6")
    visitor.open(f"#{advanced('tiles', ['random'] * 2, moves=2).code()}").await_moves(3)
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
