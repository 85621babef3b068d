"""Sea, land, hexes, peaks and ridges."""

from collections.abc import Iterable, Mapping, Sequence

from roundhouse.core.chance import Chance
from roundhouse.core.drawing import Element, group, pen, placed, stroke
from roundhouse.core.geometry import Point
from roundhouse.games.europe.drawing.printing import ink
from roundhouse.games.europe.drawing.printing.ink import line
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import MOUNTAIN, PLAINS, WATER
from roundhouse.games.europe.rules.hexes import Hex

Terrain = Mapping[Hex, str]

RIDGE_INK = "#4b2c15"
# Each massif is its peaks from back to front: x, the y of the foot, half the width, and the height.
MASSIFS = (
    ((2, 6, 28, 42), (-20, 19, 20, 27), (17, 25, 22, 29)),
    ((-11, 4, 25, 37), (19, 12, 21, 31), (-6, 28, 25, 29)),
    ((13, 5, 25, 39), (-12, 22, 28, 41), (21, 27, 15, 17)),
    ((-16, 2, 20, 26), (7, 18, 32, 50), (-19, 27, 17, 20)),
    ((-2, -3, 21, 32), (21, 14, 19, 28), (-20, 16, 20, 30), (3, 31, 20, 23)),
)
# Where each side of a hex starts, from its centre, and path data along it.
_SIDES = (
    (50, -28.87, "v57.7"), (50, 28.87, "l-50 28.9"), (0, 57.74, "l-50-28.9"),
    (-50, 28.87, "v-57.7"), (-50, -28.87, "l50-28.9"), (0, -57.74, "l50 28.9"),
)  # fmt: skip


def _definitions() -> list[Element]:
    ripples = pen.pattern(id="eu-ripples", size=(33.33, 28.87), patternUnits="userSpaceOnUse")
    waves = "M1 8q3.5-5 7 0t7 0M17.7 22.4q3.5-5 7 0t7 0"
    ripples.add(stroke(waves, "#4d8ca3", 1.8, stroke_linecap="round", opacity=0.8))
    ruling = pen.pattern(id="eu-ruling", size=(9, 9), patternUnits="userSpaceOnUse")
    ruling.add(stroke("M-1 10 10-1M-1 1 1-1M8 10l2-2", ink.SEPIA, 0.8, opacity=0.17))
    tuft = stroke("M-8 0H8M-3-1l-3-5M0-1v-8M3-1l3-5", "#a5ab68", 1.2, id="eu-tuft", stroke_linecap="round")
    return [ripples, ruling, tuft, *(_massif(number) for number in range(len(MASSIFS)))]


def ground(
    terrain: Terrain, ridges: Iterable[tuple[Hex, Hex]], land: str, shallows: Element, waters: list[Element]
) -> list[Element]:
    """Everything above the open sea, up to the ridges. `land` is path data, and `waters` lie on it."""
    shapes = ink.defined(*_definitions())
    shapes.add(pen.path(land, id="eu-land", fill_rule="evenodd", clip_rule="evenodd"))
    shapes.add(pen.path(_hexagons(_of_kind(terrain, WATER)), id="eu-water"))
    shapes.add(pen.clipPath(id="eu-ashore")).add(pen.use("#eu-land"))
    inner, outer = _sides(terrain)
    tints = [
        pen.path(_hexagons(terrain), fill=ink.TERRAIN[PLAINS]),
        pen.use("#eu-water", fill=ink.TERRAIN[WATER]),
        pen.path(_hexagons(_of_kind(terrain, MOUNTAIN)), fill=ink.TERRAIN[MOUNTAIN]),
    ]
    mountains = _of_kind(terrain, MOUNTAIN)
    return [
        shapes,
        shallows,
        pen.use("#eu-land", fill=ink.OUT_OF_PLAY),
        pen.use("#eu-land", fill="url(#eu-ruling)"),
        group(tints, clip_path="url(#eu-ashore)"),
        pen.use("#eu-water", fill="url(#eu-ripples)"),
        group(
            tuft for cell in _of_kind(terrain, PLAINS)[:: 1 + len(terrain) // 900] for tuft in _tufts(cell)
        ),
        *waters,
        pen.use("#eu-land", fill="none", stroke="#3d4f50", stroke_width=2.3),
        stroke(inner, ink.SEPIA, 1.8, opacity=0.33),
        stroke(outer, ink.SEPIA, 2.6, opacity=0.6, stroke_linecap="round"),
        group(peaks(hexes.centre(cell), Chance(cell).below(len(MASSIFS))) for cell in mountains),
        ridge([_side(cell, other) for cell, other in ridges]),
    ]


def lakes(data: str) -> Element:
    return pen.path(data, fill=ink.SHALLOWS[2], stroke=ink.SEA_INK, stroke_width=1.4)


def peaks(at: Point, massif: int, scale: float = 1) -> Element:
    return pen.use(f"#eu-massif-{massif}", transform=placed(at, scale))


def ridge(sides: Sequence[tuple[Point, Point]]) -> Element:
    """A dark crest along hex sides. Its edges are craggy, so that it is not taken for track."""
    chance = Chance(len(sides))
    crags = []
    for (x, y), (far_x, far_y) in sides:
        dx, dy = (far_x - x) / hexes.RADIUS, (far_y - y) / hexes.RADIUS
        edge = [(hexes.RADIUS * n / 8, 4.5 + n % 2 * 5 * chance.fraction()) for n in range(9)]
        edge += [(hexes.RADIUS * n / 6, -4.5 - n % 2 * 5 * chance.fraction()) for n in range(6, -1, -1)]
        crags.append(line((x + on * dx - off * dy, y + on * dy + off * dx) for on, off in edge) + "z")
    crest = "".join(map(line, sides))
    shade = stroke(crest, RIDGE_INK, 25, opacity=0.2)
    return group(
        [shade, stroke(crest, RIDGE_INK, 11), pen.path("".join(crags), fill=RIDGE_INK)],
        stroke_linecap="round",
    )


def _of_kind(terrain: Terrain, kind: str) -> list[Hex]:
    return [cell for cell, found in terrain.items() if found == kind]


def _hexagons(cells: Iterable[Hex]) -> str:
    outline = "v57.74l-50 28.87-50-28.87v-57.74l50-28.87z"
    return "".join(line([hexes.towards(cell, -0.5, hexes.RADIUS)]) + outline for cell in cells)


def _side(cell: Hex, other: Hex) -> tuple[Point, Point]:
    side = hexes.side_towards(cell, other)
    assert side is not None
    return hexes.towards(cell, side - 0.5, hexes.RADIUS), hexes.towards(cell, side + 0.5, hexes.RADIUS)


def _sides(terrain: Terrain) -> tuple[str, str]:
    """Path data for the sides between hexes in play, and for those round the edge of play."""
    inner, outer = [], []
    for cell in terrain:
        x, y = hexes.centre(cell)
        for side, (across, down, step) in enumerate(_SIDES):
            if hexes.neighbour(cell, side) not in terrain:
                outer.append(f"M{x + across:.0f} {y + down:.1f}{step}")
            elif side < 3:
                inner.append(f"M{x + across:.0f} {y + down:.1f}{step}")
    return "".join(inner), "".join(outer)


def _tufts(cell: Hex) -> list[Element]:
    chance = Chance(cell)
    first = 6 * chance.fraction()
    spots = [hexes.towards(cell, first + 2.6 * n, 14 + chance.below(18)) for n in range(chance.below(3))]
    return [pen.use("#eu-tuft", (round(x), round(y))) for x, y in spots]


def _massif(number: int) -> Element:
    chance = Chance(number)
    parts = [part for peak in MASSIFS[number] for part in _peak(*peak, chance)]
    return group(parts, id=f"eu-massif-{number}", stroke_linecap="round")


def _peak(x: float, foot: float, half: float, height: float, chance: Chance) -> list[Element]:
    """One peak, lit from the left, with hachures down its shaded face."""
    top = (x + 6 * chance.fraction() - 3, foot - height)

    def slope(to: Point, rough: float) -> list[Point]:
        steps = [
            (top[0] + (to[0] - top[0]) * share + rough * zigzag * (0.3 + chance.fraction()),
             top[1] + (to[1] - top[1]) * share)
            for share, zigzag in ((0.24, -1), (0.38, 1), (0.6, -1), (0.76, 0.4))
        ]  # fmt: skip
        return [top, *steps, to]

    left, right = slope((x - half, foot), 1.8), slope((x + half, foot), -1.8)
    spine = slope((x + half / 8, foot + 3), 3)
    hachures = "".join(
        line([(px - 1.5, py + 1), (px - 4.5, py + 0.6 * (foot - py) + 1)]) for px, py in right[1:-1]
    )
    return [
        pen.path(line([*reversed(left), *right, spine[-1]]), fill="#efdcb2"),
        pen.path(line([*reversed(spine), *right]), fill="#ad8857"),
        stroke(hachures + line(spine[:-1]), "#6d4c29", 1),
        stroke(line([*reversed(left), *right[1:]]), "#6d4c29", 1.8),
    ]
