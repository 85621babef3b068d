"""A walk through every screen and sheet. Each generator stops at each of them, and yields its name."""

import json
import tomllib
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

import roundhouse
from roundhouse.core.intents import Common, Play, ShowPlayer, ShowTab
from roundhouse.games.baron.screen.companion.intents import Do as Companion
from roundhouse.games.baron.screen.companion.intents import RollFor
from roundhouse.games.baron.screen.intents import Do as Baron
from roundhouse.games.baron.screen.intents import PickRailroad
from roundhouse.games.europe.screen.intents import Do as Europe
from roundhouse.games.europe.screen.intents import PickCity
from roundhouse.games.tiles.screen.intents import Do as Tiles
from roundhouse.games.tiles.screen.intents import HoldFigure, PickColumn
from roundhouse.web.intents import Delete, Do, InReview, Open, Sit
from roundhouse.web.pages.daily.intents import CompareWith, InPuzzle, OfTheDay, WalkThrough
from roundhouse.web.pages.planning.intents import Ahead, PlanFor
from roundhouse.web.pages.record.intents import InRecord, ShowEntry, ShowFriend, ShowRecordOf
from roundhouse.web.pages.room.intents import AskHandOn, InLobby, InRoom
from tests.browser import rooms
from tests.browser.games import advanced, at_an_auction, friends_result
from tests.browser.visitor import does

_CODES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


@cache
def positions(game):
    """One for each kind of decision, most at full tables, which are the hardest to fit."""
    return {name: roundhouse.load(code) for name, code in _CODES[game].items() if name != "finished"}


def finished(game):
    return roundhouse.load(_CODES[game]["finished"])


# What to tap in each position, in turn: an intent or a kind of request, or a line of the prompt's list.
STOP, LIST = "stop", "list"
_TAPS = {
    ("europe", "barons"): [Europe.PEEK, STOP, Europe.PEEK, STOP],
    ("europe", "auction"): [Europe.HIGHER, STOP],
    ("europe", "action"): [
        STOP,
        *(Europe.DELIVER, STOP, Common.CANCEL),
        *(Europe.CARDS, STOP, Common.CLOSE),
        *(Europe.URBANIZE, LIST, STOP, Common.CANCEL),
        *(Europe.BUILD, LIST, STOP, PickCity, STOP, Common.CANCEL),
    ],
    ("baron", "move"): [STOP, Baron.PICK_DOTS, STOP],
    ("baron", "shop"): [PickRailroad, STOP],
    ("tiles", "columns"): [STOP, PickColumn, Tiles.NEXT_PLACE, STOP, HoldFigure, STOP],
}
# The tabs and sheets. Those that are alike in every game are seen in one.
_TABS = {"europe": ["Cards", "Hands"], "baron": ["Log", "Railroads", "Odds"], "tiles": ["Goals", "Columns"]}
_SHEETS = {
    "europe": [ShowPlayer(1), Europe.INCOME, Open.WORDS],
    "baron": [ShowPlayer(1), Do.STANDINGS],
    "tiles": [],
}


def _tap(page, intent):
    """Wherever it is: on a small screen some controls are a tap further away."""
    if intent == LIST:
        page.locator("#prompt select").select_option(index=1)
    else:
        places = ":is(#sheet, #controls, #bar, #standing, .tabs, #history, #saved, #record-page)"
        page.locator(f"{places} {does(intent)}:not(select)").last.dispatch_event("click")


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
        for intent in _TAPS.get((game, name), [STOP]):
            if intent == STOP:
                yield name
            else:
                _tap(page, intent)
                name += f", {getattr(intent, '__name__', intent)}"
    for tab in _TABS[game]:
        _tap(page, ShowTab(tab))
        yield f"tab {tab}"
    page.locator(".to-board").dispatch_event("click")
    for intent in *_SHEETS[game], Common.RULES:
        _sheet(page, intent)
        yield str(intent)
        _tap(page, Common.CLOSE)
    _tap(page, Do.HINT)
    expect(page.locator("#advice [role=status]")).to_be_attached()
    yield "hint"
    visitor.open(f"#learn/{game}").await_turn()
    expect(page.locator("#lesson")).to_contain_text("Lesson")
    yield "lesson"


def ending(visitor, game):
    page = visitor.page
    visitor.open(f"#{finished(game).code()}").button("Review").wait_for()
    yield "final score"
    if game == "baron":
        page.locator("#sheet details").evaluate_all("all => all.forEach((each) => (each.open = true))")
        yield "final score, line by line"
    _tap(page, Common.CLOSE)
    yield "over"
    _sheet(page, Open.SCORE, Do.REVIEW)
    if game == "baron":  # whose figures are the longest
        yield "report"
    _tap(page, Common.CLOSE)
    if game == "tiles":
        yield "review"


def of_game(visitor, game):
    visitor.open(f"#new/{game}")
    yield f"{game}: set-up"
    for stops in table, ending:
        yield from (f"{game}: {name}" for name in stops(visitor, game))


def planning(visitor):
    page = visitor.page
    sit_at(visitor, positions("europe")["action"])
    _sheet(page, Do.PLAN)
    yield "Europe's counts"
    for intent in Common.CLOSE, Do.PLAN, Ahead.TRY_IT_OUT, Europe.UPGRADE, Play:
        _tap(page, intent)
    yield "trying it out"
    _tap(page, Ahead.KEEP_LINE)
    yield "a plan that has just been kept"
    _tap(page, Common.CLOSE)
    yield "a plan that is ready"
    sit_at(visitor, positions("baron")["move"])
    for intent in Do.PLAN, PlanFor:
        _tap(page, intent)
    yield "pricing a route"
    _sheet(page, Baron.CONFIRM, Common.CLOSE, Do.PLAN)
    yield "a kept plan"
    sit_at(visitor, positions("tiles")["columns"])
    _sheet(page, Do.PLAN, Ahead.TRY_IT_OUT, Do.PLAN)
    yield "the tiles left, in a copy"


def _taking_back(visitor):
    page, match = visitor.page, at_an_auction()
    visitor.join(match, [match.to_move]).click("Bid")
    sent = visitor.link()
    _sheet(page, Do.UNDO)
    yield "undoing a move that was sent"
    _tap(page, Do.WITHDRAW)
    visitor.open(sent)
    expect(page.locator("#history .mark")).to_have_text("Taken back")
    yield "a dead line"
    for intent in Open.MENU, Do.REVIEW, InReview.PLAY_ON:
        _tap(page, intent)
    expect(page.locator("#history .mark")).to_have_text("Trial copy")
    yield "a trial copy"


def _keeping(visitor):
    page = visitor.page
    backup = {"roundhouse": 1, "stored": visitor.stored() | {"roundhouse.game.odd": "?"}}
    _tap(page, Delete)
    _sheet(page, Do.SHOW_DELETED)
    yield "deleted games"
    _tap(page, Common.CLOSE)
    file = {"name": "games.json", "mimeType": "application/json", "buffer": json.dumps(backup).encode()}
    page.locator("input[type=file]").first.set_input_files(file)
    expect(page.locator("#sheet")).to_contain_text("Backup opened")
    yield "an import's report"
    _tap(page, Common.CLOSE)


def shared(visitor):
    """What is the same in every game, and the companion."""
    page = visitor.page
    visitor.open(f"#{advanced('tiles', 2, moves=12, level='random', seed=2).code()}")
    expect(page.locator("#sheet")).to_contain_text("Which seat")
    yield "joining"
    _tap(page, Sit((0,)))
    for intent in Open.MENU, Open.SHARE:
        _sheet(page, intent)
        yield str(intent)
        _tap(page, Common.CLOSE)
    yield from _taking_back(visitor)
    visitor.python("from roundhouse.web.storage.settings import PACES; PACES['normal'] = 1e6")
    visitor.open(f"#{advanced('tiles', ['random'] * 2, moves=2, level='random').code()}").await_moves(3)
    yield "a computer's move, shown for ever"
    visitor.open("#companion/baron")
    _tap(page, RollFor)
    yield "companion"
    _tap(page, ShowTab("Chart"))
    yield "companion's chart"
    _sheet(page, Companion.EDIT_PLAYERS)
    yield "companion's players"
    visitor.open("#RH1nonsense")
    expect(page.locator("#sheet")).to_contain_text("cannot be opened")
    yield "a bad link"
    _tap(page, Common.CLOSE)
    yield "start"
    visitor.click("Rename")
    yield "rename"
    _tap(page, Common.CLOSE)
    yield from _keeping(visitor)


def in_a_room(visitor, guest):
    """The site must have a relay. The guest is not inspected."""
    page = visitor.page
    rooms.fill_in_form(
        guest, "europe", ["here", "elsewhere", "elsewhere", "elsewhere"], name="Annabel Lee-Carruthers"
    )
    guest.click("Open the room")
    visitor.open(guest.page.input_value("#invitation")).button("Enter the room").wait_for()
    yield "a room's door"
    page.locator(does(InRoom.ENTER)).dispatch_event("click")
    page.get_by_label("Your name").fill("Bo")
    yield "a guest's lobby"
    rooms.fill_in_form(visitor, "europe", ["here", "elsewhere", "easy"], name="Bo")
    yield "the form for a room"
    page.get_by_role("button", name="Open the room").dispatch_event("click")
    rooms.take_seat(guest.open(page.input_value("#invitation")), "Annabel Lee-Carruthers")
    expect(page.locator("#lobby-seats")).to_contain_text("Annabel")
    yield "the host's lobby"
    page.locator(does(InLobby.START_GAME)).dispatch_event("click")
    while not page.locator("#buttons .awaited").count():
        page.wait_for_selector("html[data-turn=here], #buttons .awaited", state="attached")
        if page.get_attribute("html", "data-turn") == "here":
            rooms.play_one({0: visitor}, rooms.game_of(visitor))
    yield "waiting in a room"
    for intent in Open.MENU, InRoom.SHOW_ROOM, InRoom.SHOW_PRIVATE_LINK, Open.SHARE:
        _sheet(page, intent)
        yield f"in a room, {intent}"
    _sheet(page, Open.MENU, AskHandOn(0))
    yield "leaving a seat"


def daily(visitor):
    page, date = visitor.page, "2026-12-01"
    visitor.open(friends_result("europe", date, "Annabel Lee-Carruthers"))
    play = page.locator("#sheet").get_by_role("link", name="Play")
    play.wait_for()
    yield "a friend's result"
    play.dispatch_event("click")
    visitor.button("To the board").wait_for()
    yield "a puzzle's task"
    _tap(page, Common.CLOSE)
    yield "a puzzle"
    for _ in range(3):
        _tap(page, Europe.UPGRADE)
        _tap(page, Play)
    yield "a puzzle's line"
    _sheet(page, InPuzzle.HAND_IN, CompareWith("best"))
    yield "results side by side"
    _tap(page, WalkThrough("best"))
    yield "the answer on the board"
    _sheet(page, InPuzzle.SHOW_RESULT, OfTheDay.SHARE_RESULT)
    yield "sharing a result"
    visitor.open(f"#daily/{date}")
    page.locator(".calendar").wait_for()
    yield "the calendar"


def record(visitor):
    page = visitor.page
    visitor.open("#record").button("Save").wait_for()
    yield "an empty record"
    stored = json.loads((Path(__file__).parents[1] / "saves" / "record.json").read_text("utf-8"))["stored"]
    later = json.loads(stored["roundhouse.record.game.0000000000a1"]) | {"at": 1799090000.0, "deal": "other"}
    stored["roundhouse.record.game.0000000000b1"] = json.dumps(later)
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    visitor.reload()
    for game in "tiles", "baron", "europe":
        _tap(page, ShowRecordOf(game))
        yield f"the record of {game}"
    _sheet(page, InRecord.EXPLAIN_RATING)
    yield "how the rating works"
    _tap(page, Common.CLOSE)
    _sheet(page, ShowFriend, ShowEntry("0000000000a2"))
    yield "an entry of the record"


def workshop(visitor):
    page = visitor.page
    visitor.open("#workshop").button("Start from Europe").wait_for()
    yield "workshop: list"
    visitor.click("Start from Europe")
    yield "workshop: map"
    page.locator("#workshop-tabs").get_by_text("Cities").click()
    page.get_by_label("Go to a city").select_option(label="Paris")
    yield "workshop: city"
    for name in "Rules", "Barons", "King Alfonso":
        visitor.click(name)
    yield "workshop: a Baron"
    for name in "Numbers", "Try it":
        visitor.click(name)
        yield f"workshop: {name}"
