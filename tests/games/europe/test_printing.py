"""Any board, drawn from its hexes alone."""

import re
from functools import reduce
from itertools import combinations
from xml.etree import ElementTree

import pytest
import shapely

import roundhouse
from roundhouse.core.chance import Chance
from roundhouse.core.drawing import document
from roundhouse.games.europe.drawing import faces, layout, names
from roundhouse.games.europe.drawing.printing import ink
from roundhouse.games.europe.drawing.printing.backdrop import backdrop, grid_box, sketch
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import MOUNTAIN, PLAINS, WATER
from roundhouse.games.europe.rules.designs import editions, files
from roundhouse.tools import report
from roundhouse.tools.maps.europe_geography import hexagon

NAMES = ("東京", "Санкт-Петербург", "القاهرة", "Llanfairpwllgwyngyllgogerychwyrndrobw", "<b>{x}&'", "York")
COLOURS = ("red", "blue", "yellow", "black", "purple", "grey")


def signs(text):
    rows = [line.split() for line in text.strip().splitlines()]
    return {hexes.at(n, row): sign for row, line in enumerate(rows) for n, sign in enumerate(line)}


def board_file(text, title="Somewhere"):
    places = [cell for cell, sign in signs(text).items() if sign == "o"]
    named = [f"{NAMES[n % 6]} {n}" for n in range(len(places))]
    cities = (
        f'"{name}" = {{ at = "{hexes.name(cell)}", colour = "{COLOURS[n % 6]}", cubes = 2 }}'
        for n, (name, cell) in enumerate(zip(named, places, strict=True))
    )
    mainline = f'mainlines = [{{ from = "{named[0]}", to = "{named[-1]}", points = 4 }}]'
    return "\n".join([f'name = "{title}"', f"terrain = '''\n{text}'''", mainline, "[cities]", *cities])


def grid(columns, rows, sign):
    return "\n".join(" ".join(sign(n, row) for n in range(columns)) for row in range(rows))


BOARDS = {
    "tiny": board_file("o . o"),
    "crowded": board_file(grid(13, 9, lambda n, row: "." if n % 2 or row % 2 else "o")),
    "a strip": board_file(grid(1, 30, lambda _, row: "." if row % 3 else "o")),
    "largest": board_file(
        grid(60, 60, lambda n, row: "o" if n % 6 == row % 6 == 2 else ".~.^."[n * row % 5])
    ),
    "europe": files.write(editions.built_in("europe")),
}


@pytest.fixture(scope="module", params=BOARDS)
def edition(request):
    return editions.edition_of(files.read(BOARDS[request.param]))


def elements(drawing):
    return list(ElementTree.fromstring(document(grid_box(1, 1), drawing)).iter())


def rings(data):
    numbers = ([float(number) for number in ring.split()] for ring in re.findall("M(.*?)z", data))
    return [shapely.make_valid(shapely.Polygon(zip(each[::2], each[1::2], strict=True))) for each in numbers]


def shapes(cells, quick=False):
    """The land, the rivers and the ponds of a sketch."""
    size = (max(axis) + 1 for axis in zip(*map(hexes.column_and_row, cells), strict=True))
    drawn = elements(
        sketch({cell: sign for cell, sign in cells.items() if sign != "-"}, [], *size, quick=quick)
    )
    (land,) = (element for element in drawn if element.get("id") == "eu-land")
    rivers, ponds = (
        shapely.union_all(
            [ring.buffer(0) for e in drawn if e.get("fill") == fill for ring in rings(e.get("d", ""))]
        )
        for fill in (ink.RIVER, ink.SHALLOWS[2])
    )
    return (
        reduce(shapely.symmetric_difference, (ring.buffer(0) for ring in rings(land.get("d")))),
        rivers,
        ponds,
    )


def rectangle(box):
    return shapely.box(box.x, box.y, box.x + box.width, box.y + box.height)


@pytest.mark.parametrize("seed", range(12))
def test_dry_hexes_show_no_water_and_water_hexes_always_do(seed):
    chance = Chance(seed)
    mixture = ("...~-", "..~~^", ".~--", "..~^o-x")[seed % 4]
    cells = signs(grid(11, 9, lambda *_: chance.choice(mixture)))
    land, rivers, ponds = shapes(cells, quick=seed > 8)
    dry = land - rivers - ponds
    wet = {cell: (hexagon(cell) - dry).area / hexagon(cell).area for cell in cells}
    assert [hexes.name(c) for c, sign in cells.items() if sign in (PLAINS, MOUNTAIN) and wet[c] > 0.003] == []
    assert [hexes.name(c) for c, sign in cells.items() if sign == WATER and wet[c] < 0.01] == []


def test_a_river_and_its_branch_are_one_and_run_through_a_city_to_the_sea():
    land, rivers, ponds = shapes(signs("""
        - - - - - - - - -
         - . . . . . . . -
        - . ~ ~ . . . . -
         - . . ~ ~ o ~ ~ -
        - . . ~ . . . . -
         - . ~ . . . . . -
        - . . . . . . . -
         - - - - - - - - -
    """))  # fmt: skip
    assert (rivers.geom_type, ponds.area) == ("Polygon", 0)
    assert all(rivers.intersects(hexagon(hexes.named(name))) for name in ("C3", "C6", "F4", "H4"))
    assert not land.contains(rivers)


def test_a_river_from_coast_to_coast_has_no_gap():
    _, rivers, _ = shapes(
        signs(grid(8, 7, lambda n, row: "-" if n in (0, 7) or row in (0, 6) else ".~"[row == 3]))
    )
    assert rivers.geom_type == "Polygon"


def test_a_lone_water_hex_is_a_pond_and_land_at_the_edge_goes_on_to_the_frame():
    land, rivers, ponds = shapes(signs(grid(7, 7, lambda n, row: ".~"[n == row == 3])))
    assert rivers.is_empty
    assert hexagon(hexes.at(3, 3)).contains(ponds)
    assert land.contains(rectangle(grid_box(7, 7)))


def test_an_empty_grid_is_open_sea():
    drawn = elements(sketch({}, [], 4, 3))
    assert [element.get("d") for element in drawn if element.get("id") == "eu-land"] == [None]
    assert any(element.get("fill") == ink.SEA for element in drawn)


def test_the_panels_are_inside_the_frame_and_clear_of_the_hexes_and_each_other(edition):
    sheet = layout.of(edition.board)
    panels = [rectangle(panel) for panel in sheet.panels]
    ground = shapely.union_all([hexagon(cell) for cell in edition.board.terrain])
    assert len(panels) == 3
    assert all(rectangle(sheet.box).buffer(-layout.BORDER).contains(part) for part in (ground, *panels))
    assert not any(one.intersects(other) for one, other in combinations([ground, *panels], 2))


def test_names_are_clear_of_one_another_the_cities_and_the_panels(edition):
    board = edition.board
    labels = [rectangle(box) for box in names.layout(board, ()).values()]
    others = [*map(hexagon, board.city_at), *map(rectangle, layout.of(board).panels)]
    assert len(labels) == len(board.cities)
    assert not any(one.intersects(other) for one, other in combinations(labels, 2))
    assert not shapely.union_all(labels).intersects(shapely.union_all(others).buffer(-2))


def test_names_stay_clear_of_one_another_when_track_runs_over_them():
    board = editions.edition_of(files.read(BOARDS["crowded"])).board
    paths = tuple(
        tuple(hexes.at(n, row) for n in range(first, first + 4)) for row in (1, 5) for first in (0, 6)
    )
    moved = names.layout(board, paths)
    assert not any(
        rectangle(one).intersects(rectangle(other)) for one, other in combinations(moved.values(), 2)
    )


def test_every_reference_in_the_backdrop_finds_its_shape(edition):
    drawing = backdrop(edition)
    ids = [element.get("id") for element in elements(drawing) if element.get("id")]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', drawing)) <= set(ids)


def test_a_saved_picture_has_the_boards_own_backdrop_and_its_words_stay_text():
    match = roundhouse.new(
        "europe", ["Ann", "Bo"], 1, board=board_file("o . o . o . o . o", "<i>Ы</i> & {0}")
    )
    words = {element.text for element in ElementTree.fromstring(report.as_svg(match)).iter()}
    assert {"<I>Ы</I> & {0}", *match.state.board.cities} <= words
    assert "EUROPE" not in words


def test_a_baron_whom_the_art_does_not_know_has_a_portrait():
    barons = "".join(f'\n"Baron {n}" = {{ aim = "most links" }}' for n in range(10))
    decks = editions.edition_of(files.read(f"{BOARDS['tiny']}\n[barons]{barons}")).decks
    portraits = {re.search("<svg.*</svg>", faces.baron(decks, key))[0] for key in decks.barons}
    assert len(portraits) > 5
