"""What is counted for a player: the gaps in mainlines, the warning, the bag and the deck."""

import html
import re
from itertools import pairwise

import pytest

from roundhouse import games
from roundhouse.core.html import join
from roundhouse.core.screen import Scene
from roundhouse.games.europe.analysis import mainlines, routing
from roundhouse.games.europe.rules import network, track
from roundhouse.games.europe.rules.board import Mainline
from roundhouse.games.europe.rules.events import MainlineWon
from roundhouse.games.europe.screen import threats
from roundhouse.games.europe.screen.counts import counts
from tests.browser.games import advanced
from tests.games.europe.positions import ANN, BO, acts, little_board, position

PARIS_MILAN = Mainline(("Paris", "Milan"), 5)


def on_a_little_board(board=None, **parts):
    board = board or little_board()
    board.mainlines = (PARIS_MILAN,)
    return position(board=board, **parts)


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


def prompt_of(match, seat, screen=None):
    screen, actor = screen or games.definition("europe").screen(), seat if seat == match.to_move else None
    screen.show(Scene(match.view(None), match.seats, actor, own_views={seat: match.view(seat)}))
    return words(screen.frame().prompt)


def test_a_players_own_links_are_free_and_a_rivals_are_in_the_way():
    view = on_a_little_board(links=["Paris C3 D3 Lyon"]).view(None)
    assert mainlines.gap(view, ANN, PARIS_MILAN) == (6000, 1)
    assert mainlines.gap(view, BO, PARIS_MILAN) == (12000, 2)


@pytest.mark.parametrize("begun", ["Lyon F3 G3 towards H3", "Milan H3 G3 towards F3"])
def test_an_unfinished_link_counts_from_either_end(begun):
    view = on_a_little_board(links=["Paris C3 D3 Lyon", begun]).view(None)
    assert mainlines.gap(view, ANN, PARIS_MILAN) == (2000, 1)
    assert mainlines.is_one_build_away(view, ANN, PARIS_MILAN)


def test_a_rivals_city_charter_cuts_a_player_off():
    view = on_a_little_board(links=["Paris C3 D3 Lyon"], cards={"Bo": ["City Charter Milan"]}).view(None)
    assert mainlines.gap(view, ANN, PARIS_MILAN) is None
    assert not mainlines.is_one_build_away(view, ANN, PARIS_MILAN)


def test_every_chain_that_is_priced_can_be_built_and_wins_its_mainline():
    view, built = advanced("europe", 4, moves=70, level="easy").view(None), 0
    for seat in view.order:
        for line in view.board.mainlines:
            state = view.copy()
            state.actor = seat
            if chain := mainlines.cheapest_chain(view, seat, *line.ends):
                for path in (path for course in chain for path in routing.stages(view.edition, course)):
                    track.build(state, track.build_along(view.board, path), [])
                assert network.joins(state, seat, *line.ends)
                built += 1
    assert built > 10


def test_whoever_wins_a_mainline_was_one_build_from_it():
    steps = advanced("europe", 3, level="easy").steps
    won = [
        mainlines.is_one_build_away(before.state, event.seat, event.line)
        for before, step in pairwise(steps)
        for event in step.events
        if isinstance(event, MainlineWon)
    ]
    assert won
    assert all(won)


def test_the_warning_is_of_rivals_only_and_ends_when_the_mainline_is_won():
    match = on_a_little_board(links={"Bo": ["Paris C3 D3 Lyon"]})
    assert "Bo is one build from Paris–Milan." in prompt_of(match, ANN)
    assert "one build" not in prompt_of(match, BO)
    assert "one build" not in prompt_of(acts(match, BO, "build Lyon F3 G3 H3 Milan"), ANN)


def test_the_warning_is_worked_out_again_only_when_track_is_laid(monkeypatch):
    match, screen, asked = on_a_little_board(), games.definition("europe").screen(), []
    monkeypatch.setattr(threats, "is_one_build_away", lambda _, seat, __: asked.append(seat))
    for move in "pass", "upgrade", "build Paris C3 D3 Lyon":
        prompt_of(match, ANN, screen)
        match.play(move)
    assert asked == [1, 2]
    prompt_of(match, ANN, screen)
    assert asked == [1, 2, 1, 2]


def test_the_counts_give_the_bag_the_mainlines_each_players_deliveries_and_the_deck():
    match = on_a_little_board(
        links={"Bo": ["Paris C3 D3 Lyon"]}, cubes={"Lyon": "red red blue"}, deck=["Tunnel Engineer"] * 2
    )
    said = words(join(counts(Scene(match.view(None), match.seats))))
    assert "122 cubes 23 red 25 yellow 24 blue" in said
    assert "Ann $12,000 , 2 builds Bo $6,000 , 1 build" in said
    assert "Ann can deliver no cube" in said
    assert "Bo can deliver 2 cubes, with engine 1 red Lyon to Paris Bo +1" in said
    assert "Not yet seen: 2 cards Tunnel Engineer 2 cards" in said
