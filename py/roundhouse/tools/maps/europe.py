"""Make the board of Railways of Europe from its survey: `python -m roundhouse.tools.maps.europe`."""

import argparse
import json
import sys
from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any

import shapely

from roundhouse.core.data import parse_toml
from roundhouse.core.errors import BadData
from roundhouse.core.geometry import Box
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import CITY, MOUNTAIN, NO_TRACK, PLAINS, WATER, Board
from roundhouse.games.europe.rules.hexes import Hex
from roundhouse.tools.maps import europe_geography as geography
from roundhouse.tools.maps import outlines
from roundhouse.tools.maps.europe_geography import hexagon
from roundhouse.tools.maps.outlines import Shape

SURVEY = Path(__file__).with_name("europe_survey.toml")
DATA = Path(hexes.__file__).parents[1] / "data"

LEAST_LAND = 0.4  # of any hex in play
LEAST_WATER = 0.14  # of a water hex without a river; from a hex with less, the coast is pushed out
SHORE_LINES = (7, 16, 28, 44)  # their distances from the coast

Table = Mapping[str, Any]


def make(survey: Table, tuned: Table) -> dict[str, str]:
    """The text of each data file. Colours, cubes and points are kept from `tuned`, an earlier board."""
    terrain, _, geography_file = surveyed(survey, "europe")
    board = _board_file(survey, tuned, terrain)
    Board(parse_toml(board, "The new board"))
    return {"board.toml": board, "geography.toml": geography_file}


def surveyed(survey: Table, tool: str) -> tuple[dict[Hex, str], Shape, str]:
    """The terrain, the dry ground, and the text of a geography file that names the tool that made it."""
    frame = Box(*survey["frame"])
    sheet = shapely.box(frame.x, frame.y, frame.x + frame.width, frame.y + frame.height)
    atlas, place = outlines.Atlas(), geography.pulled_projection(survey["projection"])
    land, lakes, true_rivers = (
        outlines.projected(atlas.layer(layer, survey["projection"]["window"]), place) & sheet
        for layer in ("land", "lakes", "rivers")
    )
    if fray := survey.get("fray"):
        land, lakes = (geography.frayed(shape, fray) for shape in (land, lakes))
    lakes = outlines.simplified(lakes, 0, geography.SMALLEST_LAKE)
    courses = [_course(name, text) for name, text in survey["rivers"].items()]
    terrain = _terrain(survey, land - lakes, {cell for course in courses for cell in course})

    dry = [cell for cell, kind in terrain.items() if kind == PLAINS]
    mountains = [cell for cell, kind in terrain.items() if kind == MOUNTAIN]
    land = outlines.simplified(geography.reclaimed(land, dry + mountains), 0.8, geography.SMALLEST_ISLAND)
    lakes -= shapely.union_all([hexagon(cell) for cell in dry]).buffer(4)
    lakes = outlines.simplified(lakes.buffer(-2).buffer(2), 0.8, geography.SMALLEST_LAKE / 2)
    land = shapely.union_all(land)
    rivers = geography.rivers(courses, true_rivers, sheet - land)
    if survey.get("headwaters"):
        rivers |= geography.headwaters(courses, true_rivers, terrain)
    return terrain, land - lakes, _geography_file(tool, land, lakes, rivers & land, sheet)


def _hexes(text: str) -> list[Hex]:
    """The hexes of a list such as "C4 F9-K9"."""
    cells: list[Hex] = []
    for run in text.split():
        first, last = hexes.named(run.partition("-")[0]), hexes.named(run.rpartition("-")[2])
        if first is None or last is None or not 0 <= last - first < hexes.MOST_COLUMNS:
            raise BadData(f"The survey has {run!r}, which is neither a hex nor a run along a row.")
        cells += range(first, last + 1)
    return cells


def _course(river: str, text: str) -> list[Hex]:
    course = _hexes(text)
    for cell, following in pairwise(course):
        if hexes.side_towards(cell, following) is None:
            raise BadData(f"The {river} jumps from {hexes.name(cell)} to {hexes.name(following)}.")
    return course


def _terrain(survey: Table, ground: Shape, on_rivers: set[Hex]) -> dict[Hex, str]:
    cities = _hexes(" ".join(city["at"] for city in survey["cities"].values()))
    mountains = _hexes(" ".join(survey["mountains"].values()))
    terrain = {}
    for cell in _hexes(survey["in_play"]):
        share = (hexagon(cell) & ground).area / hexagon(cell).area
        if share < LEAST_LAND:
            raise BadData(f"{hexes.name(cell)} is in play, but only {share:.0%} of it is land.")
        if cell in cities:
            terrain[cell] = CITY
        elif cell in mountains:
            terrain[cell] = MOUNTAIN
        else:
            terrain[cell] = WATER if cell in on_rivers or 1 - share >= LEAST_WATER else PLAINS
    return terrain


def _board_file(survey: Table, tuned: Table, terrain: Mapping[Hex, str]) -> str:
    columns, rows = (max(axis) + 1 for axis in zip(*map(hexes.column_and_row, terrain), strict=True))
    points = {(line["from"], line["to"]): line["points"] for line in tuned.get("mainlines", [])}
    mainlines = [
        line | {"points": points.get((line["from"], line["to"]), line["points"])}
        for line in survey["mainlines"]
    ]
    cities = {
        name: city | tuned.get("cities", {}).get(name, {}) | {"at": city["at"]}
        for name, city in survey["cities"].items()
    }
    return "\n".join([
        "# Made by `python -m roundhouse.tools.maps.europe`, which keeps the colours, cubes and points here.",
        f"frame = {survey['frame']}",
        f"mainline_table = {survey['mainline_table']}",
        "",
        f"# {PLAINS} plains   {WATER} water   {MOUNTAIN} mountain   {CITY} city   {NO_TRACK} no track",
        "terrain = '''",
        *(
            " " * (row % 2) + " ".join(terrain.get(hexes.at(n, row), NO_TRACK) for n in range(columns))
            for row in range(rows)
        ),
        "'''",
        "",
        "ridges = [",
        *(f'  "{sides}",  # {name}' for name, sides in survey["ridges"].items()),
        "]",
        "",
        "mainlines = [",
        *(f"  {_inline(line)}," for line in mainlines),
        "]",
        "",
        "[cities]",
        *(f'"{name}" = {_inline(city)}' for name, city in cities.items()),
        "",
    ])  # fmt: skip


def _inline(table: Table) -> str:
    entries = (f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in table.items())
    return f"{{ {', '.join(entries)} }}"


def _geography_file(tool: str, land: Shape, lakes: Shape, rivers: Shape, sheet: Shape) -> str:
    # Growing the land too far and shrinking it back rounds the bays, as an engraver would.
    shores = (land.buffer(1.5 * reach).buffer(-0.5 * reach) & sheet for reach in SHORE_LINES)
    return "\n".join([
        f"# SVG path data, made by `python -m roundhouse.tools.maps.{tool}` from Natural Earth outlines.",
        f'land = "{outlines.path_data(land, 1)}"',
        f'lakes = "{outlines.path_data(lakes, 1)}"',
        f'rivers = "{outlines.path_data(rivers.simplify(0.35), 1)}"',
        "shores = [",
        *(f'  "{outlines.path_data(outlines.simplified(shore, 0.5, 150), 1)}",' for shore in shores),
        "]",
        "",
    ])  # fmt: skip


def remake(folder: Path) -> None:
    earlier = folder / "board.toml"
    tuned = parse_toml(earlier.read_text(encoding="utf-8"), earlier.name) if earlier.exists() else {}
    for name, text in make(parse_toml(SURVEY.read_text(encoding="utf-8"), SURVEY.name), tuned).items():
        (folder / name).write_text(text, encoding="utf-8")
        print(f"Wrote {folder / name}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=DATA, help="default: the game's data folder")
    try:
        remake(parser.parse_args().folder)
    except (BadData, OSError) as error:
        sys.exit(str(error))
