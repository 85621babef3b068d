"""What one game leaves behind for the next."""

import roundhouse
from roundhouse import games
from roundhouse.games.tiles import picture
from roundhouse.games.tiles.tileset import tile_set
from roundhouse.tools.simulate import play_out
from roundhouse.web import upkeep


def test_a_tile_in_play_is_the_same_face_after_the_caches_are_emptied():
    match = play_out("tiles", ["random"], 1, {})
    upkeep.turn_to(match)
    upkeep.turn_to(roundhouse.new("tiles", ["Ann"], 2))
    assert roundhouse.load(match.code()).state == match.state


def test_a_game_keeps_its_drawings_until_another_is_opened():
    match = play_out("tiles", ["random"], 1, {})
    upkeep.turn_to(match)
    tiles, drawn = tile_set(), games.definition("tiles").picture(match.view(None), match.seats)
    upkeep.turn_to(match.copy(3))
    assert picture.laid.cache_info().currsize

    upkeep.turn_to(roundhouse.new("tiles", ["Ann"], 2))
    assert not picture.laid.cache_info().currsize
    assert tile_set() is tiles
    assert games.definition("tiles").picture(match.view(None), match.seats) == drawn
