"""Where fees are earned: the places that a trip cannot pass without riding one of a few railroads."""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from roundhouse.games.baron.board import REGIONS, Board
from roundhouse.games.baron.charts import Chart
from roundhouse.games.baron.coverage import serving
from roundhouse.games.baron.track import distances, steps_from

Gate = tuple[int, ...]  # railroads, any one of which will do
Holding = tuple[int, ...]  # how many of a gate's railroads each seat has, and last the bank

_SPACING = 5  # dots from one gate to the next, in open country
_DETOUR = 3  # the most dots that a traveller is taken to add, to avoid a fee
_HUBS = 3  # cities that stand for a region


class Met(NamedTuple):
    """How often a trip meets a gate."""

    city: float  # at its end
    country: float  # on its way


def _on_the_way(board: Board, start: int, end: int) -> list[Gate]:
    behind, ahead = distances(board, start), distances(board, end)
    length = behind[end]
    crossing: dict[int, set[int]] = {gone: set() for gone in range(_SPACING - 1, length - 2, _SPACING)}
    for gone, steps in zip(behind, steps_from(board), strict=True):
        if gone in crossing:
            crossing[gone].update(
                step.railroad
                for step in steps
                if behind[step.end] > gone and gone + 1 + ahead[step.end] <= length + _DETOUR
            )
    return [tuple(sorted(lines)) for lines in crossing.values()]


@cache
def gates(board: Board, chart: Chart) -> dict[Gate, Met]:
    """Those in open country are found from trips between the regions' likeliest cities."""
    hubs = [[city for city, _ in Counter(chart.ways(region)).most_common(_HUBS)] for region in REGIONS]
    trips = [trip for one, other in combinations(hubs, 2) for trip in zip(one, other, strict=True)]
    met = Counter(
        gate for trip in trips for gate in _on_the_way(board, *(board.cities[city].dot for city in trip))
    )
    ends: dict[Gate, float] = {}
    for city, gate in serving(board).items():
        ends[gate] = ends.get(gate, 0) + chart.odds.get(city, 0)
    return {gate: Met(ends.get(gate, 0), met[gate] / len(trips)) for gate in (*ends, *met)}


def holding(gate: Gate, owners: tuple[int, ...], seats: int) -> Holding:
    held = [0] * (seats + 1)
    for line in gate:
        held[owners[line]] += 1
    return tuple(held)


@lru_cache(maxsize=4)
def traffic(
    board: Board, chart: Chart, owners: tuple[int, ...], seats: int, cities: float, country: float
) -> tuple[dict[Holding, float], list[dict[Holding, float]]]:
    """How often a turn meets gates that are held alike: in all, and for the gates of each railroad."""
    total: dict[Holding, float] = {}
    by_line: list[dict[Holding, float]] = [{} for _ in owners]
    for gate, met in gates(board, chart).items():
        held, times = holding(gate, owners, seats), met.city * cities + met.country * country
        total[held] = total.get(held, 0) + times
        for line in gate:
            own = by_line[line]
            own[held] = own.get(held, 0) + times
    return total, by_line
