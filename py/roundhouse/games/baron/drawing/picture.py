"""A position on the board: who owns what, and where everyone lives, stands and is going."""

from collections.abc import Iterable, Mapping, Sequence

from roundhouse.core.drawing import group, markup, placed
from roundhouse.core.geometry import Box, Point
from roundhouse.core.html import Html, h
from roundhouse.core.screen import Picture
from roundhouse.core.seats import Seat
from roundhouse.games.baron.drawing import lines, pieces
from roundhouse.games.baron.rules.board import Board, Path, kept_by_board
from roundhouse.games.baron.rules.edition import Train
from roundhouse.games.baron.rules.state import BANK, State

_STACKED = 46  # how far each pawn on a dot stands above the one before
_INLAND = 500  # the nearest that the middle of a view comes to the board's edge
_FAN = 50  # degrees between flags in one city


def city_at(board: Board, city: str) -> Point:
    return board.dots[board.cities[city].dot].at


def around(board: Board, dots: Iterable[int], margin: float = 170) -> Box:
    """A box to look at. Near an edge it grows inland, so that a small screen shows map and not table."""
    box = Box.around((board.dots[dot].at for dot in dots), margin)

    def span(start: float, length: float, limit: float) -> tuple[float, float]:
        low, high = max(start, 0), min(start + length, limit)
        low, high = min(low, 2 * (limit - _INLAND) - high), max(high, 2 * _INLAND - low)
        return low, high - low

    (x, width), (y, height) = (
        span(box.x, box.width, board.box.width),
        span(box.y, box.height, board.box.height),
    )
    return Box(x, y, width, height)


def path_data(board: Board, path: Path) -> str:
    return lines.route_path(board, path[0].start, (step.section for step in path))


def ride_seconds(path: Path) -> float:
    return 0.3 + 0.055 * len(path)


@kept_by_board(4)
def flags(board: Board, destinations: tuple[tuple[str, str], ...]) -> str:
    """A flag for each (colour, city)."""
    planted: list[Point] = []
    drawn = []
    for colour, city in destinations:
        at = city_at(board, city)
        drawn.append(pieces.flag(colour, at, lean=-_FAN * planted.count(at)))
        planted.append(at)
    return markup(*drawn)


def pawn(view: State, seat: int, colour: str, ride: Path = ()) -> str:
    """At rest, or riding along a path to where it stands."""
    board, player = view.rules.board, view.players[seat]
    at = board.dots[player.dot].at
    below = sum(other.dot == player.dot and not other.out for other in view.players[:seat])
    if ride:
        westbound = at < board.dots[ride[0].start].at
    else:
        westbound = city_at(board, view.bound_for(seat) or player.origin) < at
    engine = _engine(board, colour, player.train, below, westbound, player.declared)
    if not ride:
        return h("g.pawn", engine, transform=placed(at))
    motion = f"offset-path:path('{path_data(board, ride)}');--ride:{ride_seconds(ride):.2f}s"
    return h("g.pawn.riding", engine, style=motion)


@kept_by_board(32)
def _engine(board: Board, colour: str, train: Train, below: int, westbound: bool, declared: bool) -> Html:
    engine = group([pieces.engine(colour, train, westbound)], transform=placed((0, -_STACKED * below)))
    return markup(pieces.alarm((0, -42), 92), engine) if declared else markup(engine)


@kept_by_board(4)
def homes(board: Board, cities: tuple[tuple[str, str, bool], ...]) -> str:
    """A house for each colour and city, ringed if its player has declared."""
    alarms = (pieces.alarm(city_at(board, city), 62) for _, city, declared in cities if declared)
    return markup(*alarms, *(pieces.house(colour, city_at(board, city)) for colour, city, _ in cities))


def layers(
    view: State, seats: Sequence[Seat], under: Mapping[str, str], over: Mapping[str, str]
) -> dict[str, str]:
    """The picture's pieces, with a screen's marks under and over the track."""
    board, colours = view.rules.board, [seat.colour for seat in seats]
    playing = [(seat, player) for seat, player in enumerate(view.players) if not player.out]
    drawn = dict(under)
    for index, owner in enumerate(view.owners):
        drawn[f"line-{index}"] = lines.railroad(board, index, None if owner == BANK else colours[owner])
    drawn |= over
    drawn["stations"] = lines.stations(board)
    drawn["homes"] = homes(board, tuple((colours[seat], p.home, p.declared) for seat, p in playing))
    drawn["flags"] = flags(
        board, tuple((colours[seat], p.destination) for seat, p in playing if p.destination)
    )
    for seat, _ in reversed(playing):
        drawn[f"pawn-{seat}"] = pawn(view, seat, colours[seat])
    drawn["names"] = lines.names(board, {player.dot for _, player in playing})
    return drawn


def picture(view: State, seats: Sequence[Seat]) -> Picture:
    return Picture(view.rules.board.box, layers(view, seats, {}, {}))
