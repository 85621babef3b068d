"""The drawings made when the site is built: the board's fixed layer, and the cover."""

from typing import Any

from roundhouse.core.data import read_toml
from roundhouse.core.drawing import group, markup, placed
from roundhouse.core.geometry import Box
from roundhouse.games.baron import lines
from roundhouse.games.baron.art import furniture
from roundhouse.games.baron.art.country import country
from roundhouse.games.baron.art.engine import engine
from roundhouse.games.baron.board import Board

COVER = Box(1480, 420, 1470, 980)
COVER_OWNERS = {"NYC": "navy", "PA": "orange", "C&O": "teal", "SOU": "green", "L&N": "pink", "B&M": "navy"}


def backdrop(game: Any) -> str:
    board: Board = game.board
    return markup(
        *country(board.box),
        furniture.place_names(),
        furniture.title((365, 1660)),
        furniture.key(board, (1830, 1800)),
        furniture.compass((2812, 1748), north=-14),
        furniture.ruler(board, (905, 2015)),
        furniture.border(board.box),
    )


def cover() -> tuple[Box, str]:
    """The East, part-way through a game. It has no words: a picture file lacks the page's fonts."""
    board = Board(read_toml("roundhouse.games.baron", "board.toml"))
    track = (lines.rails(board, n, COVER_OWNERS.get(line.code)) for n, line in enumerate(board.railroads))
    plate = [*furniture.panel(580, 250), group([engine()], transform=placed((6, 208)))]
    return COVER, markup(
        *country(board.box), *track, lines.dots(board), group(plate, transform=placed((2590, 905), 1.15))
    )


def backdrops() -> dict[str, str]:
    from roundhouse.games.baron.game import VERSIONS

    return {"backdrop": backdrop(VERSIONS[0])}
