"""Results that are worth remembering, kept by the board, table or bot that they serve, and gone with it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache  # noqa: TID251
from typing import Any, ClassVar, Generic, TypeVar, cast
from weakref import WeakSet

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")
_FEW = 3  # results: so few take no room, and may be editions, which are told apart by identity


@dataclass(frozen=True)
class Keyed(Generic[T]):
    """Equal to any other with the same key, so that work is remembered by only what matters to it."""

    key: Hashable
    value: T = field(compare=False)


class Cache:
    """`cache.of(draw_link)(link, colour)` draws each link once.

    A module may remember only what is the same for every edition and table, and of which there is little.
    """

    __slots__ = ("__weakref__", "_remembering")
    _in_use: ClassVar[WeakSet["Cache"]] = WeakSet()
    _deal: ClassVar[Hashable] = None

    def __init__(self) -> None:
        self._remembering: dict[object, Any] = {}

    def of(self, function: F, size: int = 256) -> F:
        """The function, remembering its latest results. It is defined once, so is no lambda or closure."""
        if function not in self._remembering:
            self._remembering[function] = lru_cache(size)(function)
            self._in_use.add(self)
        return cast("F", self._remembering[function])

    @classmethod
    def turn_to(cls, deal: Hashable) -> None:
        """Forget what was worked out for another deal, since the built-in boards and editions never go."""
        if cls._deal not in (None, deal):
            for function in [each for cache in cls._in_use for each in cache._remembering.values()]:
                if function.cache_info().maxsize > _FEW:
                    function.cache_clear()
        cls._deal = deal

    def __reduce__(self) -> tuple[type["Cache"], tuple[()]]:
        """A copy of its owner starts with nothing remembered."""
        return Cache, ()
