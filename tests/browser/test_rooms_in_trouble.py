"""Rooms when the network fails, people race, or someone goes quiet."""

import pytest
from playwright.sync_api import expect

from roundhouse.games.europe.rules.state import BARONS
from roundhouse.web.rooms import formats, invitation
from tests.browser import rooms
from tests.browser.rooms import await_position, game_of, play_one, play_until
from tests.web.rooms.relay import Relay

THREE_MINUTES_LATER = "{ const now = Date.now; Date.now = () => now() + 180_000; }"


@pytest.fixture(autouse=True)
def relay(host, files):
    with rooms.with_a_relay(host, files, others=True) as running:
        yield running


def come_back(relay, *people):
    """The browser says so when the network returns, and the page then tries at once."""
    relay.start()
    for visitor in people:
        visitor.page.evaluate("dispatchEvent(new Event('online'))")


def test_with_a_dead_relay_a_game_goes_on_by_link_and_comes_back(visit, relay):
    people = rooms.two_at_a_table(visit, "europe")
    match = game_of(people[0])
    first, second = people[match.to_move], people[1 - match.to_move]
    relay.stop()
    match = play_one(people, match)
    expect(first.page.locator("#notices")).to_contain_text("not yet delivered")
    expect(first.reload().page.locator("#notices")).to_contain_text("not yet delivered")
    assert (first.moves, second.moves) == (1, 0)

    first.click("Send by link")
    second.open(first.link())
    match = play_one(people, match)
    assert (first.moves, second.moves, len(second.stored())) == (1, 2, 1)

    come_back(relay, *people)
    await_position(first, 2)
    for visitor in people:
        expect(visitor.page.locator("#notices")).to_be_empty()
    play_until(people, lambda match: len(match.actions) == 4)
    assert game_of(first).log() == game_of(second).log()


def test_of_two_guests_who_take_one_seat_at_once_the_later_watches(visit, relay):
    ann, bo, cy = (visit(reduced_motion="reduce") for _ in range(3))
    link = rooms.open_room(ann, "tiles", ["here", "elsewhere"])
    for guest in bo, cy:
        rooms.enter(guest, link).button("Take a seat").wait_for()
    relay.stop()
    rooms.take_seat(bo, "Bo")
    rooms.take_seat(cy, "Cy")
    come_back(relay, ann, bo, cy)
    for guest in bo, cy:
        expect(guest.page.locator("#lobby-seats")).to_contain_text("1 watching")
    expect(ann.page.locator("#lobby-seats")).to_contain_text("1 watching")
    seated, watcher = (bo, cy) if "Bo" in ann.page.inner_text("#lobby-seats") else (cy, bo)
    expect(watcher.page.locator("#lobby")).to_contain_text("Every seat is taken, so you are watching.")

    rooms.start(ann, bo, cy)
    assert [[*game_of(visitor).secrets] for visitor in (ann, seated, watcher)] == [[0], [1], []]
    play_until([ann, seated], lambda match: len(match.actions) == 2)
    await_position(watcher, 2, "waiting")


def test_a_player_who_is_looking_at_the_history_is_told_of_their_move(visit):
    people = rooms.two_at_a_table(visit, "europe")
    seat = play_until(people, lambda match: match.state.phase != BARONS).to_move
    mover, other = people[seat], people[1 - seat]
    expect(other.page.locator("html")).to_have_attribute("data-own", str(1 - seat))
    other.click("Menu")
    other.click("History")
    mover.click("Bid")
    expect(other.page.locator("#notices")).to_contain_text("It is your move.")
    other.click("To the table")
    other.page.wait_for_selector("html[data-turn=here]", state="attached")
    expect(other.page.locator("#notices")).not_to_contain_text("It is your move.")


def test_one_seat_in_two_tabs_moves_once_and_when_quiet_is_nudged_and_handed_on(visit):
    people = rooms.two_at_a_table(visit, "europe")
    match = play_until(people, lambda match: match.state.phase != BARONS)
    seat, moves = match.to_move, len(match.actions)
    mover, other, name = people[seat], people[1 - seat], match.names[seat]
    tab = mover.another_tab().open(mover.page.url)
    await_position(tab, moves, "here")

    # The same button is tapped in both tabs.
    tab.page.evaluate("window.stale = document.querySelector('#buttons .primary').cloneNode(true)")
    mover.click("Bid")
    tab.page.evaluate("document.body.append(stale); stale.click(); stale.remove()")
    for visitor in mover, tab, other:
        await_position(visitor, moves + 1)
    other.click("Bid")
    await_position(tab, moves + 2, "here")
    expect(tab.button("Undo")).to_have_attribute("aria-disabled", "true")
    assert len(mover.stored()) == 1

    tab.page.goto("about:blank")
    other.click("Nudge")
    expect(mover.page.locator("#toast")).to_contain_text("is waiting for your move")
    mover.page.get_by_role("link", name="All games").click()
    expect(other.page.locator("#buttons")).to_contain_text("Away")
    other.click("Room", exact=True)
    expect(other.button("Hand on")).to_have_attribute(
        "aria-description", f"Give {name} 2 minutes to move first."
    )
    other.page.evaluate(THREE_MINUTES_LATER)
    expect(other.button("Hand on")).not_to_have_attribute("aria-disabled", "true")
    other.click("Hand on")
    other.click("To the computer, easy")
    other.click("Log")
    expect(other.page.locator(".log .note")).to_contain_text(f"hands {name}’s seat to the computer.")
    other.page.wait_for_selector("html[data-turn=here]", state="attached")

    mover.page.go_back()
    expect(mover.page.locator("#buttons")).to_contain_text("Take your seat back")


def test_an_unknown_relay_is_asked_about_and_a_newer_room_asks_for_an_update(visit, monkeypatch):
    bo, sockets = visit(), []
    bo.page.on("websocket", lambda socket: sockets.append(socket.url.rstrip("/")))
    with Relay() as strange:
        room = invitation.Invitation(bytes(16), bytes(12), (strange.address,))
        expect(bo.open(f"#{room}").page.locator(".relays")).to_have_text(strange.address)
        bo.page.get_by_role("link", name="Not now").click()
        file = {"name": "invitation.txt", "mimeType": "text/plain", "buffer": str(room).encode()}
        bo.page.locator("input[type=file]").first.set_input_files(file)
        expect(bo.page.locator(".relays")).to_be_visible()
        assert not sockets
        bo.click("Enter the room")
        expect(bo.page.locator("#lobby")).to_contain_text("The relays hold nothing of this room.")
        assert sockets == [strange.address]
        bo.click("Leave")
        assert not bo.page.evaluate("Object.keys(localStorage).filter((key) => key.includes('.room.'))")

    monkeypatch.setattr(invitation, "FORMAT", formats.FORMAT + 1)
    expect(bo.open(f"#{room}").page.locator("#sheet")).to_contain_text("newer release")
    expect(bo.button("Update")).to_be_visible()
