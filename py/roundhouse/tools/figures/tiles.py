"""The tables of docs/figures/tiles.md: `python -m roundhouse.tools.figures.tiles scores`."""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean, pstdev
from time import process_time
from typing import Any

import roundhouse
from roundhouse import games
from roundhouse.core.chance import Chance
from roundhouse.core.match import Match
from roundhouse.core.options import Options
from roundhouse.games.tiles.actions import Action, Take
from roundhouse.games.tiles.bots import NORMAL
from roundhouse.games.tiles.challenges import CHALLENGES
from roundhouse.games.tiles.game import ABOUT
from roundhouse.games.tiles.state import State
from roundhouse.tools.arena import each_seed, interval
from roundhouse.tools.simulate import play_out

Row = Sequence[object]


def _series(levels: Sequence[str], count: int, options: Options) -> list[Match[Any, Any]]:
    return list(each_seed(partial(play_out, "tiles", levels, options=options), range(count), jobs=1))


def _spread(scores: Sequence[int]) -> str:
    return f"{fmean(scores):.1f} ± {pstdev(scores):.1f}"


def scores(count: int, level: str) -> Iterator[Row]:
    columns = []
    for players in ABOUT.players:
        series = _series([level] * players, count, {})
        totals = [score for match in series for score in match.scores()]
        sheets = [match.game.sheet(match.state) for match in series]
        boards = [player.board for match in series for player in match.state.players]
        pawns = [len(board.figures) - len(board.animals()) for board in boards]
        codes = [match.code() for match in series]
        start = process_time()
        replayed = sum(len(roundhouse.load(code).actions) for code in codes)
        seconds = process_time() - start
        columns.append(
            {
                "Games that ended": sum(match.over for match in series),
                "Score": _spread(totals),
                "Lowest and highest": f"{min(totals)}, {max(totals)}",
                **{
                    lines[0].label: f"{fmean(value for line in lines for value in line.values):.1f}"
                    for lines in zip(*sheets, strict=True)
                },
                "Pawns placed, of 13": f"{fmean(pawns):.1f}",
                "Longest code, characters": max(map(len, codes)),
                "Replay, actions a second": f"{round(replayed / seconds, -3):,.0f}",
            }
        )
    yield "Players", *ABOUT.players
    yield from ((label, *(column[label] for column in columns)) for label in columns[0])


def stars(count: int, level: str) -> Iterator[Row]:
    yield "Player", "Challenge", "Score", "Mission kept", "No star", "1", "2", "3"
    for key, challenge in CHALLENGES.items():
        series = _series([level], count, {"challenge": key})
        ends = [(match.state.players[0].board, match.scores()[0]) for match in series]
        won = Counter(challenge.stars(*end) for end in ends)
        shares = [sum(not challenge.strays(board) for board, _ in ends), *(won[n] for n in range(4))]
        yield level, challenge.title, _spread([end[1] for end in ends]), *(f"{n / count:.0%}" for n in shares)


def _biggest_column(view: State, chance: Chance) -> Action:
    """It lays its tiles as `normal` does."""
    if view.starts or view.hand:
        return NORMAL(view, chance)
    return Take(max(range(len(view.columns)), key=lambda index: len(view.columns[index].tiles)))


def _against_crude(level: str, seed: int) -> float:
    match, crude_seat = roundhouse.new("tiles", ["A", "B"], seed), seed % 2
    while (seat := match.to_move) is not None:
        match.play(match.choose(_biggest_column if seat == crude_seat else games.bot("tiles", level)))
    return (crude_seat in match.winners) / len(match.winners)


def crude(count: int, level: str) -> Iterator[Row]:
    wins = sum(each_seed(partial(_against_crude, level), range(count), jobs=1))
    yield "Plan", "Against", "Games", "Wins", "95% interval"
    low, high = interval(wins, count)
    yield "Always the biggest column", level, count, f"{wins / count:.0%}", f"{low:.0%} to {high:.0%}"


if __name__ == "__main__":
    tables = {table.__name__: table for table in (scores, stars, crude)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=tables)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--level", choices=games.bots("tiles"), default="normal")
    asked = parser.parse_args()
    if asked.games < 1:
        parser.error("--games must be at least 1")
    for number, row in enumerate(tables[asked.table](asked.games, asked.level)):
        print("|", " | ".join(map(str, row)), "|" + f"\n|{'---|' * len(row)}" * (number == 0), flush=True)
