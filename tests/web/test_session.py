"""Taking moves back, and storing them."""

from dataclasses import replace

import pytest

import roundhouse
from roundhouse import IllegalAction
from roundhouse.web.pages import log
from roundhouse.web.play.session import Session
from roundhouse.web.storage.store import Store
from tests.browser.games import advanced, at_an_auction


def sit(match, here=None, store=None):
    store = store or Store({})
    return reopened(store, store.add(match, list(range(len(match.seats))) if here is None else here))


def reopened(store, save_id):
    save = store.save(save_id)
    return Session(store, save_id, save, roundhouse.load(save.code))


def stored(session):
    return roundhouse.load(session.store.save(session.save_id).code)


def test_a_move_is_stored_and_so_are_its_undo_and_redo():
    session = sit(match := at_an_auction())
    session.play(["bid 3000"])
    assert str(stored(session).actions[-1]) == "bid 3000"
    session.undo()
    assert stored(session).code() == match.code()
    session.redo()
    assert str(stored(session).actions[-1]) == "bid 3000"


def test_undo_stops_at_the_card_that_was_turned_up():
    with pytest.raises(IllegalAction, match="drawn or revealed"):
        sit(at_an_auction()).undo()


def test_undo_does_not_go_on_over_another_persons_move():
    session = sit(at_an_auction())
    session.play(["bid 1000"])
    session.play(["bid 2000"])
    session.undo()
    with pytest.raises(IllegalAction, match="Another person"):
        session.undo()


def test_a_move_made_elsewhere_cannot_be_taken_back_here():
    match = at_an_auction()
    match.play("bid 1000")
    assert "Another person" in sit(match, here=[match.to_move]).why_no_undo()


def test_undo_takes_back_the_computers_reply_with_the_move():
    match = at_an_auction(3)
    person = match.to_move
    for seat in {0, 1, 2} - {person}:
        match.hand_over(seat, "normal")
    session = sit(match)
    for bid in 1000, 2000, 3000:
        session.play([f"bid {bid}"])
    session.undo()
    assert session.match.code() == match.code()


def test_a_new_move_forgets_what_was_undone():
    session = sit(at_an_auction())
    session.play(["bid 1000"])
    session.undo()
    session.play(["bid 2000"])
    with pytest.raises(IllegalAction, match="nothing to redo"):
        session.redo()


def test_several_actions_are_played_all_or_none_and_only_for_one_player():
    session = sit(match := at_an_auction())
    with pytest.raises(IllegalAction, match="another player"):
        session.play(["bid 1000", "bid 2000"])
    assert session.match.code() == stored(session).code() == match.code()


def test_all_that_one_tap_played_is_taken_back_at_once_even_after_a_reload():
    whole = advanced("tiles", 3, moves=60)
    first = next(i for i, step in enumerate(whole.steps) if str(step.action).startswith("take"))
    turn = [step.action for step in whole.steps[first : first + 3]]
    session = sit(before := whole.copy(first - 1))
    session.play(turn)
    session = reopened(session.store, session.save_id)
    session.undo()
    assert session.match.code() == before.code()


def test_two_tabs_that_move_at_the_same_moment_both_keep_their_game():
    one = sit(at_an_auction())
    other = reopened(one.store, one.save_id)
    one.play(["bid 1000"])
    other.play(["bid 5000"])
    assert [str(stored(tab).actions[-1]) for tab in (one, other)] == ["bid 1000", "bid 5000"]


def test_a_tab_that_is_behind_does_not_store_its_draft_over_a_newer_move():
    one = sit(at_an_auction())
    other = reopened(one.store, one.save_id)
    one.play(["bid 1000"])
    other.keep_draft("half a plan")
    assert stored(one).code() == one.match.code()
    assert other.catch_up()
    assert other.match.code() == one.match.code()


def test_a_game_deleted_in_another_tab_is_stored_again_by_its_next_move():
    session = sit(at_an_auction())
    session.store.remove(f"roundhouse.game.{session.save_id}")
    session.play(["pass"])
    assert stored(session).code() == session.match.code()


def test_the_log_follows_a_move_that_replaces_another_and_a_new_name():
    session = sit(at_an_auction())

    def last_line():
        return log.of_steps(session, session.match.steps[-1:])

    session.play(["pass"])
    assert "passes" in last_line()
    session.undo()
    session.play(["bid 1000"])
    assert "$1,000" in last_line()
    session.match.seats = tuple(replace(seat, name=f"Dr {seat.name}") for seat in session.match.seats)
    assert ">Dr " in last_line()


def test_what_was_missed_never_ends_on_an_empty_heading():
    session = sit(at_an_auction())
    everything = log.of_steps(session, session.match.steps[1:])
    missed = log.since(session, 1)
    assert everything.endswith("</h3>")
    assert missed.endswith("</p>")
    assert everything.startswith(missed)
