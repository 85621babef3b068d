"""Everything works on a board made by chance."""

from xml.etree import ElementTree

import pytest

import roundhouse
from roundhouse import games
from roundhouse.core.chance import Chance
from roundhouse.core.drawing import document
from roundhouse.core.screen import Scene
from roundhouse.games.europe.rules.designs import files, packing
from roundhouse.games.europe.rules.options import ABOUT
from roundhouse.games.europe.screen.intents import Do
from tests.games.europe.boards import by_chance
from tests.games.europe.positions import NAMES

EUROPE = games.definition("europe")
SEEDS = range(10)


def cubes(state):
    held = [*state.cubes.values(), *(player.kept for player in state.players)]
    return sum(state.bag.values()) + sum(map(len, held))


def look_at(match, screen):
    seat, view = match.to_move, match.view(match.to_move)
    advice, guide = EUROPE.coach().advise(view), EUROPE.guide()
    for move in [*(each.actions[0] for each in advice), *guide.moves(view)[::7]]:
        assert match.game.parse(view, guide.understood(view, str(move))) == match.game.parse(view, str(move))
        match.copy().play(move)
    assert len(guide.describe(view, match.seats)) >= len(view.board.cities)
    screen.show(Scene(match.view(None), match.seats, seat, own_views={seat: view}))
    for intent in (Do.BUILD, Do.DELIVER, Do.INCOME) if view.phase == "actions" else (Do.PEEK,):
        if intent is not Do.DELIVER or any(str(move).startswith("deliver") for move in guide.moves(view)):
            screen.tap(intent, None)
        frame = screen.frame()
        box, pieces = frame.picture
        ElementTree.fromstring(document(box, *pieces.values()))
        words = [frame.prompt, frame.buttons, frame.sheet.body if frame.sheet else ""]
        assert "<b>&amp;</b>" not in "".join([*words, *pieces.values(), *(tab.body() for tab in frame.tabs)])


@pytest.mark.parametrize("seed", SEEDS)
def test_a_board_made_by_chance_is_played_to_the_end(seed):
    chance, text = Chance(seed), files.write(by_chance(seed))
    players = chance.choice(games.rules("europe", text).about.players)
    options = {option.key: chance.choice(option.values) for option in ABOUT.options if not chance.below(3)}
    match = roundhouse.new("europe", NAMES[:players], seed, options, sealed=seed % 2, board=text)
    bots = [
        games.bot("europe", level)
        for level in chance.shuffled(["random", "easy", "normal", "hard", "expert"])
    ]
    screen, at_first = EUROPE.screen(), cubes(match.state)
    while (seat := match.to_move) is not None:
        view, move = match.view(seat), match.choose(bots[seat])
        assert match.game.parse(view, str(move)) == move
        if len(match.steps) % 31 == 1:
            look_at(match, screen)
            EUROPE.coach().second_guess(view, [move])
        match.play(move)
        assert cubes(match.state) == at_first
    loaded = roundhouse.load(match.code(), match.secrets)
    assert (loaded.state, loaded.log(), loaded.code()) == (match.state, match.log(), match.code())
    assert all(remark.sentence(match.names) for remark in EUROPE.coach().remarks(match.steps))
    assert match.game.figures(match.state)["board"].endswith("made by a player")


@pytest.mark.parametrize("seed", range(40))
def test_a_board_comes_back_whole_from_its_file_and_from_its_code(seed):
    design = by_chance(seed)
    assert files.read(files.write(design)) == design
    assert packing.from_code(packing.to_code(design)) == design
