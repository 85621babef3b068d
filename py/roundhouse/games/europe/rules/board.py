"""The board: terrain, ridges, cities and mainlines, read from a data file and checked."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from roundhouse.core.cache import Cache
from roundhouse.core.errors import BadData
from roundhouse.core.geometry import Box, Point
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.hexes import Hex

GOODS = ("red", "yellow", "blue", "black", "purple")
GREY = "grey"
PLAINS, WATER, MOUNTAIN, CITY, NO_TRACK = ".", "~", "^", "o", "-"
WILDS = "x"  # land that takes no track, which differs from the sea only in how it is drawn


class BuiltIn(NamedTuple):
    title: str
    about: str
    most_players: int


USUAL_BOARD = "europe"
# Any but the usual one is the file `data/<name>.toml`. A code holds only the name, so none ever changes.
BUILT_IN = {
    USUAL_BOARD: BuiltIn("Europe", "Our own design, from Lisbon to Moscow.", 5),
    "eastern-us": BuiltIn("Eastern United States", "Our own design, from Boston to New Orleans.", 5),
    "ireland": BuiltIn("Ireland", "Our own design: a short game, of about twenty minutes.", 3),
}


@dataclass(frozen=True, slots=True)
class City:
    name: str
    at: Hex
    colour: str
    cubes: int


@dataclass(frozen=True, slots=True)
class Mainline:
    ends: tuple[str, str]
    points: int

    @property
    def name(self) -> str:
        return "–".join(self.ends)


def edge(cell: Hex, other: Hex) -> int:
    """One number for the side that two neighbouring hexes share."""
    return cell << 12 | other if cell < other else other << 12 | cell


class Board:
    def __init__(self, data: Mapping[str, Any], built_in_as: str = "") -> None:
        self.built_in_as = built_in_as  # empty for a player's own board
        self.title: str = data.get("name", BUILT_IN[USUAL_BOARD].title)
        self.about: str = data.get("about", "")
        try:
            rows = [line.split() for line in data["terrain"].strip("\r\n").splitlines()]
            self.columns, self.rows, signs = len(rows[0]), len(rows), _terrain(rows)
            self.terrain = {cell: sign for cell, sign in signs.items() if sign != WILDS}
            self.wilds = frozenset(signs.keys() - self.terrain.keys())
            self.cities = {name: _city(name, entry) for name, entry in data["cities"].items()}
            self.ridge_pairs = [_ridge(pair) for line in data.get("ridges", []) for pair in line.split()]
            self.mainlines = tuple(
                Mainline((line["from"], line["to"]), int(line["points"]))
                for line in data.get("mainlines", [])
            )
            frame = data.get("frame")
        except KeyError as error:
            raise BadData(f"The board has an entry with no {error}.") from None
        self.box = Box(*frame) if frame else Box.around(map(hexes.centre, self.terrain), hexes.PITCH)
        left, top = data.get("mainline_table") or self.box[:2]
        self.mainline_table: Point = left, top
        self.has_frame, self.has_mainline_table = bool(frame), bool(data.get("mainline_table"))
        self.city_names = tuple(self.cities)
        self.city_at = {city.at: city.name for city in self.cities.values()}
        self.ridges = frozenset(edge(*pair) for pair in self.ridge_pairs)
        self.cache = Cache()
        self._check()

    def place_name(self, cell: Hex) -> str:
        return self.city_at.get(cell) or hexes.name(cell)

    def _check(self) -> None:
        for cell, kind in self.terrain.items():
            if kind == CITY and cell not in self.city_at:
                raise BadData(f"The board marks a city at {hexes.name(cell)}, but lists none there.")
        for city in self.cities.values():
            if self.terrain.get(city.at) != CITY or self.city_at[city.at] != city.name:
                raise BadData(f"{city.name} needs a city hex of its own at {hexes.name(city.at)}.")
            for side in hexes.SIDES:
                if other := self.city_at.get(hexes.neighbour(city.at, side)):
                    raise BadData(f"{city.name} touches {other}, which leaves no room for a tile.")
        for pair in self.ridge_pairs:
            if any(cell not in self.terrain for cell in pair):
                raise BadData(f"The ridge {'|'.join(map(hexes.name, pair))} is off the board.")
        for line in self.mainlines:
            if any(end not in self.cities for end in line.ends):
                raise BadData(f"The mainline {line.name} ends at a city that is not on the board.")


def _terrain(rows: list[list[str]]) -> dict[Hex, str]:
    if any(len(row) != len(other) for row, other in pairwise(rows)) or len(rows[0]) > hexes.MOST_COLUMNS:
        raise BadData(f"The terrain's rows must be of one length, up to {hexes.MOST_COLUMNS}.")
    terrain = {}
    for row, kinds in enumerate(rows):
        for column, kind in enumerate(kinds):
            if kind not in (PLAINS, WATER, MOUNTAIN, CITY, NO_TRACK, WILDS):
                raise BadData(
                    f"The terrain at {hexes.name(hexes.at(column, row))} is {kind!r}, which is unknown."
                )
            if kind != NO_TRACK:
                terrain[hexes.at(column, row)] = kind
    return terrain


def _hex(reference: str) -> Hex:
    cell = hexes.named(str(reference))
    if cell is None:
        raise BadData(f"The board names the hex {reference!r}, which is not a grid reference like K11.")
    return cell


def _city(name: str, entry: Mapping[str, Any]) -> City:
    if entry["colour"] not in (*GOODS, GREY):
        raise BadData(f"{name} has the colour {entry['colour']!r}, which is unknown.")
    if not isinstance(entry["cubes"], int) or entry["cubes"] < 1:
        raise BadData(f"{name} must start with a whole number of cubes, at least 1.")
    return City(name, _hex(entry["at"]), entry["colour"], entry["cubes"])


def _ridge(pair: str) -> tuple[Hex, Hex]:
    first, _, second = pair.partition("|")
    cell, other = _hex(first), _hex(second)
    if hexes.side_towards(cell, other) is None:
        raise BadData(f"The ridge {pair} is between hexes that do not touch.")
    return cell, other
