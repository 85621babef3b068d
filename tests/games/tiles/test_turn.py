import pytest

from roundhouse import IllegalAction
from roundhouse.games.tiles.rules.tiles import faces
from tests.games.tiles.positions import MEADOW, RAIL, ROAD, gain, landscape, new, position, tile

CAR_PIN, TRAIN_PIN = tile(highway="E W", pins="car"), tile(railway="E W", pins="train")
STATION = tile(highway="W", railway="E", station=True)


def refused(match, action, why):
    code, state = match.code(), match.state
    with pytest.raises(IllegalAction, match=why):
        match.play(action)
    assert (match.code(), match.state) == (code, state)


@pytest.mark.parametrize(
    ("where", "why"),
    [
        ("0,0", "already a tile"),
        ("1,1", "must touch"),
        ("1,0", "west side is railway, and the one it meets is highway"),
        ("1,0 turned 90", "west side is empty, and the one it meets is highway"),
        ("0,1 turned 90", "north side is railway, and the one it meets is empty"),
    ],
)
def test_a_tile_must_touch_and_match(where, why):
    refused(position(landscape([ROAD]), tiles=[RAIL]), f"lay {RAIL.name} {where}", why)


def test_a_tile_may_touch_by_an_empty_side_alone():
    match = position(landscape([ROAD]), tiles=[RAIL])
    match.play(f"lay {RAIL.name} 0,-1")
    assert list(match.state.mover.board.tiles) == [(0, 0), (0, -1)]


def test_every_touching_side_must_match_and_a_flip_can_make_it_so():
    corner = tile(highway="N", railway="E", station=True)
    board = landscape([MEADOW, tile(highway="S")], [tile(railway="E")])
    match = position(board, tiles=[corner])
    there = [str(action) for action in match.legal() if getattr(action, "cell", None) == (1, 1)]
    assert there == [f"lay {corner.name} 1,1 flipped"]


@pytest.mark.parametrize(
    ("row", "ways"),
    [
        ({"highway": "N E S W"}, 1),
        ({"highway": "N S"}, 2),
        ({"highway": "N S", "barn": "ENE"}, 4),
        ({"highway": "N E, S W", "pins": "car"}, 4),
        ({"highway": "N E S", "barn": "NNE"}, 8),
    ],
)
def test_ways_that_make_no_difference_are_offered_once(row, ways):
    assert len(faces(tile(**row))) == ways


def test_one_tile_a_round_may_be_discarded():
    match = position(landscape([ROAD]), tiles=[RAIL, MEADOW])
    match.play(f"discard {RAIL.name}")
    refused(match, f"discard {MEADOW.name}", "only one tile a round")
    refused(match, "done", "1 tile still to lay")


@pytest.mark.parametrize("order", [1, -1])
def test_a_tile_that_fits_nowhere_is_discarded_as_well(order):
    crossing = tile(railway="N E S W")
    match = position(landscape([ROAD]), tiles=[crossing, MEADOW])
    for each in [crossing, MEADOW][::order]:
        match.play(f"discard {each.name}")
    assert match.state.hand.tiles == ()


def test_cars_score_for_the_cars_that_they_are_connected_to_up_to_five_and_never_block():
    match = position(landscape([CAR_PIN] * 6, [CAR_PIN]), pawns=["car"] * 7)
    assert [gain(match, f"put car {x},0") for x in range(6)] == [1, 2, 3, 4, 5, 5]
    assert gain(match, "put car 0,1") == 1


def test_trains_connect_along_railway_through_a_station_but_not_over_highway():
    through, back = (
        tile(highway="N", railway="E W", station=True),
        tile(highway="E", railway="W", station=True),
    )
    board = landscape([TRAIN_PIN, through, TRAIN_PIN, back, STATION, TRAIN_PIN], train=[(0, 0)])
    match = position(board, pawns=["train"] * 2)
    assert [gain(match, "put train 2,0"), gain(match, "put train 5,0")] == [2, 1]


def test_travellers_change_between_highway_and_railway_at_a_station():
    row = [tile(highway="E W", pins="traveller"), STATION, tile(railway="E W", pins="traveller")]
    assert gain(position(landscape(row, traveller=[(0, 0)]), pawns=["traveller"]), "put traveller 2,0") == 2


def test_an_overpass_does_not_join_its_routes():
    above, left = tile(highway="N S", pins="traveller"), tile(railway="E W", pins="traveller")
    board = landscape([None, above], [left, tile(highway="N S", railway="E W"), left], traveller=[(0, 1)])
    match = position(board, pawns=["traveller"] * 2)
    assert [gain(match, "put traveller 1,0"), gain(match, "put traveller 2,1")] == [1, 2]


def test_a_pawn_needs_a_free_pinpoint_of_its_own_kind():
    match = position(landscape([CAR_PIN, CAR_PIN], [TRAIN_PIN], car=[(0, 0)]), pawns=["car"])
    refused(match, "put car 0,0", "already has a car")
    refused(match, "put car 0,1", "no car pinpoint")
    refused(match, "put train 0,1", "no train to place")
    refused(match, "put cow 0,1", "no cow to place")
    refused(match, "done", "must place a car")


def test_a_pawn_with_no_pinpoint_is_lost_and_no_star_need_be_spent_on_it():
    match = position(landscape([TRAIN_PIN]), pawns=["car"], stars=1)
    match.play("done")
    assert "Ann has no pinpoint for a car." in match.log()


def test_a_star_changes_one_pawn():
    match = position(landscape([TRAIN_PIN] * 2), pawns=["car", "car"], stars=1)
    refused(match, "put train 0,0 for traveller", "no traveller to change")
    match.play("put train 0,0 for car")
    assert (match.state.mover.stars, match.state.hand.pawns) == (0, ("car",))
    refused(match, "put train 1,0 for car", "costs a Star")


def test_the_free_choice_token_is_any_pawn_and_is_kept_until_needed():
    match = position(landscape([CAR_PIN], [TRAIN_PIN]), pawns=["any", "car"])
    match.play("put car 0,0")
    assert match.state.hand.pawns == ("any",)
    refused(match, "done", "must place a free-choice pawn")
    assert gain(match, "put train 0,1") == 1


def test_a_pawn_scores_at_once_so_a_later_tile_adds_nothing_to_it():
    board = landscape([CAR_PIN, None, CAR_PIN], [MEADOW] * 3, car=[(0, 0)])
    match = position(board, tiles=[ROAD], pawns=["car"])
    assert [gain(match, "put car 2,0"), gain(match, f"lay {ROAD.name} 1,0")] == [1, 0]


def test_one_objective_tile_may_be_laid_and_only_when_a_flag_comes_up():
    board, kinds = landscape([MEADOW]), ["temple", "hills"]
    refused(position(board, objectives=kinds), "lay temple 1,0", "flag")
    match = position(board, objectives=kinds, flag=True)
    assert "done" in map(str, match.legal())
    refused(match, "discard temple", "never discarded")
    match.play("lay temple 1,0")
    refused(match, "lay hills 2,0", "one Objective tile")


def test_a_column_comes_first_and_only_one():
    match = new(2)
    refused(match, "done", "Take a column first")
    refused(match, "take 5", "numbered 1 to 4")
    refused(match, "take 0", "numbered 1 to 4")
    match.play("take 1")
    refused(match, "take 2", "You have taken a column")
    refused(match, "lay 999 1,0", "no tile 999")
