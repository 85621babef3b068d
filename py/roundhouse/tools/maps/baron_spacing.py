"""Eases towns away from their true places until the track between them is smooth and well spaced."""

import cmath
import math
from collections.abc import Collection, Iterable, Mapping
from itertools import combinations, pairwise

import shapely
from shapely.geometry.base import BaseGeometry as Shape

from roundhouse.core.geometry import Box, Point

ROUNDS = 300
DOT_ROOM = 56  # the least distance wanted between two dots
CITY_ROOM = 12  # and how much more for each that is a city
TRACK_ROOM = 44  # between a dot and track that passes it
LEAST_FORK = math.radians(30)
SHORE_ROOM = 11
NAME_ROOM = 14
NEAR = 170  # towns that start further apart never meet


class Spacing:
    """Points are complex numbers here. Each wish adds to `self._push`, and a round applies the sum."""

    def __init__(self, true: Mapping[str, Point], runs: Iterable[str], cities: Collection[str]) -> None:
        self._true = {town: complex(*at) for town, at in true.items()}
        self._at = dict(self._true)
        self._cities = cities
        self._links = sorted({(min(pair), max(pair)) for run in runs for pair in pairwise(run.split())})
        self._next: dict[str, list[str]] = {town: [] for town in true}
        for one, other in self._links:
            self._next[one].append(other)
            self._next[other].append(one)
        self._pairs = [(a, b) for a, b in combinations(true, 2) if abs(self._at[a] - self._at[b]) < NEAR]
        self._passing = [
            (town, a, b)
            for a, b in self._links
            for town, at in self._at.items()
            if town not in (a, b) and abs(at - (self._at[a] + self._at[b]) / 2) < NEAR
        ]
        self._links_near = {
            city: [
                link
                for link in self._links
                if any(abs(self._at[end] - self._at[city]) < 1.5 * NEAR for end in link)
            ]
            for city in cities
        }
        self._push: dict[str, complex] = {}

    def settle(self, land: Shape, names: Mapping[str, Box]) -> dict[str, Point]:
        """`names` gives the room to clear for each city's name, measured from its dot."""
        inland = land.buffer(-SHORE_ROOM).simplify(1)
        shapely.prepare(inland)
        for _ in range(ROUNDS):
            self._push = dict.fromkeys(self._at, 0j)
            self._stay_near_home()
            self._even_out()
            self._keep_dots_apart()
            self._keep_clear_of_track()
            self._open_forks()
            self._keep_track_dry(inland)
            for city, room in names.items():
                self._clear_for_name(city, room)
            self._at = {town: _ashore(at + self._push[town], inland) for town, at in self._at.items()}
        return {town: (at.real, at.imag) for town, at in self._at.items()}

    def _stay_near_home(self) -> None:
        for town, at in self._at.items():
            self._push[town] += (self._true[town] - at) * (0.06 if town in self._cities else 0.025)

    def _even_out(self) -> None:
        """A town on plain track slides to halfway between its neighbours, and straightens a little."""
        for town, neighbours in self._next.items():
            if len(neighbours) == 2 and town not in self._cities:
                before, after = (self._at[neighbour] for neighbour in neighbours)
                heading = (after - before) / abs(after - before)
                off = ((before + after) / 2 - self._at[town]) / heading
                self._push[town] += complex(off.real * 0.25, off.imag * 0.05) * heading

    def _keep_dots_apart(self) -> None:
        for one, other in self._pairs:
            apart = self._at[one] - self._at[other]
            room = DOT_ROOM + CITY_ROOM * ((one in self._cities) + (other in self._cities))
            if abs(apart) < room:
                shove = apart * (room / abs(apart) - 1) * 0.2
                self._push[one] += shove
                self._push[other] -= shove

    def _keep_clear_of_track(self) -> None:
        for town, one, other in self._passing:
            start, span = self._at[one], self._at[other] - self._at[one]
            share = ((self._at[town] - start) / span).real
            apart = self._at[town] - start - span * share
            if 0 < share < 1 and abs(apart) < TRACK_ROOM:
                shove = apart * (TRACK_ROOM / abs(apart) - 1) * 0.15
                self._push[town] += shove
                self._push[one] -= shove * (1 - share)
                self._push[other] -= shove * share

    def _open_forks(self) -> None:
        for town, neighbours in self._next.items():
            for one, other in combinations(neighbours, 2):
                first, second = self._at[one] - self._at[town], self._at[other] - self._at[town]
                angle = cmath.phase(second / first)
                if abs(angle) < LEAST_FORK:
                    turn = 1j * math.copysign(LEAST_FORK - abs(angle), angle) * 0.08
                    self._push[one] -= first * turn
                    self._push[other] += second * turn

    def _keep_track_dry(self, inland: Shape) -> None:
        for one, other in self._links:
            middle = (self._at[one] + self._at[other]) / 2
            shove = (_ashore(middle, inland) - middle) * 0.2
            self._push[one] += shove
            self._push[other] += shove

    def _clear_for_name(self, city: str, room: Box) -> None:
        middle = self._at[city] + complex(room.x + room.width / 2, room.y + room.height / 2)
        for one, other in self._links_near[city]:
            for share in (0, 0.25, 0.5, 0.75, 1):
                at = self._at[one] * (1 - share) + self._at[other] * share
                if abs(at - self._at[city]) < NAME_ROOM * 2:
                    continue
                off = at - middle
                across = room.width / 2 + NAME_ROOM - abs(off.real)
                down = room.height / 2 + NAME_ROOM - abs(off.imag)
                if across > 0 and down > 0:
                    way_out = (
                        math.copysign(across, off.real)
                        if across < down
                        else 1j * math.copysign(down, off.imag)
                    )
                    self._push[one] += way_out * 0.1 * (1 - share)
                    self._push[other] += way_out * 0.1 * share
                    self._push[city] -= way_out * 0.05


def _ashore(at: complex, inland: Shape) -> complex:
    if shapely.contains_xy(inland, at.real, at.imag):
        return at
    return complex(*shapely.shortest_line(inland, shapely.Point(at.real, at.imag)).coords[0])
