"""Homes, destinations, movement and the bonus roll."""

import pytest

import roundhouse
from roundhouse import IllegalAction
from roundhouse.games.baron.rules.actions import Move
from roundhouse.games.baron.rules.edition import Train
from roundhouse.games.baron.rules.state import Phase
from tests.games.baron.positions import (
    ANN,
    BO,
    BOARD,
    NAMES,
    arrived,
    cash,
    dot,
    mask,
    pawn,
    position,
    ride,
    roll,
    roll_destination,
    roll_region,
    track,
)
from tests.games.baron.referee import reuses_needed

WEST = track("AT&SF", "Chicago", "Los Angeles")


def westbound(train=Train.FREIGHT, dots_out=None, **options):
    at = WEST[-dots_out].start if dots_out else None
    return position(pawn("Chicago", "Los Angeles", at=at, train=train), **options)


def test_everyone_starts_at_a_home_of_their_own_with_20000_and_a_freight():
    for seed in range(60):
        players = roundhouse.new("baron", NAMES, seed=seed).state.players
        assert len({player.dot for player in players}) == 6
        assert {(p.cash, p.train, p.dot == dot(p.home)) for p in players} == {(20_000, Train.FREIGHT, True)}


def test_rolling_ones_own_region_lets_the_player_name_any():
    match = position(pawn("Boston"))
    roll_region(match, "Northeast")
    assert len(list(match.legal())) == 7
    match.play("region Southwest")
    assert BOARD.cities[match.state.player.destination].region == "Southwest"


def test_another_region_cannot_be_refused():
    match = position(pawn("Boston"))
    roll_region(match, "Plains")
    assert BOARD.cities[match.state.player.destination].region == "Plains"
    with pytest.raises(IllegalAction, match="time to roll the dice"):
        match.play("region Southwest")


@pytest.mark.parametrize("city", ["Oakland", "San Francisco"])
def test_rolling_the_pawns_own_city_or_its_twin_loses_the_turn(city):
    match = position(pawn("Oakland"))
    roll_destination(match, city)
    assert (match.to_move, match.state.players[ANN].destination, cash(match)[ANN]) == (BO, None, 20_000)


@pytest.mark.parametrize("dots", [6, 8])
def test_a_pawn_moves_exactly_the_roll(dots):
    match = westbound()
    roll(match, 3, 4)
    with pytest.raises(IllegalAction, match=f"moves 7 dots, not {dots}"):
        ride(match, WEST[:dots])
    ride(match, WEST[:7])
    assert match.state.players[ANN].dot == WEST[6].end


def test_the_destination_stops_the_pawn():
    match = position(pawn("Chicago", "Kansas City"))
    there = track("AT&SF", "Chicago", "Kansas City")
    roll(match, 6, 5)
    with pytest.raises(IllegalAction, match="must stop at Kansas City"):
        ride(match, there + track("AT&SF", "Kansas City", "Los Angeles")[: 11 - len(there)])
    ride(match, there)
    assert match.state.phase is Phase.BUY


def test_a_section_is_used_once_a_trip_in_either_direction():
    match = westbound()
    with pytest.raises(IllegalAction, match="AT&SF has been used on this trip"):
        ride(match, WEST[:1] + track("AT&SF", WEST[0].end, "Chicago"))
    match = position(pawn("Chicago", "Los Angeles", at=WEST[2].end, used=mask(WEST[:3])))
    with pytest.raises(IllegalAction, match="has been used"):
        ride(match, track("AT&SF", WEST[2].end, "Chicago")[:2])


def test_a_dot_may_be_revisited_by_another_railroads_track():
    out, back = track("PA", "Chicago", "Pittsburgh"), track("B&O", "Pittsburgh", "Chicago")
    match = position(pawn("Chicago", "Los Angeles"))
    ride(match, out + back)
    assert match.state.players[ANN].dot == dot("Chicago")


def test_arriving_frees_the_used_sections():
    assert arrived().state.player.used == 0


def test_a_step_up_a_dead_end_is_refused():
    spur = track("SAL", "Jacksonville", "Miami")[-2:]
    match = position(pawn("Tampa", "Chicago", at=spur[0].start))
    with pytest.raises(IllegalAction, match="would leave no unused track to Chicago"):
        ride(match, spur)


def test_no_legal_move_strands_the_pawn():
    match = position(pawn("Richmond", "Norfolk"))
    roll(match, 2, 4)
    moves = list(match.legal())
    assert len(moves) > 20
    for move in moves:
        assert reuses_needed(BOARD, move.path[-1].end, dot("Norfolk"), mask(move.path)) == 0


def test_the_legal_moves_are_exactly_those_that_the_rules_accept():
    match = position(pawn("Jacksonville", "Tampa"))
    roll(match, 1, 3)
    paths, tried = [()], []
    for _ in range(4):
        ends = [(path, path[-1].end if path else dot("Jacksonville")) for path in paths]
        paths = [(*path, step) for path, end in ends for step in BOARD.steps[end]]
        tried += paths
    accepted = set()
    for path in tried:
        try:
            match.game.apply(match.state, Move(path))
        except IllegalAction:
            continue
        accepted.add(Move(path))
    assert accepted == set(match.legal())
    assert 1 < len(accepted) < len(paths)


def test_pawns_never_block():
    match = position(pawn("Chicago", "Los Angeles"), pawn("Chicago", at=WEST[1].end))
    ride(match, WEST[:2])
    assert match.state.players[ANN].dot == match.state.players[BO].dot


def test_the_payoff_is_from_the_trips_first_city_whatever_the_route():
    by_pa, by_nyc = arrived(code="PA"), arrived(code="NYC")
    assert cash(by_pa)[ANN] == cash(by_nyc)[ANN] == 20_000 + 500 * BOARD.ruler_cm("New York", "Chicago")


@pytest.mark.parametrize("rules", ["original", "seattle"])
@pytest.mark.parametrize(
    ("train", "dice", "earned"),
    [
        (Train.FREIGHT, (6, 6), True),
        (Train.FREIGHT, (5, 5), False),
        (Train.EXPRESS, (1, 1), True),
        (Train.EXPRESS, (6, 5), False),
        (Train.SUPERCHIEF, (1, 2), True),
    ],
)
def test_what_earns_a_bonus_roll(rules, train, dice, earned):
    match = westbound(train, rules=rules)
    roll(match, *dice)
    ride(match, WEST[: sum(dice)])
    assert match.to_move == (ANN if earned else BO)


@pytest.mark.parametrize(("rules", "dice"), [("original", 1), ("seattle", 2)])
def test_seattle_makes_the_bonus_roll_two_dice(rules, dice):
    match = westbound(Train.SUPERCHIEF, rules=rules)
    roll(match, 1, 2)
    ride(match, WEST[:3])
    assert [str(action) for action in match.legal()] == ["roll"]
    match.play("roll")
    assert len(match.state.dice) == dice


def test_there_is_one_bonus_roll_a_turn_and_one_fee_for_both_moves():
    match = westbound(Train.EXPRESS)
    roll(match, 1, 1)
    ride(match, WEST[:2])
    roll(match, 2, 2)
    ride(match, WEST[2:6])
    assert (match.to_move, cash(match)[ANN]) == (BO, 19_000)


@pytest.mark.parametrize(("rules", "next_to_move"), [("original", ANN), ("seattle", BO)])
def test_seattle_cancels_the_bonus_roll_on_arrival(rules, next_to_move):
    match = westbound(Train.SUPERCHIEF, dots_out=2, rules=rules)
    roll(match, 3, 4)
    ride(match, WEST[-2:])
    match.play("pass")
    assert match.to_move == next_to_move


def test_an_original_bonus_roll_after_an_arrival_starts_the_next_trip():
    match = westbound(Train.SUPERCHIEF, dots_out=2, rules="original")
    roll(match, 3, 4)
    ride(match, WEST[-2:])
    match.play("pass")
    roll_destination(match, "Chicago")
    roll(match, 2)
    ride(match, track("AT&SF", "Los Angeles", "Chicago")[:2])
    assert match.to_move == BO


def test_a_train_bought_this_turn_earns_no_bonus_for_the_roll_before_it():
    match = westbound(dots_out=2, rules="original")
    roll(match, 3, 3)
    ride(match, WEST[-2:])
    match.play("buy Express")
    assert match.to_move == BO


def test_a_roll_comes_out_the_same_after_an_undo_or_a_reload_and_cannot_be_taken_back():
    match, bot = roundhouse.new("baron", NAMES[:3], seed=5), roundhouse.games.bot("baron", "normal")
    for _ in range(40):
        before, action = match.code(), match.choose(bot)
        events = match.play(action)
        assert roundhouse.load(before).play(action) == events
        assert match.steps[-1].reveals == str(action).startswith(("roll", "region"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("move", "names each railroad"),
        ("move XYZ Chicago", "no railroad called 'XYZ'"),
        ("move PA Miami", "no section from Chicago to 'Miami'"),
        ("region Canada", "no region called 'Canada'"),
        ("buy PA", "only on arriving"),
        ("sell PA", "Only a player who cannot pay"),
        ("declare", "before rolling the next"),
        ("bid -500", "not an action"),
        ("bid 500", "time to roll the dice"),
    ],
)
def test_a_wrong_action_says_why(text, message):
    with pytest.raises(IllegalAction, match=message):
        westbound().play(text)
