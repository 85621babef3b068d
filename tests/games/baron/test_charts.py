import pytest

from roundhouse.core.data import read_toml
from roundhouse.core.errors import BadData
from roundhouse.games.baron.rules.charts import Chart, Throw
from roundhouse.games.baron.rules.edition import FIRST
from tests.games.baron.positions import BOARD, arrived, pawn, position, roll_destination

SEATTLE, ORIGINAL = FIRST.charts["seattle"], FIRST.charts["original"]

# Each table from 2 to 12, as odd/even, copied from the rulebook separately from the data file.
SEATTLE_CELLS = {
    "Region": """Northeast/Plains, Southeast/Northwest, North Central/Southwest, South Central/Northeast,
        Plains/Southeast, Northwest/North Central, Southwest/South Central, Northeast/Plains,
        Southeast/Northwest, North Central/Southwest, South Central/Northeast""",
    "South Central": """Birmingham/Memphis, Dallas/Shreveport, Fort Worth/San Antonio, Houston/New Orleans,
        Little Rock/Nashville, Louisville/Memphis, Memphis/Louisville, Nashville/Houston,
        New Orleans/Fort Worth, San Antonio/Dallas, Shreveport/Birmingham""",
    "Northeast": """Albany/Pittsburgh, Baltimore/New York, Boston/Washington, Buffalo/Portland ME,
        New York/Pittsburgh, Philadelphia/Philadelphia, Pittsburgh/New York, Portland ME/Buffalo,
        Washington/Boston, New York/Baltimore, Baltimore/Albany""",
    "Plains": """Denver/Kansas City, Des Moines/Pueblo, Fargo/Omaha, Kansas City/Minneapolis,
        Minneapolis/Oklahoma City, Oklahoma City/Kansas City, Omaha/Fargo, Pueblo/Des Moines,
        St. Paul/Denver, Kansas City/Oklahoma City, Omaha/Denver""",
    "Southeast": """Atlanta/Tampa, Charleston/Richmond, Charlotte/Norfolk, Chattanooga/Mobile,
        Jacksonville/Atlanta, Knoxville/Jacksonville, Miami/Knoxville, Mobile/Norfolk,
        Norfolk/Charlotte, Richmond/Miami, Tampa/Atlanta""",
    "Northwest": """Billings/Rapid City, Butte/Spokane, Casper/Salt Lake City, Pocatello/Seattle,
        Portland OR/Spokane, Rapid City/Portland OR, Salt Lake City/Pocatello, Seattle/Casper,
        Spokane/Butte, Salt Lake City/Billings, Portland OR/Seattle""",
    "North Central": """Chicago/Cleveland, Cincinnati/Chicago, Cleveland/St. Louis, Columbus/Milwaukee,
        Detroit/Indianapolis, Indianapolis/Detroit, Milwaukee/Columbus, St. Louis/Cleveland,
        Chicago/Cincinnati, Cincinnati/Chicago, Milwaukee/St. Louis""",
    "Southwest": """El Paso/San Francisco, Las Vegas/Tucumcari, Los Angeles/San Francisco, Oakland/San Diego,
        Phoenix/Sacramento, Reno/Los Angeles, Sacramento/Phoenix, San Diego/Oakland,
        San Francisco/Reno, Tucumcari/Las Vegas, Los Angeles/El Paso""",
}


def throw(side, total):
    return Throw(side, total // 2, total - total // 2)


def test_all_176_cells_of_the_seattle_chart():
    checked = 0
    for table, rows in SEATTLE_CELLS.items():
        for total, row in enumerate(rows.split(","), start=2):
            for sides, entry in zip([(1, 3, 5), (2, 4, 6)], row.strip().split("/"), strict=True):
                assert {SEATTLE.look_up(table, throw(side, total)) for side in sides} == {entry}
                checked += 1
    assert checked == 176


def test_portland_is_in_maine_in_the_northeast_and_oregon_in_the_northwest():
    assert SEATTLE.look_up("Northeast", throw(1, 9)) == "Portland ME"
    assert SEATTLE.look_up("Northwest", throw(1, 6)) == "Portland OR"
    assert BOARD.ruler_cm("Portland ME", "Portland OR") > 60


def test_seattle_gives_two_regions_11_ways_in_72_and_the_others_10():
    assert SEATTLE.ways("Region") == {
        "Northeast": 10,
        "Southeast": 10,
        "North Central": 11,
        "South Central": 10,
        "Plains": 10,
        "Northwest": 11,
        "Southwest": 10,
    }


def test_the_original_chart_favours_the_northeast():
    assert ORIGINAL.ways("Region") == {
        "Northeast": 15,
        "Southeast": 9,
        "North Central": 11,
        "South Central": 9,
        "Plains": 8,
        "Northwest": 8,
        "Southwest": 12,
    }


@pytest.mark.parametrize("chart", [SEATTLE, ORIGINAL], ids=lambda chart: chart.name)
def test_every_city_can_be_rolled(chart):
    assert set(chart.odds) == set(BOARD.cities)
    assert sum(chart.odds.values()) == pytest.approx(1)


def test_the_rulebooks_two_ruler_examples():
    assert (FIRST.ruler_payoff(42), FIRST.ruler_payoff(20)) == (21_000, 10_000)
    rules = position().state.rules
    pairs = [(city, other) for city in BOARD.cities for other in BOARD.cities]
    assert {rules.payoff(*pair) for pair in pairs if BOARD.ruler_cm(*pair) == 42} == {21_000}
    assert {rules.payoff(*pair) for pair in pairs if BOARD.ruler_cm(*pair) == 20} == {10_000}


def test_the_payoffs_switch_pays_by_chart_or_by_ruler():
    by_chart, by_ruler = (
        arrived("Seattle", "Chicago", "CMStP&P", payoffs=p) for p in ("original", "seattle")
    )
    assert by_chart.state.player.cash == 20_000 + BOARD.chart_payoff("Seattle", "Chicago")
    assert by_ruler.state.player.cash == 20_000 + 500 * BOARD.ruler_cm("Seattle", "Chicago")
    assert by_chart.state.player.cash != by_ruler.state.player.cash


def test_the_destinations_switch_reads_the_same_dice_from_another_chart():
    original, seattle = (position(pawn("Miami"), destinations=d) for d in ("original", "seattle"))
    roll_destination(seattle, "Seattle")
    original.steps[-1].state.chance = seattle.steps[0].state.chance
    original.play("roll")
    region, city = seattle.state.throws
    assert original.state.throws == (region, city)
    assert original.state.player.destination == ORIGINAL.look_up(ORIGINAL.region(region), city) != "Seattle"


@pytest.mark.parametrize(
    ("entries", "message"),
    [(["Boston"] * 10, "has 10 entries, not 11"), (["Miami"] * 11, "names 'Miami', which does not belong")],
)
def test_a_faulty_chart_is_refused(entries, message):
    tables = read_toml("roundhouse.games.baron", "charts.toml")["seattle"]
    tables["Northeast"]["odd"] = entries
    with pytest.raises(BadData, match=message):
        Chart("seattle", tables, BOARD)
