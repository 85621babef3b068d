"""Two editions of one game in one page, each with its own computer players, drawing and rules text."""

from dataclasses import replace

from playwright.sync_api import expect

from roundhouse import Match, Seat, games
from roundhouse.games.europe.rules.edition import FIRST
from roundhouse.games.europe.rules.game import Europe
from tests.browser.games import played_on

CHANGES = {"version": 99, "rounds": 2, "bond_value": 8_000, "urbanize_price": 7_000, "bid_step": 2_000}
# The worker has a Python of its own, which knows no made-up edition, so here the page does the thinking.
NO_WORKER = "window.Worker = class { constructor() { throw new Error('no workers'); } }"
ADD_EDITION = f"""
from dataclasses import replace
from roundhouse import games
from roundhouse.games.europe.rules.edition import FIRST
from roundhouse.games.europe.rules.game import Europe

both = {{**games.versions("europe"), 99: Europe(replace(FIRST, **{CHANGES!r}))}}
games.versions = lambda name: both
"""


def test_two_editions_are_played_turn_about_in_one_page(visit, monkeypatch):
    both = {**games.versions("europe"), 99: Europe(replace(FIRST, **CHANGES))}
    monkeypatch.setattr(games, "versions", lambda name: both)
    visitor = visit(reduced_motion="reduce")
    visitor.context.add_init_script(NO_WORKER)
    page = visitor.open().page
    visitor.python(ADD_EDITION)

    def at_anns_action(match):
        return match.to_move == 0 and match.state.phase == "actions"

    seats = ["Ann", Seat("Bo", "normal")]
    matches = {n: played_on(Match(both[n], seats, 5), until=at_anns_action) for n in (1, 99)}
    addresses = {n: visitor.join(match).page.url for n, match in matches.items()}
    visitor.set_pace("Instant")
    for version, price, bond, rounds in [(1, "$10,000", "$5,000", 3), (99, "$7,000", "$8,000", 2)] * 2:
        visitor.open(addresses[version])
        expect(visitor.button("Urbanize")).to_contain_text(price)
        expect(page.locator("#status")).to_contain_text(f"of {rounds}")
        visitor.click("Rules")
        expect(page.locator("#sheet data[value=bond_value]").first).to_have_text(bond)
        visitor.click("Close")

        match = matches[version]
        visitor.click("Upgrade")
        page.locator("#buttons .primary").click()
        visitor.await_turn()
        match.play("upgrade")
        matches[version] = match = played_on(match, until=lambda m: m.to_move == 0)
        assert visitor.saved_match().code() == match.code()
        matches[version] = match = played_on(match, until=at_anns_action)
        visitor.open(f"#{match.code()}").await_moves(len(match.actions))
        expect(page.locator("#pieces [data-piece^='link ']")).to_have_count(len(match.state.links))
