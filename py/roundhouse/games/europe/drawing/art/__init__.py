"""The built-in boards. They are drawn when the site is built, and are not sent to the browser as code."""

from roundhouse.core.data import read_toml
from roundhouse.core.drawing import DISPLAY_FONT, Element, group, markup, pen
from roundhouse.core.geometry import Box
from roundhouse.games.europe.drawing.art import sheets, showpiece
from roundhouse.games.europe.drawing.art.sheets import Sheet
from roundhouse.games.europe.drawing.printing import ink, ornaments, terrain
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import Board
from roundhouse.games.europe.rules.designs import editions
from roundhouse.games.europe.rules.edition import FIRST, Edition


def _ground(board: Board, sheet: Sheet) -> list[Element]:
    geography = read_toml("roundhouse.games.europe", sheet.geography)
    shores = [
        pen.path(shore, fill=tint, stroke=ink.SEA_INK, stroke_width=1.1, stroke_opacity=0.6 - 0.12 * n)
        for n, (shore, tint) in enumerate(zip(geography["shores"], ink.SHALLOWS, strict=True))
    ]
    shallows = group(reversed(shores), fill_rule="evenodd")
    rivers = pen.path(geography["rivers"], fill=ink.RIVER, stroke=ink.SEA_INK, stroke_width=0.8)
    waters = [rivers, terrain.lakes(geography["lakes"])]
    return [
        *ornaments.open_sea(board.box, sheet.compass),
        *terrain.ground(board.terrain, board.ridge_pairs, geography["land"], shallows, waters),
    ]


def _names(sheet: Sheet) -> list[Element]:
    curves = ink.defined()
    written: list[Element] = []
    for colour, opacity, entries in ((ink.SEA_INK, 0.9, sheet.seas), (ink.SEPIA, 0.5, sheet.lands)):
        for words, curve, size, spacing in entries:
            path = curves.add(pen.path(curve, id=f"eu-name-{len(written)}"))
            text = pen.text("", font_size=size, letter_spacing=spacing, fill=colour, fill_opacity=opacity)
            text.add(pen.textPath(path, words, startOffset="50%"))
            written.append(text)
    return [curves, group(written, font_family=DISPLAY_FONT, font_weight=500, text_anchor="middle")]


def backdrop(edition: Edition, sheet: Sheet = sheets.EUROPE) -> str:
    """All that never changes in play. Cities, track and mainlines are drawn over it."""
    board = edition.board
    columns, rows = (
        range(max(axis) + 1) for axis in zip(*map(hexes.column_and_row, board.terrain), strict=True)
    )
    layers = [
        *_ground(board, sheet),
        *_names(sheet),
        ornaments.ships(sheet.ships),
        ornaments.compass(sheet.compass),
        ornaments.title(sheet.name, sheet.title, credit=sheet.credit),
        ornaments.key(edition, sheet.key),
        ornaments.border(board.box, columns, rows),
    ]
    return str(markup(group(layers, stroke_linejoin="round")))


def cover() -> tuple[Box, str]:
    """The middle of the board, with a game under way."""
    ground = group(_ground(FIRST.board, sheets.EUROPE), stroke_linejoin="round")
    return showpiece.CROP, markup(ground) + showpiece.pieces(FIRST)


def backdrops() -> dict[str, str]:
    more = {
        name: backdrop(editions.edition_of(editions.built_in(name), name), sheet)
        for name, sheet in sheets.MORE.items()
    }
    return {"backdrop": backdrop(FIRST), **more}
