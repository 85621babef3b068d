import math
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
import shapely

from roundhouse.core.data import read_toml
from roundhouse.core.drawing import LIVERIES
from roundhouse.games.baron.drawing import lines, names
from roundhouse.games.baron.drawing.curves import LANE, curves
from roundhouse.games.baron.drawing.picture import engine_rooms
from roundhouse.games.baron.rules.edition import FIRST
from roundhouse.tools.maps.baron_lettering import name_shape, track_shape
from tests.games.baron.positions import pawn, position

BOARD = FIRST.board
TRACKS = [track_shape(curve) for curve in curves(BOARD).of_section]
DISCS = [shapely.Point(dot.at).buffer(lines.dot_radius(BOARD, n)) for n, dot in enumerate(BOARD.dots)]
NAMES = {
    city: name_shape(complex(*BOARD.dots[BOARD.dot_named[city]].at), name)
    for city, name in read_toml("roundhouse.games.baron", "lettering.toml")["names"].items()
}


def points(path):
    numbers = [float(number) for number in re.findall(r"-?[\d.]+", path)]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def words(markup):
    return [text.text for text in ElementTree.fromstring(f"<g>{markup}</g>").iter("text")]


def sections_between(one, other):
    exits = BOARD.exits[BOARD.dot_named[one]]
    return [section for section, onward in exits if onward == BOARD.dot_named[other]]


def test_a_section_runs_from_under_its_first_dot_to_under_its_second():
    for index, section in enumerate(BOARD.sections):
        first, *_, last = points(lines.section_path(BOARD, index))
        assert DISCS[section.ends[0]].contains(shapely.Point(first))
        assert DISCS[section.ends[1]].contains(shapely.Point(last))


def test_parallel_lines_run_side_by_side():
    pairs = [
        (one, other)
        for exits in BOARD.exits
        for (one, end), (other, other_end) in combinations(exits, 2)
        if end == other_end
    ]
    assert tuple(sections_between("Philadelphia", "Baltimore")) in pairs
    for one, other in pairs:
        assert TRACKS[one].distance(TRACKS[other]) > LANE - 2


def test_lines_cross_only_at_a_dot_that_they_share():
    for one, other in shapely.STRtree(TRACKS).query(TRACKS, "intersects").T:
        if one < other:
            shared = set(BOARD.sections[one].ends) & set(BOARD.sections[other].ends)
            near = shapely.union_all([DISCS[dot].buffer(LANE) for dot in shared])
            assert near.contains(TRACKS[one] & TRACKS[other]), [BOARD.dots[dot].name for dot in shared]


def test_no_line_brushes_a_dot_that_it_does_not_serve():
    for dot, section in shapely.STRtree(TRACKS).query(DISCS, "dwithin", LANE).T:
        assert dot in BOARD.sections[section].ends, BOARD.dots[dot].name


def test_dots_are_far_enough_apart_to_tap():
    assert min(math.dist(one.at, other.at) for one, other in combinations(BOARD.dots, 2)) > 40


def test_every_city_is_named_clear_of_dots_and_other_names():
    written = " ".join(words(names.names(BOARD)))
    assert all(city.removesuffix(" ME").removesuffix(" OR") in written for city in BOARD.cities)
    assert set(NAMES) == {dot.name for dot in BOARD.dots if dot.cities}
    assert [city for city, name in NAMES.items() if shapely.intersects(DISCS, name).any()] == []
    assert [pair for pair in combinations(NAMES, 2) if NAMES[pair[0]].intersects(NAMES[pair[1]])] == []


def test_a_route_is_one_stroke_whichever_way_its_sections_are_ridden():
    stops = ["New-York", "Trenton", "Philadelphia", "Baltimore"]
    route = [sections_between(*stops[step : step + 2])[0] for step in range(3)]
    there = lines.route_path(BOARD, BOARD.dot_named["New-York"], route)
    back = lines.route_path(BOARD, BOARD.dot_named["Baltimore"], reversed(route))
    assert there.count("M") == 1
    assert points(there) == points(back)[::-1]
    assert points(there)[-1] == BOARD.dots[BOARD.dot_named["Baltimore"]].at


def test_a_route_with_a_gap_is_refused():
    with pytest.raises(ValueError, match="breaks off at Boston"):
        lines.route_path(BOARD, BOARD.dot_named["Boston"], sections_between("New-York", "Trenton"))


def test_the_banks_lines_each_have_their_own_print_and_their_code():
    assert len({lines.PRINTS[line.code] for line in BOARD.railroads}) == 28
    for index, line in enumerate(BOARD.railroads):
        drawn = lines.railroad(BOARD, index, None)
        assert lines.PRINTS[line.code].colour in drawn
        assert set(words(drawn)) == {line.code}


@pytest.mark.parametrize("colour", LIVERIES)
def test_an_owned_line_wears_its_owners_colour_and_emblem(colour):
    for index, line in enumerate(BOARD.railroads):
        drawn = lines.railroad(BOARD, index, colour)
        assert f'stroke="{LIVERIES[colour].fill}"' in drawn
        assert LIVERIES[colour].emblem in drawn
        assert line.code in words(drawn)


def test_a_highlight_rings_the_cities_of_its_line():
    index = [line.code for line in BOARD.railroads].index("B&M")
    rings = ElementTree.fromstring(f"<g>{lines.highlight(BOARD, index)}</g>").iter("circle")
    wanted = {BOARD.dots[BOARD.cities[city].dot].at for city in ("Albany", "Boston", "Portland ME")}
    assert {(int(ring.get("cx")), int(ring.get("cy"))) for ring in rings} == wanted


def test_no_name_lies_across_an_engine_wherever_two_stand():
    state = position(pawn("Chicago"), pawn("Chicago")).state
    for dot in range(len(BOARD.dots)):
        state.update(0, dot=dot)
        state.update(1, dot=(dot, *BOARD.neighbours[dot])[dot % 2])
        engines = engine_rooms(state)
        placed = names.placed_names(BOARD, engines)
        assert len(placed) == len(NAMES)
        assert [rows for _, rows, box in placed.values() if names.overlap(box, engines)] == []
