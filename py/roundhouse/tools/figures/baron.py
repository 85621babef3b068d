"""The tables of docs/figures/baron.md: `python -m roundhouse.tools.figures.baron lengths`."""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from statistics import mean, median
from typing import Any

from tqdm import trange

import roundhouse
from roundhouse import games
from roundhouse.core.chance import Chance
from roundhouse.core.game import Bot
from roundhouse.core.match import Match
from roundhouse.core.options import Options
from roundhouse.core.screen import Scene
from roundhouse.games.baron.about import ABOUT, ORIGINAL, SEATTLE, SWITCHES
from roundhouse.games.baron.actions import Action, Declare, Move, Pass, Roll, Upgrade
from roundhouse.games.baron.board import REGIONS
from roundhouse.games.baron.bots import LEVELS
from roundhouse.games.baron.bots.dealing import profits
from roundhouse.games.baron.bots.weights import EXPERT
from roundhouse.games.baron.charts import REGION_TABLE, WAYS
from roundhouse.games.baron.game import GAME
from roundhouse.games.baron.rules import Train
from roundhouse.games.baron.state import Phase, State
from roundhouse.tools.arena import interval

Played = Match[Any, Any]
Row = Sequence[object]

_LONGEST = 10_000  # actions, after which a game counts as not ending
_TABLES: dict[str, Options] = {**ABOUT.presets, "Seattle, short": {"short": True}}
_SUMMARY = ("Ended", "Rounds", "Longest", "Trips each", "Bankruptcy", "Auction", "Rover play", "Longest code")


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


def _events(match: Played, kind: str) -> list[Any]:
    return [event.data for step in match.steps for event in step.events if event.kind == kind]


def _summary(series: list[Played]) -> Row:
    rounds = [match.state.round for match in series]
    return (
        f"{sum(match.over for match in series)} of {len(series)}",
        f"{median(rounds):.0f}",
        max(rounds),
        f"{mean(player.trips for match in series for player in match.state.players):.0f}",
        *(
            f"{mean(bool(_events(match, kind)) for match in series):.0%}"
            for kind in ("bankrupt", "auction", "rover")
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
        trips = [trip for match in series for trip in _events(match, "destination")]
        rolled = Counter(GAME.board.cities[trip.destination].region for trip in trips)
        ways = series[0].state.rules.chart.ways(REGION_TABLE)
        shares = (f"{rolled[region] / len(trips):.1%} ({ways[region] / WAYS:.1%})" for region in REGIONS)
        columns.append((*_summary(series), f"${mean(trip.payoff for trip in trips):,.0f}", *shares))
    yield "", *_TABLES
    yield from zip((*_SUMMARY, "Average payoff", *REGIONS), *columns, strict=True)


def _never_buy(view: State, chance: Chance) -> Action:
    """A Superchief as soon as possible, and never a railroad. It travels as `hard` does."""
    if view.phase not in (Phase.BUY, Phase.AUCTION):
        return LEVELS["hard"](view, chance)
    superchief = Upgrade(Train.SUPERCHIEF)
    return superchief if view.phase is Phase.BUY and superchief in profits(view, EXPERT) else Pass()


def _superchief_first(view: State, chance: Chance) -> Action:
    """Nothing until it has a Superchief, and from then on it buys as `normal` does."""
    if view.phase in (Phase.BUY, Phase.AUCTION) and view.players[view.to_move or 0].train is Train.SUPERCHIEF:
        return LEVELS["normal"](view, chance)
    return _never_buy(view, chance)


def _buy_nothing(view: State, chance: Chance) -> Action:
    return Pass() if view.phase in (Phase.BUY, Phase.AUCTION) else LEVELS["hard"](view, chance)


_PLANS = {
    _never_buy: "Never buy a railroad",
    _superchief_first: "Superchief first",
    _buy_nothing: "Buy nothing",
}
_TRIALS = (  # the plan, its rivals, their level, and whether the game is short
    (_never_buy, 3, "hard", False),
    (_never_buy, 3, "normal", False),
    (_superchief_first, 3, "hard", False),
    (_never_buy, 5, "hard", False),
    (_never_buy, 2, "hard", False),
    (_never_buy, 2, "normal", False),
    (_never_buy, 1, "hard", False),
    (_buy_nothing, 1, "normal", False),
    (_buy_nothing, 1, "normal", True),
    (_buy_nothing, 3, "normal", True),
)


def plans(count: int) -> Iterator[Row]:
    yield "Plan", "Against", "Game", "Wins", "95% interval", "Even"
    for plan, rivals, level, short in _TRIALS:
        wins, players = 0, rivals + 1
        for seed in trange(count, leave=False, disable=None):
            bots = [LEVELS[level]] * rivals
            bots.insert(seed % players, plan)
            wins += seed % players in _play(bots, seed, {"short": short}).winners
        shares = (
            f"{wins / count:.0%}",
            "{:.0%} to {:.0%}".format(*interval(wins, count)),
            f"{1 / players:.0%}",
        )
        yield _PLANS[plan], f"{rivals} `{level}`", "short" if short else "full", *shares


def _sit_through(match: Played) -> tuple[float, int]:
    """The seconds of animation at normal speed, and the fewest taps that the first seat's choices need."""
    screen, seconds, taps = games.screen("baron"), 0.0, 0
    for step in match.steps:
        screen.show(Scene(match.game.view(step.state, None), match.seats, events=step.events))
        seconds += screen.frame().seconds
        if step.seat == 0 and all(event.kind != "roll" for event in step.events):
            taps += 1 if isinstance(step.action, Roll | Move | Pass | Declare) else 2
    return seconds, taps + match.state.players[0].trips  # each trip's first roll waits for a tap


def pace(count: int) -> Iterator[Row]:
    yield "Game", "Minutes of animation", "Taps, moving turn by turn"
    for name, options in _TABLES.items():
        seconds, taps = zip(*map(_sit_through, _series(4, count, options)), strict=True)
        yield name, f"{mean(seconds) / 60:.0f}", f"{mean(taps):.0f}"


def _print(rows: Iterable[Row]) -> None:
    for number, row in enumerate(rows):
        print("|", " | ".join(map(str, row)), "|", flush=True)
        if number == 0:
            print("|" + "---|" * len(row))


def main() -> None:
    tables = {table.__name__: table for table in (lengths, mixes, presets, plans, pace)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=tables)
    parser.add_argument("--games", type=int, default=100, help="for each row, or column, of the table")
    asked = parser.parse_args()
    if asked.games < 1:
        parser.error("--games must be at least 1")
    _print(tables[asked.table](asked.games))


if __name__ == "__main__":
    main()
