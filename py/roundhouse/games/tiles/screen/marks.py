"""What is drawn on a landscape to help its player: lit places, points on offer, and how it stands."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from roundhouse.core.cache import Cache
from roundhouse.core.drawing import INK, PAPER, TEXT_FONT, Element, badge, markup, oval, pen, tag
from roundhouse.core.geometry import Box, Point
from roundhouse.core.html import Html, h, join
from roundhouse.core.intents import Intent
from roundhouse.core.seats import Seat
from roundhouse.core.words import count
from roundhouse.games.tiles.drawing import figures, tile
from roundhouse.games.tiles.drawing.geometry import HALF, SIZE
from roundhouse.games.tiles.drawing.picture import centre, extent, spot_centre
from roundhouse.games.tiles.drawing.shapes import GOLD, box, line, solid, sprite, stood
from roundhouse.games.tiles.rules.actions import Put
from roundhouse.games.tiles.rules.board import Board
from roundhouse.games.tiles.rules.challenges import Challenge
from roundhouse.games.tiles.rules.edition import Edition
from roundhouse.games.tiles.rules.grid import STEPS, Cell
from roundhouse.games.tiles.rules.regions import Rectangle, Region
from roundhouse.games.tiles.rules.scoring import Tally, figure_points
from roundhouse.games.tiles.rules.state import State
from roundhouse.games.tiles.rules.tiles import ANIMALS, BARN, Face, remembered, spot_for
from roundhouse.games.tiles.screen.intents import LayAt, LiftFigure, PutFigure, ShowPasture

_LIT, _GOOD, _BAD, _OPEN_END = "#ffe9a3", "#2c6a1c", "#b3261e", "#f3a58f"
_FRESH, _RECTANGLE = "#1f7ae0", "#7a3fa8"  # neither is white, which is for Fences


def _words(text: str, at: Point, size: float, fill: str = INK, anchor: str = "middle") -> Element:
    return pen.text(
        text, at, font_family=TEXT_FONT, font_size=size, font_weight=700, fill=fill, text_anchor=anchor
    )


@cache
def label(text: str, fill: str = PAPER, ink: str = INK) -> Html:
    """A small number or two on a plate. There are few, and they look the same in every game."""
    return markup(tag(text, (0, 0), fill, ink, 16.5, edge=INK))


def _zoom(board: Board) -> float:
    """Labels grow with the landscape, so that they stay readable on a phone."""
    whole = extent(board)
    return min(max(1.0, whole.width / 520, whole.height / 520), 1.6)


def untouchable(*children: Html | Iterable[Html]) -> Html:
    return h("g", children, pointer_events="none")


def _target(path: str, do: Intent, point: Intent | None = None) -> Html:
    return h("path", d=path, fill="none", pointer_events="all", do=do, point=point)


@remembered(512)
def touch(lying: Face, cell: Cell, pastures: bool, do: Intent | None = None) -> Html:
    """What a tile answers to. `do` is for a tile that can still be moved."""
    paths = tile.piece_paths(lying, centre(cell)) if pastures else ()
    targets = [
        _target(path, do or ShowPasture(cell, i), ShowPasture(cell, i)) for i, path in enumerate(paths)
    ]
    return join(stood(_target(tile.SQUARE, do), centre(cell)) if do else None, targets)


@cache
def _lit_place() -> Html:
    plus = "M-11 0h22M0-11v22"
    return markup(
        pen.path(
            box(-43, -43, 86, 86, 10),
            fill=_LIT,
            fill_opacity=0.2,
            stroke=_LIT,
            stroke_width=3,
            stroke_dasharray="9 6",
        ),
        line(plus, _LIT, 4, stroke_linecap="round"),
    )


def _place(cell: Cell) -> Html:
    return h("g.place", stood(_lit_place(), centre(cell)), do=LayAt(cell), point=LayAt(cell))


def places(cells: Iterable[Cell], drawn: Cache, faint: bool) -> Html:
    return h("g", map(drawn.of(_place), cells), opacity=0.45 if faint else 1)


def ghost(cell: Cell, lying: Face) -> Html:
    return h("g", stood(tile.whole(lying), centre(cell)), opacity=0.8, pointer_events="none")


@cache
def _frames() -> tuple[Html, Html, Html]:
    """For a tile that can be moved, for the held one, and the knob that turns that."""
    square, arrow = box(-50, -50, 100, 100, 4), line("M5.6 2.6A6 6 0 1 1 4.3-4.3M5.2-8.6v5.2H0", INK, 2.2)
    return (
        markup(line(box(-48, -48, 96, 96, 3), _FRESH, 2.6)),
        markup(line(square, INK, 7), line(square, GOLD, 4.4)),
        stood(sprite(solid(oval(0, 0, 12), GOLD), arrow, width=1.4), (HALF + 2, -2 - HALF)),
    )


def fresh(cells: Iterable[Cell], held: Cell | None, turn: Intent | None = None) -> Html:
    """Frames round the tiles that can still be moved, and a knob on the held one that sends `turn`."""
    plain, golden, knob = _frames()
    frames = [stood(plain, centre(cell)) for cell in cells if cell != held]
    if not held:
        return untouchable(frames)
    frames.append(stood(golden, centre(held)))
    return join(untouchable(frames), turn is not None and h("g", stood(knob, centre(held)), do=turn))


def offers(view: State, puts: Sequence[Put], aimed: Put | None) -> Html:
    """What the held figure would score on each free spot, and whether that costs a Star or the mission."""
    board, challenge = view.mover.board, view.solo_challenge
    traps = challenge.traps(board) if challenge else []
    halos, marks, zoom = [], [], _zoom(board)
    for put in sorted(puts, key=lambda put: (put == aimed, not put.instead_of)):
        points, swap = figure_points(board, put.figure, put.cell, view.edition), bool(put.instead_of)
        is_trap = put.figure in ANIMALS and put.cell in traps
        fill, ink = (_BAD, PAPER) if is_trap else (PAPER if swap else GOLD, INK)
        dashes = {"stroke_dasharray": "5 4"} if swap else {}
        rings = markup(
            line(oval(0, -2, 21), INK, 5.4, opacity=0.55), line(oval(0, -2, 21), fill, 3.2, **dashes)
        )
        plate = join(
            stood(
                label(f"+{points}!" if is_trap else f"+{points}", fill, ink), (0, 0), 0.85 if swap else 1.2
            ),
            swap and stood(figures.star(), (-17, -1), 0.7),
        )
        ghost = put == aimed and stood(figures.figure(put.figure), (0, -2))
        mark = untouchable(join(ghost, rings, stood(plate, (0, -18 - 10 * zoom), zoom)))
        there = spot_centre(board, put.cell, spot_for(put.figure))
        piece = board.tiles[put.cell].layers[BARN].spot
        point = ShowPasture(put.cell, piece) if put.figure in ANIMALS and piece is not None else None
        do = PutFigure(put.figure, put.cell, put.instead_of)
        # The wide targets lie beneath all the narrow ones, so that no spot is hidden by its neighbour's.
        halos.append(stood(_target(oval(0, -10 * zoom, 36 * zoom), do, point), there))
        marks.append(stood(join(_target(oval(0, 0, 15), do, point), mark), there, 1.35 if ghost else 1))
    return join(halos, marks)


def placed(board: Board, scores: Mapping[Put, int]) -> Html:
    """The points of the figures placed this turn. A tap takes one back."""
    return join(
        stood(
            join(
                untouchable(stood(label(f"+{points}", _GOOD, PAPER), (0, -29), _zoom(board))),
                _target(oval(0, -4, 22), LiftFigure(put.figure, put.cell, put.instead_of)),
            ),
            spot_centre(board, put.cell, spot_for(put.figure)),
        )
        for put, points in scores.items()
    )


def _brackets(rectangle: Rectangle) -> Html:
    """Only its corners are marked: a whole outline could be taken for a Fence."""
    left, top = rectangle.left * SIZE - HALF, rectangle.top * SIZE - HALF
    corners = "".join(
        f"M{x + dx} {y}H{x}v{dy}"
        for x, dx in ((left, 22), (left + rectangle.width * SIZE, -22))
        for y, dy in ((top, 22), (top + rectangle.height * SIZE, -22))
    )
    return sprite(line(corners, INK, 7), line(corners, _RECTANGLE, 4.6))


def mission(board: Board, challenge: Challenge) -> Html:
    """Red for an animal that breaks the mission, and amber for a Barn where one would."""
    marked = (
        (challenge.strays(board), label("!", _BAD, PAPER)),
        (challenge.traps(board), label("!", "#ffb454")),
    )
    return untouchable(
        stood(stood(sign, (19, 2)), spot_centre(board, cell, BARN))
        for cells, sign in marked
        for cell in cells
    )


def _arrow(cell: Cell, side: int) -> str:
    """Path data for the mark of an open end, which points away from the tile."""
    (x, y), (dx, dy) = centre(cell), STEPS[side]
    corners = (HALF + 7, -7), (HALF + 7, 7), (HALF + 15, 0)
    return "M" + "L".join([f"{x + out * dx - by * dy} {y + out * dy + by * dx}" for out, by in corners]) + "z"


def progress(now: Tally, edition: Edition) -> Html:
    """The largest rectangle, open ends, Cities and Objectives."""
    board = now.player.board
    marks, zoom, shape = [], _zoom(board), now.rectangle
    if shape.area > 1:
        x, y = centre((shape.left, shape.top + shape.height - 1))
        plate = label(f"{shape.width}×{shape.height}", _RECTANGLE, PAPER)
        marks += [_brackets(shape), stood(plate, (x - HALF, y + HALF), 0.8 * zoom)]
    if arrows := "".join([_arrow(cell, side) for cell, side in board.open_ends()]):
        marks.append(h("path", d=arrows, fill=_OPEN_END))
    for city in now.cities:
        x, y = centre(min(city, key=lambda cell: cell[::-1]))
        marks.append(
            stood(label(f"City +{edition.city_points}", "#2f62b0", PAPER), (x - 14, y - 38), 0.85 * zoom)
        )
    for cell, lying in board.tiles.items():
        if each := now.objectives.get(lying.tile.objective):
            plate = (
                label(f"+{edition.objective_points}", _GOOD, PAPER)
                if each.met
                else label(each.brief, *((_BAD, PAPER) if each.spoilers else ()))
            )
            marks.append(stood(stood(plate, (20, -36), zoom), centre(cell)))
    return untouchable(marks)


def pasture_light(pasture: Region) -> Html:
    tiles = pasture.board.tiles
    return untouchable(
        markup(pen.path(tile.piece_paths(tiles[cell], centre(cell))[piece], fill="#fff6b8"))
        for cell, piece in pasture.parts
    )


def pasture_label(pasture: Region, within: Box) -> Html:
    """Its size and its animals, on a card below the landscape, where it hides no tile."""
    animals, free = pasture.figures, len(pasture.spots) - len(pasture.figures)
    text = f"Pasture of {count(len(pasture.cells), 'tile')}"
    text += f", {count(free, 'free Barn')}" if free else "" if animals else ", no Barn"
    herds = [kind for kind in ANIMALS if kind in animals]
    words = 14 + 7.6 * len(text)
    half = (words + 52 * len(herds)) / 2 + 4
    scale = min(max(within.width, within.height) / 520, within.width / (2 * half + 8))
    card = join(
        sprite(solid(box(-half, -34, 2 * half, 34, 17), PAPER), width=1.2),
        markup(_words(text, (4 + words / 2 - half, -11.5), 16)),
    )
    for i, kind in enumerate(herds):
        x = words - half + 52 * i
        number = markup(_words(str(animals.count(kind)), (x + 33, -11), 17, anchor="start"))
        card = join(card, stood(figures.figure(kind), (x + 15, -16), 0.88), number)
    foot = within.x + within.width / 2, within.y + within.height - 2
    return untouchable(stood(h("g.pasture-label", card), foot, scale))


def name_plate(owner: Seat, within: Box) -> Html:
    """Whose landscape this is."""
    scale = max(within.width, within.height) / 520
    name = _words(owner.name, (20, 6.5), 19, PAPER, anchor="start")
    plate = markup(badge(owner.colour, radius=13), name)
    return untouchable(stood(plate, (within.x + 26 * scale, within.y + 28 * scale), scale))
