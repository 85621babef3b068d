import pytest

import roundhouse
from roundhouse.core.guide import Played
from roundhouse.games.baron.bots import LEVELS
from roundhouse.games.baron.help import guide
from roundhouse.games.baron.rules.actions import Buy, Pass, Upgrade
from roundhouse.games.baron.rules.edition import Train
from roundhouse.games.baron.rules.state import Phase
from roundhouse.games.baron.screen.intents import Do
from tests.games.baron.driver import Driver
from tests.games.baron.positions import ANN, arrived, line, pawn, position


def test_in_an_old_guided_game_the_first_lesson_says_that_the_game_is_the_short_one():
    view = position(pawn("Chicago"), short=True).view(ANN)
    assert "short game: earn $100,000, half the usual goal" in guide.lesson(view, []).do
    assert position().state.rules.goal == 2 * view.rules.goal


@pytest.mark.parametrize(("trips", "number"), [(1, 4), (2, 6)])
@pytest.mark.parametrize(
    ("train", "cash", "advice"),
    [
        (Train.FREIGHT, 4_500, "Save for a Superchief: "),
        (Train.FREIGHT, 17_500, "Save for a Superchief, or buy an Express for a bonus roll"),
        (Train.FREIGHT, 41_000, "Buy a Superchief"),
        (Train.EXPRESS, 40_500, "Save for a Superchief: "),
        (Train.SUPERCHIEF, 50_000, "save for the goal"),
    ],
)
def test_a_lesson_advises_only_what_the_learner_can_pay_for(trips, number, train, cash, advice):
    match = arrived()
    match.state.update(ANN, trips=trips, train=train, cash=cash)
    lesson = guide.lesson(match.view(ANN), [])
    assert (match.state.due, lesson.number) == (1_000, number)
    assert advice in lesson.do


def test_the_last_lesson_does_not_go_on_about_the_banks_fee():
    match = arrived(player={"trips": 2})
    played = [Played(Pass(), match.play("pass"))]
    assert any(event.kind == "pay" for event in played[0].events)
    assert guide.lesson(match.view(ANN), played)[:3] == (7, 7, "")


def test_being_established_is_explained():
    match = position(pawn("Chicago", "New York", trips=1, kept=((line("PA"), 1_000),)))
    assert (
        "established on the PA: its fee rose, but you pay the old one"
        in guide.lesson(match.view(ANN), []).done
    )


def test_the_guide_ends_with_the_move_after_its_last_lesson_and_asks_only_for_what_it_says():
    first = guide.FIRST_GAME
    match = roundhouse.new("baron", ["Ann", *first.rivals], first.seed, {"short": True})
    played, numbers = [], []
    while not match.over:
        action, view = match.choose(LEVELS["normal"]), match.view(ANN)
        if match.to_move != ANN:
            match.play(action)
            continue
        lesson = guide.lesson(view, played)
        numbers.append(lesson and lesson.number)
        if view.phase is Phase.MOVE:
            (drawn,) = Driver(match).screen.tap(Do.CONFIRM, None)
            told = [move for move in guide.moves(view)[:4] if guide.was_told(view, played, move)]
            assert told == ([drawn] if lesson else [])
        played.append(Played(action, match.play(action)))
    last = numbers.index(7)
    assert set(numbers[:last]) == set(range(1, 7))
    assert set(numbers[last + 1 :]) == {None}


def test_the_last_lesson_follows_the_declaration():
    def task(**player):
        return guide.lesson(position(pawn("Chicago", **player), short=True).view(ANN), []).do

    assert task(cash=100_000).startswith("You have $100,000. Declare")
    assert task(cash=100_000, declared=True).startswith("You have declared. Reach Boston")


def test_a_review_may_fault_a_purchase_that_no_lesson_asked_for():
    view = arrived().view(ANN)
    told = [guide.was_told(view, [], action) for action in (Pass(), Upgrade(Train.EXPRESS), Buy("B&M"))]
    assert told == [True, True, False]
