"""A sealed game by link, as its players and a snooper meet it."""

from playwright.sync_api import expect

import roundhouse
from tests.browser.games import played_on
from tests.browser.visitor import PHONE

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def take_turn(visitor):
    """Keep a Baron if that is due, pass until the move is another's, and give the link."""
    while visitor.page.get_attribute("html", "data-turn") == "here":
        if visitor.button("Show my Barons").count():
            visitor.click("Show my Barons")
            visitor.click("Keep", exact=True)
        else:
            visitor.page.locator("#controls").get_by_role("button", name="Pass").first.click()
    return visitor.link()


def test_a_seat_is_sealed_to_its_device_and_moves_only_by_its_private_link(visit):
    ann = visit().fix_seed(1).open().start("europe", ["here", "elsewhere"], names=["Ann", "Bo"])
    expect(ann.button("Sealed")).to_be_visible()
    bo = visit(PHONE, **CLIPBOARD).open(take_turn(ann))
    expect(bo.button("Ann")).to_contain_text("taken")
    expect(bo.button("All of them")).to_have_count(0)
    bo.click("Bo")
    bo.click("Hint")  # the worker is given the secret, so it can weigh the two Barons
    expect(bo.page.locator("#advice")).to_contain_text("Baron")
    bo.click("Close the hint")
    link = take_turn(bo)
    assert [player.baron for player in roundhouse.load(link).state.players].count("?") >= 1

    other = visit(PHONE).open(link)
    other.click("Bo")
    expect(other.page.locator("#sheet")).to_contain_text("Bo’s seat is sealed")
    other.click("Cancel")
    expect(other.button("Choose your seat")).to_be_visible()

    for button in "Menu", "Share", "Copy my private link":
        bo.click(button)
    private = bo.page.evaluate("navigator.clipboard.readText()")
    other.page.goto(private)
    other.page.wait_for_url("**/#saved/*")
    ann.page.goto(link)
    expect(ann.page.locator("html")).to_have_attribute("data-turn", "here")
    if ann.page.locator("#sheet[open]").count():
        ann.click("To the board")
    other.page.goto(take_turn(ann))
    expect(other.page.locator("html")).to_have_attribute("data-turn", "here")
    assert private.split("/")[-2] not in link + "".join(ann.stored().values())

    finished = played_on(roundhouse.new("tiles", ["Cy", "Di"], sealed=True), level="easy")
    other.page.goto(f"{other.address}#{finished.code()}")
    expect(other.page.locator("#sheet")).to_contain_text("its draws have been verified")
