"""The auction, its two variants, and the order of play."""

import pytest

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
    match.play("bid 100000")
    assert [str(action) for action in match.legal()] == ["pass"]
    assert purse(play(match, "pass", "pass")) == (0, 20)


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
