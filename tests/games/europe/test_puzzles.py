"""The puzzles that are shipped, and the rules that they are played by."""

import datetime
import hashlib

import pytest

from roundhouse import IllegalAction, games
from roundhouse.core import puzzles
from roundhouse.core.data import read_text
from roundhouse.games.europe.analysis import routing
from roundhouse.games.europe.rules import puzzle, track
from roundhouse.games.europe.rules.actions import Build, Pass, Take, Urbanize
from roundhouse.games.europe.screen.building import Shaping
from roundhouse.games.europe.screen.puzzle import EuropePuzzle
from roundhouse.tools.puzzles import search
from roundhouse.web.play import days

DATA = read_text("roundhouse.games.europe", puzzles.FILE)
WRITTEN = [line for line in DATA.split() if "-" not in line]
FIRST_RUN = 406, "ed61c63689b6298bb745f0285cad7a255e426cbd0606d2ffc5d4fbe68fd8c767"


def test_no_released_puzzle_has_changed_or_moved():
    size, digest = FIRST_RUN
    first_run = DATA.split()[: size + 1]
    assert hashlib.sha256(" ".join(first_run).encode()).hexdigest() == digest
    assert first_run[0] == days.FIRST
    assert all("-" in line for line in DATA.split()[size + 1 : size + 2])
    assert len(set(WRITTEN)) == len(WRITTEN) > 366


def through_the_games_rules(start, line):
    """The rivals pass. The solver moves first in each round, so the turn does not end."""
    game, state = games.versions("europe")[1], start.copy()
    state.order = tuple(range(len(state.players)))
    for action in line:
        while state.actor != puzzle.SOLVER:
            state, _ = game.apply(state, Pass())
        state, _ = game.apply(state, action)
    return state.players[0].points - state.players[0].bonds


def test_every_best_line_is_legal_in_the_game_itself_and_beats_the_greedy_line():
    for written in WRITTEN:
        start, best, greedy = read = puzzle.read(written)
        scores = [through_the_games_rules(start, line) for line in (best, greedy)]
        assert scores == [puzzle.score(puzzle.after(start, line)) for line in (best, greedy)]
        assert scores[0] > scores[1]
        assert puzzle.write(read) == written


@pytest.mark.parametrize("written", WRITTEN[:7])
def test_the_search_finds_nothing_better_in_the_first_week(written):
    start, best, greedy = puzzle.read(written)
    assert search.Search(start).better_than(puzzle.score(puzzle.after(start, best))) == []
    assert search.greedy(start) == greedy


def test_nothing_is_drawn_and_there_is_no_fourth_action():
    start, best, _ = puzzle.read(WRITTEN[0])
    for action in Urbanize("Lyon", "blue"), Take("City Growth", "Paris"):
        with pytest.raises(IllegalAction, match="build, deliver or upgrade"):
            puzzle.act(start, action)
    with pytest.raises(IllegalAction, match="All three actions"):
        puzzle.after(start, [*best, Pass(), Pass(), Pass(), Pass()])


@pytest.mark.parametrize("written", WRITTEN[:7])
def test_each_step_of_the_answer_can_be_shown(written):
    shown = EuropePuzzle(written)
    screen = shown.screen()
    for step, action in enumerate(shown.best):
        screen.show(shown.scene("Brunel", shown.best[:step], about_to=action))
        assert screen.frame().is_hint
    assert all(each.words for each in shown.told(shown.best))


def test_a_run_comes_round_again_and_a_later_run_changes_no_earlier_day():
    first = "2027-01-04 a b c d e f g"
    dates = [str(datetime.date(2027, 1, 3) + datetime.timedelta(n)) for n in range(25)]
    before = [puzzles.written_for(first, date) for date in dates]
    after = [puzzles.written_for(f"{first} 2027-01-18 h i j k l m n", date) for date in dates]
    assert before == ["", *"abcdefg" * 3, *"abc"]
    assert after == [*before[:15], *"hijklmn", *"hij"]


def as_offered(state, line):
    """The line with each link on a course that the page offers: the cheapest, or that of fewer actions."""
    line = list(line)
    while line:
        actions = [line.pop(0)]
        if isinstance(first := actions[0], Build):
            while not actions[-1].finishes:
                actions.append(line.pop(0))
            offers = (Shaping(first.path[:1], actions[-1].path[-1], hurried=each) for each in (False, True))
            ways = (routing.stages(state.edition, offer.routed(state).course) for offer in offers)
            stages = next(way for way in ways if len(way) <= len(actions))
            actions = [track.build_along(state.board, stage) for stage in stages]
        state = puzzle.after(state, actions)
    return state


def test_every_best_score_can_be_reached_without_reshaping_a_course():
    for written in WRITTEN:
        start, best, _ = puzzle.read(written)
        assert puzzle.score(as_offered(start, best)) == puzzle.score(puzzle.after(start, best))
