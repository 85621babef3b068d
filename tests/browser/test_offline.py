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
    expect(visitor.open("#record").page.locator(".tallies").first).to_be_visible()
    visitor.open("#workshop").click("Start with open sea")
    expect(visitor.page.locator("#workshop-problems")).to_contain_text("at least two cities")


def next_release(files, new="app-0123456789"):
    """The same site under a new name for our own folder, as any change to our code would give."""
    old = next(name.split("/")[0] for name in files if name.startswith("app-"))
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
        const ready = Promise.resolve({ active: worker });
        const value = { register, controller: worker, ready, addEventListener() {} };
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


def cached_files(visitor):
    """How many files the caches hold."""
    return visitor.page.evaluate(
        """async () => {
          const each = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
          return (await Promise.all(each)).flat().length;
        }"""
    )


def test_deleted_caches_are_refilled_and_until_then_the_page_does_not_claim_to_be_kept(visit, host):
    visitor = kept_for_offline(visit(offline_ready=True).open())
    page, whole, files = visitor.page, cached_files(visitor), host.files
    host.files = {}
    page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name); }")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("html")).to_have_attribute("data-offline", "incomplete")
    host.files = files
    assert cached_files(kept_for_offline(visitor.reload())) == whole


def test_a_404_that_the_browser_has_kept_does_not_block_an_update(visit, host, monkeypatch):
    visitor = kept_for_offline(visit(offline_ready=True).open())
    new, files = next_release(host.files)

    def lasting_error(handler, status):
        handler.send_response(status)
        handler.send_header("Cache-Control", "max-age=600")
        handler.send_header("Content-Length", "0")
        handler.end_headers()

    monkeypatch.setattr(host.RequestHandlerClass, "send_error", lasting_error)
    status = f"fetch('{new}/icon.svg').then((answer) => answer.status)"
    assert visitor.page.evaluate(status) == 404
    host.files = files
    assert visitor.page.evaluate(status) == 404
    visitor.page.evaluate("dispatchEvent(new Event('online'))")
    expect(visitor.page.locator("#notices")).to_contain_text("A new release is ready")


def test_a_release_that_cannot_start_is_replaced_by_the_next(visit, host):
    visitor = kept_for_offline(visit(offline_ready=True).open())
    page, good = visitor.page, host.files

    def publish(name, broken=None):
        _, files = next_release(good, name)
        host.files = files | ({f"{name}/{broken}": b"1 / / 0"} if broken else {})

    def accept_update():
        page.evaluate("dispatchEvent(new Event('online'))")
        with page.expect_navigation():
            visitor.click("Update")

    publish("app-1111111111", broken="main.py")
    accept_update()
    expect(page.locator("#failure")).to_be_visible()
    publish("app-2222222222")
    visitor.click("Try again")
    page.wait_for_selector("html[data-offline=ready] script[src^='app-2222222222']", state="attached")

    # With its script broken, a release can do nothing for itself: the service worker gives way.
    publish("app-3333333333", broken="page.js")
    accept_update()
    publish("app-4444444444")
    page.evaluate(
        """async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          if (installing) await new Promise((done) => (installing.onstatechange = done));
        }"""
    )
    page.reload()
    page.evaluate(
        """async () => {
          const registration = await navigator.serviceWorker.ready;
          for (let tries = 0; tries < 600 && registration.waiting; tries++) {
            await new Promise((done) => setTimeout(done, 100));
          }
        }"""
    )
    page.reload()
    page.wait_for_selector("html[data-state=ready] script[src^='app-4444444444']", state="attached")
    assert all("Unexpected" in error or "Invalid" in error for error in visitor.errors)
    visitor.errors.clear()
