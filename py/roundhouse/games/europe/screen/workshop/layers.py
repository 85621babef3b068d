"""The board as the workshop draws it. The printed ground is slow, so fresh paint shows as plain hexes."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from roundhouse.core.cache import Cache
from roundhouse.core.drawing import INK, PAPER, TEXT_FONT, markup, pen, placed, rounded, tag
from roundhouse.core.html import Html, h, join
from roundhouse.core.workshop import Canvas
from roundhouse.games.europe.drawing import names, towns
from roundhouse.games.europe.drawing.printing import ink
from roundhouse.games.europe.drawing.printing.backdrop import grid_box, sketch
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import CITY, MOUNTAIN, NO_TRACK, PLAINS, WATER, WILDS, City
from roundhouse.games.europe.rules.designs.design import Design
from roundhouse.games.europe.rules.hexes import Hex
from roundhouse.games.europe.screen.workshop import edits, intents
from roundhouse.games.europe.screen.workshop.draft import Draft
from roundhouse.games.europe.screen.workshop.settings import Settings

INKS = {
    PLAINS: ink.TERRAIN[PLAINS],
    WATER: ink.RIVER,
    MOUNTAIN: ink.TERRAIN[MOUNTAIN],
    NO_TRACK: ink.SEA,
    WILDS: ink.OUT_OF_PLAY,
}
_STOP, _WARN, _CHOSEN = "#d01c0c", "#b96a00", "#2f7fe0"
_OUTLINE = "m0-57.7 50 28.85v57.7l-50 28.85-50-28.85v-57.7z"  # from a hex's centre


def canvas(design: Design, settings: Settings) -> Canvas:
    if settings.tab == intents.CITIES:
        brush = "piece"
    elif settings.tab != intents.MAP or settings.tool == intents.LOOK:
        brush = "none"
    elif settings.tool == intents.RIDGE:
        brush = "side"
    else:
        brush = "tap" if settings.size == intents.FILL else settings.size
    return Canvas(
        grid_box(design.columns, design.rows),
        design.columns,
        design.rows,
        brush,
        INKS.get(settings.tool, ink.SEPIA),
        tuple(hexes.centre(city.at) for city in design.cities),
        tuple(map(hexes.centre, settings.focus)),
    )


def _outlines(cells: Iterable[Hex]) -> str:
    return "".join(f"M{x:g} {y:.1f}{_OUTLINE}" for x, y in map(hexes.centre, cells))


def _ground(design: Design) -> dict[Hex, str]:
    return {**design.terrain, **{city.at: CITY for city in design.cities}}


class Layers:
    def __init__(self) -> None:
        self._printed = Design(columns=0), ""  # the ground as it was last drawn in full
        self._cache = Cache()

    def redraw(self, design: Design) -> None:
        old, ground = self._printed[0], _ground(design)
        if (old.columns, old.rows, old.ridges, _ground(old)) != (
            design.columns,
            design.rows,
            design.ridges,
            ground,
        ):
            self._printed = design, sketch(ground, sorted(design.ridges), design.columns, design.rows)

    def of(self, draft: Draft, settings: Settings, notes: Mapping[str, str]) -> dict[str, str]:
        design, (printed, ground) = draft.design, self._printed
        if (printed.columns, printed.rows) != (design.columns, design.rows):
            printed, ground = Design(), markup(pen.rect(*_corner_and_size(design), fill=ink.SEA))
        return {
            "ground": ground,
            "fresh": _fresh(printed, design),
            "grid": self._cache.of(_grid, 2)(design.columns, design.rows),
            "pieces": self._cache.of(_cities, 2)(self._cache, design.cities, design.columns, design.rows),
            "marks": _marks(draft, settings, notes),
        }


def _corner_and_size(design: Design) -> tuple[tuple[float, ...], tuple[float, ...]]:
    box = grid_box(design.columns, design.rows)
    return box[:2], box[2:]


def _fresh(printed: Design, design: Design) -> Html:
    changed = defaultdict(list)
    for cell in printed.terrain.keys() | design.terrain.keys():
        if (kind := design.terrain.get(cell, NO_TRACK)) != printed.terrain.get(cell, NO_TRACK):
            changed[INKS[kind]].append(cell)
    sides = ""
    for cell, other in design.ridges - printed.ridges:
        side, corners = hexes.side_towards(cell, other) or 0, hexes.corners(cell)
        sides += ink.line([corners[side], corners[(side + 1) % 6]])
    return markup(
        *(pen.path(_outlines(cells), fill=colour) for colour, cells in changed.items()),
        rounded(sides or "M0 0", ink.SEPIA, 14 if sides else 0, stroke_linecap="round"),
    )


def _grid(columns: int, rows: int) -> Html:
    cells = (hexes.at(column, row) for row in range(rows) for column in range(columns))
    return markup(pen.path(_outlines(cells), fill="none"))


def _town(colour: str, cubes: int) -> Html:
    font = {"font_family": TEXT_FONT, "font_size": 58, "font_weight": 750, "text_anchor": "middle"}
    return markup(
        towns.tile(colour, 60), pen.text(str(cubes), (0, 20), fill=towns.PAINTS[colour].ink, **font)
    )


def _cities(cache: Cache, cities: tuple[City, ...], columns: int, rows: int) -> Html:
    places = names.arranged(cities, grid_box(columns, rows))
    return join(
        (h("g", cache.of(_town)(c.colour, c.cubes), transform=placed(hexes.centre(c.at))) for c in cities),
        (
            Html(cache.of(names.label, 256)(c.name, c.colour, places[c.name]))
            for c in cities
            if c.name in places
        ),
    )


def _marks(draft: Draft, settings: Settings, notes: Mapping[str, str]) -> Html:
    design, shapes = draft.design, []
    at = {city.name: hexes.centre(city.at) for city in design.cities}
    if (settings.tab, settings.part) == (intents.RULES, intents.MAINLINES):
        for place, line in enumerate(design.mainlines):
            if at.keys() >= {*line.ends}:
                (x, y), (to_x, to_y) = ends = [at[end] for end in line.ends]
                colour = _CHOSEN if place == settings.item else INK
                shapes.append(rounded(ink.line(ends), colour, 10, stroke_dasharray="26 16"))
                shapes.append(tag(str(line.points), ((x + to_x) / 2, (y + to_y) / 2), colour, size=48))
    troubled = {cell: each.stops_play for each in reversed(draft.problems) for cell in each.hexes}
    for cell, stops_play in troubled.items():
        (x, y), colour = hexes.centre(cell), _STOP if stops_play else _WARN
        shapes.append(pen.circle((x, round(y)), 76, fill="none", stroke=colour, stroke_width=12))
        shapes.append(tag("!" if stops_play else "?", (x + 58, y - 58), colour, PAPER, 46))
    shapes += (
        tag(words, (at[name][0], at[name][1] - 60), size=34) for name, words in notes.items() if name in at
    )
    if settings.tab == intents.CITIES and settings.city is not None and edits.city_at(design, settings.city):
        corners = [(round(x), round(y)) for x, y in hexes.corners(settings.city, 74)]
        shapes.append(pen.polygon(corners, fill="none", stroke=_CHOSEN, stroke_width=12))
    return markup(*shapes)
