"""A game over days: the start screen's rooms, and the ways in which a player hears of their turn."""

from playwright.sync_api import expect

from roundhouse import games
from roundhouse.web.storage.save import Save
from tests.browser.games import at_an_auction
from tests.browser.rooms import two_at_a_table, with_a_relay
from tests.browser.visitor import PHONE

# A headless browser has no tab in the background, no icon, and nowhere to show a notification.
DEVICE = """
Object.defineProperty(document, "hidden", { get: () => Boolean(window.isHidden) });
navigator.setAppBadge = async (count) => (window.badge = count);
window.Notification = class {
  static permission = localStorage.permission ?? "default";
  static requestPermission = async () => (this.permission = localStorage.permission = "granted");
  constructor(title) { window.notification = Object.assign(this, { title }); }
  close() {}
};"""


def go_home(visitor):
    visitor.page.get_by_role("link", name="All games").click()
    return visitor.page.locator("#resume")


def stored_match(visitor):
    (record,) = visitor.stored().values()
    return Save.read(record).load()


def make_a_move(visitor):
    """The computer's choice, typed."""
    match = stored_match(visitor)
    visitor.await_moves(len(match.steps) - 1)
    visitor.click("Menu")
    visitor.click("Words and keys")
    box = visitor.page.get_by_label("Type a move")
    box.fill(str(match.choose(games.bot(match.game.about.name, "easy"))))
    visitor.page.locator("form", has=box).get_by_role("button").click()
    visitor.await_moves(len(match.steps))


def mover_first(*people):
    for person in people:
        person.page.wait_for_selector("html[data-turn]", state="attached")
    return sorted(people, key=lambda person: person.page.get_attribute("html", "data-turn") != "here")


def test_a_move_is_delivered_from_the_start_screen_and_calls_a_friend_who_is_not_looking(visit, host, files):
    with with_a_relay(host, files) as relay:
        ann, bo = mover_first(*two_at_a_table(visit, "tiles", screen=PHONE))
        expect(ann.page).to_have_title("Your move · Railroad Tiles · Roundhouse")
        bo.context.add_init_script(DEVICE)
        bo.reload().click("Menu")
        bo.click("Tell me when it is my move")
        assert bo.page.evaluate("Notification.permission") == "default"
        bo.click("Notify me too")
        expect(bo.button("Stop notifications")).to_be_visible()
        bo.click("Close")
        expect(go_home(bo)).to_contain_text("Waiting for others")
        bo.page.evaluate("window.isHidden = true")

        relay.stop()
        make_a_move(ann)
        expect(go_home(ann)).to_contain_text("not yet delivered")
        ann.reload()
        relay.start()
        expect(bo.page.locator("#resume .primary")).to_have_text("Your move")
        expect(ann.page.locator("#resume")).not_to_contain_text("not yet delivered")
        expect(bo.page).to_have_title("(1) Your move · Roundhouse")
        assert bo.page.evaluate("[badge, notification.title]") == [1, "Your move: Railroad Tiles"]

        bo.page.evaluate("window.isHidden = false; notification.onclick()")
        bo.page.wait_for_selector("html[data-page=table][data-turn=here]", state="attached")
        expect(bo.page).to_have_title("Your move · Railroad Tiles · Roundhouse")


def test_a_seat_outlasts_deleting_and_a_backup_and_a_latecomer_gets_the_last_move(visit, host, files):
    with with_a_relay(host, files):
        ann, bo = mover_first(*two_at_a_table(visit, "tiles"))
        go_home(bo)
        with bo.page.expect_download() as backup:
            bo.click("Export all games")
        bo.click("Delete")
        sockets = []
        bo.page.on("websocket", lambda socket: sockets.append(socket))
        bo.reload()
        make_a_move(ann)
        expect(go_home(ann)).to_contain_text("Waiting for others")
        expect(ann.page.locator("#resume")).not_to_contain_text("not yet delivered")
        ann.page.close()
        assert not sockets

        bo.click("Deleted games")
        bo.click("Restore")
        expect(bo.page.locator("#resume .primary")).to_have_text("Your move")
        bo.page.set_input_files("input[type=file]", backup.value.path())
        expect(bo.page.locator("#sheet")).to_contain_text("1 game already here")
        bo.click("Close")
        bo.page.locator("#resume .primary").click()
        bo.page.wait_for_selector("html[data-page=table][data-turn=here]", state="attached")


def test_games_by_link_are_sorted_by_whom_they_wait_for_and_load_no_rooms(visit):
    ours, theirs = at_an_auction(2), at_an_auction(3)
    visitor = visit().join(ours, [ours.to_move]).join(theirs, [(theirs.to_move + 1) % 3])
    resume = go_home(visitor)
    expect(resume.locator(".save")).to_contain_text("Your move")
    expect(resume.locator(".awaiting")).to_contain_text(f"{theirs.names[theirs.to_move]} to move")
    expect(visitor.page.locator("#saved .save").first).to_contain_text("Your move")
    expect(visitor.page).to_have_title("(1) Your move · Roundhouse")
    assert not [url for url in visitor.requests if url.endswith("rooms.js")]
