"""A finished game's way into the record, and from there to another device."""

import json

from playwright.sync_api import expect

from roundhouse.core.identity import Identity
from roundhouse.web.intents import Open
from roundhouse.web.storage.save import Save
from tests.browser.games import advanced
from tests.browser.visitor import PHONE, does


def test_a_win_is_rated_outlasts_its_save_and_counts_once_on_another_device(visit):
    whole = advanced("europe", ["person", "easy"])
    last = max(i for i, step in enumerate(whole.steps) if step.seat == 0)
    match = whole.copy(last - 1)
    match.identity = Identity(7)
    ann = visit(PHONE, reduced_motion="reduce").open()
    ann.page.evaluate(
        "text => (localStorage['roundhouse.game.a'] = text)", Save(match.code(), here=[0]).text()
    )
    ann.open("#saved/a").await_moves(len(match.actions))
    ann.page.locator(does(Open.WORDS)).first.dispatch_event("click")
    ann.page.fill("#typed-move", str(whole.steps[last].action))
    ann.page.keyboard.press("Enter")
    expect(ann.page.locator(".in-record")).to_contain_text("Your first rating is")
    ann.page.evaluate("delete localStorage['roundhouse.game.a']")
    ann.page.locator(".in-record a").click()
    ann.page.get_by_label("Your name").fill("Ann")
    ann.click("Save")
    rating = ann.reload().page.locator(".rating b").inner_text()
    with ann.page.expect_download() as download:
        ann.click("Export a backup")
    backup = download.value.path()
    assert not [key for key in json.loads(backup.read_text())["stored"] if key.startswith("roundhouse.game.")]

    other = visit(reduced_motion="reduce").open()
    for _ in range(2):
        other.page.set_input_files("input[type=file]", backup)
        other.click("Close")
    other.page.get_by_role("link", name="Your record").click()
    expect(other.page.locator(".rating b")).to_have_text(rating)
    expect(other.page.locator(".played")).to_have_count(1)
