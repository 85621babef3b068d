"""Hints, the review, lessons, and play without a mouse or without sight."""

from playwright.sync_api import expect

import roundhouse
from roundhouse import Seat, games
from tests.browser import tour
from tests.browser.games import advanced, at_an_auction, played_on
from tests.browser.visitor import PHONE

OVERFLOWING = "all => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.innerText)"


def test_a_hint_is_shown_on_the_board_with_its_reason_and_can_be_played(visit):
    match = advanced(until=lambda m: (m.state.turn, m.state.round) == (4, 3))
    second = games.definition("europe").coach().advise(match.view(match.to_move))[1]
    visitor = visit().join(match)
    visitor.click("Hint")
    visitor.page.locator("#advice").get_by_role("button", name="1 of").click()
    expect(visitor.page.locator("#advice")).to_contain_text(f"{second.label}: {second.reason}")
    visitor.page.locator("#buttons .primary").click()
    assert visitor.saved_match().actions[-1] == second.actions[0]


def test_the_history_keeps_secrets_and_plays_on_as_a_new_game_dealt_afresh(visit):
    visitor = visit().join(match := at_an_auction(turn=3))
    visitor.click("Menu")
    visitor.click("History")
    visitor.page.get_by_role("slider").fill("3")
    expect(visitor.page.locator("#prompt")).to_contain_text("Move 3 of")
    visitor.click("Previous move")
    assert not [baron for baron in match.game.decks.barons if baron in visitor.page.content()]
    visitor.click("Play on from here")
    branch = visitor.saved_match()
    assert (branch.actions, branch.view(None)) == (match.actions[:2], match.copy(2).view(None))
    assert branch.state.chance != match.copy(2).state.chance
    assert len(visitor.stored()) == 2


def test_playing_on_from_a_game_of_computers_gives_the_person_a_seat(visit):
    visitor = visit().open(f"#{advanced('tiles', ['random'] * 2).code()}")
    visitor.click("Review")
    visitor.click("Step through the game")
    visitor.page.get_by_role("slider").fill("20")
    visitor.click("Chart")
    expect(visitor.page.locator("#panel .chart .now")).to_be_attached()
    visitor.click("Play on from here")
    assert visitor.await_turn()
    assert [seat.is_person for seat in visitor.saved_match().seats].count(True) == 1


def test_moves_are_made_by_key_picked_from_a_list_and_typed_and_each_is_announced(visit):
    visitor = visit().join(match := at_an_auction(3))
    page = visitor.page
    page.keyboard.press("p")
    expect(page.locator("#ticker[role=status]")).to_have_text(f"{match.names[match.to_move]} passes.")
    page.keyboard.press("/")
    expect(page.locator("#sheet")).to_contain_text("Paris, at J13")
    page.get_by_label("Pick a move").select_option("bid 2000")
    visitor.click("Play")
    page.keyboard.press("/")
    page.get_by_label("Type a move").fill("bid 1000")
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_have_text("The lowest bid now is $3,000.")
    page.get_by_label("Type a move").fill("Bid $4,000")
    page.keyboard.press("Enter")
    assert [str(action) for action in visitor.saved_match().actions[-3:]] == ["pass", "bid 2000", "bid 4000"]


def test_the_guided_game_survives_a_reload_and_can_be_ended(visit):
    visitor = visit(PHONE).open("#learn/europe")
    visitor.await_turn()
    expect(visitor.page.locator("#lesson")).to_contain_text("Lesson 1 of")
    visitor.click("Show my Barons")
    visitor.click("Keep")
    visitor.reload().await_turn()
    expect(visitor.page.locator("#lesson")).to_contain_text("Lesson 2 of")
    visitor.click("Pass")
    expect(visitor.page.locator("[data-piece=lesson]")).to_be_in_viewport(ratio=0.99)
    visitor.click("End the lessons")
    expect(visitor.page.locator("#lesson")).to_be_hidden()
    visitor.click("Menu")
    visitor.click("Resume the lessons")
    expect(visitor.page.locator("#lesson")).to_contain_text("Lesson")


def test_in_words_a_shared_screen_names_no_baron_and_two_cities_are_enough_for_a_link(visit):
    visitor = visit(reduced_motion="reduce").join(match := advanced(moves=0))
    page, offered = visitor.page, match.state.player.offered
    page.keyboard.press("/")
    expect(page.get_by_label("Type a move")).to_be_visible()
    assert not [key for key in offered if key in page.content()]
    page.get_by_label("Type a move").fill("keep second")
    page.keyboard.press("Enter")
    assert visitor.saved_match().state.players[match.to_move].baron == offered[1]
    expect(visitor.button("Undo")).to_have_attribute("aria-disabled", "true")

    visitor.open(f"#{played_on(visitor.saved_match(), until=lambda m: m.state.phase == 'actions').code()}")
    visitor.reload().page.keyboard.press("/")
    page.get_by_label("Type a move").fill("build Berlin Prague")
    page.keyboard.press("Enter")
    (link,) = visitor.saved_match().state.links
    assert (link.start, link.end) == ("Berlin", "Prague")


def test_on_a_phone_a_lesson_or_a_hint_leaves_the_board_most_of_the_screen(visit):
    visitor = visit(PHONE, reduced_motion="reduce")
    page = visitor.page

    def assert_roomy(strip):
        expect(page.locator(f"{strip} [role=status]")).to_be_in_viewport(ratio=1)
        assert page.locator("#viewport").bounding_box()["height"] > PHONE["viewport"]["height"] / 2

    for game in games.NAMES:
        visitor.open(f"#learn/{game}").await_turn()
        assert_roomy("#lesson")
    for game, position in ("europe", "auction"), ("baron", "shop"), ("tiles", "columns"):
        tour.sit_at(visitor, tour.positions(game)[position])
        visitor.click("Hint")
        assert_roomy("#advice")
        page.keyboard.press("Escape")
        expect(page.locator("#advice")).to_be_hidden()


def test_the_widest_score_sheet_keeps_each_figure_in_its_cell_and_on_a_phone_each_name_whole(visit):
    names = [f"{first} Featherstonehaugh" for first in ("Alexis", "Bea", "Conrad", "Dinah", "Edmund", "Flo")]
    match = played_on(roundhouse.new("baron", [Seat(name, "normal") for name in names], seed=1))
    order = sorted(range(6), key=match.places().__getitem__)
    page = visit().open(f"#{match.code()}").page
    expect(page.locator("#sheet .scores tfoot td:visible")).to_have_count(6)
    assert page.locator("#sheet .scores tfoot td").evaluate_all(OVERFLOWING) == []

    rows = page.locator("#sheet .by-player summary")
    for width, height in (390, 844), (320, 568):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("#sheet .scores")).to_be_hidden()
        expect(rows.locator("bdi")).to_have_text([names[seat] for seat in order])
        totals = [match.game.about.score_text(match.scores()[seat]) for seat in order]
        expect(rows.locator("> b")).to_have_text(totals)
        expect(rows.last if width == 390 else rows.first).to_be_in_viewport(ratio=0.99)
        assert page.locator("#sheet .by-player :is(summary, bdi, b)").evaluate_all(OVERFLOWING) == []
    rows.first.click()
    lines = page.locator("#sheet .by-player td:visible")
    expect(lines).to_have_count(len(match.game.sheet(match.view(None))))
    assert lines.evaluate_all(OVERFLOWING) == []
