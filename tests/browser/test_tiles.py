"""Railroad Tiles, played by clicks."""

import pytest
from playwright.sync_api import expect

import roundhouse
from roundhouse import Seat, games
from roundhouse.games.tiles.drawing.picture import centre, spot_centre
from roundhouse.games.tiles.rules.actions import Discard, Done, Lay, Put, Take
from roundhouse.games.tiles.rules.edition import FIRST
from roundhouse.games.tiles.rules.tiles import spot_for
from roundhouse.games.tiles.rules.turn import tile_at_hand
from roundhouse.games.tiles.screen.intents import Do, HoldFigure, HoldTile, LayAt, PickColumn, PutFigure
from tests.browser.visitor import PHONE

NORMAL = games.bot("tiles", "normal")


def tap(visitor, where, intent):
    visitor.page.locator(f"{where} [data-do='{intent}']").click()


def lay(visitor, state, action):
    """A tile goes down in its first legal way, and each tap on it gives the next."""
    ways = state.mover.board.ways(tile_at_hand(state.mover, state.hand, action.tile), action.cell)
    tap(visitor, "#prompt", HoldTile(action.tile))
    expect(visitor.page.locator(f"#pieces [data-do='{LayAt(action.cell)}']")).to_be_attached()
    for _ in range(1 + [lying.way for lying in ways].index(action.way)):
        visitor.tap_board(centre(action.cell))


def play_turn(visitor, match, before_confirming=lambda: None):
    """Make by clicks the moves that the computer would, and play them in the match too."""
    while True:
        state, action = match.state, match.choose(NORMAL)
        match action:
            case Take(column):
                tap(visitor, "#prompt", PickColumn(column))
            case Lay():
                lay(visitor, state, action)
            case Discard(tile):
                tap(visitor, "#prompt", HoldTile(tile))
                visitor.click("Discard")
            case Put(figure, cell, instead_of):
                held = instead_of or (figure if figure in state.hand.pawns + state.hand.animals else "any")
                tap(visitor, "#prompt", HoldFigure(held))
                expect(
                    visitor.page.locator(f"#pieces [data-do='{PutFigure(figure, cell, instead_of)}']").last
                ).to_be_attached()
                visitor.tap_board(spot_centre(state.mover.board, action.cell, spot_for(figure)))
            case Done():
                before_confirming()
                while visitor.page.locator(f"#buttons [data-do='{Do.NEXT}']").count():
                    visitor.click("Next", exact=True)
                visitor.click("Confirm")
        match.play(action)
        if action == Done():
            visitor.await_moves(len(match.actions))
            return


def test_a_solo_challenge_is_played_to_its_stars_and_the_result_is_kept(visit):
    ann = visit().fix_seed(1).open().start("tiles", ["here"], {"challenge": "herds"})
    match = ann.saved_match()
    while not match.over:
        play_turn(ann, match, ann.reload if match.state.round == 4 else lambda: None)
    assert ann.saved_match().code() == match.code()

    score = match.scores()[0]
    stars = FIRST.challenges["herds"].stars(match.state.players[0].board, score)
    assert stars >= 1
    expect(ann.page.locator("#sheet .verdict")).to_have_attribute("data-stars", str(stars))
    expect(ann.page.locator("#sheet .bests tr", has_text="Isolated Herds")).to_contain_text(str(score))
    with ann.page.expect_download() as download:
        ann.click("Save the picture")
    picture = download.value.path().read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert len(picture) > 100_000


@pytest.fixture
def mid_game():
    match = roundhouse.new("tiles", ["Ann", Seat("Bo", "normal")], seed=3)
    while match.state.round < 4 or match.to_move != 0:
        match.play(match.choose(NORMAL))
    return match


def test_on_a_phone_a_pasture_and_a_rival_are_a_tap_away_and_the_computer_replies(visit, mid_game):
    ann = visit(PHONE).join(mid_game)
    expect(ann.page.locator("#prompt .number:visible")).to_have_count(len(mid_game.state.columns))
    cell = next(
        cell for cell, lying in mid_game.state.mover.board.tiles.items() if not lying.tile.design.town
    )
    x, y = centre(cell)
    ann.tap_board((x + 30, y + 20))
    expect(ann.page.locator(".pasture-label")).to_contain_text("Pasture of")

    ann.click("Enlarge the standings")
    ann.click("Bo")
    expect(ann.page.locator("[data-piece^='tile ']")).to_have_count(
        len(mid_game.state.players[1].board.tiles)
    )
    ann.click("Back to my landscape")

    play_turn(ann, mid_game)
    if mid_game.to_move == 0:
        play_turn(ann, mid_game)
    ann.click("Skip")
    assert ann.await_turn()
    assert ann.moves > len(mid_game.actions)


def test_a_turn_is_played_by_keyboard_alone(visit):
    ann = visit().join(roundhouse.new("tiles", ["Ann"], seed=1, options={"objectives": "none"}))
    expect(ann.page.locator("#prompt button.column")).to_have_count(3)
    for key, words in [("3", "Tap a lit place"), *[("ArrowRight", "keep it here"), ("Enter", "Tap a")] * 3]:
        ann.page.keyboard.press(key)
        expect(ann.page.locator("#prompt")).to_contain_text(words)
    for key, words in [("ArrowLeft", "scores 1"), ("Enter", "this round"), ("Enter", "takes a column")]:
        ann.page.keyboard.press(key)
        expect(ann.page.locator("#prompt")).to_contain_text(words)
    board = ann.saved_match().state.mover.board
    assert (len(board.tiles), len(board.animals())) == (4, 1)


def test_the_game_of_the_day_takes_its_seed_from_the_date(visit):
    ann = visit()
    ann.page.clock.set_fixed_time("2027-01-31T12:00:00")
    ann.open().page.locator("#today [href='#daily/tiles']").click()
    expect(ann.page.locator("#prompt button.column")).to_have_count(3)
    match = ann.saved_match()
    assert (match.seed, match.state.challenge, len(match.seats)) == (20270131, "prairies", 1)


SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}


def test_a_double_tap_on_next_loses_no_pawn_and_confirm_says_what_it_would(visit):
    match = roundhouse.load("RH100nCFBVTtW2qkIpFecXv3137UupvmRyCvlSwSLd9E2ntJv")
    ann = visit(SMALL_PHONE).join(match)
    tap(ann, "#prompt", PickColumn(0))
    ann.click("Next place")
    ann.click("Next", exact=True)
    ann.click("Next place")
    box = ann.button("Next", exact=True).bounding_box()
    ann.page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(ann.button("Confirm: lose")).to_be_in_viewport(ratio=1)
    expect(ann.page.locator("#prompt .warning")).to_contain_text("for good")
    assert ann.saved_match().actions == match.actions


@pytest.mark.parametrize("screen", [PHONE, SMALL_PHONE], ids=["390", "320"])
def test_a_phone_shows_the_mission_at_once_and_late_places_large_enough_to_tap(visit, screen):
    match = roundhouse.new("tiles", ["Ann"], seed=2, options={"challenge": "organic"})
    ann = visit(screen).join(match)
    expect(ann.page.locator("#prompt .mission")).to_be_in_viewport(ratio=1)

    match = roundhouse.new("tiles", ["Ann", "Bo"], seed=2)
    while match.state.round < 8:
        match.play(match.choose(games.bot("tiles", "random")))
    ann.join(match)
    tap(ann, "#prompt", PickColumn(0))
    for _ in range(4):
        draft = ann.page.locator("[data-piece=fresh]").inner_html()
        ann.click("Next place")
        ann.page.wait_for_function(
            "old => document.querySelector('[data-piece=fresh]').innerHTML != old", arg=draft
        )
        assert ann.on_screen(centre((1, 0)))[0] - ann.on_screen(centre((0, 0)))[0] >= 44
        expect(ann.page.locator("[data-piece=fresh] path").first).to_be_in_viewport(ratio=0.9)


def test_a_round_is_built_together_with_the_computer(visit):
    match = roundhouse.new("tiles", ["Ann", Seat("Bo", "normal")], seed=3, options={"order": "together"})
    while match.state.starts or match.to_move != 0:
        match.play(match.choose(NORMAL))
    ann = visit(PHONE).join(match)
    take = match.choose(NORMAL)
    tap(ann, "#prompt", PickColumn(take.column))
    ann.click(f"Take column {take.column + 1}")
    expect(ann.page.locator("#prompt")).to_contain_text("lays the tiles")
    while (match := ann.saved_match()).to_move != 0:  # the computer builds meanwhile
        ann.await_moves(len(match.steps))
    assert any(len(step.state.hands) == 2 for step in match.steps)
    play_turn(ann, match)
    expect(ann.page.locator("#prompt")).to_contain_text("takes a column")
    assert ann.saved_match().state.round == 2
