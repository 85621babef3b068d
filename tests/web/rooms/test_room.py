import pytest

from roundhouse import BadCode, IllegalAction, Refused
from roundhouse.web.rooms.line import history
from roundhouse.web.rooms.news import Changed, Moved, Nudged
from tests.web.rooms.world import BELL, Phone, World, agree, move, mover, play_until, run_computer, started


def at_the_auction(world, people=3, **more):
    """The phones in the order in which they bid. A bid draws nothing, so it can be taken back."""
    phones = started(world, "europe", ("person",) * people, **more)
    play_until(phones, lambda: any(str(action).startswith("bid") for action in phones[0].room.match.legal()))
    world.wait(6)
    first = phones.index(mover(phones))
    return phones[first:] + phones[:first]


def bid(phone, nth=0):
    bids = [str(action) for action in phone.room.match.legal() if str(action).startswith("bid")]
    phone.room.play(phone.room.my_turns[0], [bids[nth]])
    return bids[nth]


def last_actions(phone, number):
    return [str(action) for action in phone.room.match.actions[-number:]]


def test_a_move_appears_on_the_other_devices_and_only_its_seat_can_make_it():
    ann, bo, cy = at_the_auction(world := World())
    with pytest.raises(IllegalAction, match="belongs to another device"):
        bo.room.play(ann.room.my_seats[0], ["pass"])
    with pytest.raises(IllegalAction, match=f"waiting for {ann.name}"):
        bo.room.play(bo.room.my_seats[0], ["pass"])
    before = len(ann.room.match.steps)
    cy.news.clear()
    made = bid(ann)
    world.wait(0.1)
    assert last_actions(cy, 1) == [made]
    assert cy.news == [Moved(before), Changed()]
    assert cy.room.waited_for == bo.room.my_turns == bo.room.my_seats


def test_a_move_is_stored_first_and_delivered_when_it_can_be():
    ann, bo, _ = at_the_auction(world := World())
    ann.set_online(False)
    made = bid(ann)
    assert not ann.reload().is_delivered
    assert last_actions(ann, 1) == [made]
    bo.switch_off()
    ann.set_online(True)
    world.wait()
    assert ann.room.is_delivered
    ann.switch_off()
    assert bo.reload().my_turns


def test_a_move_that_cannot_be_stored_is_not_sent():
    ann, *_ = at_the_auction(world := World())

    def full(_):
        raise OSError("The storage is full.")

    ann.store.write, sent = full, len(world.sent)
    with pytest.raises(OSError, match="full"):
        bid(ann)
    assert len(world.sent) == sent


def test_any_one_message_is_enough_to_catch_up():
    phones = at_the_auction(world := World())
    for phone in phones:
        bid(phone)
        world.wait()
    kept = world.kept[phones[0].relays[0]]
    for key in [key for key in kept if key[1] != phones[-1].key]:
        del kept[key]
    (late := Phone(world)).join(phones[0].room.invitation)
    assert agree([*phones, late])


def test_undo_works_until_another_person_has_acted():
    ann, bo, cy = at_the_auction(world := World())
    before, made = history(ann.room.match), bid(ann)
    world.wait()
    assert "Another person" in bo.room.why_no_undo()
    assert ann.room.undo() == (made,)
    world.wait()
    assert history(cy.room.match) == before
    bid(ann, 1)
    world.wait()
    bid(bo)
    world.wait()
    with pytest.raises(IllegalAction, match="Another person has acted"):
        ann.room.undo()
    assert agree([ann, bo, cy])
    assert ann.notices == bo.notices == []


def test_an_answer_beats_a_take_back_that_crosses_it():
    ann, bo, cy = at_the_auction(world := World())
    first = bid(ann)
    world.wait()
    answer = bid(bo)
    ann.room.undo()
    bid(ann, 2)
    world.wait(5)
    assert agree([ann, bo, cy])
    assert last_actions(ann, 2) == [first, answer]
    assert ann.notices == [
        "Your take-back came too late: someone had already answered the move, so it stands."
    ]


def test_after_a_take_back_nobody_else_moves_until_the_first_in_line_has_seen_it():
    """Ann loses the auction to the computer, which Cy follows. She wins it instead, and Bo follows her."""
    ann, bo, cy = phones = started(world := World(), "europe", ("person", "person", "random", "person"))
    play_until(phones, lambda: "keep" not in str(next(ann.room.match.legal())))

    def act(phone, word=""):
        room, match = phone.room, phone.room.match
        action = next(each for each in match.legal() if str(each).startswith(word))
        room.play_computer(match, action) if match.to_move == 2 else room.play(match.to_move, [action])
        world.wait(1)

    passed = 0
    while passed < 2 or ann.room.match.to_move != 0:
        phone = [ann, bo, ann, cy][ann.room.match.to_move]
        act(phone, "bid" if phone is ann else "pass")
        passed += phone is not ann
    act(ann, "pass")
    act(ann, "build")
    assert cy.room.my_turns == [3]
    cy.set_online(False)
    ann.room.undo()
    for word in "bid", "pass", "build":
        act(ann, word)
    assert (bo.room.match.to_move, bo.room.my_turns, bo.room.waited_for) == (1, [], [3])
    cy.set_online(True)
    world.wait(3)
    assert bo.room.my_turns == [1]


def test_two_who_finish_at_once_both_keep_their_arrangement():
    phones = started(world := World(), "tiles", ("person",) * 3, {"order": "together"})
    play_until(phones, lambda: len(phones[0].room.match.movers) == 3)
    before = len(phones[0].room.match.steps)
    made = [move(phone) for phone in phones]
    world.wait(10)
    assert agree(phones)
    for seat, phone in enumerate(phones):
        played = [str(step.action) for step in phone.room.match.steps[before:] if step.seat == seat]
        assert [text for text in played if not text.startswith("step in")] == made[seat]
        assert phone.notices == []


def test_the_computer_is_run_by_whoever_moved_then_by_another_and_both_come_to_one_game():
    phones = started(world := World(), "europe", ("person", "random", "person"))
    while phones[0].room.match.to_move == 1:
        run_computer(phones[0].room)
    world.wait(3)
    while phones[0].room.match.to_move != 1:
        move(last := mover(phones))
        world.wait(1)
    other = phones[1 - phones.index(last)]
    assert (last.room.runs_computer, other.room.runs_computer) == (True, False)
    other.news.clear()
    world.wait(6)
    assert Changed() in other.news
    assert other.room.runs_computer
    stale = last.room.match
    for phone in phones:
        run_computer(phone.room)
    assert agree(phones)
    last.room.play_computer(stale, "an answer that is never read")


def test_a_seat_is_carried_by_its_private_link_and_the_invitation_holds_no_key():
    ann, bo, _ = at_the_auction(world := World())
    (laptop := Phone(world)).join(ann.room.private_link)
    assert laptop.room.match.secrets == ann.room.match.secrets
    assert str(laptop.room.invitation) == str(bo.room.invitation)
    bid(laptop)
    world.wait()
    assert agree([ann, bo, laptop])
    ann.room.undo()
    world.wait(3)
    bid(ann)
    bid(laptop, 1)
    world.wait(10)
    assert agree([ann, bo, laptop])
    assert len(ann.notices + laptop.notices) == 1


def test_two_tabs_of_one_seat_cannot_both_move_even_offline():
    ann, *_ = at_the_auction(World())
    ann.set_online(False)
    second = ann.open_tab()
    made = bid(ann)
    with pytest.raises(IllegalAction, match="waiting for"):
        second.play(second.my_seats[0], ["pass"])
    assert str(second.match.actions[-1]) == made


def test_a_tab_stands_down_when_another_opens_the_room_with_a_different_seat():
    ann, bo, _ = at_the_auction(world := World())
    ann.store.text = bo.store.text
    world.wait(3)
    with pytest.raises(Refused, match="Reload the page"):
        bid(ann)
    assert (len(ann.notices), ann.wires, ann.record.private_key) == (1, [], bo.record.private_key)


def test_a_seat_is_left_to_the_computer_and_taken_back():
    ann, bo, cy = at_the_auction(world := World())
    seat = cy.room.my_seats[0]
    cy.room.hand_on(seat, "easy")
    made = bid(ann)  # at the same moment
    world.wait(5)
    assert bo.room.match.seats[seat].kind == "easy"
    assert made in last_actions(bo, 1)
    assert (bo.room.claimable, cy.room.claimable) == ([], [seat])
    bid(bo)
    world.wait()
    cy.room.claim(seat)
    assert cy.room.my_seats == []  # Bo’s device may be moving for it
    run_computer(bo.room)
    world.wait()
    assert cy.room.my_seats == [seat]
    sentences = [note.sentence for note in ann.room.notes]
    assert sentences == [f"{cy.name} hands their seat to the computer.", f"{cy.name} takes their seat back."]
    assert ann.notices == bo.notices == cy.notices == []


def test_the_others_hand_a_quiet_seat_to_a_new_phone_and_the_log_says_so():
    ann, bo, cy = at_the_auction(world := World())
    seat = ann.room.my_seats[0]
    ann.set_online(False)
    assert "not waiting" in bo.room.why_no_hand_on(cy.room.my_seats[0])
    with pytest.raises(IllegalAction, match="minutes to move first"):
        bo.room.hand_on(seat)
    world.wait(130)
    assert seat not in bo.room.present
    bo.room.hand_on(seat)
    world.wait()
    (spare := Phone(world)).join(bo.room.invitation)
    spare.room.claim(seat)
    bid(spare)
    world.wait()
    ann.set_online(True)
    assert agree([ann, bo, cy, spare])
    assert ann.room.my_seats == []
    assert "handed it on" in ann.notices[0]
    opened, taken = (note.sentence for note in cy.room.notes)
    assert (opened, taken) == (
        f"{bo.name} opens {ann.name}’s seat for another device.",
        f"A new device takes {ann.name}’s seat.",
    )


def test_hints_are_off_unless_the_table_allows_them_and_are_then_noted_once():
    with pytest.raises(IllegalAction, match="without hints"):
        started(World())[0].room.note_hint(0)
    ann, bo, _ = started(world := World(), hints=True)
    ann.room.note_hint(0)
    ann.room.note_hint(0)
    world.wait()
    assert bo.room.notes == [(1, "Ann asks for a hint.")]


def test_a_closed_page_is_rung_once_after_delivery_and_an_open_one_is_not():
    ann, bo, cy = at_the_auction(world := World())
    bo.room.set_bell("bo-topic")
    cy.room.set_bell(f"{BELL}/cy-topic")
    with pytest.raises(Refused, match="can ring only"):
        ann.room.set_bell("http://127.0.0.1:4/elsewhere")
    bo.room.close()
    world.wait()
    ann.set_online(False)
    bid(ann)
    ann.reload()
    assert world.rings == []
    ann.set_online(True)
    world.wait()
    ann.room.undo()
    bid(ann, 1)
    world.wait(30)
    assert world.rings == [(f"{BELL}/bo-topic", "Railways of Europe: it is your move.")]
    bo.reload()
    world.wait(3)
    bid(bo)
    world.wait(30)
    assert len(world.rings) == 1
    cy.switch_off()
    world.wait(70)
    assert [address for address, _ in world.rings[1:]] == [f"{BELL}/cy-topic"]


def test_a_nudge_reaches_the_player_who_is_waited_for_once_a_minute():
    ann, bo, cy = at_the_auction(world := World())
    with pytest.raises(IllegalAction, match="keeping you waiting"):
        bo.room.nudge(cy.room.my_seats[0])
    bo.room.nudge(ann.room.my_seats[0])
    with pytest.raises(IllegalAction, match="just sent"):
        bo.room.nudge(ann.room.my_seats[0])
    world.wait(60)
    ann.reload()
    assert [[each for each in phone.news if isinstance(each, Nudged)] for phone in (ann, cy)] == [
        [Nudged(bo.name)],
        [],
    ]


def test_with_no_relay_the_game_goes_on_by_link_and_comes_back_to_the_room():
    phones = at_the_auction(world := World())
    (watcher := Phone(world)).join(phones[0].room.invitation)
    old = phones[0].room.match.code()
    for phone in phones:
        phone.set_online(False)
    last = phones[0]
    for _ in range(7):
        following = next(phone for phone in phones if last.room.match.to_move in phone.room.my_seats)
        following.room.take_link(f"Your move: https://example.org/#{last.room.match.code()}")
        move(last := following)
    assert not last.room.take_link(old)
    with pytest.raises(BadCode):
        last.room.take_link(started(World(1))[0].room.match.code())
    played = history(last.room.match)
    for phone in phones:
        phone.set_online(True)
    world.wait(5)
    assert agree([*phones, watcher])
    assert history(watcher.room.match) == played


def test_a_move_that_was_answered_by_link_stands_though_it_was_taken_back():
    ann, bo, cy = phones = at_the_auction(world := World())
    for phone in phones:
        phone.set_online(False)
    first = bid(ann)
    bo.room.take_link(ann.room.match.code())
    answer = bid(bo)
    ann.room.undo()
    bid(ann, 1)
    ann.reload()
    for phone in phones:
        phone.set_online(True)
    world.wait(6)
    assert agree(phones)
    assert last_actions(cy, 2) == [first, answer]


def test_a_player_who_reloads_sees_at_once_who_is_here():
    ann, *_ = started(world := World())
    assert ann.reload().present == [0]
    world.wait(3)
    assert ann.room.present == [0, 1, 2]


def test_writes_are_paced_and_stamps_rise_even_on_a_clock_that_is_hours_fast():
    ann, *_ = at_the_auction(world := World())
    world.sent.clear()
    for _ in range(20):
        bid(ann)
        ann.room.undo()
        world.wait(0.25)
    world.wait(2)
    stamps = [stamp for key, _, stamp in world.sent if key == ann.key]
    assert stamps == sorted(set(stamps))
    assert len(stamps) <= 6 + 7
    assert ann.room.is_delivered

    (fast := Phone(world, clock_error=7_200)).join(ann.room.private_link)
    made = bid(fast)
    world.wait(10)
    assert fast.room.is_delivered
    assert last_actions(ann, 1) == [made]


def test_at_the_end_every_device_has_every_baron_and_the_same_scores():
    phones = started(world := World(), "europe", ("person",) * 2)
    play_until(phones, lambda: all(phone.room.match.over for phone in phones), "easy")
    world.wait(10)
    one, other = (phone.room.match for phone in phones)
    assert one.scores() == other.scores()
    assert one.actions == other.actions
    assert "keep ?" not in map(str, one.actions)
