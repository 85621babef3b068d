"""What an engraver adds to a map: border, compass rose, title, key and ships."""

import math
from collections.abc import Iterable

from roundhouse.core.drawing import TEXT_FONT, Element, group, pen, placed, stroke
from roundhouse.core.geometry import Box, Point
from roundhouse.core.words import money
from roundhouse.games.europe.drawing.layout import BORDER, KEY_SIZE, TITLE_SIZE
from roundhouse.games.europe.drawing.letters import ems, squeezed
from roundhouse.games.europe.drawing.printing import ink, terrain
from roundhouse.games.europe.drawing.printing.ink import lettering, line
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import MOUNTAIN, PLAINS, WATER
from roundhouse.games.europe.rules.edition import Edition

RHUMB = 820  # the length of the lines from the compass


def open_sea(box: Box, rose: Point | None) -> list[Element]:
    """The sea, crossed by the rhumb lines of the compass rose."""
    sea = pen.path(_rectangle(box), fill=ink.SEA)
    if rose is None:
        return [sea]
    x, y = rose
    far = [
        (x + RHUMB * math.cos(math.tau * n / 32), y + RHUMB * math.sin(math.tau * n / 32)) for n in range(32)
    ]
    sheet = pen.clipPath(id="eu-sheet")
    sheet.add(pen.path(_rectangle(box)))
    rhumbs = "".join(line([rose, end]) for end in far)
    return [
        ink.defined(sheet),
        sea,
        stroke(rhumbs, ink.SEA_INK, 1.2, opacity=0.22, clip_path="url(#eu-sheet)"),
    ]


def border(box: Box, columns: Iterable[int], rows: Iterable[int]) -> Element:
    """The margin, with the letters and numbers of the grid and a chequered rule."""
    rule = _inset(box, BORDER - 4)
    # A column zigzags, so its letter stands midway between its odd and even rows.
    letters = [
        pen.text(hexes.name(hexes.at(column, 0))[:-1], (hexes.PITCH * (column + 0.25), y))
        for column in columns
        for y in (box.y + 30, box.y + box.height - 12)
    ]
    numbers = [
        pen.text(row + 1, (x, round(hexes.centre(hexes.at(0, row))[1] + 9)))
        for row in rows
        for x in (box.x + 20, box.x + box.width - 20)
    ]
    return group([
        stroke(_rectangle(_inset(box, BORDER / 2 - 1)), ink.MARGIN, BORDER, stroke_linejoin="miter"),
        stroke(_rectangle(rule), ink.SEPIA, 10, stroke_linejoin="miter"),
        stroke(_rectangle(rule), ink.MARGIN, 6, stroke_dasharray="50", stroke_linejoin="miter"),
        stroke(_rectangle(_inset(box, 2)), ink.SEPIA, 4, stroke_linejoin="miter"),
        group([*letters, *numbers], font_family=TEXT_FONT, font_size=26, font_weight=600,
              text_anchor="middle", fill=ink.SEPIA),
    ])  # fmt: skip


def compass(at: Point, scale: float = 1) -> Element:
    def out(turn: float, distance: float) -> Point:
        return distance * math.sin(math.tau * turn), -distance * math.cos(math.tau * turn)

    parts = [
        pen.circle((0, 0), 96, fill=ink.MARGIN, fill_opacity=0.55, stroke=ink.SEPIA, stroke_width=2.5),
        pen.circle((0, 0), 84, fill="none", stroke=ink.SEPIA, stroke_width=1.2),
        pen.circle((0, 0), 52, fill="none", stroke=ink.SEPIA, stroke_width=1),
        stroke("".join(line([out(n / 64, 84), out(n / 64, 96)]) for n in range(64)), ink.SEPIA, 1.2),
    ]
    for count, first, length, waist, dark in (
        (8, 1 / 16, 72, 20, ink.SEA_INK),
        (4, 1 / 8, 94, 20, ink.CARMINE),
        (4, 0, 132, 25, ink.SEPIA),
    ):
        turns = [first + n / count for n in range(count)]
        for lean, colour in ((-0.5, ink.MARGIN), (0.5, dark)):
            halves = (
                line([(0, 0), out(turn, length), out(turn + lean / count, waist)]) + "z" for turn in turns
            )
            parts.append(pen.path("".join(halves), fill=colour, stroke=ink.SEPIA, stroke_width=1.3))
    parts.append(pen.circle((0, 0), 7, fill=ink.MARGIN, stroke=ink.SEPIA, stroke_width=2))
    return group([*parts, lettering("N", (0, -141), 36, font_weight=700)], transform=placed(at, scale))


def title(name: str, at: Point, scale: float = 1, credit: str = "") -> Element:
    """The plate that reads "Railways of" and the name, with its top left at a point."""
    flourish = "M0 0h-62c-16 0-22-13-13-16 7-2 10 7 3 8M-62 0c-24 0-34 6-58 2"
    inside = [
        group([_locomotive()], transform=placed((0, 142), 1.08)),
        lettering("RAILWAYS", (0, 207), 54, 9, font_weight=600),
        lettering("OF", (0, 241), 24, 6, font_weight=600),
        stroke(flourish, ink.SEPIA, 1.8, transform="translate(-34 236)"),
        stroke(flourish, ink.SEPIA, 1.8, transform="translate(34 236) scale(-1 1)"),
        *_name(name.upper().removeprefix("RAILWAYS OF ")),
    ]
    width, height = TITLE_SIZE
    if credit:
        inside.append(lettering(credit, (0, height + 34), 22, 3, font_weight=600))
    plate = _plate(Box(0, 0, width, height), 30)
    return group([*plate, group(inside, transform=placed((width / 2, 0)))], transform=placed(at, scale))


def _name(name: str) -> list[Element]:
    """A board's name, as large as fits: on one line, or on two."""
    room = TITLE_SIZE[0] - 70

    def widest(lines: list[str]) -> float:
        return max(1, *(ems(words) for words in lines))

    words = name.split()
    lines, largest = [name], 82
    if len(words) > 1 and room / widest(lines) < 42:
        splits = ([" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words)))
        lines, largest = min(splits, key=widest), 41
    size = max(24, min(largest, round(0.96 * room / widest(lines))))
    spacing = min(
        round(0.135 * size), max(0, int((room + 12 - size * widest(lines)) / max(1, *map(len, lines))))
    )
    feet = (288, 329) if len(lines) > 1 else (round(287 + 0.35 * size),)
    return [
        lettering(
            words, (0, y), size, spacing, font_weight=700, fill=ink.CARMINE, **squeezed(words, size, room)
        )
        for words, y in zip(lines, feet, strict=True)
    ]


def key(edition: Edition, at: Point, scale: float = 1) -> Element:
    width, height = KEY_SIZE
    rows = (
        ("Plains", money(edition.tile_prices[PLAINS]), _sample(PLAINS)),
        ("Water", money(edition.tile_prices[WATER]), _sample(WATER)),
        ("Mountain", money(edition.tile_prices[MOUNTAIN]), _sample(MOUNTAIN)),
        (
            "Ridge",
            f"+{money(edition.ridge_price)}",
            terrain.ridge([((-50, 14), (0, -14)), ((0, -14), (50, 14))]),
        ),
    )
    inside = [lettering("COST OF TRACK", (width / 2, 56), 28, 4, font_weight=700)]
    for n, (name, price, sample) in enumerate(rows):
        y = 100 + 58 * n
        inside += [
            group([sample], transform=placed((54, y), 0.48)),
            lettering(name, (92, y + 11), 31, text_anchor="start", font_family=TEXT_FONT),
            lettering(price, (width - 28, y + 11), 32, text_anchor="end", font_family=TEXT_FONT,
                      font_weight=700),
        ]  # fmt: skip
    return group([*_plate(Box(0, 0, width, height), 16), *inside], transform=placed(at, scale))


def ships(places: Iterable[Point]) -> Element:
    """Paddle steamers, which still carry sail."""
    hull = "M-52-13Q0-7 56-16L45 0H-45Z"
    sails = "M26-58Q44-40 46-21L26-17ZM23-54Q10-38 9-19L23-17ZM-30-52Q-47-38-50-19L-30-16Z"
    rigging = "M24.5-12V-66L70-21 54-15M-28-11V-60"
    smoke = "M-6-48q-3-12-14-13t-16-7-18-5"
    waves = f"M-70 4q6-6 12 0{'t12 0' * 10}M-44 13q6-5 12 0t12 0M8 13q6-5 12 0t12 0"
    ship = [
        stroke(smoke, ink.MARGIN, 7, opacity=0.6, stroke_linecap="round"),
        pen.path(sails, fill=ink.MARGIN, stroke=ink.SEA_INK, stroke_width=1.5),
        stroke(rigging, ink.SEA_INK, 1.6),
        pen.path(hull + "M-9-10v-34h7v34Z", fill=ink.SEA_INK),
        pen.path("M-17-2a14 14 0 0 1 28 0Z", fill=ink.MARGIN, stroke=ink.SEA_INK, stroke_width=1.5),
        stroke("M-3-2v-14M-3-2l10-10M-3-2l-10-10", ink.SEA_INK, 1.2),
        stroke(waves, ink.SEA_INK, 1.5),
    ]
    return group(group(ship, transform=placed(at)) for at in places)


def _sample(kind: str) -> Element:
    outline = line(hexes.corners(hexes.at(0, 0))) + "z"
    parts = [pen.path(outline, fill=ink.TERRAIN[kind], stroke=ink.SEPIA, stroke_width=3)]
    if kind == WATER:
        parts.append(pen.path(outline, fill="url(#eu-ripples)"))
        parts.append(stroke("M-48 14C-20 26-14-14 8-6S30-4 48-16", ink.RIVER, 9))
    if kind == MOUNTAIN:
        parts.append(terrain.peaks((0, 0), 0))
    return group(parts)


def _locomotive() -> Element:
    """An engine and tender of the 1850s, facing right, with the rail at y = 0."""
    body = (
        "M-8-58H72q9 14 0 28H-8Z"  # boiler
        "M58-58l1-26-5-8h20l-5 8 1 26Z"  # chimney
        "M-36-30v-42h-6v-4h36v4h-4v42ZM-31-68v13h15v-13Z"  # cab and its window
        "M-44-30H88v6H-44ZM88-33h4v12h-4Z"  # frame and buffer
        "M-122-24v-24l-4-6h76l-3 6v20h9v4Z"  # tender
        "M-116-54q8-9 16-5 8-8 18-2 12-4 20 7Z"  # coal
    )
    steam = "M62-98q-10-12-26-7-12-10-28-2-14-7-28 1-16-5-30 2-14-3-26 1"
    parts = [
        stroke(steam, "#cdbf9f", 8, stroke_linecap="round"),
        pen.path(body, fill=ink.SEPIA, fill_rule="evenodd"),
        pen.path("M20-58q3-2 3-9a7 8 0 0 1 14 0q0 7 3 9ZM-1-58l2-13h4l2 13Z", fill=ink.CARMINE),
        stroke("M14-58v28M34-58v28M54-58v28M-116-44h57v14h-57z", ink.MARGIN, 1.3),
        stroke("M-190 1.5H190", ink.SEPIA, 3),
        stroke("M-186 6H190", ink.SEPIA, 4, stroke_dasharray="8 9"),
    ]
    for x, radius in ((-106, 11), (-70, 11), (-28, 12), (14, 24), (62, 13)):
        turns = (math.tau * n / 12 for n in range(6))
        reaches = [(radius * math.cos(turn), radius * math.sin(turn)) for turn in turns]
        spokes = "".join(line([(x - dx, -radius - dy), (x + dx, -radius + dy)]) for dx, dy in reaches)
        parts.append(
            pen.circle((x, -radius - 1), radius, fill=ink.MARGIN, stroke=ink.SEPIA, stroke_width=3.4)
        )
        parts.append(stroke(spokes, ink.SEPIA, 1.3, transform="translate(0 -1)"))
    return group([*parts, stroke("M22-19 58-30", ink.CARMINE, 3.5, stroke_linecap="round")])


def _plate(box: Box, corner: float) -> list[Element]:
    """A panel with hollowed corners and a double rule."""

    def outline(margin: float) -> str:
        x, y, width, height = _inset(box, margin)
        wide, high, arc = width - 2 * corner, height - 2 * corner, f"a{corner} {corner} 0 0 0"
        return (
            f"M{x + corner} {y}h{wide}{arc} {corner} {corner}v{high}{arc} {-corner} {corner}"
            f"h{-wide}{arc} {-corner} {-corner}v{-high}{arc} {corner} {-corner}z"
        )

    return [
        pen.path(outline(0), fill=ink.SEPIA, opacity=0.22, transform="translate(5 6)"),
        pen.path(outline(0), fill=ink.MARGIN, stroke=ink.SEPIA, stroke_width=4),
        stroke(outline(9), ink.CARMINE, 1.5),
    ]


def _inset(box: Box, margin: float) -> Box:
    return Box(box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin)


def _rectangle(box: Box) -> str:
    return f"M{box.x:g} {box.y:g}h{box.width:g}v{box.height:g}h{-box.width:g}z"
