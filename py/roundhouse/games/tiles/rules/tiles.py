"""What is printed on a tile, and how that looks from outside once it has been turned and flipped."""

from bisect import bisect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, wraps
from typing import Any, NamedTuple, TypeVar, cast

from roundhouse.core.cache import Cache
from roundhouse.games.tiles.rules.grid import HALVES, MIDDLES, WAYS, turned

EMPTY, HIGHWAY, RAILWAY = "empty", "highway", "railway"
CAR, TRAIN, TRAVELLER, BARN = "car", "train", "traveller", "barn"
PAWNS = (CAR, TRAIN, TRAVELLER)
ANY = "any"  # the Placement token that leaves the choice of pawn free
ANIMALS = ("cow", "sheep", "pig")
FIGURES = PAWNS + ANIMALS
SPOTS = (*PAWNS, BARN)  # where figures stand: three kinds of pinpoint, and Barns

Points = tuple[int, ...]
F = TypeVar("F", bound=Callable[..., Any])


def spot_for(figure: str) -> str:
    return figure if figure in PAWNS else BARN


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


@dataclass(frozen=True, eq=False, repr=False)
class Tile:
    """One tile of the box. There is only ever one object for each, so they compare by identity."""

    number: int
    design: Design
    objective: str = ""
    cache: Cache = field(default_factory=Cache)  # one for all the tiles of an edition
    _faces: dict[int, "Face"] = field(default_factory=dict, init=False)

    @cached_property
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


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Face:
    """A tile lying one of its eight ways. Made only by `face`, so these too compare by identity."""

    tile: Tile
    way: int
    sides: tuple[str, ...]
    layers: Mapping[str, Layer]  # by kind of spot

    @property
    def cache(self) -> Cache:
        return self.tile.cache

    def __repr__(self) -> str:
        return f"<tile {self.tile.name} way {self.way}>"


def remembered(size: int = 256) -> Callable[[F], F]:
    """For a function whose first argument is a tile or a face: its edition keeps the latest results."""

    def decorate(function: F) -> F:
        @wraps(function)
        def recall(first: Tile | Face, *others: object) -> object:
            return first.cache.of(function, size)(first, *others)

        return cast("F", recall)

    return decorate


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


def face(tile: Tile, way: int = 0) -> Face:
    return tile._faces.get(way) or tile._faces.setdefault(way, _new_face(tile, way))


def _new_face(tile: Tile, way: int) -> Face:
    layers = {spot: _layer(tile.design, spot, way) for spot in SPOTS}
    sides = tuple(
        HIGHWAY if middle in layers[CAR].part_at else RAILWAY if middle in layers[TRAIN].part_at else EMPTY
        for middle in MIDDLES
    )
    return Face(tile, way, sides, layers)


@remembered()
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
