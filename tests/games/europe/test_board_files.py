"""A board's file: what is supplied for it, and what it is told when it is wrong."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

import roundhouse
from roundhouse import BadSetup, games
from roundhouse.core.data import read_text
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import BUILT_IN
from roundhouse.games.europe.rules.designs import editions, files
from roundhouse.games.europe.rules.designs.defaults import completed
from roundhouse.games.europe.rules.designs.design import Design
from roundhouse.games.europe.rules.designs.numbers import NUMBERS
from roundhouse.games.europe.rules.designs.problems import problems
from roundhouse.games.europe.rules.edition import FIRST
from roundhouse.tools import cli
from roundhouse.tools.simulate import play_out
from tests.games.europe.boards import ISLAND

MANUAL = (Path(__file__).parents[3] / "docs/boards/europe.md").read_text("utf-8")


def plains(columns, rows, cities=""):
    return "terrain = '''\n" + f"{'. ' * columns}\n" * rows + f"'''\n[cities]\n{cities}"


def before_cities(lines):
    return ISLAND.replace("[cities]", f"{lines}\n[cities]")


def test_europes_terrain_alone_deals_europes_game():
    own = roundhouse.new("europe", ["Ann", "Bo"], 7, board=read_text("roundhouse.games.europe", "board.toml"))
    assert own.state == roundhouse.new("europe", ["Ann", "Bo"], 7).state
    assert all(getattr(own.state.edition, key) == getattr(FIRST, key) for key in NUMBERS)


def test_a_small_board_is_given_cards_barons_and_numbers_to_suit_it():
    edition = games.rules("europe", ISLAND).edition
    assert (edition.most_players, edition.markers_to_end) == (4, {2: 4, 3: 4, 4: 4, 5: 4})
    named = {card.city for card in edition.decks.cards.values() if card.city}
    named |= {city for baron in edition.decks.barons.values() for city in baron.cities}
    assert named
    assert named <= set(edition.board.cities)
    assert len(edition.decks.barons) == 10
    with pytest.raises(BadSetup, match="The board Island is for 2 to 4 players, not 5"):
        roundhouse.new("europe", list("ABCDE"), board=ISLAND)
    match = play_out("europe", ["normal", "normal"], 1, {}, ISLAND)
    assert match.state.last_turn
    assert min(player.points for player in match.state.players) > 0


def test_the_bag_has_no_cubes_that_could_never_be_delivered():
    assert "red" not in games.rules("europe", ISLAND.replace('"red"', '"blue"')).edition.bag


def test_computers_build_where_every_link_takes_a_whole_turn():
    cities = 'A = { at = "A1", colour = "red", cubes = 4 }\nB = { at = "K1", colour = "blue", cubes = 4 }'
    mainline = '{ from = "A", to = "B", points = 20 }'
    board = f"terrain = 'o {'. ' * 9}o'\nmainlines = [{mainline}]\n[cities]\n{cities}"
    assert play_out("europe", ["normal", "normal"], 1, {}, board).state.links


def test_a_baron_of_ones_own_needs_only_an_aim():
    barons = files.read(
        ISLAND + '[barons]\nList = {}\nMe = { aim = "each link at", cities = ["Middle"] }'
    ).barons
    assert barons["List"] == FIRST.decks.barons["List"]
    assert (barons["Me"].points, barons["Me"].text) == (2, "For each of your links that ends at Middle.")


def test_the_manuals_example_plays_and_it_lists_every_number():
    assert (
        games.rules("europe", re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]).board_title == "Island"
    )
    assert [key for key in NUMBERS if f"`{key}`" not in MANUAL] == []


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (ISLAND.replace('"Island"', "Island"), "not valid TOML.*line 1,"),
        (ISLAND + 'Norton = { at = "A1" }', "not valid TOML.*line 20,"),
        ("a = " + "[" * 5_000, "not valid TOML"),
        ("a = " + "9" * 5_000, "not valid TOML"),
        ("name = 'x'", "terrain: It is missing"),
        ("terrain = 7", "terrain: It must be text"),
        (ISLAND.replace("ridges", "ridge"), "ridge: There is no such key. Is it “ridges”"),
        (ISLAND + "ridges = []", "cities.ridges: .*goes above the first line in square brackets"),
        (ISLAND.replace("colour", "color", 1), "cities.Port Ann.color: .*“colour”"),
        (ISLAND.replace('"red"', '"green"'), "cities.Port Ann.colour: There is no colour “green”"),
        (ISLAND.replace("cubes = 3", "cubes = true", 1), "cities.Port Ann.cubes: It must be a whole number"),
        (ISLAND.replace("cubes = 3", "cubes = 10000000000", 1), "cities.Port Ann.cubes: .*from 1 to 6"),
        (ISLAND.replace('"A5"', '"5A"'), "cities.Port Ann.at: “5A” is not a hex"),
        (ISLAND.replace('"A5"', '"Z9"'), "cities.Port Ann.at: Z9 is outside the grid"),
        (ISLAND.replace('"A5"', '"B5"'), "cities.Port Ann.at: .*“o” at B5"),
        (ISLAND.replace("- . .", "- o .", 1), "terrain: It has an “o” at B1"),
        (ISLAND.replace("- . .", "- ? .", 1), "terrain: Row 1 has '\\?' at B1"),
        (ISLAND.replace(". . ^ ^", ". ^ ^"), "terrain: Row 4 has 7 hexes, but row 1 has 8"),
        (ISLAND.replace("C4|D4", "C4|F4"), "ridges: C4.F4 is not between two hexes"),
        (ISLAND.replace("C4|D4", "C4"), "ridges: “C4” is not two hexes"),
        (ISLAND.replace('to = "Eastby"', 'to = "Oz"'), r"mainlines\[1\]: .*“Oz”, which is not a city"),
        (ISLAND.replace("Norton", '"Nor\\nton"'), "line break"),
        (ISLAND.replace("Norton", "N" * 41), "40 characters at most"),
        (ISLAND.replace("Norton", "bridge"), "2 cities are called bridge"),
        (before_cities('cards = [{ kind = "Joker" }]'), r"cards\[1\].kind: There is no kind of card"),
        (before_cities('cards = [{ kind = "Hotel" }]'), r"cards\[1\]: The card Hotel needs a city"),
        (before_cities('cards = [{ kind = "Speed Record", copies = 2 }]'), "only one copy"),
        (before_cities("frame = [0, 0, 0, 0]"), "frame: .*at least 100 across"),
        (ISLAND + "[barons.Vanderbilt]", "barons.Vanderbilt: This Baron is unknown"),
        (ISLAND + '[barons.List]\naim = "luck"', "barons.List.aim: There is no aim “luck”"),
        (ISLAND + "[barons.Nicholas]", "barons.Nicholas: .*“Moscow”, which is not a city"),
        (ISLAND + '[barons.first]\naim = "most cash"', "barons.first: .*needs another name"),
        (ISLAND + '[barons.Me]\naim = "join"', "barons.Me: .*takes 2 cities"),
        (ISLAND + "[barons.List]", "barons: 2 players need 4 Barons or none, not 1"),
        (ISLAND + "[numbers]\nbond_value = 0", r"numbers.bond_value: .*thousands from \$5,000"),
        (ISLAND + "[numbers]\nincome_track = []", "numbers.income_track: It needs 1 to 200 amounts"),
        (ISLAND + "[numbers]\nbag = { red = 3 }", "numbers.bag: The cities start with 14 cubes"),
        (ISLAND + "[numbers]\nmarkers_to_end = [7, 7, 7, 7]", "7 empty markers, but there are only 6 cities"),
        (plains(61, 2), "60 columns and 60 rows at most"),
        (plains(2, 61), "60 columns and 60 rows at most"),
        (
            plains(9, 9, "".join(f'c{n} = {{ at = "A1", colour = "red", cubes = 1 }}\n' for n in range(101))),
            "100 cit",
        ),
        (ISLAND + "#" * 200_000, "200,000 characters at most"),
        ("atlantis", "no board called 'atlantis'"),
    ],
    ids=lambda value: value[-30:] if "\n" not in value else "",
)
def test_a_wrong_board_is_refused_with_its_line_or_key(text, why):
    with pytest.raises(BadSetup, match=why):
        roundhouse.new("europe", ["Ann", "Bo"], board=text)


def test_a_problem_says_which_hexes_and_cities_it_is_about():
    island = files.read(ISLAND)
    assert problems(island) == []
    eastby, norton, bridge = island.cities[3], island.cities[1], island.cities[2]
    shore = {hexes.neighbour(eastby.at, side) for side in hexes.SIDES}
    cut_off = replace(
        island, terrain={cell: sign for cell, sign in island.terrain.items() if cell not in shore}
    )
    assert [(each.hexes, each.cities, each.stops_play) for each in problems(cut_off)] == [
        ((eastby.at,), ("Eastby",), True)
    ]
    crowded = replace(island, cities=(*island.cities, replace(bridge, name="Next", at=norton.at + 1)))
    assert [each.cities for each in problems(crowded)] == [("Next", "Norton")]
    (warning,) = problems(files.read(ISLAND.replace('"yellow"', '"blue"')))
    assert "No city is yellow" in warning.words
    assert not warning.stops_play
    assert [each.words for each in problems(Design())] == ["A board needs at least two cities."]


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_board_is_as_it_is_listed_and_its_export_deals_the_same_game(name, capsys):
    design, game = editions.built_in(name), games.rules("europe", name)
    assert (design.name, game.about.players[-1]) == (BUILT_IN[name].title, BUILT_IN[name].most_players)
    assert problems(design) == []
    assert cli.main(["board", "export", name]) == 0
    text = capsys.readouterr().out
    assert files.read(text) == completed(design)
    one, other = (roundhouse.new("europe", ["Ann", "Bo"], 3, board=board) for board in (name, text))
    assert one.state == other.state


def test_the_command_line_checks_a_file_and_plays_on_it(tmp_path, capsys):
    def run(*arguments):
        return cli.main([*map(str, arguments)]), "".join(capsys.readouterr())

    path = tmp_path / "island.toml"
    path.write_text(ISLAND.replace("Island", "Île 島"), "utf-8-sig", newline="\r\n")
    status, said = run("board", "check", path)
    assert (status, said.partition(":")[0]) == (0, "Île 島 can be played by up to 4")
    assert run("board", "check", said.split()[-1]) == (0, said)
    assert all(name in run("board", "list")[1] for name in BUILT_IN)
    status, said = run("simulate", "europe", "--seats", "easy,easy", "--seed", 1, "--board", path, "--json")
    code = re.search(r'"code": "(\w+)"', said)[1]
    assert roundhouse.load(code).game.board_title == "Île 島"
    assert "Railways of Europe, on Île 島" in run("show", code, "--svg", tmp_path / "island.svg")[1]
    assert "Süd" in (tmp_path / "island.svg").read_text("utf-8")
    arena = "arena", "europe", "--games", 2, "--jobs", 1, "--board", path, "--seats"
    assert run(*arena, "easy,random")[0] == 0
    assert "for 2 to 4 players" in run(*arena, ",".join(["easy"] * 5))[1]
    assert run("simulate", "tiles", "--seats", "easy", "--board", path)[0] == 2
    for content, why in (ISLAND.encode("cp1252"), "Line 19 is not UTF-8"), (b"", "terrain: It is missing"):
        path.write_bytes(content)
        status, said = run("simulate", "europe", "--seats", "easy,easy", "--board", path)
        assert status == 2
        assert why in said
