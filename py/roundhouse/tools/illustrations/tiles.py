"""Railroad Tiles. Landscapes are laid from the tiles in the box, and checked and scored by the rules."""

from collections.abc import Iterable, Mapping

import roundhouse
from roundhouse.core.drawing import INK, badge, markup
from roundhouse.core.geometry import Box, Point
from roundhouse.core.html import Html, h, join
from roundhouse.core.words import count
from roundhouse.games.tiles.drawing import figures, picture, tile
from roundhouse.games.tiles.drawing.geometry import HALF, SIZE
from roundhouse.games.tiles.rules.board import NO_BOARD, Board
from roundhouse.games.tiles.rules.edition import FIRST
from roundhouse.games.tiles.rules.grid import POINTS, WAYS, Cell
from roundhouse.games.tiles.rules.regions import region_of_spot
from roundhouse.games.tiles.rules.scoring import figure_points, tally
from roundhouse.games.tiles.rules.state import Player, State
from roundhouse.games.tiles.rules.tiles import BARN, EMPTY, FIGURES, Face, face, spot_for
from roundhouse.games.tiles.screen import marks
from roundhouse.games.tiles.text import row_label
from roundhouse.tools.illustrations.plate import (
    BAD,
    GOOD,
    RULE,
    SOFT,
    WIDTH,
    Plate,
    Window,
    rectangle,
    stood,
    words,
)

_FELT = "#27483f"


def _look(lying: Face) -> set[str]:
    design = lying.tile.design
    has = {"town": design.town, "village": design.village, "station": design.station, "fence": design.fences}
    sides = "".join("." if side == EMPTY else side[0] for side in lying.sides)
    barn = "" if design.barn is None else BARN
    return {sides, *design.pins, *(word for word in has if has[word]), barn, lying.tile.objective} - {""}


def _found(wanted: str, board: Board = NO_BOARD) -> Face:
    """A tile not yet on the board, such as "h.h. village barn ENE".

    That is its sides from the north, all that is on it, and a point that its Barn's grass reaches.
    """
    box, laid = FIRST.tiles, [lying.tile for lying in board.tiles.values()]
    features = {word for word in wanted.split() if word not in POINTS}
    points = {POINTS.index(word) for word in wanted.split() if word in POINTS}
    for each in (*box.core, *box.countryside, *box.objectives.values()):
        for lying in (face(each, way) for way in WAYS if each not in laid):
            grass = lying.layers[BARN]
            if _look(lying) == features and points <= set(
                () if grass.spot is None else grass.parts[grass.spot]
            ):
                return lying
    raise LookupError(f"The box has no tile left like {wanted!r}.")


def _landscape(*rows: str) -> Board:
    board = NO_BOARD
    for y, row in enumerate(rows):
        for x, wanted in enumerate(row.split("|")):
            lying = _found(wanted, board)
            if board.tiles and (reason := board.misfit((x, y), lying)):
                raise ValueError(f"{wanted}: {reason}")
            board = board.with_tile((x, y), lying)
    return board


def _peopled(board: Board, figures_at: Mapping[str, Iterable[Cell]]) -> Player:
    points = dict.fromkeys(FIGURES, 0)
    for figure, cells in figures_at.items():
        for cell in cells:
            points[figure] += figure_points(board, figure, cell, FIRST)
            board = board.with_figure(cell, spot_for(figure), figure)
    return Player(stars=1, objectives=(), board=board, points=tuple(points.values()))


def _show(plate: Plate, board: Board, frame: Box, lit: str = "", over: str = "", **place: float) -> Window:
    pieces = [*picture.ground(board).values(), lit, *picture.standing(board).values(), over]
    return plate.window(frame, [rectangle(frame, _FELT), *pieces], "", **place)


def _ring(at: Point, colour: str) -> Html:
    x, y = map(round, at)
    strokes = ("#fff", 7), (colour, 4)
    return join(
        h("circle", cx=x, cy=y, r=22, fill="none", stroke=ink, stroke_width=width) for ink, width in strokes
    )


def _scoring(
    board: Board, figure: str, cell: Cell, strays: Mapping[str, tuple[Cell, Point]], at: Point
) -> Plate:
    """A figure is placed. Those that count are ringed, and `strays` says why some others do not."""
    plate, spot = Plate(), spot_for(figure)
    points, region = figure_points(board, figure, cell, FIRST), region_of_spot(board, spot, cell)
    others = [other for other in region.spots if board.figures.get((other, spot)) == figure]
    rings = join(_ring(picture.spot_centre(board, other, spot), GOOD) for other in others)
    whole = picture.extent(board, 10)
    frame = Box(whole.x, whole.y - 40, whole.width, whole.height + (84 if strays else 44))
    lit = marks.pasture_light(region) if spot == BARN else ""
    window = _show(plate, board.with_figure(cell, spot, figure), frame, lit, rings)

    def point_out(text: str, place: Point, there: Cell, fill: str) -> None:
        x, y = window(picture.spot_centre(board, there, spot))
        plate.note(text, place, (x, y + (15 if place[1] > y else -17)), fill)

    point_out(f"New {figure}: +{points}", at, cell, GOOD)
    for reason, (there, place) in strays.items():
        point_out(reason, place, there, BAD)
    plate.sum_up([("", f"1, plus 1 for each ringed {figure}", count(points, "point"))])
    return plate


def key() -> Plate:
    plate = Plate(256)
    kinds = {
        "Highway": ".h.h",
        "Railway": ".r.r",
        "Station": ".r.h station",
        "Overpass": "hrhr",
        "Town": ".hh. town",
        "Village": ".h.h village barn SSW",
        "Barn, Fence": "rr.. fence barn",
        "Pinpoints": "hhrr car train",
    }
    for index, (name, wanted) in enumerate(kinds.items()):
        x, y = 53 + 98 * (index % 4), 54 + 124 * (index // 4)
        plate.add(stood(tile.whole(_found(wanted)), (x, y), 0.9), words(name, (x, y + 59), size=16))
    return plate


def columns() -> Plate:
    match = roundhouse.new("tiles", ["Ann", "Bo", "Cy"], seed=3)

    def play_round(*taken: int) -> State:
        """The position before the round, in which each player in turn takes one of these columns."""
        while match.state.starts:
            match.play(next(match.legal()))
        before: State = match.state
        for column in taken:
            match.play(f"take {column}")
            while match.state.hand:
                match.play(next(match.legal()))
        return before

    play_round(4, 2, 3)
    taken = (4, 1, 3)
    state, plate = play_round(*taken), Plate(382)
    takers = dict(zip(taken, state.order, strict=True))
    for index, column in enumerate(state.columns):
        x = 53 + 98 * index
        plate.add(rectangle(Box(x - 45, 8, 90, 366), "#efe4c8", rx=8, stroke=RULE))
        plate.add(
            stood(tile.whole(face(each)), (x, 82 + 66 * row), 0.63) for row, each in enumerate(column.tiles)
        )
        extras = [*map(figures.figure, column.animals), *[figures.star()] * column.stars]
        plate.add(
            stood(each, (x + 29 * (i - (len(extras) - 1) / 2), 30), 0.85) for i, each in enumerate(extras)
        )
        if (seat := takers.get(index + 1)) is None:
            plate.add(words("Not taken:", (x, 334), SOFT, size=16), words("+1 Star", (x, 356), SOFT, size=16))
        else:
            place = ("1st", "2nd", "3rd")[match.state.order.index(seat)]
            plate.add(markup(badge(match.seats[seat].colour, (x - 19, 333), 11)))
            plate.add(words(match.names[seat], (x - 3, 333), anchor="start"))
            plate.add(words(f"{place} next", (x, 357), GOOD))
    return plate


def _verdict(right: bool) -> Html:
    sign = "M-6 0l4 5 8-10" if right else "M-5-5 5 5M5-5-5 5"
    return join(
        h("circle", r=12, fill=GOOD if right else BAD, stroke="#fff", stroke_width=2),
        h("path", d=sign, fill="none", stroke="#fff", stroke_width=3),
    )


def matching() -> Plate:
    plate, half, cell = Plate(), WIDTH / 2, (1, 1)
    board = _landscape("hrhr | ..rr", "hh..")
    for left, wanted in ((0, "rrhh car train"), (half, "hrrh car train")):
        lying = _found(wanted, board)
        signs = join(
            stood(_verdict(board.needs(cell)[side] == lying.sides[side]), at)
            for side, at in ((0, (SIZE + 28, HALF)), (3, (HALF, SIZE + 28)))
        )
        over = marks.fresh([cell], cell) + signs
        _show(plate, board.with_tile(cell, lying), Box(-62, -62, 224, 262), "", over, left=left, width=half)
        text, colour = ("Not allowed", BAD) if board.misfit(cell, lying) else ("Both sides match", GOOD)
        plate.note(text, (left + half / 2, 214), fill=colour)
    plate.add(rectangle(Box(half - 1, 0, 2, plate.height), INK))
    return plate


def _streets() -> Board:
    return _landscape(
        ".h.h car | .hhh car | .r.h station traveller | ..rr traveller",
        ".h.h car | h..h traveller | .hh. car | rhrh train",
    )


def car() -> Plate:
    board = _peopled(_streets(), {"car": [(0, 0), (0, 1), (2, 1)]}).board
    return _scoring(board, "car", (1, 0), {"Not connected": ((2, 1), (270, 260))}, (150, 21))


def traveller() -> Plate:
    board = _peopled(_streets(), {"traveller": [(2, 0), (1, 1)]}).board
    return _scoring(board, "traveller", (3, 0), {}, (305, 21))


def pasture() -> Plate:
    board = _landscape(
        ".h.h barn SSW | .h.h barn NNW | .h.h village barn SSW | .h.h town",
        ".r.r barn NNW | .r.r barn NNW | .r.r | ..rr fence barn NNE",
    )
    board = _peopled(board, {"cow": [(0, 0), (1, 0), (1, 1), (3, 1)], "sheep": [(0, 1)]}).board
    strays = {"Across the highway": ((1, 0), (110, 21)), "Behind a Fence": ((3, 1), (318, 260))}
    return _scoring(board, "cow", (2, 0), strays, (290, 21))


def final_score() -> Plate:
    board = _landscape(
        "hhh. town | .hhh town | .r.h station traveller | .rrr barn",
        "h.h. village barn | h.h. barn | .... hills | r.r. traveller | r.r. train",
        "hhh. car | hhhh car | .h.h barn | rhrh car",
    )
    standing = {"car": [(0, 2), (1, 2), (3, 2)], "traveller": [(2, 0), (3, 1)], "train": [(4, 1)]}
    now = tally(_peopled(board, standing | {"sheep": [(1, 1), (2, 2)], "pig": [(3, 0)]}), FIRST)
    plate = Plate()
    whole = picture.extent(board, 26)
    frame = whole._replace(y=whole.y - 30, height=whole.height + 66)
    window = _show(plate, now.player.board, frame, over=marks.progress(now, FIRST))
    plate.note("A City", (110, 18), window((30, -38)))
    plate.note("An open end", (332, 18), window((364, -8)))
    plate.note("A corner of the rectangle", (240, 284), window((346, 254)))
    rows = [("Pawns and animals, as placed", sum(now.player.points))]
    for row, points in list(now.points.items())[4:]:
        rows.append((": ".join(filter(None, (row_label(row), now.note(row)))), points))
    plate.sum_up(
        [("", label, str(points).replace("-", "−")) for label, points in rows], ("Score", str(now.total))
    )
    return plate


EXAMPLES = (key, columns, matching, car, traveller, pasture, final_score)
