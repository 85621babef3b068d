"""Reading and checking the tile file. docs/boards/tiles.md describes its format."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from roundhouse.core.data import read_toml
from roundhouse.core.errors import BadData
from roundhouse.core.words import listed
from roundhouse.games.tiles.compass import CORNERS, HALVES, MIDDLES, POINTS
from roundhouse.games.tiles.objectives import OBJECTIVES
from roundhouse.games.tiles.tiles import CAR, PAWNS, TRAIN, TRAVELLER, Design, Points, Tile, green_pieces

CORE_TILES = 106
COUNTRYSIDE_TILES = 44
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


def _route_tiles(rows: Sequence[Any], part: str, first: int, total: int, barns: bool) -> tuple[Tile, ...]:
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
    return tuple(Tile(number, design) for number, design in enumerate(designs, first))


def _objective_tile(key: str, row: Any, number: int) -> Tile:
    try:
        if row is None:
            raise BadData("it is missing")
        design = read_design(row)
        if OBJECTIVES[key].countryside and len(green_pieces(design)) != 1:
            raise BadData("a Countryside Objective has one green piece")
    except BadData as error:
        raise BadData(f"The {key} tile is wrong: {error}.") from None
    return Tile(number, design, key)


def read_tiles(data: Mapping[str, Any]) -> TileSet:
    for part, shape in (("core", list), ("countryside", list), ("objectives", dict)):
        if not isinstance(data.get(part), shape):
            raise BadData(f"The tile file has no list of {part} tiles.")
    core = _route_tiles(data["core"], "core", 1, CORE_TILES, barns=False)
    country = _route_tiles(data["countryside"], "countryside", CORE_TILES + 1, COUNTRYSIDE_TILES, barns=True)
    numbered = enumerate(OBJECTIVES, CORE_TILES + COUNTRYSIDE_TILES + 1)
    objectives = {key: _objective_tile(key, data["objectives"].get(key), number) for number, key in numbered}
    return TileSet(core, country, objectives)


@cache
def tile_set(file: str = "tiles.toml") -> TileSet:
    return read_tiles(read_toml(__package__, file))
