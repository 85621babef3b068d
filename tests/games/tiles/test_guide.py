from roundhouse.core.guide import Played
from roundhouse.games.tiles import guide
from roundhouse.games.tiles.actions import parse
from tests.games.tiles.positions import BARN, ROAD, landscape, position


def test_a_lesson_says_what_the_last_turn_scored():
    match = position(landscape([BARN, BARN], cow=[(0, 0)]), pawns=["car"], animals=["cow"])
    turn = [Played(action, match.play(action)) for action in map(parse, ["put cow 1,0", "done"])]
    assert guide.lesson(match.view(0), turn).done == "Last turn scored 2."


def test_the_board_in_words_gives_each_tiles_sides_and_figures_and_each_pasture():
    match = position(landscape([BARN], [ROAD], cow=[(0, 0)]))
    assert guide.describe(match.view(None), match.seats)[-3:] == [
        "At 0,0: a meadow with a Barn; a cow on its Barn.",
        "At 0,1: a highway straight; highway east and highway west.",
        "A Pasture of 2 tiles has 1 Barn, at 0,0, with 1 cow.",
    ]
