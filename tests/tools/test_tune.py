import pytest

from roundhouse.games.europe.bots.weights import SHARES, Weights
from roundhouse.tools import tune


def test_tuning_mends_a_weight_that_loses_games():
    """At this price for money, a player hardly dares to build; those who dare a little more do better."""
    tuned = tune.tune("europe", [2], 2 * tune.GAMES_PER_STEP, {"money": 2.0})
    assert tuned["money"] < 2.0
    assert list(tuned) == list(Weights._fields)
    assert all(0 < tuned[key] < 1 for key in SHARES)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--start", "luck=1"], "no weight 'luck'"),
        (["--start", "patience=1"], "below 1"),
        (["--start", "money"], "invalid weight value"),
        (["--games", "3"], "takes 8 games"),
        (["--players", "9"], "for 2 to 5 players"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(words, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        tune.main(["europe", *words])
    assert cause in capsys.readouterr().err
