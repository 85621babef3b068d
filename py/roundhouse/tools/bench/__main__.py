"""Prints a Markdown table. Run it on a machine that is doing nothing else."""

import argparse
import os
import platform

from playwright.sync_api import sync_playwright

from roundhouse import games
from roundhouse.core.seats import PERSON
from roundhouse.tools.bench import engine, loading, playing
from roundhouse.tools.bench.rig import hosted
from roundhouse.tools.chromium import LEAN, find_chromium
from roundhouse.tools.simulate import play_out
from roundhouse.tools.site import build

PARTS = ("loading", "clicks", "thinking", "engine", "memory")
LATE = 0.75  # how far through a game at the largest table


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m roundhouse.tools.bench", description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="of each page load")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--games", nargs="+", choices=games.NAMES, default=games.NAMES)
    asked = parser.parse_args()

    finished = [
        play_out(name, ["normal"] * games.rules(name).about.players[-1], 1, {}) for name in asked.games
    ]
    late = {whole.game.about.name: whole.copy(int(LATE * len(whole.actions))) for whole in finished}
    for match in late.values():
        for seat in range(len(match.seats)):
            match.hand_over(seat, PERSON)
    site = build.site()
    with sync_playwright() as playwright, hosted(site) as address:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=LEAN)
        print(
            f"Chromium {browser.version}, no GPU; CPython {platform.python_version()}; {os.cpu_count()} cores"
        )
        print("\n| Measure | Found | Target | |\n|---|---|---|---|")
        if "loading" in asked.only:
            loading.download(site)
            loading.loading(
                browser, address, {name: match.code() for name, match in late.items()}, asked.runs
            )
        for name, match in late.items():
            if "clicks" in asked.only:
                playing.clicks(browser, address, name, match.code())
            if "thinking" in asked.only:
                playing.thinking(browser, address, match, list(games.bots(name))[-1])
        if "engine" in asked.only:
            for whole in finished:
                engine.replay_rate(whole, whole.game.about.name)
                if len((long := engine.drawn_out(whole)).steps) > 2 * len(whole.steps):
                    engine.replay_rate(long, f"{whole.game.about.name}, drawn out")
            engine.in_the_page(browser, address, finished)
        if "memory" in asked.only:
            playing.memory(browser, address, finished)


if __name__ == "__main__":
    main()
