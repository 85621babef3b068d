"""The destination charts: which dice lead to which city, and how likely each city is."""

from collections.abc import Mapping
from itertools import product
from typing import Any, NamedTuple

from roundhouse.core.chance import Chance
from roundhouse.core.errors import BadData
from roundhouse.games.baron.rules.board import REGIONS, Board

FACES = range(1, 7)
TOTALS = range(2, 13)
WAYS = 72  # equally likely results of one look-up: odd or even, and two dice
REGION_TABLE = "Region"


def die(chance: Chance) -> int:
    return 1 + chance.below(len(FACES))


class Throw(NamedTuple):
    """The three dice of one look-up."""

    side: int  # only whether it is odd or even counts
    first: int
    second: int

    @classmethod
    def rolled(cls, chance: Chance) -> "Throw":
        return cls(die(chance), die(chance), die(chance))

    @property
    def column(self) -> str:
        return "odd" if self.side % 2 else "even"

    @property
    def total(self) -> int:
        return self.first + self.second

    def __str__(self) -> str:
        return f"{self.column} {self.total}"


class Chart:
    def __init__(self, name: str, tables: Mapping[str, Any], board: Board) -> None:
        self.name = name
        self._tables = tables
        self._check(REGION_TABLE, list(REGIONS))
        for region in REGIONS:
            self._check(region, [city.name for city in board.cities.values() if city.region == region])
        regions = self.ways(REGION_TABLE)
        # The chance that a roll names each city, leaving aside a player's choice of region.
        self.odds = {
            city: regions[region] * ways / WAYS**2
            for region in REGIONS
            for city, ways in self.ways(region).items()
        }

    def _check(self, table: str, allowed: list[str]) -> None:
        for column in ("odd", "even"):
            where = f"The {self.name} chart's {table} table, under {column},"
            entries = self._tables.get(table, {}).get(column, [])
            if len(entries) != len(TOTALS):
                raise BadData(f"{where} has {len(entries)} entries, not {len(TOTALS)}.")
            for entry in entries:
                if entry not in allowed:
                    raise BadData(f"{where} names {entry!r}, which does not belong there.")

    def look_up(self, table: str, throw: Throw) -> str:
        return str(self._tables[table][throw.column][throw.total - TOTALS[0]])

    def region(self, throw: Throw) -> str:
        return self.look_up(REGION_TABLE, throw)

    def ways(self, table: str) -> dict[str, int]:
        """How many of the 72 results lead to each entry of a table."""
        found: dict[str, int] = {}
        for dice in product((1, 2), FACES, FACES):
            entry = self.look_up(table, Throw(*dice))
            found[entry] = found.get(entry, 0) + 1
        return found
