"""The order in which everyone takes a column, and then all build at once."""

from itertools import permutations

import pytest

import roundhouse
from roundhouse import IllegalAction
from roundhouse.core.game import StepIn
from roundhouse.core.intents import Common, ShowPlayer
from roundhouse.core.screen import Scene
from roundhouse.games.tiles.help import coach, guide
from roundhouse.games.tiles.rules.actions import Discard, Done, Take
from roundhouse.games.tiles.rules.state import Hand
from roundhouse.games.tiles.screen import TilesScreen
from roundhouse.games.tiles.screen.intents import Do, HoldTile, PickColumn
from tests.games.tiles import referee
from tests.games.tiles.person import Person, words
from tests.games.tiles.positions import alter, new, next_turn, played


def take_columns(match):
    while match.state.hand is None:
        match.play(next(match.legal()))
    return match


def building(players=3, seed=1):
    return take_columns(new(players, seed, order="together"))


def turn_of(match, seat, level="easy"):
    own = match.copy()
    own.play(StepIn(seat))
    return [StepIn(seat), *next_turn(own, level)]


def play(match, actions):
    return [event for action in actions for event in match.play(action)]


def test_everyone_takes_a_column_in_turn_before_anyone_builds():
    match = new(3, order="together")
    order = match.state.order
    for column, seat in enumerate(order):
        assert match.movers == (seat,)
        with pytest.raises(IllegalAction, match="only while everyone is building"):
            match.play(StepIn(seat))
        match.play(Take(column))
    assert match.movers == order
    assert not any(isinstance(action, StepIn) for action in match.legal())


def test_a_seat_steps_in_silently_until_another_has_begun_and_not_once_it_has_finished():
    match = building()
    first, second, third = match.state.order
    log, (_, begin, *rest) = match.log(), turn_of(match, third)
    assert not match.play(f"step in {third}")
    assert (match.movers, match.log()) == ((third, first, second), log)
    match.play(begin)
    assert match.movers == (third,)
    with pytest.raises(IllegalAction, match="must finish first"):
        match.play(StepIn(first))
    play(match, rest)
    assert match.movers == (first, second)
    for seat in third, 7:
        with pytest.raises(IllegalAction, match="nothing to place"):
            match.play(StepIn(seat))


def test_nobody_steps_in_when_players_build_in_turn():
    match = new(2)
    match.play("take 1")
    assert match.movers == (match.to_move,)
    with pytest.raises(IllegalAction, match="only while everyone is building"):
        match.play(StepIn(1 - match.to_move))


def test_every_round_comes_out_the_same_whoever_finishes_first():
    match = new(3, seed=2, order="together")
    while not match.over:
        take_columns(match)
        turns, ends = [turn_of(match, seat, "random") for seat in range(3)], []
        for order in permutations(turns):
            ends.append(trial := match.copy())
            for action in (action for turn in order for action in turn):
                before, events = trial.state, trial.play(action)
                referee.audit(before, action, trial.state, events)
        assert all(end.state == trial.state for end in ends)
        match = trial
    loaded = roundhouse.load(match.code())
    assert (loaded.state, loaded.actions) == (match.state, match.actions)


def test_animals_go_back_to_the_bag_in_turn_order_whoever_finishes_first():
    match, kinds = building(), ("pig", "cow", "sheep")
    order = match.state.order
    hands = {seat: Hand((), (), (kind,), False) for seat, kind in zip(order, kinds, strict=True)}
    alter(match, hands=hands, hand=hands[order[0]])
    for seats in permutations(order):
        trial = match.copy()
        play(trial, [action for seat in seats for action in (StepIn(seat), Done())])
        assert trial.state.returned == kinds


def test_a_game_without_the_option_keeps_the_code_of_the_first_release():
    assert roundhouse.new("tiles", ["Ann", "Bo"], seed=1).code() == "RH100X7MoCsoE1ZceLQrq8CMJDXnU5ZTl"


def test_alone_the_order_changes_nothing():
    assert played(order="together").state == played().state


def test_the_column_and_the_building_are_advised_and_reviewed_apart():
    match = new(2, order="together")
    view = match.view(None)
    best, *_, worst = coach.advise(view)
    (take,) = best.actions
    assert best.label == f"Take column {take.column + 1}"
    assert coach.second_guess(view, best.actions) is None
    assert coach.second_guess(view, worst.actions) == best._replace(worth=best.worth - worst.worth)

    play(match, [take, next(match.legal())])
    view, good = match.view(None), coach.advise(match.view(None))[0].actions
    match.play(Discard(view.hand.tiles[0].name))
    poor = [match.actions[-1], *next_turn(match, "random")]
    assert coach.second_guess(view, good) is None
    assert coach.second_guess(view, poor).actions == good
    assert coach.second_guess(view, [StepIn(match.to_move), *poor]) is None
    assert coach.second_guess(match.view(None), poor[1:]) is None


def test_a_column_is_picked_and_then_confirmed():
    ann = Person(new(2, order="together")).tap(PickColumn(2))
    seat, moves = ann.match.to_move, len(ann.match.actions)
    assert words(ann.frame.buttons) == "Take column 3"
    assert words(ann.hint([Take(0)]).frame.buttons) == "Take column 1"
    assert len(ann.tap(Common.CANCEL).match.actions) == moves
    assert ann.tap(ann.primary).match.state.columns[2].taken_by == seat


def test_an_onlooker_sees_and_hears_everyone_who_is_building():
    match, screen = building(), TilesScreen()
    screen.show(Scene(match.view(None), match.seats))
    described = " ".join(guide.describe(match.view(None), match.seats))
    for name in match.names:
        assert f"{name} is building" in words(screen.frame().prompt)
        assert f"{name} has still to place" in described


@pytest.mark.parametrize("looks_away", [False, True])
def test_another_players_turn_arrives_without_disturbing_ones_own(looks_away):
    match, screen = building(), TilesScreen()
    first, second, seat = match.state.order

    def show(events=(), draft=""):
        own = match.copy()
        own.play(StepIn(seat))
        screen.show(Scene(own.view(None), match.seats, seat, events, {seat: own.view(seat)}, draft))

    show()
    tiles = match.state.hands[seat].tiles
    for intent in (
        Do.NEXT_PLACE,
        HoldTile(tiles[-1].name),
        Do.NEXT_PLACE,
        ShowPlayer(second if looks_away else seat),
    ):
        screen.tap(intent, None)
    before = screen.frame()
    show(play(match, turn_of(match, first)), before.draft)
    after = screen.frame()
    assert after.standing != before.standing
    for part in "picture", "focus", "prompt", "buttons", "draft":
        assert getattr(after, part) == getattr(before, part)
    screen.tap(ShowPlayer(seat), None)
    screen.tap(Do.NEXT_PLACE, None)
    assert screen.frame().draft.split(";")[0] == before.draft.split(";")[0]
    assert screen.frame().draft != before.draft
