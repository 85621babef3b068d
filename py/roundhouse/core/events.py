"""What everyone at the table saw happen. Each game has a small class for each of its own events."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar

from roundhouse.core.values import Value


class Event(Value):
    """It never holds a secret. One that is about a player has a field `seat`.

    class Built(Event, kind="build", words=text.built):
        seat: int
        link: Link
    """

    kind: ClassVar[str]  # its name for programs that read a game; code here looks at the class
    reveals: ClassVar[bool]  # something was drawn, rolled or turned up, so nobody may take this back
    _words: ClassVar[Callable[[Any], str]]

    def __init_subclass__(
        cls, *, kind: str, words: Callable[[Any], str] = lambda _: "", reveals: bool = False
    ) -> None:
        super().__init_subclass__()
        cls.kind, cls.reveals, cls._words = kind, reveals, staticmethod(words)
        if "seat" not in cls.__match_args__:
            cls.seat = None  # type: ignore[assignment, method-assign]

    if TYPE_CHECKING:  # at run time, `dataclass` would take this for a field's default

        @property
        def seat(self) -> int | None: ...

    @property
    def text(self) -> str:
        """A sentence for the log, with {0}, {1}... for players' names; empty to stay out of it."""
        return type(self)._words(self)

    def sentence(self, names: Sequence[str]) -> str:
        return self.text.format(*names)


class Heading(Event, kind="heading", words=attrgetter("title")):
    """The start of a new part of the log, such as a turn."""

    title: str


class Redealt(Event, kind="redeal", words=lambda _: "Everything hidden is dealt afresh.", reveals=True):
    pass


class Remark(Event, kind="remark", words=attrgetter("words")):
    """Something that a review has to say of a finished game."""

    seat: int | None
    words: str
