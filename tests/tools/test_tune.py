from itertools import product

import pytest

from roundhouse.games.europe.bots.weights import SHARES, Weights
from roundhouse.games.tiles.bots.tuning import WEIGHTS
from roundhouse.tools import tune
from roundhouse.tools.tune import Course


def test_tuning_mends_a_weight_that_loses_games():
    """At this price for money, a player hardly dares to build; those who dare a little more do better."""
    tuned = tune.tune(Course("europe", [2]), 2 * tune.GAMES_PER_STEP, {"money": 2.0})
    assert tuned["money"] < 2.0
    assert list(tuned) == list(Weights._fields)
    assert all(0 < tuned[key] < 1 for key in SHARES)


def test_a_solo_level_is_tuned_from_its_own_weights_and_the_number_of_processes_changes_nothing():
    course = Course("tiles", [1], "easy", options=[("challenge", "herds")])
    alone, shared = (tune.tune(course, tune.GAMES_PER_STEP, {}, ["square"], jobs) for jobs in (1, 2))
    assert alone == shared
    assert [key for key, value in WEIGHTS["easy"]._asdict().items() if alone[key] != value] == ["square"]


def test_every_table_size_meets_every_partner_under_every_option():
    course = Course("baron", [2, 3], options=[("short", "on"), ("short", "off")], partners=["easy"])
    tables = [course.table(number) for number in range(8)]
    met = {(len(match.seats), match.options["short"], partner) for match, partner in tables}
    assert met == set(product((2, 3), (True, False), (None, "easy")))
    assert min(match.seed for match, _ in tables) == 1_000_000


@pytest.mark.parametrize(("outnumbered", "number", "varied"), [(False, 0, 3), (False, 1, 2), (True, 0, 1)])
def test_a_partner_takes_one_seat_or_all_but_one(outnumbered, number, varied):
    course = Course("baron", [3], options=[("short", "on")], partners=["easy"], outnumbered=outnumbered)
    assert len(tune._pair(course, course.present_weights(), ["thrift"], number)) == varied


def test_a_seat_rolls_the_same_regions_whatever_the_others_play():
    course, rolled = Course("baron", [3], options=[("short", "on")]), []
    for rival in ("no-railroads", "easy"):
        match, _ = course.table(0)
        course.play(
            match, {0: course.opponents[rival], 1: course.opponents[rival], 2: course.opponents["normal"]}
        )
        events = [event for step in match.steps for event in step.events if event.seat == 2]
        rolled.append([(event.throw, event.region) for event in events if event.kind == "region"])
    assert rolled[0][:4] == rolled[1][:4]
    assert len(set(rolled[0][:4])) > 1


def test_a_broken_mission_costs_the_tuner_more_than_the_score_shows():
    course = Course("tiles", [1], options=[("challenge", "prairies")])
    match, _ = course.table(0)
    course.play(match, {0: course.player(course.present_weights() | {"stray": 0, "pasture": -3})})
    assert match.scores()[0] > course.earned(match, 0) == 35


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--start", "luck=1"], "no weight 'luck'"),
        (["--start", "patience=1"], "below 1"),
        (["--start", "money"], "invalid weight value"),
        (["--games", "3"], "takes 8 games"),
        (["--players", "9"], "for 2 to 5 players"),
        (["--only", "luck"], "no weight 'luck'"),
        (["--level", "random"], "no weights for 'random'"),
        (["--spar", "genius"], "no partner 'genius'"),
        (["--option", "speed=fast"], "no option 'speed'"),
        (["--option", "speed"], "invalid option value"),
        (["--players", "1", "--reward", "wins"], "solo game"),
        (["--jobs", "0"], "at least 1"),
        (["--outnumbered"], "takes a sparring partner"),
        (["--stride", "0"], "stride must be above 0"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(words, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        tune.main(["europe", *words])
    assert cause in capsys.readouterr().err
