"""Railroad Tiles with everyone building at once: at one screen, and by link."""

from playwright.sync_api import expect

import roundhouse
from roundhouse.core.game import StepIn
from roundhouse.core.identity import Identity
from tests.browser.games import played_on
from tests.browser.visitor import PHONE


def building():
    match = roundhouse.new("tiles", ["Ann", "Bo"], seed=3, options={"order": "together"})
    match.identity = Identity(7)
    return played_on(match, until=lambda m: len(m.movers) == 2)


def play_the_hint(visitor):
    moves = visitor.moves
    visitor.click("Hint")
    expect(visitor.page.locator("#advice [role=status]")).to_be_visible()
    visitor.page.locator("#buttons .primary").click()
    visitor.await_moves(moves + 1)


def landscape(visitor):
    """The places that hold a tile."""
    tiles = visitor.page.locator("#pieces [data-piece^='tile ']")
    return sorted(tiles.evaluate_all("all => all.map((each) => each.dataset.piece)"))


def try_a_tile(visitor):
    before = landscape(visitor)
    visitor.click("Next place")
    after = landscape(visitor)
    assert len(after) == len(before) + 1
    return after


def test_at_one_screen_each_builds_in_turn_and_keeps_a_draft_through_a_reload(visit):
    match = building()
    table = visit(PHONE, reduced_motion="reduce").join(match)
    for seat in match.movers:
        expect(table.page.locator("#prompt .asks")).to_contain_text(match.names[seat])
        tried = try_a_tile(table)
        assert landscape(table.reload()) == tried
        play_the_hint(table)
    expect(table.page.locator("#prompt")).to_contain_text("takes a column")
    assert table.saved_match().state.round == 2


def test_by_link_the_second_may_finish_first_and_the_first_keeps_their_draft(visit):
    match = building()
    first, second = match.movers
    ann = visit(PHONE, reduced_motion="reduce").join(match, [first])
    tried = try_a_tile(ann)

    bo = visit(reduced_motion="reduce").join(match, [second])
    expect(bo.page.locator("#prompt .asks")).to_contain_text(match.names[second])
    play_the_hint(bo)
    assert StepIn(second) in bo.saved_match().actions[len(match.actions) :]
    expect(bo.page.locator("#buttons")).to_have_text(f"Send the game to {match.names[first]}")

    ann.open(bo.link()).await_moves(bo.moves)
    if ann.page.locator("#sheet[open]").count():
        ann.click("To the board")
    assert landscape(ann) == tried
    play_the_hint(ann)
    bo.open(ann.link()).await_moves(ann.moves)
    assert bo.saved_match().state.round == 2
    assert len(ann.stored()) == len(bo.stored()) == 1
