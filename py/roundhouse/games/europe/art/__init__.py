"""The printed board. It is drawn when the site is built, and is not sent to the browser as code."""

from typing import Any

from roundhouse.core.drawing import group, markup
from roundhouse.core.geometry import Box
from roundhouse.games.europe.art import ornaments, showpiece, terrain
from roundhouse.games.europe.game import VERSIONS


def backdrop(game: Any) -> str:
    """All that never changes in play. Cities, track and mainlines are drawn over it."""
    layers = [
        *ornaments.open_sea(game.board.box),
        *terrain.ground(game.board),
        *ornaments.names(),
        ornaments.ships(),
        ornaments.compass(),
        ornaments.title(),
        ornaments.key(),
        ornaments.border(game.board),
    ]
    return str(markup(group(layers, stroke_linejoin="round")))


def cover() -> tuple[Box, str]:
    """The middle of the board, with a game under way."""
    game = VERSIONS[-1]
    ground = group(
        [*ornaments.open_sea(game.board.box), *terrain.ground(game.board)], stroke_linejoin="round"
    )
    return showpiece.CROP, markup(ground) + showpiece.pieces(game)


def backdrops() -> dict[str, str]:
    from roundhouse.games.europe.game import VERSIONS

    return {"backdrop": backdrop(VERSIONS[0])}
