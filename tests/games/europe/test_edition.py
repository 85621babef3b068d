"""Two editions side by side, each with its own numbers."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

import roundhouse
from roundhouse import Match, games
from roundhouse.core.errors import BadData
from roundhouse.core.screen import Scene
from roundhouse.games.europe.drawing import art
from roundhouse.games.europe.rules.edition import FIRST
from roundhouse.games.europe.rules.game import VERSIONS, Europe
from roundhouse.games.europe.screen.intents import Do
from tests.games.europe.positions import EUROPE, acts, little_board, position

DEFINITION = games.definition("europe")
SECOND = replace(
    FIRST,
    version=2,
    rounds=2,
    markers_to_end={2: 3},
    starting_cash=(7_000, 9_000),
    income_track=(4_000, 8_000, 12_000),
    bond_value=8_000,
    bond_penalty=2,
    bid_step=2_000,
    most_tiles=3,
    tile_prices={".": 1_000, "~": 2_000, "^": 6_000},
    engine_prices={2: 3_000, 3: 6_000},
    urbanize_price=7_000,
    bag={"red": 30, "yellow": 20, "blue": 20, "black": 20},
)


def test_the_rules_page_marks_the_figures_of_the_newest_edition():
    page = (Path(__file__).parents[3] / "docs/rules/europe.md").read_text("utf-8")
    marks = re.findall(r'<data value="([^"]*)">([^<]*)</data>', page)
    assert set(marks) == set(VERSIONS[-1].figures(roundhouse.new("europe", ["Ann", "Bo"], 1).state).items())


def shown(match, screen):
    screen.show(
        Scene(
            match.view(None), match.seats, match.to_move, own_views={match.to_move: match.view(match.to_move)}
        )
    )
    frame = screen.frame()
    screen.tap(Do.INCOME, None)
    return frame.status + frame.standing + frame.prompt + screen.frame().sheet.body


def test_two_editions_are_played_drawn_shown_and_saved_turn_about(monkeypatch):
    both = {1: EUROPE, 2: Europe(SECOND)}
    monkeypatch.setattr(games, "versions", lambda name: both)
    matches = {number: Match(game, ["Ann", "Bo"], 5) for number, game in both.items()}
    screens, said = {number: DEFINITION.screen() for number in both}, dict.fromkeys(both, "")
    alone = Match(Europe(replace(FIRST)), ["Ann", "Bo"], 5)
    assert [player.cash for player in matches[2].state.players] == [7_000, 9_000]
    while not matches[2].over:
        for match in (*matches.values(), alone):
            match.play(match.choose(games.bot("europe", "normal")))
        for number, match in matches.items():
            said[number] += "" if match.over else shown(match, screens[number])
    assert matches[1].actions == alone.actions
    for first, second in [
        ("0 of 9", "0 of 3"),
        ("3 rounds", "2 rounds"),
        ("up to 4 tiles", "up to 3 tiles"),
        ("Urbanize<small>$10,000", "Urbanize<small>$7,000"),
        ("brings $5,000", "brings $8,000"),
        ("<small>86+", "<small>2+"),
    ]:
        assert [first in said[1], second in said[1], first in said[2], second in said[2]] == [1, 0, 0, 1]
    assert "Mountain" in art.backdrop(SECOND)
    assert ["$6,000" in art.backdrop(edition) for edition in (FIRST, SECOND)] == [False, True]
    assert both[2].figures(matches[2].state)["bond_value"] == "$8,000"
    for match in matches.values():
        loaded = roundhouse.load(match.code())
        assert (loaded.state, loaded.state.edition) == (match.state, match.state.edition)
    assert matches[2].game.sheet(matches[2].state)[-1].tip == "Each bond costs 2 points."


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"most_tiles": 5}, "4 tiles an action"),
        ({"bid_step": 500}, "whole thousands"),
        ({"engine_prices": {3: 1_000}}, "each level from 2"),
        ({"engine_prices": dict.fromkeys(range(2, 10), 1_000)}, "8 at most"),
    ],
)
def test_an_edition_that_could_not_be_saved_or_played_is_refused(change, why):
    with pytest.raises(BadData, match=why):
        Europe(replace(FIRST, **change))


def test_braces_in_a_name_stay_braces_in_the_log():
    match = position(
        board=little_board(cities={"Paris": "B3", "{0}": "E3", "}{x": "I3"}), cubes={"{0}": "red"}
    )
    acts(match, 0, "build Paris C3 D3 {0}", "deliver red {0} Paris", "urbanize }{x blue")
    log = " ".join(match.log())
    for words in "builds Paris–{0} for", "from {0} to Paris", "{0} is empty", "urbanizes }{x to", "}{x gets":
        assert words in log
