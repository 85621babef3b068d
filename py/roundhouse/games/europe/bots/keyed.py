"""A way to cache work on a position by only the parts of it that matter."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Keyed(Generic[T]):
    """Equal to any other with the same key."""

    key: Hashable
    value: T = field(compare=False)
