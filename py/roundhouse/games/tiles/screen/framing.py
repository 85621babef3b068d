"""How much of a landscape is in view."""

from collections.abc import Collection

from roundhouse.core.geometry import Box
from roundhouse.games.tiles.drawing import picture
from roundhouse.games.tiles.drawing.geometry import SIZE
from roundhouse.games.tiles.rules.board import Board
from roundhouse.games.tiles.rules.grid import Cell

_MARGIN = 1.12 * SIZE  # room for the lit places round a landscape
_CLOSE_MARGIN = 0.3 * SIZE  # while no tile is held
_LABEL_ROOM = 0.06  # of the view, kept free below for a Pasture's label
_SMALLEST_VIEW = 3.9 * SIZE


def _roomy(box: Box) -> Box:
    width, height = max(box.width, _SMALLEST_VIEW), max(box.height, _SMALLEST_VIEW)
    return Box(box.x - (width - box.width) / 2, box.y - (height - box.height) / 2, width, height)


def steady_box(board: Board, places: Collection[Cell] | None, box: Box | None) -> Box:
    """While a held tile has these places, the view stays as it was, unless one would be out of sight."""
    if box and places is not None:
        needed = Box.around(map(picture.centre, [*board.tiles, *places]), SIZE / 2)
        spare_east = box.x + box.width - needed.x - needed.width
        spare_south = box.y + box.height - needed.y - needed.height - _LABEL_ROOM * max(box[2:]) / 2
        if min(needed.x - box.x, needed.y - box.y, spare_east, spare_south) >= 0:
            return box
    box = _roomy(picture.extent(board, _CLOSE_MARGIN if places is None else _MARGIN))
    return box._replace(height=box.height + _LABEL_ROOM * max(box[2:]))


def with_room_for_a_name(box: Box) -> Box:
    band = 0.09 * max(box.width, box.height)
    return box._replace(y=box.y - band, height=box.height + band)
