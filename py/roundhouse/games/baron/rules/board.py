"""The board: dots, cities and railroads, read from a data file and checked, and what a trip pays."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, wraps
from heapq import heappop, heappush
from itertools import pairwise
from math import isqrt
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from roundhouse.core.cache import Cache
from roundhouse.core.errors import BadData, IllegalAction
from roundhouse.core.geometry import Box, Point
from roundhouse.games.baron import text

REGIONS = ("Northeast", "Southeast", "North Central", "South Central", "Plains", "Northwest", "Southwest")

DOT_NAME = re.compile(r"[A-Za-z][A-Za-z0-9-]*")


P = ParamSpec("P")
T = TypeVar("T")


class Measures(NamedTuple):
    """How distances on a board become payoffs."""

    width_cm: int  # of the board at full size
    dollars_a_mile: int
    payoff_step: int
    most_payoff: int
    winding_percent: int  # track between two towns is longer than the straight line


@dataclass(frozen=True, slots=True)
class Dot:
    name: str
    at: Point
    cities: tuple[str, ...]
    region: str

    @property
    def label(self) -> str:
        return " / ".join(self.cities) or self.name.replace("-", " ")


@dataclass(frozen=True, slots=True)
class City:
    name: str
    dot: int
    region: str


@dataclass(frozen=True, slots=True)
class Railroad:
    code: str
    name: str
    price: int
    cities: tuple[str, ...]
    dots: tuple[int, ...]
    sections: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Section:
    """One railroad's track between two neighbouring dots."""

    ends: tuple[int, int]
    railroad: int


class Step(NamedTuple):
    """One section, ridden in one direction."""

    section: int
    start: int
    end: int
    railroad: int
    code: str  # the railroad's, and
    name: str  # the end's, so that a move can be written down without the board


Path = tuple[Step, ...]


class Board:
    """Dots, railroads and sections are known by their index, which is their order in the file."""

    def __init__(self, data: Mapping[str, Any], measures: Measures) -> None:
        self.measures, self.cache = measures, Cache()
        try:
            self.box = Box(0, 0, *_pair(data["size"], "The board's size"))
            self.dot_named = {name: dot for dot, name in enumerate(data["dots"])}
            homes = {city: self._find(name, city) for city, name in data["cities"].items()}
            self.dots = tuple(self._dot(name, entry, homes) for name, entry in data["dots"].items())
            self.cities = {city: City(city, dot, self.dots[dot].region) for city, dot in homes.items()}
            self._ground = [_pair(dot["ground"], f"{name}'s ground") for name, dot in data["dots"].items()]
            sections: list[Section] = []
            self.railroads = tuple(
                self._railroad(index, entry, sections) for index, entry in enumerate(data["railroads"])
            )
        except KeyError as error:
            raise BadData(f"The board has an entry with no {error}.") from None
        except (AttributeError, TypeError) as error:
            raise BadData(f"The board has an entry of the wrong kind: {error}.") from None
        self.sections = tuple(sections)
        exits: list[list[tuple[int, int]]] = [[] for _ in self.dots]
        for index, section in enumerate(sections):
            one, other = section.ends
            exits[one].append((index, other))
            exits[other].append((index, one))
        self.exits = tuple(map(tuple, exits))
        self.neighbours = tuple(tuple(dict.fromkeys([other for _, other in ways])) for ways in exits)
        self._miles_from: dict[int, dict[int, int]] = {}
        self._check()
        self.coded = {railroad.code.lower(): index for index, railroad in enumerate(self.railroads)}

    @cached_property
    def steps(self) -> tuple[Path, ...]:
        """For each dot, the steps that leave it."""

        def step(section: int, start: int, end: int) -> Step:
            railroad = self.sections[section].railroad
            return Step(section, start, end, railroad, self.railroads[railroad].code, self.dots[end].name)

        return tuple(
            tuple(step(section, dot, end) for section, end in ways) for dot, ways in enumerate(self.exits)
        )

    def rail_miles(self, city: str, other: str) -> int:
        """The length on the ground of the shortest way by rail."""
        start, end = self.cities[city].dot, self.cities[other].dot
        if start in self._miles_from:
            return self._miles_from[start][end]
        # From the end, since the next trip starts there.
        if end not in self._miles_from:
            self._miles_from[end] = self._survey(end)
        return self._miles_from[end][start]

    def chart_payoff(self, city: str, other: str) -> int:
        """What the chart pays for a trip, in dollars. Twin cities are no trip, and pay nothing."""
        miles, step = self.rail_miles(city, other), self.measures.payoff_step
        steps = (miles * self.measures.dollars_a_mile + step // 2) // step
        return min(max(steps, 1) * step, self.measures.most_payoff) if miles else 0

    def ruler_cm(self, city: str, other: str) -> int:
        """The straight line between two cities on a board of full size, to the nearest centimetre."""
        squared = _squared(self.dots[self.cities[city].dot].at, self.dots[self.cities[other].dot].at)
        halves = isqrt(squared * (2 * self.measures.width_cm) ** 2) // int(self.box.width)
        return (halves + 1) // 2

    @cached_property
    def _stretches(self) -> dict[int, list[tuple[int, int]]]:
        """For each city and junction, the next ones along the track, and the miles to each."""
        stops = {at for at, dot in enumerate(self.dots) if dot.cities or len(self.neighbours[at]) != 2}

        def stretch(dot: int, onward: int) -> tuple[int, int]:
            miles = 0
            while True:
                squared = _squared(self._ground[dot], self._ground[onward])
                miles += (isqrt(squared * self.measures.winding_percent**2) + 50) // 100
                if onward in stops:
                    return onward, miles
                one, other = self.neighbours[onward]
                dot, onward = onward, other if one == dot else one

        return {stop: [stretch(stop, onward) for onward in self.neighbours[stop]] for stop in stops}

    def _survey(self, start: int) -> dict[int, int]:
        stretches, miles, waiting = self._stretches, {start: 0}, [(0, start)]
        while waiting:
            so_far, stop = heappop(waiting)
            for onward, length in stretches[stop]:
                if onward not in miles or so_far + length < miles[onward]:
                    miles[onward] = so_far + length
                    heappush(waiting, (so_far + length, onward))
        return miles

    def _find(self, name: str, user: str) -> int:
        if name not in self.dot_named:
            raise BadData(f"{user} needs the dot {name!r}, which is not on the board.")
        return self.dot_named[name]

    def _dot(self, name: str, entry: Mapping[str, Any], homes: Mapping[str, int]) -> Dot:
        if not DOT_NAME.fullmatch(name):
            raise BadData(f"The dot {name!r} needs a name of letters, digits and hyphens.")
        if entry["region"] not in REGIONS:
            raise BadData(f"{name} is in the region {entry['region']!r}, which is unknown.")
        x, y = _pair(entry["at"], f"{name}'s place")
        if not (0 <= x <= self.box.width and 0 <= y <= self.box.height):
            raise BadData(f"{name} is off the board.")
        index = self.dot_named[name]
        return Dot(name, (x, y), tuple(city for city, dot in homes.items() if dot == index), entry["region"])

    def _railroad(self, index: int, entry: Mapping[str, Any], sections: list[Section]) -> Railroad:
        """Reads one railroad, and adds its track to `sections`."""
        code, price, first = entry["code"], entry["price"], len(sections)
        if not isinstance(price, int) or price < 1:
            raise BadData(f"The {code} needs a price in whole dollars.")
        laid = set()
        for run in entry["runs"]:
            for one, other in pairwise(self._find(name, f"The {code}") for name in run.split()):
                if one == other or (one, other) in laid:
                    between = f"{self.dots[one].name} to {self.dots[other].name}"
                    raise BadData(f"The {code} doubles its own track from {between}.")
                laid |= {(one, other), (other, one)}
                sections.append(Section((one, other), index))
        if not laid:
            raise BadData(f"The {code} has no track.")
        dots = tuple(sorted({dot for dot, _ in laid}))
        cities = tuple(sorted(city for dot in dots for city in self.dots[dot].cities))
        return Railroad(code, entry["name"], price, cities, dots, tuple(range(first, len(sections))))

    def _reach(self, start: int, railroad: int | None = None) -> set[int]:
        reached, waiting = {start}, [start]
        while waiting:
            for section, onward in self.exits[waiting.pop()]:
                if onward not in reached and railroad in (None, self.sections[section].railroad):
                    reached.add(onward)
                    waiting.append(onward)
        return reached

    def _check(self) -> None:
        if not self.railroads:
            raise BadData("The board has no railroads.")
        codes = [railroad.code for railroad in self.railroads]
        for index, railroad in enumerate(self.railroads):
            if codes.count(railroad.code) > 1:
                raise BadData(f"Two railroads have the code {railroad.code}.")
            if len(self._reach(railroad.dots[0], index)) < len(railroad.dots):
                raise BadData(f"The {railroad.code} is not in one piece.")
        start = self.railroads[0].dots[0]
        reached = self._reach(start)
        for index, dot in enumerate(self.dots):
            if index not in reached:
                raise BadData(f"No track leads from {self.dots[start].name} to {dot.name}.")


def kept_by_board(
    size: int,
) -> Callable[[Callable[Concatenate[Board, P], T]], Callable[Concatenate[Board, P], T]]:
    """For a function whose first argument is a board: that board keeps this many of its latest results."""

    def decorate(function: Callable[Concatenate[Board, P], T]) -> Callable[Concatenate[Board, P], T]:
        @wraps(function)
        def kept(board: Board, /, *args: P.args, **named: P.kwargs) -> T:
            return board.cache.of(function, size)(board, *args, **named)

        return kept

    return decorate


def railroad_coded(board: Board, code: str) -> int:
    if code.lower() not in board.coded:
        raise IllegalAction(text.no_railroad(code))
    return board.coded[code.lower()]


def _pair(value: object, what: str) -> tuple[int, int]:
    # Payoffs are worked out from these, and a saved game must pay the same on every machine.
    if not (isinstance(value, list) and len(value) == 2 and all(isinstance(part, int) for part in value)):
        raise BadData(f"{what} must be two whole numbers.")
    return value[0], value[1]


def _squared(one: Point, other: Point) -> int:
    return int(one[0] - other[0]) ** 2 + int(one[1] - other[1]) ** 2
