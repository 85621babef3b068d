"""The printed board. It is drawn when the site is built, and is not sent to the browser as code."""

from roundhouse.core.drawing import group, markup
from roundhouse.core.geometry import Box
from roundhouse.games.europe.drawing.art import ornaments, showpiece, terrain
from roundhouse.games.europe.rules.edition import FIRST, Edition


def backdrop(edition: Edition) -> str:
    """All that never changes in play. Cities, track and mainlines are drawn over it."""
    layers = [
        *ornaments.open_sea(edition.board.box),
        *terrain.ground(edition.board),
        *ornaments.names(),
        ornaments.ships(),
        ornaments.compass(),
        ornaments.title(),
        ornaments.key(edition),
        ornaments.border(edition.board),
    ]
    return str(markup(group(layers, stroke_linejoin="round")))


def cover() -> tuple[Box, str]:
    """The middle of the board, with a game under way."""
    ground = group(
        [*ornaments.open_sea(FIRST.board.box), *terrain.ground(FIRST.board)], stroke_linejoin="round"
    )
    return showpiece.CROP, markup(ground) + showpiece.pieces(FIRST)


def backdrops() -> dict[str, str]:
    return {"backdrop": backdrop(FIRST)}
