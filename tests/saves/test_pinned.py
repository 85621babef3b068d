"""Games played on a release must come out the same, step by step, on every later one."""

import hashlib
import json
from pathlib import Path

import pytest

import roundhouse
from roundhouse import games
from tests.saves.digests import digests

FOLDER = Path(__file__).with_name("pinned")
GAMES = sorted(FOLDER.glob("*/*.json"))


def read(path):
    return json.loads(path.read_text("utf-8"))


@pytest.mark.parametrize("path", GAMES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_pinned_game_passes_through_the_same_positions(path):
    pinned = read(path)
    match = roundhouse.load(pinned["code"])
    for step, (found, expected) in enumerate(zip(digests(match), pinned["digests"].split(), strict=True)):
        assert found == expected, f"step {step}: {match.steps[step].action}"
    assert match.code() == pinned["code"]
    assert (match.scores(), match.winners) == (pinned["scores"], pinned["winners"])


@pytest.mark.parametrize("name", games.NAMES)
def test_the_pinned_games_cover_every_option_and_size_of_table(name):
    pinned = [read(path) for path in GAMES if path.parent.name == name]
    for version, game in games.versions(name).items():
        tables = [each for each in pinned if each["version"] == version]
        assert len(tables) >= 15
        assert {each["players"] for each in tables} == set(game.about.players)
        for option in game.about.options:
            used = {each["options"].get(option.key, option.values[0]) for each in tables}
            assert used == set(option.values), option.key


@pytest.mark.parametrize(("name", "digest"), read(FOLDER / "data.json").items())
def test_a_released_data_file_is_unchanged(name, digest):
    content = (Path(games.__file__).parent / name).read_bytes().replace(b"\r\n", b"\n")
    assert hashlib.sha256(content).hexdigest() == digest
