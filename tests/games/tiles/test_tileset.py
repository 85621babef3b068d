import pytest

from roundhouse.core.data import read_toml
from roundhouse.core.errors import BadData
from roundhouse.games.tiles.rules.edition import FIRST
from roundhouse.games.tiles.rules.tileset import read_tiles


def tile_file():
    return read_toml("roundhouse.games.tiles", "tiles.toml")


def test_the_box_has_the_printed_totals():
    box = FIRST.tiles
    assert (len(box.core), len(box.countryside), 4 * len(box.objectives)) == (106, 44, 28 + 12)


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ({"highway": "N X"}, "'X' should be N, E, S or W"),
        ({"road": "N S"}, "'road' should be"),
        ({"town": "yes"}, "town cannot be 'yes'"),
        ({"highway": "N S", "railway": "N"}, "a side has two routes"),
        ({"highway": "N S", "station": True}, "a Station joins"),
        ({"highway": "N S", "pins": "train"}, "on a route that carries them"),
        ({"town": True, "fence": "NE SE"}, "no green land"),
        ({"highway": "N S", "fence": "NW SE"}, "a Fence crosses a route"),
        ({"highway": "N", "fence": "NW NE"}, "a Fence crosses a route"),
        ({"fence": "NW"}, "two corners"),
        ({"barn": "NNE"}, "Countryside tiles have a Barn, and no others do"),
        ({"count": 0}, "count is from 1"),
        ("N S", "a tile is written as"),
    ],
)
def test_a_faulty_row_is_named_with_its_fault(row, why):
    data = tile_file()
    data["core"][2] = row
    with pytest.raises(BadData, match=f"Row 3 of the core tiles is wrong: .*{why}"):
        read_tiles(data, 106, 44)


def test_the_totals_and_every_objective_tile_are_required():
    data = tile_file()
    data["core"].append({})
    with pytest.raises(BadData, match="106 core tiles, not 107"):
        read_tiles(data, 106, 44)
    data = tile_file()
    del data["objectives"]["hills"]
    with pytest.raises(BadData, match="hills tile is wrong: it is missing"):
        read_tiles(data, 106, 44)
