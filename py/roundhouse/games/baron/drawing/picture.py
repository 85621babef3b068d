"""A position on the board: who owns what, and where everyone lives, stands and is going."""

from collections.abc import Iterable, Mapping, Sequence

from roundhouse.core.drawing import group, markup, placed, still
from roundhouse.core.geometry import Box, Point
from roundhouse.core.html import Html, h, join
from roundhouse.core.screen import Picture
from roundhouse.core.seats import Seat
from roundhouse.games.baron.drawing import lines, names, pieces
from roundhouse.games.baron.rules.board import Board, Path, kept_by_board
from roundhouse.games.baron.rules.edition import Train
from roundhouse.games.baron.rules.state import BANK, State

_STACKED = 46  # how far each pawn on a dot stands above the one before
_FAN = 50  # degrees between flags in one city


def city_at(board: Board, city: str) -> Point:
    return board.dots[board.cities[city].dot].at


def around(board: Board, dots: Iterable[int], margin: float = 130) -> Box:
    """A part of the board to look at."""
    x, y, width, height = Box.around((board.dots[dot].at for dot in dots), margin)
    return Box.around(
        [(max(x, 0), max(y, 0)), (min(x + width, board.box.width), min(y + height, board.box.height))]
    )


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


def _pawns_below(view: State, seat: int) -> int:
    return sum(other.dot == view.players[seat].dot and not other.out for other in view.players[:seat])


def engine_rooms(view: State) -> tuple[Box, ...]:
    """What each pawn covers."""
    left, top, width, height = pieces.ENGINE_ROOM
    places = ((seat, view.rules.board.dots[p.dot].at) for seat, p in enumerate(view.players) if not p.out)
    return tuple(
        Box(x + left, y + top - _STACKED * _pawns_below(view, seat), width, height) for seat, (x, y) in places
    )


def pawn(view: State, seat: int, colour: str, ride: Path = ()) -> str:
    """At rest, or riding along a path to where it stands."""
    board, player = view.rules.board, view.players[seat]
    at = board.dots[player.dot].at
    if ride:
        westbound = at < board.dots[ride[0].start].at
    else:
        westbound = city_at(board, view.bound_for(seat) or player.origin) < at
    engine = _engine(board, colour, player.train, _pawns_below(view, seat), westbound, player.declared)
    if not ride:
        return h("g.pawn", engine, transform=placed(at))
    motion = f"offset-path:path('{path_data(board, ride)}');--ride:{ride_seconds(ride):.2f}s"
    return h("g.pawn.riding", engine, style=motion)


@kept_by_board(32)
def _engine(board: Board, colour: str, train: Train, below: int, westbound: bool, declared: bool) -> Html:
    engine = group([pieces.engine(colour, train, westbound)], transform=placed((0, -_STACKED * below)))
    return join(declared and markup(pieces.alarm((0, -42), 92)), still(markup(engine)))


@kept_by_board(4)
def homes(board: Board, cities: tuple[tuple[str, str, bool], ...]) -> str:
    """A house for each colour and city, ringed if its player has declared."""
    alarms = (pieces.alarm(city_at(board, city), 62) for _, city, declared in cities if declared)
    houses = (pieces.house(colour, city_at(board, city)) for colour, city, _ in cities)
    return join(markup(*alarms), still(markup(*houses)))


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
    drawn["names"] = names.names(board, engine_rooms(view))
    return drawn


def picture(view: State, seats: Sequence[Seat]) -> Picture:
    return Picture(view.rules.board.box, layers(view, seats, {}, {}))
