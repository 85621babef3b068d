"""Declaring, the run home, the rover play, and the two options that change them."""

import pytest

from roundhouse import IllegalAction
from roundhouse.games.baron.rules.edition import Train
from roundhouse.games.baron.rules.state import Phase
from tests.games.baron.positions import (
    ANN,
    BO,
    BOARD,
    arrived,
    cash,
    dot,
    mask,
    pawn,
    position,
    ride,
    roll,
    roll_destination,
    track,
    turn_of,
)

EAST = track("PA", "Chicago", "New York")
PAYOFF = 500 * BOARD.ruler_cm("New York", "Chicago")


def runner(dollars=210_000, alternate="Miami", at=None, **more):
    """Declared in Chicago, and heading home to New York."""
    return pawn("Chicago", alternate, at=at, home="New York", cash=dollars, declared=True, **more)


@pytest.mark.parametrize(("short", "goal"), [(False, 200_000), (True, 100_000)])
def test_declaring_needs_the_goal_in_cash(short, goal):
    with pytest.raises(IllegalAction, match=rf"takes \${goal:,} in cash"):
        position(pawn("Chicago", cash=goal - 500), short=short).play("declare")
    match = position(pawn("Chicago", cash=goal), short=short)
    assert [str(action) for action in match.legal()] == ["roll", "declare"]


def test_a_declared_player_rolls_an_alternate_and_heads_home():
    match = position(pawn("Chicago", home="New York", cash=200_000))
    match.play("declare")
    roll_destination(match, "Miami")
    assert (match.state.player.destination, match.state.bound_for(ANN)) == ("Miami", "New York")


def test_an_alternate_that_is_the_pawns_own_city_is_rolled_again():
    match = position(pawn("Chicago", cash=200_000))
    match.play("declare")
    roll_destination(match, "Chicago")
    assert (match.to_move, [str(action) for action in match.legal()]) == (ANN, ["roll"])


def test_reaching_home_with_200000_after_fees_wins_and_pays_nothing():
    match = position(runner(201_000, at=EAST[-1].start, train=Train.SUPERCHIEF), pawn("Miami", cash=300_000))
    roll(match, 3, 4)
    ride(match, EAST[-1:])
    assert (match.winners, cash(match)[ANN]) == ([ANN], 200_000)
    assert "first player home" in match.game.tie_break(match.state)


def test_fees_at_the_door_lose_the_declaration():
    match = position(runner(200_500, at=EAST[-1].start))
    ride(match, EAST[-1:])
    assert (match.over, match.state.players[ANN].declared, match.state.bound_for(ANN)) == (
        False,
        False,
        "Miami",
    )


def test_home_pays_when_it_is_also_the_alternate():
    match = position(runner(200_000, "New York", at=EAST[-1].start))
    ride(match, EAST[-1:])
    assert (match.winners, cash(match)[ANN]) == ([ANN], 199_000 + PAYOFF)


def test_a_declared_pawn_passes_through_its_alternate():
    match = position(runner(alternate="Pittsburgh"))
    ride(match, track("PA", "Chicago", "Pittsburgh") + track("PA", "Pittsburgh", "New York")[:1])
    assert (match.state.players[ANN].declared, cash(match)[ANN]) == (True, 209_000)


@pytest.mark.parametrize(("left", "wins"), [(200_000, True), (199_500, False)])
def test_a_trip_that_ends_at_home_wins_if_200000_is_left_after_fees(left, wins):
    match = arrived(player={"home": "Chicago", "cash": left - PAYOFF + 1_000})
    assert match.over == wins


def test_a_player_waiting_at_home_declares_and_wins_at_once():
    match = position(pawn("Boston", cash=200_000))
    match.play("declare")
    assert match.winners == [ANN]


@pytest.mark.parametrize(("short", "prize"), [(False, 50_000), (True, 25_000)])
@pytest.mark.parametrize("dots", [2, 4], ids=["onto", "through"])
def test_the_rover_play_takes_its_prize_and_ends_the_declaration(short, prize, dots):
    hunters = pawn("Chicago", "New York"), runner(300_000, at=EAST[1].end), pawn("Chicago", "New York")
    match = position(*hunters, short=short)
    ride(match, EAST[:dots])
    assert cash(match)[:2] == [19_000 + prize, 300_000 - prize]
    assert match.state.bound_for(BO) == "Miami"
    ride(turn_of(match, 2), EAST[:dots])
    assert cash(match)[2] == 19_000, "only the first rival collects"


def test_leaving_a_declared_pawns_dot_is_no_rover_play_nor_is_running_into_a_rival():
    match = position(pawn("Chicago", "New York", at=EAST[0].end), runner(at=EAST[0].end))
    ride(match, EAST[1:3])
    ride(match, EAST[1:4])
    assert (cash(match)[:2], match.state.players[BO].declared) == ([19_000, 209_000], True)


def test_after_a_lost_declaration_the_alternate_pays_from_the_city_of_declaring():
    match = position(runner(200_000, "Pittsburgh"))
    path = track("PA", "Chicago", "Pittsburgh")
    ride(match, path[:2])
    assert "Ann falls below $200,000, is no longer declared, and must go on to Pittsburgh." in match.log()
    assert match.state.players[ANN].used == mask(path[:2]), "it is the same trip"
    ride(turn_of(match, ANN), path[2:])
    assert cash(match)[ANN] == 199_000 + 500 * BOARD.ruler_cm("Chicago", "Pittsburgh")


def test_a_lost_declaration_reuses_as_few_sections_as_it_must():
    spur = track("SAL", "Jacksonville", "Miami")[-2:]
    match = position(pawn("Tampa", "Chicago", at=spur[0].start, home="Miami", cash=200_000, declared=True))
    ride(match, spur)
    assert match.state.players[ANN].reuses == len(spur)
    back = track("SAL", "Miami", "Jacksonville")
    with pytest.raises(IllegalAction, match="reuse more sections than the pawn must"):
        ride(turn_of(match, ANN), back[:1] + spur[-1:])
    ride(turn_of(match, ANN), back[:3])
    assert match.state.players[ANN].reuses == 0


def test_a_pawn_caught_on_its_alternate_arrives_at_the_start_of_its_turn():
    match = position(pawn("Chicago", "New York"), runner(alternate="Pittsburgh", at="Pittsburgh"))
    ride(match, track("PA", "Chicago", "Pittsburgh"))
    assert (match.to_move, match.state.phase) == (BO, Phase.BUY)
    assert cash(match)[BO] == 160_000 + 500 * BOARD.ruler_cm("Chicago", "Pittsburgh")
    match.play("pass")
    assert (match.to_move, match.state.phase, match.state.player.dot) == (
        BO,
        Phase.DESTINATION,
        dot("Pittsburgh"),
    )


def test_winning_an_auction_can_lose_a_declaration():
    match = position(pawn("Chicago", "New York", cash=0), runner(at="Cleveland"), owns={ANN: "SP"})
    ride(match, track("B&O", "Chicago", "Pittsburgh")[:1])
    match.play("auction SP")
    match.play("bid 21000")
    assert not match.state.players[BO].declared


@pytest.mark.parametrize(
    ("options", "dollars", "choices"),
    [
        ({}, 250_000, ["roll", "declare"]),
        ({"must_declare": True}, 250_000, ["declare"]),
        ({"must_declare": True}, 249_500, ["roll", "declare"]),
        ({"must_declare": True, "short": True}, 125_000, ["declare"]),
    ],
)
def test_must_declare_forces_a_player_who_arrives_with_250000(options, dollars, choices):
    match = arrived(player={"cash": dollars - PAYOFF}, **options)
    match.play("buy WP")
    assert [str(action) for action in turn_of(match, ANN).legal()] == choices


def test_a_player_who_must_declare_cannot_spend_or_roll_their_way_out():
    match = arrived(player={"cash": 125_000 - PAYOFF}, must_declare=True, short=True)
    with pytest.raises(IllegalAction, match=r"have to keep \$100,000"):
        match.play("buy Superchief")
    match.play("pass")
    with pytest.raises(IllegalAction, match="must declare"):
        turn_of(match, ANN).play("roll")
