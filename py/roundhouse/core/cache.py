"""Results that are worth remembering, kept by the board, table or bot that they serve, and gone with it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache  # noqa: TID251
from typing import Any, Generic, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")


@dataclass(frozen=True)
class Keyed(Generic[T]):
    """Equal to any other with the same key, so that work is remembered by only what matters to it."""

    key: Hashable
    value: T = field(compare=False)


class Cache:
    """`cache.of(draw_link)(link, colour)` draws each link once.

    A module may remember only what is the same for every edition and table, and of which there is little.
    """

    __slots__ = ("_remembering",)

    def __init__(self) -> None:
        self._remembering: dict[object, object] = {}

    def of(self, function: F, size: int = 256) -> F:
        """The function, remembering its latest results. It is defined once, so is no lambda or closure."""
        if function not in self._remembering:
            self._remembering[function] = lru_cache(size)(function)
        return cast("F", self._remembering[function])

    def __reduce__(self) -> tuple[type["Cache"], tuple[()]]:
        """A copy of its owner starts with nothing remembered."""
        return Cache, ()
