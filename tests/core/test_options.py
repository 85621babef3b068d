import pytest

from roundhouse import BadSetup
from roundhouse.core.options import Choice, Option, settle

KNOWN = (
    Option("map", "Map", (Choice("north", "North"), Choice("south", "South"))),
    Option("short", "Short", (Choice(False, "Off"), Choice(True, "On"))),
)


def test_an_option_that_is_not_given_takes_its_first_choice():
    assert settle(KNOWN, {}) == {"map": "north", "short": False}


def test_case_and_spaces_do_not_matter():
    assert settle(KNOWN, {"map": " South "})["map"] == "south"


@pytest.mark.parametrize(
    ("on", "off"), [(True, False), ("true", "FALSE"), ("yes", "no"), ("on", "off"), (1, 0)]
)
def test_a_switch_is_read_however_it_is_said(on, off):
    assert settle(KNOWN, {"short": on})["short"] is True
    assert settle(KNOWN, {"short": off})["short"] is False


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ({"mop": "north"}, "no option 'mop'. This game has map and short"),
        ({"map": "east"}, "map is north or south, not 'east'"),
        ({"map": True}, "north or south"),
        ({"short": None}, "short is false or true"),
    ],
)
def test_an_unknown_option_or_value_is_refused_with_those_that_exist(given, why):
    with pytest.raises(BadSetup, match=why):
        settle(KNOWN, given)
