"""A room as the page holds it: the ways in, its save, and moves that are shown one at a time."""

import pytest

import roundhouse
from roundhouse import IllegalAction, Seat
from roundhouse.core.errors import BadSetup
from roundhouse.core.identity import Identity
from roundhouse.web.play import setup
from roundhouse.web.play.room_session import MOST_REPLAYED, RoomSession
from roundhouse.web.play.rooms import Rooms
from roundhouse.web.play.session import Session
from roundhouse.web.rooms.invitation import Invitation
from roundhouse.web.rooms.site import Site
from roundhouse.web.storage import arrivals
from roundhouse.web.storage.rooms import lobbies, room_of
from roundhouse.web.storage.store import Store
from tests.web.rooms.world import RELAYS, Phone, World, move, play_until, whole_move


class Browser(Phone):
    def __init__(self, world):
        super().__init__(world)
        self.storage = Store({})
        self.rooms = Rooms(self.storage, self.device, Site(RELAYS[:1], True, ()))

    def enter(self, tag):
        self.switch_off()
        self.tabs = [self.rooms.open(tag, self.news.append)]
        self.room.connect(self.rooms.relays_for(self.room.invitation))
        self.wires[-1].come_up()
        self.world.wait(3)
        return self.room

    def session(self):
        save_id = self.rooms.keep(self.room)
        return RoomSession(self.storage, save_id, self.storage.save(save_id), self.room)


def form(places, names=("Ann", "Ann", "Ann")):
    options = {f"option-{o.key}": str(o.values[0]) for o in roundhouse.games.rules("europe").about.options}
    seats = {
        f"{field}{seat}": value
        for seat, place in enumerate(places)
        for field, value in (("place", place), ("name", names[seat]), ("colour", ""))
    }
    return {"game": "europe", "players": str(len(places)), "where": "room", **options, **seats}


def at_a_table(places=("here", "elsewhere")):
    ann, bo = Browser(world := World()), Browser(world)
    ann.enter(ann.rooms.host(form(places)))
    bo.enter(bo.rooms.join(ann.room.invitation)).lobby.sit(1, "Bo")
    world.wait(3)
    assert lobbies(bo.storage) == [ann.room.invitation.tag]
    ann.room.lobby.start()
    world.wait(3)
    return ann, bo


def test_a_form_with_nobody_to_play_opens_no_room():
    ann = Browser(World())
    with pytest.raises(BadSetup, match="at least one person"):
        ann.rooms.host(form(["easy", "easy"]))
    assert not lobbies(ann.storage)


def test_a_room_has_one_save_to_which_a_plain_link_belongs():
    ann, bo = at_a_table()
    assert bo.session().save_id == bo.session().save_id
    assert (bo.session().save.here, lobbies(bo.storage)) == ([1], [])
    assert room_of(bo.storage, ann.room.match.code()) == ann.room.invitation.tag
    with pytest.raises(IllegalAction, match="belongs to its device"):
        bo.session().sit([0, 1])


def test_missed_moves_are_shown_in_turn_and_nobody_moves_until_they_have_been():
    ann, bo = at_a_table(("here", "elsewhere", "easy"))
    bo.session()
    play_until([ann, bo], lambda: len(bo.room.match.steps) > 20 and bo.room.my_turns)
    session, shown = bo.session(), []
    assert len(session.match.steps) == len(session.latest.steps) - MOST_REPLAYED
    while session.is_behind:
        assert session.actor is None
        shown += session.next_move()
    assert shown == [event for step in session.latest.steps[-MOST_REPLAYED:] for event in step.events]
    assert session.actor == 1
    assert not bo.session().is_behind


def test_a_friends_move_does_not_wait_behind_the_computers():
    ann, bo = at_a_table(("here", "elsewhere", "easy"))
    session = bo.session()
    play_until([ann, bo], lambda: len(ann.room.match.steps) > 6 and ann.room.my_turns)
    move(ann)
    ann.world.wait(2)
    assert session.take_in(is_live=True)
    assert session.next_move()
    assert not session.is_behind


def test_a_move_can_be_redone_until_the_game_goes_on():
    ann, bo = at_a_table()
    play_until([ann, bo], lambda: len(ann.room.match.steps) > 2 and ann.room.my_turns)
    session = ann.session()
    session.play(["bid 5000"], 0)
    session.undo()
    session.redo()
    assert (str(session.match.actions[-1]), session.why_no_redo()) == (
        "bid 5000",
        "There is nothing to redo.",
    )
    ann.world.wait(3)
    move(bo)
    ann.world.wait(3)
    session.take_in(is_live=True)
    assert "Another person has acted" in session.why_no_undo()


def test_a_trial_copy_of_a_room_holds_no_rivals_baron_and_is_in_no_room():
    ann, bo = at_a_table()
    play_until([ann, bo], lambda: len(ann.room.match.steps) > 2)
    save = ann.storage.save(setup.trial_copy(ann.session(), 2))
    assert save.room == ""
    assert not set(save.secrets) & set(bo.room.match.secrets.values())
    assert room_of(ann.storage, save.code) is None


def test_someone_who_played_by_link_keeps_their_save_seat_and_unsent_move():
    ann, bo = Browser(world := World()), Browser(world)
    match = roundhouse.new("europe", [Seat("Ann"), Seat("Bo")], seed=1)
    match.identity = Identity(7)
    first, second = match.to_move, 1 - match.to_move
    match.seal(first, "1" * 32)
    match.play(*whole_move(match, first, world.chance))
    hosts_id = ann.storage.add(match, [first])

    guests_id = arrivals.receive(bo.storage, roundhouse.load(match.code())).save_id
    by_link = Session(bo.storage, guests_id, save := bo.storage.save(guests_id), save.load())
    by_link.sit([second])
    by_link.play(whole_move(by_link.position, second, world.chance), second)

    session = Session(ann.storage, hosts_id, ann.storage.save(hosts_id), match)
    ann.enter(ann.rooms.host_game(session, [first], allows_hints=False))
    bo.enter(bo.rooms.join(ann.room.invitation))
    assert (bo.session().save_id, bo.room.my_seats) == (guests_id, [second])
    world.wait(3)
    assert ann.session().save_id == hosts_id
    assert ann.room.match.log() == by_link.match.log()
    assert bo.room.match.secrets == by_link.match.secrets


def test_a_relay_that_the_site_does_not_list_is_used_only_once_agreed_to():
    rooms, invitation = Browser(World()).rooms, Invitation(bytes(16), bytes(12), RELAYS)
    assert (rooms.relays_for(invitation), rooms.unknown_relays(invitation)) == ([RELAYS[0]], [RELAYS[1]])
    rooms.agree(RELAYS[1:])
    assert (rooms.relays_for(invitation), rooms.unknown_relays(invitation)) == ([*RELAYS], [])


def test_a_private_link_says_which_seats_it_would_replace():
    ann, bo = at_a_table()
    private = Invitation.find(ann.room.private_link)
    assert ann.rooms.has(private)
    assert not bo.rooms.has(private)
    assert [seat.name for seat in bo.rooms.seats_lost_to(private)] == ["Bo"]
