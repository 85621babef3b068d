"""Asking about a move, and the review of a finished game, by clicks."""

import json

from playwright.sync_api import expect

import roundhouse
from roundhouse import Seat, games
from tests.browser.games import advanced, played_on
from tests.browser.visitor import PHONE

SLOW = 120_000  # the review plays on from each doubtful move


def hints_counted(visitor):
    (save,) = (text for key, text in visitor.stored().items() if key.startswith("roundhouse.game."))
    return json.loads(save).get("hints", 0)


def test_a_hint_weighs_the_move_that_is_ready_and_leaves_it_ready(visit):
    match = advanced(until=lambda m: (m.state.turn, m.state.round) == (4, 3))
    visitor = visit(PHONE).join(match)
    advice = visitor.page.locator("#advice")
    visitor.click("Pass")
    visitor.click("Hint")
    expect(advice.locator(".own")).to_contain_text("Pass: costs nothing")
    expect(advice.locator(".gap")).to_contain_text("behind")
    advice.get_by_role("button", name="1 of").click()
    expect(advice.locator(".gap")).to_contain_text("Best")
    visitor.click("Close the hint")
    visitor.click("Hint")
    expect(advice.locator(".own")).to_be_visible()
    visitor.click("Cancel")
    expect(advice).to_be_hidden()


def test_a_rivals_move_can_be_asked_about_in_mid_game_which_counts_as_a_hint(visit):
    match = advanced(
        "europe",
        ["person", "easy"],
        until=lambda m: m.state.round == 2 and m.state.turn == 3 and m.to_move == 0,
    )
    visitor = visit().join(match)
    visitor.click("Plan")
    visitor.click("Ask about a move")
    visitor.click("Ask about this move")
    expect(visitor.page.locator("#prompt .marked")).to_be_visible()
    expect(visitor.page.locator("#prompt .chances")).to_have_count(0)
    assert hints_counted(visitor) == 1


def test_the_review_names_mistakes_and_each_can_be_tried_again_with_nothing_stored(visit):
    careless = advanced("europe", ["person", "normal"], moves=14, level="random")
    visitor = visit().open(f"#{played_on(careless).code()}")
    page = visitor.page
    expect(page.locator("#sheet")).to_contain_text("Final score")
    visitor.click("Review")
    expect(page.locator("#sheet .chart polyline")).to_have_count(8)
    page.locator("#sheet div.mistake").nth(1).wait_for(timeout=SLOW)
    visitor.click("Stop")
    expect(page.locator("#sheet .flag")).to_have_count(page.locator("#sheet div.mistake").count())
    stored = visitor.stored()

    page.locator("#sheet div.mistake", has_not_text="Bid").get_by_role(
        "button", name="Try again"
    ).first.click()
    expect(page.locator("#advice")).to_contain_text("Find a better move")
    visitor.click("Upgrade")
    page.locator("#buttons .primary").click()
    expect(page.locator("#prompt")).to_contain_text("Upgrade to level")
    expect(page.locator("#prompt .marked")).to_be_visible()
    visitor.click("Show best")
    expect(page.locator("#prompt")).to_contain_text("The best move")
    visitor.click("What was played")
    expect(page.locator("#prompt .marked")).to_contain_text("Mistake")
    assert visitor.stored() == stored

    visitor.click("Try again")
    expect(page.locator("#advice")).to_contain_text("Find a better move")
    page.go_back()
    expect(page.locator("#prompt .marked")).to_contain_text("Mistake")
    page.reload()
    page.locator("#sheet .chart").first.wait_for(timeout=SLOW)
    assert page.locator("#sheet div.mistake").count() >= 2  # found before, and not looked for again


def test_the_expert_plays_in_the_page_as_it_does_in_python(visit):
    for game, moves in ("europe", 40), ("tiles", 50):
        seats = [Seat("Ann", "expert"), Seat("Bo", "expert")]
        match = played_on(roundhouse.new(game, seats, seed=5), moves=moves)
        expected = played_on(match, moves=6, level="expert")
        playing = f"""
import roundhouse
match = roundhouse.load({match.code()!r})
for _ in range(6):
    match.play(match.choose(roundhouse.games.bot({game!r}, "expert")))
match.code()
"""
        assert visit().open().python(playing) == expected.code()
    assert "expert" not in games.bots("baron")


def test_a_weighed_turn_of_tiles_is_shown_on_its_own_landscape_under_its_players_name(visit):
    match = advanced(
        "tiles", ["person", "easy"], until=lambda m: m.state.round > 2 and m.to_move == 0 and m.steps[-1].seat
    )
    visitor = visit(PHONE).join(match)
    for name in "Plan", "Ask about a move", "Ask about this move":
        visitor.click(name)
    expect(visitor.page.locator("#prompt .marked + p")).to_contain_text("Bo · Take column")
    expect(visitor.page.locator("[data-piece=owner]")).to_contain_text("Bo")
