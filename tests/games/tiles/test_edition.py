import re
from dataclasses import replace
from pathlib import Path

from roundhouse.core.match import Match
from roundhouse.core.replay import replay
from roundhouse.games.tiles.bots import LEVELS
from roundhouse.games.tiles.drawing.picture import picture
from roundhouse.games.tiles.help import coach
from roundhouse.games.tiles.rules.edition import FIRST
from roundhouse.games.tiles.rules.game import VERSIONS, Tiles
from tests.games.tiles.person import Person, words
from tests.games.tiles.positions import BARN, TOWN, alter, gain, landscape, new, position

SECOND = replace(
    FIRST,
    version=2,
    rounds=5,
    columns={**FIRST.columns, 2: ((1, 1), (2, 1), (2, 0), (3, 1), (3, 2))},
    starting_stars=4,
    most_for_a_figure=2,
    city_towns=2,
    city_points=7,
    free_open_ends=1,
    objectives_a_game=2,
    objective_points=9,
)


def test_the_rules_page_marks_the_numbers_of_the_newest_edition():
    page = (Path(__file__).parents[3] / "docs/rules/tiles.md").read_text("utf-8")
    marks = set(re.findall(r'<data value="(.*?)">(.*?)</data>', page))
    assert marks == set(VERSIONS[-1].figures(new().state).items())


def test_an_edition_scores_by_its_own_numbers():
    board = landscape([BARN] * 3, [TOWN] * 2, cow=[(0, 0), (1, 0)])
    first, second = (alter(position(board, animals=["cow"]), edition=each) for each in (FIRST, SECOND))
    assert [gain(match, "put cow 2,0") for match in (first, second)] == [3, 2]
    assert first.scores() + second.scores() == [3 + 4, 2 + 4 + 7]


def test_two_editions_are_played_drawn_shown_and_saved_side_by_side():
    versions = {1: Tiles(FIRST), 2: Tiles(SECOND)}
    tables = [Person(Match(game, ["Ann", "Bo"], 4)) for game in versions.values()]
    while playing := [table for table in tables if not table.match.over]:
        for table in playing:
            match, edition = table.match, table.match.state.edition
            if match.state.hand is None:
                table.show()
                assert f"{match.state.round} of {edition.rounds}" in words(table.frame.status)
                goals = words(table.frame.tabs[0].body())
                assert f"{edition.city_points} for each group of {edition.city_towns} or more" in goals
                assert match.state.round > 1 or coach.advise(match.view(match.to_move))
            match.play(match.choose(LEVELS[("normal", "easy")[match.to_move]]))
    for match, rounds, columns in zip((table.match for table in tables), (8, 5), (4, 5), strict=True):
        assert (match.state.round, len(match.state.columns)) == (rounds, columns)
        assert match.game.figures(match.state)["rounds"] == str(rounds)
        assert replay(match.code(), lambda _: versions).state == match.state
        drawn = picture(match.view(None), match.seats).pieces
        assert all(
            f">{score} points<" in drawn[f"landscape {seat}"] for seat, score in enumerate(match.scores())
        )
