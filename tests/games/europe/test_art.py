import re
from xml.etree import ElementTree

import pytest

from roundhouse import games
from roundhouse.core.data import read_toml
from roundhouse.core.drawing import document
from roundhouse.core.geometry import Box
from roundhouse.games.europe.drawing import art, layout
from roundhouse.games.europe.drawing.art.sheets import EUROPE
from roundhouse.games.europe.rules import hexes
from tests.browser.games import advanced

GAME = games.rules("europe")


@pytest.fixture(scope="module", params=["backdrop", "cover"])
def drawing(request):
    return art.backdrop(GAME.edition) if request.param == "backdrop" else art.cover()[1]


def elements(drawing):
    return list(ElementTree.fromstring(document(GAME.board.box, drawing)).iter())


def holds(box, point):
    return box.x <= point[0] <= box.x + box.width and box.y <= point[1] <= box.y + box.height


def test_the_backdrop_is_light_enough_to_repaint_on_every_zoom():
    drawing = art.backdrop(GAME.edition)
    assert len(drawing.encode()) < 250_000
    assert len(elements(drawing)) < 800
    assert "filter" not in drawing


def test_ids_are_our_own_and_every_reference_finds_one(drawing):
    ids = [element.get("id") for element in elements(drawing) if element.get("id")]
    assert len(ids) == len(set(ids))
    assert all(name.startswith("eu-") for name in ids)
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', drawing)) <= set(ids)


def test_the_key_gives_the_price_of_each_terrain():
    words = " ".join(element.text for element in elements(art.backdrop(GAME.edition)) if element.text)
    assert "Plains $2,000 Water $3,000 Mountain $4,000 Ridge +$4,000" in words


def test_no_hex_lies_under_the_border_or_a_panel():
    table = Box(*read_toml("roundhouse.games.europe", "board.toml")["mainline_table"], 640, 400)
    x, y, width, height = GAME.board.box
    margin = layout.BORDER
    title, key = Box(*EUROPE.title, *layout.TITLE_SIZE), Box(*EUROPE.key, *layout.KEY_SIZE)
    sheet = Box(x + margin, y + margin, width - 2 * margin, height - 2 * margin)
    for corner in (corner for cell in GAME.board.terrain for corner in hexes.corners(cell)):
        assert holds(sheet, corner)
        assert not any(holds(panel, corner) for panel in (title, key, table))


def test_the_cover_is_three_wide_to_two_high():
    box, _ = art.cover()
    assert box.width / box.height == pytest.approx(1.5)


def test_the_marks_on_the_map_say_what_they_mean():
    match = advanced("europe", ["random"] * 2, moves=60)
    pieces = games.definition("europe").picture(match.view(None), match.seats).pieces
    marks = [name for name in pieces if name.startswith(("shields", "deeds", "owner", "city"))]
    assert {name.split()[0] for name in marks} == {"shields", "deeds", "owner", "city"}
    assert [name for name in marks if "aria-description" not in pieces[name]] == []
    assert "12 points for the first to join Paris and Constantinople" in pieces["shields"]
