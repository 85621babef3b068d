"""No accident loses, mixes up or gives away a game."""

import json
import time

from playwright.sync_api import expect

import roundhouse
from roundhouse.core.identity import Identity
from tests.browser.games import advanced, at_an_auction, played_on
from tests.browser.visitor import PHONE

BEST = "roundhouse.notes.tiles.best "


def with_identity(match):
    match.identity = Identity(7)
    return match


def play_on_from_here(visitor):
    for name in "Menu", "History", "Play on from here":
        visitor.click(name)
    expect(visitor.page.locator("#history .mark")).to_have_text("Trial copy")


def test_a_trial_copy_and_a_line_that_was_taken_back_are_never_taken_for_the_game(visit):
    match = with_identity(at_an_auction())
    own, rival = match.to_move, 1 - match.to_move
    ann = visit(PHONE, reduced_motion="reduce").join(match, [own])
    page, real = ann.page, ann.page.url
    play_on_from_here(ann)
    assert ann.saved_match().view(own) == match.view(own), "one's own Baron is kept"
    ann.open(f"#{match.code()}")
    expect(page.locator("#history .mark")).to_have_count(0)
    assert page.url == real

    ann.click("Bid")
    first, moves = ann.link(), ann.moves
    ann.click("Undo")
    expect(page.get_by_role("dialog", name="This move has been sent")).to_be_visible()
    ann.click("Keep the move")
    assert ann.moves == moves
    for name in "Undo", "Take it back", "Higher", "Bid $2,000":
        ann.click(name)
    second = ann.link()

    bo = visit(reduced_motion="reduce").open(first)
    bo.click(match.names[rival])
    bo.open(second)
    expect(bo.page.locator("#sheet")).to_contain_text("The game was taken back")
    bo.click("To the board")
    expect(bo.button("Bid")).to_have_text("Bid $3,000")
    for visitor in bo, ann:
        visitor.open(first)
        expect(visitor.page.locator("#history .mark")).to_have_text("Taken back")
        expect(visitor.page.locator("#buttons button")).to_have_text(["Go to the game as it stands"])
    bo.click("Go to the game")
    assert str(bo.saved_match().actions[-1]) == "bid 2000"

    for name in "Menu", "Play this line after all":
        ann.click(name)
    bo.open(ann.link()).click("To the board")
    expect(bo.button("Bid")).to_have_text("Bid $2,000")
    page.get_by_role("link", name="All games").click()
    expect(page.locator("#saved .mark")).to_have_count(2)
    assert sorted(page.locator("#saved .mark").all_inner_texts()) == ["Taken back", "Trial copy"]

    handed = bo.saved_match()
    handed.hand_over(own, "normal")
    bo.open(f"#{handed.code()}")
    expect(bo.page.locator("#sheet")).to_contain_text(f"{match.names[own]} is now played by the computer")
    assert bo.saved_match().seats == handed.seats


def test_only_ones_own_game_of_the_day_sets_a_best_and_learn_adds_one_save(visit):
    ann = visit(reduced_motion="reduce").open("#daily/tiles")
    page, own = ann.page, ann.saved_match()
    expect(page.locator("#prompt .mission")).to_be_visible()
    theirs = with_identity(played_on(own))
    ann.open(f"#{theirs.code()}")
    expect(page.locator("#sheet")).to_contain_text("Final score")
    assert ann.open("#daily/tiles").saved_match().code() == own.code()
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if key.startswith(BEST)]

    play_on_from_here(ann)
    page.get_by_role("link", name="All games").click()
    expect(page.locator("#saved").get_by_text("Game of the day")).to_have_count(1)
    for _ in range(2):
        ann.open("#learn/tiles")
        expect(page.locator("#lesson")).to_contain_text("Lesson 1")
    assert len(ann.stored()) == 4


def test_deleted_games_come_back_from_their_list_and_an_import_says_what_it_did(visit):
    behind, same = with_identity(at_an_auction(2)), at_an_auction(3)
    ann = visit(PHONE, reduced_motion="reduce").join(behind).join(same)
    page, kept = ann.page, ann.stored()
    page.get_by_role("link", name="All games").click()
    ann.click("Rename")
    expect(page.get_by_label("Name", exact=True)).to_be_focused()
    ann.click("Close")
    for left in 1, 0:
        ann.click("Delete", exact=True)
        expect(page.locator("#saved .save")).to_have_count(left)
    ann.reload()
    for left in 2, 1:
        ann.click(f"Deleted games ({left})")
        expect(page.locator("#sheet .deleted", has_text="30 days left")).to_have_count(left)
        ann.click("Restore")
    assert ann.stored() == kept

    further, new = played_on(behind, moves=2), advanced("tiles", moves=0)
    codes = {"further": further.code(), "another id": same.code(), "new": new.code(), "bad": "RH1"}
    stored = {f"roundhouse.game.{key}": json.dumps({"code": code}) for key, code in codes.items()}
    backup = json.dumps({"roundhouse": 1, "stored": stored | {f"{BEST}herds": "2 70"}})
    page.evaluate("key => (localStorage[key] = '1 50')", f"{BEST}herds")
    file = {"name": "games.txt", "mimeType": "text/plain", "buffer": backup.replace('"', "”").encode()}
    page.set_input_files("input[type=file]", file)
    said = ["1 game added", "1 game further on", "1 game already here", "1 game unreadable", "1 best result"]
    expect(page.locator("#sheet li")).to_contain_text(said)
    assert {json.loads(record)["code"] for record in ann.stored().values()} == set(codes.values())
    assert len(ann.stored()) == 4
    assert page.evaluate("key => localStorage[key]", f"{BEST}herds") == "2 70"


# As if a later fault made a screen stumble over a note.
STUMBLING = """
from roundhouse.games.baron.screen.companion.notes import Notes
from roundhouse.games.tiles.screen import TilesScreen

def stumble(note):
    assert note != "trap"

read, show = Notes.read, TilesScreen.show
Notes.read = lambda text: stumble(text) or read(text)
TilesScreen.show = lambda self, scene: stumble(scene.notebook.get("best herds")) or show(self, scene)
"""


def test_nothing_that_is_stored_keeps_the_page_a_game_or_the_companion_from_opening(visit):
    match = roundhouse.new("tiles", ["Ann"], seed=1, options={"challenge": "herds"})
    record = {"code": match.code(), "here": [0, 9], "updated": 10**310, "draft": "[{", "seen": -1, "sent": 3}
    notes = "roundhouse.notes."
    planted = {
        "roundhouse.game.odd": json.dumps(record),
        "roundhouse.deleted.odder": "9" * 400,
        f"{notes}forms.own name": "x" * 30,
        f"{notes}forms.tiles": '{"players": "99", "place0": 5, "a]\\"": ""}',
        f"{notes}daily.tiles": time.strftime("%Y-%m-%d gone"),
        f"{notes}settings.pace": "[" * 50_000,
        f"{notes}baron-companion.baron companion": "trap",
        f"{BEST}herds": "trap",
    }
    ann = visit(reduced_motion="reduce")
    ann.context.add_init_script(f"Object.assign(localStorage, {json.dumps(planted)})")
    page = ann.open("#daily/tiles").page
    expect(page.locator("#prompt button.column")).to_have_count(3)
    ann.open("#")
    expect(page.locator("#saved .save")).to_have_count(2)
    ann.open("#new/tiles").click("Start the game")
    expect(page.locator("#table")).to_be_visible()
    ann.open(f"#{'[' * 50_000}")
    expect(page.locator("#sheet")).to_contain_text("no game")

    ann.python(STUMBLING)
    ann.open("#saved/odd")
    expect(page.locator("#prompt .mission")).to_be_visible()
    ann.open("#companion/baron").click("Roll for")
    expect(page.locator("#prompt .look-up").first).to_be_visible()
    assert page.evaluate("Object.values(localStorage)").count("trap") == 2, "neither note is lost"
