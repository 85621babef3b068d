"""The course that the page offers, against trying every course on small random boards."""

import math

import pytest

from roundhouse import IllegalAction
from roundhouse.core.chance import Chance
from roundhouse.games.europe.analysis import routing
from roundhouse.games.europe.rules import hexes, track
from roundhouse.games.europe.rules.edition import FIRST
from tests.games.europe.positions import ANN, acts, little_board, position

CITIES = {"Paris": "B2", "Lyon": "E2", "Milan": "C5"}
SIZE = 6, 5
CELLS = [hexes.at(column, row) for column in range(SIZE[0]) for row in range(SIZE[1])]


def random_position(chance):
    terrain = {hexes.name(cell): chance.choice("....~~^^-") for cell in CELLS}
    land = [cell for cell in CELLS if terrain[hexes.name(cell)] != "-"]
    pairs = [(cell, hexes.neighbour(cell, chance.below(6))) for cell in land]
    ridges = " ".join(f"{hexes.name(a)}|{hexes.name(b)}" for a, b in pairs[::2] if b in land)
    match = position(board=little_board(ridges, CITIES, SIZE, **terrain))
    for _ in range(4):
        builds = [action for action in match.legal() if str(action).startswith("build")]
        match.play(chance.choice(builds) if builds and match.to_move != ANN else "pass")
    match.play("pass")
    match.play("pass")
    return match.state


def price(state, course, tunnel):
    """A Tunnel Engineer serves for the first action alone."""
    first, *others = routing.stages(FIRST, course)
    return track.price(state.edition, first, tunnel=tunnel) + sum(
        track.price(state.edition, o) for o in others
    )


def every_course(state, path):
    """Each way that the rules allow this path to reach a city without crossing itself."""
    for side in hexes.SIDES:
        longer = (*path, hexes.neighbour(path[-1], side))
        if longer[-1] in path:
            continue
        try:
            finished = len(longer) > 2 and track.check_course(state, longer).end
        except IllegalAction:
            continue
        yield from [longer] if finished else every_course(state, longer)


def fits(course, goal=None, through=(), avoid=(), most_tiles=99, tunnel=False):
    tiles = set(course[1:-1])
    passes = tiles.issuperset(through) and tiles.isdisjoint(avoid)
    return passes and goal in (None, course[-1]) and len(course) - 2 <= most_tiles


def check(state, start, possible, **asked):
    tunnel = asked.get("tunnel", False)
    offered = list(routing.courses(state, start, **asked))
    assert all(track.check_course(state, course).end and fits(course, **asked) for course in offered), asked
    prices = {course[-1]: price(state, course, tunnel) for course in offered}
    assert list(prices.values()) == sorted(price(state, course, tunnel) for course in offered), asked
    for course in possible:
        if fits(course, **asked):
            assert prices.get(course[-1], math.inf) <= price(state, course, tunnel), asked
    return len(offered)


def check_board(seed):
    chance, offered = Chance(seed), 0
    state = random_position(chance)
    paris = state.board.cities["Paris"].at
    starts = [(state, (paris,))]
    if begun := [build for build in track.legal_from(state, (paris,)) if not build.finishes]:
        later, path = state.copy(), chance.choice(begun).path
        track.set_links(later, [*state.links, track.check_course(state, path)])
        starts.append((later, path[-2:]))
    for state, start in starts:
        possible = list(every_course(state, start))
        goal = state.board.cities[chance.choice(["Lyon", "Milan"])].at
        hex_ = chance.choice([cell for cell, kind in state.board.terrain.items() if kind != "o"])
        for asked in {}, {"tunnel": True}, {"most_tiles": 3}, {"avoid": [hex_]}, {"through": [hex_]}:
            offered += check(state, start, possible, **asked)
            offered += check(state, start, possible, goal=goal, **asked)
    return offered


def test_the_course_offered_is_legal_and_none_is_cheaper_without_crossing_itself():
    assert sum(map(check_board, range(12))) > 150


def test_of_equally_cheap_courses_the_one_with_fewest_tiles_is_offered():
    state = position(board=little_board(C3="^")).state
    (course,) = routing.courses(state, [hexes.named("B3")], goal=hexes.named("E3"))
    assert str(track.build_along(state.board, course)) == "build Paris C3 D3 Lyon"


@pytest.mark.parametrize(("goal", "tiles"), [("D6", [1]), ("G6", [4]), ("H6", [4, 1]), ("J6", [4, 3])])
def test_a_long_course_is_cut_into_builds_of_four_tiles(goal, tiles):
    match = position(board=little_board(cities={"Prague": "B6", "Berlin": goal}))
    (course,) = routing.courses(match.state, [hexes.named("B6")])
    builds = [track.build_along(match.state.board, path) for path in routing.stages(FIRST, course)]
    assert [len(build.path) - 2 for build in builds] == tiles
    assert [link.path for link in acts(match, ANN, *builds).state.finished(ANN)] == [course]
