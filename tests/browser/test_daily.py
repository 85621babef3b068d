"""The games of the day, played and shared in the page."""

from playwright.sync_api import expect

from roundhouse.games.europe.rules import puzzle
from roundhouse.games.europe.rules.actions import Build, Deliver
from roundhouse.games.europe.screen.intents import PickCity, PickCube
from tests.browser.games import puzzle_of
from tests.browser.visitor import PHONE, does

DATE = "2027-01-05"


def on_the_day(visitor):
    visitor.page.clock.set_fixed_time(f"{DATE}T12:00:00")
    return visitor


def click_out(visitor, line):
    """A line whose links each take one action."""
    page = visitor.page
    for done, action in enumerate(line, 1):
        page.locator(".actions").get_by_role("button", name=type(action).__name__).click()
        if isinstance(action, Build):
            for city in action.places[0], action.places[-1]:
                page.locator(f"#prompt select{does(PickCity)}").select_option(city)
        elif isinstance(action, Deliver) and not page.locator("#buttons .primary").count():
            page.locator(f"#prompt {does(PickCube(action.origin, action.colour))}").click()
        page.locator("#buttons .primary").click()
        visitor.await_moves(done)


def test_a_puzzle_is_solved_offline_and_a_friend_sees_the_line_only_after_playing(visit):
    start, best, greedy = puzzle.read(puzzle_of(DATE))
    ann = on_the_day(visit(PHONE, offline_ready=True, reduced_motion="reduce")).open()
    ann.page.wait_for_selector("html[data-offline=ready]", state="attached")
    ann.context.set_offline(True)
    ann.page.locator("#today [href='#daily/europe']").click()
    ann.click("To the board")
    click_out(ann, best)
    ann.reload().click("Hand it in")
    expect(ann.page.locator("#sheet")).to_contain_text("Solved")
    ann.click("Share result")
    *lines, link = ann.page.input_value("#link").splitlines()
    assert lines[::2] == ["Roundhouse, Tuesday 5 January 2027", "Solved: found the best line."]

    bo = on_the_day(visit(reduced_motion="reduce")).open(link)
    sheet = bo.page.locator("#sheet")
    expect(sheet).to_contain_text("Solved")
    expect(sheet.locator(".line")).to_have_count(0)
    sheet.get_by_role("link", name="Play").click()
    bo.click("To the board")
    click_out(bo, greedy)
    bo.click("Hand it in")
    scores = [str(puzzle.score(puzzle.after(start, line))) for line in (greedy, best, best)]
    expect(sheet.locator(".day-scores b")).to_have_text(scores)
    expect(sheet.locator(".side-by-side .line")).to_have_count(2)
    sheet.get_by_role("link", name="Calendar").click()
    expect(sheet.locator(".streak")).to_contain_text("1 day in a row")
    bo.click("Close")
    expect(bo.page.locator("#today-europe")).to_contain_text("short")
