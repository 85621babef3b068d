"""Cities' names. They are drawn under the track, and move to whichever side of the city is clearest."""

from collections import Counter
from collections.abc import Mapping

from roundhouse.core.drawing import DISPLAY_FONT, INK, PAPER, markup, pen, placed
from roundhouse.core.geometry import Box, Point
from roundhouse.games.europe.drawing import rails
from roundhouse.games.europe.drawing.towns import PAINTS
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import Board, City
from roundhouse.games.europe.rules.hexes import Hex

_SIZE = 31
_SIGN = 26  # the room for the sign of the city's colour, before the name
_TRACK_REACH = 17
_CITY_REACH = 57
_BORDER = 50


def _width(name: str) -> float:
    narrow = sum(letter in "iljtfr. -" for letter in name)
    wide = sum(letter.isupper() or letter in "mw" for letter in name)
    return _SIGN + _SIZE * (0.58 * len(name) - 0.2 * narrow + 0.2 * wide)


def _covers(box: Box, point: Point, reach: float) -> bool:
    x, y, width, height = box
    return x - reach < point[0] < x + width + reach and y - reach < point[1] < y + height + reach


def _overlap(one: Box, other: Box) -> bool:
    return (
        one.x < other.x + other.width + 10
        and other.x < one.x + one.width + 10
        and abs(one.y - other.y) < one.height
    )


def _places(board: Board, city: City) -> list[tuple[float, Box]]:
    """Where a name may go, and what there is against each place on an empty board."""
    (x, y), width, height = hexes.centre(city.at), _width(city.name), _SIZE - 4
    below, above, left, right = y + 74, y - 74 - height, x - 70 - width, x + 70
    corners = [
        (x - width / 2, below), (x - width / 2, above), (right, y - height / 2), (left, y - height / 2),
        (x - 10, below), (x + 10 - width, below), (x - 10, above), (x + 10 - width, above),
        (right - 8, y + 20), (left + 8, y + 20),
        (right - 8, y - 20 - height), (left + 8, y - 20 - height),
        (x + 30, below - 12), (x - 30 - width, below - 12),
        (x + 30, above + 12), (x - 30 - width, above + 12),
    ]  # fmt: skip
    others = [hexes.centre(other.at) for other in board.cities.values() if other is not city]
    others = [at for at in others if abs(at[0] - x) < width + 150 and abs(at[1] - y) < 190]
    places = []
    for rank, corner in enumerate(corners):
        box = Box(*corner, width, height)
        ends = (corner, (box.x + width, box.y + height))
        against = rank / 20 + 50 * sum(not _covers(board.box, end, -_BORDER) for end in ends)
        against += sum(
            50 * _covers(box, at, _CITY_REACH) + _covers(box, at, _CITY_REACH + 22) for at in others
        )
        across = (hexes.under((box.x + width * (step + 0.5) / 4, box.y + height / 2)) for step in range(4))
        places.append((against + 0.12 * sum(cell in board.terrain for cell in across), box))
    return sorted(places)


def _crossings(board: Board, path: tuple[Hex, ...]) -> Counter[Box]:
    """How many points of this track lie on each place where a name may go."""
    points, found = rails.points_along(path), Counter[Box]()
    span = Box.around(points, 120)
    for city in board.cities.values():
        x, y = hexes.centre(city.at)
        if span.y < y < span.y + span.height and _covers(span, (x, y), _width(city.name)):
            near = [point for point in points if abs(point[1] - y) < 120]
            for _, box in board.cache.of(_places)(board, city):
                found[box] += sum([_covers(box, point, _TRACK_REACH) for point in near])
    return +found


def layout(board: Board, paths: tuple[tuple[Hex, ...], ...]) -> Mapping[str, Box]:
    """Where each name goes, with track along these paths."""
    crossed = Counter[Box]()
    for path in paths:
        crossed.update(board.cache.of(_crossings)(board, path))
    chosen: dict[str, Box] = {}
    for name, city in board.cities.items():
        y, least = hexes.centre(city.at)[1], float("inf")
        taken = [box for box in chosen.values() if abs(box.y - y) < 130]
        for against, box in board.cache.of(_places)(board, city):
            if against >= least:
                break
            against += 3 * crossed[box]
            against += 30 * sum([_overlap(box, other) for other in taken])
            if against < least:
                least, chosen[name] = against, box
    return chosen


def label(name: str, colour: str, box: Box) -> str:
    paint = PAINTS[colour]
    halo = {"stroke": PAPER, "stroke_linejoin": "round", "style": "paint-order:stroke"}
    middle = box.x + (box.width + _SIGN * bool(paint.sign)) / 2
    text = pen.text(
        name,
        (round(middle), round(box.y + box.height - 3)),
        text_anchor="middle",
        textLength=round(box.width - _SIGN),  # so that it fits its place in any font
        lengthAdjust="spacingAndGlyphs",
        font_family=DISPLAY_FONT,
        font_size=_SIZE,
        font_weight=700,
        fill=INK,
        stroke_width=7,
        **halo,
    )
    if not paint.sign:
        return markup(text)
    at = placed((box.x + 10, box.y + box.height / 2), 1.2)
    return markup(text, pen.path(paint.sign, fill=paint.dark, transform=at, stroke_width=5, **halo))
