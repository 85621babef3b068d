"""Barons dealt in private, as a sealed game has them."""

from dataclasses import replace

import pytest

import roundhouse
from roundhouse import games
from roundhouse.core.bits import BitReader, BitWriter
from roundhouse.core.chance import Chance
from roundhouse.core.intents import ShowPlayer
from roundhouse.core.screen import Scene
from roundhouse.games.europe.help import coach, guide
from roundhouse.games.europe.rules.actions import Keep
from roundhouse.games.europe.screen.intents import Do
from tests.games.europe.positions import ANN, EUROPE, NAMES, finish_turn, position


def start(seed=1):
    return roundhouse.new("europe", NAMES[:3], seed).state


def test_a_private_deal_is_two_of_all_the_barons_by_its_own_chance_alone():
    hands = [EUROPE.deal_in_private(start(), 0, Chance(seed)).players[0].offered for seed in range(60)]
    assert {len(set(hand)) for hand in hands} == {2}
    assert {hand[0] for hand in hands} == set(EUROPE.decks.barons)
    assert EUROPE.deal_in_private(start(2), 1, Chance(7)).players[1].offered == hands[7]


def test_it_changes_nothing_else_and_is_public_and_outlasts_a_fresh_deal():
    before = start()
    dealt = EUROPE.deal_in_private(before, 1, None)
    assert dealt.players == (
        before.players[0],
        before.players[1]._replace(offered=("?", "?")),
        before.players[2],
    )
    assert replace(dealt, players=before.players, dealt_in_private=frozenset()) == before == start()
    for state in dealt, EUROPE.view(dealt, None), EUROPE.redeal(dealt, None, Chance(1)):
        assert [EUROPE.has_secret(state, seat) for seat in range(3)] == [False, True, False]
    assert EUROPE.redeal(dealt, None, Chance(1), range(3)).players == dealt.players


def test_a_seat_that_has_kept_a_baron_is_not_dealt_again():
    state = position().state
    assert EUROPE.deal_in_private(state, ANN, Chance(1)) == state


@pytest.mark.parametrize("place", [0, 1])
def test_the_choice_is_one_bit_which_others_read_as_a_hidden_baron(place):
    seat = start().actor
    own, others = (EUROPE.deal_in_private(start(), seat, chance) for chance in (Chance(3), None))
    keep, bits = Keep(own.player.offered[place]), BitWriter()
    EUROPE.pack(own, keep, bits)
    assert bits.bits() == str(place)
    assert EUROPE.unpack(own, BitReader(bits.bits())) == keep
    assert [EUROPE.unpack(others, BitReader(bits.bits()))] == list(EUROPE.legal(others)) == [Keep("?")]
    (seen, told), (unseen, also_told) = EUROPE.apply(own, keep), EUROPE.apply(others, Keep("?"))
    assert (EUROPE.view(seen, None), told) == (EUROPE.view(unseen, None), also_told)


def sheet(match, *taps):
    screen = games.definition("europe").screen()
    screen.show(Scene(match.view(None), match.seats, match.to_move, own_views={ANN: match.view(ANN)}))
    for intent in taps:
        screen.tap(intent, None)
    return screen.frame().sheet.body


def test_a_baron_that_is_never_opened_scores_nothing_and_all_say_so():
    match = finish_turn(position(last_turn=1, baron={"Ann": "?", "Bo": "Siemens"}))
    assert match.scores() == [0, 6, 0]
    assert "Ann’s Baron was never opened, and scores nothing." in match.log()
    assert EUROPE.sheet(match.state)[-2].notes == ("never opened", "Siemens", "Nicholas")
    assert "never opened" in sheet(match, ShowPlayer(ANN))


@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard", "expert"])
def test_a_seat_that_cannot_see_its_own_baron_is_played_advised_and_shown(level):
    match = position(
        players=2, phase="barons", baron={"Ann": None}, offered=["?", "?"], links=["Lyon-Paris"],
        cubes={"Lyon": "red red"}, turn=9, last_turn=9, round=2, dealt_in_private=frozenset([ANN]),
    )  # fmt: skip
    assert "A sealed Baron" in sheet(match, Do.PEEK)
    while not match.over:
        view, action = match.view(match.to_move), match.choose(games.bot("europe", level))
        if match.to_move == ANN:
            match.parsed(coach.advise(view)[0].actions)
            match.parsed(guide.moves(view)[:1])
            better = coach.second_guess(view, [action])
            assert better is None or better.worth > 0
        match.play(action)
        assert "A sealed Baron" in sheet(match, ShowPlayer(ANN), Do.PEEK)


@pytest.mark.parametrize(
    ("parts", "is_certain"), [({"last_turn": 1}, True), ({"turn": 40}, True), ({"turn": 3}, False)]
)
def test_a_seat_has_finished_once_it_is_certain_never_to_move_again(parts, is_certain):
    match, finished = position(order=[1, 2, 0], actor=1, **parts), []
    while not match.over:
        match.play("pass")
        finished.append({seat for seat in range(3) if EUROPE.has_finished(match.state, seat)})
    assert finished == [set()] * 6 + ([{1}, {1, 2}] if is_certain else [set(), set()]) + [{0, 1, 2}]
