"""Setting a table for a test. Ann, Bo, Cy, Di and Ed sit in that order, and Ann is to act."""

from collections import Counter
from dataclasses import replace

import pytest

import roundhouse
from roundhouse import games
from roundhouse.core.match import Match, Step
from roundhouse.games.europe.analysis import routing
from roundhouse.games.europe.rules import hexes, track
from roundhouse.games.europe.rules.board import GOODS, Board
from roundhouse.games.europe.rules.edition import FIRST
from roundhouse.games.europe.rules.game import Europe
from roundhouse.games.europe.rules.state import Link, Player, Source

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]
ANN, BO, CY, DI, ED = range(5)
EUROPE = games.rules("europe")

#   A B C D E F G H I J
# 1 . . . . . . . . . .
# 2  . . . . . . . . . .
# 3 . o . . o . . . o .     Paris, Lyon, Milan
# 4  . . . . . . . . . .
# 5 . . . . . . . . . .
# 6  . o . . . . . . o .    Prague, Berlin
# 7 . . . . . . . . . .
LITTLE_CITIES = {"Paris": "B3", "Lyon": "E3", "Milan": "I3", "Prague": "B6", "Berlin": "I6"}


def little_board(ridges="", cities=LITTLE_CITIES, size=(10, 7), **terrain):
    """All plains, but for the hexes given: `little_board(C3="^", ridges="C3|D3")`."""
    terrain |= dict.fromkeys(cities.values(), "o")
    columns, rows = size
    lines = (" ".join(terrain.get(f"{c}{r + 1}", ".") for c in "ABCDEFGHIJ"[:columns]) for r in range(rows))
    entries = {name: {"at": at, "colour": "grey", "cubes": 1} for name, at in cities.items()}
    return Board({"terrain": "\n".join(lines), "ridges": [ridges], "cities": entries})


def _link(state, seat, text):
    """ "Lyon-Paris" by any course, or "Paris C3 D3 Lyon" by that one."""
    cities = state.board.cities
    for start in cities:
        if (end := text.removeprefix(f"{start}-")) != text:
            return Link(
                seat, next(routing.courses(state, [cities[start].at], goal=cities[end].at)), start, end
            )
    words = text.replace(" towards", "").split()
    path = tuple(cities[word].at if word in cities else hexes.named(word) for word in words)
    return Link(seat, path, words[0], words[-1] if words[-1] in cities else None)


def _by_seat(given):
    """A part is given by player's name, or else is Ann's."""
    return {NAMES.index(name): v for name, v in given.items()} if isinstance(given, dict) else {ANN: given}


def position(*, players=3, board=None, options=None, links=(), cubes=(), colours=(), **parts):
    """The first round of a turn on a bare board, where Paris and Berlin are red and all else is grey.

    The other parts are those of a player (`cash`, `engine`, `cards`...) or of the state (`turn`...).
    """
    game = Europe(replace(FIRST, board=board)) if board else EUROPE
    match = Match(game, NAMES[:players], 1, options)
    state = match.state.copy()
    state.phase, state.round, state.order, state.actor = "actions", 1, tuple(range(players)), ANN
    state.players, state.display, state.deck = (Player((), "Nicholas"),) * players, (), ()
    state.colours = dict.fromkeys(state.colours, "grey") | {"Paris": "red", "Berlin": "red", **dict(colours)}
    state.cubes = dict.fromkeys(state.cubes, ()) | {c: tuple(on.split()) for c, on in dict(cubes).items()}
    out = Counter(cube for on in state.cubes.values() for cube in on)
    state.bag = {colour: 25 - out[colour] for colour in GOODS}
    for seat, texts in _by_seat(links).items():
        for text in texts:
            track.set_links(state, [*state.links, _link(state, seat, text)])
    for part, given in parts.items():
        if part in Player._fields:
            for seat, value in _by_seat(given).items():
                state.change(seat, **{part: tuple(value) if isinstance(value, list) else value})
        else:
            setattr(state, part, tuple(given) if isinstance(given, list) else given)
    for seat, player in enumerate(state.players):
        state.change(seat, earned={Source.DELIVERIES: player.points})
    match.steps = [Step(None, None, [], state)]
    return match


def auction(players=3, **parts):
    return position(players=players, phase="auction", round=0, bids=[0] * players, **parts)


def play(match, *moves):
    """Each move in turn, whoever it falls to."""
    for move in moves:
        match.play(move)
    return match


def acts(match, seat, *moves):
    """Each move is this seat's, and everyone passes until it can be made."""
    for move in moves:
        wait_for(match, seat).play(move)
    return match


def wait_for(match, seat):
    while (match.state.phase, match.to_move) != ("actions", seat):
        match.play("pass")
    return match


def finish_turn(match):
    turn = match.state.turn
    while match.state.turn == turn and not match.over:
        match.play("pass")
    return match


def assert_refused(match, move, why):
    before = repr(match.state), len(match.steps)
    with pytest.raises(roundhouse.IllegalAction, match=why):
        match.play(move)
    assert (repr(match.state), len(match.steps)) == before


def points(match):
    return [player.points for player in match.state.players]


def purse(match, seat=ANN):
    """Cash and bonds."""
    return match.state.players[seat].cash, match.state.players[seat].bonds


def worth(card):
    return EUROPE.decks.cards[card].points


def build_between(match, seat, start, end):
    """Over as many actions as it takes."""
    state, cities = match.state, match.state.board.cities
    course = next(routing.courses(state, [cities[start].at], goal=cities[end].at))
    return acts(
        match, seat, *(track.build_along(state.board, path) for path in routing.stages(FIRST, course))
    )
