"""Whatever arrives that an honest device would not have sent changes nothing, and costs little."""

import json

import pytest

from roundhouse import load, new
from roundhouse.core.chance import Chance
from roundhouse.web.rooms import formats, moves, opening
from roundhouse.web.rooms.formats import Card, Game, Mark, Message, Plan, Word
from roundhouse.web.rooms.keys import Keys
from roundhouse.web.rooms.line import Line
from roundhouse.web.rooms.news import UpdateNeeded
from tests.web.rooms.test_room import at_the_auction, bid
from tests.web.rooms.world import RELAYS, Phone, World, move, mover, play_until, seated, whole_move


def hand(phone, sender, text):
    """Give the phone a message, and say whether it has changed what is stored."""
    before, text = phone.store.text, text if isinstance(text, str) else formats.write(text)
    phone.wires[0].listener.receive(sender, text, 1, True)
    return phone.store.text != before


def keys_of(phone):
    return Keys(phone, phone.room.invitation, phone.record.private_key)


def line_of(phone, match=None):
    game = phone.record.known.game
    return Line(game.charter, game.marks, match or phone.room.match)


def telling(line, signer, *others):
    """A message with this line, the signer's word for all of it, and some other words."""
    word = keys_of(signer).signed(Word(signer.key, line.length, line.digest(line.length)))
    return Message((), Game(line.charter, line.match.code(), line.rank, line.marks, (word, *others)))


def test_garbage_changes_nothing():
    ann, bo, _ = at_the_auction(World())
    texts = [
        "",
        "null",
        "[]",
        "[1]",
        "[1,{}]",
        "[true,[[],null,false,false]]",
        "[" * 30_000,
        "x" * 50_000,
        '"ab"',
        "[1,[[],null,1,false]]",
    ]
    assert not any(hand(ann, bo.key, text) for text in texts)


def test_no_damage_to_a_true_message_raises_or_brings_a_move_that_was_not_made():
    ann, bo, _ = at_the_auction(world := World())
    bo.set_online(False)
    bid(ann)
    ann.room.undo()
    bid(ann, 1)
    allowed, chance = {len(bo.room.match.steps), len(ann.room.match.steps)}, Chance(1)
    for _ in range(400):
        part = whole = json.loads(world.sent[-1][1])
        while True:
            index = chance.below(len(part))
            if not (isinstance(part[index], list) and part[index]) or chance.below(8) == 0:
                break
            part = part[index]
        part[index] = chance.choice([0, 1, 5, 99_999, -1, "", "\ud800", "easy", None, [], [7], True, ann.key])
        hand(bo, ann.key, json.dumps(whole))
        world.now += 60
        assert len(bo.room.match.steps) in allowed
        assert bo.room.match.steps_in_common(ann.room.match) == len(bo.room.match.steps)


def test_a_move_that_its_seats_device_has_not_signed_is_refused_even_with_its_seal():
    ann, bo, cy = at_the_auction(World())
    stolen = ann.room.match.copy()
    stolen.play("pass")
    message = telling(line_of(bo, stolen), bo)
    false_word = message.game.words[0]._replace(key=ann.key)
    assert not hand(cy, bo.key, message)
    assert not hand(cy, bo.key, message._replace(game=message.game._replace(words=(false_word,))))
    assert not hand(ann, bo.key, message)
    assert ann.notices == [
        f"The game on {bo.name}’s device has a move of yours that was not made here. It is refused."
    ]
    assert hand(cy, ann.key, telling(line_of(ann, stolen), ann))


def test_old_messages_replayed_change_nothing():
    phones = at_the_auction(world := World())
    bid(phones[0])
    phones[0].room.undo()
    for _ in range(4):
        move(mover(phones))
        world.wait(2)
    assert not any(hand(phones[2], key, text) for key, text, _ in list(world.sent))


def test_nobody_takes_back_anothers_move_or_their_own_once_it_is_answered():
    ann, bo, cy = at_the_auction(world := World())
    before = line_of(ann)
    bid(ann)
    world.wait()
    mark = keys_of(bo).signed(
        Mark(bo.key, before.length, before.digest(before.length), ann.room.my_seats[0], 1, None)
    )
    game = telling(before, bo).game._replace(marks=(mark,), rank=(99, 0, 0, 0, 0, ""))
    assert not hand(cy, bo.key, Message((), game))
    bid(bo)
    world.wait()
    late = Line(before.charter, [keys_of(ann).signed(mark._replace(key=ann.key, number=1_000))], before.match)
    assert not hand(cy, ann.key, telling(late, ann))


def test_going_back_to_hand_a_rivals_seat_on_does_not_rewrite_the_game():
    ann, bo = at_the_auction(world := World(), 2)
    line, keys, rival = line_of(ann), keys_of(ann), bo.room.my_seats[0]
    for phone in ann, bo:
        bid(phone)
        world.wait()
    line = moves.handed(moves.handed(line, rival, "", keys), rival, ann.key, keys)
    while line.rank <= line_of(bo).rank:
        line = moves.played(
            line, seat := line.match.to_move, whole_move(line.match, seat, world.chance), keys
        )
    assert not hand(bo, ann.key, telling(line, ann))


def test_going_back_to_when_a_seat_was_open_does_not_rewrite_the_game():
    world = World()
    ann, bo, late = (Phone(world) for _ in range(3))
    ann.open(opening.host_game(ann.device, RELAYS[:1], new("europe", ["Ann", "Bo"], 1), [0]))
    world.wait()
    for guest in bo, late:
        guest.join(ann.room.invitation)
    line, keys = line_of(late), keys_of(late)
    bo.room.claim(1)
    play_until([ann, bo], lambda: line_of(bo).turns > 6)
    for seat, holder in (1, late.key), (0, ""), (0, late.key):
        line = moves.handed(line, seat, holder, keys)
    while line.rank <= line_of(bo).rank:
        line = moves.played(
            line, seat := line.match.to_move, whole_move(line.match, seat, world.chance), keys
        )
    assert not hand(bo, late.key, telling(line, late))


def test_a_watcher_cannot_move_the_computer_take_a_seat_or_start_the_game():
    phones = seated(world := World(), "europe", ("person", "random", "person"))
    (watcher := Phone(world)).join(phones[0].room.invitation)
    false_plan = keys_of(watcher).signed(Card(watcher.key, 9, Plan("tiles", (), ("person",), True)))
    hand(phones[1], watcher.key, Message((false_plan,)))
    assert phones[1].room.lobby.plan.game == "europe"
    phones[0].room.lobby.start()
    world.wait()
    while phones[0].room.match.to_move != 1:
        move(mover(phones))
        world.wait(1)
    match = load(watcher.room.match.code())
    match.play(next(match.legal()))
    line = line_of(watcher, match)
    assert not hand(phones[0], watcher.key, telling(line, watcher))
    charter = keys_of(watcher).signed(line.charter._replace(key=watcher.key))
    assert not hand(phones[0], watcher.key, telling(Line(charter, (), match), watcher))
    claim = keys_of(watcher).signed(
        Mark(watcher.key, line.length, line.digest(line.length), 0, 1, watcher.key)
    )
    assert not hand(phones[0], watcher.key, Message((), telling(line, watcher).game._replace(marks=(claim,))))


def test_a_flood_of_false_games_costs_four_replays_and_a_true_move_costs_one_step(monkeypatch):
    ann, bo, cy = at_the_auction(world := World())
    cy.switch_off()
    match, replays, applied = bo.room.match, [], []
    continued, apply = type(match).continued, type(match.game).apply
    monkeypatch.setattr(type(match), "continued", lambda *given: replays.append(1) or continued(*given))
    game = ann.record.known.game
    for number in range(300):
        assert not hand(bo, f"{number:064}", Message((), game._replace(rank=(99, number, 0, 0, 0, ""))))
    assert len(replays) == 4
    made, world.checks = bid(ann), 0
    monkeypatch.setattr(type(match.game), "apply", lambda *given: applied.append(1) or apply(*given))
    world.wait()
    assert (str(bo.room.match.actions[-1]), len(applied), world.checks) == (made, 1, 1)


@pytest.mark.parametrize("is_player", [True, False])
def test_a_player_on_a_newer_release_means_update_and_a_stranger_does_not(is_player):
    ann, bo, _ = at_the_auction(World())
    for _ in range(2):
        assert not hand(ann, bo.key if is_player else "0" * 64, '[2,{"anything":"new"}]')
    assert ann.room.needs_update == is_player
    assert sum(isinstance(each, UpdateNeeded) for each in ann.news) == is_player


def test_a_lobby_for_an_option_that_this_release_lacks_means_update():
    ann, bo, _ = seated(World())
    card = keys_of(ann).signed(Card(ann.key, 99, Plan("europe", (("moon", "on"),), ("person",) * 2, False)))
    assert not hand(bo, ann.key, Message((card,)))
    assert bo.room.needs_update
