import re

import pytest

from roundhouse import IllegalAction
from roundhouse.core.chance import Chance
from roundhouse.core.intents import Common
from roundhouse.games.baron.rules.edition import FIRST
from roundhouse.games.baron.screen.companion import Companion
from roundhouse.games.baron.screen.companion.intents import (
    Do,
    NameRegionFor,
    Remove,
    Rename,
    RollFor,
    Select,
    SetDestination,
    SetHome,
    SetOrigin,
    UseChart,
)
from roundhouse.games.baron.screen.companion.notes import Notes
from tests.games.baron.driver import intents, primary, words
from tests.games.baron.positions import BOARD


def roll(screen):
    screen.tap(primary(screen.frame()), None)


def companion(*taps, notebook=None, seed=1):
    screen = Companion({} if notebook is None else notebook, Chance(seed))
    for intent in taps:
        screen.tap(primary(screen.frame()) if intent is roll else intent, None)
    return screen


def record(notebook):
    (text,) = notebook.values()
    return Notes.read(text)


def test_it_gives_the_ruler_payoff_and_says_whose_board_it_is_measured_on():
    frame = companion(SetOrigin("orange", "Portland ME"), SetDestination("orange", "St. Paul")).frame()
    cm = BOARD.ruler_cm("Portland ME", "St. Paul")
    assert f"${500 * cm:,} for {cm} cm from Portland ME Measured on our board" in words(frame.prompt)
    assert "may differ a little from yours" in words(frame.prompt)
    assert f"{cm} cm" in frame.picture.pieces["ruler"]


@pytest.mark.parametrize("chart", ["seattle", "original"])
def test_each_trip_starts_from_the_players_last_city_and_is_read_from_the_chosen_chart(chart):
    notebook, named = {}, 0
    screen = companion(UseChart(chart), roll, Select("orange"), notebook=notebook)
    for _ in range(60):
        last = record(notebook).traveller.last_city
        roll(screen)
        region = FIRST.charts[chart].region(record(notebook).throws[0])
        assert record(notebook).naming == (region == BOARD.cities[last].region)
        if record(notebook).naming:
            named += 1
            screen.tap(NameRegionFor("orange", region), None)
        book = record(notebook)
        city = FIRST.charts[chart].look_up(region, book.throws[1])
        lost = BOARD.cities[city].dot == BOARD.cities[last].dot
        assert (book.traveller.origin, book.traveller.destination) == (last, "" if lost else city)
        assert ("turn is lost" in screen.frame().prompt) == lost
    assert named


def test_it_remembers_names_and_cities_on_the_device():
    notebook = {}
    before = companion(
        Rename("teal", "<b>Bo"), Select("teal"), roll, roll, Do.ADD_PLAYER, notebook=notebook
    ).frame()
    after = companion(notebook=notebook, seed=2).frame()
    assert (after.standing, after.prompt) == (before.standing, before.prompt)
    assert "&lt;b&gt;Bo" in after.standing
    assert len(intents(after.standing)) == 5


def test_a_roll_for_the_wrong_player_can_be_undone():
    screen = companion(SetOrigin("orange", "Miami"))
    before = screen.frame().standing
    roll(screen)
    assert screen.frame().standing != before
    screen.tap(Do.UNDO, None)
    assert screen.frame().standing == before


@pytest.mark.parametrize(
    "damage", [("Miami", "Atlantis"), ("{", "["), ('"turn": 0', '"turn": 9'), ("[]", "[[1]]")]
)
def test_a_damaged_record_gives_a_blank_one(damage):
    notebook = {}
    companion(SetOrigin("orange", "Miami"), notebook=notebook)
    notebook = {key: text.replace(*damage) for key, text in notebook.items()}
    assert companion(notebook=notebook).frame().standing == companion().frame().standing


def test_taps_that_mean_nothing_change_nothing():
    screen = companion(
        SetOrigin("mauve", "Miami"),
        SetOrigin("orange", "Atlantis"),
        NameRegionFor("orange", "Plains"),
        UseChart("mine"),
        Remove("x"),
        Common.BOARD,
    )
    assert screen.frame().standing == companion().frame().standing


def test_homes_are_rolled_in_turn_and_stay_shown():
    notebook = {}
    screen = companion(notebook=notebook)
    while "home" in words(screen.frame().buttons):
        roll(screen)
    homes = [traveller.home for traveller in record(notebook).travellers]
    assert len(set(homes) - {""}) == 4
    for intent in (SetOrigin("orange", "Miami"), SetDestination("orange", "Reno")):
        screen.tap(intent, None)
    assert f"Home: {homes[0]}" in words(screen.frame().prompt)


def test_the_dice_show_a_region_that_was_named():
    notebook = {}
    screen = companion(roll, Select("orange"), notebook=notebook)
    while not record(notebook).naming:
        roll(screen)
    region = "Southwest" if record(notebook).rolled == ("Plains",) else "Plains"
    screen.tap(NameRegionFor("orange", region), None)
    assert f"Named {region}" in words(screen.frame().prompt)


def test_a_row_is_one_button_that_selects_its_player_and_the_roll_button_names_them():
    screen = companion(Rename("teal", "Bo"), SetOrigin("teal", "Reno"), SetOrigin("orange", "Miami"))
    rows = re.findall(r"<button.*?</button>", screen.frame().standing)
    assert (words(rows[1]), intents(rows[1])) == ("Bo Reno", [Select("teal")])
    screen.tap(Select("teal"), None)
    assert words(screen.frame().buttons).endswith("Roll for Bo from Reno")


def test_a_home_set_by_hand_is_where_the_first_trip_starts_and_is_never_rolled_over():
    notebook = {}
    screen = companion(
        SetHome("teal", "Reno"), SetHome("teal", "Boston"), Select("orange"), notebook=notebook
    )
    while "a home city" in words(screen.frame().buttons):
        roll(screen)
    screen.tap(Select("teal"), None)
    assert primary(screen.frame()) == RollFor("teal", "Boston")
    roll(screen)
    assert record(notebook).travellers[1].home == "Boston"


# As the first release stored it: Pink's home was set by hand, and Teal has a region to name.
RELEASED = {
    "baron companion": '{"travellers": [["Ann", "orange", "Miami", "Reno", "Miami"], '
    '["Teal", "teal", "Knoxville",'
    ' "Casper", "Denver"], ["Pink", "pink", "", "", "Boston"], ["Green", "green", "", "", ""]], "chart_name":'
    ' "seattle", "turn": 1, "throws": [[5, 6, 1]], "rolled": ["Northwest"], "note": ""}'
}


def test_the_first_releases_notes_open_whole():
    frame = companion(notebook=dict(RELEASED)).frame()
    assert "Ann Miami Reno" in words(frame.standing)
    assert "Pink Boston Green" in words(frame.standing)
    assert "Teal rolled their own region" in words(frame.prompt)


@pytest.mark.parametrize(
    "meanwhile",
    [
        [Select("orange")],
        [Select("green"), roll],
        [Remove("orange")],
        [SetHome("pink", "Reno")],
        [Select("pink"), Do.ADD_PLAYER],
    ],
)
def test_a_region_to_name_waits_for_its_player(meanwhile):
    notebook = dict(RELEASED)
    before = companion(notebook=notebook).frame().prompt
    assert "Teal Casper Name a region" in words(companion(*meanwhile, notebook=notebook).frame().standing)
    screen = companion(Select("teal"), notebook=notebook)
    assert screen.frame().prompt == before
    screen.tap(NameRegionFor("teal", "Southeast"), None)
    assert BOARD.cities[record(notebook).traveller.destination].region == "Southeast"


def test_an_older_tab_never_erases_a_newer_ones_trips():
    notebook = {}
    older = companion(SetOrigin("orange", "Miami"), notebook=notebook)
    stale_roll = primary(older.frame())
    companion(SetDestination("orange", "Reno"), SetOrigin("teal", "Fargo"), notebook=notebook)
    trips = record(notebook).travellers
    with pytest.raises(IllegalAction, match="another tab"):
        older.tap(stale_roll, None)
    for intent in Do.UNDO, Select("pink"), Rename("green", "Di"), Do.UNDO, Do.UNDO:
        older.tap(intent, None)
    assert record(notebook).travellers == trips
    assert "Miami Reno" in words(older.frame().standing)
