"""Actions as text, the short forms that the page takes, and its list of moves."""

import pytest

from roundhouse import IllegalAction
from roundhouse.core.chance import Chance
from roundhouse.games.baron.help import guide
from roundhouse.games.baron.rules.state import Phase
from tests.games.baron.positions import ANN, BO, BOARD, arrived, dot, pawn, position, roll, roll_region
from tests.games.baron.test_saves import opened


@pytest.mark.parametrize("name", ["auction", "rover-play"])
def test_case_and_spacing_do_not_matter_in_any_action(name):
    match, _ = opened(name)
    for before, step in zip(match.steps, match.steps[1:], strict=False):
        written = str(step.action)
        for typed in (
            written.upper(),
            written.lower(),
            f" {written.title().replace(' ', chr(9) * 2).replace(',', ' , ')} ",
        ):
            assert match.game.parse(before.state, typed) == step.action


def test_no_two_dots_differ_only_in_case():
    assert len({place.name.lower() for place in BOARD.dots}) == len(BOARD.dots)


def test_the_list_of_moves_is_short_and_legal_and_an_action_is_understood_as_itself():
    match, _ = opened("auction")
    states = {(step.state.phase, step.state.dice): step.state for step in match.steps[:-1]}
    for state in Chance(1).shuffled(states.values())[:40] + [s for s in states.values() if s.auction]:
        view = match.game.view(state, state.to_move)
        listed = guide.moves(view)
        assert 0 < len(set(listed)) == len(listed) <= 200
        for action in listed[:3]:
            match.game.apply(state, action)
            assert match.game.parse(state, guide.understood(view, str(action))) == action


def typed(match, words):
    match = match.copy()
    match.play(guide.understood(match.view(match.to_move), words))
    return match.actions[-1]


def test_a_move_can_be_typed_by_where_it_leads():
    match = position(pawn("Chicago", "Los Angeles"), owns={ANN: "IC SP"}, rest=BO)
    roll(match, 2, 3)
    assert typed(match, "move") == typed(match, "Move to  los angeles") == guide.moves(match.view(ANN))[0]
    assert {step.code for step in typed(match, "move cheapest").path} == {"IC"}
    assert typed(match, "move fastest") != typed(match, "move cheapest")
    assert dot("Milwaukee") in [step.end for step in typed(match, "go to Milwaukee").path]
    with pytest.raises(IllegalAction, match="No legal move of 5 gets to Boston"):
        typed(match, "move to Boston")


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("express", "buy Express"),
        ("b&m", "buy B&M"),
        ("Buy nothing", "pass"),
        ("buy the Western Pacific", "buy WP"),
    ],
)
def test_a_purchase_has_short_forms(words, meant):
    assert str(typed(arrived(), words)) == meant


def test_a_region_can_be_named_by_itself():
    match = position(pawn("Chicago"))
    roll_region(match, "North Central")
    assert match.state.phase is Phase.REGION
    assert str(typed(match, "south west")) == "region Southwest"
