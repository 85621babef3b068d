"""One player's links, and how far each cube could run on them.

Nothing here depends on the cubes or on whose move it is, so a railway and its possible extensions are
worked out once and serve for many decisions. Cities and colours go by their numbers, and a set of cities
or of lengths is the bits of an integer. A slot is the place of one colour of cube in one city.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property

from roundhouse.games.europe.bots import candidates
from roundhouse.games.europe.bots.candidates import Atlas
from roundhouse.games.europe.rules.board import GOODS, GREY
from roundhouse.games.europe.rules.edition import HIGHEST_LEVEL
from roundhouse.games.europe.rules.state import State

COLOURS = len(GOODS)
NO_COLOUR = COLOURS
_COLOUR_NUMBER = {colour: number for number, colour in enumerate((*GOODS, GREY))}
_LONGEST_PATH = 14
_MOST_PATHS = 400  # from one city; a railway with many loops has thousands, and the short ones must do

Path = tuple[int, int, int]
"""Where it ends, how many links it has, and the set of its cities, both ends included."""


def slot(city: int, colour: str) -> int:
    return city * COLOURS + _COLOUR_NUMBER[colour]


def longest_within(lengths: int, engine: int) -> int:
    return (lengths & (1 << engine) - 1).bit_length()


class Railway:
    def __init__(self, atlas: Atlas, colours: tuple[int, ...], parent: "Railway | None" = None) -> None:
        self.atlas, self.colours, self.parent = atlas, colours, parent
        self.of_colour: list[int] = parent.of_colour if parent else _cities_by_colour(colours)
        self.neighbours: Mapping[int, tuple[int, ...]] = parent.neighbours if parent else {}
        self.links: frozenset[tuple[int, int]] = parent.links if parent else frozenset()
        self.longest: int = parent.longest if parent else 0
        # For each slot, the lengths of its cubes' runs; bit 0 stands for one link.
        self.runs: Mapping[int, int] = parent.runs if parent else {}
        self.changes: list[tuple[int, int, int]] = []  # from the parent's runs: slot, before, after
        self.newest: tuple[int, int] | None = None  # the link that the parent lacks
        self._paths: dict[int, list[Path]] = {}
        self._ways: dict[int, list[tuple[int, int]]] = {}
        self._efforts: dict[int, list[int]] = {}

    def paths(self, start: int) -> list[Path]:
        """Shortest first, beginning with the path of no links."""
        if start not in self._paths:
            self._paths[start] = found = [(start, 0, 1 << start)]
            neighbours = self.neighbours
            for here, length, passed in found:
                if length < _LONGEST_PATH and len(found) < _MOST_PATHS:
                    for there in neighbours.get(here, ()):
                        if not passed >> there & 1:
                            found.append((there, length + 1, passed | 1 << there))
        return self._paths[start]

    def ways_to(self, goal: int) -> list[tuple[int, int]]:
        """The slot and the length of every run that ends at this city."""
        if goal not in self._ways:
            colour = self.colours[goal]
            stops = self.of_colour[colour] ^ 1 << goal
            self._ways[goal] = [
                (origin * COLOURS + colour, length)
                for origin, length, passed in (self.paths(goal) if colour != NO_COLOUR else ())
                if 0 < length <= HIGHEST_LEVEL and not (passed ^ 1 << origin) & stops
            ]
        return self._ways[goal]

    def efforts(self, start: int) -> list[int]:
        """The building that it would take to join this city to each other one."""
        if self.parent is None:
            return self.atlas.efforts[start]
        if start not in self._efforts:
            row = self.parent.efforts(start)
            if self.newest:
                near, far = sorted(self.newest, key=row.__getitem__)
                row = list(map(min, row, map(row[near].__add__, self.parent.efforts(far))))
            self._efforts[start] = row
        return self._efforts[start]

    def gap(self, start: int, goal: int) -> int:
        """One entry of `efforts`, without working out the rest."""
        if self.parent is None or self.newest is None:
            return self.efforts(start)[goal]
        (one, other), here, there = self.newest, self.parent.efforts(start), self.parent.efforts(goal)
        return min(here[goal], here[one] + there[other], here[other] + there[one])

    @cached_property
    def mainline_gaps(self) -> tuple[int, ...]:
        return tuple(self.gap(*ends) for ends in self.atlas.mainlines)

    @cached_property
    def nearness(self) -> list[float]:
        """For each city: 1 if it is on the railway, and less the more it would take to reach."""
        near = self.parent.nearness if self.parent else [0.0] * len(self.colours)
        if self.newest:
            one, other = self.newest
            return list(map(max, near, self.atlas.nearness[one], self.atlas.nearness[other]))
        return near

    @cached_property
    def frontier(self) -> list[tuple[int, int]]:
        """The links not yet built that touch this railway."""
        reached = self.neighbours
        return [
            ends
            for ends in self.atlas.links
            if (ends[0] in reached or ends[1] in reached) and ends[1] not in reached.get(ends[0], ())
        ]

    def extended(self, one: int, other: int) -> "Railway":
        return self.atlas.cache.of(_extended, 2048)(self, one, other)

    def urbanized(self, city: int, colour: str) -> "Railway":
        return self.atlas.cache.of(_urbanized, 1024)(self, city, colour)

    def set_runs(self, runs: Mapping[int, int]) -> None:
        self.changes = [
            (place, before, after)
            for place, after in runs.items()
            if after != (before := self.runs.get(place, 0))
        ]
        self.runs = {**self.runs, **runs}


def _cities_by_colour(colours: Iterable[int]) -> list[int]:
    cities = [0] * (COLOURS + 1)
    for city, colour in enumerate(colours):
        cities[colour] |= 1 << city
    return cities


def _extended(parent: Railway, one: int, other: int) -> Railway:
    """The railway with one more link. Each new run is an old path, then the link, then another."""
    railway = Railway(parent.atlas, parent.colours, parent)
    railway.newest, railway.links = (one, other), parent.links | {(min(one, other), max(one, other))}
    railway.neighbours = neighbours = dict(parent.neighbours)
    colours, of_colour, old, longest = parent.colours, parent.of_colour, parent.runs, parent.longest
    runs: dict[int, int] = {}
    for here, there in (one, other), (other, one):
        neighbours[here] = (*neighbours.get(here, ()), there)
        behind = parent.paths(here)
        for goal, onward, ahead in parent.paths(there):
            if ahead >> here & 1:
                continue
            for _, back, passed in reversed(behind):
                if back + onward < longest:
                    break
                if not passed & ahead:
                    longest = back + onward + 1
            colour = colours[goal]
            stops = of_colour[colour]
            if colour == NO_COLOUR or ahead & stops != 1 << goal:
                continue
            for origin, back, passed in behind:
                if back + onward >= HIGHEST_LEVEL:
                    break
                if not (passed & ahead or (passed ^ 1 << origin) & stops):
                    place = origin * COLOURS + colour
                    runs[place] = (runs.get(place) or old.get(place, 0)) | 1 << back + onward
    railway.longest = longest
    railway.set_runs(runs)
    return railway


def _urbanized(parent: Railway, city: int, colour_name: str) -> Railway:
    colour = _COLOUR_NUMBER[colour_name]
    railway = Railway(parent.atlas, (*parent.colours[:city], colour, *parent.colours[city + 1 :]), parent)
    railway.of_colour, railway._paths = _cities_by_colour(railway.colours), parent._paths
    runs = {origin * COLOURS + colour: 0 for origin in parent.neighbours}
    for goal in parent.neighbours:
        if railway.colours[goal] == colour:
            for place, length in railway.ways_to(goal):
                runs[place] |= 1 << length - 1
    railway.set_runs(runs)
    return railway


def railways(view: State) -> list[Railway]:
    """Each seat's, as it stands."""
    atlas = candidates.atlas(view)
    bare = atlas.cache.of(Railway, 8)(
        atlas, tuple(_COLOUR_NUMBER[view.colours[name]] for name in atlas.names)
    )
    found = [bare] * len(view.players)
    for owner, _, start, end in view.links:
        if end:
            found[owner] = found[owner].extended(atlas.number[start], atlas.number[end])
    return found
