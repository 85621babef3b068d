import pytest

from roundhouse.games.tiles.rules.edition import FIRST
from roundhouse.games.tiles.rules.scoring import tally
from roundhouse.games.tiles.rules.state import Player
from tests.games.tiles.positions import (
    BARN,
    MEADOW,
    RAIL,
    ROAD,
    TOWN,
    VILLAGE,
    alter,
    landscape,
    new,
    objective,
    tile,
)

M = MEADOW
HALT = tile(railway="E W", highway="N", station=True)
WALKER = tile(highway="E W", pins="traveller")


def points(board, row):
    return tally(Player(0, (), board), FIRST).points[row]


def airport(row):
    rows = [[M, M, TOWN], [M, M, TOWN], [M, M, VILLAGE], [M, M, M]]
    rows[row][0] = objective("airport", 1)
    return landscape(*rows)


def central_station(stations):
    # The last Station is reached only by highway.
    beyond = [tile(railway="W", highway="E", station=True), tile(highway="W", railway="E", station=True)]
    return landscape([objective("central-station"), RAIL, *[HALT] * (stations - 1), *beyond])


def city_hall(last):
    above = [None, None, M]
    return landscape(above, above, [ROAD, ROAD, objective("city-hall"), ROAD, ROAD], above, [None, M, last])


def gas_station(east):
    """The branch to the south is a segment of the network, but not of the longest path."""
    row = [ROAD, ROAD, tile(highway="E S W"), objective("gas-station"), *[ROAD] * east]
    return landscape(row, [None, None, tile(highway="N")])


def stadium(*travellers):
    return landscape([WALKER] * 4, [M, objective("stadium")], traveller=travellers)


def temple(x):
    row = [ROAD, WALKER, ROAD, ROAD]
    row[x] = tile(highway="E W", pins="car")
    return landscape(row, [None, objective("temple")])


def hills(*cows):
    return landscape([BARN] * 4, [M, objective("hills")], cow=cows)


@pytest.mark.parametrize(
    ("met", "missed"),
    [
        pytest.param(airport(2), airport(3), id="airport in a city's row"),
        pytest.param(
            landscape([TOWN] * 3, [M], [objective("airport")]),
            landscape([TOWN] * 2, [M], [objective("airport")]),
            id="airport in a city's column",
        ),
        pytest.param(central_station(5), central_station(4), id="central station"),
        pytest.param(city_hall(M), city_hall(None), id="city hall"),
        pytest.param(gas_station(4), gas_station(3), id="gas station"),
        pytest.param(
            landscape([objective("metropolis")], [TOWN, TOWN, VILLAGE, TOWN]),
            landscape([objective("metropolis")], [TOWN, TOWN, VILLAGE, M, TOWN]),
            id="metropolis",
        ),
        pytest.param(stadium((0, 0), (1, 0), (2, 0)), stadium((0, 0), (1, 0), (3, 0)), id="stadium"),
        pytest.param(temple(3), temple(2), id="temple"),
        pytest.param(
            landscape([objective("windmill"), *[M] * 9]),
            landscape([objective("windmill"), *[M] * 8, TOWN, M]),
            id="windmill",
        ),
        pytest.param(
            landscape([objective("vineyard"), M, M, M, BARN]),
            landscape([objective("vineyard"), M, M, BARN]),
            id="vineyard's size",
        ),
        pytest.param(
            landscape([objective("vineyard"), M, M, M, tile(highway="N S", barn="ENE")], pig=[(4, 0)]),
            landscape([objective("vineyard"), M, M, M, tile(highway="N S", barn="WSW")], pig=[(4, 0)]),
            id="vineyard's animals",
        ),
        pytest.param(hills((0, 0), (1, 0), (2, 0)), hills((0, 0), (1, 0), (3, 0)), id="hills"),
    ],
)
def test_an_objective_just_met_scores_five_and_just_missed_nothing(met, missed):
    assert (points(met, "objectives"), points(missed, "objectives")) == (5, 0)


def test_the_gas_station_counts_each_segment_of_a_loop_once():
    top = [tile(highway="E S"), objective("gas-station"), tile(highway="S W")]
    board = landscape(top, [tile(highway="N E"), ROAD, tile(highway="N W")])
    assert tally(Player(0, (), board), FIRST).objectives["gas-station"].text == "6 of 8 segments"


@pytest.mark.parametrize(
    ("key", "kept", "broken"),
    [
        (
            "prairies",
            landscape([BARN, VILLAGE, BARN, TOWN, BARN], cow=[(0, 0)], pig=[(2, 0)]),
            landscape([BARN, VILLAGE, BARN, TOWN, BARN], cow=[(0, 0)], pig=[(2, 0), (4, 0)]),
        ),
        (
            "organic",
            landscape([VILLAGE, BARN], [TOWN, BARN], cow=[(1, 0)]),
            landscape([VILLAGE, BARN], [TOWN, BARN], cow=[(1, 1)]),
        ),
        (
            "herds",
            landscape([BARN, BARN], [BARN, BARN], cow=[(0, 0), (1, 1)]),
            landscape([BARN, BARN], [BARN, BARN], cow=[(0, 0)], pig=[(0, 1)]),
        ),
    ],
)
def test_a_challenge_gives_stars_at_its_thresholds_only_if_its_mission_is_kept(key, kept, broken):
    first, challenge = (40 if key == "herds" else 45), FIRST.challenges[key]
    scores = [first - 1, first, first + 9, first + 10, first + 19, first + 20]
    assert [challenge.stars(kept, score) for score in scores] == [0, 1, 1, 2, 2, 3]
    assert challenge.stars(broken, 99) == 0


def test_a_city_is_three_or_more_towns_joined_side_to_side_and_scores_five_at_any_size():
    assert points(landscape([TOWN, TOWN, M], [M, M, TOWN]), "cities") == 0
    assert points(landscape([TOWN] * 6), "cities") == 5
    assert points(landscape([TOWN] * 3 + [M] + [TOWN] * 3), "cities") == 10


def test_the_largest_rectangle_has_no_gap():
    assert points(landscape([M, M, M], [M, None, M], [M, M, M]), "rectangle") == 3
    assert points(landscape([M] * 5, [None, M, M, M], [None, M, M]), "rectangle") == 6


def test_open_ends_cost_one_each_beyond_the_fifth_and_a_dead_end_is_not_open():
    stub = tile(highway="E")
    assert points(landscape([ROAD], [ROAD], [stub]), "open_ends") == 0
    assert points(landscape([ROAD], [ROAD], [RAIL], [stub]), "open_ends") == -2


def finished(*players):
    return alter(new(len(players)), players=players, waiting=())


def test_the_score_adds_figures_cities_rectangle_and_stars():
    match = finished(Player(2, (), landscape([TOWN] * 3, [M] * 3), (1, 2, 3, 4, 5, 6)))
    assert match.scores() == [21 + 5 + 6 + 2]


def test_a_tie_goes_to_fewer_open_ends_and_then_is_shared():
    tidy, loose = Player(0, (), landscape([M])), Player(0, (), landscape([ROAD]))
    match = finished(loose, tidy)
    assert match.winners == [1]
    assert "fewer open ends" in match.game.tie_break(match.state)
    assert finished(tidy, loose, tidy).winners == [0, 2]
