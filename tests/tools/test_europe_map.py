"""The map tool, and that the geography it committed agrees with the board's terrain."""

import re
import tomllib
from functools import reduce
from itertools import accumulate

import pytest
import shapely

from roundhouse.core.errors import BadData
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import PLAINS, WATER, Board
from roundhouse.tools.maps import europe
from roundhouse.tools.maps.europe_geography import hexagon


def read(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))


def area(path_data):
    """What the path data fills, by the even-odd rule."""
    rings = []
    for subpath in path_data.split("M")[1:]:
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", subpath)]
        points = zip(accumulate(numbers[::2]), accumulate(numbers[1::2]), strict=True)
        rings.append(shapely.Polygon(points).buffer(0))
    return reduce(shapely.symmetric_difference, rings)


DATA = read(europe.DATA / "board.toml")
BOARD = Board(DATA)


@pytest.fixture(scope="module")
def dry_land():
    geography = read(europe.DATA / "geography.toml")
    return area(geography["land"]) - area(geography["lakes"]) - area(geography["rivers"])


@pytest.fixture(scope="module")
def water_shown(dry_land):
    return {cell: (hexagon(cell) - dry_land).area / hexagon(cell).area for cell in BOARD.terrain}


def test_plains_show_no_water(water_shown):
    plains = [cell for cell, kind in BOARD.terrain.items() if kind == PLAINS]
    assert [hexes.name(cell) for cell in plains if water_shown[cell] > 0.0005] == []


def test_every_water_hex_shows_water(water_shown):
    water = [cell for cell, kind in BOARD.terrain.items() if kind == WATER]
    assert [hexes.name(cell) for cell in water if water_shown[cell] < 0.01] == []


def test_no_hex_in_play_is_nearly_all_sea(water_shown):
    assert max(water_shown.values()) < 0.62


def test_the_mainline_table_has_open_sea(dry_land):
    x, y = DATA["mainline_table"]
    assert not dry_land.intersects(shapely.box(x, y, x + 640, y + 400))


def test_remaking_gives_the_same_board_and_keeps_what_was_tuned(tmp_path):
    text = (europe.DATA / "board.toml").read_text(encoding="utf-8")
    text = re.sub(r'colour = "\w+", cubes = \d+', 'colour = "black", cubes = 7', text)
    text = re.sub(r"points = \d+", "points = 33", text)
    (tmp_path / "board.toml").write_text(text, encoding="utf-8")
    europe.remake(tmp_path)
    assert read(tmp_path / "board.toml") == tomllib.loads(text)
    made, committed = (area(read(folder / "geography.toml")["land"]) for folder in (tmp_path, europe.DATA))
    assert (made ^ committed).area < 0.0001 * committed.area


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rivers": {"Seine": "K14 I12"}}, "The Seine jumps from K14 to I12"),
        ({"in_play": "K14-C14"}, "'K14-C14', which is neither a hex nor a run"),
        ({"in_play": "A1"}, "A1 is in play, but only 0% of it is land"),
    ],
)
def test_a_faulty_survey_names_its_fault(change, cause):
    with pytest.raises(BadData, match=cause):
        europe.make(read(europe.SURVEY) | change, {})
