"""The only source of chance: SplitMix64, in plain integers, so a seed is the same game everywhere."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

SEED_LIMIT = 1 << 64
_MASK = SEED_LIMIT - 1
_STEP = 0x9E3779B97F4A7C15


class Chance:
    """A generator whose whole state is one integer, which a game keeps in its own state."""

    __slots__ = ("state",)

    def __init__(self, state: int) -> None:
        self.state = state & _MASK

    def next(self) -> int:
        """64 fresh bits."""
        self.state = z = (self.state + _STEP) & _MASK
        z = ((z ^ z >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ z >> 27) * 0x94D049BB133111EB) & _MASK
        return z ^ z >> 31

    def skip(self, draws: int) -> None:
        """Move on as that many calls of `next` would."""
        self.state = (self.state + draws * _STEP) & _MASK

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, the limit."""
        return self.next() * limit >> 64

    def fraction(self) -> float:
        """A number from 0 up to 1."""
        return (self.next() >> 11) / (1 << 53)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result

    def fork(self, label: int) -> "Chance":
        """An unrelated generator for each label. This one is left as it was."""
        return Chance(Chance(Chance(self.state).next() + label).next())
