"""The base of the many small classes: events, intents and modes."""

from dataclasses import dataclass
from typing import dataclass_transform


@dataclass_transform(frozen_default=True)
class Value:
    """A subclass is a dataclass that compares and hashes by its class and fields. mypy keeps it unchanged.

    In Pyodide a frozen dataclass takes 2 ms to define, and a table needs dozens; so it writes
    only `__init__`.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()  # or a mode would be taken for a protocol, which `isinstance` refuses
        cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` would write one, slowly
        dataclass(eq=False, repr=False)(cls)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, vars(self).values()))})"
