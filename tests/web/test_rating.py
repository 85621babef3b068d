"""The rating, and the levels' ratings that it rests on."""

from pathlib import Path

import pytest

from roundhouse import games
from roundhouse.core.chance import Chance
from roundhouse.tools.figures import levels
from roundhouse.web.play.rating import LEVELS, Rating, first_rating, next_level


def test_the_levels_are_those_that_the_ladder_gives_and_the_docs_state(capsys):
    assert levels.ratings(levels.LADDER.read_text("utf-8")) == LEVELS
    levels.main()
    assert capsys.readouterr().out in (Path(__file__).parents[2] / "docs/record.md").read_text("utf-8")


@pytest.mark.parametrize("game", games.NAMES)
def test_every_level_that_the_page_offers_is_rated(game):
    assert {*LEVELS[game]} == {*games.bots(game)} - {"random"}


def test_the_fit_recovers_known_strengths_from_tables_of_any_size():
    """Strengths of 1, 10 and 100 are 400 points apart."""
    ladder = (
        "| `go` | `easy,random` | 200 | 100% | |\n"
        f"| | `normal,easy,easy` | 1,200 | {1000 / 12}% | |\n"
        f"| | `expert,normal` | 110 | {1000 / 11}% | |"
    )
    assert levels.ratings(ladder) == {"go": {"easy": 1100, "normal": 1500, "expert": 1900}}


def test_one_game_moves_a_rating_as_glickos_formulas_say():
    # d² = 1 / (q² / 4) = 120,715, so the variance becomes 1 / (1 / 200² + 1 / d²) = 30,045.
    assert Rating(1500, 200).after([1500], 1) == pytest.approx((1586.5, 173.3), abs=0.05)


def test_a_table_of_equals_is_an_even_chance_and_a_long_rest_unsettles_a_rating():
    assert Rating(1500).chance([1500] * 3) == pytest.approx(0.25)
    assert Rating(1500, 60).rested(5 * 365).deviation == pytest.approx(350)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_someone_as_strong_as_a_level_who_plays_what_is_suggested_settles_on_it(level, monkeypatch):
    """Between levels that are only about a rating's own deviation apart, it rightly wavers."""
    monkeypatch.setitem(LEVELS, "tiles", {"easy": 1212, "normal": 1500, "hard": 1697})
    chance, rating, strength, suggested = Chance(1), first_rating("tiles"), LEVELS["tiles"][level], []
    for _ in range(200):
        suggested.append(next_level("tiles", rating))
        rivals = [LEVELS["tiles"][suggested[-1]]] * 2
        rating = rating.after(rivals, chance.below(1000) < 1000 * Rating(strength).chance(rivals))
    assert suggested[0] == "easy"
    assert suggested[100:].count(level) > 80
    assert abs(rating.value - strength) < 2 * rating.deviation
