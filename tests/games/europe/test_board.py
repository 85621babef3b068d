"""What the printed board promises a player. Colours, cubes and points are tuned, so none is pinned here."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from roundhouse.core.data import read_toml
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import MOUNTAIN, WATER, Board

DATA = read_toml("roundhouse.games.europe", "board.toml")
BOARD = Board(DATA)


@cache
def links_from(city, most_tiles=4, board=BOARD):
    """The far city and the hexes of every short link, with track that runs straight or bends gently."""
    found = []

    def extend(cell, side, tiles):
        cell = hexes.neighbour(cell, side)
        if cell in board.city_at:
            if board.city_at[cell] != city:
                found.append((board.city_at[cell], tiles))
        elif cell in board.terrain and cell not in tiles and len(tiles) < most_tiles:
            for bend in (-1, 0, 1):
                extend(cell, (side + bend) % 6, tiles | {cell})

    for side in hexes.SIDES:
        extend(board.cities[city].at, side, frozenset())
    return found


def neighbours(city, most_tiles=4):
    return {other for other, _ in links_from(city, most_tiles)}


def ends(pair):
    """The two corners of a hex side, each as the three hexes that meet there."""
    cell, other = map(hexes.named, pair.split("|"))
    side = hexes.side_towards(cell, other)
    return [frozenset({cell, other, hexes.neighbour(cell, (side + turn) % 6)}) for turn in (-1, 1)]


@pytest.mark.parametrize("city", BOARD.cities)
def test_a_city_is_one_build_from_at_least_two_others(city):
    assert len(neighbours(city)) >= 2


def test_nearly_every_city_has_a_neighbour_within_three_tiles():
    assert [city for city in BOARD.cities if not neighbours(city, 3)] == ["Moscow"]


def test_links_of_one_build_join_the_whole_board():
    reached = {"Lisbon"}
    for _ in BOARD.cities:
        reached |= {other for city in reached for other in neighbours(city)}
    assert reached == set(BOARD.cities)


@pytest.mark.parametrize("city", BOARD.cities)
def test_two_players_can_reach_a_city_without_sharing_a_hex(city):
    assert any(not first & second for (_, first), (_, second) in combinations(links_from(city), 2))


@pytest.mark.parametrize(
    ("city", "other"),
    [("Venice", "Rome"), ("Rome", "Naples"), ("Sofia", "Thessaloniki"), ("Thessaloniki", "Athens")],
)
def test_two_players_can_run_side_by_side_down_italy_and_greece(city, other):
    routes = [tiles for end, tiles in links_from(city) if end == other]
    assert any(not first & second for first, second in combinations(routes, 2))


@pytest.mark.parametrize("capital", ["Paris", "Berlin"])
def test_a_capital_can_have_a_link_on_each_of_its_six_sides(capital):
    around = {hexes.neighbour(BOARD.cities[capital].at, side) for side in hexes.SIDES}
    ways_out = {tiles & around for _, tiles in links_from(capital)}
    assert {frozenset({cell}) for cell in around} <= ways_out


def test_every_hex_lies_on_some_link():
    used = {cell for city in BOARD.cities for _, tiles in links_from(city, 7) for cell in tiles}
    assert [hexes.name(cell) for cell in BOARD.terrain.keys() - used - BOARD.city_at.keys()] == []


@pytest.mark.parametrize("ridge", DATA["ridges"], ids=lambda ridge: ridge.split()[0])
def test_a_ridge_is_one_unbroken_line(ridge):
    sides = [set(ends(pair)) for pair in ridge.split()]
    assert all(len(sides[n - 1] & sides[n]) == 1 for n in range(1, len(sides)))
    assert len(set().union(*sides)) == len(sides) + 1


def test_ridges_run_beside_mountains_and_never_along_a_city():
    for pair in BOARD.ridge_pairs:
        assert MOUNTAIN in {BOARD.terrain[cell] for cell in pair}
        assert not BOARD.city_at.keys() & pair


def test_there_is_no_way_round_the_pyrenees():
    ridge = DATA["ridges"][0].split()
    for last_side in (ridge[0], ridge[-1]):
        assert any(corner - BOARD.terrain.keys() for corner in ends(last_side))


def test_at_most_a_third_of_the_board_is_water():
    assert Counter(BOARD.terrain.values())[WATER] <= len(BOARD.terrain) / 3


def test_every_point_of_a_hex_lies_in_it():
    for cell in hexes.at(4, 6), hexes.at(4, 7):
        inside = [hexes.centre(cell), *hexes.corners(cell, hexes.RADIUS - 1)]
        inside += [hexes.towards(cell, side, hexes.PITCH / 2 - 1) for side in hexes.SIDES]
        assert {hexes.under(point) for point in inside} == {cell}
