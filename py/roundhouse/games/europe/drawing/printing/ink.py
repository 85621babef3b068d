"""The inks that the board is printed in, and its lettering."""

from collections.abc import Iterable

from svgwrite.container import Defs

from roundhouse.core.drawing import DISPLAY_FONT, Element, pen
from roundhouse.core.geometry import Point
from roundhouse.games.europe.rules.board import MOUNTAIN, PLAINS, WATER

SEPIA = "#4a3622"
MARGIN = "#f4ead0"
CARMINE = "#a8442f"
SEA = "#9bbec6"
SHALLOWS = ("#c3dbdb", "#b7d3d5", "#adccd0", "#a4c5cb")  # from the coast outwards
SEA_INK = "#365f70"
RIVER = "#62a3c4"
OUT_OF_PLAY = "#dcd2bc"
TERRAIN = {PLAINS: "#edebbd", WATER: "#c3d9b2", MOUNTAIN: "#d6b687"}


def defined(*elements: Element) -> Element:
    """Elements that are drawn only where something refers to them."""
    definitions = Defs(factory=pen)
    definitions.elements += elements
    return definitions


def line(points: Iterable[Point]) -> str:
    """Path data through the points."""
    return "M" + " ".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in points)


def lettering(words: str, at: Point, size: float, spacing: float = 0, **attributes: object) -> Element:
    """Words centred on a point of their baseline."""
    style = {"font_family": DISPLAY_FONT, "text_anchor": "middle", "fill": SEPIA} | attributes
    # The space after the last letter counts towards the width, and would push the words to the left.
    return pen.text(words, (at[0] + spacing / 2, at[1]), font_size=size, letter_spacing=spacing, **style)
