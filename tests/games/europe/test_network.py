"""The longest route, against walking every route."""

from itertools import combinations

import roundhouse
from roundhouse.core.chance import Chance
from roundhouse.games.europe.rules import hexes, network
from roundhouse.games.europe.rules.state import Link
from roundhouse.tools.bench.extremes import largest_board
from tests.games.europe.positions import ANN, EUROPE, position

CITIES = sorted(EUROPE.board.cities, key=lambda name: EUROPE.board.cities[name].at % 64)


def longest_route(pairs):
    state = position().state
    state.links = tuple(Link(ANN, (), *pair) for pair in pairs)
    return network.longest_route(state, ANN)


def longest_walk(city, pairs):
    onward = [(pair[pair[0] == city], pairs - {pair}) for pair in pairs if city in pair]
    return max((1 + longest_walk(*rest) for rest in onward), default=0)


def test_the_longest_route_is_the_longest_that_can_be_walked():
    chance = Chance(1)
    for _ in range(150):
        cities = chance.shuffled(CITIES)[: 4 + chance.below(8)]
        pairs = set(chance.shuffled(combinations(cities, 2))[: chance.below(11)])
        assert longest_route(pairs) == max(longest_walk(city, pairs) for city in cities)


def test_a_network_far_too_close_to_walk_is_measured():
    """Each city joins the next two. Only two have an odd number of links, so one route runs them all."""
    pairs = [pair for step in (1, 2) for pair in zip(CITIES, CITIES[step:], strict=False)]
    assert longest_route(pairs) == len(pairs) > 60


def test_a_mesh_that_is_wide_as_well_as_close_is_measured():
    """Search with 25 times as many choices kept finds no longer route."""
    state = roundhouse.new("europe", ["Ann", "Bo"], 1, board=largest_board(2)).state
    cities, middle = state.board.cities.values(), hexes.at(30, 30)
    pairs = [pair for pair in combinations(cities, 2) if hexes.distance(pair[0].at, pair[1].at) == 2]
    pairs.sort(key=lambda pair: sum(hexes.distance(city.at, middle) for city in pair))
    state.links = tuple(Link(ANN, (), one.name, other.name) for one, other in pairs[:90])
    assert network.longest_route(state, ANN) == 81


def test_two_rings_that_do_not_touch_are_two_routes():
    assert longest_route([*combinations(CITIES[0:6:2], 2), *combinations(CITIES[1:6:2], 2)]) == 3
