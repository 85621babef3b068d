"""The pieces that stand on the board: trains, homes, flags and the ruler."""

from math import atan2, degrees, dist

from roundhouse.core.drawing import INK, LIVERIES, PAPER, TEXT_FONT, Element, group, markup, pen, placed, tag
from roundhouse.core.geometry import Box, Point
from roundhouse.core.words import money
from roundhouse.games.baron.rules.edition import Edition, Train

ALARM = "#c8200f"
TAG_SIZE = 46
ENGINE_ROOM = Box(-76, -96, 152, 86)  # what the longest engine covers, from the dot that it stands on

# Each engine faces right, and stands on a pointer whose tip is the origin.
_BODIES = {
    Train.FREIGHT: "M-48-30v-40h-4v-9h42v9h-3v9h31v-8l-5-13h24l-5 13v8h4q9 0 9 13v9l10 15H40v-6Z",
    Train.EXPRESS: "M-52-30v-40h-4v-9h42v9h-3v6h11q0-10 8-10t8 10h15v-15h13v15q12 2 12 15v9l10 16H42v-6Z",
    Train.SUPERCHIEF: "M-62-30v-42h-5v-9h50v10H14l2-12h20l-2 12Q66-69 66-52q0 11-11 15l16 15H44v-8Z",
}
_WINDOWS = {
    Train.FREIGHT: "M-8-50h40",
    Train.EXPRESS: "M-12-52h50M-12-43h50",
    Train.SUPERCHIEF: "M-14-61h52M-14-52h66M-14-43h52",
}
_SIZE = 1.08
_WHEELS = ((-31, -26, 12), (-4, -26, 12), (25, -23, 9))
_HOUSE = "M-21 0v-23h-7l28-25 28 25h-7V0Z"
_FLAG = "M0-104h64l-13 22 13 22H0Z"


def _outlined(shape: str, fill: str, edge: str) -> list[Element]:
    halo = pen.path(shape, fill=PAPER, stroke=PAPER, stroke_width=11, stroke_linejoin="round")
    return [halo, pen.path(shape, fill=fill, stroke=edge, stroke_width=3.5, stroke_linejoin="round")]


def _emblem(colour: str, at: Point, scale: float) -> Element:
    return pen.path(LIVERIES[colour].emblem, fill=LIVERIES[colour].ink, transform=placed(at, scale))


def engine(colour: str, train: Train, westbound: bool) -> Element:
    livery = LIVERIES[colour]
    # A broad pale border, edged in shadow, lifts the engine off track of its own colour.
    whole = f"{_BODIES[train]}M-42-22H33L0-4Z"
    parts = [
        pen.path(whole, stroke=INK, stroke_width=27, stroke_linejoin="round", opacity=0.55),
        pen.path(whole, fill="#fff", stroke="#fff", stroke_width=20, stroke_linejoin="round"),
        *_outlined("M-13-24 0 0 13-24Z", livery.dark, livery.dark),
        *_outlined(_BODIES[train], livery.fill, livery.dark),
        pen.path(_WINDOWS[train], stroke=livery.ink, stroke_width=4, stroke_linecap="round", opacity=0.75),
        _emblem(colour, (-31, -56), 1.35),
    ]
    for x, y, radius in _WHEELS:
        parts.append(pen.circle((x, y), radius, fill=INK, stroke=PAPER, stroke_width=2.5))
        parts.append(pen.circle((x, y), 3, fill=PAPER))
    return group(parts, transform=f"scale({-_SIZE if westbound else _SIZE} {_SIZE})")


def house(colour: str, at: Point) -> Element:
    livery = LIVERIES[colour]
    parts = [*_outlined(_HOUSE, livery.fill, livery.dark), _emblem(colour, (0, -18), 1.2)]
    return group(parts, transform=placed((at[0], at[1] + 22)))


def flag(colour: str, at: Point, lean: float = 0) -> Element:
    """A destination. Flags in one city lean apart."""
    livery = LIVERIES[colour]
    pole = pen.path("M0 0v-106", stroke=INK, stroke_width=5, stroke_linecap="round")
    parts = [*_outlined(_FLAG, livery.fill, livery.dark), pole, _emblem(colour, (25, -82), 1.4)]
    return group(parts, transform=f"{placed(at)} rotate({lean:g})")


def alarm(at: Point, radius: float) -> Element:
    """The ring round a declared pawn, and round the home that it is running for."""
    ring = pen.circle(
        (0, 0), radius, fill=ALARM, fill_opacity=0.14, stroke=ALARM, stroke_width=8, class_="alarm"
    )
    return group([ring], transform=placed(at))


def ruler(edition: Edition, origin: str, destination: str) -> dict[str, str]:
    """A wooden rule between two cities, and what it reads and pays: apart, so that names can go between."""
    board = edition.board
    start, end = sorted(board.dots[board.cities[city].dot].at for city in (origin, destination))
    centimetres, unit, length = (
        board.ruler_cm(origin, destination),
        board.box.width / board.measures.width_cm,
        dist(start, end),
    )
    marks = range(int(length / unit) + 1)
    ticks = "".join(f"M{cm * unit:.1f} 0v{24 if cm % 5 == 0 else 14}" for cm in marks)
    font = {"font_family": TEXT_FONT, "font_size": 27, "font_weight": 700, "text_anchor": "middle"}
    wood = {"fill": "#f3d58c", "fill_opacity": 0.92, "stroke": "#6b4a17", "stroke_width": 3}
    angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    rule = group(
        [
            pen.rect((-20, 0), (length + 40, 58), rx=5, **wood),
            pen.path(ticks, stroke=INK, stroke_width=2.6),
            group((pen.text(str(cm), (cm * unit, 49)) for cm in marks[::5]), fill=INK, **font),
        ],
        transform=f"{placed(start)} rotate({angle:.1f})",
    )
    # The reading goes on the side of the rule that its marks face away from, clear of the pawn above.
    across = ((start[1] - end[1]) / length, (end[0] - start[0]) / length)
    middle = ((start[0] + end[0]) / 2 + 250 * across[0], (start[1] + end[1]) / 2 + 104 * across[1])
    reading = tag(f"{centimetres} cm: {money(edition.ruler_payoff(centimetres))}", middle, size=TAG_SIZE)
    return {
        "ruler": markup(group([rule], class_="ruler")),
        "reading": markup(group([reading], class_="ruler")),
    }
