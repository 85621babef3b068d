"""Find puzzles in games between computer players, and add weeks of them to the game's data."""

import argparse
import json
import sys
import time
from collections.abc import Sequence
from datetime import date
from itertools import count
from pathlib import Path
from statistics import fmean

from roundhouse.core.errors import Refused
from roundhouse.tools.puzzles import choosing, finding
from roundhouse.tools.puzzles.finding import Found

DATA = Path(__file__).parents[2] / "games" / "europe" / "data" / "puzzles.txt"
_DAYS = "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"


def _read(store: Path) -> dict[int, list[Found]]:
    """By the seed of the game. A last line that was cut short is left out."""
    lines = store.read_text("utf-8").split("\n")[:-1] if store.exists() else []
    return {seed: [Found(*each) for each in found] for seed, found in map(json.loads, lines)}


def find(store: Path, first_seed: int, games: int, seconds: float) -> str:
    done, due = _read(store), time.monotonic() + seconds
    store.parent.mkdir(parents=True, exist_ok=True)
    store.write_text("".join(json.dumps(game) + "\n" for game in done.items()), "utf-8")
    seeds = (seed for seed in count(first_seed) if seed not in done)
    while len(done) < games and time.monotonic() < due:
        seed = next(seeds)
        done[seed] = finding.in_game(seed)
        with store.open("a", encoding="utf-8") as file:
            file.write(json.dumps([seed, done[seed]]) + "\n")
    return f"{sum(map(len, done.values()))} puzzles from {len(done)} games."


def add(store: Path, monday: date, weeks: int, data: Path) -> str:
    earlier = data.read_text("utf-8").split() if data.exists() else []
    if monday.weekday():
        raise Refused(f"A run of puzzles begins on a Monday, and {monday} is a {_DAYS[monday.weekday()]}.")
    starts = [line for line in earlier if "-" in line]
    if starts and str(monday) <= max(starts[-1], str(date.today())):
        raise Refused(f"A new run must begin after today, and after {starts[-1]}: no day may change.")
    unused = (each for found in _read(store).values() for each in found if each.written not in earlier)
    rows = choosing.in_weeks(choosing.chosen(unused, weeks * choosing.WEEK))
    lines = [*earlier, str(monday), *(each.written for week in rows for each in week)]
    data.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
    return _table(list(zip(*rows, strict=True)))


def _table(days: Sequence[Sequence[Found]]) -> str:
    columns = "hardness", "preparations", "own_links", "decoys", "gap"
    rows = (
        [name, *(f"{fmean(getattr(each, column) for each in day):.1f}" for column in columns)]
        for name, day in zip(_DAYS, days, strict=True)
    )
    return "\n".join(" | ".join(row) for row in (["mean", *columns], *rows))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m roundhouse.tools.puzzles", description=__doc__)
    parser.add_argument("--store", type=Path, default=Path("build/puzzles.jsonl"), help="what has been found")
    commands = parser.add_subparsers(dest="command", required=True)
    finder = commands.add_parser("find", help="play and search games, going on from where it last stopped")
    finder.add_argument("--games", type=int, required=True, help="how many the store should hold")
    finder.add_argument("--first-seed", type=int, default=1)
    finder.add_argument("--seconds", type=float, default=float("inf"), help="begin no game after this long")
    adder = commands.add_parser("add", help="add a run of weeks to the data")
    adder.add_argument("monday", type=date.fromisoformat)
    adder.add_argument("--weeks", type=int, required=True)
    adder.add_argument("--data", type=Path, default=DATA)
    asked = parser.parse_args(arguments)
    try:
        if asked.command == "find":
            print(find(asked.store, asked.first_seed, asked.games, asked.seconds))
        else:
            print(add(asked.store, asked.monday, asked.weeks, asked.data))
    except Refused as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
