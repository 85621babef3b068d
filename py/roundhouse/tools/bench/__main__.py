"""Prints a Markdown table. Run it on a machine that is doing nothing else."""

import argparse
import os
import platform
from collections.abc import Mapping
from functools import cache
from typing import Any

from playwright.sync_api import Browser, sync_playwright

import roundhouse
from roundhouse import games
from roundhouse.core.match import Match
from roundhouse.tools.bench import boards, engine, extremes, loading, memory, playing, rooms
from roundhouse.tools.bench.rig import hosted
from roundhouse.tools.chromium import LEAN, find_chromium
from roundhouse.tools.simulate import play_out
from roundhouse.tools.site import build

PARTS = ("loading", "clicks", "phone", "thinking", "engine", "memory", "boards", "rooms")
LATE = 0.75  # how far through a game at the largest table
SEEDS = (1, 2, 3)
LONG_GAMES = 5
LONG_OPTIONS = {"baron": {"destinations": "original", "payoffs": "original", "rules": "original"}}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m roundhouse.tools.bench", description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="of each page load")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--games", nargs="+", choices=games.NAMES, default=games.NAMES)
    asked = parser.parse_args()

    site = build.site()
    with sync_playwright() as playwright, hosted(site) as address:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=[*LEAN, memory.COLLECTOR])
        print(
            f"Chromium {browser.version}, no GPU; CPython {platform.python_version()}; {os.cpu_count()} cores"
        )
        print("\n| Measure | Found | Target | |\n|---|---|---|---|")
        if "loading" in asked.only:
            loading.download(site)
            codes = {name: _late_game(name, SEEDS[0]).code() for name in asked.games}
            loading.loading(browser, address, codes, asked.runs)
        for name in asked.games:
            if "clicks" in asked.only:
                playing.clicks(browser, address, [_late_game(name, seed) for seed in SEEDS])
            if "phone" in asked.only:
                playing.phone(browser, address, [_late_game(name, seed) for seed in SEEDS])
            if "thinking" in asked.only:
                late = _late_game(name, SEEDS[0])
                for position in late, late.copy(0), roundhouse.new(name, ["Ann", "Bo"], SEEDS[0]):
                    playing.thinking(browser, address, position, list(games.bots(name))[-1])
            if "rooms" in asked.only:
                rooms.moves(browser, site, [_late_game(name, seed) for seed in SEEDS])
            if "engine" in asked.only:
                _length(browser, address, _usual_game(name, SEEDS[0]))
        if "engine" in asked.only and "europe" in asked.games:
            engine.routes(browser, address)
        if "boards" in asked.only and "europe" in asked.games:
            boards.at_the_limits(browser, address)
        if "memory" in asked.only:
            memory.memory(browser, address, asked.games)


def _whole_game(name: str, seed: int, options: Mapping[str, str] | None = None) -> Match[Any, Any]:
    return play_out(name, ["normal"] * games.rules(name).about.players[-1], seed, dict(options or {}))


@cache
def _usual_game(name: str, seed: int) -> Match[Any, Any]:
    return _whole_game(name, seed)


def _late_game(name: str, seed: int) -> Match[Any, Any]:
    whole = _usual_game(name, seed)
    return playing.for_people(whole, int(LATE * len(whole.actions)))


def _length(browser: Browser, address: str, usual: Match[Any, Any]) -> None:
    """What a game's length costs: a usual one, the longest that was played to win, and one drawn out."""
    name = usual.game.about.name
    options = LONG_OPTIONS.get(name)
    played = (
        _whole_game(name, seed, options) if options else _usual_game(name, seed) for seed in range(LONG_GAMES)
    )
    longest = max(played, key=lambda match: len(match.steps))
    engine.replay_rate(usual, name)
    engine.load(browser, address, longest, f"{name}, the longest of {LONG_GAMES} games", limit=500)
    engine.sealed_load(browser, address, longest)
    if name in extremes.STALLING:
        longest = extremes.drawn_out(usual)
        engine.replay_rate(longest, f"{name}, drawn out")
        engine.load(browser, address, longest, f"{name}, drawn out")
    playing.history(browser, address, longest)


if __name__ == "__main__":
    main()
