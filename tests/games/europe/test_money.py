"""Bonds and income."""

import pytest

from tests.games.europe.positions import ANN, acts, finish_turn, little_board, position, purse

EARLY = {0: 0} | {score: score + 2 for score in range(1, 13)}
BANDS = {
    (13, 14): 15, (15, 16): 16, (17, 18): 17, (19, 20): 18, (21, 23): 19, (24, 26): 20, (27, 31): 21,
    (32, 37): 22, (38, 41): 21, (42, 45): 20, (46, 49): 19, (50, 53): 18, (54, 57): 17, (58, 61): 16,
    (62, 65): 15, (66, 69): 14, (70, 73): 13, (74, 77): 12, (78, 81): 11, (82, 85): 10, (86, 150): 9,
}  # fmt: skip
INCOME = EARLY | {score: paid for (low, high), paid in BANDS.items() for score in range(low, high + 1)}


def test_16000_of_track_from_nothing_is_four_bonds():
    """The rulebook's example."""
    board = little_board(C6="^", D6="^", E6="^", F6="^")
    assert purse(acts(position(board=board), ANN, "build Prague C6 D6 E6 F6 towards G6")) == (4_000, 4)


@pytest.mark.parametrize(
    ("cash", "left"),
    [(11_000, (1_000, 0)), (10_000, (0, 0)), (9_000, (4_000, 1)), (5_000, (0, 1)), (4_000, (4_000, 2))],
)
def test_only_as_many_bonds_are_issued_as_a_payment_needs(cash, left):
    assert purse(acts(position(cash=cash), ANN, "urbanize Lyon blue")) == left


def test_bonds_are_never_repaid():
    assert purse(finish_turn(position(cash=90_000, bonds=2))) == (88_000, 2)


def test_each_bond_costs_one_point():
    assert position(points=10, bonds=3).scores() == [7, 0, 0]


def test_the_income_table():
    paid = {score: purse(finish_turn(position(players=2, points=score)))[0] for score in range(151)}
    assert paid == {score: 1_000 * thousands for score, thousands in INCOME.items()}


def test_everyone_is_paid_for_their_own_score_less_1000_a_bond():
    match = finish_turn(position(points={"Ann": 10, "Bo": 1, "Cy": 20}, bonds={"Ann": 4, "Bo": 3}))
    assert [purse(match, seat) for seat in range(3)] == [(8_000, 4), (0, 3), (18_000, 0)]


def test_income_is_paid_only_after_the_third_round():
    match = acts(position(points=10), ANN, "pass", "pass", "pass")
    assert purse(match) == (0, 0)
    assert purse(finish_turn(match)) == (12_000, 0)


def test_a_shortfall_forces_bonds_which_first_cost_interest_next_turn():
    match = position(cash=1_000, bonds=7)
    assert purse(finish_turn(match)) == (4_000, 9)
    assert purse(finish_turn(match)) == (0, 10)


def test_a_bond_issued_in_a_round_costs_interest_in_that_turn():
    assert purse(finish_turn(acts(position(points=1), ANN, "upgrade"))) == (2_000, 1)
