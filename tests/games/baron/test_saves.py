"""Saved games must open for ever, and replay to what they were."""

import json
from pathlib import Path

import pytest

import roundhouse
from roundhouse.core.bits import BitReader
from roundhouse.core.chance import Chance

FOLDER = Path(__file__).parents[2] / "saves" / "baron"


def opened(name):
    saved = json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))
    return roundhouse.load(saved["code"]), saved


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("bankruptcy", "is out of the game"),
        ("auction", "up for auction"),
        ("rover-play", "Rover play!"),
        ("lost-declaration", "falls below $100,000"),
    ],
)
def test_each_turn_of_fortune_has_a_finished_game(name, sentence):
    match, _ = opened(name)
    assert match.over
    assert any(sentence in line for line in match.log())


def test_any_bits_at_all_unpack_to_a_move_or_are_refused():
    match, _ = opened("auction")
    chance, outcomes = Chance(1), set()
    for step in match.steps[:-1]:
        bits = BitReader(format(chance.next(), "064b")[: chance.below(65)])
        try:
            match.game.apply(step.state, match.game.unpack(step.state, bits))
            outcomes.add("played")
        except roundhouse.Refused as error:
            outcomes.add(type(error).__name__)
    assert outcomes == {"played", "BadCode", "IllegalAction"}
