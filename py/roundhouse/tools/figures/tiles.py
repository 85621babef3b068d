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
from roundhouse.core.match import Match
from roundhouse.core.options import Options
from roundhouse.games.tiles.bots.crude import CRUDE
from roundhouse.games.tiles.rules.edition import FIRST
from roundhouse.games.tiles.rules.options import ABOUT
from roundhouse.tools.arena import each_seed
from roundhouse.tools.figures.tables import Row, Trial, crude_rows, show
from roundhouse.tools.simulate import play_out


def _series(levels: Sequence[str], seeds: range, options: Options) -> list[Match[Any, Any]]:
    return list(each_seed(partial(play_out, "tiles", levels, options=options), seeds, jobs=1))


def _spread(scores: Sequence[int]) -> str:
    return f"{fmean(scores):.1f} ± {pstdev(scores):.1f}"


def scores(seeds: range, level: str) -> Iterator[Row]:
    columns = []
    for players in ABOUT.players:
        series = _series([level] * players, seeds, {})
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


def stars(seeds: range, level: str) -> Iterator[Row]:
    yield "Player", "Challenge", "Score", "Mission kept", "No star", "1", "2", "3"
    for key, challenge in FIRST.challenges.items():
        series = _series([level], seeds, {"challenge": key})
        ends = [(match.state.players[0].board, match.scores()[0]) for match in series]
        won = Counter(challenge.stars(*end) for end in ends)
        shares = [sum(not challenge.strays(board) for board, _ in ends), *(won[n] for n in range(4))]
        yield (
            level,
            challenge.title,
            _spread([end[1] for end in ends]),
            *(f"{n / len(seeds):.0%}" for n in shares),
        )


def crude(seeds: range, level: str) -> Iterator[Row]:
    return crude_rows("tiles", [Trial(plan, level) for plan in CRUDE], seeds, jobs=1)


if __name__ == "__main__":
    tables = {table.__name__: table for table in (scores, stars, crude)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=tables)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="of the first game; the others count up")
    parser.add_argument("--level", choices=games.bots("tiles"), default="normal")
    asked = parser.parse_args()
    if asked.games < 1 or asked.seed < 0:
        parser.error("--games must be at least 1, and --seed at least 0")
    show(tables[asked.table](range(asked.seed, asked.seed + asked.games), asked.level))
