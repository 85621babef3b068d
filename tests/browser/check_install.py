"""`make install-check`: what a stranger gets from `pip install`. It is too slow for `make test`."""

import json
import os
import shutil
import subprocess
import sys
import venv
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from roundhouse import games
from tests.browser.visitor import DESKTOP, Visitor

CHECKOUT = Path(__file__).parents[2]


class Installation:
    """A new environment outside the checkout, with nothing else on its PATH, and so no Node.js."""

    def __init__(self, folder):
        venv.create(folder / "venv", symlinks=True, with_pip=True)
        self.folder, self.path = folder, str(folder / "venv" / "bin")
        assert not shutil.which("node", path=self.path)

    def _start(self, command, more_path):
        settings = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        settings["PATH"] = os.pathsep.join([self.path, *more_path])
        return subprocess.Popen(command, cwd=self.folder, env=settings, stdout=subprocess.PIPE, text=True)

    def run(self, *command, more_path=()):
        with self._start(command, more_path) as process:
            printed = process.stdout.read()
        assert process.returncode == 0, printed
        return printed

    @contextmanager
    def serving(self, *command):
        """The address that a server prints when it starts."""
        with self._start(command, ()) as server:
            try:
                words = (word.strip("()") for word in server.stdout.readline().split())
                yield next(word for word in words if word.startswith("http://"))
            finally:
                server.terminate()


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, tmp_path_factory):
    place = Installation(tmp_path_factory.mktemp(request.param))
    if request.param == "wheel":
        pip_wheel = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps"]
        subprocess.run([*pip_wheel, "--wheel-dir", place.folder, CHECKOUT], check=True)
        place.run("pip", "install", *place.folder.glob("roundhouse-*.whl"))
    else:
        # This builds the last commit, and so needs git and Node.js.
        place.run("pip", "install", f"git+{CHECKOUT.as_uri()}", more_path=[os.environ["PATH"]])
    assert place.run("python", "-c", "import roundhouse; print(roundhouse.__file__)").startswith(
        str(place.folder)
    )
    return place


def plays_offline(chromium, server, under, names):
    """Visit once, stop the server, and play in a new tab."""
    with chromium.new_context(**DESKTOP) as context:
        with server as address:
            visitor = Visitor(context, address + under).open()
            visitor.page.wait_for_selector("html[data-offline=ready]", state="attached")
            visitor.page.close()
        context.set_offline(True)
        visitor = visitor.another_tab().open()
        for game in names:
            visitor.start(game, ["normal", "normal"]).await_moves(3)
            expect(visitor.page.locator("#toast")).to_be_hidden()  # so it was the worker that played
            visitor.click("Rules")
            expect(visitor.page.locator("#sheet figure").first).to_be_visible()
            visitor.click("Close")
            visitor.page.get_by_role("link", name="All games").click()
        visitor.page.get_by_role("link", name="Licences").click()
        for bundled in "Pyodide", "CPython", "@pyscript/core", "svgwrite", "d3-zoom", "fraunces":
            expect(visitor.page.locator("body")).to_contain_text(bundled)
    assert not visitor.errors
    assert not [url for url in visitor.requests if not url.startswith((visitor.address, "blob:", "data:"))]


def test_serve_plays_every_game_offline(installed, chromium):
    server = installed.serving("roundhouse", "serve", "--port", "0", "--no-browser", "--no-relays")
    plays_offline(chromium, server, "", games.NAMES)


def test_build_gives_a_folder_that_a_plain_host_serves_under_a_sub_path(installed, chromium):
    installed.run("roundhouse", "build", "host/games/roundhouse", "--no-relays")
    server = installed.serving("python", "-um", "http.server", "0", "-b", "127.0.0.1", "-d", "host")
    plays_offline(chromium, server, "games/roundhouse/", games.NAMES[:1])


@pytest.mark.parametrize("game", games.NAMES)
def test_the_command_line_plays_a_game_and_draws_it(installed, game):
    played = installed.run("roundhouse", "simulate", game, "--seats", "easy,easy", "--seed", "1", "--json")
    shown = installed.run("roundhouse", "show", json.loads(played)["code"], "--json", "--svg", f"{game}.svg")
    assert json.loads(shown)["over"]
    assert shown == played
    assert "<path" in (installed.folder / f"{game}.svg").read_text("utf-8")
