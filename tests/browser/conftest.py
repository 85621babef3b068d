"""The built site on a plain host under a sub-path, and Chromium to visit it with."""

import threading

import pytest
from playwright.sync_api import expect, sync_playwright

from roundhouse.tools.chromium import LEAN, find_chromium
from roundhouse.tools.site import build
from roundhouse.tools.site.serve import Server
from tests.browser.visitor import DESKTOP, PATIENCE, Visitor

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def files():
    return build.site()


@pytest.fixture
def host(files):
    with Server(files, prefix="/games/roundhouse/") as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        # Optimising WebAssembly doubles the work of a short visit, and changes nothing but speed.
        yield playwright.chromium.launch(
            executable_path=find_chromium(bare=True), args=[*LEAN, "--js-flags=--liftoff-only"]
        )


@pytest.fixture
def visit(chromium, host):
    """Each call is a new person, with a clean browser. No page may throw, or ask another origin."""
    visitors = []

    def new_visitor(screen=DESKTOP, *, offline_ready=False, **more):
        workers = "allow" if offline_ready else "block"
        visitors.append(
            Visitor(chromium.new_context(**screen, service_workers=workers, **more), host.address)
        )
        return visitors[-1]

    yield new_visitor
    for visitor in visitors:
        visitor.context.close()
    for visitor in visitors:
        assert not visitor.errors
        assert not [url for url in visitor.requests if not url.startswith((host.address, "blob:", "data:"))]
