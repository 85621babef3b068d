from dataclasses import replace

import pytest

from roundhouse.core.chance import Chance
from roundhouse.games.tiles.bots import EXPERT, LEVELS, lookahead
from roundhouse.games.tiles.bots.bitboard import bitboard_of
from roundhouse.games.tiles.bots.objectives import ESTIMATES
from roundhouse.games.tiles.rules.edition import FIRST
from roundhouse.games.tiles.rules.objectives import progress_on
from roundhouse.games.tiles.rules.tileset import OBJECTIVES
from tests.games.tiles.positions import BARN, MEADOW, TOWN, alter, landscape, new, played, position, tile


def finish_turn(match, level="normal"):
    while match.state.hand:
        match.play(match.choose(LEVELS[level]))
    return match.state.players[0]


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
def test_an_animal_goes_to_its_herd(level):
    match = position(landscape([BARN, TOWN, BARN, BARN], cow=[(3, 0)]), animals=["cow"])
    assert finish_turn(match, level).board.figures[(2, 0), "barn"] == "cow"


def test_a_third_town_completes_a_city():
    match = position(landscape([TOWN, TOWN, BARN, BARN]), tiles=[tile(town=True)])
    finish_turn(match)
    assert [line.values for line in match.game.sheet(match.state) if line.label == "Cities"] == [(5,)]


@pytest.mark.parametrize(("trains", "stars_left"), [([], 1), ([(0, 0), (1, 0)], 0)])
def test_in_the_last_round_a_star_is_spent_only_for_more_than_it_is_worth(trains, stars_left):
    board = landscape([tile(railway="E W", pins="train")] * 3, train=trains)
    assert finish_turn(alter(position(board, pawns=["car"], stars=1), round=8)).stars == stars_left


@pytest.mark.parametrize("key", FIRST.challenges)
def test_normal_keeps_its_mission(key):
    board = played(level="normal", challenge=key).state.players[0].board
    assert board.animals()
    assert not FIRST.challenges[key].strays(board)


@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_stays_the_same_when_everything_hidden_is_dealt_afresh(level):
    match = new(2)
    while match.state.round < 4:
        fresh = match.game.redeal(match.state, None, Chance(len(match.steps))).supply
        assert fresh.bag != match.state.supply.bag
        action = match.choose(LEVELS[level])
        assert alter(match.copy(), supply=fresh).choose(LEVELS[level]) == action
        match.play(action)


def test_hard_takes_the_column_that_its_rival_wants_when_it_costs_nothing():
    match = new(2, objectives="none")
    boards = {
        match.to_move: landscape([BARN]),
        1 - match.to_move: landscape([BARN] * 4, pig=[(0, 0), (1, 0)]),
    }
    offered = zip(match.state.columns, ["cow", "sheep", "pig", "cow"], strict=True)
    alter(
        match,
        players=tuple(player._replace(board=boards[seat]) for seat, player in enumerate(match.state.players)),
        columns=tuple(column._replace(tiles=(), animals=(kind,)) for column, kind in offered),
        round=8,
    )
    assert [str(match.choose(LEVELS[level])) for level in ("normal", "hard")] == ["take 1", "take 3"]


def test_expert_lays_a_turn_the_same_way_when_it_has_forgotten_its_trials():
    match = new(2)
    while match.state.round < 3:
        match.play(match.choose(LEVELS["normal"]))
    seat, made = match.to_move, 0
    while match.to_move == seat and match.state.round == 3:
        action = match.choose(EXPERT)
        assert EXPERT(match.view(seat)._replace(edition=replace(FIRST)), Chance(5)) == action
        match.play(action)
        made += 1
    assert made >= 4


def test_two_towns_are_worth_more_while_the_bag_holds_a_third():
    def worths(**kind):
        view = position(landscape([TOWN, TOWN, MEADOW]), countryside=False).view(0)
        view = view._replace(round=7, supply=view.supply._replace(bag=tuple(tile(**kind) for _ in range(6))))
        ending = lookahead.ending(EXPERT, view, view.mover.board)
        return ending.worth(), ending.worth(0)

    (with_towns, at_sight), (without, also_at_sight) = worths(town=True), worths()
    assert at_sight == also_at_sight
    assert with_towns > without + 3


def test_expert_counts_the_turn_order_for_both_sides_and_not_in_the_last_round():
    match = new(2)
    columns = list(match.state.columns)
    columns[1] = columns[1]._replace(taken_by=match.state.waiting[0])
    view = match.view(None)._replace(columns=tuple(columns), waiting=match.state.waiting[1:])
    assert EXPERT.side_effects(view) == {0: 2 * EXPERT.weights.early_turn, 2: 0, 3: 0}
    assert EXPERT.side_effects(view._replace(round=8)) == {0: 0, 2: 0, 3: 0}


def test_the_quick_count_of_each_objective_agrees_with_the_rules():
    seen = set()
    for seed in range(12):
        for player in played(2, seed).state.players:
            bitboard, truth = bitboard_of(player.board), progress_on(player.board, FIRST)
            for key, here in bitboard.objectives:
                estimate = ESTIMATES[key](bitboard, here, FIRST.objective_needs[key], FIRST)
                if key in ("airport", "vineyard"):  # these two count differently on the way
                    assert truth[key].met or estimate.have < estimate.need
                else:
                    assert (estimate.have, estimate.need) == truth[key][:2], (seed, key)
                seen.add(key)
    assert seen == set(OBJECTIVES)


def test_a_finished_four_player_game_fits_well_within_a_chat_message():
    assert len(played(4).code()) < 700
