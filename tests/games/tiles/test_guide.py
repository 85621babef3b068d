import re

import pytest

import roundhouse
from roundhouse.core.guide import LEARNER, Played
from roundhouse.games.tiles.bots import LEVELS
from roundhouse.games.tiles.help import guide
from roundhouse.games.tiles.rules.actions import Lay
from roundhouse.games.tiles.rules.notation import parse
from tests.games.tiles.person import Person
from tests.games.tiles.positions import BARN, ROAD, TOWN, alter, landscape, new, next_turn, position, tile

STUB = tile(highway="N")


def test_a_lesson_gives_the_last_turn_the_points_that_its_prompt_did():
    rivals, seed, options = guide.FIRST_GAME
    match, played, said = roundhouse.new("tiles", ["Ann", *rivals], seed, options), [], []
    while match.state.round < 6:
        if match.to_move != LEARNER or match.state.starts:
            match.play(match.choose(LEVELS["easy"]))
            continue
        turn = next_turn(match)
        said.append(re.search(r"makes (\S+) this round", Person(match).hint(turn).frame.prompt)[1])
        played += [Played(action, match.play(action)) for action in turn]
        assert guide.lesson(match.view(LEARNER), played).done == f"Last turn made {said[-1]}."
    assert len(set(said)) > 2


def test_a_lesson_says_what_the_last_turn_scored():
    match = position(landscape([BARN, BARN], cow=[(0, 0)]), pawns=["car"], animals=["cow"])
    turn = [Played(action, match.play(action)) for action in map(parse, ["put cow 1,0", "done"])]
    assert guide.lesson(match.view(0), turn).done == "Last turn made +2."


def test_the_board_in_words_gives_each_tiles_sides_and_figures_and_each_pasture():
    match = position(landscape([BARN], [ROAD], cow=[(0, 0)]))
    assert guide.describe(match.view(None), match.seats)[-3:] == [
        "At 0,0: a meadow with a Barn; a cow on its Barn.",
        "At 0,1: a highway straight; highway east and highway west.",
        "A Pasture of 2 tiles has 1 Barn, at 0,0, with 1 cow.",
    ]


def test_the_lessons_end_with_the_first_move_after_the_last():
    match = alter(new(2), round=6)
    last = guide.lesson(match.view(None), [])
    assert last.number == last.out_of
    match.play("take 1")
    assert guide.lesson(match.view(None), []) is None
    assert guide.lesson(alter(new(2), round=7).view(None), []) is None


def test_a_long_list_of_moves_keeps_every_tile_in_every_place_and_every_other_move():
    tiles = [tile(highway="N", barn="SSW") for _ in range(4)]
    match = position(landscape([BARN] * 12), tiles=tiles, animals=["cow"])
    every, listed = list(match.legal()), guide.moves(match.view(0))

    def gist(actions):
        return {(each.tile, each.cell) if isinstance(each, Lay) else each for each in actions}

    assert len(every) > len(listed) == 200
    assert set(listed) < set(every)
    assert gist(listed) == gist(every)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Cow", "put cow 1,0"),
        ("put cow", "put cow 1,0"),
        ("cow 3, 0", "put cow 3,0"),
        ("lay 0,1", f"lay {STUB.name} 0,1 turned 90"),
        (f"lay {STUB.name} 0,1", f"lay {STUB.name} 0,1 turned 90"),
        (f"lay {STUB.name} 0,1 turned 180", f"lay {STUB.name} 0,1 turned 180"),
        ("discard", f"discard {STUB.name}"),
        ("confirm", "done"),
        ("train", "train"),  # it would cost a Star
        ("lay 9,9", "lay 9,9"),
        ("2", "2"),
    ],
)
def test_a_short_form_is_filled_in(typed, meant):
    board = landscape([BARN, BARN, TOWN, BARN, tile(railway="E", pins="train")], cow=[(0, 0)])
    match = position(board, tiles=[STUB], pawns=["car"], animals=["cow"], stars=1)
    assert guide.understood(match.view(0), typed) == meant


def test_a_number_is_a_column():
    assert {guide.understood(new().view(0), typed) for typed in ("2", "Column 2", "take 2")} == {"take 2"}
