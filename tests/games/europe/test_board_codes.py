"""A game carries its board."""

from contextlib import suppress
from dataclasses import replace

import pytest

import roundhouse
from roundhouse import BadCode, BrokenSeal, games
from roundhouse.core import codes, saves
from roundhouse.core.chance import Chance
from roundhouse.core.data import read_text
from roundhouse.games.europe.rules.board import BUILT_IN
from roundhouse.games.europe.rules.designs import defaults, editions, files, packing
from roundhouse.games.europe.rules.designs.design import Design
from roundhouse.games.europe.rules.designs.problems import problems
from roundhouse.games.europe.rules.edition import FIRST
from tests.games.europe.boards import ISLAND, by_chance

RENAMED = ISLAND.replace("Norton", "Morton")


def played(board, moves=12, **more):
    match = roundhouse.new("europe", ["Ann", "Bo"], 5, board=board, **more)
    for _ in range(moves):
        match.play(match.choose(games.bot("europe", "easy")))
    return match


def with_board(match, bits):
    header, _ = saves.read(match.code())
    return saves.write(replace(header, board=bits), [step.bits for step in match.steps[1:]])


def test_the_usual_board_adds_nothing_and_another_built_in_one_only_its_name():
    plain = played(None, 0).code()
    assert played("europe", 0).code() == plain
    for name in BUILT_IN:
        assert len(played(name, 0).code()) <= len(plain) + 2 * len(name) + 5
        assert roundhouse.load(played(name).code()).state.board.built_in_as == name


def test_a_board_of_europes_size_adds_under_700_characters():
    own = played(read_text("roundhouse.games.europe", "board.toml"), 0)
    assert len(own.code()) - len(played(None, 0).code()) < 700


def test_a_game_rests_on_nothing_that_a_later_release_might_supply_differently(monkeypatch):
    match = played(ISLAND)
    monkeypatch.setattr(FIRST.cache, "_remembering", {})
    monkeypatch.setattr(defaults, "_SPARE_CUBES", 50)
    monkeypatch.setattr(defaults, "_from_the_middle", lambda design: list(design.cities))
    assert played(ISLAND).state != match.state
    loaded = roundhouse.load(match.code())
    assert loaded.state == match.state
    assert loaded.state.decks.barons == match.state.decks.barons


def test_copies_rematches_and_later_codes_keep_the_board():
    match = played(ISLAND, options={"no_cards": True})
    trial = match.copy(6)
    trial.redeal(9)
    again = roundhouse.new("europe", match.seats, 5, match.options, board=match.game.board_text)
    assert again.code() == match.afresh(5).code() == match.copy(0).code()
    for other in trial, match.afresh(6), match.copy(3).continued(match.code()):
        assert roundhouse.load(other.code()).game.board_title == "Island"


def test_games_on_different_boards_have_nothing_in_common():
    match = played(ISLAND)
    assert match.steps_in_common(roundhouse.load(match.code())) == len(match.steps)
    assert match.steps_in_common(played(RENAMED)) == 0
    assert "Morton" in match.continued(played(RENAMED).code()).state.board.cities


def test_a_seal_covers_the_board():
    match = played(ISLAND, sealed=True)
    assert roundhouse.load(with_board(match, match.game.board_bits), match.secrets).state == match.state
    with pytest.raises(BrokenSeal, match="not the one that Ann played"):
        roundhouse.load(with_board(match, played(RENAMED, 0).game.board_bits), {0: match.secrets[0]})


def test_a_code_of_the_wrong_kind_says_so():
    with pytest.raises(BadCode, match="code of a board, not of a game"):
        roundhouse.load(packing.to_code(Design()))
    with pytest.raises(BadCode, match="code of a game, not of a board"):
        packing.from_code(played(ISLAND, 0).code())
    with pytest.raises(BadCode, match=r"newer release.*a board that"):
        roundhouse.load(with_board(played(None, 0), "1" + "010" + format(ord("z"), "08b")))
    with pytest.raises(BadCode, match="has no other boards"):
        roundhouse.load(with_board(roundhouse.new("tiles", ["Ann"], 1), played(ISLAND, 0).game.board_bits))


def test_an_unfinished_board_survives_as_a_link():
    island = defaults.completed(files.read(ISLAND))
    twins = island.cities[1], replace(island.cities[2], name="Norton"), replace(island.cities[3], name="")
    for design in Design(), replace(island, cities=twins):
        assert packing.from_code(f"Look: https://example.org/#workshop/{packing.to_code(design)}!") == design


def damaged(bits, chance):
    for _ in range(1 + chance.below(3)):
        place, noise = chance.below(len(bits)), format(chance.next(), "064b")[: 1 + chance.below(40)]
        flipped = "10"[int(bits[place])]
        middle, rest = chance.choice(
            [(flipped, 1)] * 6 + [(noise, len(noise)), (noise, 0), ("0" * 30, 0), ("1", 9)]
        )
        bits = bits[:place] + middle + bits[place + rest :]
    return bits


@pytest.mark.parametrize("seed", range(5))
def test_a_damaged_board_is_refused_or_else_is_a_board(seed):
    chance, code, opened = Chance(seed), packing.to_code(by_chance(seed)), 0
    match = played(code, 6)
    for _ in range(200):
        with suppress(BadCode):
            design = packing.from_code(codes.encode(damaged(codes.decode(code), chance)))
            assert packing.from_code(packing.to_code(design)) == design
            if not any(problem.stops_play for problem in problems(design)):
                editions.edition_of(design)
        with suppress(BadCode):
            loaded = roundhouse.load(with_board(match, damaged(match.game.board_bits, chance)))
            loaded.play(loaded.choose(games.bot("europe", "random")))
            opened += 1
    assert 0 < opened < 200
