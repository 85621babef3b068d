"""The cities and track on the cover."""

from itertools import pairwise

from roundhouse.core.drawing import INK, LIVERIES, PAPER, Box, Element, group, pen
from roundhouse.games.europe import hexes
from roundhouse.games.europe.art.ink import lettering, line, stroke
from roundhouse.games.europe.board import Board, City

CROP = Box(790, 830, 1200, 800)
LINKS = {
    "orange": ("J13 K13 L13 L12 M12", "M12 N13 N14 O14", "M12 N11 N10 O9", "J13 I13 H14"),
    "teal": ("O14 P13 Q13 Q12", "Q12 R13 R14", "Q12 R11 S11 S10", "R14 S14 T15"),
    "pink": ("O14 O15 N16 N17", "N17 O17 P17", "P17 O18 O19 O20"),
    "navy": ("J13 J14 K15 K16", "K16 K17 K18", "K16 L16 M17 N17"),
    "green": ("P17 Q17 R17 R16 S15 R14", "T15 T16 U17"),
}
CITY_FILLS = {
    "red": "#c0392b",
    "yellow": "#e9b820",
    "blue": "#2c6cb0",
    "black": "#33302e",
    "purple": "#7d4a9e",
    "grey": "#b9b5aa",
}


def pieces(board: Board) -> list[Element]:
    shown = [city for city in board.cities.values() if _well_inside(city)]
    return [*(_track(colour, links) for colour, links in LINKS.items()), *map(_city, shown)]


def _well_inside(city: City) -> bool:
    x, y = hexes.centre(city.at)
    return CROP.x < x < CROP.x + CROP.width and CROP.y + hexes.RADIUS < y < CROP.y + CROP.height


def _track(colour: str, links: tuple[str, ...]) -> Element:
    data = ""
    for link in links:
        centres = [hexes.centre(cell) for cell in map(hexes.named, link.split()) if cell is not None]
        sides = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(centres)]
        data += line([centres[0], sides[0]])
        data += "".join("Q" + line(bend)[1:] for bend in zip(centres[1:], sides[1:], strict=False))
        data += "L" + line(centres[-1:])[1:]
    livery = LIVERIES[colour]
    sleepers = stroke(data, livery.dark, 28, stroke_dasharray="4.5 8")
    return group([sleepers, stroke(data, livery.dark, 19), stroke(data, livery.fill, 13)])


def _city(city: City) -> Element:
    x, y = hexes.centre(city.at)
    skyline = f"M{x - 27} {y + 19}v-20l7-8 7 8v5h4v-20l7-17 7 17v14h5v-7l8-7 9 7v28z"
    return group([
        pen.path(line(hexes.corners(city.at, 56)) + "z", fill=CITY_FILLS[city.colour], stroke=INK,
                 stroke_width=4),
        stroke(line(hexes.corners(city.at, 48)) + "z", PAPER, 2),
        pen.path(skyline, fill=PAPER),
        lettering(city.name, (x, y + 66), 28, font_weight=700, fill=INK, stroke=PAPER, stroke_width=7,
                  style="paint-order:stroke"),
    ])  # fmt: skip
