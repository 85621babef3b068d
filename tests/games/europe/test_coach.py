"""Hints and second guesses."""

from functools import cache

import roundhouse
from roundhouse import games
from roundhouse.games.europe.analysis import routing
from roundhouse.games.europe.help import coach
from roundhouse.games.europe.rules import track
from roundhouse.games.europe.rules.actions import Bid, Build, Keep, Pass
from tests.games.europe.positions import ANN, BO, NAMES, auction, position
from tests.games.europe.test_bots import a_rivals_last_way, a_rivals_long_run

COACH = games.definition("europe").coach()
EAST = ["Lyon-Paris", "Paris-Frankfurt", "Frankfurt-Berlin"]
LAST_ACTION = {"turn": 9, "last_turn": 9, "round": 3, "mainlines": [BO] * 5}


def hints(match):
    return COACH.advise(match.view(match.to_move))


def second_guess(match, move):
    return COACH.second_guess(match.view(match.to_move), [match.game.parse(match.state, str(move))])


@cache
def game_against_random():
    match, seats = roundhouse.new("europe", NAMES[:2], seed=3), ["easy", "random"]
    while not match.over:
        match.play(match.choose(games.bot("europe", seats[match.to_move])))
    return match


def test_every_kind_of_decision_gets_legal_distinct_hints_best_first():
    whole, phases = game_against_random(), set()
    for moves in [0, 2, *range(5, 100, 13)]:
        match = whole.copy(moves)
        found = hints(match)
        assert 1 <= len({advice.label for advice in found}) == len(found) <= 3
        assert [round(a.worth, 6) for a in found] == sorted((round(a.worth, 6) for a in found), reverse=True)
        for advice in found:
            assert advice.reason
            match.copy().play(*advice.actions)
        assert second_guess(match, *found[0].actions) is None
        phases.add(match.state.phase)
    assert phases == {"barons", "auction", "actions"}


def test_any_move_however_odd_can_be_judged():
    whole, kinds = game_against_random(), set()
    for moves, step in enumerate(whole.steps[1:]):
        if (
            step.seat == 1
            and (kind := (type(step.action), getattr(step.action, "finishes", None))) not in kinds
        ):
            kinds.add(kind)
            better = second_guess(whole.copy(moves), step.action)
            assert better is None or (better.worth > 0 and better.actions != (step.action,))
    assert len(kinds) >= 7


def test_a_link_is_recommended_for_the_cubes_that_it_opens():
    match = position(
        cubes={"Lyon": "red red"}, turn=9, last_turn=9, cash=5_000, mainlines=[BO] * 5, baron="Siemens"
    )
    assert hints(match)[0][1:3] == ("Build Lyon–Paris", "opens 2 red cubes for Paris")


def test_a_mainline_is_named_with_its_points():
    match = position(links=["Amsterdam-Paris", "Paris-Lyon"], cash=10_000, turn=3)
    points = match.state.board.mainlines[0].points
    assert hints(match)[0].reason.startswith(
        f"completes the Amsterdam–Marseille mainline for {points} points"
    )


def test_a_block_is_recommended_for_what_it_does_to_the_rival():
    assert hints(a_rivals_last_way())[0].reason == "blocks a rival’s way from Marseille to Milan"
    assert hints(a_rivals_long_run())[0].reason.startswith("stops a rival’s blue cubes short at Frankfurt")


def test_a_block_is_not_questioned_but_missing_it_is():
    match = a_rivals_last_way()
    block = hints(match)[0].actions
    assert second_guess(match, *block) is None
    assert second_guess(match, "pass").actions == block


def test_a_short_delivery_at_the_end_costs_the_links_that_it_missed():
    cubes = {"Lyon": "blue", "Frankfurt": "blue"}
    match = position(links=EAST, colours={"Berlin": "blue"}, cubes=cubes, engine=3, **LAST_ACTION)
    better = second_guess(match, "deliver blue Frankfurt Berlin")
    assert better[1:] == ("Deliver blue from Lyon to Berlin", "scores 3", 2)


def test_track_that_cannot_be_finished_costs_its_bonds():
    match = position(links=EAST, **LAST_ACTION)
    build = next(b for b in match.legal() if isinstance(b, Build) and not b.finishes)
    better = second_guess(match, build)
    assert (better.actions, better.worth) == ((Pass(),), 1)


def test_a_wild_bid_and_a_missed_one_are_both_questioned():
    both = {"Ann": ["Amsterdam-Paris", "Paris-Lyon"], "Bo": ["Amsterdam-Paris", "Paris-Lyon"]}
    match = auction(players=2, links=both, turn=4, points=12, cash=12_000)
    assert second_guess(match, "bid 60000").actions == (Pass(),)
    missed = second_guess(match, "pass")
    assert missed.actions == (Bid(1_000),)
    assert "Marseille" in missed.reason


def test_the_highest_bid_leaves_only_passing():
    match = auction(players=2)
    match.state.bids = (0, 100_000)
    assert [advice.actions for advice in hints(match)] == [(Pass(),)]


def test_the_likelier_baron_is_advised():
    match = position(phase="barons", baron=None, offered=["Gerstner", "Siemens"])
    assert [advice.actions for advice in hints(match)] == [(Keep("Siemens"),), (Keep("Gerstner"),)]


def test_the_remarks_count_deliveries_and_interest():
    match = position(links=EAST, cubes={"Lyon": "red"}, bonds=2, turn=9, last_turn=9)
    match.play("deliver red Lyon Paris")
    while not match.over:
        match.play("pass")
    assert [(event.seat, event.sentence(match.names)) for event in COACH.remarks(match.steps)] == [
        (ANN, "Ann made 1 delivery, of 1.0 links on average and 1 at most."),
        (ANN, "Ann borrowed $10,000 and paid $2,000 in interest."),
    ]


def test_no_hint_aims_at_a_bounty_that_a_rival_is_about_to_win():
    match = roundhouse.new("europe", ["Ann", "Bo"], seed=7)
    while match.state.phase != "actions":
        match.play("pass" if match.state.phase == "auction" else next(match.legal()))
    ends = [match.state.board.cities[city].at for city in ("Bucharest", "Constantinople")]
    match.play(
        track.build_along(match.state.board, next(routing.courses(match.state, ends[:1], goal=ends[1])))
    )
    assert "Service Bounty Constantinople" in match.state.display
    assert not [hint for hint in coach.advise(match.view(match.to_move)) if "Constantinople" in hint.reason]


def test_passing_saves_the_bid_less_what_losing_costs():
    match = auction(players=2, options={"turn_order": "first_to_pass"})
    match.state.bids = (4_000, 5_000)
    reasons = {advice.label: advice.reason for advice in hints(match)}
    assert reasons["Pass"].startswith("saves $4,000")
    assert reasons["Bid $6,000"].endswith("unless you are outbid")


def test_a_link_is_said_to_open_only_the_cubes_that_the_engine_can_take():
    match = position(
        links=["Marseille-Lyon"], cubes={"Lyon": "red red", "Marseille": "red"}, turn=9, last_turn=9,
        cash=5_000, mainlines=[BO] * 5, baron="Siemens",
    )  # fmt: skip
    reasons = {advice.label: advice.reason for advice in hints(match)}
    assert reasons["Build Lyon–Paris"].startswith("opens 2 red cubes for Paris")
