"""What is printed on a tile, and how that looks from outside once it has been turned and flipped."""

from bisect import bisect
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple
from weakref import WeakValueDictionary

from roundhouse.core.words import listed
from roundhouse.games.tiles.compass import HALVES, MIDDLES, WAYS, turned

EMPTY, HIGHWAY, RAILWAY = "empty", "highway", "railway"
CAR, TRAIN, TRAVELLER, BARN = "car", "train", "traveller", "barn"
PAWNS = (CAR, TRAIN, TRAVELLER)
ANIMALS = ("cow", "sheep", "pig")
FIGURES = PAWNS + ANIMALS
SPOTS = (*PAWNS, BARN)  # where figures stand: three kinds of pinpoint, and Barns

Points = tuple[int, ...]


def spot_for(figure: str) -> str:
    return figure if figure in PAWNS else BARN


def spot_name(spot: str) -> str:
    return "Barn" if spot == BARN else f"{spot} pinpoint"


class Design(NamedTuple):
    """A tile as it is printed. Each stretch of route is the border points that it joins."""

    highways: tuple[Points, ...] = ()
    railways: tuple[Points, ...] = ()
    station: bool = False
    town: bool = False
    village: bool = False
    pins: tuple[str, ...] = ()
    barn: int | None = None  # a point on the border of the green piece that it stands in
    fences: tuple[Points, ...] = ()

    @property
    def routes(self) -> tuple[Points, ...]:
        """The stretches as a traveller sees them: a Station makes one of them all."""
        stretches = self.highways + self.railways
        return (tuple(sorted(sum(stretches, ()))),) if self.station else stretches

    @property
    def built_up(self) -> bool:
        """A Village counts as a Town for Cities."""
        return self.town or self.village

    @property
    def overpass(self) -> bool:
        return sorted(self.routes) == [(MIDDLES[0], MIDDLES[2]), (MIDDLES[1], MIDDLES[3])]


@dataclass(frozen=True, slots=True, eq=False)
class Tile:
    """One tile of the box. There is only ever one object for each, so they compare by identity."""

    number: int
    design: Design
    objective: str = ""

    @property
    def name(self) -> str:
        """How an action names it."""
        return self.objective or str(self.number)

    def __repr__(self) -> str:
        return f"<tile {self.name}>"


class Layer(NamedTuple):
    """The parts of a tile along which one kind of figure is connected: stretches or green pieces."""

    parts: tuple[Points, ...]
    part_at: Mapping[int, int]  # by border point
    spot: int | None  # the part that has the pinpoint or Barn


@dataclass(frozen=True, slots=True, eq=False, weakref_slot=True)
class Face:
    """A tile lying one of its eight ways. Made only by `face`, so these too compare by identity."""

    tile: Tile
    way: int
    sides: tuple[str, ...]
    layers: Mapping[str, Layer]  # by kind of spot

    def __repr__(self) -> str:
        return f"<tile {self.tile.name} way {self.way}>"


def green_pieces(design: Design) -> tuple[Points, ...]:
    """Half-sides share a piece when no route or Fence runs between them. A dead end parts nothing."""
    if design.town:
        return ()
    cuts = design.routes + design.fences
    pieces: dict[Points, list[int]] = {}
    for half in HALVES:
        pieces.setdefault(tuple(bisect(cut, half) % len(cut) for cut in cuts), []).append(half)
    return tuple(tuple(piece) for piece in pieces.values())


def _layer(design: Design, spot: str, way: int) -> Layer:
    if spot == BARN:
        parts = green_pieces(design)
        home = next((i for i, piece in enumerate(parts) if design.barn in piece), None)
    else:
        parts = {CAR: design.highways, TRAIN: design.railways, TRAVELLER: design.routes}[spot]
        home = 0 if spot in design.pins else None
    parts = tuple(tuple(sorted(turned(point, way) for point in part)) for part in parts)
    return Layer(parts, {point: i for i, part in enumerate(parts) for point in part}, home)


_in_use: WeakValueDictionary[tuple[Tile, int], Face] = WeakValueDictionary()


@lru_cache(maxsize=2048)
def face(tile: Tile, way: int = 0) -> Face:
    return _in_use.get((tile, way)) or _in_use.setdefault((tile, way), _new_face(tile, way))


def _new_face(tile: Tile, way: int) -> Face:
    layers = {spot: _layer(tile.design, spot, way) for spot in SPOTS}
    sides = tuple(
        HIGHWAY if middle in layers[CAR].part_at else RAILWAY if middle in layers[TRAIN].part_at else EMPTY
        for middle in MIDDLES
    )
    return Face(tile, way, sides, layers)


@lru_cache(maxsize=256)
def faces(tile: Tile) -> tuple[Face, ...]:
    """The ways of laying a tile that differ in play."""
    distinct: dict[object, Face] = {}
    for way in WAYS:
        lying = face(tile, way)
        effect = tuple(
            (tuple(sorted(layer.parts)), None if layer.spot is None else layer.parts[layer.spot])
            for layer in lying.layers.values()
        )
        distinct.setdefault(effect, lying)
    return tuple(distinct.values())


def _shape(stretch: Points) -> str:
    if len(stretch) == 2:
        return "straight" if stretch[1] - stretch[0] == 8 else "curve"
    return {1: "dead end", 3: "junction", 4: "crossing"}[len(stretch)]


@cache
def described(design: Design) -> str:
    """A tile in words, for the log and for screen readers: "highway curve with a Town"."""
    routes = [f"{HIGHWAY} {_shape(stretch)}" for stretch in design.highways]
    routes += [f"{RAILWAY} {_shape(stretch)}" for stretch in design.railways]
    shape = "Station" if design.station else "overpass" if design.overpass else listed(routes) or "meadow"
    extras = ["a Town"] * design.town + ["a Village"] * design.village
    extras += ["a Barn"] * (design.barn is not None) + ["a Fence"] * len(design.fences)
    extras += [f"a {spot_name(pin)}" for pin in design.pins]
    return f"{shape} with {listed(extras)}" if extras else shape
