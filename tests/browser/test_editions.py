"""Two editions of one game in one page, each with its own computer players, drawing and rules text."""

from playwright.sync_api import expect

from roundhouse import Match, Seat, games
from tests.browser.games import played_on

# This is run here and in the page.
EDITIONS = """
from copy import copy
from dataclasses import replace
from roundhouse import games
from roundhouse.games.europe.rules.edition import FIRST
from roundhouse.games.europe.rules.game import Europe

board = copy(FIRST.board)
board.built_in_as = ""  # the site has no backdrop for this edition, so the page draws one
prices = {"bond_value": 8_000, "urbanize_price": 7_000, "ridge_price": 9_000}
made_up = replace(FIRST, version=9, board=board, rounds=2, **prices)
editions = {**games.versions("europe"), 9: Europe(made_up)}
"""
# The worker has a Python of its own, which knows no made-up edition, so here the page does the thinking.
NO_WORKER = "window.Worker = class { constructor() { throw new Error('no workers'); } }"


def at_anns_action(match):
    return match.to_move == 0 and match.state.phase == "actions"


def test_two_editions_are_played_turn_about_in_one_page(visit, monkeypatch):
    exec(EDITIONS, made := {})
    monkeypatch.setattr(games, "versions", lambda name: made["editions"])
    visitor = visit(reduced_motion="reduce")
    visitor.context.add_init_script(NO_WORKER)
    page = visitor.open().page
    visitor.python(f"{EDITIONS}games.versions = lambda name, editions=editions: editions")

    seats = ["Ann", Seat("Bo", "normal")]
    matches = {n: played_on(Match(made["editions"][n], seats, 5), until=at_anns_action) for n in (1, 9)}
    for match in matches.values():
        visitor.join(match)
    visitor.set_pace("Instant")
    figures = {1: ("$10,000", "$5,000", "+$4,000", "of 3"), 9: ("$7,000", "$8,000", "+$9,000", "of 2")}
    for version in 1, 9, 1, 9:
        match, (urbanize, bond, ridge, rounds) = matches[version], figures[version]
        visitor.open(f"#{match.code()}")
        expect(page.locator("#backdrop")).to_contain_text(ridge)
        expect(page.locator("#status")).to_contain_text(rounds)
        if page.locator("#sheet[open]").count():
            visitor.click("To the board")
        expect(visitor.button("Urbanize")).to_contain_text(urbanize)
        visitor.click("Rules")
        expect(page.locator("#sheet data[value=bond_value]").first).to_have_text(bond)
        visitor.click("Close")

        visitor.click("Upgrade")
        page.locator("#buttons .primary").click()
        visitor.await_turn()
        match.play("upgrade")
        match = played_on(match, until=lambda m: m.to_move == 0)
        assert match.steps[-1].seat == 1
        assert visitor.saved_match().code() == match.code(), "the computer plays as it does here"
        matches[version] = played_on(match, until=at_anns_action)
