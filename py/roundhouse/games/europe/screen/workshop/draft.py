"""One state of a board that is being made, with what follows from it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from roundhouse.core.listing import Listing
from roundhouse.games.europe.drawing.towns import PAINTS
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import MOUNTAIN, PLAINS, WATER, WILDS
from roundhouse.games.europe.rules.designs import packing
from roundhouse.games.europe.rules.designs.defaults import completed
from roundhouse.games.europe.rules.designs.design import Design
from roundhouse.games.europe.rules.designs.numbers import amounts
from roundhouse.games.europe.rules.designs.problems import Problem, problems

_INKS = {PLAINS: "#edebbd", WILDS: "#dcd2bc", WATER: "#c3d9b2", MOUNTAIN: "#d6b687"}
_ACROSS, _DOWN = 8, 7  # a hex's pitch in the small picture, whose pen `start.css` makes 9 wide


@dataclass(frozen=True)
class Draft:
    design: Design

    @cached_property
    def completed(self) -> Design:
        return completed(self.design)

    @cached_property
    def problems(self) -> list[Problem]:
        return problems(self.design)

    @property
    def most_players(self) -> int:
        """0 if it cannot be played on."""
        is_stopped = any(problem.stops_play for problem in self.problems)
        return 0 if is_stopped else amounts(self.completed.numbers["most_players"])[0]

    @cached_property
    def listing(self) -> Listing:
        design = self.design
        box = f"{-_ACROSS} {-_DOWN} {_ACROSS * (design.columns + 1.5):g} {_DOWN * (design.rows + 1)}"
        return Listing(packing.to_code(design), design.name, self.most_players, box, _strokes(design))


def _strokes(design: Design) -> list[list[str]]:
    """A line along each run of hexes of one colour, with the cities on top."""
    inks = {cell: _INKS[kind] for cell, kind in design.terrain.items()}
    cities = {city.at: PAINTS[city.colour].fill for city in design.cities}
    paths = dict.fromkeys([*_INKS.values(), *cities.values()], "")
    inks |= cities
    for (colour, _), run in groupby(enumerate(sorted(inks)), lambda each: (inks[each[1]], each[1] - each[0])):
        first, *rest = (cell for _, cell in run)
        column, row = hexes.column_and_row(first)
        paths[colour] += f"M{_ACROSS * column + _ACROSS // 2 * (row % 2)} {_DOWN * row}h{_ACROSS * len(rest)}"
    return [[colour, data] for colour, data in paths.items() if data]
