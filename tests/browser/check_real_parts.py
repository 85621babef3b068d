"""`make real-parts`: a whole game through the page, over nostr-relay, ringing a real ntfy server."""

from playwright.sync_api import expect

from roundhouse.tools.site import rooms
from tests.browser.rooms import two_at_a_table
from tests.browser.test_fortnight import go_home, make_a_move, mover_first, stored_match
from tests.browser.visitor import PHONE
from tests.web.rooms.real_parts import Ntfy, StoringRelay


def name_a_topic(visitor):
    visitor.click("Menu")
    visitor.click("Tell me when it is my move")
    topic = visitor.page.get_by_label("ntfy topic").input_value()
    visitor.click("Use this topic")
    visitor.click("Ring it now")
    expect(visitor.page.locator("#toast")).to_contain_text("Rung.")
    visitor.click("Close")
    return topic


def test_a_game_over_a_relay_that_stores_and_a_real_bell(visit, host, files, tmp_path):
    with Ntfy(tmp_path / "ntfy") as ntfy, StoringRelay(tmp_path / "relay") as relay:
        host.files = rooms.offering(files, rooms.Offer.chosen([relay.address], bells=[ntfy.address]))
        ann, bo = mover_first(*two_at_a_table(visit, "tiles", options={"order": "in_turn"}, screen=PHONE))
        topic = name_a_topic(bo)
        rings = ntfy.rings(topic)
        assert next(rings) == "Roundhouse: this is how you will be rung."
        ann.page.wait_for_function("topic => Object.values(localStorage).join().includes(topic)", arg=topic)

        # The page is closed, and rung for the turn and by a nudge.
        bo.page.goto("about:blank")
        seat = stored_match(ann).to_move
        while stored_match(ann).to_move == seat:
            make_a_move(ann)
        assert next(rings) == "Railroad Tiles: it is your move."
        ann.click("Nudge")
        assert next(rings) == "Railroad Tiles: a friend is waiting for your move."

        # With everyone away and the relay restarted, the move comes from its disk.
        go_home(ann)
        ann.page.goto("about:blank")
        relay.stop()
        relay.start()
        bo.open().page.locator("#resume .primary", has_text="Your move").click()
        ann.open().page.locator("#resume .awaiting").click()

        players = {seat: ann, 1 - seat: bo}
        for player in players.values():
            player.page.wait_for_selector("#table")
            player.set_pace("Instant")
        match = stored_match(bo)
        while not match.over:
            player = players[match.to_move]
            player.await_moves(len(match.steps) - 1)
            make_a_move(player)
            match = stored_match(player)
        for player in ann, bo:
            player.await_moves(len(match.steps) - 1)
            expect(player.button("Rematch")).to_be_visible()
            assert stored_match(player.reload()).actions == match.actions
            player.requests[:] = [url for url in player.requests if url != f"{ntfy.address}/{topic}"]
