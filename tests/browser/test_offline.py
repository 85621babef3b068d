"""The site as a thing that is visited once, kept, and later replaced by a new release."""

import re

from playwright.sync_api import expect

from roundhouse import games
from tests.browser.games import at_an_auction


def kept_for_offline(visitor):
    visitor.page.wait_for_selector("html[data-offline=ready]", state="attached")
    return visitor


def test_after_one_visit_every_game_loads_and_plays_with_the_network_off(visit, host):
    visitor = kept_for_offline(visit(offline_ready=True).open())
    host.files = {}
    visitor.context.set_offline(True)
    visitor = visitor.another_tab().open()
    for game in games.NAMES:
        visitor.start(game, ["normal", "normal"]).await_moves(3)
        expect(visitor.page.locator("#toast")).to_be_hidden()  # so it was the worker that played
        visitor.click("Rules")
        expect(visitor.page.locator("#sheet .manual h2").first).to_be_visible()
        visitor.click("Close")
        visitor.page.get_by_role("link", name="All games").click()


def next_release(files):
    """The same site under a new name for our own folder, as any change to our code would give."""
    old = next(name.split("/")[0] for name in files if name.startswith("app-"))
    new = "app-0123456789"
    return new, {
        name.replace(old, new): content if "/" in name else content.replace(old.encode(), new.encode())
        for name, content in files.items()
    }


class Watched(dict):
    def __init__(self, files):
        super().__init__(files)
        self.asked = []

    def get(self, name):
        self.asked.append(name)
        return super().get(name)


def test_a_release_in_mid_game_is_offered_mixes_no_files_and_fetches_no_runtime(visit, host):
    visitor = kept_for_offline(visit(offline_ready=True).join(match := at_an_auction(3)))
    new, files = next_release(host.files)
    host.files = Watched(files)
    visitor.reload()
    visitor.page.evaluate("navigator.serviceWorker.ready.then((worker) => { worker.update(); })")
    expect(visitor.page.locator("#notices")).to_contain_text("A new release is ready")
    assert new not in visitor.page.content()
    visitor.click("Bid")
    visitor.click("Rules")  # a file of the old release, which the host no longer has
    expect(visitor.page.locator("#sheet")).to_contain_text("Delivering")
    visitor.click("Close")

    with visitor.page.expect_navigation():
        visitor.click("Update")
    visitor.ready().click("Bid")
    assert visitor.moves == len(match.actions) + 2
    assert set(re.findall(r"app-[0-9a-f]{10}", visitor.page.content())) == {new}
    assert not [name for name in host.files.asked if name.startswith("runtime-")]


def test_a_first_visit_is_offered_no_update_though_its_own_worker_is_still_called_waiting(visit):
    visitor = visit()
    visitor.context.add_init_script(
        """const worker = { postMessage() {} };
        const register = async () => ({ waiting: worker, active: null, addEventListener() {} });
        const value = { register, controller: worker, ready: Promise.resolve({ active: worker }) };
        Object.defineProperty(navigator, "serviceWorker", { value });"""
    )
    visitor.open().page.wait_for_selector("html[data-offline]", state="attached")
    assert visitor.page.inner_text("#notices") == ""


def test_if_the_worker_fails_the_game_goes_on_and_says_so(visit):
    visitor = visit()
    visitor.context.add_init_script(
        "window.Worker = class { constructor() { throw new Error('no workers'); } }"
    )
    visitor.open().start("europe", ["normal", "normal"])
    expect(visitor.page.locator("#toast")).to_contain_text("cannot think in the background")
    visitor.click("Instant")
    visitor.await_moves(6)


def test_every_module_that_is_shipped_finds_all_that_it_imports(visit):
    """The standard library is cut down to what the page uses, so a new import must be added to it."""
    source = """
import importlib, zipfile
names = [name for name in zipfile.ZipFile("/roundhouse.zip").namelist() if name.endswith(".pyc")]
modules = [name[:-4].replace("/", ".").removesuffix(".__init__") for name in names]
" ".join(importlib.import_module(module).__name__ for module in modules)
"""
    shipped = visit().open().python(source).split()
    assert {f"roundhouse.games.{game}.screen" for game in games.NAMES} <= set(shipped)
    assert not [name for name in shipped if ".tools" in name or ".art" in name]


def test_modules_that_are_put_off_at_the_start_load_when_they_are_wanted(visit):
    source = """
import subprocess, sys, traceback, svgwrite.utils
early = [name for name in sys.modules if name.endswith("_itself")]
said = traceback.format_exception(ValueError("no"))[-1].strip()
f"{early} {said} {subprocess.Popen.__name__} {svgwrite.utils.split_coordinate('2cm')}"
"""
    assert visit().open().python(source) == "[] ValueError: no Popen (2.0, 'cm')"
