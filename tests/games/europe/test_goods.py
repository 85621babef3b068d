"""Deliveries, engines and urbanizing."""

import pytest

from tests.games.europe.positions import ANN, acts, assert_refused, little_board, points, position, purse

CHAIN = ["Lyon-Frankfurt", "Frankfurt-Prague", "Prague-Berlin"]
TO_BERLIN = "deliver red Lyon Frankfurt Prague Berlin"
EMPTY_BAG = dict.fromkeys(["red", "yellow", "blue", "black", "purple"], 0)


def test_a_delivery_scores_one_for_each_link_and_the_cube_returns_to_the_bag():
    match = position(links=CHAIN, cubes={"Lyon": "red red blue"}, engine=3)
    match.play(TO_BERLIN)
    assert (points(match), purse(match)) == ([3, 0, 0], (0, 0))
    assert (match.state.cubes["Lyon"], match.state.cubes["Berlin"]) == (("red", "blue"), ())
    assert match.state.bag["red"] == 24


def test_a_link_carries_goods_both_ways():
    match = position(links=["Lyon-Paris"], cubes={"Lyon": "red", "Paris": "blue"}, colours={"Lyon": "blue"})
    assert points(acts(match, ANN, "deliver red Lyon Paris", "deliver blue Paris Lyon")) == [2, 0, 0]


def test_the_cube_must_be_there():
    match = position(links=["Lyon-Paris"], cubes={"Lyon": "blue"})
    assert_refused(match, "deliver red Lyon Paris", "Lyon has no red cube")


@pytest.mark.parametrize("colour", ["red", "grey"])
def test_a_cube_goes_to_a_city_of_its_colour(colour):
    match = position(links=["Lyon-Paris"], cubes={"Lyon": "blue"}, colours={"Paris": colour})
    assert_refused(match, "deliver blue Lyon Paris", f"Paris is {colour}")


def test_a_cube_travels_over_no_more_links_than_the_engines_level():
    assert_refused(position(links=CHAIN, cubes={"Lyon": "red"}, engine=2), TO_BERLIN, "at most 2 links")


def test_a_cube_on_a_city_of_its_own_colour_must_go_to_another():
    match = position(links=["Paris-Berlin"], cubes={"Paris": "red"})
    assert_refused(match, "deliver red Paris", "at least one link")
    assert points(acts(match, ANN, "deliver red Paris Berlin")) == [1, 0, 0]


def test_the_first_link_must_be_ones_own():
    match = position(links={"Bo": CHAIN[:1], "Ann": CHAIN[1:]}, cubes={"Lyon": "red"}, engine=3)
    assert_refused(match, TO_BERLIN, "first link of a delivery must be your own")


def test_each_link_scores_for_its_owner():
    links = {"Ann": CHAIN[:1], "Cy": CHAIN[1:]}
    match = acts(position(links=links, cubes={"Lyon": "red red"}, engine=3), ANN, TO_BERLIN)
    assert points(match) == [1, 0, 2]
    assert match.log()[-1] == "Ann delivers a red cube from Lyon to Berlin and scores 1; Cy scores 2."


def test_rivals_links_count_against_the_engine_too():
    match = position(links={"Ann": CHAIN[:1], "Bo": CHAIN[1:]}, cubes={"Lyon": "red"}, engine={"Bo": 8})
    assert_refused(match, TO_BERLIN, "at most 1 link")


@pytest.mark.parametrize(("whose", "scored"), [("", [2, 0, 0]), ("@1", [1, 1, 0]), ("@2", [1, 0, 1])])
def test_the_player_chooses_among_parallel_links(whose, scored):
    links = {"Ann": ["Marseille-Lyon", "Lyon-Paris"], "Bo": ["Lyon-Paris"], "Cy": ["Lyon-Paris"]}
    match = position(links=links, cubes={"Marseille": "red"}, engine=2)
    assert points(acts(match, ANN, f"deliver red Marseille Lyon Paris{whose}")) == scored


def test_a_cube_stops_at_the_first_city_of_its_colour():
    match = position(links={"Ann": ["Lyon-Paris", "Paris-Berlin"]}, cubes={"Lyon": "red"}, engine=2)
    assert_refused(match, "deliver red Lyon Paris Berlin", "must stop at Paris")


@pytest.mark.parametrize(
    ("route", "twice"),
    [("Lyon Frankfurt Munich Lyon Paris", "Lyon"), ("Lyon Frankfurt Munich Frankfurt Paris", "Frankfurt")],
)
def test_no_city_is_entered_twice_the_origin_included(route, twice):
    links = ["Lyon-Paris", "Lyon-Frankfurt", "Frankfurt-Munich", "Munich-Lyon", "Frankfurt-Paris"]
    match = position(links=links, cubes={"Lyon": "red"}, engine=8)
    assert_refused(match, f"deliver red {route}", f"may not enter {twice} twice")


def test_any_route_will_do_even_when_a_shorter_one_exists():
    match = position(links=["Lyon-Paris", *CHAIN], cubes={"Lyon": "red"}, engine=3)
    assert points(acts(match, ANN, TO_BERLIN)) == [3, 0, 0]


def test_an_unfinished_link_carries_no_goods():
    match = position(board=little_board(), links=["Lyon D3 towards C3"], cubes={"Lyon": "red"})
    assert_refused(match, "deliver red Lyon Paris", "No finished link")


@pytest.mark.parametrize(("level", "thousands"), list(enumerate([5, 10, 10, 15, 15, 20, 20], 2)))
def test_an_upgrade_is_one_level_at_its_price(level, thousands):
    match = acts(position(engine=level - 1, cash=20_000), ANN, "upgrade")
    assert (match.state.players[ANN].engine, purse(match)) == (level, (20_000 - 1_000 * thousands, 0))


def test_there_is_no_engine_above_level_eight():
    assert_refused(position(engine=8), "upgrade", "the highest")


def test_urbanizing_costs_10000_and_gives_a_grey_city_a_colour_and_two_cubes():
    match = acts(position(cash=12_000, cubes={"Lyon": "red"}), ANN, "urbanize Lyon blue")
    state = match.state
    assert (purse(match), state.colours["Lyon"]) == ((2_000, 0), "blue")
    assert (len(state.cubes["Lyon"]), sum(state.bag.values())) == (3, 122)
    assert match.steps[-1].reveals


def test_an_urbanized_city_takes_cubes_of_its_new_colour():
    match = position(links=["Lyon-Paris"], cubes={"Paris": "blue"})
    assert points(acts(match, ANN, "urbanize Lyon blue", "deliver blue Paris Lyon")) == [1, 0, 0]


def test_only_a_grey_city_is_urbanized():
    assert_refused(position(), "urbanize Paris blue", "Paris is red")
    assert_refused(acts(position(), ANN, "urbanize Lyon blue"), "urbanize Lyon black", "Lyon is blue")


def test_there_is_no_red_new_city_tile():
    assert_refused(position(), "urbanize Lyon red", "no red New City tiles")


@pytest.mark.parametrize("colour", ["yellow", "blue", "black", "purple"])
def test_there_are_three_new_city_tiles_of_each_other_colour(colour):
    match = position()
    for city in "Lyon", "Prague", "Munich":
        match.play(f"urbanize {city} {colour}")
    assert_refused(match, f"urbanize Venice {colour}", f"All the {colour} New City tiles are used")


def test_urbanizing_removes_an_empty_marker():
    assert acts(position(empty=["Lyon", "Rome"]), ANN, "urbanize Lyon blue").state.empty == ("Rome",)


def test_a_bag_with_too_few_cubes_gives_what_it_has():
    state = acts(position(bag=EMPTY_BAG | {"black": 1}, empty=["Lyon"]), ANN, "urbanize Lyon blue").state
    assert (state.cubes["Lyon"], state.bag, state.empty) == (("black",), EMPTY_BAG, ())


def test_an_empty_marker_stays_if_no_cube_arrives():
    state = acts(position(bag=EMPTY_BAG, empty=["Lyon"]), ANN, "urbanize Lyon blue").state
    assert (state.colours["Lyon"], state.cubes["Lyon"], state.empty) == ("blue", (), ("Lyon",))
