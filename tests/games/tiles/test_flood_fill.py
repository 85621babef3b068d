"""Pastures again, by a method that knows nothing of half-sides: paint the routes, and flood the rest."""

from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from roundhouse.games.tiles.bots.bitboard import bitboard_of
from roundhouse.games.tiles.drawing.geometry import inside, lying_at, outlines
from roundhouse.games.tiles.drawing.layout import spots
from roundhouse.games.tiles.rules.board import NO_BOARD, Board
from roundhouse.games.tiles.rules.edition import FIRST
from roundhouse.games.tiles.rules.grid import WAYS
from roundhouse.games.tiles.rules.regions import cities, largest_rectangle, pastures
from roundhouse.games.tiles.rules.tiles import face

FINE = 11
LAST, MIDDLE = FINE - 1, FINE // 2
SQUARES = {(x, y) for x in range(FINE) for y in range(FINE)}
BOX = FIRST.tiles
ONE_OF_EACH = list({t.design: t for t in (*BOX.core, *BOX.countryside, *BOX.objectives.values())}.values())


def on_border(point):
    """The square at a compass point; the first half of the north side is (2, 0)."""
    x, y = (0, 2, MIDDLE, LAST - 2)[point % 4], 0
    for _ in range(point // 4):
        x, y = LAST - y, x
    return x, y


def stroke(start, end):
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
    return {
        tuple(a + (b - a) * i // steps for a, b in zip(start, end, strict=True)) for i in range(steps + 1)
    }


def moved(square, way):
    x, y = square
    if way >= 4:
        x = LAST - x
    for _ in range(way % 4):
        x, y = LAST - y, x
    return x, y


@cache
def grass(design, way):
    if design.town:
        return set()
    painted = set()
    for stretch in design.highways + design.railways:
        ends = [on_border(point) for point in stretch]
        if len(ends) == 2 and not design.station:
            painted |= stroke(*ends)
        else:
            painted = painted.union(*(stroke(end, (MIDDLE, MIDDLE)) for end in ends))
    for fence in design.fences:
        painted |= stroke(*map(on_border, fence))
    return {moved(square, way) for square in SQUARES - painted}


def flooded(board):
    """Each Pasture as the half-sides on it. A Fence along a side leaves no grass on that side."""
    dry = {
        (x * FINE + dx, y * FINE + dy)
        for (x, y), lying in board.tiles.items()
        for dx, dy in grass(lying.tile.design, lying.way)
    }
    floods = []
    while dry:
        flood = [dry.pop()]
        for x, y in flood:
            wet = dry & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
            dry -= wet
            flood += wet
        floods.append(set(flood))
    return floods


def square_of(cell, point, way=0):
    dx, dy = moved(on_border(point), way)
    return cell[0] * FINE + dx, cell[1] * FINE + dy


def assert_same_pastures(board):
    floods = flooded(board)
    land = set().union(*floods)
    marks = {square_of(cell, half) for cell in board.tiles for half in range(1, 16, 2)} & land
    barns = {
        square_of(cell, lying.tile.design.barn, lying.way): cell
        for cell, lying in board.tiles.items()
        if lying.tile.design.barn is not None
    }
    by_flood = {
        (frozenset(flood & marks), frozenset(barns[at] for at in flood & set(barns))) for flood in floods
    }
    by_rules = set()
    for pasture in pastures(board):
        halves = {
            square_of(cell, half)
            for cell, piece in pasture.parts
            for half in board.tiles[cell].layers["barn"].parts[piece]
        }
        if halves & land:
            by_rules.add((frozenset(halves & land), frozenset(pasture.spots)))
    assert by_rules == by_flood


@st.composite
def boards(draw):
    """Legal landscapes within four cells by four, so that they are dense enough to have loops."""
    board = NO_BOARD.with_tile((1, 1), face(draw(st.sampled_from(ONE_OF_EACH)), draw(st.sampled_from(WAYS))))
    for tile in draw(st.lists(st.sampled_from(ONE_OF_EACH), min_size=8, max_size=20)):
        fits = [
            (cell, face(tile, way))
            for cell in board.frontier()
            for way in WAYS
            if min(cell) >= 0 and max(cell) < 4 and not board.misfit(cell, face(tile, way))
        ]
        if fits:
            board = board.with_tile(*draw(st.sampled_from(fits)))
    return board


def test_every_tile_has_the_flooded_pieces_in_every_turn_and_flip():
    for tile in ONE_OF_EACH:
        for way in WAYS:
            assert_same_pastures(Board({(0, 0): face(tile, way)}, {}))


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(boards())
def test_a_flood_fill_finds_the_same_pastures_however_the_landscape_is_turned_or_flipped(board):
    for way in WAYS:
        tiles = {}
        for cell, lying in board.tiles.items():
            turns = (way - lying.way if way >= 4 else way + lying.way) % 4
            tiles[moved(cell, way)] = face(lying.tile, turns + 4 * ((way >= 4) != (lying.way >= 4)))
        assert_same_pastures(Board(tiles, {}))
        assert len(pastures(Board(tiles, {}))) == len(pastures(board))


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(boards())
def test_the_computer_players_see_the_same_board_as_the_rules(board):
    bitboard = bitboard_of(board)
    barns = sorted(bitboard.grid.bits(pasture.spots) for pasture in pastures(board))
    assert sorted(pasture & bitboard.barns for pasture in bitboard.pastures) == barns
    assert bitboard.open_ends.bit_count() == len(board.open_ends())
    assert bitboard.largest_rectangle() == largest_rectangle(board).area
    sizes = map(int.bit_count, bitboard.town_groups())
    assert sorted(size for size in sizes if size >= 3) == sorted(map(len, cities(board, 3)))


def test_each_barn_is_drawn_in_the_piece_that_the_rules_give_it():
    for tile in BOX.countryside:
        for way in WAYS:
            lying = face(tile, way)
            layer, barn = lying.layers["barn"], complex(*lying_at(spots(tile)["barn"], way))
            drawn = [complex(*lying_at(at, way)) for at in outlines(tile.design)[layer.spot]]
            assert inside(drawn, barn)
            for half in range(1, 16, 2):
                near_edge = complex(*(9.8 * (at - MIDDLE) for at in on_border(half)))
                assert inside(drawn, near_edge) == (half in layer.parts[layer.spot])
