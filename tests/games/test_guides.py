"""Every game's guided first game, hints and board in words."""

from itertools import takewhile

import pytest

import roundhouse
from roundhouse import games
from roundhouse.core.guide import LEARNER, Played
from tests.browser.games import advanced

GUIDED = games.NAMES


def lessons(name, level, moves):
    guide = games.definition(name).guide()
    rivals, seed, options = guide.FIRST_GAME
    match, played = roundhouse.new(name, ["Ann", *rivals], seed, options), []
    while not match.over and len(played) < moves:
        seat = match.to_move
        action = match.choose(games.bot(name, level if seat == LEARNER else match.seats[seat].kind))
        if seat == LEARNER:
            yield guide.lesson(match.view(LEARNER), played)
        events = match.play(action)
        if seat == LEARNER:
            played.append(Played(action, events))


@pytest.mark.parametrize("name", GUIDED)
def test_a_sensible_learner_goes_from_the_first_lesson_to_the_last(name):
    at_each_move = list(lessons(name, "normal", 80))
    given = list(takewhile(bool, at_each_move))
    assert set(at_each_move[len(given) :]) == {None}, "after the last one, the lessons end for good"
    assert (given[0].number, given[0].done) == (1, "")
    assert given[-1].number == given[0].out_of
    assert any(lesson.done for lesson in given)


@pytest.mark.parametrize("name", GUIDED)
def test_the_guide_has_something_short_to_say_whatever_the_learner_does(name):
    for lesson in filter(None, lessons(name, "random", 40)):
        assert lesson.do
        assert len(lesson.done + lesson.do) < 320


@pytest.mark.parametrize("name", GUIDED)
def test_the_board_in_words_names_the_players_and_follows_the_game(name):
    early, late = (advanced(name, moves=moves) for moves in (20, 50))
    first, second = (
        " ".join(games.definition(name).guide().describe(m.view(None), m.seats)) for m in (early, late)
    )
    assert first != second
    assert all(player in second for player in late.names)


def test_the_tiles_lessons_leave_room_for_the_columns_and_introduce_each_control():
    given = list(filter(None, lessons("tiles", "easy", 45)))
    assert max(len(lesson.done + lesson.do) for lesson in given) <= 120
    assert all(any(words in lesson.do for lesson in given) for words in ("press Next", "“?” pawn"))
