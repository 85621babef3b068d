"""The built-in boards besides Europe: what they promise a player, and that their drawings tell the truth."""

from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest
import shapely

from roundhouse.core.drawing import document
from roundhouse.games.europe.drawing import art, layout, names
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import BUILT_IN, PLAINS, WATER
from roundhouse.games.europe.rules.designs import editions, problems
from roundhouse.tools.figures import europe as figures
from roundhouse.tools.maps import europe, europe_boards
from roundhouse.tools.maps.europe_geography import hexagon
from tests.games.europe.test_board import ends, links_from
from tests.games.europe.test_printing import rectangle
from tests.tools.test_europe_map import area, read


@pytest.fixture(scope="module", params=europe_boards.NAMES)
def name(request):
    return request.param


@pytest.fixture(scope="module")
def edition(name):
    return editions.edition_of(editions.built_in(name), name)


def test_it_has_no_problem_and_leaves_nothing_to_be_supplied(name, edition):
    design = editions.built_in(name)
    assert problems.problems(design) == []
    assert design.cards
    assert design.barons
    assert {"most_players", "markers_to_end", "bag", "speed_record_links", "passenger_colours"} <= {
        *design.numbers
    }
    assert (design.name, design.about, edition.most_players) == BUILT_IN[name]
    assert "Our own design" in design.about


def test_each_city_is_in_one_region_and_one_build_from_two_others(name, edition):
    board = edition.board
    assert set(figures.REGION_OF[name]) == set(board.cities)
    for city in board.cities:
        links = links_from(city, 4, board)
        assert len({other for other, _ in links}) >= 2, city
        assert any(not first & second for (_, first), (_, second) in combinations(links, 2)), city


def test_every_hex_lies_on_some_link(edition):
    board = edition.board
    used = {cell for city in board.cities for _, tiles in links_from(city, 7, board) for cell in tiles}
    assert [hexes.name(cell) for cell in board.terrain.keys() - used - board.city_at.keys()] == []


def test_a_ridge_is_one_unbroken_line(name):
    for ridge in europe_boards.survey_of(name)["ridges"].values():
        assert all({*ends(side)} & {*ends(following)} for side, following in pairwise(ridge.split())), ridge


def test_plains_show_no_water_and_water_hexes_always_do(name, edition):
    geography = read(europe.DATA / f"geography/{name}.toml")
    dry = area(geography["land"]) - area(geography["lakes"]) - area(geography["rivers"])
    kinds = edition.board.terrain
    wet = {cell: (hexagon(cell) - dry).area / hexagon(cell).area for cell in kinds}
    assert [hexes.name(cell) for cell in kinds if kinds[cell] == PLAINS and wet[cell] > 0.0005] == []
    assert [hexes.name(cell) for cell in kinds if kinds[cell] == WATER and wet[cell] < 0.01] == []


def test_no_hex_or_name_lies_under_a_panel(name, edition):
    board, sheet = edition.board, art.sheets.MORE[name]
    corners = (sheet.title, sheet.key, board.mainline_table)
    sizes = (layout.TITLE_SIZE, layout.KEY_SIZE, layout.table_size(board))
    panels = [
        shapely.box(x, y, x + wide, y + high) for (x, y), (wide, high) in zip(corners, sizes, strict=True)
    ]
    drawn = [*map(hexagon, board.terrain), *map(rectangle, names.layout(board, ()).values())]
    assert not shapely.union_all(drawn).intersects(shapely.union_all(panels))


def test_its_backdrop_is_light_and_says_that_the_board_is_ours(name, edition):
    drawing = art.backdrops()[name]
    words = [element.text for element in ElementTree.fromstring(document(edition.board.box, drawing)).iter()]
    assert len(drawing.encode()) < 250_000
    assert "AN ORIGINAL BOARD FOR ROUNDHOUSE" in words


def test_its_survey_makes_the_committed_board(name):
    made = europe_boards.make(name, europe_boards.survey_of(name))
    assert made[f"{name}.toml"] == (europe.DATA / f"{name}.toml").read_text(encoding="utf-8")
