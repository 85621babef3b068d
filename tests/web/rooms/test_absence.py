"""Rooms while nobody has them open: the lookout, the bell, backups and deleted games."""

import json

import pytest

import roundhouse
from roundhouse import Seat
from roundhouse.web.play.room_backups import merge_room
from roundhouse.web.play.rooms import Rooms
from roundhouse.web.rooms.lookout import Lookout
from roundhouse.web.rooms.site import Site
from roundhouse.web.storage import backups
from roundhouse.web.storage.arrivals import Outcome
from roundhouse.web.storage.rooms import Record, delete_lobby, lobbies, save_of, tags
from roundhouse.web.storage.save import Save
from roundhouse.web.storage.standing import Standing, games_waiting, standing_of
from roundhouse.web.storage.store import Store
from tests.web.rooms.test_room import at_the_auction, bid
from tests.web.rooms.world import BELL, RELAYS, Phone, World, move, play_until, seated, started


def looking_out(phone):
    phone.switch_off()
    lookout = Lookout(phone.device, phone.store, lambda: None)
    lookout.connect(phone.relays)
    phone.wires[-1].come_up()
    return lookout


def browser_of(phone):
    """The phone's room as it stands, in a page's storage."""
    rooms = Rooms(Store({}), phone.device, Site(RELAYS, False, [BELL]))
    tag = phone.room.invitation.tag
    Record(rooms.store, tag).write(phone.store.read())
    if phone.room.match:
        rooms.keep(rooms.open(tag, lambda _: None))
    return rooms


def imported(rooms, other):
    merged = backups.merge(rooms.store, backups.entries_of(backups.export(other.store)))
    results = [merge_room(rooms, *each) for each in merged.rooms.items()]
    return [*merged.games.elements(), *(result.outcome for result in results)], results


def only_room(rooms):
    (tag,), (save,) = tags(rooms.store), rooms.store.saves().values()
    room = rooms.open(tag, lambda _: None)
    assert (save.room, save.code, save.here) == (tag, room.match.code(), room.my_seats)
    return room


def test_a_lookout_replays_nothing_and_sends_nothing_until_there_is_news(monkeypatch):
    ann, bo, cy = at_the_auction(world := World())
    cy.room.close()
    world.wait(70)
    cy.reload().close()  # every bell that it owed has been rung
    with monkeypatch.context() as patch:
        patch.delattr(roundhouse, "load")
        sent, lookout = len([key for key, *_ in world.sent if key == cy.key]), looking_out(cy)
        world.wait(70)
    assert (lookout.relays_online, lookout.has_work) == (1, False)
    assert len([key for key, *_ in world.sent if key == cy.key]) == sent
    assert len(bo.room.present) == 2
    bid(ann)
    world.wait(1)
    assert lookout.has_work


@pytest.mark.parametrize("reason", ["undelivered", "forgotten", "nudged"])
def test_a_lookout_finds_work(reason):
    ann, bo = at_the_auction(world := World(), 2)
    ann.room.close()
    world.wait(1)
    assert not looking_out(ann).has_work
    if reason == "undelivered":
        ann.is_online = False
        ann.reload()
        bid(ann)
    elif reason == "forgotten":
        world.kept[RELAYS[0]].clear()
    else:
        bo.room.nudge(bo.room.waited_for[0])
        world.wait(1)
    assert looking_out(ann).has_work


def test_whoever_leaves_rings_a_friend_who_only_seemed_to_be_here():
    ann, bo = at_the_auction(world := World(), 2)
    bo.room.set_bell("bo")
    world.wait(2)
    bo.switch_off()
    bid(ann)
    world.wait(2)
    assert world.rings == []
    ann.room.close()
    assert world.rings == [(f"{BELL}/bo", "Railways of Europe: it is your move.")]


def test_a_backup_brings_a_seat_and_never_takes_a_move_away():
    ann, bo = at_the_auction(World(), 2)
    old, older = browser_of(ann), browser_of(ann)
    ann.set_online(False)
    bid(ann)
    new, empty = browser_of(ann), Rooms(Store({}), bo.device, old.site)
    assert imported(new, old)[0] == [Outcome.ALREADY_HERE]
    assert imported(old, new)[0] == [Outcome.FURTHER]
    assert imported(empty, new)[0] == [Outcome.NEW]
    assert imported(empty, new)[0] == [Outcome.ALREADY_HERE]
    assert imported(empty, older)[0] == [Outcome.ALREADY_HERE]
    for rooms in old, new, empty:
        room = only_room(rooms)
        assert (room.match.code(), room.my_seats) == (ann.room.match.code(), ann.room.my_seats)


def test_two_arrangements_made_at_once_both_outlast_a_merge():
    phones = started(world := World(), "tiles", ("person",) * 3, {"order": "together"})
    play_until(phones, lambda: len(phones[0].room.match.movers) == 3)
    world.wait(3)
    ann, bo, cy = phones
    for phone in phones:
        phone.set_online(False)
    move(ann)
    move(bo)
    for ours, theirs in (ann, bo), (bo, ann):
        imported(rooms := browser_of(ours), browser_of(theirs))
        assert list(only_room(rooms).match.movers) == cy.room.my_seats


def test_a_watcher_takes_the_backups_seat_and_a_player_keeps_their_own():
    ann, bo = at_the_auction(world := World(), 2)
    backup, watcher = browser_of(bo), Phone(world)
    watcher.join(ann.room.invitation)
    bid(ann)
    world.wait(2)
    for phone, seats, left in (watcher, bo.room.my_seats, ()), (ann, ann.room.my_seats, (bo.name,)):
        _, (result,) = imported(rooms := browser_of(phone), backup)
        room = only_room(rooms)
        assert (room.my_seats, result.other_seats) == (seats, left)
        assert len(room.match.steps) == len(ann.room.match.steps)


def test_a_damaged_record_neither_replaces_a_sound_one_nor_keeps_it_out():
    ann, _ = at_the_auction(World(), 2)
    sound, damaged = browser_of(ann), browser_of(ann)
    Record(damaged.store, ann.room.invitation.tag).write("[1, [")
    assert imported(sound, damaged)[0] == [None]
    assert imported(damaged, sound)[0] == [Outcome.FURTHER]
    assert only_room(sound).my_seats == only_room(damaged).my_seats == ann.room.my_seats


def test_a_plain_copy_in_a_backup_never_changes_a_rooms_save():
    ann, _ = at_the_auction(World(), 2)
    rooms, behind, ahead = browser_of(ann), browser_of(ann), browser_of(ann)
    before, codes = rooms.store.saves(), [ann.room.match.code()]
    bid(ann)
    for other, code in zip((behind, ahead), [*codes, ann.room.match.code()], strict=True):
        other.store = Store({})
        other.store.put_save("plain", Save(code))
    assert imported(rooms, behind)[0] == [Outcome.ALREADY_HERE]
    assert imported(rooms, ahead)[0] == [Outcome.OTHER_LINE]
    assert rooms.store.saves() == before | ahead.store.saves()


def test_a_deleted_room_keeps_its_seat_until_it_is_forgotten():
    ann, _ = at_the_auction(World(), 2)
    rooms, tag = browser_of(ann), ann.room.invitation.tag
    store, save_id = rooms.store, save_of(rooms.store, tag)
    store.delete(save_id)
    assert (lobbies(store), games_waiting(store)) == ([], 0)
    backups.restore(store, save_id)
    assert (only_room(rooms).my_seats, games_waiting(store)) == (ann.room.my_seats, 1)
    store.delete(save_id)
    imported(rooms, browser_of(ann))
    assert (only_room(rooms).my_seats, store.deleted()) == (ann.room.my_seats, {})
    store.delete(save_id)
    store.forget(save_id)
    assert tags(store) == []


def test_a_deleted_lobby_can_be_restored():
    ann, *_ = seated(World())
    store, tag = browser_of(ann).store, ann.room.invitation.tag
    save_id = delete_lobby(store, Save(room=tag))
    assert lobbies(store) == []
    backups.restore(store, save_id)
    assert (lobbies(store), store.saves(), store.deleted()) == ([tag], {}, {})


def test_a_game_by_link_waits_for_its_mover_in_this_release_and_the_last():
    match = roundhouse.new("europe", [Seat("Ann", "person"), Seat("Bo", "person")], seed=1)
    mover = match.to_move
    for here, wanted in [
        ([mover], Standing.YOUR_MOVE),
        ([1 - mover], Standing.THEIR_MOVE),
        ([], Standing.THEIR_MOVE),
        ([0, 1], Standing.PLAYED_HERE),
        (None, Standing.PLAYED_HERE),
    ]:
        (save := Save(here=here)).follow(match)
        earlier = {name: value for name, value in json.loads(save.text()).items() if name != "movers"}
        assert standing_of(save) is standing_of(Save.read(json.dumps(earlier))) is wanted
