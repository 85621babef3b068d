from itertools import product

import pytest

import roundhouse
from roundhouse import games
from roundhouse.games.baron.actions import Bid, Declare, Pass, Roll, Sell
from tests.games.baron.table import ANN, BO, NAMES, arrived, cash, pawn, position, ride, roll, track

NORMAL = games.bot("baron", "normal")
EAST = track("PA", "Chicago", "New York")
WEST = track("AT&SF", "Chicago", "Los Angeles")
MIXES = list(product(*[("seattle", "original")] * 3, (False, True)))


@pytest.mark.parametrize("mix", range(len(MIXES)))
def test_a_game_ends_under_every_mix_of_the_switches_and_fits_a_link(mix):
    options = dict(zip(("destinations", "payoffs", "rules", "must_declare"), MIXES[mix], strict=True))
    match = roundhouse.new("baron", NAMES[: 2 + mix % 5], seed=mix, options=options | {"short": mix % 5 < 4})
    while not match.over and len(match.steps) < 5_000:
        match.record(match.choose(NORMAL))
    assert len(match.winners) == 1
    assert len(match.code()) <= 1_900


def test_it_goes_round_by_its_own_lines_rather_than_pay_a_rival():
    match = position(pawn("Chicago", "Los Angeles"), owns={ANN: "C&NW UP"}, rest=BO)
    roll(match, 2, 3)
    assert {step.code for step in match.choose(NORMAL).path} <= {"C&NW", "UP"}


def test_it_does_not_spend_the_cash_that_its_fees_need():
    match = arrived(owns={BO: "PA"})
    match.state.update(ANN, cash=8_000)
    assert match.choose(NORMAL) == Pass()


def test_it_sells_the_line_that_it_misses_least_and_rivals_bid_for_it():
    rich = pawn("Miami", cash=60_000), pawn("Seattle", cash=60_000)
    match = position(pawn("Chicago", "Los Angeles", cash=2_000), *rich, owns={ANN: "SP WP UP", BO: "AT&SF"})
    ride(match, WEST[:2])
    assert match.choose(NORMAL) == Sell("WP", by_auction=True)
    match.play("auction WP")
    assert isinstance(match.choose(NORMAL), Bid)


@pytest.mark.parametrize(("owner", "choice"), [(ANN, Declare()), (BO, Roll())])
def test_it_declares_only_if_the_fees_will_leave_enough(owner, choice):
    players = pawn("Chicago", home="New York", cash=203_000), pawn("Seattle"), pawn("San Diego")
    assert position(*players, rest=owner).choose(NORMAL) == choice


def test_it_turns_aside_for_a_rover_play():
    runner = pawn("Chicago", "Miami", at=EAST[2].end, home="New York", cash=210_000, declared=True)
    match = position(pawn("Chicago", "Seattle"), runner)
    roll(match, 2, 3)
    match.play(match.choose(NORMAL))
    assert cash(match)[BO] == 160_000


def test_it_moves_to_cut_off_a_runner_that_it_cannot_reach_yet():
    def ends_at(declared):
        runner = pawn("Los Angeles", "Miami", home="Boston", cash=210_000, declared=declared)
        match = position(pawn("Kansas City", "Norfolk"), pawn("Seattle"), runner)
        roll(match, 4, 5)
        return match.state.rules.board.dots[match.choose(NORMAL).path[-1].end].at[0]

    assert ends_at(declared=True) < ends_at(declared=False) - 500
