"""Passing marks on the board: what can be chosen, and what has been."""

from collections.abc import Collection, Iterable

from roundhouse.core.drawing import INK, Element, group, markup, pen, stroke
from roundhouse.core.geometry import Box
from roundhouse.core.html import h
from roundhouse.core.screen import Scene
from roundhouse.games.europe.drawing import mainlines, towns
from roundhouse.games.europe.drawing.towns import GLOW
from roundhouse.games.europe.rules import hexes, network
from roundhouse.games.europe.rules.board import Board, City
from roundhouse.games.europe.rules.hexes import Hex
from roundhouse.games.europe.rules.state import State
from roundhouse.games.europe.screen.intents import PickCube

_READABLE = 7 * hexes.PITCH, 4 * hexes.PITCH


def around(cells: Iterable[Hex]) -> Box:
    return Box.around(map(hexes.centre, cells), 1.5 * hexes.PITCH)


def among(view: State, names: Collection[str] = ()) -> Box:
    """The part of the board that holds most of these cities, and that a small phone can show readably.

    With none named, they are the mover's, or before they have any, all.
    """
    names = names or network.cities(view, view.actor) or view.board.cities
    points = [hexes.centre(view.board.cities[name].at) for name in names]
    if begun := view.unfinished(view.actor):
        points = [hexes.centre(link.path[-1]) for link in begun]
    width, height = _READABLE
    columns = ([point for point in points if 0 <= point[0] - left <= width] for left, _ in points)
    windows = (
        [point for point in column if 0 <= point[1] - top <= height]
        for column in columns
        for _, top in column
    )
    fullest = max(windows, key=len)
    return Box.around(fullest, 1.1 * hexes.PITCH)


def ring(cell: Hex, *, strong: bool = True) -> Element:
    corners = [(round(x), round(y)) for x, y in hexes.corners(cell, 72)]
    line = {"fill": "none", "stroke_linejoin": "round", "pointer_events": "none"}
    return group([
        pen.polygon(corners, stroke=INK, stroke_width=17 if strong else 13, **line),
        pen.polygon(corners, stroke=GLOW if strong else "#ffffff", stroke_width=12 if strong else 8, **line),
    ])  # fmt: skip


def rings(scene: Scene[State], cells: Iterable[Hex], *, strong: bool = True) -> str:
    return "".join(scene.cache.of(_ring)(cell, strong) for cell in cells)


def _ring(cell: Hex, strong: bool) -> str:
    return markup(ring(cell, strong=strong))


def _cube(city: City, cubes: tuple[str, ...], colour: str) -> str:
    tip = f"Deliver a {colour} cube from {city.name}."
    return h("g.city", towns.ringed(city, cubes, colour), do=PickCube(city.name, colour), tip=tip)


def cubes(scene: Scene[State], marked: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Rings to tap, on the cubes of these cities and colours."""
    view, drawn = scene.view, scene.cache.of(_cube)
    return {
        "cubes": "".join(drawn(view.board.cities[city], view.cubes[city], colour) for city, colour in marked)
    }


def mainline(board: Board, index: int) -> tuple[dict[str, str], Box | None]:
    """A mainline lit up, and where it is."""
    line = board.mainlines[index]
    ends = [board.cities[end].at for end in line.ends]
    glow = stroke(mainlines.arc(board, line), GLOW, 22, opacity=0.8)
    return {"mainline": markup(glow, *map(ring, ends))}, around(ends)


def thousands(dollars: int) -> str:
    return f"${dollars / 1000:g}k"
