"""No link, copy or backup is taken for another game."""

import json
import time

import pytest

import roundhouse
from roundhouse import BadCode, IllegalAction
from roundhouse.core.files import json_object
from roundhouse.core.identity import Identity
from roundhouse.web.play import days, setup
from roundhouse.web.play.day_book import DayBook
from roundhouse.web.play.session import Session
from roundhouse.web.storage import arrivals, backups
from roundhouse.web.storage.arrivals import Outcome
from roundhouse.web.storage.save import Save
from roundhouse.web.storage.store import DELETED, GAME, Store
from tests.browser.games import advanced, at_an_auction, played_on


def opened(store, save_id):
    save = store.save(save_id)
    return Session(store, save_id, save, roundhouse.load(save.code))


def game_of_the_day(store):
    return DayBook(store, "tiles", days.today()).begin()


def by_link(store, match):
    return opened(store, arrivals.receive(store, roundhouse.load(match.code())).save_id)


@pytest.fixture(params=[Identity(7), None], ids=["with an identity", "from the first release"])
def mover(request):
    store, match = Store({}), at_an_auction()
    match.identity = request.param
    return opened(store, store.add(match, [match.to_move]))


@pytest.mark.parametrize("has_identity", [True, False])
def test_another_persons_game_of_the_day_is_not_ones_own(has_identity):
    ours, theirs = (opened(store, game_of_the_day(store)) for store in (Store({}), Store({})))
    if not has_identity:
        ours.match.identity = theirs.match.identity = None
        ours.keep()
    arrived = by_link(ours.store, played_on(theirs.match, moves=3, level="random"))
    assert ours.store.save(ours.save_id).code == ours.match.code()
    assert arrived.save.here is None
    arrived.sit([0])
    arrived.notebook["best"], ours.notebook["own"] = "theirs", "ours"
    assert dict(ours.notebook) == {"own": "ours"}


def test_a_trial_copy_is_another_game_and_keeps_only_ones_own_secret(mover):
    (seat,), store = mover.here, mover.store
    trial = opened(store, setup.trial_copy(mover, len(mover.match.actions)))
    assert trial.match.view(seat) == mover.match.view(seat)
    assert "trial copy" in trial.headline
    assert by_link(store, mover.match).save_id == mover.save_id
    rival = Store({})
    real = rival.add(mover.match, [1 - seat])
    assert by_link(rival, trial.match).save.here is None
    assert rival.save(real).code == mover.match.code()


def test_a_trial_copy_of_the_game_of_the_day_has_no_date():
    today = opened(store := Store({}), game_of_the_day(store))
    trial = opened(store, setup.trial_copy(today, 0))
    assert (today.date, trial.date, trial.save.name) == (
        time.strftime("%Y-%m-%d"),
        "",
        "Railroad Tiles, from move 0",
    )


def test_a_link_whose_move_was_taken_back_is_dead(mover):
    mover.play(["bid 1000"])
    assert not mover.undo_withdraws
    mover.note_sent()
    first = mover.match.copy()
    assert mover.undo_withdraws
    mover.undo()
    mover.play(["bid 2000"])
    mover.note_sent()
    dead = by_link(mover.store, first)
    assert (dead.save.dead, dead.actor, dead.live_line()) == (True, None, mover.save_id)
    if first.identity:
        rival = Store({})
        by_link(rival, first).sit([first.to_move])
        assert by_link(rival, mover.match).actor == first.to_move
        assert by_link(rival, first).actor is None
        assert len(rival.saves()) == 2


def test_redo_brings_back_the_link_that_was_sent(mover):
    mover.play(["bid 1000"])
    mover.note_sent()
    sent = mover.match.copy()
    mover.undo()
    mover.redo()
    if not sent.may_move(sent.to_move):
        sent.seal(sent.to_move, roundhouse.fresh_secret())
    sent.play("bid 2000")
    assert arrivals.receive(mover.store, sent)[:2] == (Outcome.FURTHER, mover.save_id)


def test_a_handover_arrives_at_the_same_position_and_an_older_link_does_not_revert_it(mover):
    before, handed = mover.match.copy(), mover.match.copy()
    handed.hand_over(1 - before.to_move, "normal")
    assert by_link(mover.store, handed).match.seats == handed.seats
    assert by_link(mover.store, before).match.seats == handed.seats


def test_a_draft_outlasts_the_seal_and_the_turn_of_someone_who_builds_at_the_same_time():
    match = roundhouse.new("tiles", ["Ann", "Bo"], seed=3, options={"order": "together"})
    match.identity = Identity(7)
    match = played_on(match, until=lambda m: len(m.movers) == 2, level="random")
    first, second = (opened(store := Store({}), store.add(match, [seat])) for seat in match.movers)
    first.keep_draft("half a turn")
    while second.actor is not None:
        second.play([next(second.position.legal())], second.actor)
    assert second.match.is_sealed
    assert by_link(first.store, second.match).draft == "half a turn"


def test_on_a_shared_screen_another_persons_baron_cannot_be_taken_back():
    shared = opened(store := Store({}), store.add(advanced(players=3, moves=0), [0, 1, 2]))
    shared.play([next(shared.match.legal())])
    with pytest.raises(IllegalAction, match="secret choice"):
        shared.undo()


def test_learn_goes_back_to_its_game_until_the_lessons_are_over():
    first = setup.first_game(store := Store({}), "europe")
    assert setup.first_game(store, "europe") == first
    opened(store, first).note_learnt(True)
    assert setup.first_game(store, "europe") != first


def test_a_deleted_game_is_kept_for_thirty_days(mover):
    store, record = mover.store, mover.store.get(GAME + mover.save_id)
    store.delete(mover.save_id)
    store.put(DELETED + "old", f"{int(time.time()) - 31 * 86_400} {record}")
    assert (store.saves(), store.deleted()) == ({}, {mover.save_id: (30, record)})
    backups.restore(store, mover.save_id)
    assert (store.get(GAME + mover.save_id), store.deleted()) == (record, {})


def test_a_backup_with_curly_quotes_merges_whole_and_keeps_the_better_best(mover):
    store, other = mover.store, Store({})
    other.add(played_on(mover.match, moves=2), [0])
    other.add(at_an_auction(3), [0])
    store.notebook("tiles").update({"best a": "1 50", "best b": "3 90"})
    other.notebook("tiles").update({"best a": "2 70", "best b": "1 10"})
    curly = backups.export(other).replace('"', "”").encode()
    assert backups.merge(store, backups.entries_of(curly))[:2] == ({Outcome.FURTHER: 1, Outcome.NEW: 1}, 1)
    assert (len(store.saves()), dict(store.notebook("tiles"))) == (2, {"best a": "2 70", "best b": "3 90"})


def test_a_backup_of_the_wrong_shape_is_not_blamed_on_a_newer_release():
    with pytest.raises(BadCode, match="altered"):
        backups.entries_of('{"roundhouse": 1, "stored": []}')


def test_bad_stored_values_are_set_aside():
    save = Save.read(json.dumps({"code": "RH", "updated": 10**310, "seen": -4, "draft": "[" * 50_000}))
    assert save == Save("RH")
    assert json_object('{"a":' + "[" * 200 + "]" * 200 + "}") is None
    assert json_object(json.dumps({"a": "[" * 200})) == {"a": "[" * 200}
    store = Store({})
    store.notebook("forms").update({"own name": "x" * 30, "tiles": "[1]"})
    assert opened(store, game_of_the_day(store)).match.names == [setup.OWN_NAME]
    assert setup.last_form(store, "tiles") == {"game": "tiles", "deal": ""}


def test_one_deal_on_two_boards_is_two_games():
    store = Store({})
    for board in "europe", "ireland":
        arrival = arrivals.receive(store, roundhouse.new("europe", ["Ann", "Bo"], 1, board=board))
        assert arrival.outcome is arrivals.Outcome.NEW
