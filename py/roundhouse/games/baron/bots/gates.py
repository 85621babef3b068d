"""Where fees are earned: the places that a trip cannot pass without riding one of a few railroads."""

from collections import Counter
from functools import cache
from itertools import combinations

from roundhouse.games.baron.board import REGIONS, Board
from roundhouse.games.baron.charts import Chart
from roundhouse.games.baron.coverage import serving
from roundhouse.games.baron.track import distances, steps_from

Gate = tuple[int, ...]  # railroads, any one of which will do

_SPACING = 5  # dots from one gate to the next, in open country
_DETOUR = 3  # the most dots that a traveller is taken to add, to avoid a fee


def _on_the_way(board: Board, start: int, end: int) -> list[Gate]:
    behind, ahead = distances(board, start), distances(board, end)
    length = behind[end]
    return [
        tuple(
            sorted(
                {
                    step.railroad
                    for dot, steps in enumerate(steps_from(board))
                    if behind[dot] == gone
                    for step in steps
                    if behind[step.end] > gone and gone + 1 + ahead[step.end] <= length + _DETOUR
                }
            )
        )
        for gone in range(_SPACING - 1, length - 2, _SPACING)
    ]


@cache
def country_gates(board: Board, chart: Chart) -> dict[Gate, float]:
    """How often a trip meets each, judged by the trips between the regions' likeliest cities."""
    hubs = [max(chart.ways(region).items(), key=lambda entry: entry[1])[0] for region in REGIONS]
    trips = list(combinations((board.cities[hub].dot for hub in hubs), 2))
    met = Counter(gate for start, end in trips for gate in _on_the_way(board, start, end))
    return {gate: times / len(trips) for gate, times in met.items()}


@cache
def city_gates(board: Board, chart: Chart) -> dict[Gate, float]:
    """How often a trip ends at each."""
    odds: dict[Gate, float] = {}
    for city, gate in serving(board).items():
        odds[gate] = odds.get(gate, 0) + chart.odds.get(city, 0)
    return odds
