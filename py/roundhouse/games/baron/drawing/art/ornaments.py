"""What an engraver adds round the map: the border, title, compass, key, and the names of regions and seas."""

from roundhouse.core.drawing import DISPLAY_FONT, INK, PAPER, TEXT_FONT, Element, group, pen, placed
from roundhouse.core.geometry import Box, Point
from roundhouse.games.baron.drawing.art.country import SHORE, TINTS
from roundhouse.games.baron.drawing.art.engine import BRASS, MAROON, engine
from roundhouse.games.baron.drawing.lines import PRINTS, printed
from roundhouse.games.baron.rules.board import Board

BORDER = 30

# Each region's name stands just outside it, where there is room: its middle, and its slope.
REGION_NAMES = {
    "Northeast": ((2462, 400), -18),
    "Southeast": ((2600, 1550), 0),
    "North Central": ((2090, 250), 14),
    "South Central": ((1085, 1810), 42),
    "Plains": ((1360, 215), 2),
    "Northwest": ((925, 186), 7),
    "Southwest": ((668, 1520), 17),
}
OCEANS = {"Atlantic Ocean": ((2790, 1200), -62), "Pacific Ocean": ((170, 1420), 60)}


def engraved(words: str, at: Point, size: float, colour: str = INK, **style: object) -> Element:
    return pen.text(
        words, at, font_family=DISPLAY_FONT, font_size=size, fill=colour, text_anchor="middle", **style
    )


def place_names() -> Element:
    def sloped(words: str, where: tuple[Point, int], size: int, colour: str, **style: object) -> Element:
        turned = f"{placed(where[0])} rotate({where[1]})"
        return engraved(words, (0, 0), size, colour, letter_spacing=7, transform=turned, **style)

    regions = [
        sloped(name.upper(), at, 34, TINTS[name][2], font_weight=600) for name, at in REGION_NAMES.items()
    ]
    return group(regions + [sloped(name, at, 40, SHORE, font_style="italic") for name, at in OCEANS.items()])


def border(box: Box) -> Element:
    """A maroon edge lined in brass, like a coach's side, with a chequered rule inside it."""

    def rule(inset: float, colour: str, width: float, **more: object) -> Element:
        size = box.width - 2 * inset, box.height - 2 * inset
        return pen.rect((inset, inset), size, fill="none", stroke=colour, stroke_width=width, **more)

    corners = [(x, y) for x in (24, box.width - 24) for y in (24, box.height - 24)]
    return group(
        [
            rule(10, MAROON, 20),
            rule(11, BRASS, 2),
            rule(25, INK, 12),
            rule(25, PAPER, 8),
            rule(25, INK, 3, stroke_dasharray="50 50"),
            *(
                pen.rect((x - 17, y - 17), (34, 34), fill=MAROON, stroke=BRASS, stroke_width=2.5)
                for x, y in corners
            ),
            *(
                pen.path("M0-11 3-3 11 0 3 3 0 11-3 3-11 0-3-3Z", fill=BRASS, transform=placed(at))
                for at in corners
            ),
        ]
    )


def panel(width: float, height: float) -> list[Element]:
    """A plate with scooped corners, whose top edge has its middle at the origin."""

    def outline(inset: float) -> str:
        wide, high, scoop = width - 2 * inset - 48, height - 2 * inset - 48, "a24 24 0 0 0"
        sides = f"h{wide}{scoop} 24 24v{high}{scoop}-24 24h{-wide}{scoop}-24-24v{-high}{scoop} 24-24z"
        return f"M{-wide / 2} {inset}{sides}"

    return [
        pen.path(outline(0), fill=INK, opacity=0.16, transform="translate(5 7)"),
        pen.path(outline(0), fill=PAPER, stroke=MAROON, stroke_width=5),
        pen.path(outline(10), fill="none", stroke=BRASS, stroke_width=2),
    ]


def title(at: Point) -> Element:
    """The cartouche, 600 wide and 400 high."""
    name = {"font_weight": 800, "letter_spacing": 2}
    return group(
        [
            *panel(600, 400),
            group([engine()], transform=placed((6, 200), 0.92)),
            engraved("RAIL BARON", (2.5, 299), 74, BRASS, **name),
            engraved("RAIL BARON", (0, 296), 74, MAROON, **name),
            pen.path("M-230 320H-16M16 320H230M0 314l9 6-9 6-9-6z", stroke=BRASS, stroke_width=2, fill=BRASS),
            engraved("The great railroads of the United States", (0, 360), 26, font_style="italic"),
        ],
        transform=placed(at),
    )


def key(board: Board, at: Point) -> Element:
    """Each railroad's print, code and price, in four columns."""
    rows, samples, words = 7, [], []
    for index, railroad in enumerate(board.railroads):
        x, y = -368 + index // rows * 190, 92 + index % rows * 28
        samples.append(printed(f"M{x} {y - 6}h36", PRINTS[railroad.code]))
        words.append(pen.text(railroad.code, (x + 44, y), font_weight=700))
        words.append(pen.text(str(railroad.price // 1000), (x + 164, y), text_anchor="end"))
    heading = engraved("The railroads, with prices in thousands of dollars", (0, 52), 25, font_style="italic")
    table = group(words, font_family=TEXT_FONT, font_size=20, fill=INK)
    return group([*panel(800, 292), heading, *samples, table], transform=placed(at, 0.9))


def compass(at: Point, north: float) -> Element:
    """A rose of sixteen points, turned `north` degrees to follow the meridian."""
    parts = [
        pen.circle((0, 0), 92, fill=PAPER, fill_opacity=0.55, stroke=INK, stroke_width=2),
        pen.circle((0, 0), 86, fill="none", stroke=INK, stroke_width=7, stroke_dasharray="1.5 6.943"),
        pen.circle((0, 0), 76, fill="none", stroke=INK, stroke_width=1),
    ]
    for first, step, length, colour in ((22.5, 45, 62, SHORE), (45, 90, 84, BRASS), (0, 90, 124, MAROON)):
        half = length / 7.5
        for point in range(360 // step):
            sides = [
                pen.path(f"M0 0 {side:.1f} {-half:.1f} 0 {-length}Z", fill=fill)
                for side, fill in ((half, colour), (-half, PAPER))
            ]
            parts.append(
                group(sides, stroke=INK, stroke_width=1.2, transform=f"rotate({first + point * step})")
            )
    parts += [pen.circle((0, 0), 7, fill=BRASS, stroke=INK), engraved("N", (0, -134), 38, font_weight=700)]
    return group(parts, transform=f"{placed(at)} rotate({north})")


def ruler(board: Board, at: Point) -> Element:
    """Ten centimetres of the full-size board, which ruler payoffs are measured on."""
    cm = board.box.width / board.measures.width_cm
    parts = [
        pen.rect((-5 * cm, 0), (round(10 * cm, 1), 10), fill=PAPER, stroke=INK, stroke_width=1.5),
        pen.path(
            f"M{-5 * cm:.1f} 5h{10 * cm:.1f}", stroke=INK, stroke_width=10, stroke_dasharray=f"{cm:.2f}"
        ),
        *(engraved(str(mark), (round((mark - 5) * cm), -9), 20) for mark in (0, 5, 10)),
        engraved("centimetres on the ruler", (0, 38), 22, font_style="italic"),
    ]
    return group(parts, transform=placed(at))
