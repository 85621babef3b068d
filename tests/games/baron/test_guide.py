import pytest

from roundhouse.core.guide import Played
from roundhouse.games.baron.help import guide
from roundhouse.games.baron.rules.actions import Pass
from roundhouse.games.baron.rules.edition import Train
from tests.games.baron.positions import ANN, arrived, line, pawn, position


def test_the_first_lesson_says_that_the_game_is_the_short_one():
    view = position(pawn("Chicago"), **guide.FIRST_GAME.options).view(ANN)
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
