"""The drawings that are made when the site is built."""

from roundhouse.core.geometry import Box
from roundhouse.games.tiles.drawing import picture
from roundhouse.games.tiles.drawing.geometry import SIZE
from roundhouse.games.tiles.rules.board import Board
from roundhouse.games.tiles.rules.edition import FIRST
from roundhouse.games.tiles.rules.grid import Cell
from roundhouse.games.tiles.rules.tiles import Tile, face, spot_for
from roundhouse.games.tiles.rules.tileset import read_design

_COVER_TILES: list[list[dict[str, object] | str]] = [
    [
        {"highway": "W E", "town": True},
        {"highway": "W E S", "town": True},
        {"highway": "W", "railway": "E", "station": True, "pins": "traveller"},
        {"railway": "W S", "barn": "SSW"},
    ],
    [
        {"railway": "W S", "village": True, "barn": "SSW"},
        {"highway": "N S", "pins": "car", "barn": "ESE"},
        "windmill",
        {"railway": "N S", "pins": "train"},
    ],
    [
        {"railway": "N E", "fence": "NW SE", "barn": "SSW"},
        {"highway": "N S", "railway": "E W"},
        {"highway": "N", "railway": "E W", "station": True},
        {"railway": "N W", "barn": "NNW"},
    ],
]
_COVER_FIGURES: dict[str, list[Cell]] = {
    "car": [(1, 1)],
    "train": [(3, 1)],
    "traveller": [(2, 0)],
    "cow": [(3, 0)],
    "sheep": [(1, 1), (3, 2)],
    "pig": [(0, 1)],
}


def backdrops() -> dict[str, str]:
    """A landscape has no fixed layer: it grows on the bare table."""
    return {"backdrop": ""}


def cover() -> tuple[Box, str]:
    tiles = {
        (x, y): face(
            FIRST.tiles.objectives[row] if isinstance(row, str) else Tile(7 * x + 31 * y, read_design(row))
        )
        for y, rows in enumerate(_COVER_TILES)
        for x, row in enumerate(rows)
    }
    figures = {(cell, spot_for(kind)): kind for kind, cells in _COVER_FIGURES.items() for cell in cells}
    board = Board(tiles, figures)
    whole = picture.extent(board)
    markup = "".join((picture.ground(board) | picture.standing(board)).values())
    return Box(whole.x, whole.y + SIZE / 6, whole.width, whole.width * 2 / 3), markup
