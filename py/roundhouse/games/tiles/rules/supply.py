"""The face-down parts: shuffling them, and hiding their order."""

from collections.abc import Iterator
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple

from roundhouse.core.chance import Chance
from roundhouse.games.tiles.rules.edition import Token
from roundhouse.games.tiles.rules.tiles import Tile


class Supply(NamedTuple):
    """What is face down, in the order that it will be drawn. A view has it sorted, and no coins."""

    bag: tuple[Tile, ...]
    stack: tuple[Tile, ...]
    animals: tuple[str, ...]
    tokens: tuple[Token, ...]
    coins: tuple[bool, ...]  # for two players: whether each round's toss says right

    def face_down(self) -> "Supply":
        """Anyone may count what has not come out yet, but nobody knows its order."""
        number = attrgetter("number")
        return Supply(
            bag=tuple(sorted(self.bag, key=number)),
            stack=tuple(sorted(self.stack, key=number)),
            animals=tuple(sorted(self.animals)),
            tokens=tuple(sorted(self.tokens)),
            coins=(),
        )


def shuffled(supply: Supply, chance: Chance, rounds: int) -> Supply:
    known = supply.face_down()
    return Supply(
        bag=tuple(chance.shuffled(known.bag)),
        stack=tuple(chance.shuffled(known.stack)),
        animals=tuple(chance.shuffled(known.animals)),
        tokens=tuple(chance.shuffled(known.tokens)),
        coins=tuple(bool(chance.below(2)) for _ in range(rounds - 1)),
    )


class Reshuffled:
    """Stands for what `shuffled` gives, but is only worked out when it is looked at.

    A sealed game deals afresh whenever the move passes between people, yet draws only once a round.
    """

    def __init__(self, supply: "Supply | Reshuffled", chance: Chance, rounds: int) -> None:
        self._contents: Supply = supply._contents if isinstance(supply, Reshuffled) else supply
        self._seed, self._rounds = chance.state, rounds
        chance.skip(sum(len(pile) - 1 for pile in self._contents[:-1] if pile) + rounds - 1)

    @cached_property
    def _supply(self) -> Supply:
        return shuffled(self._contents, Chance(self._seed), self._rounds)

    def face_down(self) -> Supply:
        return self._contents.face_down()

    def __getattr__(self, name: str) -> Any:
        if name not in Supply._fields:
            raise AttributeError(name)
        return getattr(self._supply, name)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._supply)

    def __eq__(self, other: object) -> bool:
        return self._supply == other

    def __repr__(self) -> str:
        return repr(self._supply)
