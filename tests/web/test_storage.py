"""Saved games, and what links and backups do to them."""

import json

import pytest

import roundhouse
from roundhouse import BadCode
from roundhouse.web.play.thinker import Thinker
from roundhouse.web.storage import arrivals, backups
from roundhouse.web.storage.arrivals import Outcome
from roundhouse.web.storage.backups import entries_of
from roundhouse.web.storage.save import Save
from roundhouse.web.storage.store import GAME, Store
from tests.browser.games import advanced, at_an_auction, played_on


class Full(dict):
    is_full = True

    def __setitem__(self, key, text):
        if self.is_full:
            raise OSError("full")
        super().__setitem__(key, text)


def codes(store):
    return sorted(save.code for save in store.saves().values())


def test_what_storage_refuses_is_held_and_stored_when_there_is_room():
    store = Store(storage := Full())
    save_id = store.add(match := at_an_auction(), [0])
    assert (store.is_failing, store.save(save_id).code, dict(storage)) == (True, match.code(), {})
    storage.is_full = False
    store.notebook("settings")["pace"] = "fast"
    assert not store.is_failing
    assert Store(storage).save(save_id).code == match.code()


def test_what_a_later_release_added_to_a_save_is_kept():
    save = Save.read(json.dumps({"code": "RH", "stars": 3, "seen": "many", "here": [0, "x"]}))
    assert (save.seen, save.here) == (0, [0])
    assert json.loads(save.text())["stars"] == 3


def test_a_record_that_is_cut_off_still_gives_up_its_code():
    match = at_an_auction()
    assert roundhouse.load(Save.read(Save(match.code()).text()[:-60]).code).code() == match.code()


def test_a_link_that_continues_a_save_updates_it_and_keeps_its_seat():
    store = Store({})
    save_id = store.add(match := at_an_auction(), [1], "Friday")
    later = played_on(match, moves=4)
    later.hand_over(0, "normal")
    assert arrivals.receive(store, later) == (Outcome.FURTHER, save_id, "Ann is now played by the computer.")
    save = store.save(save_id)
    assert (save.code, save.here, save.name, save.seen) == (later.code(), [1], "Friday", len(match.actions))


def test_each_line_of_a_game_that_has_forked_is_continued_by_its_own_links():
    store, one, other = Store({}), at_an_auction(), at_an_auction()
    one.play("bid 1000")
    other.play("bid 2000")
    for match in one, other, (one := played_on(one, moves=2)), (other := played_on(other, moves=3)):
        arrivals.receive(store, match)
    assert codes(store) == sorted([one.code(), other.code()])


def test_the_same_deal_with_other_players_is_another_game():
    store = Store({})
    for names in ["Ann", "Bo"], ["Ann", "Cy"]:
        arrivals.receive(store, roundhouse.new("europe", names, seed=5))
    assert len(store.saves()) == 2


def test_an_old_backup_rolls_nothing_back_and_brings_back_what_is_missing():
    store, first, second = Store({}), at_an_auction(2), at_an_auction(3)
    first_id, second_id = store.add(first, [0]), store.add(second, [0])
    store.put(GAME + "junk", "not a game")
    backup = backups.export(store)
    store.put_match(first_id, store.save(first_id), later := played_on(first, moves=3))
    store.remove(GAME + second_id)
    assert backups.merge(store, entries_of(backup)).games == {
        Outcome.NEW: 1,
        Outcome.ALREADY_HERE: 1,
        None: 1,
    }
    assert codes(store) == sorted([later.code(), second.code(), "not a game"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"roundhouse": 2, "stored": {}}', "newer"), ('{"roundhouse": 1, "stored": {"a', "cut short")],
)
def test_a_backup_that_cannot_be_read_names_the_cause(text, cause):
    with pytest.raises(BadCode, match=cause):
        entries_of(text)


def test_a_backup_cannot_write_outside_roundhouses_own_entries():
    assert entries_of(json.dumps({"roundhouse": 1, "stored": {"other": "x", "roundhouse.a": "y"}})) == {
        "roundhouse.a": "y"
    }


def test_the_worker_answers_for_the_game_that_it_is_asked_about_whatever_it_was_asked_before():
    thinker = Thinker()
    start = advanced("europe", ["normal"] * 2, moves=6)
    other_deal = advanced("europe", ["normal"] * 2, moves=6, seed=2)
    for match in (
        start,
        played_on(start, moves=5),
        start,
        played_on(start, moves=3, level="random"),
        other_deal,
    ):
        answer = json.loads(thinker.answer(json.dumps({"job": "choose", "code": match.code()})))
        assert answer == str(match.choose(roundhouse.games.bot("europe", "normal")))
