"""The tables of docs/figures/europe.md: `python -m roundhouse.tools.figures.europe self-play`."""

import argparse
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from statistics import fmean, median
from typing import NamedTuple

import roundhouse
from roundhouse import games
from roundhouse.core.chance import Chance
from roundhouse.core.game import Bot
from roundhouse.core.match import Match
from roundhouse.games.europe import bots
from roundhouse.games.europe.bots import candidates, search
from roundhouse.games.europe.bots.planner import Planner
from roundhouse.games.europe.bots.tuning import TUNING
from roundhouse.games.europe.rules import barons
from roundhouse.games.europe.rules.actions import Action, Deliver, Keep, Pass
from roundhouse.games.europe.rules.board import USUAL_BOARD
from roundhouse.games.europe.rules.events import AuctionWon, LinkLost
from roundhouse.games.europe.rules.state import ACTIONS, AUCTION, BARONS, State
from roundhouse.tools import arena
from roundhouse.tools.figures.tables import Row, Trial, crude_rows, show

LATE_TURNS = 3
EARLY_TURNS = 8
DEEP_DEBT = 20
RESULTS = ("Wins", "95% interval", "Even", "Points over the table’s mean")
REGIONS = {
    USUAL_BOARD: {
        "Iberia": "Lisbon, Gijon, Madrid, Malaga, Barcelona",
        "France": "Bordeaux, Paris, Lyon, Marseille",
        "Germany and Holland": "Amsterdam, Essen-Ruhr, Hamburg, Berlin, Frankfurt, Munich",
        "Italy": "Milan, Venice, Rome, Naples",
        "Central Europe": "Prague, Vienna, Budapest, Warsaw, Lvov",
        "The Balkans": "Belgrade, Sofia, Thessaloniki, Athens, Constantinople, Bucharest",
        "Russia": "Odessa, Kiev, Minsk, Riga, St. Petersburg, Moscow",
    },
    "eastern-us": {
        "New England and New York": "Portland, Boston, Albany, New York, Syracuse, Buffalo",
        "The Mid-Atlantic": "Philadelphia, Harrisburg, Pittsburgh, Washington, Richmond, Norfolk, Roanoke",
        "Ohio and its neighbours": "Cleveland, Detroit, Columbus, Cincinnati, Indianapolis, Louisville",
        "The Northwest": "Chicago, Milwaukee, St. Paul, Des Moines, Davenport, Springfield, St. Louis",
        "The Southwest": "Cairo, Nashville, Memphis, Little Rock, Jackson, New Orleans, Mobile, Birmingham",
        "The Southeast": "Knoxville, Atlanta, Charlotte, Charleston, Savannah, Jacksonville",
    },
    "ireland": {
        "Ulster": "Derry, Belfast, Armagh, Enniskillen",
        "Connacht": "Sligo, Westport, Roscommon, Galway",
        "Leinster": "Dundalk, Dublin, Athlone, Kilkenny, Wexford",
        "Munster": "Waterford, Limerick, Cork, Tralee",
    },
}
STYLES = {"normal": bots.NORMAL, "hard": bots.HARD}
REGION_OF = {
    board: {city: region for region, cities in regions.items() for city in cities.split(", ")}
    for board, regions in REGIONS.items()
}


class Career(NamedTuple):
    """One player's game."""

    score: int
    margin: float  # over the table's mean
    win: float
    even: float
    bonds: int
    engine: int
    cash: int
    opening: tuple[str, ...]  # the regions at the two ends of the first link
    baron: str
    baron_points: int


class Record(NamedTuple):
    """One game."""

    ended_by_markers: bool
    turns: int
    careers: list[Career]
    late_runs: list[int]
    bids: list[int]  # the price of each auction, 0 if nobody bid
    mainline_turns: dict[str, int]
    links_lost: int
    longest_link: int  # in tiles
    code_length: int
    actions: int  # in the rounds
    bids_and_passes: int  # in the auctions


def _play(seats: Sequence[Bot[State, Action]], seed: int, board: str) -> Match[State, Action]:
    match = roundhouse.new("europe", [f"Player {seat + 1}" for seat in range(len(seats))], seed, board=board)
    while (seat := match.to_move) is not None:
        match.record(match.choose(seats[seat]))
    return match


def _careers(match: Match[State, Action]) -> Iterator[Career]:
    end, scores, winners = match.state, match.scores(), match.winners
    for seat, player in enumerate(end.players):
        first = [city for link in end.finished(seat)[:1] for city in (link.start, link.end)]
        yield Career(
            score=scores[seat],
            margin=scores[seat] - fmean(scores),
            win=(seat in winners) / len(winners),
            even=1 / len(scores),
            bonds=player.bonds,
            engine=player.engine,
            cash=player.cash,
            opening=tuple(REGION_OF[end.board.built_in_as][str(city)] for city in first),
            baron=str(player.baron),
            baron_points=barons.points(end, seat, str(player.baron)),
        )


def record(players: int, seed: int, board: str = USUAL_BOARD) -> Record:
    return _recorded(_play([bots.LEVELS["normal"]] * players, seed, board))


def _recorded(match: Match[State, Action]) -> Record:
    end, events = match.state, [event for step in match.steps for event in step.events]
    moves = [(before.state.turn, step) for before, step in zip(match.steps, match.steps[1:], strict=False)]
    return Record(
        ended_by_markers=end.turn == end.last_turn,
        turns=end.turn,
        careers=list(_careers(match)),
        late_runs=[
            len(step.action.hops)
            for turn, step in moves
            if isinstance(step.action, Deliver) and turn > end.turn - LATE_TURNS
        ],
        bids=[event.price for event in events if isinstance(event, AuctionWon)],
        mainline_turns={
            line.name: next(turn for turn, step in moves if step.state.mainlines[index] is not None)
            for index, line in enumerate(end.board.mainlines)
            if end.mainlines[index] is not None
        },
        links_lost=sum(isinstance(event, LinkLost) for event in events),
        longest_link=max(len(link.tiles) for link in end.links),
        code_length=len(match.code()),
        actions=sum(step.state.phase == ACTIONS for step in match.steps),
        bids_and_passes=sum(step.state.phase == AUCTION for step in match.steps),
    )


def _column(series: Sequence[Record], board: str) -> dict[str, object]:
    careers = [career for game in series for career in game.careers]
    turns, bonds = [game.turns for game in series], sorted(career.bonds for career in careers)
    places = zip(*(sorted((c.score for c in game.careers), reverse=True) for game in series), strict=True)
    late = [length for game in series for length in game.late_runs]
    bids = [bid for game in series for bid in game.bids]
    won = [bid for bid in bids if bid] or [0]
    early = [sum(turn <= EARLY_TURNS for turn in game.mainline_turns.values()) for game in series]
    indebted = [career.score for career in careers if career.bonds >= DEEP_DEBT]
    return {
        "Games ended by empty markers": f"{sum(game.ended_by_markers for game in series)} of {len(series)}",
        "Turns: mean (range)": f"{fmean(turns):.1f} ({min(turns)} to {max(turns)})",
        "Games of 10 to 15 turns": f"{fmean(10 <= turn <= 15 for turn in turns):.0%}",
        "Actions": f"{fmean(game.actions for game in series):.0f}",
        "Bids and passes": f"{fmean(game.bids_and_passes for game in series):.0f}",
        "Mean score, by place": "-".join(f"{fmean(scores):.0f}" for scores in places),
        "Bonds: median (range)": f"{median(bonds):.0f} ({bonds[0]} to {bonds[-1]})",
        f"Players with {DEEP_DEBT} bonds or more": f"{len(indebted)} of {len(careers)}",
        "Lowest score among those": min(indebted, default="none"),
        "Lowest score of all": min(career.score for career in careers),
        "Final engine": f"{fmean(career.engine for career in careers):.1f}",
        "Final cash: median": f"${median(career.cash for career in careers):,.0f}",
        f"Links a delivery, last {LATE_TURNS} turns": f"{fmean(late):.1f}",
        "Of those, 5 links or more": f"{fmean(length >= 5 for length in late):.0%}",
        "Auctions with a bid": f"{fmean(map(bool, bids)):.0%}",
        "Winning bid: mean": f"${round(fmean(won), -2):,.0f}",
        "Mainlines claimed": f"{fmean(len(game.mainline_turns) for game in series):.1f}",
        f"All claimed by turn {EARLY_TURNS}": f"{fmean(n == len(_mainlines(board)) for n in early):.0%}",
        "Unfinished links lost, in all": sum(game.links_lost for game in series),
        "Longest link, in tiles": max(game.longest_link for game in series),
        "Longest save code, in characters": max(game.code_length for game in series),
    }


def _start(board: str) -> State:
    state: State = roundhouse.new("europe", ["A", "B"], 0, board=board).state
    return state


def _mainlines(board: str) -> list[str]:
    return [line.name for line in _start(board).board.mainlines]


def _results(careers: Sequence[Career]) -> Row:
    if not careers:
        return "", "", "", ""
    wins, even = sum(c.win for c in careers), fmean(c.even for c in careers)
    interval = "{:.0%} to {:.0%}".format(*arena.interval(wins, len(careers)))
    return f"{wins / len(careers):.0%}", interval, f"{even:.0%}", f"{fmean(c.margin for c in careers):+.1f}"


def _by_region(careers: Sequence[Career], board: str) -> Iterator[Row]:
    yield "First link in", "Players", *RESULTS
    for region in REGIONS[board]:
        opened = [career for career in careers if region in career.opening]
        yield region, len(opened), *_results(opened)


def _by_baron(careers: Sequence[Career], board: str) -> Iterator[Row]:
    yield "Baron", "Players", "Scored", "Mean points", *RESULTS
    for baron in _start(board).decks.barons:
        kept = [career for career in careers if career.baron == baron]
        points = [career.baron_points for career in kept] or [0]
        yield baron, len(kept), f"{fmean(map(bool, points)):.0%}", f"{fmean(points):.1f}", *_results(kept)


def self_play(seeds: range, jobs: int, board: str = USUAL_BOARD) -> Iterator[Iterable[Row]]:
    tables = games.rules("europe", board).about.players
    series = {n: list(arena.each_seed(partial(record, n, board=board), seeds, jobs)) for n in tables}
    yield from _whole_games(series, board)


def _whole_games(series: Mapping[int, Sequence[Record]], board: str) -> Iterator[Iterable[Row]]:
    columns = [_column(records, board) for records in series.values()]
    yield [("Players", *series), *((name, *(column[name] for column in columns)) for name in columns[0])]

    played = [game for records in series.values() for game in records]
    table: list[Row] = [("Mainline", "Claimed", "Median turn")]
    for name in _mainlines(board):
        turns = [game.mainline_turns[name] for game in played if name in game.mainline_turns]
        table.append((name, f"{len(turns) / len(played):.0%}", f"{median(turns):.0f}" if turns else ""))
    yield table


def assigned(region: str, view: State, chance: Chance, level: str = "hard") -> Action:
    """A level, made to keep the first Baron that it is dealt and to open with a link inside this region."""
    if view.phase == BARONS:
        return Keep(view.player.offered[0])
    if view.finished(view.actor) or view.unfinished(view.actor):
        return bots.LEVELS[level](view, chance)
    if view.phase == AUCTION:
        return Pass()
    style, region_of = STYLES[level], REGION_OF[view.board.built_in_as]
    planner = Planner(view, style)
    inside = [
        candidates.as_buildable(view, link)
        for link in planner.values.atlas.links.values()
        if region_of[link.start] == region_of[link.end] == region
    ]
    starts = [planner.build(planner.present, link) for link in inside if link]
    return planner.action(search.looked_ahead(planner, starts, style.plans_kept)[0].moves[0])


def trial(board: str, level: str, seed: int) -> Record:
    tables = games.rules("europe", board).about.players
    regions = Chance(seed).fork(0).shuffled(REGIONS[board])[: tables[seed % len(tables)]]
    return _recorded(_play([partial(assigned, region, level=level) for region in regions], seed, board))


def balance(
    seeds: range, jobs: int, board: str = USUAL_BOARD, level: str = "hard"
) -> Iterator[Iterable[Row]]:
    played = list(arena.each_seed(partial(trial, board, level), seeds, jobs))
    careers = [career for game in played for career in game.careers]
    yield _by_region(careers, board)
    yield _by_baron(careers, board)
    tables = sorted({len(game.careers) for game in played})
    yield from _whole_games({n: [game for game in played if len(game.careers) == n] for n in tables}, board)


def crude(seeds: range, jobs: int) -> Iterator[Iterable[Row]]:
    yield crude_rows("europe", [Trial(plan, "hard") for plan in TUNING.crude], seeds, jobs)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", choices=("self-play", "balance", "crude"))
    parser.add_argument("--board", choices=REGIONS, default=USUAL_BOARD, help="for self-play and balance")
    parser.add_argument("--level", choices=STYLES, default="hard", help="of the players, for balance")
    parser.add_argument(
        "--games",
        type=int,
        default=200,
        help="at each player count, in the whole trial of balance, or for each plan",
    )
    parser.add_argument("--seed", type=int, default=0, help="of the first game; the others count up")
    parser.add_argument("--jobs", type=int, default=arena.all_cores())
    asked = parser.parse_args(arguments)
    if asked.games < 1 or asked.jobs < 1 or asked.seed < 0:
        parser.error("--games and --jobs must be at least 1, and --seed at least 0")
    if asked.tables == "crude" and asked.board != USUAL_BOARD:
        parser.error("the crude plans are tried on the usual board only")
    seeds = range(asked.seed, asked.seed + asked.games)
    tables = {
        "self-play": self_play(seeds, asked.jobs, asked.board),
        "balance": balance(seeds, asked.jobs, asked.board, asked.level),
        "crude": crude(seeds, asked.jobs),
    }
    for table in tables[asked.tables]:
        show(table)
        print()


if __name__ == "__main__":
    main()
