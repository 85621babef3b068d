"""What the games' figures share: matches of crude plans against a level, and tables in Markdown."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from roundhouse.core.options import Options
from roundhouse.tools import arena

Row = Sequence[object]


class Trial(NamedTuple):
    """One of a game's `CRUDE` plans, in one seat, against rivals who are all alike."""

    plan: str
    rival: str
    rivals: int = 1
    options: Options | None = None
    times: int = 1  # as many games as the other rows, where the result is close


def crude_rows(game: str, trials: Iterable[Trial], seeds: range, jobs: int) -> Iterator[Row]:
    yield "Plan", "Against", "Games", "Wins", "95% interval", "Even"
    for plan, rival, rivals, options, times in trials:
        seats, played = [plan, *[rival] * rivals], range(seeds.start, seeds.start + times * len(seeds))
        own = arena.standings(seats, arena.play(game, seats, played, options or {}, jobs))[0]
        setting = "".join(
            f", {key}" if value is True else f", {key} {value}" for key, value in (options or {}).items()
        )
        shares = f"{own.rate:.0%}", f"{own.low:.0%} to {own.high:.0%}", f"{own.even:.0%}"
        yield f"`{plan}`", f"{rivals} `{rival}`{setting}", len(played), *shares


def show(rows: Iterable[Row]) -> None:
    """Prints each row as it comes. The first is the heading."""
    for number, row in enumerate(rows):
        print("|", " | ".join(map(str, row)), "|", flush=True)
        if number == 0:
            print("|" + "---|" * len(row))
