"""Cities' names. They are drawn under the track, and move to whichever side of the city is clearest."""

import math
from collections import Counter
from collections.abc import Collection, Container, Iterable, Mapping

from roundhouse.core.cache import Cache
from roundhouse.core.drawing import DISPLAY_FONT, INK, PAPER, markup, pen, placed
from roundhouse.core.geometry import Box, Point
from roundhouse.games.europe.drawing import rails
from roundhouse.games.europe.drawing.layout import Layout
from roundhouse.games.europe.drawing.layout import of as sheet_of
from roundhouse.games.europe.drawing.letters import ems
from roundhouse.games.europe.drawing.towns import PAINTS
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import Board, City
from roundhouse.games.europe.rules.hexes import Hex

_SIZE = 31
_SIGN = 26  # the room for the sign of the city's colour, before the name
_TRACK_REACH = 17
_CITY_REACH = 57
_BORDER = 50
_WIDEST = 330  # a longer name is set smaller, and then narrower
_SHRINKING = (1, 0.8, 0.64, 0.5, 0.4)  # where cities are too crowded for names of the full size
_CLASH = 30  # what there is against a place that is on another name; a city or a panel is worse


def _size(name: str, step: int) -> tuple[float, float]:
    """The width and height of a name with its sign."""
    natural = _SIZE * max(0.6, ems(name))
    scale = _SHRINKING[step] * max(0.75, min(1, _WIDEST / natural))
    width = min(scale * natural, _WIDEST * _SHRINKING[step] ** 1.5)
    return round(_SIGN * scale + width, 6), (_SIZE - 4) * scale


def _covers(box: Box, point: Point, reach: float) -> bool:
    x, y, width, height = box
    return x - reach < point[0] < x + width + reach and y - reach < point[1] < y + height + reach


def _overlap(one: Box, other: Box) -> bool:
    return (
        one.x < other.x + other.width + 10
        and other.x < one.x + one.width + 10
        and one.y < other.y + other.height
        and other.y < one.y + one.height
    )


def _corners(at: Point, width: float, height: float) -> list[Point]:
    """The top left of each place round a city where its name may go, the best first."""
    x, y = at
    below, above, left, right = y + 74, y - 74 - height, x - 70 - width, x + 70
    return [
        (x - width / 2, below), (x - width / 2, above), (right, y - height / 2), (left, y - height / 2),
        (x - 10, below), (x + 10 - width, below), (x - 10, above), (x + 10 - width, above),
        (right - 8, y + 20), (left + 8, y + 20),
        (right - 8, y - 20 - height), (left + 8, y - 20 - height),
        (x + 30, below - 12), (x - 30 - width, below - 12),
        (x + 30, above + 12), (x - 30 - width, above + 12),
    ]  # fmt: skip


class Names:
    """The names of one board, each as large as it can be and clear of the others."""

    def __init__(self, cities: Collection[City], ground: Container[Hex], sheet: Layout) -> None:
        self._centres = {city.name: hexes.centre(city.at) for city in cities}
        self._ground, self._sheet, self._cache = ground, sheet, Cache()
        steps = dict.fromkeys(self._centres, 0)
        self._places = {name: self._weighed(name, 0) for name in steps}
        while True:
            self.at_first, self._clashing = self._arranged(Counter())
            shrinking = [name for name in self._clashing if steps[name] + 1 < len(_SHRINKING)]
            if not shrinking:
                break
            for name in shrinking:
                steps[name] += 1
                self._places[name] = self._weighed(name, steps[name])

    def _weighed(self, name: str, step: int) -> list[tuple[float, Box]]:
        """Where a name may go, and what there is against each place on an empty board."""
        (x, y), (width, height) = self._centres[name], _size(name, step)
        others = [at for other, at in self._centres.items() if other != name]
        others = [at for at in others if abs(at[0] - x) < width + 150 and abs(at[1] - y) < 190]
        places = []
        for rank, corner in enumerate(_corners((x, y), width, height)):
            box = Box(*corner, width, height)
            ends = (corner, (box.x + width, box.y + height))
            against = rank / 20 + 50 * sum(not _covers(self._sheet.box, end, -_BORDER) for end in ends)
            against += 50 * sum(_overlap(box, panel) for panel in self._sheet.panels)
            against += sum(
                50 * _covers(box, at, _CITY_REACH) + _covers(box, at, _CITY_REACH + 22) for at in others
            )
            across = (hexes.under((box.x + width * (n + 0.5) / 4, box.y + height / 2)) for n in range(4))
            places.append((against + 0.12 * sum(cell in self._ground for cell in across), box))
        return sorted(places)

    def _crossings(self, path: tuple[Hex, ...]) -> Counter[Box]:
        """How many points of this track lie on each place where a name may go."""
        points, found = rails.points_along(path), Counter[Box]()
        span = Box.around(points, 120)
        for name, (x, y) in self._centres.items():
            if span.y < y < span.y + span.height and _covers(span, (x, y), self.at_first[name].width):
                near = [point for point in points if abs(point[1] - y) < 120]
                for _, box in self._places[name]:
                    found[box] += sum([_covers(box, point, _TRACK_REACH) for point in near])
        return +found

    def _arranged(self, crossed: Counter[Box]) -> tuple[dict[str, Box], set[str]]:
        """The best place for each name in turn, and the names that are on something or under another."""
        chosen: dict[str, Box] = {}
        clashing: set[str] = set()
        for name, (_, y) in self._centres.items():
            least = (True, math.inf)
            taken = {other: box for other, box in chosen.items() if abs(box.y - y) < 130}
            for against, box in self._places[name]:
                if (against >= _CLASH, against) >= least:
                    break
                against += _CLASH * sum([_overlap(box, other) for other in taken.values()])
                # Track may run over a name, if the only other choice is a clash.
                if (rank := (against >= _CLASH, against + 3 * crossed[box])) < least:
                    least, chosen[name] = rank, box
            if least[0]:
                clashing |= {name, *(other for other, box in taken.items() if _overlap(chosen[name], box))}
        return chosen, clashing

    def beside(self, paths: Iterable[tuple[Hex, ...]]) -> Mapping[str, Box]:
        """Where each name goes, with track along these paths."""
        crossed = Counter[Box]()
        for path in paths:
            crossed.update(self._cache.of(Names._crossings, 1024)(self, path))
        for _ in range(4 if crossed else 0):
            chosen, clashing = self._arranged(crossed)
            if clashing <= self._clashing:
                return chosen
            # A name that stepped aside for track has taken a neighbour's only place, so it must go elsewhere.
            crossed.update({chosen[name]: 1000 for name in clashing if chosen[name] != self.at_first[name]})
        return self.at_first


def _of(board: Board) -> Names:
    return Names(board.cities.values(), board.terrain, sheet_of(board))


def layout(board: Board, paths: tuple[tuple[Hex, ...], ...]) -> Mapping[str, Box]:
    """Where each name goes, with track along these paths."""
    return board.cache.of(_of)(board).beside(paths)


def arranged(cities: Collection[City], box: Box) -> Mapping[str, Box]:
    """Where each name goes in a frame, for cities that are not yet a board."""
    return Names(cities, (), Layout(box, box[:2])).at_first


def label(name: str, colour: str, box: Box) -> str:
    paint, scale = PAINTS[colour], box.height / (_SIZE - 4)
    halo = {"stroke": PAPER, "stroke_linejoin": "round", "style": "paint-order:stroke"}
    middle = box.x + (box.width + _SIGN * scale * bool(paint.sign)) / 2
    text = pen.text(
        name,
        (round(middle), round(box.y + box.height - 3)),
        text_anchor="middle",
        textLength=round(box.width - _SIGN * scale),  # so that it fits its place in any font
        lengthAdjust="spacingAndGlyphs",
        font_family=DISPLAY_FONT,
        font_size=round(_SIZE * scale),
        font_weight=700,
        fill=INK,
        stroke_width=round(7 * scale),
        **halo,
    )
    if not paint.sign:
        return markup(text)
    at = placed((box.x + 10 * scale, box.y + box.height / 2), 1.2 * scale)
    return markup(text, pen.path(paint.sign, fill=paint.dark, transform=at, stroke_width=5, **halo))
