"""The drawings made when the site is built: the board's fixed layer, and the cover."""

from typing import Any

from roundhouse.core.data import read_toml
from roundhouse.core.drawing import Box, markup
from roundhouse.games.baron import lines
from roundhouse.games.baron.art import furniture
from roundhouse.games.baron.art.country import country
from roundhouse.games.baron.board import Board

COVER = Box(1490, 440, 1410, 940)
COVER_OWNERS = {"NYC": "navy", "PA": "orange", "C&O": "teal", "SOU": "green", "L&N": "pink", "B&M": "navy"}


def backdrop(game: Any) -> str:
    board: Board = game.board
    return markup(
        *country(board.box, "rb-"),
        furniture.place_names(),
        furniture.title((365, 1660)),
        furniture.key(board, (1830, 1800)),
        furniture.compass((2760, 1790), north=-14),
        furniture.ruler(board, (905, 2015)),
        furniture.border(board.box),
    )


def cover() -> tuple[Box, str]:
    """The East, part-way through a game."""
    board = Board(read_toml("roundhouse.games.baron", "board.toml"))
    track = (lines.railroad(board, n, COVER_OWNERS.get(line.code)) for n, line in enumerate(board.railroads))
    # The cover and the backdrop can be in the page together, so their ids differ.
    return COVER, "".join([markup(*country(board.box, "rb-cover-")), *track, lines.stations(board)])
