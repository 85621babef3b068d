"""The tool that fits a model, and the whole numbers in which the page runs it."""

import json
import pkgutil
from types import SimpleNamespace

import numpy as np
import pytest

from roundhouse import games
from roundhouse.core.model import FILE, Model
from roundhouse.tools.figures import review
from roundhouse.tools.learn import fitting
from roundhouse.tools.learn.__main__ import main
from roundhouse.tools.learn.practice import Studied
from tests.browser.games import advanced


@pytest.fixture(scope="module")
def fitted():
    """A made-up game, in which each of ten positions scores as much as a player's third feature."""
    chance, practice = np.random.default_rng(1), []
    for _ in range(1500):
        rates, done = chance.integers(0, 5, 2), np.arange(10)[:, None]
        features = np.stack(np.broadcast_arrays(done * rates, 10 - done, rates), axis=-1)
        results = 10 * rates + chance.normal(0, 1, 2)
        practice.append(Studied(features.astype(np.int16), results, 1.0 * (results == results.max())))
    learning = SimpleNamespace(foresight=0.9, shared_luck=0, caution=0.02)
    network = fitting.fit(practice, learning, 16)
    scores = network.scores(practice)
    return practice, scores, Model({**network.rounded(), "doubt": fitting.doubt(practice, scores)})


def test_it_learns_what_is_still_to_come(fitted):
    *_, model = fitted
    assert [model([0, 10, 1]), model([0, 10, 4]), model([15, 5, 3])] == pytest.approx([10, 40, 30], abs=1.5)


def test_whole_numbers_give_what_the_network_gave(fitted):
    practice, scores, model = fitted
    for game, own in zip(practice[:20], scores, strict=False):
        rounded = [[model(features) for features in table] for table in game.features.tolist()]
        assert np.abs(rounded - own).max() < 0.15


def test_a_feature_beyond_any_that_it_has_seen_counts_as_the_nearest(fitted):
    *_, model = fitted
    assert model([0, 10, 10**12]) == model([0, 10, 4])
    assert model([0, 10, -5]) == model([0, 10, 0])


def test_a_sure_lead_is_called_sure_and_none_even(fitted):
    *_, model = fitted
    assert model.chances([[0, 10, 2], [0, 10, 2]]) == [0.5, 0.5]
    assert model.chances([[20, 5, 4], [5, 5, 1]])[0] > 0.99


def test_the_command_plays_keeps_its_games_and_writes_a_model(tmp_path, capsys):
    out, asked = tmp_path / "model.json", ["tiles", "--passes", "2", "--jobs", "1", "--folder", str(tmp_path)]
    main([*asked, "--games", "2", "--out", str(out)])
    first = out.read_text()
    (tmp_path / "tiles/000.npz").unlink()
    main([*asked, "--games", "0", "--out", str(out)])
    assert out.read_text() == first
    assert "2 games" in capsys.readouterr().out
    features = games.definition("tiles").coach().JUDGE.features(advanced("tiles", moves=20).view(None))
    assert len(json.loads(first)["rows"]) == len(features[0])


def test_a_fit_with_no_games_says_so(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["europe", "--games", "0", "--folder", str(tmp_path)])
    assert "at least 2 games" in capsys.readouterr().err


@pytest.mark.parametrize("game", games.NAMES)
def test_each_model_is_small_and_fits_its_features_which_are_whole_numbers(game):
    data = pkgutil.get_data(f"roundhouse.games.{game}", f"data/{FILE}")
    assert len(data) < 200_000
    match, judge = advanced(game, 3, moves=70), games.definition(game).coach().JUDGE
    for step in match.steps[::7]:
        for features in judge.features(match.game.view(step.state, None)):
            assert len(features) == len(json.loads(data)["rows"])
            assert all(isinstance(feature, int) for feature in features)


def test_the_table_of_chances_counts_both_sides_of_a_game(capsys):
    review.main(["chances", "tiles", "--games", "1", "--jobs", "1"])
    rows = [line.split(" | ") for line in capsys.readouterr().out.splitlines()[2:]]
    assert [row[2] for row in rows if row[0] == "| 50%"] == ["50%"]
