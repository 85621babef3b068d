"""A change to the tile file, the shuffle or the packing would make these codes other games."""

import json
from pathlib import Path

import pytest

import roundhouse

SAVES = sorted((Path(__file__).parents[2] / "saves" / "tiles").glob("*.json"))


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_a_saved_game_replays_to_its_result(path):
    saved = json.loads(path.read_text(encoding="utf-8"))
    match = roundhouse.load(saved["code"])
    now = {"code": match.code(), "moves": len(match.actions), "scores": match.scores()}
    assert now | {"winners": match.winners} == saved
