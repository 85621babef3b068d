"""Games that travel as links."""

import textwrap

import pytest
from playwright.sync_api import expect

import roundhouse
from roundhouse import games
from tests.browser.games import advanced, at_an_auction, played_on


@pytest.mark.parametrize("game", games.NAMES)
def test_a_code_replays_to_the_same_state_in_the_browser_as_on_cpython(visit, game):
    """And there the computer, in its worker, finishes the game just as it does here."""
    whole = advanced(game, ["normal"] * 3, seed=3)
    match = whole.copy(len(whole.actions) - 12)
    visitor = visit().open(f"#{match.code()}")
    visitor.click("Instant")
    visitor.await_moves(len(whole.actions))
    assert visitor.saved_match().code() == whole.code()
    expect(visitor.page.locator("#sheet tfoot td")).to_have_count(3)
    in_pyodide = visitor.python(
        f"import roundhouse; m = roundhouse.load({whole.code()!r}); repr((m.log(), m.scores()))"
    )
    assert in_pyodide == repr((whole.log(), whole.scores()))


def test_two_people_play_by_link_and_each_moves_only_their_own_seat(visit):
    match = at_an_auction()
    first, second = match.to_move, 1 - match.to_move
    ann = visit(permissions=["clipboard-read", "clipboard-write"]).join(match, [first])
    ann.click("Bid")
    expect(ann.page.locator("#buttons button")).to_have_text([f"Send the game to {match.names[second]}"])
    ann.click("Send the game")
    expect(ann.page.get_by_role("img", name="QR code")).to_be_visible()
    headline = f"Railways of Europe: Turn 2, {match.names[second]} to move."
    expect(ann.page.locator("#sheet")).to_contain_text(headline)
    ann.click("Copy link")
    expect(ann.page.locator("#toast")).to_have_text("Link copied.")
    link = ann.page.evaluate("navigator.clipboard.readText()")
    assert link == f"{ann.address}#{ann.saved_match().code()}"
    expect(ann.page.locator("#sheet")).to_be_hidden()
    expect(ann.page.locator("#buttons")).to_contain_text(f"Waiting for {match.names[second]}")

    bo = visit().open(link)
    bo.click(match.names[second])
    assert bo.page.inner_text("#standing") == ann.page.inner_text("#standing")
    bo.page.locator(f"#standing [data-do='page.ShowPlayer [{first}]']").click()
    expect(bo.page.locator("#sheet")).to_contain_text("face down")
    bo.click("Close")
    bo.click("Bid")

    ann.page.goto(bo.link())  # in the tab that is already running
    expect(ann.page.locator("#ticker")).to_contain_text(f"{match.names[second]} bids $2,000.")
    expect(ann.page.locator("#sheet")).to_be_hidden()
    expect(ann.button("Bid")).to_have_text("Bid $3,000")
    assert len(ann.stored()) == 1


def test_a_watcher_can_move_for_nobody(visit):
    watcher = visit().open(f"#{at_an_auction().code()}")
    for button in "Close", "Choose your seat", "I only watch":  # closing the question is not an answer
        watcher.click(button)
    expect(watcher.page.locator("[data-do^='page.Play ']")).to_have_count(0)
    watcher.click("Menu")
    expect(watcher.page.locator("#sheet select")).to_have_count(0)
    watcher.click("Close")
    expect(watcher.button("Undo")).to_have_attribute("aria-disabled", "true")


def test_an_older_link_rolls_nothing_back_and_a_different_history_is_kept_beside(visit):
    older = at_an_auction()
    newer, different = older.copy(), older.copy()
    newer.play("bid 1000")
    different.play("bid 9000")
    visitor = visit().join(newer).open(f"#{older.code()}")
    expect(visitor.page.locator("#toast")).to_contain_text("1 move behind your saved game")
    assert visitor.saved_match().code() == newer.code()

    visitor.open(f"#{different.code()}")
    expect(visitor.page.locator("#sheet")).to_contain_text(f"differ from move {len(newer.actions)} (Turn 2)")
    assert {roundhouse.load(text).code() for text in visitor.stored().values()} == {
        newer.code(),
        different.code(),
    }


def test_a_damaged_link_names_the_cause_and_harms_no_saved_game(visit):
    visitor = visit().join(match := at_an_auction())
    kept, code = visitor.stored(), played_on(match, moves=5).code()
    altered = code[:40] + ("a" if code[40] != "a" else "b") + code[41:]
    for text, cause in (
        (code[:-7], "cut short"),
        (altered, "altered"),
        ("RH7" + code[3:], "newer"),
        ("hi", "no game"),
    ):
        visitor.open(f"#{text}")
        expect(visitor.page.locator("#sheet")).to_contain_text(cause)
        assert visitor.stored() == kept


def test_a_code_can_be_pasted_from_a_mail_or_dropped_as_a_file(visit):
    pasted, dropped = at_an_auction(2), at_an_auction(3)
    visitor = visit().open()
    page = visitor.page
    mail = "\n> ".join(textwrap.wrap(f"Your move! <{visitor.address}?utm=x#{pasted.code()}>.", 40))
    page.get_by_label("A link or a code").fill(mail)
    visitor.click("Open")
    assert visitor.saved_match().code() == pasted.code()

    transfer = page.evaluate_handle(
        """(bytes) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], "game.txt"));
            return transfer;
        }""",
        list(f"{dropped.code()}\r\n".encode("utf-16")),
    )
    page.dispatch_event("body", "drop", {"dataTransfer": transfer})
    expect(page.locator("#standing tbody tr")).to_have_count(3)
    assert visitor.saved_match().code() == dropped.code()


def test_a_link_offers_the_same_deal_to_play_afresh(visit):
    match = advanced(moves=0, seed=77)
    visitor = visit().open(f"#deal/{match.code()}").reload()
    visitor.page.locator("#new-europe [name=name0]").fill("Zed")
    visitor.page.locator("#new-europe [name=place1]").select_option("here")
    visitor.click("Start the game")
    afresh = visitor.saved_match()
    assert (afresh.names[0], afresh.state) == ("Zed", match.state)


@pytest.mark.parametrize("game", games.NAMES)
def test_a_name_is_only_ever_text(visit, game):
    names = ["<img src=x onerror=f()>", "{0} \"'&amp;", "שרה 李 🚂"]
    match = played_on(roundhouse.new(game, names, seed=1), moves=30)
    visitor = visit().join(match)
    visitor.click("Log")
    for name in names:
        expect(visitor.page.locator("#standing")).to_contain_text(name)
        expect(visitor.page.locator(".log")).to_contain_text(name)
    visitor.page.get_by_role("link", name="All games").click()
    expect(visitor.page.locator("#saved")).to_contain_text(names[0])
    expect(visitor.page.locator("img[src=x]")).to_have_count(0)


def test_a_link_that_arrives_just_as_a_move_is_shown_is_not_lost(visit):
    visitor, other = visit().join(at_an_auction(2)), at_an_auction(3)
    visitor.page.evaluate(
        "code => { location.hash = code; document.querySelector('#buttons .primary').click(); }", other.code()
    )
    expect(visitor.page.locator("#standing tbody tr")).to_have_count(3)


def test_the_share_sheet_gets_the_link_and_a_link_too_long_for_chat_offers_a_file(visit, host):
    host.prefix = f"/{'long' * 500}/"
    visitor = visit()
    visitor.context.add_init_script("navigator.share = async (what) => { window.shared = what; }")
    visitor.join(match := at_an_auction()).click("Share")
    visitor.click("Send", exact=True)
    assert visitor.page.evaluate("shared.url") == f"{host.address}#{match.code()}"
    expect(visitor.page.locator("#sheet .qr")).to_have_count(0)
    with visitor.page.expect_download() as download:
        visitor.page.locator("#sheet .primary").click()
    assert roundhouse.load(download.value.path().read_text("utf-8")).code() == match.code()
