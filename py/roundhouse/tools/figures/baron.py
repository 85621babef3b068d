"""The tables of docs/figures/baron.md: `python -m roundhouse.tools.figures.baron lengths`."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from statistics import mean, median
from typing import Any, TypeVar

from tqdm import trange

import roundhouse
from roundhouse.core.events import Event
from roundhouse.core.game import Bot
from roundhouse.core.match import Match
from roundhouse.core.options import Options
from roundhouse.games.baron.bots import LEVELS
from roundhouse.games.baron.rules import events
from roundhouse.games.baron.rules.actions import Action
from roundhouse.games.baron.rules.board import REGIONS
from roundhouse.games.baron.rules.charts import REGION_TABLE, WAYS
from roundhouse.games.baron.rules.edition import ORIGINAL, SEATTLE
from roundhouse.games.baron.rules.options import ABOUT, SWITCHES
from roundhouse.games.baron.rules.state import State
from roundhouse.tools.figures import baron_railroads
from roundhouse.tools.figures.tables import Row, Trial, crude_rows, show

Played = Match[Any, Any]
E = TypeVar("E", bound=Event)

_LONGEST = 10_000  # actions, after which a game counts as not ending
_CLOSE = 4  # times as many games at a small table, where a crude plan comes close
_TABLES: dict[str, Options] = {name: ABOUT.presets[name] for name in ("Seattle", "Original")}
_TABLES["Seattle, short"] = {"short": True}
_SUMMARY = (
    "Ended",
    "Rounds",
    "Longest",
    "Trips each",
    "Railroads each",
    "Bankruptcy",
    "Auction",
    "Rover play",
    "Longest code",
)


def _play(bots: Sequence[Bot[State, Action]], seed: int, options: Options) -> Played:
    match = roundhouse.new("baron", [f"Player {seat + 1}" for seat in range(len(bots))], seed, options)
    while (seat := match.to_move) is not None and len(match.steps) <= _LONGEST:
        match.record(match.choose(bots[seat]))
    return match


def _series(players: int, count: int, options: Options) -> list[Played]:
    return [
        _play([LEVELS["normal"]] * players, seed, options)
        for seed in trange(count, leave=False, disable=None)
    ]


def _events(match: Played, kind: type[E]) -> list[E]:
    return [event for step in match.steps for event in step.events if isinstance(event, kind)]


def _summary(series: list[Played]) -> Row:
    rounds = [match.state.round for match in series]
    return (
        f"{sum(match.over for match in series)} of {len(series)}",
        f"{median(rounds):.0f}",
        max(rounds),
        f"{mean(player.trips for match in series for player in match.state.players):.0f}",
        f"{mean(len(_events(match, events.Bought)) / len(match.seats) for match in series):.1f}",
        *(
            f"{mean(bool(_events(match, kind)) for match in series):.0%}"
            for kind in (events.Bankrupt, events.AuctionOpened, events.RoverPlay)
        ),
        max(len(match.code()) for match in series),
    )


def lengths(count: int) -> Iterator[Row]:
    yield "Players", *_SUMMARY
    for players in ABOUT.players:
        yield players, *_summary(_series(players, count, {}))


def mixes(count: int) -> Iterator[Row]:
    yield "Destinations", "Payoffs", "Rules", "Must declare", *_SUMMARY[:3]
    for switches, must in product(product((SEATTLE, ORIGINAL), repeat=len(SWITCHES)), (False, True)):
        options: dict[str, str | bool] = {**dict(zip(SWITCHES, switches, strict=True)), "must_declare": must}
        yield *switches, "on" if must else "off", *_summary(_series(4, count, options))[:3]


def presets(count: int) -> Iterator[Row]:
    columns = []
    for options in _TABLES.values():
        series = _series(4, count, options)
        trips = [event.trip for match in series for event in _events(match, events.DestinationRolled)]
        rolled = Counter(series[0].state.rules.board.cities[trip.destination].region for trip in trips)
        ways = series[0].state.rules.chart.ways(REGION_TABLE)
        shares = (f"{rolled[region] / len(trips):.1%} ({ways[region] / WAYS:.1%})" for region in REGIONS)
        columns.append((*_summary(series), f"${mean(trip.payoff for trip in trips):,.0f}", *shares))
    yield "", *_TABLES
    yield from zip((*_SUMMARY, "Average payoff", *REGIONS), *columns, strict=True)


def plans(count: int) -> Iterator[Row]:
    tables = [(players - 1, _CLOSE if players <= 3 else 1) for players in ABOUT.players]
    trials = [
        *(Trial("no-railroads", "hard", rivals, times=2 * times) for rivals, times in tables),
        *(Trial("superchief-first", "hard", rivals, times=times) for rivals, times in tables),
        *(Trial("no-railroads", "normal", rivals, times=times) for rivals, times in tables[:3]),
        Trial("buy-nothing", "normal"),
        Trial("buy-nothing", "normal", options={"short": True}),
    ]
    return crude_rows("baron", trials, range(count), jobs=1)


def duels(count: int) -> Iterator[Row]:
    trials = [Trial(plan, "no-railroads") for plan in ("three-railroads", "six-railroads")]
    return crude_rows("baron", trials, range(count), jobs=1)


def main() -> None:
    tables: dict[str, Callable[[int], Iterator[Row]]] = {
        table.__name__: table for table in (lengths, mixes, presets, plans, duels)
    }
    tables |= baron_railroads.TABLES
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=tables)
    parser.add_argument("--games", type=int, default=100, help="for each row, or column, of the table")
    asked = parser.parse_args()
    if asked.games < 1:
        parser.error("--games must be at least 1")
    show(tables[asked.table](asked.games))


if __name__ == "__main__":
    main()
