"""The work of copying Europe's board from a blank one, which docs/workshop.md turns into minutes."""

from collections import Counter

from roundhouse.core.workshop import Stroke
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.designs import editions
from roundhouse.games.europe.rules.designs.design import Design
from roundhouse.games.europe.screen.workshop import edits
from roundhouse.games.europe.screen.workshop.editor import Editor
from roundhouse.games.europe.screen.workshop.intents import AddItem, Resize, Set, SetCity, SetItem

LONGEST_STROKE = 8  # hexes or sides, which a finger can follow without moving the view


def lines(things, touch):
    """Short strokes that cover them all, none going over another."""
    left = sorted(things)
    while left:
        line = [left.pop(0)]
        while len(line) < LONGEST_STROKE and (onward := [each for each in left if touch(line[-1], each)]):
            line.append(onward[0])
            left.remove(onward[0])
        yield line


def test_the_taps_and_strokes_that_copy_europe():
    europe, editor, work = editions.built_in("europe"), Editor(Design()), Counter()

    def tap(intent, taps=1, typed=""):
        editor.tap(intent)
        work.update(taps=taps, letters=len(typed))

    def draw(points):
        editor.tap(Stroke(tuple(points)))
        work.update({"strokes": 1, "hexes": len(points)} if points[1:] else {"taps": 1})

    def paint(cells):
        for line in lines(cells, lambda a, b: hexes.distance(a, b) == 1):
            draw([hexes.centre(cell) for cell in line])

    for field in "columns", "rows":
        tap(Resize(field, size := str(getattr(europe, field))), typed=size)
    land = europe.terrain
    paint(cell for cell in land if any(hexes.neighbour(cell, side) not in land for side in hexes.SIDES))
    tap(Set("size", "fill"))
    for cell in land:
        if cell not in editor.design.terrain:
            draw([hexes.centre(cell)])
    tap(Set("size", "hex"))
    for kind in "~^":
        tap(Set("tool", kind))
        paint(cell for cell in land if land[cell] == kind)
    tap(Set("tool", "ridge"))
    for line in lines(europe.ridges, lambda a, b: max(hexes.distance(x, y) for x in a for y in b) == 1):
        draw([hexes.towards(cell, hexes.side_towards(cell, other)) for cell, other in line])
    tap(Set("tab", "cities"))
    for city in europe.cities:
        draw([hexes.centre(city.at)])
        tap(SetCity(city.at, "name", city.name), typed=city.name)
        for field in "colour", "cubes":
            if getattr(edits.city_at(editor.design, city.at), field) != getattr(city, field):
                tap(SetCity(city.at, field, str(getattr(city, field))))
    tap(Set("tab", "rules"))
    for place, line in enumerate(europe.mainlines):
        tap(AddItem("mainlines", "mainline"))
        tap(SetItem("mainlines", place, "from", line.ends[0]), taps=2)
        tap(SetItem("mainlines", place, "to", line.ends[1]), taps=2)
        tap(SetItem("mainlines", place, "points", str(line.points)), typed=str(line.points))

    for part in "terrain", "ridges", "cities", "mainlines":
        assert getattr(editor.design, part) == getattr(europe, part)
    assert work == {"taps": 167, "strokes": 56, "hexes": 268, "letters": 260}
