"""Planning while it is not one's move, and trying a line out."""

from playwright.sync_api import expect

from roundhouse.games.europe.rules import hexes
from tests.browser import rooms
from tests.browser.games import advanced
from tests.browser.visitor import PHONE


def test_a_link_is_priced_in_the_auction_and_is_ready_after_a_reload_and_in_a_second_tab(visit):
    match = advanced("europe", 2, until=lambda match: match.state.phase == "auction")
    visitor = visit(reduced_motion="reduce").join(match)
    page, moves = visitor.page, visitor.moves
    other = visitor.another_tab().open(page.url)
    for city in "Frankfurt", "Munich":
        visitor.tap_board(hexes.centre(match.state.board.cities[city].at))
    expect(page.locator("#prompt")).to_contain_text("builds Frankfurt–Munich")
    visitor.button("Build for").dblclick()
    expect(page.locator("#advice")).to_contain_text("Kept: Build Frankfurt–Munich.")
    assert visitor.reload().moves == moves
    visitor.click("Bid $1,000")
    visitor.click("Pass")
    for tab in visitor, other:
        expect(tab.page.locator("#advice")).to_contain_text("Your plan. Build Frankfurt–Munich for $")
    assert not visitor.saved_match().state.links
    page.keyboard.press("s")
    page.keyboard.press("Enter")
    expect(page.locator("#advice")).to_be_empty()
    assert [(link.start, link.end) for link in visitor.saved_match().state.links] == [("Frankfurt", "Munich")]


def test_a_room_goes_on_under_a_scratch_copy_and_calls_the_player_back(visit, host, files):
    with rooms.with_a_relay(host, files):
        people = rooms.two_at_a_table(visit, "europe", screen=PHONE)
        match = rooms.play_until(people, lambda match: match.state.phase == "actions", level="easy")
        waiter = people[1 - match.to_move]
        page, stored = waiter.page, waiter.stored()
        waiter.click("Plan", exact=True)
        waiter.click("Try it out")
        for name in "Pass", "Pass", "Upgrade", "Upgrade for":
            waiter.click(name)
        assert waiter.stored() == stored
        rooms.play_one(people, match, "easy")
        expect(page.locator("#advice [role=alert]")).to_contain_text(
            "This is a copy. The real game is waiting"
        )
        expect(page.locator("#ticker")).to_contain_text("In the real game:")
        waiter.click("Keep as plan")
        waiter.click("To the real game")
        waiter.click("Show", exact=True)
        waiter.click("Upgrade for")
        rooms.await_position(people[match.to_move], len(match.steps) + 1)
        assert str(rooms.game_of(people[match.to_move]).actions[-1]) == "upgrade"


def test_a_plan_that_is_replaced_or_dropped_can_be_had_back(visit):
    match = advanced("europe", 2, until=lambda match: match.state.phase == "auction")
    visitor = visit(PHONE, reduced_motion="reduce").join(match, [match.to_move])
    page, moves = visitor.page, visitor.moves

    def plan_upgrades(times):
        visitor.click("Plan", exact=True)
        visitor.click("Plan my move")
        for name in ["Upgrade", "Upgrade for"] * times:
            visitor.click(name)

    plan_upgrades(3)
    expect(page.locator("#sheet")).to_contain_text("Plan kept")  # so no real button is under the finger
    visitor.click("To the real game")
    plan_upgrades(1)
    visitor.click("Back to the game")
    visitor.click("Keep the earlier plan")
    visitor.click("Plan", exact=True)
    plan = page.locator(".kept-plan p")
    expect(plan).to_contain_text("Then:")
    visitor.click("Drop the plan")
    expect(plan).to_have_count(0)
    page.locator("#toast").get_by_role("button", name="Undo").click()
    visitor.click("Plan", exact=True)
    expect(plan).to_contain_text("Then:")

    visitor.click("Try it out")
    expect(page.locator("#advice")).to_contain_text("Trying it out")
    page.go_back()
    expect(page.locator("#advice")).to_be_hidden()
    expect(visitor.button("Menu")).to_be_visible()
    assert visitor.moves == moves
