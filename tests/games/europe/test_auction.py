"""The auction, its two variants, and the order of play."""

import pytest

import roundhouse
from tests.games.europe.positions import ANN, BO, CY, DI, assert_refused, auction, finish_turn, play, purse

FIRST_TO_PASS = {"turn_order": "first_to_pass"}
WORST_IS_FIRST = {"turn_order": "worst_is_first"}
RICH = dict.fromkeys(["Ann", "Bo", "Cy"], 10_000)


def cash(match):
    return [player.cash for player in match.state.players]


def movers(match, moves):
    """Who makes each of the next moves."""
    play(match, *moves)
    return [step.seat for step in match.steps[-len(moves) :]]


def test_bidding_goes_clockwise_from_the_holder_of_the_marker():
    match = auction(order=[BO, CY, ANN], actor=BO)
    assert movers(match, ["bid 1000", "bid 2000", "bid 3000", "bid 4000"]) == [BO, CY, ANN, BO]


@pytest.mark.parametrize(
    ("bid", "why"),
    [(0, r"lowest bid now is \$1,000"), (500, "whole thousands"), (1500, "whole thousands")],
)
def test_a_bid_is_whole_thousands_from_1000(bid, why):
    assert_refused(auction(), f"bid {bid}", why)


def test_a_bid_must_beat_the_last():
    assert_refused(play(auction(), "bid 3000"), "bid 3000", r"lowest bid now is \$4,000")


def test_a_bid_may_exceed_ones_cash_up_to_100000():
    match = auction()
    assert_refused(match, "bid 101000", r"over \$100,000")
    assert purse(play(match, "bid 100000")) == (0, 20)


def test_a_pass_is_for_good():
    assert movers(auction(), ["pass", "bid 1000", "bid 2000", "bid 3000"]) == [ANN, BO, CY, BO]


def test_the_last_bidder_pays_and_takes_the_marker_and_nobody_else_pays():
    match = play(auction(cash=RICH), "bid 1000", "bid 3000", "pass", "pass")
    assert cash(match) == [10_000, 7_000, 10_000]
    assert (match.state.phase, match.state.order, match.to_move) == ("actions", (BO, CY, ANN), BO)


def test_no_bond_is_issued_for_a_bid_that_loses():
    match = play(auction(), "bid 6000", "bid 7000", "pass", "pass")
    assert (purse(match, ANN), purse(match, BO)) == ((0, 0), (3_000, 2))


def test_the_last_player_may_bid_after_all_the_others_have_passed():
    match = play(auction(cash=RICH), "pass", "pass", "bid 1000")
    assert (match.state.order, cash(match)[CY]) == ((CY, ANN, BO), 9_000)


@pytest.mark.parametrize(("order", "then"), [([0, 1, 2], (1, 2, 0)), ([2, 0, 1], (0, 1, 2))])
def test_with_no_bid_the_marker_moves_one_seat_clockwise(order, then):
    match = play(auction(order=order, actor=order[0], cash=RICH), "pass", "pass", "pass")
    assert (match.state.order, cash(match)) == (then, [10_000] * 3)


def test_an_auction_takes_only_bids_and_a_round_takes_none():
    match = auction()
    assert_refused(match, "upgrade", "bid or pass")
    assert_refused(play(match, "bid 1000", "pass", "pass"), "bid 2000", "no auction now")


def test_three_rounds_follow_clockwise_from_the_winner_who_opens_the_next_auction():
    match = play(auction(), "pass", "bid 1000", "pass")
    assert movers(match, ["pass"] * 9) == [BO, CY, ANN] * 3
    assert (match.state.turn, match.state.phase, match.to_move) == (2, "auction", BO)


def test_a_player_who_passes_in_one_round_may_act_in_the_next():
    match = play(auction(2), "bid 1000", "pass", "pass", "pass", "upgrade")
    assert match.state.players[ANN].engine == 2


def test_first_to_pass_goes_last():
    match = play(auction(4, options=FIRST_TO_PASS), "bid 1000", "pass", "bid 2000", "pass", "pass")
    assert movers(match, ["pass"] * 12) == [CY, ANN, DI, BO] * 3


def test_in_first_to_pass_the_winner_pays_in_full_and_the_others_half_rounded_up():
    match = auction(options=FIRST_TO_PASS, cash=RICH)
    play(match, "bid 1000", "bid 2000", "bid 3000", "bid 4000", "bid 6000", "pass", "pass")
    assert cash(match) == [8_000, 4_000, 8_000]


def test_in_first_to_pass_a_loser_may_need_a_bond_and_one_who_never_bid_pays_nothing():
    match = play(auction(options=FIRST_TO_PASS), "bid 1000", "bid 2000", "pass", "pass")
    assert (purse(match, ANN), purse(match, CY)) == ((4_000, 1), (0, 0))


def test_in_first_to_pass_the_one_who_is_left_goes_first_without_a_bid():
    match = play(auction(options=FIRST_TO_PASS), "pass", "pass")
    assert (match.state.phase, match.state.order, purse(match, CY)) == ("actions", (CY, BO, ANN), (0, 0))


def test_worst_is_first_has_one_auction_and_then_the_lowest_score_leads():
    match = auction(options=WORST_IS_FIRST, points={"Ann": 5, "Bo": 9, "Cy": 2})
    assert play(match, "pass", "bid 1000", "pass").state.order == (BO, CY, ANN)
    state = finish_turn(match).state
    assert (state.turn, state.phase, state.round, state.order) == (2, "actions", 1, (CY, ANN, BO))


def test_in_worst_is_first_players_who_are_level_keep_their_order():
    match = auction(options=WORST_IS_FIRST, points={"Ann": 3, "Bo": 9, "Cy": 3})
    assert finish_turn(play(match, "pass", "bid 1000", "pass")).state.order == (CY, ANN, BO)


def test_a_standing_bid_raises_by_the_least_that_it_can_and_then_passes():
    match = play(auction(2), "bid 1000 up to 4000", "bid 2000")
    assert (match.to_move, match.state.bids) == (BO, (3000, 2000))
    play(match, "bid 4000")
    assert (match.state.phase, match.state.order[0], purse(match, BO)) == ("actions", BO, (1000, 1))
    assert not match.state.limits


def test_of_two_standing_bids_the_higher_wins_just_above_the_other():
    match = play(auction(2), "bid 1000 up to 9000", "bid 2000 up to 4000")
    assert (match.state.order[0], purse(match)) == (ANN, (0, 1))


def test_a_standing_bids_limit_is_secret_and_its_answer_cannot_be_taken_back():
    match = play(auction(2), "bid 1000 up to 4000")
    assert match.view(BO) == play(auction(2), "bid 1000").view(BO)
    assert match.view(ANN).limits == {ANN: 4000}
    assert play(match, "bid 2000").steps[-1].reveals


def test_a_standing_bids_limit_must_be_a_bid_that_could_be_made():
    assert_refused(auction(), "bid 3000 up to 2000", "below the bid")
    assert_refused(auction(), "bid 3000 up to 4500", "whole thousands")
    assert_refused(auction(), "bid 3000 up to 101000", "No bid may be over")


def test_a_player_who_cannot_raise_passes_without_being_asked():
    assert play(auction(), "bid 100000").state.phase == "actions"


@pytest.mark.parametrize("turn_order", ["auction", "first_to_pass", "worst_is_first"])
def test_by_option_each_baron_is_kept_just_before_its_owners_first_move(turn_order):
    match = roundhouse.new(
        "europe", ["Ann", "Bo", "Cy"], 1, {"barons": "first_move", "turn_order": turn_order}
    )
    while match.state.round < 2:
        match.play(next(match.legal()))
    for seat in range(3):
        first, second, *_ = (i for i, step in enumerate(match.steps) if step.seat == seat)
        assert (str(match.steps[first].action).split()[0], second) == ("keep", first + 1)


def test_standing_bids_are_saved():
    match = roundhouse.new("europe", ["Ann", "Bo", "Cy"], 1)
    while match.state.phase == "barons":
        match.play(next(match.legal()))
    play(match, "bid 1000 up to 1000", "bid 2000 up to 7000", "bid 3000")
    loaded = roundhouse.load(match.code())
    assert (loaded.actions, loaded.state) == (match.actions, match.state)
