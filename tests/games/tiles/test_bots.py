import pytest

from roundhouse.core.chance import Chance
from roundhouse.games.tiles.bots import LEVELS
from roundhouse.games.tiles.challenges import CHALLENGES
from tests.games.tiles.positions import BARN, TOWN, alter, landscape, new, played, position, tile


def finish_turn(match, level="normal"):
    while match.state.hand:
        match.play(match.choose(LEVELS[level]))
    return match.state.players[0]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_an_animal_goes_to_its_herd(level):
    match = position(landscape([BARN, TOWN, BARN, BARN], cow=[(3, 0)]), animals=["cow"])
    assert finish_turn(match, level).board.figures[(2, 0), "barn"] == "cow"


def test_a_third_town_completes_a_city():
    match = position(landscape([TOWN, TOWN, BARN, BARN]), tiles=[tile(town=True)])
    finish_turn(match)
    assert [line.values for line in match.game.sheet(match.state) if line.label == "Cities"] == [(5,)]


@pytest.mark.parametrize(("trains", "stars_left"), [([], 1), ([(0, 0), (1, 0)], 0)])
def test_a_star_is_spent_only_for_more_than_it_is_worth(trains, stars_left):
    board = landscape([tile(railway="E W", pins="train")] * 3, train=trains)
    assert finish_turn(position(board, pawns=["car"], stars=1)).stars == stars_left


@pytest.mark.parametrize("key", CHALLENGES)
def test_normal_keeps_its_mission(key):
    board = played(level="normal", challenge=key).state.players[0].board
    assert board.animals()
    assert not CHALLENGES[key].strays(board)


@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_does_not_depend_on_the_order_of_the_bag(level):
    match = new(2)
    for step in range(25):
        other = alter(match.copy(), supply=match.game.redeal(match.state, None, Chance(step)).supply)
        action = match.choose(LEVELS[level])
        assert other.choose(LEVELS[level]) == action
        match.play(action)


def test_a_finished_four_player_game_fits_well_within_a_chat_message():
    assert len(played(4).code()) < 700
