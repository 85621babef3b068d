"""Keeping a player's boards, and merging them from a backup."""

import time

import pytest

import roundhouse
from roundhouse.core.listing import Listing
from roundhouse.games.europe.screen import workshop
from roundhouse.web.storage import backups
from roundhouse.web.storage.boards import Boards, is_meant_as_one
from roundhouse.web.storage.store import BOARD, Store


def test_a_backup_adds_each_board_once_and_keeps_both_versions_of_one():
    here, there = Store({}), Store({})
    Boards(here).put("a", Listing("first", "Alps", 3))
    Boards(here).put("b", Listing("binned", "Fens", 3), is_deleted=True)
    for board_id, code in ("a", "second"), ("b", "binned"), ("c", "first"):
        Boards(there).put(board_id, Listing(code, "Alps", 3))
    entries = backups.entries_of(backups.export(there))
    assert [backups.merge(here, entries).boards for _ in range(2)] == [2, 0]
    assert sorted(each.code for each in Boards(here).listed().values()) == ["binned", "first", "second"]


def test_a_deleted_board_is_kept_for_thirty_days(monkeypatch):
    boards, now = Boards(store := Store({})), time.time()
    boards.put("a", Listing("code", "Alps", 3), is_deleted=True)
    for days, kept in (29, ["a"]), (31, []):
        monkeypatch.setattr(time, "time", lambda days=days: now + days * 86_400)
        assert (list(boards.listed(deleted=True)), store.names(BOARD)) == (kept, kept)


@pytest.mark.parametrize("text", ["", "[]", '{"code": 1}', '{"code": "RH1", "strokes": [3]}'])
def test_a_damaged_record_is_listed_and_never_offered_for_play(text):
    (listing,) = Boards(Store({BOARD + "a": text})).listed().values()
    assert (listing.title, listing.most_players) == ("A damaged board", 0)


def test_a_board_is_told_from_a_game():
    code = workshop.built_in()["europe"].code
    assert all(map(is_meant_as_one, [code, f"https://a.example/#workshop/{code[:40]}", workshop.file(code)]))
    assert not any(map(is_meant_as_one, ["hello", roundhouse.new("europe", ["A", "B"], 1).code()]))
