"""Making a board, with no browser."""

import asyncio
import json
from dataclasses import replace

import pytest

from roundhouse.core.errors import Refused
from roundhouse.core.workshop import Stroke, Trial
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.designs import editions, packing
from roundhouse.games.europe.rules.designs.design import Design
from roundhouse.games.europe.screen.workshop import intents, trials
from roundhouse.games.europe.screen.workshop.editor import Editor
from roundhouse.games.europe.screen.workshop.intents import AddItem, Set, SetCity, SetItem, Step
from roundhouse.web.play.thinker import Thinker
from roundhouse.web.play.trials import run

at = hexes.named


def stroke(*names):
    return Stroke(tuple(hexes.centre(at(name)) for name in names))


def after(editor, *taps):
    """Each step must draw, and be stored whole."""
    for tap in taps:
        editor.tap(tap)
        editor.frame()
        assert packing.from_code(editor.listing.code) == editor.design
    return editor


def europe(*taps):
    return after(Editor(editions.built_in("europe")), *taps)


def small(*taps):
    land = Set("size", "fill"), stroke("A1")
    cities = Set("tab", "cities"), stroke("B2"), stroke("E2"), stroke("C5")
    colours = SetCity(at("B2"), "colour", "red"), SetCity(at("E2"), "colour", "blue")
    return after(Editor(Design(columns=7, rows=6)), *land, *cities, *colours, *taps)


def test_a_stroke_is_one_step_to_undo_and_a_new_one_ends_the_redoing():
    editor = after(Editor(Design()), stroke("A1", "B1", "Z40"), Set("tool", "^"), stroke("B1"), stroke("B1"))
    assert editor.design.terrain == {at("A1"): ".", at("B1"): "^"}
    assert after(editor, Step.UNDO_EDIT, Step.UNDO_EDIT).design == Design()
    assert after(editor, Step.REDO_EDIT).design.terrain == {at("A1"): ".", at("B1"): "."}
    assert after(editor, Set("tool", "-"), stroke("A1"), Step.REDO_EDIT).design.terrain == {at("B1"): "."}


def test_going_over_a_ridge_again_removes_it():
    side = Stroke((hexes.towards(at("C3"), 0),))
    editor = small(Set("tab", "map"), Set("tool", "ridge"), side)
    assert editor.design.ridges == {(at("C3"), at("D3"))}
    assert not after(editor, side).design.ridges


def test_mainlines_cards_and_barons_follow_a_city_that_is_renamed_or_removed():
    editor = europe(SetCity(at("D20"), "name", "  <i>Mayrit {0} "), intents.RemoveCity(at("J13")))
    assert not editor.draft.problems
    written = repr(editor.design)
    assert "Madrid" not in written
    assert "Paris" not in written
    assert "<i>Mayrit {0}, Barcelona" in editor.design.barons["Alfonso"].text
    frame = after(editor, Set("tab", "rules")).frame()
    assert "&lt;i&gt;Mayrit" in frame.panel
    assert "<i>" not in frame.panel + frame.layers["pieces"]


@pytest.mark.parametrize(
    ("tap", "words"),
    [
        (SetCity(at("B2"), "name", "city 2"), "Another city"),
        (SetCity(at("B2"), "name", " "), "needs a name"),
        (intents.Describe("name", "n" * 41), "40 characters"),
        (intents.Resize("rows", "61"), "from 2 to 60"),
        (intents.Resize("columns", ""), "whole number"),
        (intents.Resize("rows", "4"), "City 3 would be off the grid"),
        (intents.Shift(3), "at the edge"),
        (intents.SetNumber("income_track", 0, "1 2 x"), "whole number"),
        (stroke("B2", "E2"), "City 2 is there already"),
    ],
)
def test_what_is_refused_says_why_and_changes_nothing(tap, words):
    before = (editor := small()).design
    with pytest.raises(Refused, match=words):
        editor.tap(tap)
    assert editor.design is before


def test_moving_and_turning_the_map_keep_every_distance_and_ridge():
    def shape(design):
        cells = [city.at for city in design.cities]
        ridges = sorted(sum(hexes.distance(cells[0], end) for end in pair) for pair in design.ridges)
        return [hexes.distance(a, b) for a in cells for b in cells], len(design.terrain), ridges

    before = (editor := europe()).design
    for tap in intents.Shift(0), intents.Shift(2), intents.TurnBoard(1), intents.TurnBoard(-1):
        old = editor.design
        assert shape(after(editor, tap).design) == shape(before)
        assert editor.design.cities != old.cities


def test_lists_and_numbers_reach_the_game():
    editor = small(
        Set("tab", "rules"), AddItem("mainlines", "mainline"), SetItem("mainlines", 0, "points", "9")
    )
    after(editor, Set("part", "cards"), intents.ClearList("cards"), AddItem("cards", "Hotel"))
    after(editor, SetItem("cards", 0, "city", "City 3"), Set("part", "barons"), AddItem("barons", "*"))
    after(editor, SetItem("barons", 10, "aim", "join"), SetItem("barons", 10, "name", "Aunt May"))
    after(editor, Set("part", "numbers"), intents.SetNumber("tile_prices", 2, "7"))
    edition = editions.edition_of(editor.design)
    assert edition.board.mainlines[0].points == 9
    assert edition.decks.card_names == ("Hotel City 3",)
    assert edition.decks.barons["Aunt May"].cities == ("City 1", "City 2")
    assert edition.tile_prices["^"] == 7000
    assert not after(editor, intents.Supply("tile_prices")).design.numbers


def test_a_problem_leads_to_the_controls_that_mend_it():
    editor = small(intents.SetNumber("markers_to_end", 0, "9"))
    assert "9 empty markers" in editor.frame().problems
    assert after(editor, intents.ShowProblem(0)).settings[:4:3] == ("rules", "numbers")
    with pytest.raises(Refused, match="9 empty markers"):
        editor.new_trial()


def test_a_trial_plays_its_games_and_names_what_was_never_used(monkeypatch):
    monkeypatch.setattr("roundhouse.fresh_seed", iter(range(9)).__next__)
    editor, thinker = small(Set("games", "2"), Set("tab", "try")), Thinker()

    async def ask(code):
        return json.loads(thinker.answer(json.dumps({"job": "play on", "code": code})))

    asyncio.run(run("europe", trial := editor.new_trial(), ask, editor.frame))
    assert (len(trial.tallies), trial.is_running) == (2, False)
    assert "2 games of 3 normal computers" in editor.frame().panel
    assert trials.uses([trials.Tally(*each).cities for each in trial.tallies])["City 1"].games == 2

    game = trials.Tally(5, [9, 3], False, {"Ash": True, "Elm": None, "Oak": False}, {})
    four = Trial("", 2, 4, [game] * 4)
    assert trials.notes(four) == {"Ash": "wins", "Elm": "unused"}
    assert trials.notes(replace(four, tallies=[game] * 3)) == {"Elm": "unused"}
