"""Rail Baron in the built page, by clicks alone."""

import re

from playwright.sync_api import expect

import roundhouse
from roundhouse.games.baron.rules.edition import FIRST
from roundhouse.games.baron.rules.state import Phase
from roundhouse.games.baron.rules.track import Walk
from tests.browser.visitor import PHONE

DECISION = "#buttons .primary"


def decide(ann):
    """Race for the goal: one cheap railroad, then a Superchief, then nothing; and declare at once."""
    page = ann.page
    asked, offered = page.inner_text("#prompt .asks"), page.inner_text("#buttons")
    if "may buy" in asked:
        state = ann.saved_match().state
        if 0 not in state.owners and page.locator("#prompt > .choice:not(:has(.beyond, .bad))").count():
            page.locator("#prompt > .choice:not(:has(.beyond, .bad))").last.click()
        elif state.player.cash > 50_000 and page.locator("#prompt .trains").count():
            ann.click("Superchief")
        else:
            return ann.click("Buy nothing")
    elif "name any region" in asked or "must sell" in asked:
        page.locator("#prompt .choice").last.click()
    elif "may bid" in asked:
        return ann.click("Pass")
    elif "Run " in offered:
        return ann.click(re.compile("^Run "))
    return page.click(DECISION)


def test_a_short_game_is_played_to_a_win(visit):
    ann = visit(reduced_motion="reduce").fix_seed(3).open()
    ann.start("baron", ["here", "easy"], {"short": True}, names=["Ann", "Bo"]).set_pace("Instant")
    while True:
        ann.page.wait_for_selector(
            f"html:is([data-turn=over], [data-turn=here]:has({DECISION}))", state="attached"
        )
        if not ann.await_turn():
            break
        moves = ann.moves
        decide(ann)
        ann.await_moves(moves + 1)
    expect(ann.page.locator("#sheet .winner")).to_contain_text("Ann")
    match = ann.saved_match()
    assert match.winners == [0]
    assert match.scores()[0] >= 100_000
    assert 0 in match.state.owners


def test_the_form_suggests_a_preset_for_the_table_and_a_quick_game_starts_with_its_draft(visit):
    ann = visit(PHONE, reduced_motion="reduce").fix_seed(3).open("#new/baron")
    form = ann.page.locator("#new-baron")
    chosen = form.locator("[data-preset][aria-pressed=true] b")
    expect(chosen).to_have_text("Seattle")
    expect(form.get_by_text("Groups of railroads", exact=True)).to_be_hidden()
    for players, preset in (3, "Net worth"), (5, "Seattle"), (2, "Net worth"):
        form.locator(f"[name=players][value='{players}']").check()
        expect(chosen).to_have_text(preset)
    form.get_by_role("button", name=re.compile("^Seattle")).click()
    form.locator("[name=players][value='3']").check()
    expect(chosen).to_have_text("Seattle")
    form.locator(".switches summary").click()
    expect(form.get_by_text("Length", exact=True)).to_be_hidden()
    form.get_by_role("button", name=re.compile("^Quick")).click()
    ann.click("Start the game")
    expect(ann.page.locator("#prompt .asks")).to_contain_text("drafts a railroad 1 of 8", timeout=60_000)
    ann.page.locator("#prompt > .choice").first.click()
    moves = ann.moves
    ann.page.click(DECISION)
    ann.await_moves(moves + 1)
    match = ann.saved_match()
    assert {key for key, value in match.options.items() if value is True} == {"quick", "highest_first"}
    assert 0 in match.state.owners


def test_on_a_phone_a_roll_survives_a_reload_and_a_path_is_picked_on_the_board(visit):
    match = roundhouse.new("baron", ["Ann", "Bo"], seed=4)
    ann = visit(PHONE).join(match)
    ann.click("Roll a destination")
    expect(ann.page.locator("[data-piece=reading]")).to_contain_text(" cm: $")
    expect(ann.button("Pick dots")).to_be_visible()
    rolled = ann.saved_match().state
    assert rolled.phase is Phase.MOVE
    expect(ann.button("Undo")).to_have_attribute("aria-disabled", "true")

    step = Walk.of(rolled).next_steps()[-1]
    ann.tap_board(FIRST.board.dots[step.end].at)
    expect(ann.page.locator("#prompt")).to_contain_text("1 of ")
    ann.reload()
    expect(ann.page.locator("#prompt")).to_contain_text("1 of ")
    assert ann.saved_match().state == rolled

    ann.page.click(DECISION)
    ann.await_moves(3)
    assert ann.saved_match().actions[2].path[0].end == step.end


def test_the_companion_rolls_a_trip_and_remembers_it(visit):
    ann = visit(PHONE).fix_seed(1).open("#companion/baron")
    ann.click("Players")
    ann.page.get_by_label("From").first.select_option("Seattle")
    ann.page.get_by_label("To", exact=True).first.select_option("Miami")
    ann.click("Done")
    expect(ann.page.locator("#prompt")).to_contain_text(
        f"${500 * FIRST.board.ruler_cm('Seattle', 'Miami'):,}"
    )
    ann.reload().click("from Miami")
    expect(ann.page.locator("#prompt .look-up").first).to_be_visible()


def test_on_a_phone_six_rows_show_and_a_tap_on_a_city_picks_its_player(visit):
    ann = visit(PHONE).fix_seed(1).open("#companion/baron")
    ann.click("Players")
    for players in (5, 6):
        ann.click("Add a player")
        expect(ann.page.locator(".traveller")).to_have_count(players)
    ann.page.get_by_label("Home").last.select_option("Boston")
    ann.page.get_by_label("Home").first.select_option("Reno")
    ann.click("Done")
    for row in ann.page.locator(".trips > button").all():
        expect(row).to_be_in_viewport(ratio=0.99)
    ann.page.locator(".trips").get_by_text("Boston").tap()
    expect(ann.page.locator(DECISION)).to_have_text("Roll for Whitefrom Boston")
