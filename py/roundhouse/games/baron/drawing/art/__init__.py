"""The drawings made when the site is built: the board's fixed layer, and the cover."""

from roundhouse.core.drawing import group, markup, placed
from roundhouse.core.geometry import Box
from roundhouse.games.baron.drawing import lines
from roundhouse.games.baron.drawing.art import ornaments
from roundhouse.games.baron.drawing.art.country import country
from roundhouse.games.baron.drawing.art.engine import engine
from roundhouse.games.baron.rules.board import Board
from roundhouse.games.baron.rules.edition import FIRST

COVER = Box(1480, 420, 1470, 980)
COVER_OWNERS = {"NYC": "navy", "PA": "orange", "C&O": "teal", "SOU": "green", "L&N": "pink", "B&M": "navy"}


def backdrop(board: Board) -> str:
    return markup(
        *country(board.box),
        ornaments.place_names(),
        ornaments.title((365, 1660)),
        ornaments.key(board, (1830, 1800)),
        ornaments.compass((2812, 1748), north=-14),
        ornaments.ruler(board, (905, 2015)),
        ornaments.border(board.box),
    )


def cover() -> tuple[Box, str]:
    """The East, part-way through a game. It has no words: a picture file lacks the page's fonts."""
    board = FIRST.board
    track = (lines.rails(board, n, COVER_OWNERS.get(line.code)) for n, line in enumerate(board.railroads))
    plate = [*ornaments.panel(580, 250), group([engine()], transform=placed((6, 208)))]
    return COVER, markup(
        *country(board.box), *track, lines.dots(board), group(plate, transform=placed((2590, 905), 1.15))
    )


def backdrops() -> dict[str, str]:
    return {"backdrop": backdrop(FIRST.board)}
