"""What a game that has a puzzle for each day offers the page."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from roundhouse.core.bits import BitReader, BitWriter
from roundhouse.core.daily import day_number
from roundhouse.core.html import Child
from roundhouse.core.screen import Scene, Screen

FILE = "puzzles.txt"  # in a game's data; the site serves it apart, and the page fetches it for a puzzle
Line: TypeAlias = tuple[str, ...]  # actions, as their text


class Told(NamedTuple):
    """One action of a line."""

    words: str
    points: int


class Puzzle(Protocol):
    """It has no secret and no chance, so a line is all that there is to know about a go at it."""

    @property
    def best(self) -> Line: ...

    @property
    def greedy(self) -> Line: ...

    @property
    def length(self) -> int:
        """The most actions in a line."""

    @property
    def check(self) -> int:
        """16 bits that tell it from any other puzzle that its date may be given."""

    @property
    def figures(self) -> Mapping[str, str]:
        """For the rules page."""

    def task(self) -> Child:
        """Exactly what is asked."""

    def told(self, line: Line) -> Sequence[Told]:
        """Raises IllegalAction."""

    def pack(self, line: Line, bits: BitWriter) -> None: ...

    def unpack(self, bits: BitReader) -> Line: ...

    def screen(self) -> Screen[Any]: ...

    def scene(self, name: str, line: Line, *, is_new: bool = False, about_to: str = "") -> Scene[Any]:
        """The position after a line. With `is_new` its last action is shown; `about_to` shows a next one."""


def score(puzzle: Puzzle, line: Line) -> int:
    return sum(each.points for each in puzzle.told(line))


def written_for(data: str, date: str) -> str:
    """A date's puzzle, or nothing before the first.

    The data is runs of whole weeks: a Monday's date, and then a puzzle on each line. A run comes round
    again and again until the next begins, so one that is added for a day to come changes no earlier day.
    """
    first, run = "", list[str]()
    for line in data.split():
        if "-" not in line:
            run.append(line)
        elif line <= date:
            first, run = line, []
        else:
            break
    return run[(day_number(date) - day_number(first)) % len(run)] if first and run else ""
