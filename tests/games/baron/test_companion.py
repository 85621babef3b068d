import pytest

from roundhouse.core.chance import Chance
from roundhouse.games.baron.companion import Companion
from roundhouse.games.baron.game import GAME
from roundhouse.games.baron.logbook import Logbook
from tests.games.baron.sitting import intents, words
from tests.games.baron.table import BOARD


def companion(*taps, notebook=None, seed=1):
    screen = Companion({} if notebook is None else notebook, Chance(seed))
    for intent in taps:
        screen.tap(intent, None)
    return screen


def record(notebook):
    (text,) = notebook.values()
    return Logbook.read(text)


def test_it_gives_the_ruler_payoff_and_says_whose_board_it_is_measured_on():
    frame = companion("origin 0 Portland ME", "destination 0 St. Paul").frame()
    cm = BOARD.ruler_cm("Portland ME", "St. Paul")
    assert f"${500 * cm:,} for {cm} cm from Portland ME Measured on our board" in words(frame.prompt)
    assert "may differ a little from yours" in words(frame.prompt)
    assert f"{cm} cm" in frame.picture.pieces["ruler"]


@pytest.mark.parametrize("chart", ["seattle", "original"])
def test_each_trip_starts_from_the_players_last_city_and_is_read_from_the_chosen_chart(chart):
    notebook, named = {}, 0
    screen = companion(f"chart {chart}", "roll", "player 0", notebook=notebook)
    for _ in range(60):
        last = record(notebook).traveller.last_city
        screen.tap("roll", None)
        region = GAME.charts[chart].region(record(notebook).throws[0])
        assert record(notebook).naming == (region == BOARD.cities[last].region)
        if record(notebook).naming:
            named += 1
            screen.tap(f"region {region}", None)
        book = record(notebook)
        city = GAME.charts[chart].look_up(region, book.throws[1])
        lost = BOARD.cities[city].dot == BOARD.cities[last].dot
        assert (book.traveller.origin, book.traveller.destination) == (last, "" if lost else city)
        assert ("turn is lost" in screen.frame().prompt) == lost
    assert named


def test_it_remembers_names_and_cities_on_the_device():
    notebook = {}
    before = companion("name 1 <b>Bo", "player 1", "roll", "roll", "join", notebook=notebook).frame()
    after = companion(notebook=notebook, seed=2).frame()
    assert (after.standing, after.prompt) == (before.standing, before.prompt)
    assert "&lt;b&gt;Bo" in after.standing
    assert len(intents(after.standing)) == 5


def test_a_roll_for_the_wrong_player_can_be_undone():
    screen = companion("origin 0 Miami")
    before = screen.frame().standing
    screen.tap("roll", None)
    assert screen.frame().standing != before
    screen.tap("revert", None)
    assert screen.frame().standing == before


@pytest.mark.parametrize(
    "damage", [("Miami", "Atlantis"), ("{", "["), ('"turn": 0', '"turn": 9'), ("[]", "[[1]]")]
)
def test_a_damaged_record_gives_a_blank_one(damage):
    notebook = {}
    companion("origin 0 Miami", notebook=notebook)
    notebook = {key: text.replace(*damage) for key, text in notebook.items()}
    assert companion(notebook=notebook).frame().standing == companion().frame().standing


def test_taps_that_mean_nothing_change_nothing():
    screen = companion(
        "origin 9 Miami", "origin 0 Atlantis", "region Plains", "chart mine", "leave x", "board"
    )
    assert screen.frame().standing == companion().frame().standing


def test_homes_are_rolled_in_turn_and_stay_shown():
    notebook = {}
    screen = companion(notebook=notebook)
    while "home" in words(screen.frame().buttons):
        screen.tap("roll", None)
    homes = [traveller.home for traveller in record(notebook).travellers]
    assert len(set(homes) - {""}) == 4
    for intent in ("origin 0 Miami", "destination 0 Reno"):
        screen.tap(intent, None)
    assert f"Home: {homes[0]}" in words(screen.frame().prompt)


def test_the_dice_show_a_region_that_was_named():
    notebook = {}
    screen = companion("roll", "player 0", notebook=notebook)
    while not record(notebook).naming:
        screen.tap("roll", None)
    region = "Southwest" if record(notebook).rolled == ("Plains",) else "Plains"
    screen.tap(f"region {region}", None)
    assert f"Named {region}" in words(screen.frame().prompt)
