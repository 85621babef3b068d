"""Any board's backdrop, drawn from its hexes alone."""

from collections.abc import Collection, Iterable

from roundhouse.core.drawing import Element, group, markup
from roundhouse.core.geometry import Box, Point
from roundhouse.games.europe.drawing import layout, names
from roundhouse.games.europe.drawing.layout import Layout, Room
from roundhouse.games.europe.drawing.printing import ornaments, sites
from roundhouse.games.europe.drawing.printing import terrain as printed
from roundhouse.games.europe.drawing.printing.coast import coasts
from roundhouse.games.europe.drawing.printing.land import Land
from roundhouse.games.europe.drawing.printing.rivers import Rivers
from roundhouse.games.europe.drawing.printing.terrain import Terrain
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import WILDS
from roundhouse.games.europe.rules.edition import Edition
from roundhouse.games.europe.rules.hexes import Hex

Ridges = Iterable[tuple[Hex, Hex]]


def backdrop(edition: Edition) -> str:
    """All that never changes in play, to fill `layout.of(board).box` if the board is a player's own."""
    board = edition.board
    sheet = board.cache.of(layout.fitted)(board)
    land = Land(board.terrain, board.wilds, (board.columns, board.rows), sheet.box)
    rose, ships = _at_sea(land, sheet, list(names.layout(board, ()).values()))
    title, key, *_ = sheet.panels
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*land.kinds, strict=True))
    layers = [
        *ornaments.open_sea(sheet.box, rose),
        *_ground(land, board.terrain, board.ridge_pairs, quick=False),
        ornaments.ships(ships),
        *([ornaments.compass(rose, sheet.scale)] if rose else []),
        ornaments.title(board.title, title[:2], sheet.scale),
        ornaments.key(edition, key[:2], sheet.scale),
        ornaments.border(sheet.box, columns, rows),
    ]
    return str(markup(group(layers, stroke_linejoin="round")))


def grid_box(columns: int, rows: int) -> Box:
    """The frame round a whole grid."""
    return Box(-170, -170, hexes.PITCH * (columns - 0.5) + 340, round(sites.ROW_HEIGHT * (rows - 1)) + 340)


def sketch(terrain: Terrain, ridges: Ridges, columns: int, rows: int, *, quick: bool = False) -> str:
    """Any hexes, or none, in `grid_box` with no panels. A quick sketch has plainer coasts and rivers."""
    box, wilds = grid_box(columns, rows), [cell for cell, kind in terrain.items() if kind == WILDS]
    terrain = {cell: kind for cell, kind in terrain.items() if kind != WILDS}
    layers = [
        *ornaments.open_sea(box, None),
        *_ground(Land(terrain, wilds, (columns, rows), box), terrain, ridges, quick=quick),
        ornaments.border(box, range(columns), range(rows)),
    ]
    return str(markup(group(layers, stroke_linejoin="round")))


def _ground(land: Land, terrain: Terrain, ridges: Ridges, *, quick: bool) -> list[Element]:
    rivers = Rivers(land)
    outline, shallows = coasts(land, rivers.down, quick=quick)
    return printed.ground(terrain, ridges, outline, shallows, rivers.drawn(quick=quick))


def _at_sea(land: Land, sheet: Layout, labels: Collection[Box]) -> tuple[Point | None, list[Point]]:
    """Places for the compass rose, at sea if it can be, and for the ships that there is room for."""
    box, scale = sheet.box, sheet.scale
    clear, afloat = Room(box), Room(box)
    for room, covered in ((clear, land.kinds), (afloat, land.sites | land.drowned)):
        room.take_around(((at.real, at.imag) for at in map(sites.centre, covered)), 105, 105)
        for panel in (*sheet.panels, *labels):
            room.take(panel, 10)
    size, near = (290 * scale, 340 * scale), (box.x + 260 * scale, box.y + box.height / 4)
    place = afloat.claim(size, near) or clear.claim(size, near)
    rose = None
    if place:
        afloat.take(place, 100)
        rose = place.x + place.width / 2, place.y + 0.56 * place.height
    ships = []
    for across, down in ((0.42, 0.85), (0.62, 0.15)):
        if place := afloat.claim((260, 200), (box.x + across * box.width, box.y + down * box.height)):
            afloat.take(place, 500)
            ships.append((place.x + 130, place.y + 125))
    return rose, ships
