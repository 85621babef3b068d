"""Changes to a board's map. Each gives a new design, or raises Refused to say why not."""

import math
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from itertools import count
from typing import Any

from roundhouse.core.errors import Refused
from roundhouse.core.geometry import Point
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import GREY, NO_TRACK, City
from roundhouse.games.europe.rules.designs import choices
from roundhouse.games.europe.rules.designs.design import MOST_CUBES, MOST_ROWS, Design, ridge
from roundhouse.games.europe.rules.hexes import Hex
from roundhouse.games.europe.rules.notation import folded

_USUAL_CUBES = 3
_Axial = tuple[int, int]  # coordinates in which a step to any side is the same on every row
_AXIAL_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def whole(typed: str, lowest: int, highest: int) -> int:
    digits = typed.strip()
    if not (digits.isdecimal() and len(digits) < 9 and lowest <= int(digits) <= highest):
        raise Refused(f"That must be a whole number from {lowest} to {highest:,}.")
    return int(digits)


def tidy(words: str) -> str:
    return " ".join(words.split())


def on_grid(design: Design, cell: Hex) -> bool:
    column, row = hexes.column_and_row(cell)
    return column < design.columns and 0 <= row < design.rows


def city_at(design: Design, cell: Hex) -> City | None:
    return next((city for city in design.cities if city.at == cell), None)


def _remapped(design: Design, **changes: Any) -> Design:
    """A frame that was fitted to the old map might cut the new one off, so the drawing chooses afresh."""
    changed = replace(design, **changes)
    return design if changed == design else replace(changed, frame=None, mainline_table=None)


def paint(design: Design, cells: Iterable[Hex], kind: str) -> Design:
    terrain = {**design.terrain, **{cell: kind for cell in cells if on_grid(design, cell)}}
    return _remapped(design, terrain={cell: each for cell, each in terrain.items() if each != NO_TRACK})


def region(design: Design, start: Hex) -> set[Hex]:
    """The hexes that a fill reaches: those of one terrain that touch. A city stops it, like a coast."""
    kind, found, queue = design.terrain.get(start), {start}, [start]
    cities = {city.at for city in design.cities}
    for cell in queue:
        for there in {hexes.neighbour(cell, side) for side in hexes.SIDES} - found - cities:
            if on_grid(design, there) and design.terrain.get(there) == kind:
                found.add(there)
                queue.append(there)
    return found


def draw_ridges(design: Design, points: Iterable[Point]) -> Design:
    """On the sides nearest these points; or, if each has a ridge already, take those away."""
    sides = set()
    for point in points:
        cell = hexes.under(point)
        if on_grid(design, cell):
            _, side = min((math.dist(point, hexes.towards(cell, side)), side) for side in hexes.SIDES)
            if on_grid(design, other := hexes.neighbour(cell, side)):
                sides.add(ridge(cell, other))
    return _remapped(
        design, ridges=design.ridges - sides if sides <= design.ridges else design.ridges | sides
    )


def add_city(design: Design, cell: Hex) -> Design:
    taken = {folded(city.name) for city in design.cities}
    name = next(name for n in count(len(design.cities) + 1) if folded(name := f"City {n}") not in taken)
    return _remapped(design, cities=(*design.cities, City(name, cell, GREY, _USUAL_CUBES)))


def _with_city(design: Design, old: City, new: City) -> tuple[City, ...]:
    return tuple(new if city is old else city for city in design.cities)


def move_city(design: Design, city: City, cell: Hex) -> Design:
    if (other := city_at(design, cell)) and other is not city:
        raise Refused(f"{other.name} is there already.")
    return _remapped(design, cities=_with_city(design, city, replace(city, at=cell)))


def set_city(design: Design, city: City, field: str, value: str) -> Design:
    if field == "name":
        return _rename_city(design, city, tidy(value))
    new = (
        replace(city, colour=value) if field == "colour" else replace(city, cubes=whole(value, 1, MOST_CUBES))
    )
    return replace(design, cities=_with_city(design, city, new))


def _rename_city(design: Design, city: City, name: str) -> Design:
    if not folded(name):
        raise Refused("A city needs a name.")
    if any(other is not city and folded(other.name) == folded(name) for other in design.cities):
        raise Refused(f"Another city is called {name}.")

    def renamed(each: str) -> str:
        return name if each == city.name else each

    return replace(
        _with_barons_cities(design, lambda cities: tuple(map(renamed, cities))),
        cities=_with_city(design, city, replace(city, name=name)),
        mainlines=tuple(replace(m, ends=(renamed(m.ends[0]), renamed(m.ends[1]))) for m in design.mainlines),
        cards=design.cards and tuple(replace(c, city=c.city and renamed(c.city)) for c in design.cards),
    )


def remove_city(design: Design, city: City) -> Design:
    """Its mainlines and cards go with it. A Baron who is left short of cities shows as a problem."""
    return replace(
        _with_barons_cities(design, lambda cities: tuple(name for name in cities if name != city.name)),
        cities=tuple(other for other in design.cities if other is not city),
        mainlines=tuple(line for line in design.mainlines if city.name not in line.ends),
        cards=design.cards
        and tuple(card for card in design.cards if not card.city or card.city != city.name),
    )


def _with_barons_cities(design: Design, change: Callable[[tuple[str, ...]], tuple[str, ...]]) -> Design:
    barons = design.barons and {
        key: b if change(b.cities) == b.cities else choices.baron(b.name, b.aim, change(b.cities), b.points)
        for key, b in design.barons.items()
    }
    return replace(design, barons=barons)


def resize(design: Design, columns: int, rows: int) -> Design:
    """At the right and the bottom. Terrain may be cut off, but not a city."""
    return _moved(design, lambda at: at, columns, rows)


def shift(design: Design, side: int) -> Design:
    """Everything one hex towards a side. The grid grows if it must, where it can."""
    across, down = _AXIAL_STEPS[side]
    return _refitted(design, lambda at: (at[0] + across, at[1] + down), margin=None)


def turn(design: Design, sixths: int) -> Design:
    """Clockwise, on a grid that is cut to fit."""

    def turned(at: _Axial) -> _Axial:
        for _ in range(sixths % 6):
            at = -at[1], at[0] + at[1]
        return at

    return _refitted(design, turned, margin=1)


def _axial(cell: Hex) -> _Axial:
    column, row = hexes.column_and_row(cell)
    return column - row // 2, row


def _place(at: _Axial) -> tuple[int, int]:
    return at[0] + at[1] // 2, at[1]


def _refitted(design: Design, move: Callable[[_Axial], _Axial], margin: int | None) -> Design:
    """With a margin, the map is brought that close to the top and left, and the grid ends as near."""
    used: Collection[Hex] = {*design.terrain, *(city.at for city in design.cities)}
    if not used:
        return design
    moved, across, down = [move(_axial(cell)) for cell in used], 0, 0
    if margin is not None:
        down = margin - min(row for _, row in moved)
        across = margin - min(_place((q, r + down))[0] for q, r in moved)
    columns, rows = zip(*(_place((q + across, r + down)) for q, r in moved), strict=True)
    if min(*columns, *rows) < 0:
        raise Refused("The map is at the edge of the grid already.")
    if max(*columns, *rows) >= MOST_ROWS:
        raise Refused(f"The map would not fit: a grid is {MOST_ROWS} by {MOST_ROWS} hexes at most.")
    least = (design.columns, design.rows) if margin is None else (1, 1)
    wide, high = (min(MOST_ROWS, max(axis) + 1 + (margin or 0)) for axis in (columns, rows))

    def placed(at: _Axial) -> _Axial:
        q, r = move(at)
        return q + across, r + down

    return _moved(design, placed, max(wide, least[0]), max(high, least[1]))


def _moved(design: Design, move: Callable[[_Axial], _Axial], columns: int, rows: int) -> Design:
    new = {}
    for cell in {
        *design.terrain,
        *(c.at for c in design.cities),
        *(c for pair in design.ridges for c in pair),
    }:
        column, row = _place(move(_axial(cell)))
        if 0 <= column < columns and 0 <= row < rows:
            new[cell] = hexes.at(column, row)
    for city in design.cities:
        if city.at not in new:
            raise Refused(f"{city.name} would be off the grid. Move it or remove it first.")
    return _remapped(
        design,
        columns=columns,
        rows=rows,
        terrain={new[cell]: kind for cell, kind in design.terrain.items() if cell in new},
        ridges=frozenset(ridge(new[a], new[b]) for a, b in design.ridges if a in new and b in new),
        cities=tuple(replace(city, at=new[city.at]) for city in design.cities),
    )
