"""The coach's opinions, as plain values that pass from the worker to the page, which loads no coach."""

from enum import StrEnum
from typing import Any, NamedTuple


class Hint(NamedTuple):
    actions: tuple[str, ...]
    label: str
    reason: str
    gap: str = ""  # how it stands to the others: "2 points behind"
    is_own: bool = False  # it is the move that the player has got ready

    @classmethod
    def read(cls, plain: list[Any]) -> "Hint":
        return cls(tuple(plain[0]), *plain[1:])


class Mark(StrEnum):
    BEST = "Best"
    GOOD = "Good"  # a close call
    DOUBTFUL = "Doubtful"  # the coach prefers another move, and playing on has not shown it right
    MISTAKE = "Mistake"


class Opinion(NamedTuple):
    """Of one decision."""

    step: int  # where it begins
    played: Hint
    best: Hint
    mark: Mark
    loss: float  # in close calls, as the coach first judged it
    test: str = ""  # if it has been played on: what it cost, or `NOT_BORNE_OUT`
    gain: float = 0.0  # the same, in close calls

    @classmethod
    def read(cls, plain: list[Any]) -> "Opinion":
        step, played, best, mark, *rest = plain
        return cls(step, Hint.read(played), Hint.read(best), Mark(mark), *rest)

    @property
    def steps(self) -> range:
        return range(self.step, self.step + len(self.played.actions))


NOT_BORNE_OUT = "-"
