import re
from xml.etree import ElementTree

import pytest

from roundhouse.core.data import read_text
from roundhouse.core.drawing import document
from roundhouse.games.baron.drawing import art
from roundhouse.games.baron.rules.board import REGIONS
from roundhouse.games.baron.rules.edition import FIRST

BOARD = FIRST.board
BACKDROP = art.backdrop(BOARD)


def elements(markup):
    return list(ElementTree.fromstring(document(BOARD.box, markup)).iter())


def words(markup):
    return [element.text for element in elements(markup) if element.tag.endswith("}text")]


def test_the_backdrop_is_light_enough_to_sit_in_the_page():
    assert len(BACKDROP.encode()) < 250_000
    assert len(read_text("roundhouse.games.baron", "geography.json")) < 200_000
    assert len(elements(BACKDROP)) < 800
    assert "filter" not in BACKDROP


@pytest.mark.parametrize("markup", [BACKDROP, art.cover()[1]], ids=["backdrop", "cover"])
def test_ids_are_the_games_own_and_every_reference_finds_one(markup):
    ids = [element.get("id") for element in elements(markup) if element.get("id")]
    assert len(ids) == len(set(ids))
    assert all(name.startswith("rb-") for name in ids)
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', markup)) == set(ids)


def test_the_backdrop_names_the_seven_regions():
    assert {region.upper() for region in REGIONS} <= set(words(BACKDROP))


def test_the_key_gives_each_railroads_price():
    written = words(BACKDROP)
    for line in BOARD.railroads:
        assert int(written[written.index(line.code) + 1]) * 1000 == line.price


def test_the_cover_is_three_by_two_and_needs_no_font():
    box, markup = art.cover()
    assert box.width / box.height == 1.5
    assert words(markup) == []
