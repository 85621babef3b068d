"""Hints with their gaps, opinions of any move, and the study of a finished game."""

import asyncio
import json
from functools import cache

import pytest

import roundhouse
from roundhouse import Seat, games
from roundhouse.core import judging
from roundhouse.core.coach import Advice, Verdict
from roundhouse.core.guide import LEARNER
from roundhouse.web.play import coaching, lessons
from roundhouse.web.play.computer import Computer
from roundhouse.web.play.opinions import NOT_BORNE_OUT, Mark
from roundhouse.web.play.study import Study
from roundhouse.web.play.thinker import Thinker
from tests.browser.games import advanced, played_on
from tests.games.europe.positions import position
from tests.games.europe.test_coach import EAST, LAST_ACTION

SHORT, LONG = "deliver blue Frankfurt Berlin", "deliver blue Lyon Paris Frankfurt Berlin"


class Worker:
    def __init__(self):
        self.thinker = Thinker()

    async def askWorker(self, question):
        return self.thinker.answer(question)


def computer():
    return Computer(Worker(), pytest.fail)


def a_last_delivery():
    cubes = {"Lyon": "blue", "Frankfurt": "blue"}
    return position(links=EAST, colours={"Berlin": "blue"}, cubes=cubes, engine=3, **LAST_ACTION)


def put_to_the_test(match, opinion):
    gains, settled = [], None
    while not settled:
        gains, settled = coaching.trial(match, opinion, gains)
    return settled


@cache
def quick_game():
    seats = [Seat("Ann"), Seat("Bo", "normal")]
    return played_on(roundhouse.new("baron", seats, 1, {"quick": True, "secret_cash": True}), level="easy")


def test_hints_say_how_far_apart_they_are():
    best, second, *_ = coaching.hints(a_last_delivery())
    assert (best.actions, best.gap) == ((LONG,), "Best by 2 points")
    assert (second.actions, second.gap) == ((SHORT,), "2 points behind")


@pytest.mark.parametrize(
    ("loss", "words"),
    [
        (0, "Level with the best"),
        (0.44, "0.4 points behind: a close call"),
        (11.3, "11 points behind: a blunder"),
    ],
)
def test_a_close_call_is_told_from_a_blunder(monkeypatch, loss, words):
    advice = [Advice(("upgrade",), "Upgrade", "", 20), Advice(("pass",), "Pass", "", 20 - loss)]
    monkeypatch.setattr(games.definition("europe").coach(), "advise", lambda view: advice)
    assert coaching.hints(a_last_delivery())[1].gap == words


def test_ones_own_idea_is_weighed_first_and_is_not_listed_twice():
    own, *others = coaching.hints(a_last_delivery(), ["upgrade"])
    assert (own.is_own, own.label, own.gap) == (True, "Upgrade to level 4", "5 points behind")
    assert others[0].actions == (LONG,)
    listed = coaching.hints(a_last_delivery(), [SHORT])
    assert [hint.is_own for hint in listed if hint.actions == (SHORT,)] == [True]


def test_a_mistake_is_named_once_playing_on_has_shown_it():
    match = a_last_delivery()
    match.play(SHORT)
    opinion = coaching.opinion_at(match, len(match.steps) - 1, True)
    assert (opinion.mark, opinion.best.actions) == (Mark.DOUBTFUL, (LONG,))
    assert put_to_the_test(match, opinion)[3:6] == (Mark.MISTAKE, 2, "2 points")


def test_a_move_that_the_coach_wrongly_doubts_is_no_mistake(monkeypatch):
    match = a_last_delivery()
    match.play(LONG)
    wrong = Verdict(Advice((LONG,), "Long", "", 1), Advice((SHORT,), "Short", "", 9))
    monkeypatch.setattr(games.definition("europe").coach(), "weigh", lambda view, played: wrong)
    opinion = put_to_the_test(match, coaching.opinion_at(match, len(match.steps) - 1, True))
    assert (opinion.mark, opinion.test) == (Mark.DOUBTFUL, NOT_BORNE_OUT)


@pytest.mark.parametrize(
    ("gains", "is_shown"),
    [
        ([9] * 5, None),
        ([4, 5, 3, 4, 6, 4], True),
        ([0.5] * 6, False),
        ([-3, 2, -1, 0, -2, 1], False),
        ([12, -6, 9, -4, 10, 0], None),
        ([12, -8] * 8, False),
        ([9, -1] * 8, True),
    ],
)
def test_a_gain_must_be_both_large_and_sure(gains, is_shown):
    assert judging.is_borne_out(gains, 1.0) is is_shown


def test_a_second_try_is_judged_as_the_first_was():
    match = a_last_delivery()
    match.play(SHORT)
    marks = [coaching.opinion_instead(match, len(match.steps) - 1, [move]).mark for move in (LONG, "pass")]
    assert marks == [Mark.BEST, Mark.DOUBTFUL]


def test_any_step_of_a_turn_of_tiles_is_part_of_one_decision():
    match = advanced("tiles", until=lambda m: m.state.round == 3, level="easy")
    opinion = coaching.opinion_at(match, len(match.steps) - 2, True)
    assert opinion.steps.stop == len(match.steps)
    assert [action.split()[0] for action in opinion.played.actions[:: len(opinion.steps) - 1]] == [
        "take",
        "done",
    ]


def test_while_a_game_goes_on_nothing_is_said_of_a_rivals_baron():
    match = advanced(until=lambda m: m.state.turn == 3)
    opinions = [coaching.opinion_at(match, step, False) for step in range(1, len(match.steps))]
    assert opinions[:2] == [None, None]
    assert len([each for each in opinions if each]) > 10
    assert not [word for word in ("Baron", *match.game.decks.barons) if word in repr(opinions)]
    assert match.state.players[match.steps[1].seat].baron in repr(coaching.opinion_at(match, 1, True))


def test_even_a_coach_that_faults_every_move_spares_one_that_a_lesson_ordered(monkeypatch):
    europe = games.definition("europe")
    faulted = Verdict(Advice(("upgrade",), "", "", 1), Advice(("pass",), "Pass", "", 9))
    monkeypatch.setattr(europe.coach(), "weigh", lambda view, played: faulted)
    guide = europe.guide()
    rivals, seed, options = guide.FIRST_GAME
    match = played_on(
        roundhouse.new("europe", ["Ann", *rivals], seed, options),
        until=lambda m: (m.to_move, m.state.phase) == (LEARNER, "actions"),
    )

    def is_faulted(move):
        tried = match.copy()
        tried.play(move)
        return coaching.opinion_at(tried, len(match.steps), True).mark is Mark.DOUBTFUL

    view = match.view(LEARNER)
    ordered = next(move for move in guide.moves(view) if guide.was_told(view, [], move))
    assert (is_faulted(ordered), is_faulted("upgrade")) == (False, True)


def test_a_guided_game_that_was_saved_on_another_deal_keeps_its_lessons():
    found = [
        lessons.is_first_game(roundhouse.new("europe", ["Ann", "Brunel"], seed)) for seed in (20, 336, 21)
    ]
    assert found == [True, True, False]


def test_a_study_that_is_stopped_again_and_again_still_marks_every_decision(monkeypatch):
    monkeypatch.setattr("roundhouse.web.play.study.MOST_TESTED", 2)
    match = quick_game()
    study = Study(match, computer())

    async def in_fits_and_starts():
        while study.doing:
            turns = 0
            async for _ in study.go_on():
                if (turns := turns + 1) == 25:
                    break

    asyncio.run(in_fits_and_starts())
    decisions = {
        step for step, made in enumerate(match.steps) if str(made.action).startswith(("move", "buy"))
    }
    assert decisions <= study.opinions.keys()
    assert [bool(opinion.test) for opinion in study.of(0)].count(True) == 2
    assert not any(opinion.test for opinion in study.of(1))
    assert all(opinion.test not in ("", NOT_BORNE_OUT) for opinion in study.mistakes([0]))


def test_a_study_is_taken_up_from_its_text_but_not_from_that_of_another_game():
    match = quick_game()
    first = Study(match, computer())

    async def until(study, decisions):
        async for _ in study.go_on():
            if len(study.opinions) == decisions:
                break

    asyncio.run(until(first, 3))
    second, other = Study(match, computer()), Study(match.copy(20), computer())
    second.take_up(first.text())
    assert (second.opinions, second.chances) == (first.opinions, first.chances)
    assert (len(second.opinions), second.doing, second.share) == (3, "Weighing the moves", first.share)
    for text in (
        first.text(),
        "",
        "[1]",
        "null",
        json.dumps([match.copy(20).code(), [], [], [[1]], [1, 1], "", 0]),
    ):
        other.take_up(text)
        assert (other.opinions, other.chances) == ({}, [])
    for study in first, second:
        asyncio.run(until(study, 5))
    assert second.text() == first.text()


@pytest.mark.parametrize("game", games.NAMES)
def test_the_chances_add_up_begin_near_even_and_end_with_the_winner(game):
    match = quick_game() if game == "baron" else advanced(game, seed=2)
    course = coaching.chances(match)
    assert [step for step, _ in course] == sorted({step for step, _ in course})
    assert all(sum(chances) == pytest.approx(1) for _, chances in course)
    assert 0.3 < course[0][1][0] < 0.7
    assert course[-2][1][match.winners[0]] > 0.5
    assert course[-1] == (len(match.steps) - 1, [seat in match.winners for seat in range(2)])


def test_a_question_that_is_asked_again_is_answered_from_memory_until_the_game_changes(monkeypatch):
    asked, thinking, match = [], computer(), advanced(moves=4)
    monkeypatch.setitem(coaching.JOBS, "remarks", lambda match: asked.append(len(match.actions)) or [])
    for each in match, match, played_on(match, moves=1), match:
        asyncio.run(thinking.remarks(each))
    assert asked == [4, 5, 4]
