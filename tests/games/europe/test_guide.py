"""The guided first game, and playing in words."""

from functools import cache

import pytest

import roundhouse
from roundhouse import IllegalAction, games
from roundhouse.core.guide import LEARNER, Played
from roundhouse.games.europe.help import coach, guide
from roundhouse.games.europe.rules.actions import Build, Deliver, Pass, Upgrade
from tests.browser.games import advanced
from tests.games.europe.positions import ANN, little_board, position, wait_for


def told(match, played):
    """The move that the lesson asks for, found as a learner would: from the list."""
    view = match.view(LEARNER)
    offered = (match.parsed([move])[0] for move in guide.moves(view))
    named = guide.lesson(view, played).do
    likely = (move for move in offered if not isinstance(move, Build) or move.places[0] in named)
    return next((move for move in likely if guide.was_told(view, played, move)), None)


@cache
def obedient(baron="first"):
    """For each of the learner's moves: the view, the lesson, and the move that it asked for, if any."""
    rivals, seed, options = guide.FIRST_GAME
    match, played, seen = roundhouse.new("europe", ["Ann", *rivals], seed, options), [], []
    while True:
        while match.to_move != LEARNER:
            match.play(match.choose(games.bot("europe", "easy")))
        view = match.view(LEARNER)
        if not (lesson := guide.lesson(view, played)):
            return seen
        seen.append((view, lesson, move := told(match, played)))
        (move,) = match.parsed([move or (f"keep {baron}" if view.phase == "barons" else "pass")])
        played.append(Played(move, match.play(move)))


def test_each_lesson_is_given_in_turn_and_the_last_ends_after_one_move():
    numbers = [lesson.number for _, lesson, _ in obedient()]
    assert list(dict.fromkeys(numbers)) == list(range(1, 9))
    assert numbers.count(8) == 1


@pytest.mark.parametrize(
    "rule", ["scores for the rival", "stops at the first city", "32 points, and later falls"]
)
def test_the_lessons_give_the_rules_that_catch_a_beginner_out(rule):
    assert any(rule in lesson.do for _, lesson, _ in obedient())


@pytest.mark.parametrize("baron", ["first", "second"])
def test_the_coach_agrees_with_every_move_that_a_lesson_asks_for(baron):
    asked = [(view, move) for view, _, move in obedient(baron) if move]
    assert {type(move).__name__ for _, move in asked} == {"Bid", "Build", "Deliver", "Upgrade"}
    assert [coach.second_guess(view, [move]) for view, move in asked] == [None] * len(asked)


def test_a_lesson_does_not_ask_for_a_link_that_the_rival_has_just_built():
    view, _, asked = next(each for each in obedient() if each[1].number == 3)
    beaten = view.copy()
    beaten.actor = 1
    beaten, _ = games.rules("europe").apply(beaten, asked)
    beaten.actor = LEARNER
    assert {*asked.places[:: len(asked.places) - 1]} == {"Lisbon", "Madrid"}
    assert "Lisbon" not in guide.lesson(beaten, []).do


def test_a_move_that_no_lesson_asked_for_was_not_told():
    view = next(view for view, lesson, _ in obedient() if lesson.number == 3)
    assert not any(guide.was_told(view, [], move) for move in (Pass(), Upgrade()))


def test_the_list_of_moves_is_legal_and_its_links_are_finished_ones():
    whole = advanced("europe", 3, moves=90)
    for moves in range(0, 90, 9):
        match = whole.copy(moves)
        listed = guide.moves(match.view(match.to_move))
        assert 0 < len(set(listed)) == len(listed) <= 200
        for move in listed:
            match.parsed([move])
        if match.state.phase == "actions":
            builds = [move for move in listed if isinstance(move, Build)]
            assert len(builds) > 40
            assert all(build.finishes for build in builds)
            assert {Pass(), Upgrade()} <= set(listed)


def test_the_list_starts_with_the_best_delivery():
    match = position(links=["Lyon-Paris"], cubes={"Lyon": "red"})
    assert isinstance(guide.moves(match.view(ANN))[0], Deliver)


def test_neither_the_list_nor_a_hint_names_a_baron():
    match = position(phase="barons", baron=None, offered=["Gerstner", "Siemens"])
    view = match.view(ANN)
    assert guide.moves(view) == ["keep first", "keep second"]
    assert [advice[1:3] for advice in coach.advise(view)] == [
        ("Keep the second Baron", "is likely to score more"),
        ("Keep the first Baron", "is likely to score less"),
    ]
    assert acts_at_once(match, "keep second").players[ANN].baron == "Siemens"


def acts_at_once(match, typed):
    match.play(guide.understood(match.view(ANN), typed))
    return match.state


def test_two_cities_mean_the_cheapest_course():
    match = position(board=little_board(C3="^", D3="^"))
    state = acts_at_once(match, "BUILD paris lyon")
    assert (state.links[0].end, state.players[ANN].bonds, state.players[ANN].cash) == ("Lyon", 2, 4_000)


def test_a_long_link_is_begun_and_finished_by_the_same_words_but_never_begun_too_late():
    match = position(board=little_board())
    assert acts_at_once(match, "build Prague Berlin").unfinished(ANN)
    assert [link.end for link in acts_at_once(wait_for(match, ANN), "build Prague Berlin").links] == [
        "Berlin"
    ]
    with pytest.raises(IllegalAction, match="in the 1 action that you have left"):
        acts_at_once(position(board=little_board(), round=3), "build Prague Berlin")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("deliver red Lyon Berlin", "deliver red Lyon Milan Berlin"),
        ("deliver red Lyon", "deliver red Lyon Milan Berlin"),
        ("deliver red Lyon Paris", "deliver red Lyon Paris"),
        ("deliver red Lyon Milan Berlin@1", "deliver red Lyon Milan Berlin@1"),
        ("deliver red Lyon Prague", "deliver red Lyon Prague"),
    ],
)
def test_a_cube_and_its_goal_mean_the_best_route_and_a_whole_move_means_itself(typed, meant):
    links = {"Ann": ["Lyon-Paris", "Lyon-Milan", "Milan-Berlin"], "Bo": ["Milan-Berlin"]}
    match = position(board=little_board(), links=links, cubes={"Lyon": "red"}, engine=2)
    assert guide.understood(match.view(ANN), typed) == meant
