from collections import Counter

import pytest

import roundhouse
from roundhouse.core.chance import Chance
from roundhouse.games.tiles.rules.supply import shuffled
from roundhouse.games.tiles.rules.tileset import COUNTRYSIDE_OBJECTIVES
from tests.games.tiles.positions import NAMES, alter, new, played, take_turn


def sizes(match):
    return [len(column.tiles) for column in match.state.columns]


def play_round(match, *columns, seed=0):
    for column in columns:
        take_turn(match, column, seed)


@pytest.mark.parametrize(
    ("players", "tiles", "countryside"),
    [
        (1, [2, 2, 3], [0, 1, 2]),
        (2, [2, 3, 3, 4], [1, 1, 2, 1]),
        (3, [2, 3, 3, 4], [1, 1, 2, 1]),
        (4, [2, 2, 3, 3, 4], [1, 1, 1, 2, 1]),
    ],
)
def test_the_columns_and_their_mix(players, tiles, countryside):
    def barns(match):
        return [sum(t.design.barn is not None for t in column.tiles) for column in match.state.columns]

    match, core = new(players), new(players, countryside=False)
    assert sizes(match) == sizes(core) == tiles
    assert (barns(match), barns(core)) == (countryside, [0] * len(tiles))
    assert [len(column.animals) for column in match.state.columns] == [1] * len(tiles)
    assert not any(column.animals for column in core.state.columns)


@pytest.mark.parametrize("seed", range(30))
def test_starting_tiles_all_differ_and_are_picked_in_reverse_order(seed):
    match = roundhouse.new("tiles", NAMES, seed=seed)
    order, pickers = match.state.order, []
    assert len({tile.design for tile in match.state.starts}) == 4
    while match.state.starts:
        pickers.append(match.to_move)
        match.play(next(match.legal()))
    assert [*pickers, match.to_move] == list(order[::-1])
    assert [(len(player.board.tiles), player.stars) for player in match.state.players] == [(1, 1)] * 4


def test_the_columns_taken_give_the_next_turn_order():
    match = new(3)
    first, second, third = match.state.order
    take_turn(match, 4)
    with pytest.raises(roundhouse.IllegalAction, match="has been taken"):
        match.play("take 4")
    play_round(match, 1, 3)
    assert match.state.order == match.state.waiting == (second, third, first)


def test_stars_and_animals_pile_up_on_a_column_and_go_to_whoever_takes_it():
    match = new(3)
    waiting = match.state.columns[0].tiles
    for _ in range(2):
        play_round(match, 2, 3, 4)
    column, stars = match.state.columns[0], match.state.mover.stars
    assert (column.tiles, column.stars, len(column.animals)) == (waiting, 2, 3)
    assert [(other.stars, len(other.animals)) for other in match.state.columns[1:]] == [(0, 1)] * 3
    match.play("take 1")
    assert (match.state.mover.stars, match.state.hand.animals) == (stars + 2, column.animals)


@pytest.mark.parametrize(("right", "kept"), [(False, 2), (True, 0)])
def test_with_two_players_a_coin_clears_the_tiles_of_one_leftover_column(right, kept):
    match = new(2)
    alter(match, supply=match.state.supply._replace(coins=(right,) * 7))
    before = match.state.columns
    play_round(match, 2, 4)
    assert [i for i, column in enumerate(match.state.columns) if column.tiles == before[i].tiles] == [kept]
    play_round(match, 2, 4)
    assert [(each.stars, len(each.animals)) for each in match.state.columns[::2]] == [(2, 3), (2, 3)]


def test_in_solo_both_leftover_columns_are_cleared_of_tiles_and_old_stars_but_keep_their_animals():
    match = new(1)
    before = {tile for column in match.state.columns for tile in column.tiles}
    play_round(match, 3)
    assert not before & {tile for column in match.state.columns for tile in column.tiles}
    play_round(match, 3)
    assert [(each.stars, len(each.animals)) for each in match.state.columns] == [(1, 3), (1, 3), (0, 1)]


def test_when_the_bag_runs_dry_returned_animals_come_out_and_then_columns_get_none():
    match = new(3)
    play_round(match, 1, 2)
    match.play("take 3")
    hand, supply = match.state.hand, match.state.supply
    alter(match, hand=hand._replace(tiles=(), animals=()), supply=supply._replace(animals=("pig",)))
    alter(match, returned=("cow",))
    waiting = match.state.columns[3].animals
    match.play("done")
    assert [column.animals for column in match.state.columns] == [("pig",), ("cow",), (), waiting]


def test_one_seed_deals_the_same_to_a_solo_player_whatever_they_do():
    def deals(column):
        match, seen = new(1, seed=5), []
        while not match.over:
            seen.append(
                ([(each.tiles, each.animals[-1]) for each in match.state.columns], match.state.tokens)
            )
            play_round(match, column, seed=column)
        return seen

    assert deals(1) == deals(2) == deals(3)


@pytest.mark.parametrize("seed", range(4))
def test_tokens_give_no_pawn_then_one_then_two_and_three_chances_to_lay_an_objective(seed):
    hands = [step.state.hand for step in played(seed=seed).steps if str(step.action).startswith("take")]
    assert [len(hand.pawns) for hand in hands] == [0, 1, 2, 2, 2, 2, 2, 2]
    assert Counter(hand.pawns[-1] for hand in hands[1:]) == {"car": 2, "train": 2, "traveller": 2, "any": 1}
    assert sorted(hand.pawns[-1] for hand in hands if hand.may_lay_objective) == ["car", "train", "traveller"]


def test_no_stars_or_tiles_are_dealt_after_round_eight():
    match = played(3)
    assert match.state.round == 8
    assert match.state.columns == match.steps[-2].state.columns


@pytest.mark.parametrize(
    ("options", "from_countryside"),
    [
        ({}, {1, 2, 3}),
        ({"objectives": "mixed"}, {1, 2}),
        ({"objectives": "core"}, {0}),
        ({"objectives": "countryside"}, {3}),
        ({"countryside": False}, {0}),
    ],
)
def test_three_objectives_come_from_the_chosen_sets(options, from_countryside):
    drawn = [{tile.objective for tile in new(seed=seed, **options).state.objectives} for seed in range(120)]
    assert {len(keys) for keys in drawn} == {3}
    assert {sum(key in COUNTRYSIDE_OBJECTIVES for key in keys) for keys in drawn} == from_countryside


@pytest.mark.parametrize("options", [{"objectives": "none"}, {"challenge": "herds"}])
def test_games_without_objectives(options):
    assert new(**options).state.objectives == ()


@pytest.mark.parametrize(
    ("players", "options", "why"),
    [
        (2, {"countryside": False, "objectives": "countryside"}, "need the Countryside expansion"),
        (2, {"countryside": False, "objectives": "mixed"}, "need the Countryside expansion"),
        (1, {"countryside": False, "challenge": "herds"}, "need the Countryside expansion"),
        (2, {"challenge": "herds"}, "for one player"),
        (1, {"challenge": "herds", "objectives": "core"}, "without Objectives"),
    ],
)
def test_options_that_do_not_go_together_are_refused(players, options, why):
    with pytest.raises(roundhouse.BadSetup, match=why):
        new(players, **options)


def test_a_fresh_deal_that_is_put_off_is_the_one_that_shuffling_at_once_gives():
    match = played(4)
    for step in match.steps[::25] + match.steps[-1:]:
        state, supply, lazy, eager = step.state, step.state.supply, Chance(7), Chance(7)
        for _ in range(2):
            state, supply = match.game.redeal(state, None, lazy, range(4)), shuffled(supply, eager, 8)
            assert lazy.state == eager.state
        assert state == step.state._replace(supply=supply)
        assert (state.supply.bag, match.game.view(state, 0)) == (supply.bag, match.game.view(step.state, 0))
