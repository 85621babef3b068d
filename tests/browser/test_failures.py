"""The page never hangs, whatever Python or the browser does."""

import json

import pytest
from playwright.sync_api import expect

from roundhouse.tools.chromium import LEAN, find_chromium
from tests.browser.games import at_an_auction
from tests.browser.visitor import Visitor

NOTHING_COMPRESSED = bytes.fromhex("28b52ffd2000010000")
NO_MEMORY = "WebAssembly.instantiateStreaming = async () => { throw new RangeError('Out of memory'); }"
SAFARIS_LIMIT = """
for (const name of ["pushState", "replaceState"]) {
  const write = history[name].bind(history);
  history[name] = (...given) => {
    if (globalThis.isOverLimit) throw new DOMException("More than 100 times", "SecurityError");
    write(...given);
  };
}"""


def exports_after_failing(visitor, cause):
    expect(visitor.page.locator("#failure-cause")).to_contain_text(cause)
    with visitor.page.expect_download() as download:
        visitor.click("Export saved games")
    visitor.errors.clear()
    return json.loads(download.value.path().read_text())["stored"]


def test_each_way_of_failing_says_so_and_exports_the_games(visit, host):
    visitor = visit().join(at_an_auction())
    page, good, saved = visitor.page, host.files, visitor.stored().keys()

    with pytest.raises(Exception, match="call stack"):
        visitor.python("import json; json.loads('[' * 500_000)")
    assert saved <= exports_after_failing(visitor, "Something went wrong").keys()
    with page.expect_navigation():
        visitor.click("All games")
    expect(visitor.ready().page.locator("#saved")).to_contain_text("Europe")

    for file, content, cause in [
        ("roundhouse.zst", b"", "ended before the end-of-stream marker"),
        ("roundhouse.zst", NOTHING_COMPRESSED, "No module named 'precompiled'"),
        ("main.py", b"1 / 0", "Python stopped early"),
        ("pyodide.asm.wasm", b"\0asm", "WebAssembly"),
    ]:
        host.files = {name: content if name.endswith(f"/{file}") else good[name] for name in good}
        page.reload()
        assert saved <= exports_after_failing(visitor, cause).keys()

    host.files = good
    visitor.context.add_init_script(NO_MEMORY)
    page.reload()
    assert saved <= exports_after_failing(visitor, "could not start: Out of memory").keys()


def test_with_all_cookies_blocked_the_game_starts_and_the_computer_plays(chromium, host, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocked))
    with chromium.browser_type.launch_persistent_context(
        tmp_path, executable_path=find_chromium(), args=LEAN
    ) as context:
        visitor = Visitor(context, host.address).open()
        assert (
            visitor.page.evaluate("() => { try { localStorage } catch (e) { return e.name } }")
            == "SecurityError"
        )
        visitor.start("europe", ["normal", "normal"]).await_moves(2)
        expect(visitor.page.locator("#notices")).to_contain_text("not saving your games")
        assert "background" not in visitor.page.text_content("#toast")
        assert not visitor.errors


def test_while_the_browser_refuses_to_change_the_address_it_is_not_lost(visit):
    visitor = visit()
    visitor.context.add_init_script(SAFARIS_LIMIT)
    page = visitor.open("#new/tiles").page
    page.evaluate("isOverLimit = true")
    visitor.click("Start the game")
    expect(page.locator("#table")).to_be_visible()
    assert page.url.endswith("#new/tiles")
    page.evaluate("isOverLimit = false")
    page.wait_for_url("**/#saved/*")

    page.evaluate("location.hash = 'new/europe'; isOverLimit = true")
    visitor.click("Start the game")
    expect(page.locator("#title")).to_contain_text("Europe")
    assert visitor.reload().saved_match().game.about.name == "europe"


def test_a_link_is_copied_while_the_tap_is_still_being_handled(visit):
    """Safari refuses at any other time."""
    visitor = visit()
    visitor.context.add_init_script(
        "navigator.clipboard.writeText = async () => { globalThis.copiedDuring = window.event?.type; }"
    )
    visitor.join(at_an_auction())
    for name in "Menu", "Share", "Copy link":
        visitor.click(name)
    expect(visitor.page.locator("#toast")).to_contain_text("copied")
    assert visitor.page.evaluate("copiedDuring") == "click"
