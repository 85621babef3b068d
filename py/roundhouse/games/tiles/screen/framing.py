"""How much of a landscape is in view."""

from collections.abc import Collection, Mapping

from roundhouse.core.geometry import Box
from roundhouse.games.tiles.drawing import picture
from roundhouse.games.tiles.drawing.geometry import HALF, SIZE
from roundhouse.games.tiles.rules.board import Board
from roundhouse.games.tiles.rules.grid import Cell

_MARGIN = 1.12 * SIZE  # room for the lit places round a landscape
_CLOSE_MARGIN = 0.3 * SIZE  # while no tile is held
_LABEL_ROOM = 0.06  # of the view, kept free below for a Pasture's label
_SMALLEST_VIEW = 3.9 * SIZE
# As much as the board of the smallest phone shows with a tile 44 pixels wide.
_PHONE_WIDTH, _PHONE_HEIGHT = 700, 380
_REACH = HALF + 12  # from the middle of a place to beyond its frame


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


def _holds(box: Box, cell: Cell) -> bool:
    x, y = picture.centre(cell)
    return (
        _REACH - 1 < x - box.x < box.width - _REACH + 1 and _REACH - 1 < y - box.y < box.height - _REACH + 1
    )


def including(box: Box, cell: Cell) -> Box:
    """The box, moved no further than it must be to hold the cell."""
    x, y = picture.centre(cell)
    left, top = max(box.x, x + _REACH - box.width), max(box.y, y + _REACH - box.height)
    return Box(min(left, x - _REACH), min(top, y - _REACH), box.width, box.height)


def close_up(targets: Mapping[Cell, int], whole: Box) -> Box:
    """The part that a phone shows: the target of most merit, and as much merit round it as will fit."""
    # Even round a narrower landscape it is this wide, so that a larger phone zooms no further than it must.
    width, height = _PHONE_WIDTH, _PHONE_HEIGHT
    middle_x, middle_y = whole.x + (whole.width - width) / 2, whole.y + (whole.height - height) / 2
    middle = Box(middle_x, middle_y, width, height)
    # Moving no further from the middle than a target asks keeps the most of the landscape in view.
    edges = [including(middle, cell) for cell in targets]
    lefts, tops = sorted({box.x for box in edges}), sorted({box.y for box in edges})

    def merit(box: Box) -> tuple[int, int, float]:
        inside = [value for cell, value in targets.items() if _holds(box, cell)]
        return max(inside, default=0), sum(inside), -abs(box.x - middle.x) - abs(box.y - middle.y)

    return max((Box(x, y, width, height) for x in lefts for y in tops), key=merit)
