import pytest

import roundhouse
from roundhouse import BadSetup, IllegalAction, games
from roundhouse.core import saves
from tests.core.samples import played


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (("chess", ["Ann", "Bo"]), "no game called 'chess'"),
        (("europe", "Ann"), "a list of names"),
        (("europe", []), "2 to 5 players, not 0"),
        (("europe", ["Ann", "Bo"], -1), "A seed is a whole number"),
        (("europe", ["Ann", "Bo"], 2**64), "A seed is a whole number"),
        (("europe", ["Ann", "Bo"], "7"), "A seed is a whole number"),
        (("europe", ["Ann", "Bo"], 7, {"fast": True}), "no option 'fast'"),
    ],
)
def test_a_set_up_that_cannot_be_is_refused_with_the_cause(arguments, why):
    with pytest.raises(BadSetup, match=why):
        roundhouse.new(*arguments)


def test_with_no_seed_each_match_gets_its_own():
    assert roundhouse.new("europe", ["Ann", "Bo"]).seed != roundhouse.new("europe", ["Ann", "Bo"]).seed


def test_an_action_and_its_text_make_the_same_move():
    one, other = played(), played()
    action = list(one.legal())[-1]
    assert one.play(action) == other.play(str(action))
    assert (one.state, one.code(), one.actions[-1]) == (other.state, other.code(), action)


@pytest.mark.parametrize("action", ["keep Holley", "dance", None, 7])
def test_an_illegal_action_changes_nothing(action):
    match = played()
    with pytest.raises(IllegalAction):
        match.play(action)
    assert (match.state, match.code()) == (played().state, played().code())


def test_undo_steps_back_over_every_action_to_the_start_and_no_further():
    match = played()
    assert [match.undo() for _ in range(40)] == played().actions[::-1]
    assert match.code() == played(moves=0).code()
    with pytest.raises(IllegalAction, match="nothing to undo"):
        match.undo()


def test_a_copy_is_independent_and_may_stop_early():
    match = played()
    copy = match.copy()
    copy.undo()
    copy.hand_over(0, "normal")
    assert match.code() == played().code()
    assert match.copy(10).code() == played(moves=10).code()


def test_a_seat_handed_to_the_computer_stays_so_in_the_code():
    match = played()
    match.hand_over(1, "normal")
    assert [seat.kind for seat in roundhouse.load(match.code()).seats] == ["person", "normal", "person"]
    with pytest.raises(BadSetup, match="not 'wizard'"):
        match.hand_over(1, "wizard")


@pytest.mark.parametrize("seat", [-1, 3, "Ann"])
def test_there_is_no_view_from_a_seat_that_is_not_at_the_table(seat):
    with pytest.raises(BadSetup, match="numbered 0 to 2"):
        played().view(seat)


def test_a_bot_gets_the_movers_view_and_the_same_chance_each_time_it_is_asked():
    match = played()
    view, drawn = match.choose(lambda view, chance: (view, chance.next()))
    assert view == match.view(match.to_move) != match.state
    assert match.choose(lambda view, chance: chance.next()) == drawn


def test_a_fresh_deal_is_no_action_and_can_be_undone():
    match = played()
    match.redeal(5)
    assert match.actions == played().actions
    assert (match.undo(), match.state) == (None, played().state)


def test_a_finished_match_has_winners_and_no_moves():
    match = played(moves=0)
    while not match.over:
        assert match.winners == []
        match.play(next(match.legal()))
    assert (match.to_move, list(match.legal())) == (None, [])
    assert {match.scores()[seat] for seat in match.winners} == {max(match.scores())}
    with pytest.raises(IllegalAction, match="over"):
        match.choose(games.bot("europe", "random"))


def test_no_move_is_played_that_would_make_the_code_too_long_to_open(monkeypatch):
    match = played()
    monkeypatch.setattr(saves, "MOST_STEPS", 41)
    match.play("pass")
    with pytest.raises(IllegalAction, match="41 moves at most"):
        match.play("pass")
    assert roundhouse.load(match.code()).state == match.state
