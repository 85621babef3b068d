"""The routes on offer, their forecasts, and what railroads cover."""

import pytest

from roundhouse.core.chance import Chance
from roundhouse.games.baron.analysis import coverage, rovers
from roundhouse.games.baron.analysis.cost_map import cost_map
from roundhouse.games.baron.analysis.odds import forecast
from roundhouse.games.baron.analysis.routes import CHEAPEST, FASTEST, best_route, plan
from roundhouse.games.baron.rules.edition import Train
from roundhouse.games.baron.rules.fees import ridden
from roundhouse.games.baron.rules.state import BANK, Phase
from roundhouse.games.baron.rules.track import distances
from tests.games.baron.positions import (
    ANN,
    BO,
    BOARD,
    CY,
    arrange,
    dot,
    line,
    mask,
    pawn,
    position,
    ride,
    roll,
    track,
)

WEST = track("AT&SF", "Chicago", "Los Angeles")


def scattered(chance, *pawns):
    """A table where every railroad has some owner or other."""
    owners = tuple(chance.choice((BANK, ANN, BO, CY)) for _ in BOARD.railroads)
    return arrange(position(*pawns), owners=owners)


def test_the_fastest_route_has_the_fewest_dots_and_the_cheapest_never_costs_more():
    chance, cities = Chance(1), sorted(BOARD.cities)
    for _ in range(25):
        origin, city = chance.choice(cities[:30]), chance.choice(cities[45:56])
        state = scattered(chance, pawn(origin, city)).state
        fastest, cheapest = best_route(state, ANN, FASTEST), best_route(state, ANN, CHEAPEST)
        assert len(fastest.path) == distances(BOARD, dot(city))[dot(origin)]
        assert cheapest.fees <= fastest.fees + 1


def test_no_legal_move_arrives_for_less_than_the_cheapest_route_costs():
    chance = Chance(2)
    for _ in range(12):
        match = scattered(chance, pawn("Indianapolis", "Chicago"))
        roll(match, 2, 3)
        arrivals = [move.path for move in match.legal() if move.path[-1].end == dot("Chicago")]
        least = min(sum(ridden(match.state, path)[0]) for path in arrivals)
        assert best_route(match.state, ANN, CHEAPEST).fees <= least


def test_a_route_stays_on_the_line_where_the_pawn_is_established():
    ann = pawn("Chicago", "Phoenix", at=WEST[0].end, kept=((line("AT&SF"), 1_000),))
    state = position(ann, owns={BANK: "B&M"}, rest=BO).state
    assert {step.code for step in plan(state, ANN, CHEAPEST)} == {"AT&SF"}


def test_a_cost_map_leads_step_by_step_to_the_target_from_every_dot():
    state, target = scattered(Chance(4), pawn("Chicago", "Miami")).state, dot("Miami")
    for preference in CHEAPEST, FASTEST:
        costs = cost_map(state, ANN, target, preference)
        for start in range(len(BOARD.dots)):
            way = costs.way(start)
            assert [start, *(step.end for step in way)] == [*(step.start for step in way), target]
            assert len({step.section for step in way}) == len(way)
            assert len(way) == distances(BOARD, target)[start] or preference is CHEAPEST


def test_a_route_keeps_off_used_track():
    used = track("AT&SF", "Chicago", "Kansas City")
    state = position(pawn("Chicago", "Chicago", at="Kansas City", used=mask(used)), owns={ANN: "AT&SF"}).state
    assert not mask(plan(state, ANN, CHEAPEST)) & mask(used)


@pytest.mark.parametrize("train", [Train.EXPRESS, Train.SUPERCHIEF])
def test_the_forecast_is_what_riding_the_route_averages(train):
    path = track("PA", "New York", "Chicago") + track("AT&SF", "Chicago", "Kansas City")
    players = pawn("New York", "Kansas City", train=train, cash=100_000)
    start, trials, turns, fees = position(players, owns={BO: "AT&SF"}), 400, 0, 0
    for seed in range(trials):
        match, left = arrange(start.copy(), chance=seed), path
        while left:
            turns += not match.state.dice
            arrange(match, turn=ANN, phase=Phase.ROLL).play("roll")
            move, left = left[: sum(match.state.dice)], left[sum(match.state.dice) :]
            ride(match, move)
        fees += 100_000 + match.state.rules.payoff("New York", "Kansas City") - match.state.player.cash
        fees += match.state.due
    expected = forecast(start.state, ANN, path)
    assert (turns / trials, fees / trials) == pytest.approx(expected, rel=0.04)


def test_a_rover_play_is_found_exactly_when_some_legal_move_makes_it():
    match = position(pawn("Jacksonville", "Chicago"), pawn("Tampa", "Boston", declared=True, cash=200_000))
    roll(match, 2, 3)
    entered = {step.end for move in match.legal() for step in move.path}
    nearby = [place for place, away in enumerate(distances(BOARD, dot("Jacksonville"))) if away <= 6]
    for place in nearby:
        match.state.update(BO, dot=place)
        assert (rovers.catching_steps(match.state, BO) is not None) == (place in entered)
    assert 10 < len(entered) < len(nearby)


def test_the_northeasts_small_lines_are_worth_less_on_the_seattle_chart():
    small = [line("B&M"), line("NYNH&H")]
    original, seattle = (position(destinations=chart).state.rules for chart in ("original", "seattle"))
    assert coverage.share(seattle, small) < 0.7 * coverage.share(original, small)


def test_a_monopoly_takes_every_railroad_of_a_city():
    assert coverage.monopolies_added(BOARD, [], line("B&M")) == ["Portland ME"]
    assert coverage.monopolies_added(BOARD, [line("B&M")], line("NYNH&H")) == ["Boston"]
