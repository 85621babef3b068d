"""An evening in a room, in each game."""

import pytest
from playwright.sync_api import expect

import roundhouse
from roundhouse.core.intents import ShowPlayer
from roundhouse.core.relays import WHAT_RELAYS_SEE
from roundhouse.games.baron.screen.reports import only_choice
from roundhouse.games.europe.rules.state import BARONS
from roundhouse.games.tiles.screen.intents import HoldTile
from tests.browser import rooms
from tests.browser.games import advanced
from tests.browser.rooms import await_position, game_of, play_until
from tests.browser.test_tiles import play_turn
from tests.browser.visitor import PHONE, does

# With no GPU, most of a long game's time goes on painting three boards.
LAPTOP, PLAIN_PHONE = {"viewport": {"width": 1000, "height": 640}}, PHONE | {"device_scale_factor": 1}


@pytest.fixture(autouse=True)
def relay(host, files):
    with rooms.with_a_relay(host, files) as running:
        yield running


def test_three_people_play_europe_from_one_invitation_to_the_score_sheet_and_a_rematch(visit):
    ann, bo, cy = people = [visit(each, reduced_motion="reduce") for each in (LAPTOP, PLAIN_PHONE, LAPTOP)]
    invitation = rooms.open_room(ann, "europe", ["here", "elsewhere", "elsewhere"], {"length": "shorter"})
    expect(ann.page.get_by_role("img", name="The invitation as a QR code")).to_be_visible()

    sockets = []
    bo.page.on("websocket", sockets.append)
    expect(bo.open(invitation).page.locator("#lobby")).to_contain_text(WHAT_RELAYS_SEE)
    assert not sockets
    bo.button("Enter the room").tap()
    bo.page.get_by_role("radio", name="Navy").check()
    rooms.take_seat(bo, "Bo")
    cy.open()
    assert not [url for url in cy.requests if url.endswith("rooms.js")]
    assert (
        cy.python("import sys; sum('web.rooms' in name or 'pages.room' in name for name in sys.modules)") == 0
    )
    cy.page.get_by_label("A link or a code").fill(f"Come and play!\n{invitation}\nAnn")
    cy.click("Open", exact=True)
    cy.click("Enter the room")
    rooms.take_seat(cy, "Cy")
    rooms.start(*people)

    match = play_until(people, lambda match: match.state.phase != BARONS)
    assert (match.names, match.seats[1].colour, match.is_sealed) == (["Ann", "Bo", "Cy"], "navy", True)
    assert [[*game_of(visitor).secrets] for visitor in people] == [[0], [1], [2]]
    assert [str(action) for action in game_of(bo).actions].count("keep ?") == 2

    # A bid is made by a click, appears over a dialog that stays open, and is taken back.
    bidder, waiting, moves = people[match.to_move], people[match.to_move - 1], len(match.actions)
    expect(waiting.page.locator("#buttons")).to_contain_text(f"Waiting for {match.names[match.to_move]}")
    expect(waiting.page.locator("html")).to_have_attribute("data-present", "0 1 2")
    expect(bidder.button("Hint")).to_have_attribute("aria-description", "This table plays without hints.")
    waiting.click("Menu")
    bidder.click("Bid")
    await_position(waiting, moves + 1)
    expect(waiting.page.locator("#ticker")).to_contain_text("bids")
    expect(waiting.page.locator("#sheet .places li")).to_have_count(3)
    expect(waiting.page.locator("#sheet select")).to_have_count(0)
    waiting.click("Close")
    bidder.click("Undo")
    await_position(waiting, moves)
    expect(waiting.page.locator("#ticker")).to_contain_text("takes a move back")

    play_until(people, lambda match: match.state.turn > 1)
    match = play_until(people, lambda match: match.over, dialog=False)
    for visitor in people:
        expect(visitor.page.locator("#sheet")).to_contain_text("its draws have been verified")
    secrets = {seat: game_of(visitor).secrets[seat] for seat, visitor in enumerate(people)}
    match = roundhouse.load(match.code(), secrets)
    order = sorted(range(3), key=match.places().__getitem__)
    totals = [str(match.scores()[seat]).replace("-", "−") for seat in order]
    for visitor in people:
        expect(visitor.page.locator("#sheet tfoot td")).to_have_text(totals)
        assert "keep ?" not in map(str, game_of(visitor).actions)

    bo.click("Rematch")
    for visitor in ann, cy:
        visitor.click("Join Bo’s rematch")
    for visitor in people:
        await_position(visitor, 0)
        again = game_of(visitor)
        assert (again.seats, again.options, len(visitor.stored())) == (match.seats, match.options, 2)
    assert again.seed != match.seed


def test_in_tiles_everyone_builds_at_once_and_a_hint_is_logged(visit):
    ann, bo = people = rooms.two_at_a_table(visit, "tiles", hints=True)
    match = play_until(people, lambda match: len(match.movers) == 2)
    assert match.options["order"] == "together"
    first, second = match.movers
    early, late = people[first], people[second]

    # The second in line picks up a tile, and still holds it when the first has finished.
    late.page.locator(f"#prompt {does(HoldTile)}").last.click()
    held = late.page.inner_html("#prompt")
    own = game_of(early)
    play_turn(early, own)
    await_position(late, len(own.actions), "here")
    assert late.page.inner_html("#prompt") == held

    # Whoever waits may look at any landscape, and hears of the hint.
    early.page.locator(f"#standing [data-do='{ShowPlayer(first)}']").click()
    late.click("Hint")
    note = f"{match.names[second]} asks for a hint."
    early.click("Log")
    expect(early.page.locator(".log .note")).to_have_text(note)
    expect(late.page.locator("#advice [role=status]")).to_be_visible()
    late.click("Confirm")
    early.await_moves(len(own.steps))
    assert game_of(ann).state.round == game_of(bo).state.round == match.state.round + 1


def test_a_game_of_rail_baron_becomes_a_room_and_its_seats_move_about(visit):
    ann, bo, tablet = (visit(reduced_motion="reduce") for _ in range(3))
    match = advanced("baron", 2, until=lambda m: len(m.steps) > 12 and m.state.phase.name == "BUY")
    waiter, mover = 1 - match.to_move, match.to_move
    ann.join(match).click("Share")
    ann.click("Open a room")
    expect(ann.page.locator("#sheet")).to_contain_text(WHAT_RELAYS_SEE)
    ann.page.select_option(f"#sheet [name=place{waiter}]", "here")
    ann.page.select_option(f"#sheet [name=place{mover}]", "elsewhere")
    ann.click("Open the room")
    invitation = ann.page.input_value("#invitation")
    ann.click("Close")
    expect(ann.page.locator("#buttons")).to_contain_text("Nobody has taken that seat yet.")

    rooms.enter(bo, invitation).page.locator("#sheet .choice", has_text=match.names[mover]).click()
    ann.click("Log")
    expect(ann.page.locator(".log .note")).to_have_text(f"A new device takes {match.names[mover]}’s seat.")
    rooms.play_one({mover: bo}, game_of(bo))
    ann.await_moves(len(game_of(bo).steps) - 1)
    assert game_of(ann).is_sealed
    assert len(ann.stored()) == 1

    # A latecomer watches, until a private link makes it Bo's second device.
    rooms.enter(tablet, invitation)
    expect(tablet.page.locator("#buttons")).to_contain_text("Watching")
    ann.click("Room", exact=True)
    expect(ann.page.locator("#sheet")).to_contain_text("1 watching")
    bo.click("Room", exact=True)
    bo.click("Play on another device")
    private = bo.page.input_value("#private-link")
    bo.page.close()
    tablet.open(private).page.wait_for_url("**/#saved/*")
    tablet.click("Room", exact=True)
    expect(tablet.page.locator(".places li", has_text=match.names[mover])).to_contain_text("You")

    # The seat is left to the computer, which plays it, and is then taken back.
    tablet.click("Leave my seat")
    tablet.click("To the computer, easy")
    expect(ann.page.locator("#sheet")).to_contain_text("Computer, easy")
    ann.click("Close")
    ann.set_pace("Instant")
    left_at = len(game_of(ann).steps)
    while ann.await_turn() and not any(step.seat == mover for step in game_of(ann).steps[left_at:]):
        own = game_of(ann)
        if own.to_move == waiter and not only_choice(own.view(waiter)):
            rooms.play_one({waiter: ann}, own)
        else:
            ann.await_moves(len(own.steps))
    tablet.click("Take your seat back")
    tablet.page.locator("#sheet .choice", has_text=match.names[mover]).click()
    expect(ann.page.locator(".log .note").last).to_have_text(f"{match.names[mover]} takes their seat back.")


def test_a_room_is_opened_on_another_board(visit):
    ann, bo = visit(LAPTOP, reduced_motion="reduce"), visit(PLAIN_PHONE, reduced_motion="reduce")
    rooms.fill_in_form(ann, "europe", ["here", "elsewhere"])
    ann.page.get_by_role("radio", name="Ireland").check()
    ann.click("Open the room")
    rooms.take_seat(rooms.enter(bo, ann.page.input_value("#invitation")), "Bo")
    match = play_until(rooms.start(ann, bo), lambda match: len(match.actions) >= 4, dialog=False)
    assert match.is_sealed
    assert "Dublin" in match.state.board.cities
    expect(bo.page.locator("#backdrop")).to_contain_text("IRELAND")
