"""Laying track, on the little board that is drawn in positions.py, and the mainlines."""

from itertools import pairwise

import pytest

from roundhouse import IllegalAction
from roundhouse.games.europe.rules import track
from tests.games.europe.positions import (
    ANN,
    BO,
    EUROPE,
    acts,
    assert_refused,
    build_between,
    finish_turn,
    little_board,
    points,
    position,
    purse,
    wait_for,
)

PLENTY = 50_000


def little(board=None, **parts):
    return position(board=board or little_board(), cash=PLENTY, **parts)


def price(match, move):
    before, _ = purse(wait_for(match, ANN))
    match.play(move)
    return before - purse(match)[0]


def links(match):
    return [(link.owner, link.start, link.end, len(link.tiles)) for link in match.state.links]


@pytest.mark.parametrize(("terrain", "dollars"), [(".", 2_000), ("~", 3_000), ("^", 4_000)])
def test_plains_cost_2000_water_3000_and_mountains_4000(terrain, dollars):
    assert price(little(little_board(C3=terrain)), "build Paris C3 towards D3") == dollars


def test_a_link_costs_the_sum_of_its_tiles_and_cities_take_none():
    match = little(little_board(G3="~", H3="^"))
    assert price(match, "build Lyon F3 G3 H3 Milan") == 9_000
    assert links(match) == [(ANN, "Lyon", "Milan", 3)]


@pytest.mark.parametrize("ridge", ["B3|C3", "C3|D3", "D3|E3"])
@pytest.mark.parametrize("move", ["build Paris C3 D3 Lyon", "build Lyon D3 C3 Paris"])
def test_crossing_a_ridge_adds_4000(ridge, move):
    assert price(little(little_board(ridge)), move) == 8_000


def test_each_ridge_crossed_is_paid_for():
    assert price(little(little_board("B3|C3 C3|D3", C3="^")), "build Paris C3 D3 Lyon") == 14_000


def test_a_ridge_beside_the_track_costs_nothing():
    assert price(little(little_board("C3|C2 D3|D4")), "build Paris C3 D3 Lyon") == 4_000


def test_a_ridge_is_paid_once_when_the_track_first_leaves_over_it():
    match = little(little_board("C3|D3"))
    assert price(match, "build Paris C3 towards D3") == 6_000
    assert price(match, "build C3 D3 Lyon") == 2_000


def test_one_action_lays_four_tiles_at_most():
    match = little()
    assert_refused(match, "build Prague C6 D6 E6 F6 G6 towards H6", "at most 4 tiles")
    assert price(match, "build Prague C6 D6 E6 F6 towards G6") == 8_000


def test_a_link_has_at_least_one_tile():
    assert_refused(little(), "build Paris Lyon", "at least one tile")
    assert_refused(little(), "build Paris towards C3", "at least one tile")


def test_track_may_start_at_any_city_however_far_from_ones_own():
    match = acts(little(links=["Paris C3 D3 Lyon"]), ANN, "build Milan I4 I5 Berlin")
    assert links(match)[-1] == (ANN, "Milan", "Berlin", 2)


def test_track_does_not_start_in_open_country():
    assert_refused(little(), "build C3 D3 Lyon", "starts at a city")


def test_there_are_no_junctions():
    assert_refused(little(links=["Paris C3 D3 Lyon"]), "build C3 C4 towards D5", "starts at a city")


def test_each_tile_touches_the_last():
    assert_refused(little(), "build Paris D3 Lyon", "Paris does not touch D3")


@pytest.mark.parametrize("onward", ["C2", "D3", "C4"])
def test_a_tile_is_straight_or_bends_by_60_degrees(onward):
    assert price(little(), f"build Paris C3 towards {onward}") == 2_000


@pytest.mark.parametrize("onward", ["towards B2", "towards B4", "Paris"])
def test_there_is_no_sharp_bend(onward):
    assert_refused(little(), f"build Paris C3 {onward}", "bend at C3 is too sharp")


def test_there_is_no_sharp_bend_where_one_action_joins_the_next():
    assert_refused(little(links=["Paris C3 towards D3"]), "build C3 D3 towards C2", "too sharp")


def test_track_stays_on_land_and_on_the_board():
    match = little(little_board(D3="-"))
    assert_refused(match, "build Paris C3 D3 Lyon", "D3 is off the board, or at sea")
    assert_refused(match, "build Paris C3 towards D3", "D3 is off the board, or at sea")
    assert_refused(match, "build Milan J3 towards K3", "K3 is off the board")


def test_reaching_a_city_ends_the_link():
    assert_refused(little(), "build Paris C3 D3 Lyon F3 towards G3", "first city that it reaches: Lyon")


def test_a_link_joins_two_different_cities():
    assert_refused(little(links=["Paris B2 C2 D3 C4 towards B4"]), "build C4 B4 Paris", "two different")


@pytest.mark.parametrize("owner", ["Ann", "Bo"])
def test_a_second_track_in_a_hex_costs_the_normal_price(owner):
    match = little(little_board(C3="^"), links={owner: ["Paris C3 D3 Lyon"]})
    assert price(match, "build Lyon D2 C2 C3 towards B4") == 8_000


def test_two_tracks_in_a_hex_do_not_connect():
    crossing = ["Paris C3 D3 Lyon", "Milan H2 G2 F2 E2 D2 C2 C3 B4 B5 Prague"]
    match = little(links=crossing, cubes={"Prague": "red"}, engine=8)
    assert_refused(match, "deliver red Prague Paris", "No finished link joins Prague and Paris")


def test_a_hex_holds_two_tracks_at_most():
    match = little(links={"Bo": ["Paris C3 D3 Lyon", "Lyon D2 C2 C3 B4 B5 Prague"]})
    assert_refused(match, "build Lyon D4 C4 C3 towards B2", "C3 already holds two tracks")


def test_no_side_of_a_hex_is_used_twice():
    match = little(links={"Bo": ["Paris C3 D3 Lyon"]})
    assert_refused(match, "build Paris C3 towards C4", "between Paris and C3 already has track")
    assert_refused(match, "build Paris B2 C2 D3 Lyon", "between D3 and Lyon already has track")


def test_the_side_that_an_unfinished_link_points_over_is_taken():
    match = little(links={"Bo": ["Paris C3 towards D3"]})
    assert_refused(match, "build Lyon D3 towards C3", "between D3 and C3 already has track")


def test_a_course_planned_over_several_actions_must_leave_room_for_its_own_track():
    def check(match, last):
        course = match.game.parse(match.state, f"build Prague C6 D6 E5 F5 F6 F7 E7 D6 towards {last}").path
        return track.check_course(match.state, course)

    assert len(check(little(), "D5").tiles) == 8
    with pytest.raises(IllegalAction, match="between D6 and C6 already has track"):
        check(little(), "C6")
    with pytest.raises(IllegalAction, match="D6 already holds two tracks"):
        check(little(links={"Bo": ["Berlin H6 G6 F6 E6 D6 towards D7"]}), "D5")


def test_a_city_has_six_links_at_most():
    five = [f"Lyon {tile}" for tile in ("F3 G3", "E4 F5", "D4 D5", "D3 C3", "D2 D1")]
    match = little(links={"Bo": five})
    assert {move.places[1] for move in match.legal() if str(move).startswith("build Lyon")} == {"E2"}
    acts(match, ANN, "build Lyon E2 towards F1")
    assert not [move for move in match.legal() if str(move).startswith("build Lyon")]


@pytest.mark.parametrize("move", ["build Paris B2 C2 D2 Lyon", "build Lyon D2 C2 B2 Paris"])
def test_a_player_may_not_own_two_links_between_the_same_cities(move):
    assert_refused(little(links=["Paris C3 D3 Lyon"]), move, "already have a link")


def test_an_unfinished_link_may_not_be_finished_as_a_duplicate():
    match = little(links=["Paris C3 D3 Lyon", "Paris B2 towards C2"])
    assert_refused(match, "build B2 C2 D2 Lyon", "already have a link")


def test_rivals_may_run_in_parallel():
    match = acts(little(links={"Bo": ["Paris C3 D3 Lyon"]}), ANN, "build Paris B2 C2 D2 Lyon")
    assert links(match) == [(BO, "Paris", "Lyon", 2), (ANN, "Paris", "Lyon", 3)]


def test_finishing_a_link_scores_nothing():
    assert points(acts(little(), ANN, "build Paris C3 D3 Lyon")) == [0, 0, 0]


def test_a_long_link_is_carried_on_from_its_open_end():
    match = acts(little(), ANN, "build Prague C6 D6 E6 F6 towards G6")
    assert links(match) == [(ANN, "Prague", None, 4)]
    assert links(acts(match, ANN, "build F6 G6 H6 Berlin")) == [(ANN, "Prague", "Berlin", 6)]


def test_only_its_owner_carries_on_an_unfinished_link():
    assert_refused(little(links={"Bo": ["Paris C3 towards D3"]}), "build C3 D3 Lyon", "your own link")


def test_there_is_no_redirecting():
    assert_refused(little(links=["Paris C3 towards D3"]), "build C3 C4 D4 Lyon", "open end")


def test_a_player_may_have_several_unfinished_links():
    match = acts(little(), ANN, "build Paris C3 towards D3", "build Milan I4 towards I5")
    assert links(match) == [(ANN, "Paris", None, 1), (ANN, "Milan", None, 1)]


def test_unfinished_links_are_removed_at_the_end_of_the_turn_with_no_refund():
    match = finish_turn(acts(little(), ANN, "build Paris C3 towards D3", "build Milan I4 I5 Berlin"))
    assert (links(match), purse(match)) == ([(ANN, "Milan", "Berlin", 2)], (PLENTY - 6_000, 0))
    assert links(acts(match, BO, "build Paris C3 D3 Lyon"))[-1] == (BO, "Paris", "Lyon", 2)


MAINLINES = {
    ("Amsterdam", "Marseille"): "Paris Lyon",
    ("Berlin", "Rome"): "Munich Venice",
    ("Moscow", "Vienna"): "Minsk Warsaw",
    ("Madrid", "Milan"): "Barcelona Marseille",
    ("Paris", "Constantinople"): "Munich Vienna Belgrade Sofia",
}
POINTS = {line.ends: line.points for line in EUROPE.board.mainlines}
AMSTERDAM_MARSEILLE = POINTS["Amsterdam", "Marseille"]


def test_there_are_five_mainlines():
    assert list(POINTS) == list(MAINLINES)


@pytest.mark.parametrize(("ends", "by_way_of"), MAINLINES.items())
def test_a_chain_of_ones_own_links_scores_a_mainline_at_once(ends, by_way_of):
    stops = [ends[0], *by_way_of.split()]
    match = position(links=[f"{here}-{there}" for here, there in pairwise(stops)])
    assert points(build_between(match, ANN, stops[-1], ends[1])) == [POINTS[ends], 0, 0]


def test_the_link_that_completes_a_mainline_may_be_in_its_middle():
    match = position(links=["Amsterdam-Paris", "Lyon-Marseille"])
    assert points(build_between(match, ANN, "Lyon", "Paris")) == [AMSTERDAM_MARSEILLE, 0, 0]


def test_a_rivals_link_is_no_part_of_a_mainline():
    match = position(links={"Ann": ["Amsterdam-Paris"], "Bo": ["Paris-Lyon"]})
    assert points(build_between(match, ANN, "Lyon", "Marseille")) == [0, 0, 0]


def test_a_mainline_pays_once():
    match = position(links={name: ["Amsterdam-Paris", "Paris-Lyon"] for name in ("Ann", "Bo")})
    build_between(match, ANN, "Lyon", "Marseille")
    build_between(match, BO, "Lyon", "Marseille")
    build_between(match, ANN, "Hamburg", "Berlin")
    assert points(match) == [AMSTERDAM_MARSEILLE, 0, 0]


def test_one_link_may_complete_two_mainlines():
    match = position(
        links=["Amsterdam-Paris", "Paris-Lyon", "Lyon-Milan", "Madrid-Barcelona", "Barcelona-Marseille"]
    )
    build_between(match, ANN, "Lyon", "Marseille")
    assert points(match)[ANN] == AMSTERDAM_MARSEILLE + POINTS["Madrid", "Milan"]
