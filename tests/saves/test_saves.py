import json
from itertools import pairwise
from pathlib import Path

import pytest

import roundhouse
from roundhouse import games
from roundhouse.web.storage.backups import entries_of
from roundhouse.web.storage.store import Store
from tests.games.test_contract import referee_of

FOLDER = Path(__file__).parent


def files(*folders):
    paths = [path for folder in folders for path in sorted((FOLDER / folder).glob("*.json"))]
    return [pytest.param(path, id=f"{path.parent.name}/{path.stem}") for path in paths]


def result(match):
    return {"moves": len(match.actions), "scores": match.scores(), "winners": match.winners}


@pytest.mark.parametrize("path", files(*games.NAMES))
def test_a_saved_game_replays_to_its_result(path):
    saved = json.loads(path.read_text("utf-8"))
    match = roundhouse.load(saved.pop("code"))
    assert result(match) == saved
    for before, step in pairwise(match.steps):
        if step.action is not None:
            referee_of(path.parent.name).audit(before.state, step.action, step.state, step.events)


@pytest.mark.parametrize("game", games.NAMES)
def test_every_game_has_saves_in_mid_play_and_finished(game):
    saves = [json.loads(path.read_text("utf-8")) for path in (FOLDER / game).glob("*.json")]
    assert {bool(saved["winners"]) for saved in saves} == {True, False}


@pytest.mark.parametrize("path", files("stored"))
def test_a_browsers_storage_opens_whole(path):
    text = path.read_text("utf-8")
    store = Store(entries_of(text))
    found = {
        save_id: result(roundhouse.load(save.code)) | {"here": save.here, "name": save.name}
        for save_id, save in store.saves().items()
    }
    assert found == json.loads(text)["expected"]
