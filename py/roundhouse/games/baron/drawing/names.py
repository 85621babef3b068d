"""The cities' names: clear of the engines, and enlarged for a small screen."""

from collections.abc import Iterable, Sequence

from roundhouse.core.drawing import INK, markup, pen
from roundhouse.core.geometry import Box, Point
from roundhouse.core.html import Html, h
from roundhouse.games.baron.drawing.lines import CITY_RADIUS, lettered, lettering
from roundhouse.games.baron.drawing.pieces import ENGINE_ROOM
from roundhouse.games.baron.rules.board import Board, kept_by_board

NAME_SIZE = 29
NAME_STEP = 26  # from one row of a name to the next
_LARGE_SIZES = (44, 66, 104)  # style.css shows the one that suits the zoom
_MOST_LARGE = 14
_NEAR = 150  # a screen seldom has the shape of the focus, and so shows more
_LETTER = 0.52  # a letter's usual width, and
_ASCENT = 0.72  # a capital's height, as shares of the size


def _box(baseline: Point, rows: Sequence[str], size: float = NAME_SIZE) -> Box:
    width, (x, y) = _LETTER * size * max(map(len, rows)), baseline
    return Box(x - width / 2, y - _ASCENT * size, width, size * (0.9 * len(rows) - 0.1))


def overlap(box: Box, others: Iterable[Box]) -> float:
    x, y, width, height = box
    return sum(
        (min(x + width, left + wide) - max(x, left)) * (min(y + height, top + high) - max(y, top))
        for left, top, wide, high in others
        if left < x + width and x < left + wide and top < y + height and y < top + high
    )


@kept_by_board(1)
def _printed(board: Board) -> dict[int, tuple[Point, tuple[str, ...], Box]]:
    """For each city's dot, where its name begins when nothing is in the way, its rows, and their room."""
    printed = {}
    for index, dot in enumerate(board.dots):
        if dot.cities:
            x, y, rows = lettering()["names"].get(dot.name, (0, -NAME_STEP * len(dot.cities), dot.cities))
            baseline = dot.at[0] + x, dot.at[1] + y
            printed[index] = baseline, tuple(rows), _box(baseline, rows)
    return printed


def placed_names(board: Board, engines: Sequence[Box]) -> dict[int, tuple[Point, tuple[str, ...], Box]]:
    """A name that an engine would stand on moves to the nearest clear place round its dot."""
    placed = dict(_printed(board))
    covered = {index for engine in engines for index in _covered_by(board, engine)}
    for index in sorted(covered):
        _, rows, usual = placed.pop(index)
        (x, y), across = board.dots[index].at, usual.width / 2 + CITY_RADIUS + 6
        below, above = CITY_RADIUS + NAME_STEP + 8, -NAME_STEP * len(rows)
        spots = [(0, below), (across, 10), (-across, 10), (across, below), (-across, below), (0, above)]
        spots += [(side * (across + 64), down) for down in (10, above) for side in (1, -1)]
        spots += [(0, below + NAME_STEP * row) for row in range(1, 8)]
        others = [box for _, _, box in placed.values()]
        least = None
        for right, down in spots:
            box = _box((x + right, y + down), rows)
            if box.x > 0 and box.x + box.width < board.box.width:
                clash = overlap(box, engines), overlap(box, others)
                if least is None or clash < least:
                    least, placed[index] = clash, ((x + right, y + down), rows, box)
                if not any(clash):
                    break
    return placed


@kept_by_board(64)
def _covered_by(board: Board, engine: Box) -> list[int]:
    return [index for index, (_, _, box) in _printed(board).items() if overlap(box, [engine])]


@kept_by_board(4)
def names(board: Board, engines: tuple[Box, ...] = ()) -> str:
    placed, draw = placed_names(board, engines), board.cache.of(_name)
    return "".join([draw(board, *placed[index][:2]) for index in _printed(board)])


def _name(board: Board, baseline: Point, rows: tuple[str, ...]) -> str:
    x, y = round(baseline[0]), round(baseline[1])
    texts = [pen.text(words, (x, y + row * NAME_STEP)) for row, words in enumerate(rows)]
    return markup(lettered(texts, NAME_SIZE, INK, halo=8, opacity=0.95))


def large(board: Board, focus: Box, dots: Iterable[int], engines: tuple[Box, ...]) -> str:
    """The cities among these dots and then the others near the focus, in that order, while there is room."""
    near = [Box(focus.x - _NEAR, focus.y - _NEAR, focus.width + 2 * _NEAR, focus.height + 2 * _NEAR)]
    others = (dot for dot, (_, _, box) in _printed(board).items() if overlap(box, near))
    cities = [dot for dot in dict.fromkeys([*dots, *others]) if board.dots[dot].cities]
    return _large(board, focus, tuple(cities[:_MOST_LARGE]), engines) if cities else ""


def _label(name: str, x: int, y: int) -> Html:
    return h("text", name, x=x, y=y)


@kept_by_board(8)
def _large(board: Board, focus: Box, cities: tuple[int, ...], engines: tuple[Box, ...]) -> str:
    label = board.cache.of(_label, 1024)

    def in_size(size: int) -> Html:
        texts = []
        taken = list(engines)
        for dot in cities:
            name, (x, y) = board.dots[dot].cities[0], board.dots[dot].at
            half = _box((x, y), [name], size).width / 2
            if focus.x < x < focus.x + focus.width:  # the edge of the screen must not cut it
                x = max(min(x, focus.x + focus.width - half), focus.x + half)
            below, above = y + CITY_RADIUS + 0.8 * size, y - CITY_RADIUS - 0.2 * size
            for baseline in below, above, y + ENGINE_ROOM.y - 0.2 * size:
                if not overlap(box := _box((x, baseline), [name], size), taken):
                    texts.append(label(name, round(x), round(baseline)))
                    taken.append(box)
                    break
        return h("g", texts, font_size=size, stroke_width=size // 3, display="none")

    # These change with every move, so style.css letters them, and svgwrite is spared the work.
    return h("g.large-names", map(in_size, _LARGE_SIZES))
