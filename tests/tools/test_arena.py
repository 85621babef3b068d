import json

import pytest

from roundhouse.tools import arena
from roundhouse.tools.arena import Result
from roundhouse.tools.cli import main
from roundhouse.tools.figures.tables import Trial, crude_rows

QUICK = ["arena", "europe", "--seats", "normal,random", "--games", "2"]


def test_the_interval_is_wilsons():
    assert arena.interval(140, 200) == pytest.approx((0.6332, 0.7593), abs=1e-4)
    assert arena.interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_shared_win_is_divided_and_the_seats_of_one_level_count_together():
    results = [
        Result(["hard", "easy", "easy"], [9, 9, 3], [0, 1]),
        Result(["easy", "easy", "hard"], [2, 6, 1], [1]),
    ]
    hard, easy = arena.standings(["hard", "easy", "easy"], results)
    assert (hard.wins, hard.rate, hard.even, hard.mean_score) == (0.5, 0.25, 1 / 3, 5)
    assert (easy.wins, easy.seats, easy.mean_score) == (1.5, 2, 5)


def test_seats_rotate_and_the_number_of_processes_changes_nothing():
    alone, shared = (arena.play("europe", ["normal", "random"], range(2), {}, jobs) for jobs in (1, 2))
    assert [result.levels for result in alone] == [["normal", "random"], ["random", "normal"]]
    assert alone == shared


def test_the_command_prints_a_table_or_json(capsys):
    assert main([*QUICK, "--jobs", "1"]) == 0
    row = next(line for line in capsys.readouterr().out.splitlines() if line.startswith("normal"))
    assert row.split()[:8] == ["normal", "1", "2", "100%", "34%", "to", "100%", "50%"]
    assert main([*QUICK, "--jobs", "1", "--json"]) == 0
    assert [row["wins"] for row in json.loads(capsys.readouterr().out)["levels"]] == [2, 0]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--seats", "normal,genius"], "no 'genius' player"),
        (["--seats", "normal"], "for 2 to 5 players"),
        (["--option", "speed=fast"], "no option 'speed'"),
        (["--jobs", "0"], "from 1 to"),
    ],
)
def test_a_bad_set_up_is_refused_in_one_line(words, cause, capsys):
    assert main([*QUICK, *words]) == 2
    assert cause in capsys.readouterr().err


def test_a_crude_plan_takes_a_seat_like_a_level_and_makes_a_row_of_the_figures():
    trials = [Trial("no-railroads", "random", 2, {"short": True})]
    _, row = crude_rows("baron", trials, range(3), jobs=1)
    assert row == ("`no-railroads`", "2 `random`, short", 3, "100%", "44% to 100%", "33%")
