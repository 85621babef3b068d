"""How much railroads matter in Quick and at a small table, and how many taps a game takes."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import mean, median, stdev
from typing import NamedTuple

from roundhouse.core.chance import Chance
from roundhouse.core.match import Match
from roundhouse.core.options import Options, settle
from roundhouse.core.screen import Scene
from roundhouse.games.baron.bots import LEVELS
from roundhouse.games.baron.bots.tuning import CRUDE
from roundhouse.games.baron.rules.actions import Action, Declare, Pass, Roll, StayOut
from roundhouse.games.baron.rules.game import VERSIONS
from roundhouse.games.baron.rules.options import ABOUT
from roundhouse.games.baron.rules.state import BANK, Account, Phase, State
from roundhouse.games.baron.screen import BaronScreen
from roundhouse.games.baron.screen.intents import Do
from roundhouse.tools.arena import all_cores, each_seed, interval
from roundhouse.tools.figures.tables import Row

_FIRST_SEED = 100_000  # Quick was designed on lower ones
_PLAYERS = {**LEVELS, **CRUDE}
_QUICK = ABOUT.presets["Quick"]
_PRINTED: tuple[Options, ...] = {}, {"groups": True}, {"net_worth": True}, {"net_worth": True, "groups": True}


class _Ending(NamedTuple):
    players: int
    winner: int | None
    rounds: int
    owned: int
    fees: float  # between players, as a share of payoffs


def _ending(one: str, others: str, players: int, options: Options, number: int) -> _Ending:
    """The one takes each seat in turn."""
    game, seed = VERSIONS[-1], _FIRST_SEED + number
    state = game.start(players, settle(ABOUT.options, options), Chance(seed))[0]
    while (seat := state.to_move) is not None:
        player = _PLAYERS[one if seat == number % players else others]
        state = game.apply(state, player(game.view(state, seat), Chance(seed)))[0]
    fees, payoffs = (
        sum(player.accounts[account] for player in state.players)
        for account in (Account.FEES_RECEIVED, Account.PAYOFFS)
    )
    owned = len(state.owners) - state.owners.count(BANK)
    return _Ending(players, state.winner, state.round, owned, fees / payoffs)


def _endings(one: str, others: str, players: int, count: int, options: Options) -> list[_Ending]:
    return list(each_seed(partial(_ending, one, others, players, dict(options)), range(count), all_cores()))


def _share(wins: int, played: int, players: int) -> str:
    """In even shares, with the 95% interval."""
    low, high = interval(wins, played)
    return f"{players * wins / played:.2f} ({players * low:.2f} to {players * high:.2f})"


def _wins_of_one(endings: Sequence[_Ending]) -> str:
    players = endings[0].players
    return _share(
        sum(end.winner == game % players for game, end in enumerate(endings)), len(endings), players
    )


def _with_error(values: Sequence[float], form: str) -> str:
    error = 1.96 * stdev(values) / len(values) ** 0.5 if len(values) > 1 else 0
    return f"{mean(values):{form}} ± {error:{form}}"


def _stakes(endings: Sequence[_Ending]) -> Row:
    return (
        f"{median(end.rounds for end in endings):.0f}",
        _with_error([end.owned for end in endings], ".1f"),
        _with_error([end.fees for end in endings], ".0%"),
    )


def quick(count: int) -> Iterator[Row]:
    """That many games for each rival, so that a seat's share is as well known at every table."""
    yield "Players", "Games", "Rounds", "Railroads owned", "Fees", "Wins by seat, first to last"
    for players in ABOUT.players:
        games = count * (players - 1)
        endings = _endings("hard", "hard", players, games, _QUICK)
        wins = (sum(end.winner == seat for end in endings) for seat in range(players))
        yield players, games, *_stakes(endings), ", ".join(_share(won, games, players) for won in wins)


def _against(one: str, others: str, count: int) -> Iterator[Row]:
    yield "Players", f"`{one}` among `{others}`"
    for players in ABOUT.players:
        yield players, _wins_of_one(_endings(one, others, players, count, _QUICK))


def small(count: int) -> Iterator[Row]:
    yield "Players", "Options", "Rounds", "Railroads owned", "Fees"
    for players in (2, 3):
        for options in _PRINTED:
            yield (
                players,
                ", ".join(options) or "none",
                *_stakes(_endings("hard", "hard", players, count, options)),
            )


def _sit_through(match: Match[State, Action]) -> tuple[float, float, float]:
    """Minutes of animation, taps, and taps a trip, for a first seat who runs to each destination."""
    screen, seconds, taps = BaronScreen(), 0.0, 0
    while (seat := match.to_move) is not None:
        screen.show(Scene(match.view(None), match.seats, 0 if seat == 0 else None, match.steps[-1].events))
        seconds += screen.frame().seconds
        action: object = screen.automatic()
        if seat != 0:
            action = match.choose(LEVELS["normal"])
        elif action is None and match.state.phase in (Phase.ROLL, Phase.MOVE):
            (action,) = screen.tap(Do.RUN, None) or screen.tap(Do.CONFIRM, None)
            taps += 1
        elif action is None:
            action = match.choose(LEVELS["normal"])
            taps += 1 if isinstance(action, Roll | Pass | StayOut | Declare) else 2  # pick, and confirm
        match.play(str(action))
    return seconds / 60, taps, taps / max(1, match.state.players[0].trips)


def pace(count: int) -> Iterator[Row]:
    yield "Game", "Players", "Minutes of animation", "Taps", "Taps a trip"
    first, newest = VERSIONS[0], VERSIONS[-1]
    tables = [
        ("Seattle, version 1", first, 4, {}),
        ("Seattle", newest, 4, {}),
        *(("Quick", newest, players, _QUICK) for players in (2, 4, 6)),
    ]
    for name, game, players, options in tables:
        names = [f"Player {seat + 1}" for seat in range(players)]
        sat = [_sit_through(Match(game, names, seed, options)) for seed in range(count)]
        minutes, taps, a_trip = map(mean, zip(*sat, strict=True))
        yield name, players, f"{minutes:.0f}", f"{taps:.0f}", f"{a_trip:.1f}"


TABLES: dict[str, Callable[[int], Iterator[Row]]] = {
    "quick": quick,
    "quick-levels": lambda count: _against("hard", "normal", count),
    "quick-no-railroads": lambda count: _against("no-railroads", "hard", count),
    "small": small,
    "pace": pace,
}
