"""A position as the model sees it: the race to the goal, and who will pay whom. Money is in thousands."""

from collections.abc import Sequence

from roundhouse.core.model import Judge
from roundhouse.games.baron.analysis import coverage
from roundhouse.games.baron.bots.bottlenecks import bottlenecks
from roundhouse.games.baron.bots.endgame import homeward, next_stop
from roundhouse.games.baron.rules.board import REGIONS, Board, kept_by_board
from roundhouse.games.baron.rules.charts import Chart
from roundhouse.games.baron.rules.edition import Train
from roundhouse.games.baron.rules.fees import rival_fee
from roundhouse.games.baron.rules.secrecy import guessed
from roundhouse.games.baron.rules.state import BANK, Phase, State
from roundhouse.games.baron.rules.track import distances
from roundhouse.games.baron.rules.trips import trip_of

POINT = 1_000
_WINNING = 40  # what being first home adds to a player's result
_A_ROUND = 9  # about what one earns
_DOTS_A_TURN = {Train.FREIGHT: 7, Train.EXPRESS: 8, Train.SUPERCHIEF: 13}
_REACHES = (0, 2, 5, 9, 15)  # dots from a player's main network
_FAR = 40


def _mille(share: float) -> int:
    return round(1_000 * share + 0.003)


@kept_by_board(1)
def _gaps(board: Board) -> list[list[int]]:
    """For each railroad, how many dots each city is from it."""
    away = [distances(board, city.dot) for city in board.cities.values()]
    return [[min(map(dots.__getitem__, line.dots)) for dots in away] for line in board.railroads]


@kept_by_board(2)
def _odds(board: Board, chart: Chart) -> list[int]:
    return [_mille(chart.odds.get(city, 0)) for city in board.cities]


def _reach(board: Board, lines: Sequence[int]) -> list[int]:
    gaps = _gaps(board)
    return list(map(min, zip([_FAR] * len(board.cities), *(gaps[line] for line in lines), strict=True)))


def _within(odds: Sequence[int], reach: Sequence[int], dots: int) -> int:
    return sum([chance for chance, gap in zip(odds, reach, strict=True) if gap <= dots])


def _tolls(board: Board, chart: Chart, owners: tuple[int, ...], seats: int) -> list[list[int]]:
    """At cities, then in open country: fees paid, those that a line in the bank could save, those taken."""
    found = [[0.0] * 6 for _ in range(seats)]
    for bottleneck, met in bottlenecks(board, chart).items():
        holders = [owners[line] for line in bottleneck]
        shut_out = seats - len({*holders} - {BANK})
        for seat, sums in enumerate(found):
            held = holders.count(seat)
            kind, times = (2, shut_out * held / len(holders)) if held else (BANK in holders, 1)
            sums[kind] += times * met.city
            sums[3 + kind] += times * met.country / 4
    return [list(map(_mille, sums)) for sums in found]


@kept_by_board(64)
def _holdings(board: Board, chart: Chart, owners: tuple[int, ...], seats: int) -> list[list[int]]:
    """What each seat's railroads are good for, in thousandths of a trip."""
    odds, table = _odds(board, chart), []
    unsold = [line for line, owner in enumerate(owners) if owner == BANK]
    for seat, tolls in enumerate(_tolls(board, chart, owners, seats)):
        own = [line for line, owner in enumerate(owners) if owner == seat]
        parts = [_reach(board, part) for part in coverage.networks(board, own)]
        main = max(parts, key=lambda reach: _within(odds, reach, 2), default=_reach(board, ()))
        anywhere = _reach(board, own)
        by_region = dict.fromkeys(REGIONS, 0)
        for city, chance, gap in zip(board.cities.values(), odds, main, strict=True):
            by_region[board.dots[city.dot].region] += chance * (gap <= 2)
        table.append(
            [
                *tolls,
                *(_within(odds, main, dots) for dots in _REACHES),
                sum(map(int.__mul__, odds, main)) // 20,
                sum(map(int.__mul__, odds, anywhere)) // 20,
                _within(odds, anywhere, 0),
                sum([_within(odds, reach, 0) ** 2 for reach in parts]) // 1_000,
                _mille(sum([chart.odds.get(city, 0) for city in coverage.monopolies(board, own)])),
                sum(sorted(by_region.values())[:4]),
                100 * len(parts),
                2 * sum([len(board.railroads[line].sections) for line in own]),
                3 * sum([board.railroads[line].price for line in own]) // POINT,
                30 * len(own),
                40 * sum([coverage.joins(board, own, line) for line in unsold]),
            ]
        )
    return table


def _race(view: State, seat: int) -> list[int]:
    """The last is how many quarters of a round the player needs to win."""
    player, trip = view.players[seat], trip_of(view, seat)
    speed, to_home = _DOTS_A_TURN[player.train], homeward(view, seat)
    dot, away, cash = next_stop(view, seat)
    spare = (round(cash) - view.cash_goal(seat)) // POINT
    if player.declared:
        away, dot = 0, player.dot
    quarters = 4 * (away + to_home[dot]) // speed
    if spare < 2 and not player.declared:
        quarters = 4 * (away + 23) // speed + max(4 * 23 // speed, -4 * spare // _A_ROUND)
    can_win = player.declared or spare >= 2
    return [
        trip.payoff // POINT if trip else 0,
        away,
        trip is None,
        max(-40, min(40, spare)),
        player.declared,
        player.declared * to_home[player.dot],
        can_win,
        can_win * (away + to_home[dot]),
        min(quarters, 24),
        quarters if not player.out else 400,
    ]


def _fees_ahead(view: State, seat: int) -> int:
    """About how many turns of the present trip's end will be on a rival's line."""
    board, city = view.rules.board, view.bound_for(seat)
    if city is None or view.draft:
        return 0
    index, gaps = list(board.cities).index(city), _gaps(board)
    return min(
        [gaps[line][index] for line, owner in enumerate(view.owners) if owner in (seat, BANK)], default=_FAR
    )


def features(view: State) -> list[list[int]]:
    view = guessed(view)
    rules, seats = view.rules, range(len(view.players))
    races = [_race(view, seat) for seat in seats]
    left, fee, table = min(race[-1] for race in races), rival_fee(view) // POINT, []
    coming_fee = rules.rival_fee(sold_out=True) // POINT if rules.by_net_worth else fee
    for seat, holdings in enumerate(_holdings(rules.board, rules.chart, view.owners, len(seats))):
        player, race, is_moving = view.players[seat], races[seat], seat == view.turn
        rivals = [races[rival][-1] for rival in view.rivals(seat)]
        bill = view.bill[seat] - is_moving * view.due
        table.append(
            [
                (view.surplus(seat) + bill) // POINT - 100 * bool(player.out),
                left,
                min(left, 12),
                len(seats),
                bool(rules.quick),
                rules.by_net_worth,
                rules.seattle,
                fee,
                view.owners.count(BANK),
                view.draft.count(seat),
                _next_pick(view, seat),
                8 * ((seat - (view.first if view.draft else view.turn)) % len(seats)) // len(seats),
                is_moving and view.phase is Phase.BUY and not view.draft,
                (player.train is Train.SUPERCHIEF) * left,
                (player.train is Train.EXPRESS) * left,
                min(player.cash // POINT, 30),
                min(player.cash // POINT, 150),
                max(-24, min(24, min(rivals, default=0) - race[-1])),
                min(_fees_ahead(view, seat), 20),
                *race,
                *(each * left * coming_fee // 8_000 for each in holdings),
            ]
        )
    return table


def _next_pick(view: State, seat: int) -> int:
    """How many picks come before the seat's next, in eighths of the table."""
    return 8 * view.draft.index(seat) // len(view.players) if seat in view.draft else 0


def results(state: State) -> list[float]:
    return [
        state.surplus(seat) / POINT + _WINNING * (seat == state.winner) - 100 * bool(player.out)
        for seat, player in enumerate(state.players)
    ]


def _is_steady(state: State) -> bool:
    """Before the dice, or a pick. In between, a roll or an auction holds what the features do not show."""
    return bool(state.draft) or (state.phase is Phase.ROLL and not state.dice)


JUDGE = Judge("roundhouse.games.baron", features, results, _is_steady, POINT)
