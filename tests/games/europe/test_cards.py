"""The display, and each of the 29 cards."""

from itertools import pairwise

import pytest

from tests.games.europe.positions import (
    ANN,
    BO,
    LITTLE_CITIES,
    acts,
    assert_refused,
    finish_turn,
    little_board,
    points,
    position,
    purse,
    wait_for,
    worth,
)

ERA, SPEED, PASSENGERS = "The Railroad Era Begins", "Speed Record", "Passenger Lines"
TUNNEL = "Tunnel Engineer"
BOUNTIES = {
    "Lisbon": "Madrid", "Marseille": "Lyon", "Naples": "Rome",
    "Constantinople": "Sofia", "Moscow": "Minsk", "St. Petersburg": "Riga",
}  # fmt: skip
HOTELS = {
    "Amsterdam": "Hamburg", "Athens": "Thessaloniki", "Vienna": "Prague",
    "Madrid": "Lisbon", "Rome": "Naples", "Milan": "Venice",
}  # fmt: skip


def both_can_deliver(origin="Lyon", goal="Paris", **parts):
    links = {name: [f"{origin}-{goal}"] for name in ("Ann", "Bo")}
    return position(links=links, cubes={origin: "red red red"}, colours={goal: "red"}, **parts)


def with_lyon_called(city, **parts):
    cities = {name: at for name, at in LITTLE_CITIES.items() if name not in ("Lyon", city)} | {city: "E3"}
    return position(board=little_board(cities=cities), **parts)


def test_taking_a_card_is_a_free_action_and_it_is_not_replaced():
    match = position(display=["Hotel Rome", "Hotel Milan"], deck=["City Growth"])
    match.play("take Hotel Rome")
    assert (match.state.players[ANN].cards, purse(match), match.to_move) == (("Hotel Rome",), (0, 0), BO)
    assert_refused(match, "take Hotel Rome", "not on display")
    assert match.state.display == ("Hotel Milan",)


def test_taking_one_copy_leaves_the_other():
    assert acts(position(display=[TUNNEL, TUNNEL]), ANN, f"take {TUNNEL}").state.display == (TUNNEL,)


def test_one_card_is_added_each_turn_while_the_deck_lasts():
    match = position(deck=["Hotel Rome", "Hotel Milan"], last_busy_turn=1)
    assert len(finish_turn(match).state.display) == 1
    assert match.steps[-1].reveals
    assert len(finish_turn(match).state.display) == 2
    assert sorted(finish_turn(match).state.display) == ["Hotel Milan", "Hotel Rome"]


@pytest.mark.parametrize("card", [ERA, SPEED, PASSENGERS, "Service Bounty Lisbon"])
def test_a_goal_card_cannot_be_taken(card):
    assert_refused(position(display=[card]), f"take {card}", "goal card cannot be taken")


def test_the_railroad_era_begins_gives_one_point_for_the_first_delivery():
    match = both_can_deliver(display=[ERA])
    assert points(acts(match, BO, "deliver red Lyon Paris")) == [0, 2, 0]
    assert points(acts(match, ANN, "deliver red Lyon Paris")) == [1, 2, 0]


@pytest.mark.parametrize(("links", "bonus"), [(2, 0), (3, 3), (4, 3)])
def test_the_speed_record_gives_three_points_for_the_first_delivery_over_three_links_or_more(links, bonus):
    stops = ["Marseille", "Lyon", "Frankfurt", "Prague", "Berlin"][-links - 1 :]
    chain = [f"{here}-{there}" for here, there in pairwise(stops)]
    match = position(
        links={"Ann": chain[:1], "Bo": chain[1:]}, cubes={stops[0]: "red red"}, engine=4, display=[SPEED]
    )
    assert points(acts(match, ANN, *[f"deliver red {' '.join(stops)}"] * 2)) == [2 + bonus, 2 * links - 2, 0]


def passenger_table(**parts):
    goals = {"red": "Paris", "blue": "Milan", "yellow": "Frankfurt", "black": "Marseille"}
    match = position(
        links={"Ann": [f"Lyon-{goal}" for goal in goals.values()], "Bo": ["Amsterdam-Paris"]},
        cubes={"Lyon": "red red yellow blue black black", "Amsterdam": "red"},
        colours={city: colour for colour, city in goals.items()},
        **parts,
    )
    return match, {colour: f"deliver {colour} Lyon {goal}" for colour, goal in goals.items()}


def test_until_passenger_lines_is_won_each_player_keeps_one_delivered_cube_of_each_colour():
    match, deliver = passenger_table(display=[PASSENGERS])
    acts(match, ANN, deliver["red"], deliver["red"], deliver["blue"], deliver["yellow"])
    acts(match, BO, "deliver red Amsterdam Paris")
    assert [player.kept for player in match.state.players] == [("red", "blue", "yellow"), ("red",), ()]
    assert (match.state.bag["red"], points(match)) == (23, [4, 1, 0])


def test_passenger_lines_gives_four_points_for_the_fourth_colour_and_all_kept_cubes_go_back():
    match, deliver = passenger_table(display=[PASSENGERS])
    acts(match, BO, "deliver red Amsterdam Paris")
    assert points(acts(match, ANN, *deliver.values())) == [4 + 4, 1, 0]
    assert match.state.bag == {"red": 24, "yellow": 25, "blue": 25, "black": 24, "purple": 25}
    acts(match, ANN, deliver["black"])
    assert [player.kept for player in match.state.players] == [(), (), ()]
    assert (match.state.bag["black"], points(match)) == (25, [9, 1, 0])


@pytest.mark.parametrize(("city", "near"), BOUNTIES.items())
def test_a_service_bounty_pays_two_to_four_points_for_the_first_delivery_to_its_city(city, near):
    card, move = f"Service Bounty {city}", f"deliver red {near} {city}"
    match = acts(acts(both_can_deliver(near, city, display=[card]), ANN, move), BO, move)
    assert points(match) == [1 + worth(card), 1, 0]
    assert 2 <= worth(card) <= 4


def test_a_goal_counts_only_while_it_is_showing():
    card, move = "Service Bounty Marseille", "deliver red Lyon Marseille"
    match = finish_turn(acts(both_can_deliver("Lyon", "Marseille", deck=[card]), ANN, move))
    assert (points(match), match.state.display) == ([1, 0, 0], (card,))
    assert points(acts(match, BO, move)) == [1, 1 + worth(card), 0]


def test_one_delivery_may_meet_several_goals():
    card = "Service Bounty Marseille"
    match = acts(
        both_can_deliver("Lyon", "Marseille", display=[ERA, card]), ANN, "deliver red Lyon Marseille"
    )
    assert (points(match)[ANN], match.state.display, match.to_move) == (2 + worth(card), (), BO)


@pytest.mark.parametrize(("city", "near"), HOTELS.items())
def test_a_hotel_gives_its_holder_one_point_for_each_cube_that_anyone_delivers_there(city, near):
    match, move = both_can_deliver(near, city, display=[f"Hotel {city}"]), f"deliver red {near} {city}"
    assert points(acts(match, ANN, move)) == [1, 0, 0]
    acts(match, BO, f"take Hotel {city}")
    assert points(acts(match, ANN, move)) == [2, 1, 0]
    assert points(acts(match, BO, move)) == [2, 3, 0]


def test_hotels_and_bounties_pay_nothing_for_a_cube_that_leaves_or_passes_through():
    match = position(
        links=["Milan-Marseille", "Marseille-Amsterdam", "Amsterdam-Paris"],
        cubes={"Milan": "red"},
        engine=3,
        cards={"Bo": ["Hotel Milan", "Hotel Amsterdam"]},
        display=["Service Bounty Marseille"],
    )
    assert points(acts(match, ANN, "deliver red Milan Marseille Amsterdam Paris")) == [3, 0, 0]


@pytest.mark.parametrize(
    ("city", "inward", "outward"),
    [
        ("Paris", "Lyon D3 C3 Paris", "Paris B4 B5 Prague"),
        ("Berlin", "Milan I4 I5 Berlin", "Berlin J5 J4 J3 Milan"),
    ],
)
def test_a_capital_charter_gives_one_point_for_each_link_that_anyone_finishes_there(city, inward, outward):
    match = position(board=little_board(), cards=[f"Capital Charter {city}"])
    assert points(acts(match, ANN, f"build {inward}")) == [1, 0, 0]
    assert points(acts(match, BO, f"build {outward}")) == [2, 0, 0]


def test_a_capital_charter_pays_only_when_the_link_is_finished():
    match = position(board=little_board(), cards=["Capital Charter Paris"])
    assert points(acts(match, ANN, "build Paris C3 towards D3")) == [0, 0, 0]
    assert points(acts(match, ANN, "build C3 D3 Lyon")) == [1, 0, 0]


def test_with_two_links_at_paris_already_its_charter_pays_four_more_at_most():
    """The rulebook's example."""
    around = {"Lyon": "G3", "Milan": "F5", "Rome": "D5", "Madrid": "C3", "Vienna": "D1", "Berlin": "F1"}
    match = position(
        board=little_board(cities={"Paris": "E3", **around}),
        links=["Paris F3 Lyon", "Paris E4 Milan"],
        display=["Capital Charter Paris"],
    )
    assert points(acts(match, ANN, "take Capital Charter Paris"))[ANN] == 0
    acts(match, ANN, "build Paris D4 Rome", "build Paris D3 Madrid", "build Vienna D2 Paris")
    assert points(acts(match, ANN, "build Berlin E2 Paris"))[ANN] == 4
    assert not [move for move in match.legal() if "Paris" in getattr(move, "places", ())]


def test_a_player_may_hold_only_one_capital_charter():
    match = position(cards=["Capital Charter Paris"], display=["Capital Charter Berlin"])
    assert_refused(match, "take Capital Charter Berlin", "only one Capital Charter")
    assert acts(match, BO, "take Capital Charter Berlin").state.holder("Capital Charter Berlin") == BO


@pytest.mark.parametrize("city", ["Prague", "Munich", "Essen-Ruhr"])
def test_a_city_charter_stops_rivals_building_into_its_city_or_from_it(city):
    match = acts(with_lyon_called(city, display=[f"City Charter {city}"]), ANN, f"take City Charter {city}")
    assert_refused(match, f"build Paris C3 D3 {city}", f"City Charter for {city}")
    assert_refused(match, f"build {city} D3 towards C3", f"City Charter for {city}")
    acts(match, ANN, f"build Paris C3 D3 {city}", f"build {city} F3 G3 H3 Milan")
    assert len(match.state.finished(ANN)) == 2


def test_a_city_charter_on_display_stops_nobody():
    match = with_lyon_called("Munich", display=["City Charter Munich"])
    assert acts(match, ANN, "build Paris C3 D3 Munich").state.finished(ANN)


def test_track_already_at_a_chartered_city_is_unaffected_finished_or_not():
    match = with_lyon_called(
        "Munich",
        cards={"Bo": ["City Charter Munich"]},
        links=["Milan H3 G3 F3 Munich", "Munich D3 towards C3"],
        cubes={"Milan": "red"},
        engine=2,
    )
    assert points(acts(match, ANN, "build D3 C3 Paris", "deliver red Milan Munich Paris")) == [2, 0, 0]


def test_a_link_that_has_not_reached_a_chartered_city_is_shut_out():
    match = with_lyon_called("Munich", cards={"Bo": ["City Charter Munich"]}, links=["Paris C3 towards D3"])
    assert_refused(match, "build C3 D3 Munich", "City Charter")


@pytest.mark.parametrize("city", ["Paris", "Lyon"])
def test_city_growth_puts_two_cubes_on_any_city_at_once_and_removes_its_marker(city):
    state = acts(position(display=["City Growth"], empty=[city]), ANN, f"take City Growth {city}").state
    assert (len(state.cubes[city]), sum(state.bag.values()), state.empty) == (2, 123, ())
    assert (state.display, state.players[ANN].cards) == ((), ())


def test_new_industry_urbanizes_at_once_for_nothing():
    match = acts(position(display=["New Industry"], empty=["Lyon"]), ANN, "take New Industry Lyon purple")
    state = match.state
    assert (state.colours["Lyon"], len(state.cubes["Lyon"]), state.empty) == ("purple", 2, ())
    assert (purse(match), state.new_cities["purple"], state.players[ANN].cards) == ((0, 0), 2, ())


def test_new_industry_follows_the_rules_of_urbanizing():
    match = position(display=["New Industry"])
    assert_refused(match, "take New Industry Paris blue", "Only a grey city")
    assert_refused(match, "take New Industry Lyon red", "no red")
    none_left = position(display=["New Industry"], new_cities={"blue": 0})
    assert_refused(none_left, "take New Industry Lyon blue", "nothing left to urbanize")


def alps(**parts):
    return position(board=little_board("F3|G3", F3="^", G3="^", H3="~", C3="^"), cash=20_000, **parts)


def test_with_a_tunnel_engineer_mountains_and_ridges_cost_2000_each():
    match = acts(alps(display=[TUNNEL]), ANN, f"take {TUNNEL}", "build Lyon F3 G3 H3 Milan tunnel")
    assert purse(match) == (20_000 - 3 * 2_000 - 3_000, 0)


def test_a_tunnel_engineer_serves_for_one_build():
    match = acts(alps(cards=[TUNNEL]), ANN, "build Lyon F3 towards G3 tunnel")
    assert_refused(wait_for(match, ANN), "build F3 G3 H3 Milan tunnel", "do not hold a Tunnel Engineer")


def test_a_tunnel_engineer_is_kept_until_its_holder_chooses():
    match = finish_turn(acts(alps(cards=[TUNNEL]), ANN, "build Paris C3 D3 Lyon"))
    assert (purse(match), match.state.players[ANN].cards) == ((14_000, 0), (TUNNEL,))


def test_a_build_uses_one_of_two_tunnel_engineers():
    match = acts(alps(cards=[TUNNEL, TUNNEL]), ANN, "build Paris C3 D3 Lyon tunnel")
    assert (purse(match), match.state.players[ANN].cards) == ((16_000, 0), (TUNNEL,))
