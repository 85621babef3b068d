"""Railways of Europe, played in the page."""

from itertools import count

import pytest
from playwright.sync_api import expect

import roundhouse
from roundhouse import Seat, games
from roundhouse.core.intents import Common, ShowPlayer, read
from roundhouse.games.europe.rules import cities, hexes
from roundhouse.games.europe.rules.actions import Bid, Build, Deliver, Keep, Pass, Take, Upgrade, Urbanize
from roundhouse.games.europe.rules.state import ACTIONS
from roundhouse.games.europe.screen.intents import PickCard, PickCube
from tests.browser.games import advanced
from tests.browser.visitor import DESKTOP, PHONE

BOARD = games.rules("europe").board


def control(intent):
    return f"[data-do='{intent}']"


def tap_city(visitor, name):
    visitor.tap_board(hexes.centre(BOARD.cities[name].at))


def wanted(match):
    """What the person would like to do: as the computer would, but sure to try every kind of action."""
    view = match.view(0)
    done = {type(step.action) for step in match.steps if step.seat == 0}
    if view.phase == ACTIONS and view.turn > 4 and not view.unfinished(0):
        if Urbanize not in done:
            return Urbanize(*next(cities.urbanizations(view)))
        if Take not in done:
            return next(action for action in match.legal() if isinstance(action, Take))
    return match.choose(games.bot("europe", "normal"))


def click_out(visitor, match, action):
    page = visitor.page
    confirm = page.locator("#buttons .primary")
    if isinstance(action, Keep):
        visitor.click("Show my Barons")
        visitor.click("Keep")
    elif match.state.phase != ACTIONS:
        visitor.click("Bid" if isinstance(action, Bid) else "Pass")
    elif match.state.unfinished(0) and "Build for" in page.inner_text("#buttons"):
        confirm.click()  # the page has kept the rest of the planned link
    else:
        if visitor.page.locator(f"#buttons {control(Common.CANCEL)}").count():
            visitor.click("Cancel")
        choose(visitor, match, action)
        confirm.click()


def choose(visitor, match, action):
    page = visitor.page
    page.locator(".actions").get_by_role(
        "button", name="Cards" if isinstance(action, Take) else type(action).__name__
    ).click()
    if isinstance(action, Build):
        visitor.tap_board(hexes.centre(action.path[0]))
        if action.finishes:
            tap_city(visitor, action.places[-1])
        else:
            page.locator("#prompt .chips .button").first.click()
    elif isinstance(action, Deliver):
        page.locator(f"#pieces {control(PickCube(action.origin, action.colour))} > g > g").last.click()
    elif isinstance(action, Take | Urbanize):
        if isinstance(action, Take):
            page.locator(f"#sheet {control(PickCard(action.card))}").click()
        if action.city:
            tap_city(visitor, action.city)
        if action.colour:
            visitor.click(action.colour.title())


def test_a_person_plays_two_computers_by_clicks_to_the_score_sheet(visit):
    visitor = visit(reduced_motion="reduce").fix_seed(4).open()
    visitor.start("europe", ["here", "normal", "normal"], names=["Ann"]).set_pace("Instant")
    while visitor.await_turn():
        match = visitor.saved_match()
        click_out(visitor, match, wanted(match))
        visitor.await_moves(len(match.steps))

    match = visitor.saved_match()  # replayed here on CPython, from what Pyodide stored
    assert match.over
    used = {type(step.action) for step in match.steps if step.seat == 0}
    assert used >= {Build, Deliver, Upgrade, Urbanize, Take}
    order = sorted(range(3), key=match.places().__getitem__)
    sheet = visitor.page.locator("#sheet")
    expect(sheet.locator("tfoot td")).to_have_text(
        [str(match.scores()[seat]).replace("-", "−") for seat in order]
    )
    expect(sheet).to_contain_text(match.names[match.winners[0]])

    visitor.click("Rematch")
    expect(sheet).to_be_hidden()
    again = visitor.saved_match()
    assert (again.seats, again.over) == (match.seats, False)
    assert again.seed != match.seed
    assert len(visitor.stored()) == 2


def at_first_action(kinds=("person", "person")):
    for seed in count():
        match = roundhouse.new("europe", [Seat(n, k) for n, k in zip("ABC", kinds, strict=False)], seed=seed)
        while match.state.phase != ACTIONS:
            match.play(next(iter(match.legal())))
        if match.to_move == 0:
            return match
    raise AssertionError


def test_a_course_is_offered_reshaped_built_undone_and_redone(visit):
    visitor = visit().join(match := at_first_action())
    page = visitor.page
    tap_city(visitor, "Berlin")
    tap_city(visitor, "Warsaw")
    offered = match.game.parse(match.state, read(page.get_attribute("#buttons .primary", "data-do")).move)
    expect(page.locator("#prompt")).to_contain_text("needs 2 bonds")
    detour = hexes.neighbour(offered.path[2], 5)
    assert detour not in offered.path
    visitor.tap_board(hexes.centre(detour))
    assert visitor.moves == len(match.actions), "nothing is spent until it is confirmed"
    visitor.click("Build for")
    built = visitor.saved_match()
    assert detour in built.state.links[0].path

    visitor.click("Undo")
    assert visitor.saved_match().state == match.state
    visitor.click("Redo")
    assert visitor.saved_match().state == built.state


def test_an_illegal_choice_says_why_and_changes_nothing(visit):
    visitor = visit().join(at_first_action())
    before = visitor.saved_match().code()
    visitor.click("Urbanize")
    tap_city(visitor, "Paris")
    expect(visitor.page.locator("#toast")).to_contain_text("Only a grey city can be urbanized")
    assert visitor.saved_match().code() == before


def test_a_baron_stays_hidden_on_a_shared_screen_until_its_owner_asks(visit):
    visitor = visit().join(match := at_first_action())
    baron = match.game.decks.barons[match.state.players[0].baron].name
    visitor.page.locator(f"#standing {control(ShowPlayer(0))}").click()
    assert baron not in visitor.page.content()
    visitor.click("secret Baron")
    expect(visitor.page.locator("#sheet")).to_contain_text("look away")
    assert baron not in visitor.page.content()
    visitor.click("I am A")
    expect(visitor.page.locator("#sheet")).to_contain_text(baron)
    visitor.click("Close")
    assert baron not in visitor.page.content()


def test_a_seat_is_handed_to_the_computer_and_taken_back(visit):
    visitor = visit().join(match := at_first_action())
    visitor.click("Menu")
    visitor.page.get_by_label("Who plays A").select_option("normal")
    visitor.await_moves(len(match.actions) + 1)
    visitor.page.get_by_label("Who plays A").select_option("here")
    saved = visitor.saved_match()
    assert saved.steps[-1].seat == 0
    assert not isinstance(saved.actions[-1], Pass)
    assert saved.seats == match.seats


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_figures_and_the_confirm_button_are_always_in_view(visit, screen):
    match = advanced("europe", 5, until=lambda m: m.state.turn == 6 and m.state.phase == ACTIONS)
    visitor = visit(screen).join(match)
    visitor.click("Upgrade")
    page = visitor.page
    for words in ("Turn", "Round", "Empty", "Score", "Cash", "Income", "Bonds", "Engine"):
        expect(page.locator("#status, #standing").get_by_text(words, exact=True)).to_be_in_viewport(ratio=1)
    expect(page.locator("#standing tbody tr").last).to_be_in_viewport(ratio=1)
    expect(page.locator("#buttons .primary")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == screen["viewport"]["width"]
    if screen is PHONE:
        visitor.click("Enlarge the standings")
    visitor.click("Income")
    expect(page.locator("#sheet .income .emblem")).to_have_count(5)


def test_the_board_pans_and_zooms_by_mouse_and_a_drag_chooses_nothing(visit):
    visitor = visit().join(at_first_action())
    page, paris, berlin = visitor.page, *(hexes.centre(BOARD.cities[c].at) for c in ("Paris", "Berlin"))
    (x, y), (far, _) = visitor.on_screen(paris), visitor.on_screen(berlin)
    page.mouse.move(x, y)
    page.mouse.wheel(0, -500)
    page.wait_for_function("document.getElementById('board').offsetWidth > 1500")
    assert visitor.on_screen(berlin)[0] - visitor.on_screen(paris)[0] > 1.5 * (far - x)
    page.mouse.down()
    page.mouse.move(x + 80, y - 60, steps=4)
    page.mouse.up()
    assert visitor.on_screen(paris) == pytest.approx([x + 80, y - 60], abs=2)
    expect(page.locator("#prompt")).to_contain_text("3 actions left")


def test_a_glide_stops_where_it_is_when_the_board_is_touched(visit):
    page = visit().join(at_first_action()).page
    page.wait_for_selector("#board:not(.moving)", state="attached")
    board = page.locator("#board")
    before = board.bounding_box()
    page.evaluate("""() => {
      document.querySelector("[data-page-do='zoom in']").click();
      const [glide] = document.getElementById("board").getAnimations();
      glide.pause();
      glide.currentTime = 100;
    }""")
    midway = board.bounding_box()
    assert midway["width"] == pytest.approx(1.3 * before["width"], abs=2)
    page.mouse.move(400, 400)
    page.mouse.down()
    page.mouse.up()
    assert page.evaluate("document.getElementById('board').getAnimations().length") == 0
    assert board.bounding_box() == pytest.approx(midway, abs=2)

    page.locator("[data-page-do='zoom fit']").click()
    page.set_viewport_size({"width": 1000, "height": 700})
    expect(board).to_be_in_viewport(ratio=0.99)


def test_the_board_zooms_by_a_pinch_and_a_touch_chooses_a_city(visit):
    visitor = visit(PHONE).join(at_first_action())
    page, munich, vienna = visitor.page, *(hexes.centre(BOARD.cities[c].at) for c in ("Munich", "Vienna"))
    (x, y), (far, _) = visitor.on_screen(munich), visitor.on_screen(vienna)
    fingers = page.context.new_cdp_session(page)
    for kind, spread in ("touchStart", 30), ("touchMove", 45), ("touchMove", 60), ("touchEnd", 0):
        points = [{"x": x + side * spread, "y": y} for side in (-1, 1) if spread]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert visitor.on_screen(vienna)[0] - visitor.on_screen(munich)[0] == pytest.approx(
        2 * (far - x), rel=0.05
    )
    expect(page.locator("#prompt")).to_contain_text("3 actions left")
    page.touchscreen.tap(*visitor.on_screen(munich))
    expect(page.locator("#prompt")).to_contain_text("builds from Munich")
