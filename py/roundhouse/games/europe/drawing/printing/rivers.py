"""Rivers from hexes: water hexes that touch are joined, through cities too, and run to the nearest sea."""

import cmath
import math
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import pairwise

from roundhouse.core.drawing import Element, pen
from roundhouse.games.europe.drawing.printing import ink, terrain
from roundhouse.games.europe.drawing.printing.land import Land
from roundhouse.games.europe.drawing.printing.noise import scatter, swell
from roundhouse.games.europe.drawing.printing.sites import Site, around, centre, ring, rounded
from roundhouse.games.europe.rules.board import CITY, MOUNTAIN, PLAINS, WATER

_SOURCE_WIDTH, _MOUTH_WIDTH = 3.0, 9.5


class Rivers:
    def __init__(self, land: Land) -> None:
        self._land = land
        self._wet = {site for site, kind in land.kinds.items() if kind in (WATER, CITY)} - land.drowned
        self.down: dict[Site, Site | None] = {}  # where each hex drains: to a hex, to the sea, or nowhere
        coastal = sorted(
            filter(land.sea_beside, self._wet), key=lambda site: (land.kinds[site] == CITY, site)
        )
        self._spread({site: self._mouth(site) for site in coastal})
        self._ponds: list[Site] = []
        for site in sorted(self._wet, reverse=True):
            if site not in self.down and land.kinds[site] == WATER:
                self._drain_basin(site)
        self._joins = dict(self._watersheds())
        self._prune()
        self._ponds += filter(self._has_no_room_for_a_bay, coastal)

    def _has_no_room_for_a_bay(self, site: Site) -> bool:
        land = self._land
        is_bay = land.kinds[site] == WATER and site not in self.down
        seas = land.sea_beside(site)
        if not is_bay or len(seas) > 1:
            return False
        return all(
            land.kinds.get(flank) in (PLAINS, MOUNTAIN) for flank in {*around(site)} & {*around(seas[0])}
        )

    def _mouth(self, site: Site) -> Site:
        return max(self._land.sea_beside(site), key=lambda sea: len(self._land.sea_beside(sea)))

    def _spread(self, outlets: dict[Site, Site | None]) -> list[Site]:
        """Drain all that can reach these outlets. The hexes come back nearest first."""
        self.down |= outlets
        reached = list(outlets)
        for site in reached:
            for other in around(site):
                if other in self._wet and other not in self.down:
                    self.down[other] = site
                    reached.append(other)
        return reached

    def _drain_basin(self, start: Site) -> None:
        """Water with no way to the sea leaves by the frame if it can, or else ends in a lake."""
        basin = self._spread({start: None})
        for site in basin:
            del self.down[site]
        water = [site for site in basin if self._land.kinds[site] == WATER]
        exits = [(site, other) for site in water for other in around(site) if other in self._land.inland]
        if exits:
            self._spread(dict([max(exits, key=lambda pair: pair[0][1])]))
        else:
            self._ponds.append(water[-1])
            self._spread({water[-1]: None})

    def _watersheds(self) -> Iterator[tuple[Site, Site]]:
        """Sources that touch, and drain to different mouths: a river painted from coast to coast is whole."""
        kinds, fed = self._land.kinds, set(self.down.values())
        heads = self.down.keys() - {
            below for site, below in self.down.items() if kinds[site] == WATER or site in fed
        }
        for site in sorted(heads, key=lambda site: (kinds[site] == CITY, site)):
            if site in heads and self.down[site] in self._wet:
                mouth = centre(self._course(site)[-1])
                for other in sorted(
                    heads.intersection(around(site)), key=lambda each: (kinds[each] == CITY, each)
                ):
                    if abs(centre(self._course(other)[-1]) - mouth) > 250:
                        heads -= {site, other}
                        yield site, other
                        break

    def _prune(self) -> None:
        """No river rises in a city, or in a hex that has a bay."""
        feeders = Counter([*self.down.values(), *self._joins, *self._joins.values()])
        heads = deque(site for site in self.down if not feeders[site])
        while heads:
            site = heads.popleft()
            if self._land.kinds[site] == CITY or self._land.sea_beside(site):
                below = self.down.pop(site)
                feeders[below] -= 1
                if below is not None and below in self.down and not feeders[below]:
                    heads.append(below)

    def _course(self, site: Site) -> list[Site]:
        course = [site]
        while (below := self.down.get(course[-1])) is not None:
            course.append(below)
        return course

    def _off_the_map(self, ashore: Site, site: Site) -> Iterator[Site]:
        """A way from a hex in play, over the land beyond the grid, to the frame or the sea."""
        land = self._land
        heading, last = around(ashore).index(site), ashore
        for _ in range(len(land.columns) + len(land.rows)):
            ways = [around(site)[(heading + turn) % 6] for turn in (-1, 0, 1)]
            ways = [way for way in ways if way not in land.kinds and way not in around(last)]
            if site not in land.inland or not ways:
                return
            last, site = site, max(ways, key=lambda way: scatter(way[0], way[1], 6))
            yield site

    def _from_afar(self, source: Site, below: Site) -> list[Site]:
        """The way by which a river comes in from the frame, if it begins at the edge of play."""
        for entry in sorted(around(source), key=lambda other: -abs(centre(other) - centre(below)))[:3]:
            way = [entry, *self._off_the_map(source, entry)]
            if self._land.is_outside(way[-1]):
                return way[::-1]
        return []

    def _courses(self) -> Iterator[tuple[list[Site], bool]]:
        """Each river from its source, and whether it rises there. Longer ones come first."""
        heads = sorted(self.down.keys() - self.down.values())
        for course in sorted(map(self._course, heads), key=len, reverse=True):
            source, land = course[0], self._land
            if course[-1] in land.inland:
                course += self._off_the_map(*course[-2:])
            if source in self._joins:
                yield [self._joins[source], *course], False
            elif len(course) > 1 and course[1] in land.kinds and (above := self._from_afar(*course[:2])):
                yield [*above, *course], False
            else:
                yield course, source not in self._joins.values()

    def drawn(self, *, quick: bool) -> list[Element]:
        passing: dict[Site, complex] = {}  # a point of the river in each hex, for a tributary to end at
        banks = []
        for whole, rises in self._courses():
            meets = next((n for n, site in enumerate(whole) if n and site in passing), None)
            course = whole if meets is None else whole[: meets + 1]
            if len(course) < 2:
                continue
            points = [_within(site) for site in course]
            if meets is not None:
                points[-1] = passing[course[-1]]
            if rises:
                points.insert(0, points[0] + (points[0] - points[1]) * 0.22)
            line = _winding(points, quick=quick)
            each = len(line) / (len(points) - 1)
            for n, site in enumerate(course[:-1], rises):
                if site in self._wet and (n or rises or site not in self._joins.values()):
                    passing.setdefault(site, line[round(n * each)])
            narrowest = _SOURCE_WIDTH if rises else _SOURCE_WIDTH + 1.5
            banks.append(ring(_banks(line, narrowest, min(_MOUTH_WIDTH, narrowest + len(course)))))
        edged = {"stroke": ink.SEA_INK, "stroke_width": 1.1, "style": "paint-order:stroke"}
        return [
            pen.path("".join(banks), fill=ink.RIVER, clip_path="url(#eu-ashore)", **edged),
            terrain.lakes("".join(ring(_pond(site)) for site in self._ponds)),
        ]


def _within(site: Site) -> complex:
    return centre(site) + cmath.rect(6 + 10 * scatter(*site, 7), math.tau * scatter(*site, 8))


def _winding(points: list[complex], *, quick: bool) -> list[complex]:
    """A line from the first point to the last, which rounds the others and meanders on the way."""
    line = points
    for _ in range(2 if quick else 3):
        line = [points[0], *rounded(line), points[-1]]
    # Cutting corners crowds the points at the ends, so they are spaced evenly again.
    step, even, left = 16 if quick else 7, [points[0]], 0.0
    for a, b in pairwise(line):
        length = abs(b - a)
        left += length
        while left >= step:
            left -= step
            even.append(b - (b - a) * left / length)
    bent, phase = [points[0]], points[0].real
    for n, (a, b) in enumerate(pairwise(even[1:]), 1):
        along = phase + n * step
        swing = 5.5 * math.sin(along / 23) + 3.2 * math.sin(along / 12.7 + 1) + 1.7 * math.sin(along / 5.9)
        bent.append(a + (b - a) * 1j / step * swing * min(1, step * min(n, len(even) - n) / 40))
    return [*bent, points[-1]]


def _banks(line: list[complex], first: float, last: float) -> list[complex]:
    """The outline of a river that widens as it goes."""
    left, right = [], []
    for n, point in enumerate(line):
        heading = line[min(n + 1, len(line) - 1)] - line[max(n - 1, 0)]
        half = (first + (last - first) * (n / len(line)) ** 0.6) / 2
        out = heading * 1j * half / (abs(heading) or 1)
        left.append(point + out)
        right.append(point - out)
    return left + right[::-1]


def _pond(site: Site) -> Iterable[complex]:
    middle, lie = centre(site), cmath.rect(1, math.tau * scatter(*site, 9))
    spokes = (cmath.rect(1, math.tau * n / 28) for n in range(28))
    return (
        middle + lie * complex(way.real, 0.75 * way.imag) * (23 + 22 * swell(middle + 30 * way, 21, 10))
        for way in spokes
    )
