"""Setting the table: tiles written as in the tile file, laid out as they look from above."""

from dataclasses import replace
from itertools import count

import roundhouse
from roundhouse.core.chance import Chance
from roundhouse.games.tiles.bots import LEVELS
from roundhouse.games.tiles.rules.actions import Done, Take
from roundhouse.games.tiles.rules.board import Board
from roundhouse.games.tiles.rules.edition import FIRST
from roundhouse.games.tiles.rules.grid import beside
from roundhouse.games.tiles.rules.state import Hand
from roundhouse.games.tiles.rules.tiles import Tile, face, spot_for
from roundhouse.games.tiles.rules.tileset import read_design

NAMES = ["Ann", "Bo", "Cy", "Di"]
_numbers = count(200)


def tile(**row):
    return Tile(next(_numbers), read_design(row))


def objective(key, way=0):
    return face(FIRST.tiles.objectives[key], way)


MEADOW, TOWN, BARN = tile(), tile(town=True), tile(barn="SSW")
VILLAGE = tile(village=True, barn="SSW")
ROAD, RAIL = tile(highway="E W"), tile(railway="E W")


def landscape(*rows, **figures):
    """Rows of tiles from the north-west, with None for a gap; `cow=[(0, 0)]` stands figures on them."""
    tiles = {
        (x, y): face(each) if isinstance(each, Tile) else each
        for y, row in enumerate(rows)
        for x, each in enumerate(row)
        if each
    }
    for cell, lying in tiles.items():
        for side, other in enumerate(beside(cell)):
            assert other not in tiles or tiles[other].sides[side - 2] == lying.sides[side], (cell, other)
    standing = {(cell, spot_for(kind)): kind for kind, cells in figures.items() for cell in cells}
    assert all(tiles[cell].layers[spot].spot is not None for cell, spot in standing)
    return Board(tiles, standing)


def new(players=1, seed=1, **options):
    """A game at its first pick of a column."""
    match = roundhouse.new("tiles", NAMES[:players], seed=seed, options=options)
    while match.state.starts:
        match.play(next(match.legal()))
    return match


def alter(match, **changes):
    match.steps[-1] = replace(match.steps[-1], state=match.state._replace(**changes))
    return match


def position(board, *, tiles=(), pawns=(), animals=(), stars=0, objectives=(), flag=False, **options):
    """Ann, playing alone, has taken a column and has these things to place."""
    match = new(**options)
    kinds = tuple(FIRST.tiles.objectives[key] for key in objectives)
    ann = match.state.mover._replace(board=board, stars=stars, objectives=kinds)
    first, *others = match.state.columns
    return alter(
        match,
        players=(ann,),
        columns=(first._replace(tiles=(), animals=(), taken_by=0), *others),
        hand=Hand(tuple(tiles), tuple(pawns), tuple(animals), flag),
    )


def gain(match, action):
    """The points that an action scores at once."""
    before = sum(match.state.mover.points)
    match.play(action)
    return sum(match.state.mover.points) - before


def take_turn(match, column, seed=0):
    """The player to move takes a column, counted from 1, and places it anyhow."""
    match.play(Take(column - 1))
    chance = Chance(seed)
    while match.state.hand:
        match.play(LEVELS["random"](match.state, chance))


def played(players=1, seed=1, level="random", **options):
    match = new(players, seed, **options)
    while not match.over:
        match.play(match.choose(LEVELS[level]))
    return match


def next_turn(match, level="normal"):
    """What a computer player would confirm all at once."""
    planned = match.copy()
    while True:
        planned.play(action := planned.choose(LEVELS[level]))
        if planned.state.hand is None or action == Done():
            return planned.actions[len(match.actions) :]
