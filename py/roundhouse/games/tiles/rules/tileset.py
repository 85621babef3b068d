"""Reading and checking the tile file. docs/boards/tiles.md describes its format."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from roundhouse.core.cache import Cache
from roundhouse.core.errors import BadData
from roundhouse.core.words import listed
from roundhouse.games.tiles.rules.grid import CORNERS, HALVES, MIDDLES, POINTS
from roundhouse.games.tiles.rules.tiles import (
    CAR,
    PAWNS,
    TRAIN,
    TRAVELLER,
    Design,
    Points,
    Tile,
    green_pieces,
)

# Tiles are numbered, and the set-up draws, in this order, so saved games depend on it.
CORE_OBJECTIVES = (
    "airport",
    "central-station",
    "city-hall",
    "gas-station",
    "metropolis",
    "stadium",
    "temple",
)
COUNTRYSIDE_OBJECTIVES = ("windmill", "vineyard", "hills")
OBJECTIVES = CORE_OBJECTIVES + COUNTRYSIDE_OBJECTIVES
_SWITCHES = ("station", "town", "village")
_KEYS: dict[str, type] = {"count": int}
_KEYS |= dict.fromkeys(_SWITCHES, bool)
_KEYS |= dict.fromkeys(("highway", "railway", "pins", "barn", "fence"), str)


class TileSet(NamedTuple):
    core: tuple[Tile, ...]
    countryside: tuple[Tile, ...]
    objectives: Mapping[str, Tile]


def _groups(text: str, allowed: range) -> tuple[Points, ...]:
    """ "N E, S W" is two groups of two compass points."""
    names = [POINTS[point] for point in allowed]
    for word in text.replace(",", " ").split():
        if word not in names:
            raise BadData(f"{word!r} should be {listed(names, 'or')}")
    groups = (group.split() for group in text.split(","))
    return tuple(tuple(sorted(map(POINTS.index, group))) for group in groups if group)


def _is_crossed(fence: Points, design: Design) -> bool:
    """Every route keeps to one side of a Fence, and none ends on a side that the Fence runs along."""
    first, last = fence[0], fence[-1]
    lined = {4: first + 2, 12: last + 2}.get(last - first)
    return any(lined in route or len({first < end < last for end in route}) > 1 for route in design.routes)


def _check(design: Design) -> None:
    sides = sum(design.highways + design.railways, ())
    carried = {CAR: design.highways, TRAIN: design.railways, TRAVELLER: design.routes}
    faults = {
        "a side has two routes": len(set(sides)) < len(sides),
        "a Station joins one highway and one railway": design.station
        and (len(design.highways), len(design.railways)) != (1, 1),
        f"pins are {listed(PAWNS, 'or')}, once each, on a route that carries them": any(
            not carried.get(pin) or design.pins.count(pin) > 1 for pin in design.pins
        ),
        "a Town has no green land for a Village, Barn or Fence": design.town
        and (design.village or design.barn is not None or design.fences),
        "a Fence joins two corners, and a tile has one at most": [len(set(f)) for f in design.fences]
        not in ([], [2]),
        "a Fence crosses a route": any(_is_crossed(fence, design) for fence in design.fences),
    }
    for fault, found in faults.items():
        if found:
            raise BadData(fault)


def read_design(row: Mapping[str, Any]) -> Design:
    if not isinstance(row, dict):
        raise BadData("a tile is written as { key = value, ... }")
    for key, value in row.items():
        if key not in _KEYS:
            raise BadData(f"{key!r} should be {listed(_KEYS, 'or')}")
        if type(value) is not _KEYS[key]:
            raise BadData(f"{key} cannot be {value!r}")
    barns = sum(_groups(row.get("barn", ""), HALVES), ())
    if len(barns) > 1:
        raise BadData("a tile has one Barn at most")
    design = Design(
        highways=_groups(row.get("highway", ""), MIDDLES),
        railways=_groups(row.get("railway", ""), MIDDLES),
        pins=tuple(row.get("pins", "").split()),
        barn=barns[0] if barns else None,
        fences=_groups(row.get("fence", ""), CORNERS),
        **{switch: row.get(switch, False) for switch in _SWITCHES},
    )
    _check(design)
    return design


def _route_designs(rows: Sequence[Any], part: str, total: int, barns: bool) -> list[Design]:
    designs: list[Design] = []
    for line, row in enumerate(rows, 1):
        try:
            design = read_design(row)
            if (design.barn is not None) != barns:
                raise BadData("Countryside tiles have a Barn, and no others do")
            if not 0 < row.get("count", 1) <= total:
                raise BadData(f"count is from 1 to {total}")
        except BadData as error:
            raise BadData(f"Row {line} of the {part} tiles is wrong: {error}.") from None
        designs += [design] * row.get("count", 1)
    if len(designs) != total:
        raise BadData(f"There should be {total} {part} tiles, not {len(designs)}.")
    return designs


def _objective_design(key: str, row: Any) -> Design:
    try:
        if row is None:
            raise BadData("it is missing")
        design = read_design(row)
        if key in COUNTRYSIDE_OBJECTIVES and len(green_pieces(design)) != 1:
            raise BadData("a Countryside Objective has one green piece")
    except BadData as error:
        raise BadData(f"The {key} tile is wrong: {error}.") from None
    return design


def read_tiles(data: Mapping[str, Any], core: int, countryside: int) -> TileSet:
    for part, shape in (("core", list), ("countryside", list), ("objectives", dict)):
        if not isinstance(data.get(part), shape):
            raise BadData(f"The tile file has no list of {part} tiles.")
    designs = _route_designs(data["core"], "core", core, barns=False)
    designs += _route_designs(data["countryside"], "countryside", countryside, barns=True)
    cache = Cache()
    tiles = tuple(Tile(number, design, "", cache) for number, design in enumerate(designs, 1))
    objectives = {
        key: Tile(number, _objective_design(key, data["objectives"].get(key)), key, cache)
        for number, key in enumerate(OBJECTIVES, len(tiles) + 1)
    }
    return TileSet(tiles[:core], tiles[core:], objectives)
