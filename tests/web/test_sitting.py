"""Taking moves back, and storing them."""

import pytest

import roundhouse
from roundhouse import IllegalAction
from roundhouse.web.shelf import Shelf
from roundhouse.web.sitting import Sitting
from tests.browser.games import advanced, at_an_auction


def sit(match, here=None, shelf=None):
    shelf = shelf or Shelf({})
    return reopened(shelf, shelf.add(match, list(range(len(match.seats))) if here is None else here))


def reopened(shelf, save_id):
    save = shelf.save(save_id)
    return Sitting(shelf, save_id, save, roundhouse.load(save.code))


def stored(sitting):
    return roundhouse.load(sitting.shelf.save(sitting.save_id).code)


def test_a_move_is_stored_and_so_are_its_undo_and_redo():
    sitting = sit(match := at_an_auction())
    sitting.play(["bid 3000"])
    assert str(stored(sitting).actions[-1]) == "bid 3000"
    sitting.undo()
    assert stored(sitting).code() == match.code()
    sitting.redo()
    assert str(stored(sitting).actions[-1]) == "bid 3000"


def test_undo_stops_at_the_card_that_was_turned_up():
    with pytest.raises(IllegalAction, match="drawn or revealed"):
        sit(at_an_auction()).undo()


def test_undo_does_not_go_on_over_another_persons_move():
    sitting = sit(at_an_auction())
    sitting.play(["bid 1000"])
    sitting.play(["bid 2000"])
    sitting.undo()
    with pytest.raises(IllegalAction, match="Another person"):
        sitting.undo()


def test_a_move_made_elsewhere_cannot_be_taken_back_here():
    match = at_an_auction()
    match.play("bid 1000")
    assert "Another person" in sit(match, here=[match.to_move]).why_no_undo()


def test_undo_takes_back_the_computers_reply_with_the_move():
    match = at_an_auction(3)
    person = match.to_move
    for seat in {0, 1, 2} - {person}:
        match.hand_over(seat, "normal")
    sitting = sit(match)
    for bid in 1000, 2000, 3000:
        sitting.play([f"bid {bid}"])
    sitting.undo()
    assert sitting.match.code() == match.code()


def test_a_new_move_forgets_what_was_undone():
    sitting = sit(at_an_auction())
    sitting.play(["bid 1000"])
    sitting.undo()
    sitting.play(["bid 2000"])
    with pytest.raises(IllegalAction, match="nothing to redo"):
        sitting.redo()


def test_several_actions_are_played_all_or_none_and_only_for_one_player():
    sitting = sit(match := at_an_auction())
    with pytest.raises(IllegalAction, match="another player"):
        sitting.play(["bid 1000", "bid 2000"])
    assert sitting.match.code() == stored(sitting).code() == match.code()


def test_all_that_one_tap_played_is_taken_back_at_once_even_after_a_reload():
    whole = advanced("tiles", 3, moves=60)
    first = next(i for i, step in enumerate(whole.steps) if str(step.action).startswith("take"))
    turn = [step.action for step in whole.steps[first : first + 3]]
    sitting = sit(before := whole.copy(first - 1))
    sitting.play(turn)
    sitting = reopened(sitting.shelf, sitting.save_id)
    sitting.undo()
    assert sitting.match.code() == before.code()


def test_two_tabs_that_move_at_the_same_moment_both_keep_their_game():
    one = sit(at_an_auction())
    other = reopened(one.shelf, one.save_id)
    one.play(["bid 1000"])
    other.play(["bid 5000"])
    assert [str(stored(tab).actions[-1]) for tab in (one, other)] == ["bid 1000", "bid 5000"]


def test_a_tab_that_is_behind_does_not_store_its_draft_over_a_newer_move():
    one = sit(at_an_auction())
    other = reopened(one.shelf, one.save_id)
    one.play(["bid 1000"])
    other.keep_draft("half a plan")
    assert stored(one).code() == one.match.code()
    assert other.catch_up()
    assert other.match.code() == one.match.code()


def test_a_game_deleted_in_another_tab_is_stored_again_by_its_next_move():
    sitting = sit(at_an_auction())
    sitting.shelf.remove(f"roundhouse.game.{sitting.save_id}")
    sitting.play(["pass"])
    assert stored(sitting).code() == sitting.match.code()
