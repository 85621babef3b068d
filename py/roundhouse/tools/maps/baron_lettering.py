"""Finds room on the Rail Baron board for city names, railroad codes and owners' emblems."""

import cmath
import json
import math
from collections.abc import Iterator
from itertools import product

import shapely
from shapely import LineString, Polygon, STRtree, affinity
from shapely.geometry.base import BaseGeometry as Shape

from roundhouse.core.geometry import Box
from roundhouse.games.baron.drawing.curves import LANE, Curve, curves
from roundhouse.games.baron.drawing.lines import (
    CITY_RADIUS,
    CODE_SIZE,
    EMBLEM_RADIUS,
    dot_radius,
)
from roundhouse.games.baron.drawing.names import NAME_SIZE, NAME_STEP
from roundhouse.games.baron.rules.board import Board, Dot

CODES_APART = 290
EMBLEMS_APART = 150
BORDER = 40
# Where cities crowd, a name on the wrong side would be read as its neighbour's. These are directions, x + yj.
SIDES = {"Chattanooga": -1, "Chicago": -1 - 0.6j, "Knoxville": -1 - 0.4j, "Nashville": -1 - 0.6j}

# Widths of the bold text face, in hundredths of its size. Any other letter is about 55.
WIDTHS = {" ": 21, "ijlI.": 29, "frt": 38, "csz": 46, "ABCDGHKNOQRU&": 64, "MwW": 79, "m": 86}

Name = tuple[int, int, list[str]]  # from the dot to the middle of the first baseline, and the rows


def text_width(words: str, size: int) -> float:
    return sum(next((w for kind, w in WIDTHS.items() if letter in kind), 55) for letter in words) * size / 100


def name_shape(at: complex, name: Name) -> Shape:
    x, y, rows = name
    boxes = []
    for row, words in enumerate(rows):
        half, base = text_width(words, NAME_SIZE) / 2, at.imag + y + row * NAME_STEP
        boxes.append(shapely.box(at.real + x - half, base - NAME_SIZE * 0.7, at.real + x + half, base + 3))
    return shapely.union_all(boxes)


def track_shape(curve: Curve) -> LineString:
    return LineString([(point.real, point.imag) for point in (curve.at(step / 10) for step in range(11))])


class Lettering:
    """Names choose first, then emblems and codes take what room is left."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._curves = curves(board).of_section
        self._tracks = [track_shape(curve).buffer(LANE / 2) for curve in self._curves]
        self._dots = [
            shapely.Point(dot.at).buffer(dot_radius(board, n) + 3) for n, dot in enumerate(board.dots)
        ]
        self._printed = STRtree(self._tracks + self._dots)
        self._taken: list[Shape] = []
        self.names = {dot.name: self._name(n) for n, dot in self._cities_most_crowded_first()}
        lines = sorted(range(len(board.railroads)), key=lambda line: len(board.railroads[line].sections))
        self.codes = {board.railroads[line].code: self._codes(line) for line in lines}
        self.emblems = {board.railroads[line].code: self._emblems(line) for line in lines}

    def name_boxes(self) -> dict[str, Box]:
        """The room that each city's name takes, measured from its dot."""
        shapes = {city: name_shape(0j, name) for city, name in self.names.items()}
        return {city: Box.around(shapely.get_coordinates(shape).tolist()) for city, shape in shapes.items()}

    def ink(self) -> Shape:
        """All that is covered by track, dots and lettering."""
        return shapely.union_all([*self._tracks, *self._dots, *self._taken])

    def text(self) -> str:
        lines = ["# Where the board's lettering goes. It is made by roundhouse.tools.maps.baron."]
        for table, note, entries in (
            (
                "names",
                "From a city's dot to the middle of its name's first baseline, and the rows.",
                self.names,
            ),
            ("codes", "The middle of each code, and its slope in degrees.", self.codes),
            ("emblems", "Where a line shows its owner's emblem.", self.emblems),
        ):
            lines += ["", f"# {note}", f"[{table}]"]
            lines += [f'"{key}" = {json.dumps(value)}' for key, value in sorted(entries.items())]
        return "\n".join(lines) + "\n"

    def _cities_most_crowded_first(self) -> list[tuple[int, Dot]]:
        cities = [(n, dot) for n, dot in enumerate(self._board.dots) if dot.cities]
        return sorted(cities, key=lambda city: -len(self._printed.query(self._dots[city[0]].buffer(90))))

    def _overlap(self, shape: Shape) -> float:
        """How much a shape would hide. Hiding a dot or other lettering is far worse than hiding track."""
        hidden = 0.0
        for found in self._printed.query(shape, "intersects"):
            area = (self._printed.geometries[found] & shape).area
            hidden += area if found < len(self._tracks) else 60 + 12 * area
        for near in shapely.intersects(self._taken, shape).nonzero()[0]:
            hidden += 500 + 20 * (self._taken[near] & shape).area
        return hidden

    def _name(self, dot: int) -> Name:
        at = complex(*self._board.dots[dot].at)
        own, side = shapely.Point(at.real, at.imag), SIDES.get(self._board.dots[dot].name)
        others = shapely.MultiPoint([d.at for n, d in enumerate(self._board.dots) if d.cities and n != dot])
        towns = shapely.MultiPoint([d.at for d in self._board.dots if abs(complex(*d.at) - at) < 250])
        page = shapely.box(0, 0, self._board.box.width, self._board.box.height).buffer(-BORDER)

        def cost(name: Name) -> float:
            shape = name_shape(at, name)
            gap = shape.distance(own)
            if gap < CITY_RADIUS + 4 or not page.contains(shape):
                return math.inf
            mistakable = max(0, gap + 16 - shape.distance(others)) + max(0, gap - shape.distance(towns)) / 2
            if side and abs(cmath.phase((complex(*shape.centroid.coords[0]) - at) / side)) > 0.4:
                return math.inf
            off_centre = shape.centroid.distance(own)
            return 2.5 * self._overlap(shape) + 14 * gap + 40 * mistakable + off_centre + 90 * len(name[2])

        best = min(_names_around(self._board.dots[dot].cities), key=cost)
        self._taken.append(name_shape(at, best).buffer(5))
        return best

    def _codes(self, line: int) -> list[tuple[int, int, int]]:
        railroad = self._board.railroads[line]
        half = text_width(railroad.code, CODE_SIZE) / 2
        plate = shapely.box(-half, -CODE_SIZE * 0.36, half, CODE_SIZE * 0.36)
        own = shapely.union_all([self._tracks[section] for section in railroad.sections])
        rivals = STRtree([track for n, track in enumerate(self._tracks) if n not in railroad.sections])
        offers: list[tuple[float, int, complex, int, Polygon]] = []
        for section, share, side in product(
            railroad.sections, (0.5, 0.35, 0.65, 0.1), (-18, 18, -23, 23, -28, 28)
        ):
            curve = self._curves[section]
            heading = curve.at(share + 0.1) - curve.at(share - 0.1)
            heading /= math.copysign(abs(heading), heading.real)
            at, angle = curve.at(share) + side * 1j * heading, round(math.degrees(cmath.phase(heading)))
            shape = affinity.translate(affinity.rotate(plate, angle), at.real, at.imag)
            rival = rivals.geometries.item(int(rivals.nearest(shape.centroid)))
            mistakable = max(0, own.distance(shape.centroid) + 11 - rival.distance(shape.centroid))
            cost = self._overlap(shape) + 30 * mistakable + abs(angle) / 9 + abs(side) + 10 * abs(share - 0.5)
            offers.append((cost, len(offers), at, angle, shape))
        chosen: list[tuple[complex, int]] = []
        for cost, _, at, angle, shape in sorted(offers):
            if not chosen or (cost < 56 and all(abs(at - other) > CODES_APART for other, _ in chosen)):
                chosen.append((at, angle))
                self._taken.append(shape.buffer(4))
        return [(round(at.real), round(at.imag), angle) for at, angle in chosen]

    def _emblems(self, line: int) -> list[tuple[int, int]]:
        offers = []
        for section, share in product(self._board.railroads[line].sections, (0.5, 0.38, 0.62)):
            at = self._curves[section].at(share)
            shape = shapely.Point(at.real, at.imag).buffer(EMBLEM_RADIUS + 2)
            cost = self._overlap(shape) - (self._tracks[section] & shape).area + 400 * abs(share - 0.5)
            offers.append((round(cost), section, share, at, shape))
        chosen: list[complex] = []
        for cost, _, _, at, shape in sorted(offers):
            if not chosen or (cost < 220 and all(abs(at - other) > EMBLEMS_APART for other in chosen)):
                chosen.append(at)
                self._taken.append(shape)
        return [(round(at.real), round(at.imag)) for at in chosen]


def _names_around(cities: tuple[str, ...]) -> Iterator[Name]:
    """Every way to set a city's name close to its dot, on one row or two."""
    whole = [city.removesuffix(" ME").removesuffix(" OR") for city in cities]
    settings = [whole]
    if " " in whole[-1] and not whole[-1].startswith("St."):
        settings.append([*whole[-1].rsplit(" ", 1), *(f"& {twin}" for twin in whole[:-1])])
    for rows in settings:
        half = max(text_width(words, NAME_SIZE) for words in rows) / 2
        reach = int(half + 44) // 5 * 5
        for x, y in product(range(-reach, reach + 1, 5), range(-44 - NAME_STEP * (len(rows) - 1), 66, 4)):
            yield x, y, rows
