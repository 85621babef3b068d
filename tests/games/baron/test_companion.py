import pytest

from roundhouse.core.chance import Chance
from roundhouse.core.intents import Common
from roundhouse.games.baron.rules.edition import FIRST
from roundhouse.games.baron.screen.companion import Companion
from roundhouse.games.baron.screen.companion.intents import (
    Do,
    NameRegionFor,
    Remove,
    Rename,
    Select,
    SetDestination,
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
