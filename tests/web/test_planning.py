"""Scratch copies, and the plans that are made in them and kept with a save."""

import json

import pytest

import roundhouse
from roundhouse import IllegalAction, games
from roundhouse.core.cache import Cache
from roundhouse.core.chance import Chance
from roundhouse.core.html import join
from roundhouse.core.intents import Common
from roundhouse.core.screen import Scene
from roundhouse.games.baron.analysis import detours
from roundhouse.games.baron.analysis.routes import BALANCED
from roundhouse.games.baron.screen.intents import Do as Baron
from roundhouse.games.baron.screen.intents import PriceFrom, PriceThrough, PriceTo
from roundhouse.games.europe.screen.intents import PickCity
from roundhouse.games.tiles.screen.intents import Do as Tiles
from roundhouse.web.play.plans import Plans
from roundhouse.web.play.scratch import OwnMoves, Scratch
from roundhouse.web.play.session import Session
from roundhouse.web.storage import arrivals
from roundhouse.web.storage.save import Save
from roundhouse.web.storage.store import Store
from tests.browser.games import NAMES, advanced, played_on
from tests.games.europe.positions import ANN, BO, auction, little_board, position, wait_for
from tests.games.europe.test_counting import words


def planner_of(match):
    return games.definition(match.game.about.name).planner()


def copy_of(match, seat, kind=Scratch, *, knows=True, seed=5):
    return kind(match, planner_of(match), seat, knows, seed)


def seated(match, seat):
    store = Store({})
    session = Session(store, "game", Save(here=[seat]), match)
    store.put_save("game", session.save)
    return Plans(session, planner_of(match))


def planned(match, seat, *moves):
    scratch, plans = copy_of(match, seat, OwnMoves), seated(match, seat)
    for move in moves:
        scratch.play([scratch.parsed(move)])
    assert plans.keep(seat, scratch.items(""))
    return plans


def bots_move(scratch):
    view = scratch.game.view(scratch.state, scratch.game.to_move(scratch.state))
    return games.bot(scratch.game.about.name, "easy")(view, Chance(len(scratch.events)))


def suggesting(match, outlook):
    screen, seat = games.definition(match.game.about.name).screen(), match.to_move
    own = {seat: match.view(seat)}
    screen.show(Scene(match.view(None), match.seats, seat, own_views=own, suggestion=outlook.suggestion))
    assert screen.frame().is_hint
    return screen


# Trying it out


@pytest.mark.parametrize("game", games.NAMES)
def test_a_copy_is_the_same_whatever_is_hidden_from_its_owner(game):
    match = advanced(game, 3, moves=25, level="easy")
    other = match.copy()
    other.redeal(99, keep=[0])
    assert other.state != match.state
    assert copy_of(match, 0).state == copy_of(other, 0).state
    assert copy_of(match, 0).state != copy_of(match, 0, seed=6).state


def test_only_a_player_who_is_alone_at_the_screen_keeps_their_baron():
    match = advanced("europe", 3, moves=10, level="easy")
    own = match.state.players[0].baron
    assert {copy_of(match, 0, seed=seed).state.players[0].baron for seed in range(8)} == {own}
    assert len({copy_of(match, 0, knows=False, seed=seed).state.players[0].baron for seed in range(8)}) > 1
    assert [*copy_of(match, 0).scene(Cache()).own_views] == [0]
    assert not copy_of(match, 0, knows=False).scene(Cache()).own_views


def test_a_rivals_secret_cash_is_only_guessed():
    match = roundhouse.new("baron", NAMES[:2], seed=1, options={"secret_cash": True})
    match = played_on(match, moves=40, level="easy")
    richer = match.copy()
    richer.steps[-1] = type(match.steps[-1])(None, None, [], state := match.state.copy())
    state.update(1, cash=state.players[1].cash + 500)
    assert copy_of(match, 0).state == copy_of(richer, 0).state
    assert copy_of(match, 0).state.players[0].cash == match.state.players[0].cash
    assert "guess" in copy_of(match, 0).made_up


def test_a_copy_of_a_sealed_game_can_be_played_for_a_seat_that_is_locked():
    match = roundhouse.new("europe", NAMES[:2], seed=1)
    for seat, secret in enumerate(["a" * 32, "b" * 32]):
        match.seal(seat, secret)
    scratch = copy_of(roundhouse.load(match.code(), {0: "a" * 32}), 0)
    for _ in range(12):
        scratch.play([bots_move(scratch)])
    assert {link.owner for link in scratch.state.links} == {0, 1}


@pytest.mark.parametrize("game", games.NAMES)
def test_moves_in_a_copy_leave_the_game_alone_and_can_all_be_taken_back(game):
    match = advanced(game, 2, moves=12, level="easy")
    code, scratch = match.code(), copy_of(match, 0)
    start = scratch.state
    for _ in range(20):
        scratch.play([bots_move(scratch)])
    end = scratch.state
    for _ in range(20):
        scratch.undo()
    assert (scratch.state, match.code()) == (start, code)
    with pytest.raises(IllegalAction, match="nothing to take back"):
        scratch.undo()
    for _ in range(20):
        scratch.redo()
    assert scratch.state == end


def test_a_line_is_kept_without_the_rivals_moves_or_the_bids():
    scratch = copy_of(auction(2, board=little_board()), ANN)
    for move in "bid 1000", "pass", "build Paris C3 D3 Lyon", "upgrade", "upgrade":
        scratch.play([scratch.parsed(move)])
    assert [item.label for item in scratch.items("")] == ["Build Paris–Lyon", "Upgrade the engine"]


# Europe


def test_a_link_is_priced_in_the_auction_and_offered_only_once_it_can_be_built():
    match = auction(board=little_board())
    scratch, screen = copy_of(match, BO, OwnMoves), planner_of(match).screen()
    screen.show(scratch.scene(Cache()))
    for city in "Paris", "Lyon":
        screen.tap(PickCity(city), None)
    assert "Bo builds Paris–Lyon $4,000 · needs 1 bond" in words(screen.frame().prompt)
    plans = planned(match, BO, "build Paris C3 D3 Lyon")
    assert plans.progress(BO).first == ("Build Paris–Lyon for $4,000", "", ())
    wait_for(match, BO)
    outlook = plans.progress(BO).first
    assert "build Paris C3 D3 Lyon" in suggesting(match, outlook).frame().buttons


def test_a_link_whose_course_is_taken_is_offered_by_another_and_said_to_be_dearer():
    match = position(board=little_board())
    plans = planned(match, BO, "build Paris C3 D3 Lyon")
    match.play("build Paris C3 D3 Lyon")
    outlook = plans.progress(BO).first
    assert outlook[:2] == (
        "Build Paris–Lyon for $6,000",
        "Its course is taken, and another costs $2,000 more.",
    )
    match.play(*outlook.suggestion)
    assert plans.progress(BO) is None


def test_a_delivery_whose_cube_has_gone_is_said_to_be_impossible():
    match = position(links={"Ann": ["Lyon-Paris"], "Bo": ["Lyon-Paris"]}, cubes={"Lyon": "red"})
    plans = planned(match, BO, "deliver red Lyon Paris")
    assert plans.progress(BO).first.words == "Deliver red from Lyon to Paris for 1 point"
    match.play("deliver red Lyon Paris")
    assert "cannot be done" in plans.progress(BO).first.change
    assert not plans.progress(BO).first.suggestion


def test_a_long_link_is_one_item_that_is_offered_an_action_at_a_time():
    match = position(board=little_board())
    moves = "build Prague C6 D6 E6 F6 towards G6", "build F6 G6 H6 Berlin"
    plans = planned(match, ANN, *moves, "upgrade")
    for move, price in zip(moves, ("$12,000", "$4,000"), strict=True):
        outlook = plans.progress(ANN).first
        assert outlook.words == f"Build Prague–Berlin for {price}"
        assert move in suggesting(match, outlook).frame().buttons
        match.play(move)
        wait_for(match, ANN)
    assert plans.progress(ANN).first.words == "Upgrade the engine"


def test_a_link_that_is_only_begun_is_kept_as_far_as_it_was_drawn():
    match = position(board=little_board())
    scratch, screen = copy_of(match, ANN, OwnMoves), planner_of(match).screen()
    screen.show(scratch.scene(Cache()))
    for city in "Prague", "Berlin":
        screen.tap(PickCity(city), None)
    scratch.play([scratch.parsed("build Prague C6 D6 E6 F6 towards G6")])
    assert [item.label for item in scratch.items(screen.frame().draft)] == ["Build Prague–Berlin"]


def test_an_item_comes_back_when_its_move_is_taken_back():
    match = position()
    plans = planned(match, ANN, "upgrade", "upgrade")
    match.play("upgrade")
    assert not plans.progress(ANN).later
    match.undo()
    assert len(plans.progress(ANN).later) == 1


def test_after_a_players_last_action_the_plan_is_for_the_next_turn_with_its_income():
    state = copy_of(position(round=3, actor=BO, points=5), ANN, OwnMoves).state
    assert (state.turn, state.round, state.player.cash) == (2, 1, state.edition.income(5))
    with pytest.raises(IllegalAction, match="no action left"):
        copy_of(position(round=3, actor=BO, last_turn=1), ANN, OwnMoves)


def test_a_plan_goes_no_further_than_a_draw():
    scratch = copy_of(position(), ANN, OwnMoves)
    scratch.play([scratch.parsed("urbanize Lyon blue")])
    assert scratch.is_finished


# Rail Baron


def pricing():
    """Ann waits, with a long way to go."""

    def is_waiting(match):
        state = match.state
        return state.turn == 1 and state.round > 2 and state.bound_for(0) and len(way(state)) > 20

    def way(state):
        return detours.by_way_of(state, 0, (), BALANCED)

    match = advanced("baron", 2, until=is_waiting, level="easy")
    scratch, screen = copy_of(match, 0, OwnMoves), planner_of(match).screen()
    screen.show(scratch.scene(Cache()))
    return match, scratch, screen, way(match.state)


def test_a_route_by_way_of_a_dot_is_kept_and_followed_roll_by_roll():
    match, scratch, screen, usual = pricing()
    board, passed = match.state.rules.board, {step.end for step in usual} | {usual[0].start}
    aside = next(s.end for step in usual[8:] for s in board.steps[step.end] if s.end not in passed)
    screen.tap(Common.BOARD, board.dots[aside].at)
    assert "Your way" in screen.frame().prompt
    scratch.play(actions := screen.tap(Baron.CONFIRM, None))
    plans, ridden = seated(match, 0), ()
    plans.keep(0, scratch.items(""))
    while progress := plans.progress(0):
        if progress.first.suggestion:
            [move] = suggesting(match, progress.first).tap(Baron.CONFIRM, None)
            ridden += move.path
        match.play(move if progress.first.suggestion else match.choose(games.bot("baron", "easy")))
    assert ridden == actions[0].path
    assert aside in [step.end for step in ridden]


def test_a_route_is_said_to_be_dearer_when_a_rival_buys_a_line_of_it():
    match, scratch, screen, _ = pricing()
    scratch.play(actions := screen.tap(Baron.CONFIRM, None))
    (plans := seated(match, 0)).keep(0, scratch.items(""))
    assert not plans.progress(0).first.change
    step = next(step for step in actions[0].path if match.state.owners[step.railroad] != 1)
    match.state.owners = tuple(1 if i == step.railroad else seat for i, seat in enumerate(match.state.owners))
    assert plans.progress(0).first.change == f"It is dearer: the {step.code} now costs $5,000 a turn."


def test_any_two_cities_can_be_priced_but_not_kept():
    match, _, screen, _ = pricing()
    for intent in PriceFrom("Miami"), PriceTo("Seattle"), PriceThrough("Chicago"):
        screen.tap(intent, None)
    assert f"The trip pays ${match.state.rules.payoff('Miami', 'Seattle'):,}." in screen.frame().prompt
    assert "Your way" in screen.frame().prompt
    assert not screen.tap(Baron.CONFIRM, None)


# Railroad Tiles


def planned_turn(match, seat):
    scratch, plans = copy_of(match, seat, OwnMoves), seated(match, seat)
    state, turn = scratch.state, []
    while "done" not in map(str, turn):
        turn.append(games.bot("tiles", "easy")(match.game.view(state, seat), Chance(1)))
        state, _ = match.game.apply(state, turn[-1])
    scratch.play(turn)
    assert plans.keep(seat, scratch.items(""))
    return plans, turn


def others_move(match, column):
    match.play(f"take {column + 1}")
    while match.state.hand and not match.state.together:
        match.play(match.choose(games.bot("tiles", "easy")))


def in_round_two(**options):
    match = roundhouse.new("tiles", NAMES[:2], seed=1, options=options)
    return played_on(match, until=lambda match: match.state.round == 2, level="easy")


def test_a_turn_that_was_laid_out_while_waiting_is_ready_to_confirm():
    match = in_round_two()
    plans, turn = planned_turn(match, seat := match.state.waiting[1])
    others_move(match, (turn[0].column + 1) % 3)
    actions = suggesting(match, plans.progress(seat).first).tap(Tiles.CONFIRM, None)
    assert {*actions} == {*turn}
    for action in actions:
        match.play(action)
    assert plans.progress(seat) is None


def test_a_column_that_is_taken_spoils_the_plan():
    match = in_round_two()
    plans, turn = planned_turn(match, seat := match.state.waiting[1])
    others_move(match, turn[0].column)
    assert plans.progress(seat).first[1:] == ("That column has been taken.", ())


def test_where_all_build_at_once_the_column_is_offered_first_and_then_the_rest():
    match = in_round_two(order="together")
    plans, turn = planned_turn(match, seat := match.to_move)
    assert plans.progress(seat).first.suggestion == turn[:1]
    match.play(turn[0])
    others_move(match, (turn[0].column + 1) % 3)
    assert {*plans.progress(seat).first.suggestion} == {*turn[1:-1]}


def test_the_tiles_that_are_left_are_counted_without_their_order():
    match, other = in_round_two(), in_round_two()
    other.redeal(7)
    one, two = (join(planner_of(m).counts(Scene(m.view(None), m.seats))) for m in (match, other))
    assert one == two
    assert f"In the bag: {len(match.state.supply.bag)} tiles" in one


# Storing


def test_a_plan_outlasts_the_link_that_brings_the_next_move():
    match, store = in_round_two(), Store({})
    save_id = store.add(match, [match.state.waiting[1]], plans="{}")
    others_move(match, 0)
    assert arrivals.receive(store, match).save_id == save_id
    assert (store.save(save_id).code, store.save(save_id).plans) == (match.code(), "{}")


def test_a_plan_is_stored_without_touching_another_tabs_move():
    match, store = in_round_two(), Store({})
    save_id = store.add(match, [0, 1])
    first, second = (Session(store, save_id, store.save(save_id), match.copy()) for _ in range(2))
    second.play(["take 1"])
    first.keep_plans(text := json.dumps({"0": [1, []]}))
    assert (store.save(save_id).code, store.save(save_id).plans) == (second.match.code(), text)


@pytest.mark.parametrize("game", games.NAMES)
@pytest.mark.parametrize(
    "items", [None, [["x", [], [], 0]], [["x", ["build ?", "?"], [], 1]], [[1, 2, 3, 4]]]
)
def test_a_damaged_plan_is_ignored(game, items):
    match = advanced(game, 2, moves=8, level="easy")
    session = Session(Store({}), "game", Save(here=[0], plans=json.dumps({"0": [1, items]})), match)
    assert Plans(session, planner_of(match)).progress(0) is None
