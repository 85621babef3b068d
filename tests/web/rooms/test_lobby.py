import pytest

from roundhouse import BadSetup, Refused, Seat, games, load, new
from roundhouse.web.rooms import opening
from tests.games.europe.boards import ISLAND
from tests.web.rooms.world import RELAYS, Phone, World, agree, move, mover, play_until, seated, started


def lobby_of(world, people, seats=3):
    phones = [Phone(world) for _ in range(people)]
    phones[0].open(opening.host(phones[0].device, RELAYS[:1], "europe", ["person"] * seats, {}))
    world.wait()
    for phone in phones[1:]:
        phone.join(phones[0].room.invitation)
    world.wait(3)
    return phones


def test_guests_sit_the_computer_fills_the_rest_and_a_late_arrival_watches():
    ann, bo = lobby_of(world := World(), 2)
    ann.room.lobby.sit(0, "Ann", "pink")
    bo.room.lobby.sit(2, "  Bo ", "navy")
    world.wait()
    assert bo.room.lobby.seats == [Seat("Ann", colour="pink"), None, Seat("Bo", colour="navy")]
    with pytest.raises(BadSetup, match="still free"):
        ann.room.lobby.start()
    with pytest.raises(BadSetup, match="Only the host"):
        bo.room.lobby.start("easy")
    ann.room.lobby.start("easy")
    world.wait()
    (late := Phone(world)).join(ann.room.invitation)
    world.wait(3)
    assert [seat.kind for seat in late.room.match.seats] == ["person", "easy", "person"]
    assert [list(phone.room.match.secrets) for phone in (ann, bo, late)] == [[0], [2], []]
    assert (late.room.my_seats, late.room.claimable, late.room.present, ann.room.watchers) == (
        [],
        [],
        [0, 2],
        1,
    )
    assert not late.room.runs_computer


def test_two_guests_who_take_one_seat_name_and_colour_at_once_are_both_seated():
    phones = lobby_of(world := World(), 3)
    for guest in phones[1:]:
        guest.room.lobby.sit(1, "Sam", "teal")
    world.wait(3)
    for phone in phones:
        assert phone.room.lobby.seats == [Seat("Sam 2", colour="orange"), Seat("Sam", colour="teal"), None]
    surprises = sorted(guest.room.lobby.surprise for guest in phones[1:])
    assert surprises == ["", "Someone was just ahead of you, so you are Sam 2, orange, in seat 1."]


def test_the_loser_of_the_last_seat_watches():
    ann, *guests = lobby_of(world := World(), 3, seats=2)
    ann.room.lobby.sit(0, "Ann")
    world.wait()
    for guest, name in zip(guests, ["Bo", "Cy"], strict=True):
        guest.room.lobby.sit(1, name)
    world.wait(3)
    assert sorted((g.room.my_seats, g.room.lobby.surprise) for g in guests) == [
        ([], "Every seat is taken, so you are watching."),
        ([1], ""),
    ]


@pytest.mark.parametrize(
    ("wish", "reason"),
    [
        ((0, "Bo"), "just been taken"),
        ((1, "ANN"), "already called Ann"),
        ((1, "Bo", "pink"), "Ann has pink"),
        ((1, " "), "needs a name"),
        ((7, "Bo"), "no seat 7"),
        ((1, "Bo", "red"), "no colour"),
    ],
)
def test_what_is_known_to_be_taken_is_refused(wish, reason):
    ann, bo = lobby_of(world := World(), 2)
    ann.room.lobby.sit(0, "Ann", "pink")
    world.wait()
    with pytest.raises(BadSetup, match=reason):
        bo.room.lobby.sit(*wish)


def test_the_host_frees_a_seat_and_two_people_share_a_device():
    ann, bo = lobby_of(world := World(), 2, seats=2)
    bo.room.lobby.sit(1, "Bo")
    world.wait()
    ann.room.lobby.fill(1, "person")
    ann.room.lobby.sit(0, "Ann")
    ann.room.lobby.sit(1, "Al", as_well=True)
    world.wait(3)
    assert "freed your seat" in bo.room.lobby.surprise
    ann.room.lobby.start()
    assert ann.room.my_seats == sorted(ann.room.match.secrets) == [0, 1]
    assert len(set(ann.room.match.secrets.values())) == 2


def test_a_lobby_outlives_a_reload_and_needs_no_host_online():
    ann, bo, cy = seated(world := World())
    ann.switch_off()
    bo.reload().lobby.sit(1, "Bob")
    world.wait()
    assert [seat.name for seat in ann.reload().lobby.seats] == ["Ann", "Bob", "Cy"]
    assert cy.room.my_seats == [2]


def test_a_game_by_link_becomes_a_room_and_its_player_keeps_their_seal():
    match = new("europe", ["Ann", "Bo", "Cy"], 4, sealed=True)
    for _ in range(6):
        match.play(next(match.legal()))
    secrets, world = match.secrets, World()
    ann, bo, one, other = (Phone(world) for _ in range(4))
    ann.open(opening.host_game(ann.device, RELAYS[:1], load(match.code(), {0: secrets[0]}), [0]))
    world.wait()
    bo.join(ann.room.invitation, [secrets[1]])
    assert bo.room.claimable == [1, 2]
    bo.room.claim(1)
    world.wait()
    assert ann.room.match.log()[-1] == load(match.code()).log()[-1]
    for guest in one, other:
        guest.join(ann.room.invitation)
    for guest in one, other:
        guest.room.claim(2)
    world.wait(5)
    winner, loser = sorted([one, other], key=lambda guest: guest.room.my_seats, reverse=True)
    assert (winner.room.my_seats, loser.room.my_seats) == ([2], [])
    assert "Someone else took it first" in loser.notices[0]
    assert ann.room.match.log()[-1] == "Cy’s seat is sealed anew."
    with pytest.raises(Refused, match="has been taken"):
        loser.room.claim(2)
    for _ in range(8):
        move(mover([ann, bo, winner]))
        world.wait(1)
    assert agree([ann, bo, one, other])


def test_a_room_and_its_rematch_keep_the_board_and_the_house_rules():
    world = World()
    phones, board = [Phone(world), Phone(world)], games.rules("europe", ISLAND).board_text
    rules = {"no_barons": True, "cash_2": 5_000}
    phones[0].open(opening.host(phones[0].device, RELAYS[:1], "europe", ["person"] * 2, rules, board=board))
    world.wait()
    phones[1].join(phones[0].room.invitation)
    world.wait(3)
    for seat, phone in enumerate(phones):
        phone.room.lobby.sit(seat, f"Player {seat}", "")
    for is_rematch in False, True:
        world.wait(3)
        phones[0].room.lobby.start()
        world.wait(3)
        match = phones[1].room.match
        assert (match.game.board_title, match.state.players[1].cash) == ("Island", 5_000)
        while not (is_rematch or phones[0].room.match.over):
            room = next(phone.room for phone in phones if phone.room.my_turns)
            room.play(room.my_turns[0], ["pass"])
            world.wait()
        for phone in [] if is_rematch else phones:
            phone.room.rematch()
            world.wait(3)
        for phone in [] if is_rematch else phones:
            phone.open(phone.room.rematch())


def test_a_rematch_takes_everyone_along_though_two_propose_it():
    phones = started(world := World(), "tiles", ("person", "random", "person"))
    with pytest.raises(Refused, match="when the game is over"):
        phones[0].room.rematch()
    phones[1].room.set_bell("bo")
    play_until(phones, lambda: all(phone.room.match.over for phone in phones))
    old = phones[0].room.match
    for phone in phones:
        phone.room.rematch()
    world.wait(3)
    for phone in phones:
        assert phone.room.rematch_by == 0
        phone.open(phone.room.rematch())
    world.wait(3)
    phones[0].room.lobby.start()
    world.wait()
    match = phones[1].room.match
    assert (match.seats, match.options, phones[1].room.my_seats) == (old.seats, old.options, [2])
    assert match.seed != old.seed
    assert phones[0].room.match.secrets != old.secrets
    assert phones[1].room.bell.endswith("/bo")
