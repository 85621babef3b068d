"""Where a board's frame and panels go, so that no panel covers a hex."""

import math
from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import NamedTuple

from roundhouse.core.geometry import Box, Point
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import Board

Size = tuple[float, float]

BORDER = 46
TITLE_SIZE, KEY_SIZE = (520, 356), (372, 316)
TABLE_WIDTH, TABLE_HEAD, TABLE_ROW = 640, 104, 55

_MARGIN = 190  # from the outermost hex centres to the edge of the picture
_SQUARE = 20


class Layout(NamedTuple):
    box: Box
    table: Point  # the top left of the mainlines' table
    scale: float = 1  # of the panels, which suit the size of the board
    panels: tuple[Box, ...] = ()  # the title, the key and any table; none if the backdrop was made beforehand


class Room:
    """What is still free inside the border. Each row of small squares is an integer, with a bit for each."""

    def __init__(self, box: Box) -> None:
        self._x, self._y = box.x + BORDER + 14, box.y + BORDER + 14
        self._across, down = (int(side - 2 * (BORDER + 14)) // _SQUARE for side in box[2:])
        self._taken = [0] * down

    def take(self, box: Box, margin: float = 0) -> None:
        bits = self._bits(box.x - margin, box.x + box.width + margin)
        self._mark(box.y - margin, box.y + box.height + margin, bits)

    def take_around(self, centres: Iterable[Point], across: float, down: float) -> None:
        rows: dict[float, int] = {}
        for x, y in centres:
            rows[y] = rows.get(y, 0) | self._bits(x - across, x + across)
        for y, bits in rows.items():
            self._mark(y - down, y + down, bits)

    def _bits(self, left: float, right: float) -> int:
        first, last = (max(0, math.floor((x - self._x) / _SQUARE)) for x in (left, right + _SQUARE))
        return (1 << last) - (1 << first)

    def _mark(self, top: float, bottom: float, bits: int) -> None:
        first, last = (max(0, math.floor((y - self._y) / _SQUARE)) for y in (top, bottom + _SQUARE))
        self._taken[first:last] = [row | bits for row in self._taken[first:last]]

    def claim(self, size: Size, near: Point) -> Box | None:
        """Take the free place of this size whose middle is nearest to a point, if there is one."""
        wide, high = (math.ceil(side / _SQUARE) for side in size)
        wanted = max(0, round((near[0] - size[0] / 2 - self._x) / _SQUARE))
        places = []
        for row in range(len(self._taken) - high + 1):
            free = ~reduce(or_, self._taken[row : row + high]) & (1 << max(0, self._across)) - 1
            starts = free
            for step in range(1, wide if free else 0):
                starts &= free >> step
            before, after = starts & (1 << wanted) - 1, starts >> wanted << wanted
            for bits in filter(None, (before, after & -after)):
                x, y = self._x + _SQUARE * (bits.bit_length() - 1), self._y + _SQUARE * row
                places.append((math.dist(near, (x + size[0] / 2, y + size[1] / 2)), Box(x, y, *size)))
        if not places:
            return None
        _, place = min(places)
        self.take(place, 20)
        return place


def table_size(board: Board) -> Size:
    return TABLE_WIDTH, TABLE_HEAD + TABLE_ROW * len(board.mainlines) + 18


def of(board: Board) -> Layout:
    return Layout(board.box, board.mainline_table) if board.built_in_as else board.cache.of(fitted)(board)


def _holds(outer: Box, inner: Box) -> bool:
    return (
        0 <= inner.x - outer.x <= outer.width - inner.width
        and 0 <= inner.y - outer.y <= outer.height - inner.height
    )


def fitted(board: Board) -> Layout:
    """The board's frame, or a tight one, grown to the west and then south until the panels have room."""
    centres = [hexes.centre(cell) for cell in board.terrain]
    cities = [hexes.centre(cell) for cell in board.city_at]
    tight = Box(*map(round, Box.around([*centres, *map(hexes.centre, board.wilds)], _MARGIN)))
    if board.has_frame and _holds(board.box, Box.around(centres, BORDER + hexes.RADIUS)):
        tight = board.box
    scale = round(min(1.7, max(0.55, tight.width / 3000, tight.height / 2300)), 1)
    sizes = [TITLE_SIZE, KEY_SIZE, *([table_size(board)] if board.mainlines else [])]
    title, key, *table = ((scale * width, scale * height) for width, height in sizes)
    widest, grown = round(scale * TABLE_WIDTH) + 60, 0
    while True:
        west = min(grown, widest)
        box = Box(tight.x - west, tight.y, tight.width + west, tight.height + grown - west)
        room = Room(box)
        room.take_around(centres, 80, 85)
        room.take_around(cities, 130, 125)
        left, top, bottom = box.x, box.y, box.y + box.height
        x, y = board.mainline_table if board.has_mainline_table else (left, top)
        wishes = [
            *((size, (x + size[0] / 2, y + size[1] / 2)) for size in table),
            (title, (left, top + box.height / 2)),
        ]
        wishes.append((key, (left + box.width, bottom) if grown < widest / 2 else (left, bottom)))
        found = [place for size, near in wishes if (place := room.claim(size, near))]
        if len(found) == len(wishes):
            return Layout(box, (found[0].x, found[0].y), scale, (*found[-2:], *found[:-2]))
        grown += round(120 * scale)
