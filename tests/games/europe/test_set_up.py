"""Setting up, and the secret choice of a Baron."""

from collections import Counter
from dataclasses import replace

import pytest

import roundhouse
from roundhouse.core.chance import Chance
from tests.games.europe.positions import EUROPE, NAMES, assert_refused, little_board

STARTING_CARDS = ("The Railroad Era Begins", "Speed Record", "Passenger Lines")


def new(players=3, seed=1):
    return roundhouse.new("europe", NAMES[:players], seed=seed)


@pytest.mark.parametrize("players", [1, 6])
def test_the_game_is_for_two_to_five_players(players):
    with pytest.raises(roundhouse.BadSetup, match="2 to 5 players"):
        roundhouse.new("europe", list("ABCDEF")[:players])


def test_there_are_25_cubes_of_each_of_five_colours():
    state = new().state
    cubes = Counter(state.bag) + Counter(cube for on in state.cubes.values() for cube in on)
    assert cubes == {"red": 25, "yellow": 25, "blue": 25, "black": 25, "purple": 25}


@pytest.mark.parametrize("players", [3, 4, 5])
def test_each_city_gets_its_number_of_cubes(players):
    cubes = new(players).state.cubes
    assert all(len(cubes[name]) == city.cubes for name, city in EUROPE.board.cities.items())


def test_with_two_players_each_city_gets_one_cube_fewer_but_at_least_one():
    cubes, fewer = new(2).state.cubes, {1: 1, 2: 1, 3: 2, 4: 3, 5: 4, 6: 5}
    assert all(len(cubes[name]) == fewer[city.cubes] for name, city in EUROPE.board.cities.items())
    little = type(EUROPE)(replace(EUROPE.edition, board=little_board()))
    assert {len(on) for on in roundhouse.Match(little, NAMES[:2], 1).state.cubes.values()} == {1}


def test_everyone_starts_with_nothing_but_a_level_one_engine():
    assert {(p.cash, p.bonds, p.points, p.engine, p.cards) for p in new(5).state.players} == {
        (0, 0, 0, 1, ())
    }


def test_the_marker_starts_with_a_random_seat_and_play_goes_clockwise():
    assert {new(3, seed).state.order for seed in range(20)} == {(0, 1, 2), (1, 2, 0), (2, 0, 1)}


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_display_has_the_three_starting_cards_and_two_more_for_each_player(players):
    display = new(players).state.display
    assert (display[:3], len(display)) == (STARTING_CARDS, 3 + 2 * players)


def test_there_are_29_cards():
    state = new().state
    for_cities = {
        "Service Bounty": ["Lisbon", "Marseille", "Naples", "Constantinople", "Moscow", "St. Petersburg"],
        "Hotel": ["Amsterdam", "Athens", "Vienna", "Madrid", "Rome", "Milan"],
        "Capital Charter": ["Berlin", "Paris"],
        "City Charter": ["Prague", "Munich", "Essen-Ruhr"],
    }
    expected = [*STARTING_CARDS, *["City Growth"] * 4, *["New Industry"] * 3, *["Tunnel Engineer"] * 2]
    expected += [f"{kind} {city}" for kind, cities in for_cities.items() for city in cities]
    assert sorted(state.deck + state.display) == sorted(expected)
    assert len(expected) == 29


def test_the_seed_decides_the_deal():
    assert new(seed=4).state == new(seed=4).state
    one, other = new(seed=4).state, new(seed=5).state
    assert one.cubes != other.cubes
    assert one.display != other.display
    assert one.players != other.players


def test_each_player_is_dealt_two_of_the_ten_barons():
    hands = [player.offered for player in new(5).state.players]
    assert [len(hand) for hand in hands] == [2] * 5
    assert len({baron for hand in hands for baron in hand}) == 10


def test_a_player_keeps_one_of_their_own_two_barons():
    match = new()
    seat, (_, second) = match.to_move, match.state.player.offered
    assert_refused(match, f"keep {match.state.players[seat - 1].offered[0]}", "You were dealt")
    match.play(f"keep {second}")
    assert match.state.players[seat][:2] == ((), second)


def test_the_first_auction_waits_until_everyone_has_kept_a_baron():
    match = new()
    first = match.to_move
    for _ in range(3):
        assert_refused(match, "pass", "First keep one")
        match.play(next(match.legal()))
    assert (match.state.phase, match.state.turn, match.to_move) == ("auction", 1, first)
    assert_refused(match, "keep Holley", "have been chosen")


def test_nobody_else_sees_a_baron_whether_dealt_kept_or_put_back():
    match = new()
    seat, dealt = match.to_move, match.state.player.offered
    for _ in range(3):
        match.play(next(match.legal()))
    for state in (step.state for step in match.steps):
        assert dealt[0] in repr(EUROPE.view(state, seat))
        for other in {None, 0, 1, 2} - {seat}:
            assert not any(baron in repr(EUROPE.view(state, other)) for baron in dealt)
    told = repr([step.events for step in match.steps])
    assert not any(baron in told for baron in EUROPE.decks.barons)


def test_a_fresh_deal_leaves_the_barons_and_standing_bids_of_those_to_keep():
    match = new(4)
    while match.state.phase == "barons":
        match.play("keep first")
    bidder = match.to_move
    match.play("bid 1000 up to 5000")
    state, others = match.state, {0, 1, 2, 3} - {bidder}
    deals = [EUROPE.redeal(state, None, Chance(seed), [bidder]) for seed in range(20)]
    assert {(deal.players[bidder].baron, deal.limits[bidder]) for deal in deals} == {
        (state.players[bidder].baron, 5_000)
    }
    assert all(len({player.baron for player in deal.players}) == 4 for deal in deals)
    assert all(len({deal.players[other].baron for deal in deals}) > 1 for other in others)
    assert not EUROPE.redeal(state, None, Chance(1), others).limits
    everyone = EUROPE.redeal(state, None, Chance(1), range(4))
    assert replace(everyone, chance=state.chance) == state != everyone
