"""What the three games' controls share: tips, gestures, the Back button and motion."""

import pytest
from playwright.sync_api import expect

from roundhouse import games
from roundhouse.games.europe.rules import hexes
from tests.browser import tour
from tests.browser.games import advanced
from tests.browser.inspector import AUDIT
from tests.browser.visitor import PHONE

SMALLEST = PHONE | {"viewport": {"width": 320, "height": 568}}


def test_a_tip_shows_on_hover_focus_and_tap_and_motion_stops_when_asked(visit):
    ann = visit(has_touch=True)
    ann.context.add_init_script(path=AUDIT)
    page, tip = ann.join(match := tour.positions("europe")["auction"]).page, ann.page.get_by_role("tooltip")
    ann.button("Pass").hover()
    expect(tip).to_have_text("Drop out of this auction for good.P")
    page.keyboard.press("Escape")
    expect(tip).to_be_hidden()
    ann.button("Pass").focus()
    page.keyboard.press("Tab")
    expect(tip).to_contain_text("The last bidder left pays")
    page.locator("#standing td").nth(2).tap()
    expect(tip).to_contain_text("IncomePaid at the end of each turn")
    expect(tip).to_be_in_viewport(ratio=1)
    expect(page.locator("#sheet")).to_be_hidden()
    assert ann.moves == len(match.actions)

    for setting in "no-preference", "reduce":
        page.emulate_media(reduced_motion=setting)
        tour.sit_at(ann, tour.positions("baron")["move"])
        page.wait_for_selector("#board:not(.moving)", state="attached")
        page.evaluate("audit.motion()")
        page.keyboard.press("+")
        ann.click("Menu")
        moved = {fault.removeprefix("moves: ") for fault in page.evaluate("audit.motion()")}
        assert moved >= {"arrive", "baron-tumble", "the board"} if setting != "reduce" else not moved


def gesture(page, *frames):
    """Each frame is where the fingers are."""
    fingers = page.context.new_cdp_session(page)
    for number, points in enumerate([*frames, []]):
        kind = "touchEnd" if not points else "touchMove" if number else "touchStart"
        touches = [{"x": x, "y": y} for x, y in points]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def test_on_the_smallest_phone_only_a_tap_chooses_and_the_edge_of_the_board_is_in_reach(visit):
    ann = visit(SMALLEST, reduced_motion="reduce")
    page = ann.page
    positions = [
        tour.positions("europe")["action"],
        tour.positions("baron")["move"],
        tour.positions("tiles")["start"],
    ]
    for match in positions:
        tour.sit_at(ann, match)
        page.evaluate("() => { globalThis.taps = 0; viewport.onclick = () => taps++; }")
        asked, frame = page.inner_html("#controls"), page.locator("#viewport").bounding_box()
        x, y, width = frame["width"] / 2 + 30, frame["y"] + frame["height"] / 2, ann.on_screen((100, 0))[0]
        width -= ann.on_screen((0, 0))[0]
        gesture(page, *([(x - spread, y), (x + spread, y)] for spread in (20, 25, 30)))
        left = ann.on_screen((0, 0))[0]
        assert ann.on_screen((100, 0))[0] - left == pytest.approx(1.5 * width, rel=0.05)
        gesture(page, *([(x - shift, y)] for shift in (0, 15, 30)))
        assert ann.on_screen((0, 0))[0] < left - 10
        assert (page.evaluate("taps"), page.inner_html("#controls")) == (0, asked)
        assert ann.moves == len(match.actions)
    page.touchscreen.tap(x - 30, y)  # on the starting tile that was pinched and dragged
    ann.await_moves(1)

    board = games.rules("europe").board
    tour.sit_at(ann, advanced("europe", until=lambda m: m.state.phase == "actions", level="random"))
    for width, height in (320, 568), (568, 320):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function("width => innerWidth === width", arg=width)
        for city in "Lisbon", "Madrid":
            ann.button("Whole board").tap()
            page.touchscreen.tap(*ann.on_screen(hexes.centre(board.cities[city].at)))
            expect(page.locator("#prompt .asks")).to_contain_text(city)
        expect(ann.button("Build for")).to_be_in_viewport(ratio=1)
        ann.button("Cancel").tap()


def test_back_closes_what_covers_the_board_then_leaves_and_loses_nothing(visit):
    ann = visit(PHONE, reduced_motion="reduce").open().start("tiles", ["here"])
    page, sheet = ann.page, ann.page.locator("#sheet")
    table = page.url
    page.locator("#prompt button.column").first.tap()
    for opener, cover in ("Menu", sheet), ("Log", page.locator(".tabs.open")):
        ann.click(opener)
        expect(cover).to_be_visible()
        page.evaluate("history.back()")
        expect(cover).to_be_hidden()
        assert page.url == table

    ann.click("Menu")
    ann.click("History")
    expect(page.get_by_role("slider")).to_be_visible()
    page.evaluate("history.back()")
    expect(page.locator("#prompt")).to_contain_text("lays the tiles")

    ann.click("Menu")
    ann.click("Close")
    page.evaluate("history.back()")
    expect(page.locator("#resume")).to_contain_text("Continue")
    page.evaluate("history.forward()")
    expect(page.locator("#prompt").get_by_text("lays the tiles")).to_be_visible()
    assert page.url == table
