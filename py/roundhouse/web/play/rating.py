"""A person's rating against the computer, by Glickman's Glicko. docs/record.md gives the method."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

# As `python -m roundhouse.tools.figures.levels` prints them, the weakest first. Other levels are not rated.
LEVELS: Mapping[str, Mapping[str, int]] = {
    "europe": {"easy": 1237, "normal": 1500, "hard": 1679, "expert": 1955},
    "tiles": {"easy": 1212, "normal": 1500, "hard": 1697, "expert": 1942},
    "baron": {"easy": 1092, "normal": 1500, "hard": 1588},
}
FIRST_DEVIATION, LEAST_DEVIATION = 350.0, 60.0
_SETTLED = 150.0  # a rating with a larger deviation is provisional
_GROWTH = (FIRST_DEVIATION**2 - LEAST_DEVIATION**2) / (5 * 365)  # of the variance in a day: all in five years
_Q = math.log(10) / 400


def table_strength(rivals: Iterable[float]) -> float:
    """The one rival who is as hard to beat as all of these are together."""
    return math.log(sum(math.exp(_Q * rival) for rival in rivals)) / _Q


class Rating(NamedTuple):
    value: float
    deviation: float = FIRST_DEVIATION

    @property
    def is_provisional(self) -> bool:
        return self.deviation > _SETTLED

    def chance(self, rivals: Iterable[float]) -> float:
        """Of coming first."""
        return 1 / (1 + math.exp(_Q * (table_strength(rivals) - self.value)))

    def rested(self, days: float) -> "Rating":
        return self._replace(deviation=min(FIRST_DEVIATION, math.sqrt(self.deviation**2 + _GROWTH * days)))

    def after(self, rivals: Iterable[float], share: float) -> "Rating":
        """`share` is 1 for a win, a half for one that two share, and 0 for any other place."""
        expected = self.chance(rivals)
        variance = 1 / (1 / self.deviation**2 + _Q**2 * expected * (1 - expected))
        return Rating(
            self.value + _Q * variance * (share - expected), max(LEAST_DEVIATION, math.sqrt(variance))
        )


def first_rating(game: str) -> Rating:
    """Everyone begins level with the weakest computer."""
    return Rating(min(LEVELS[game].values()))


def next_level(game: str, rating: Rating) -> str:
    """The level that would give the closest game."""
    return min(LEVELS[game], key=lambda level: abs(LEVELS[game][level] - rating.value))
