import copy
from itertools import combinations

import pytest

from roundhouse.core.errors import BadData
from roundhouse.games.baron.rules.board import REGIONS, Board
from roundhouse.games.baron.rules.edition import FIRST

BOARD = FIRST.board

RAILROADS = """
ACL|12|Atlanta, Birmingham, Charleston, Jacksonville, Richmond, Tampa
AT&SF|40|Chicago, El Paso, Fort Worth, Houston, Kansas City, Los Angeles, Oakland, Oklahoma City,
  Phoenix, Pueblo, San Diego, San Francisco
B&M|4|Albany, Boston, Portland ME
B&O|24|Baltimore, Chicago, Cincinnati, Philadelphia, Pittsburgh, St. Louis, Washington
C&NW|14|Casper, Chicago, Milwaukee, Minneapolis, Omaha, Rapid City, St. Paul
C&O|20|Buffalo, Chicago, Cincinnati, Columbus, Detroit, Louisville, Richmond, Washington
CB&Q|20|Billings, Casper, Chicago, Denver, Fort Worth, Kansas City, Omaha, Pueblo, St. Louis
CMStP&P|18|Butte, Chicago, Milwaukee, Minneapolis, Seattle, Spokane, St. Paul
CRI&P|29|Chicago, Des Moines, Fort Worth, Kansas City, Little Rock, Memphis, Minneapolis, Oklahoma City,
  Omaha, St. Paul, Tucumcari
D&RGW|6|Denver, Pueblo, Salt Lake City
GM&O|12|Chicago, Kansas City, Mobile, St. Louis
GN|17|Butte, Fargo, Minneapolis, Portland OR, Seattle, Spokane, St. Paul
IC|14|Chicago, Louisville, Memphis, New Orleans, Shreveport, St. Louis
L&N|18|Atlanta, Birmingham, Chattanooga, Cincinnati, Knoxville, Louisville, Memphis, Mobile, Nashville,
  New Orleans
MP|21|Houston, Kansas City, Little Rock, Memphis, Pueblo, San Antonio, St. Louis
N&W|12|Cincinnati, Columbus, Norfolk
NP|14|Billings, Butte, Fargo, Minneapolis, Portland OR, Seattle, Spokane, St. Paul
NYC|28|Albany, Buffalo, Chicago, Cincinnati, Cleveland, Detroit, Indianapolis, New York, St. Louis
NYNH&H|4|Boston, New York
PA|30|Baltimore, Buffalo, Chicago, Cincinnati, Cleveland, Columbus, Indianapolis, Louisville, New York,
  Philadelphia, Pittsburgh, St. Louis, Washington
RF&P|4|Richmond, Washington
SAL|14|Atlanta, Birmingham, Charleston, Charlotte, Jacksonville, Miami, Richmond, Tampa
SLSF|19|Birmingham, Dallas, Fort Worth, Kansas City, Memphis, Oklahoma City, St. Louis
SOU|20|Atlanta, Birmingham, Charlotte, Chattanooga, Knoxville, Memphis, New Orleans, Washington
SP|42|El Paso, Houston, Los Angeles, New Orleans, Oakland, Phoenix, Portland OR, Reno, Sacramento,
  San Antonio, San Francisco, Shreveport, Tucumcari
T&P|10|Dallas, El Paso, Fort Worth, New Orleans, Shreveport
UP|40|Butte, Denver, Kansas City, Las Vegas, Los Angeles, Omaha, Pocatello, Portland OR, Salt Lake City
WP|8|Oakland, Reno, Sacramento, Salt Lake City, San Francisco
"""

CITIES = {
    "Northeast": "Albany, Baltimore, Boston, Buffalo, New York, Philadelphia, Pittsburgh, Portland ME, "
    "Washington",
    "Southeast": "Atlanta, Charleston, Charlotte, Chattanooga, Jacksonville, Knoxville, Miami, Mobile, "
    "Norfolk, Richmond, Tampa",
    "North Central": "Chicago, Cincinnati, Cleveland, Columbus, Detroit, Indianapolis, Milwaukee, St. Louis",
    "South Central": "Birmingham, Dallas, Fort Worth, Houston, Little Rock, Louisville, Memphis, Nashville, "
    "New Orleans, San Antonio, Shreveport",
    "Plains": "Denver, Des Moines, Fargo, Kansas City, Minneapolis, Oklahoma City, Omaha, Pueblo, St. Paul",
    "Northwest": "Billings, Butte, Casper, Pocatello, Portland OR, Rapid City, Salt Lake City, Seattle, "
    "Spokane",
    "Southwest": "El Paso, Las Vegas, Los Angeles, Oakland, Phoenix, Reno, Sacramento, San Diego, San "
    "Francisco, Tucumcari",
}


def dot(x, y, east, south):
    return {"at": [x, y], "ground": [east, south], "region": "Plains"}


# Ten units are a centimetre. The only way from Alton to Cole turns a corner at Bend.
SMALL = {
    "size": [840, 600],
    "cities": {"Alton": "Alton", "Cole": "Cole", "East Cole": "Cole"},
    "dots": {"Alton": dot(0, 0, 0, 0), "Bend": dot(300, 0, 300, 0), "Cole": dot(300, 400, 300, 400)},
    "railroads": [
        {"code": "A&B", "name": "Alton & Bend", "price": 4000, "runs": ["Alton Bend"]},
        {"code": "B&C", "name": "Bend & Cole", "price": 6000, "runs": ["Bend Cole"]},
    ],
}


def small(*changes):
    """The small board, after changes that each give the keys down to a value, and then the new value."""
    data = copy.deepcopy(SMALL)
    for *keys, last, value in changes:
        entry = data
        for key in keys:
            entry = entry[key]
        entry[last] = value
    return Board(data, BOARD.measures)


def fewest_dots(city, other):
    start = BOARD.cities[city].dot
    steps, queue = {start: 0}, [start]
    for here in queue:
        for _, onward in BOARD.exits[here]:
            if onward not in steps:
                steps[onward] = steps[here] + 1
                queue.append(onward)
    return steps[BOARD.cities[other].dot]


def test_each_railroad_has_its_price_and_serves_exactly_its_cities():
    rows = (row.split("|") for row in RAILROADS.replace("\n ", "").strip().splitlines())
    wanted = {code: (int(price) * 1000, sorted(cities.split(", "))) for code, price, cities in rows}
    assert {line.code: (line.price, list(line.cities)) for line in BOARD.railroads} == wanted
    assert (len(wanted), sum(price for price, _ in wanted.values())) == (28, 514_000)


def test_the_67_cities_lie_in_their_seven_regions():
    assert tuple(CITIES) == REGIONS
    wanted = {city: region for region, cities in CITIES.items() for city in cities.split(", ")}
    assert {city.name: city.region for city in BOARD.cities.values()} == wanted
    assert len(wanted) == 67


def test_only_the_two_pairs_of_twins_share_a_dot():
    twins = [dot.cities for dot in BOARD.dots if len(dot.cities) > 1]
    assert twins == [("Minneapolis", "St. Paul"), ("Oakland", "San Francisco")]


def test_the_board_is_within_a_dot_of_the_printed_one_on_the_great_trips():
    assert 520 <= len(BOARD.dots) <= 540
    assert fewest_dots("Seattle", "Miami") == pytest.approx(44, abs=1)
    assert fewest_dots("New York", "Los Angeles") == pytest.approx(37, abs=1)
    assert fewest_dots("New York", "Chicago") == pytest.approx(11, abs=1)
    assert fewest_dots("Boston", "New York") == pytest.approx(3, abs=1)


def test_a_line_ends_blind_only_at_a_city():
    assert [dot.name for dot, exits in zip(BOARD.dots, BOARD.exits, strict=True) if len(exits) < 2] == [
        "Miami",
        "Norfolk",
        "San-Diego",
    ]


def test_a_section_is_an_exit_from_both_its_ends_and_part_of_its_railroad():
    for index, section in enumerate(BOARD.sections):
        one, other = section.ends
        assert (index, other) in BOARD.exits[one]
        assert (index, one) in BOARD.exits[other]
        assert index in BOARD.railroads[section.railroad].sections
        assert {one, other} <= set(BOARD.railroads[section.railroad].dots)
    assert sum(map(len, BOARD.exits)) == 2 * len(BOARD.sections)


def test_the_chart_pays_for_rail_miles_and_the_ruler_for_the_straight_line():
    board = small()
    assert board.rail_miles("Alton", "Cole") == 784  # 700, and 12% for winding
    assert board.chart_payoff("Alton", "Cole") == 8000
    assert board.ruler_cm("Alton", "Cole") == 50


@pytest.mark.parametrize(("south", "pays"), [(391, 7500), (392, 8000), (9000, 35_000)])
def test_the_chart_pays_to_the_nearest_500_up_to_35000(south, pays):
    assert small(("dots", "Cole", "ground", [300, south])).chart_payoff("Alton", "Cole") == pays


def test_the_shortest_trip_still_pays_500():
    board = small(("dots", "Bend", "ground", [1, 0]), ("dots", "Cole", "ground", [2, 0]))
    assert board.chart_payoff("Alton", "Cole") == 500


@pytest.mark.parametrize(("x", "cm"), [(195, 20), (204, 20), (205, 21), (420, 42)])
def test_the_ruler_reads_to_the_nearest_centimetre(x, cm):
    assert small(("dots", "Cole", "at", [x, 0])).ruler_cm("Alton", "Cole") == cm


def test_every_trip_pays_the_same_both_ways_and_only_twins_pay_nothing():
    for one, other in combinations(BOARD.cities.values(), 2):
        for measure in (BOARD.chart_payoff, BOARD.ruler_cm):
            assert measure(one.name, other.name) == measure(other.name, one.name)
            assert (measure(one.name, other.name) == 0) == (one.dot == other.dot)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (("railroads", 0, "runs", ["Alton Nowhere"]), "A&B needs the dot 'Nowhere'"),
        (("railroads", 0, "runs", ["Alton Bend Alton"]), "doubles its own track from Bend to Alton"),
        (("railroads", 0, "runs", ["Alton Alton"]), "doubles its own track"),
        (("railroads", 0, "runs", []), "A&B has no track"),
        (("railroads", 0, "runs", [7]), "wrong kind"),
        (("railroads", 0, "price", 4.5), "A&B needs a price"),
        (("railroads", 0, "code", "B&C"), "Two railroads have the code B&C"),
        (("railroads", []), "no railroads"),
        (("cities", "Dover", "Dover"), "Dover needs the dot"),
        (("dots", "Far", dot(9, 9, 9, 9)), "No track leads from Alton to Far"),
        (("dots", "Far Off", dot(9, 9, 9, 9)), "letters, digits and hyphens"),
        (("dots", "Bend", "Plains"), "wrong kind"),
        (("dots", "Bend", {"region": "Plains"}), "no 'at'"),
        (("dots", "Bend", "at", [300.5, 0]), "two whole numbers"),
        (("dots", "Bend", "at", [900, 0]), "Bend is off the board"),
        (("dots", "Bend", "region", "Midwest"), "'Midwest', which is unknown"),
    ],
)
def test_a_faulty_board_is_refused_with_the_reason(change, complaint):
    with pytest.raises(BadData, match=complaint):
        small(change)


def test_a_railroad_in_two_pieces_is_refused():
    with pytest.raises(BadData, match="A&B is not in one piece"):
        small(("dots", "Far", dot(9, 9, 9, 9)), ("railroads", 0, "runs", ["Alton Bend", "Cole Far"]))
