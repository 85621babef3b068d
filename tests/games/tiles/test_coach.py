import re

import pytest

import roundhouse
from roundhouse.games.tiles.help import coach
from roundhouse.games.tiles.rules.edition import FIRST
from roundhouse.games.tiles.rules.notation import parse
from roundhouse.games.tiles.rules.scoring import tally
from tests.games.tiles.positions import BARN, NAMES, TOWN, alter, landscape, new, position


def last_round(*, animals):
    """Ann has a herd of three cows beside a free Barn, and each column offers only these animals."""
    match = new(objectives="none")
    board = landscape([BARN] * 4, cow=[(0, 0), (1, 0), (2, 0)])
    offered = zip(match.state.columns, animals, strict=True)
    columns = tuple(column._replace(tiles=(), animals=(kind,)) for column, kind in offered)
    return alter(match, players=(match.state.mover._replace(board=board),), columns=columns, round=8)


def test_the_best_column_comes_first_with_its_reason():
    best, second, _ = coach.advise(last_round(animals=["pig", "cow", "sheep"]).view(0))
    assert [str(action) for action in best.actions] == ["take 2", "put cow 3,0", "done"]
    assert (best.reason, best.worth - second.worth) == ("scores 4 with animals", 3)


def test_a_worse_turn_is_second_guessed_by_what_it_cost_and_the_best_is_not():
    view = last_round(animals=["pig", "cow", "sheep"]).view(0)
    assert coach.second_guess(view, list(map(parse, ["take 1", "put pig 3,0", "done"]))).worth == 3
    assert coach.second_guess(view, list(map(parse, ["take 2", "put cow 3,0", "done", "take 1"]))) is None


def test_advice_in_mid_turn_finishes_the_turn():
    match = position(landscape([TOWN, TOWN]), tiles=[TOWN])
    assert "completes a City" in coach.advise(match.view(0))[0].reason


@pytest.mark.parametrize("players", [1, 3])
def test_all_advice_can_be_played(players):
    match = roundhouse.new("tiles", NAMES[:players], seed=2)
    while match.state.round < 3:
        for advice in coach.advise(match.view(match.to_move)):
            trial = match.copy()
            for action in advice.actions:
                assert trial.to_move == match.to_move
                trial.play(action)
            assert trial.state.hand is None
        match = trial


def test_the_review_counts_the_figures_that_had_no_room():
    match = position(landscape([TOWN]), pawns=["car"], animals=["cow", "pig"])
    match.play("done")
    (remark,) = coach.remarks(match.steps)
    assert remark.sentence(["Ann"]) == "Ann had no room for 1 pawn and 2 animals."


def test_a_rectangles_size_is_never_broken_across_lines():
    match = position(landscape([TOWN, BARN], [BARN]), tiles=[BARN])
    assert "2\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}2" in coach.advise(match.view(0))[0].reason


def test_every_figure_in_a_hint_is_what_playing_it_gives():
    match, checked = new(2, seed=6), set()
    while match.state.round < 7:
        seat = match.to_move
        for advice in reversed(coach.advise(match.view(seat))):
            trial = match.copy()
            for action in advice.actions:
                left = trial.state.hand
                trial.play(action)
            assert ("no room" in advice.reason) == bool(left.pawns or left.animals)
            old, new_ = (tally(each.state.players[seat], FIRST) for each in (match, trial))
            gain = {row: points - old.points[row] for row, points in new_.points.items()}
            truths = {
                r"(\d+) with animals": gain["animals"],
                r"(\d+) with pawns": gain["cars"] + gain["trains"] + gain["travellers"],
                r"gains (\d+) Star": gain["stars"],
                r"rectangle to (\d+)": new_.rectangle.width,
                r"(\d+) open ends? fewer": old.open_ends - new_.open_ends,
                r"no room for (\d+) pawn": len(left.pawns),
                r"no room for .*(\d+) animal": len(left.animals),
            }
            assert f"column {advice.actions[0].column + 1}" in advice.label
            for pattern, truth in truths.items():
                if found := re.search(pattern, advice.reason):
                    assert int(found[1]) == truth
                    checked.add(pattern)
        match = trial
    assert len(checked) >= 4
