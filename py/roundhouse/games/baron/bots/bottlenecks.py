"""Where fees are earned: the places that a trip cannot pass without riding one of a few railroads."""

from collections import Counter
from itertools import combinations
from typing import NamedTuple

from roundhouse.games.baron.analysis.coverage import serving
from roundhouse.games.baron.rules.board import REGIONS, Board, kept_by_board
from roundhouse.games.baron.rules.charts import Chart
from roundhouse.games.baron.rules.track import distances

Bottleneck = tuple[int, ...]  # railroads, any one of which will do
Holding = tuple[int, ...]  # how many of a bottleneck's railroads each seat has, and last the bank

_SPACING = 5  # dots from one bottleneck to the next, in open country
_DETOUR = 3  # the most dots that a traveller is taken to add, to avoid a fee
_HUBS = 3  # cities that stand for a region


class Met(NamedTuple):
    """How often a trip meets a bottleneck."""

    city: float  # at its end
    country: float  # on its way


def _on_the_way(board: Board, start: int, end: int) -> list[Bottleneck]:
    behind, ahead = distances(board, start), distances(board, end)
    length = behind[end]
    crossing: dict[int, set[int]] = {gone: set() for gone in range(_SPACING - 1, length - 2, _SPACING)}
    for gone, steps in zip(behind, board.steps, strict=True):
        if gone in crossing:
            crossing[gone].update(
                step.railroad
                for step in steps
                if behind[step.end] > gone and gone + 1 + ahead[step.end] <= length + _DETOUR
            )
    return [tuple(sorted(lines)) for lines in crossing.values()]


@kept_by_board(4)
def bottlenecks(board: Board, chart: Chart) -> dict[Bottleneck, Met]:
    """Those in open country are found from trips between the regions' likeliest cities."""
    hubs = [[city for city, _ in Counter(chart.ways(region)).most_common(_HUBS)] for region in REGIONS]
    trips = [trip for one, other in combinations(hubs, 2) for trip in zip(one, other, strict=True)]
    met = Counter(
        bottleneck
        for trip in trips
        for bottleneck in _on_the_way(board, *(board.cities[city].dot for city in trip))
    )
    ends: dict[Bottleneck, float] = {}
    for city, bottleneck in serving(board).items():
        ends[bottleneck] = ends.get(bottleneck, 0) + chart.odds.get(city, 0)
    return {
        bottleneck: Met(ends.get(bottleneck, 0), met[bottleneck] / len(trips)) for bottleneck in (*ends, *met)
    }


def holding(bottleneck: Bottleneck, owners: tuple[int, ...], seats: int) -> Holding:
    held = [0] * (seats + 1)
    for line in bottleneck:
        held[owners[line]] += 1
    return tuple(held)


@kept_by_board(4)
def traffic(
    board: Board, chart: Chart, owners: tuple[int, ...], seats: int, cities: float, country: float
) -> tuple[dict[Holding, float], list[dict[Holding, float]]]:
    """How often a turn meets bottlenecks that are held alike: in all, and on each railroad."""
    total: dict[Holding, float] = {}
    by_line: list[dict[Holding, float]] = [{} for _ in owners]
    for bottleneck, met in bottlenecks(board, chart).items():
        held, times = holding(bottleneck, owners, seats), met.city * cities + met.country * country
        total[held] = total.get(held, 0) + times
        for line in bottleneck:
            own = by_line[line]
            own[held] = own.get(held, 0) + times
    return total, by_line
