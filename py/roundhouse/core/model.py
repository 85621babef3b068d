"""Judgement that was learnt from self-play: a small neural network, run in whole numbers.

Whole numbers give the same result on every machine. All the hidden units share one long integer, 32 bits
each, so a feature costs a single multiplication. `tools/learn` fits the weights.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import exp, sqrt
from operator import mul
from struct import Struct
from typing import Any, Generic

from roundhouse.core.data import read_text
from roundhouse.core.game import S

FILE = "model.json"
Features = Sequence[int]
"""One player's position. The first is the score so far; the second is how much play is left."""

_LANE = 32
_ZERO = 1 << _LANE - 1  # a unit's lane holds its input plus this, so that none is negative


def _in_lanes(numbers: Sequence[int]) -> int:
    return sum(number << _LANE * lane for lane, number in enumerate(numbers))


class Model:
    """Called with a player's features, it gives the score that they can expect to end with."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._least, self._most = data["least"], data["most"]
        self._rows = [_in_lanes(row) * scale for row, scale in zip(data["rows"], data["scales"], strict=True)]
        self._biases = _in_lanes([bias + _ZERO for bias in data["biases"]])
        self._lanes = Struct(f"<{len(data['biases'])}I")
        self._outputs, self._unit, self._base = data["outputs"], data["unit"], data["base"]
        self._doubt = data["doubt"]

    def __call__(self, features: Features) -> float:
        # Beyond what it was taught on, as on a board with strange numbers, it takes the nearest that was.
        known = map(min, map(max, features, self._least), self._most)
        lanes = self._lanes.unpack(
            sum(map(mul, known, self._rows), self._biases).to_bytes(self._lanes.size, "little")
        )
        fired = [(lane - _ZERO) * out for lane, out in zip(lanes, self._outputs, strict=True) if lane > _ZERO]
        return float(features[0] + self._base + sum(fired) / self._unit)

    def chances(self, table: Sequence[Features]) -> list[float]:
        """Each player's chance of winning. A lead counts for less, the more play is left."""
        scores, left = list(map(self, table)), sum(features[1] for features in table) / len(table)
        doubt = self._doubt[0] + self._doubt[1] * sqrt(left) + self._doubt[2] * left
        shares = [exp((score - max(scores)) / doubt) for score in scores]
        return [share / sum(shares) for share in shares]


@dataclass(frozen=True)
class Judge(Generic[S]):
    """A game's model, and how a position is put to it."""

    package: str
    features: Callable[[S], Sequence[Features]]  # by seat, of what everyone can see
    results: Callable[[S], Sequence[float]]  # what the model foretells, as it is at the end
    suits: Callable[[S], bool]  # whether the features tell the whole story here
    point: float = 1  # what one of the model's points is, in the game's score

    @cached_property
    def model(self) -> Model:
        return Model(json.loads(read_text(self.package, FILE)))

    def scores(self, view: S) -> list[float]:
        return list(map(self.model, self.features(view)))

    def chances(self, view: S) -> list[float]:
        return self.model.chances(self.features(view))
