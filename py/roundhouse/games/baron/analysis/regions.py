"""What each region promises a player who may name one, and each city as a home."""

from typing import NamedTuple

from roundhouse.games.baron.analysis.cost_map import Preference, cost_map
from roundhouse.games.baron.analysis.coverage import served
from roundhouse.games.baron.rules.charts import WAYS
from roundhouse.games.baron.rules.state import State
from roundhouse.games.baron.rules.track import distances


class Prospect(NamedTuple):
    """Averages over a region's cities."""

    payoff: float
    cost: float  # fees and time, as the preference weighs them
    served: float  # the chance of a city on the player's own lines
    lost_turn: float  # the chance of the pawn's own city


def prospect(state: State, region: str, preference: Preference) -> Prospect:
    rules, player = state.rules, state.player
    # A trip costs much the same in either direction, so one cost map prices them all.
    costs = cost_map(state, state.turn, player.dot, preference)
    own = served(rules.board, state.railroads_of(state.turn))
    odds = {city: ways / WAYS for city, ways in rules.chart.ways(region).items()}
    return Prospect(
        payoff=sum(chance * rules.payoff(player.origin, city) for city, chance in odds.items()),
        cost=sum(chance * costs.cost(rules.dot_of(city)) for city, chance in odds.items()),
        served=sum(chance for city, chance in odds.items() if city in own),
        lost_turn=sum(chance for city, chance in odds.items() if rules.dot_of(city) == player.dot),
    )


def remoteness(view: State, city: str) -> float:
    """The dots from a destination to this city, on average: the length of a run home to it."""
    rules = view.rules
    away = distances(rules.board, rules.dot_of(city))
    return sum(odds * away[rules.dot_of(other)] for other, odds in rules.chart.odds.items())
