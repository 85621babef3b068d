"""Make a further built-in board from its survey: `python -m roundhouse.tools.maps.europe_boards`."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

from roundhouse.core.data import parse_toml
from roundhouse.core.errors import BadData
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import BUILT_IN, NO_TRACK, USUAL_BOARD, WILDS
from roundhouse.games.europe.rules.designs import editions, files
from roundhouse.tools.maps import europe
from roundhouse.tools.maps.europe import Table
from roundhouse.tools.maps.europe_geography import hexagon

NAMES = [name for name in BUILT_IN if name != USUAL_BOARD]


def survey_of(name: str) -> Table:
    path = Path(__file__).with_name(f"{name}_survey.toml")
    return parse_toml(path.read_text(encoding="utf-8"), path.name)


def make(name: str, survey: Table) -> dict[str, str]:
    """The text of each data file, by its path in the data folder."""
    board = survey["board"]
    terrain, ground, geography = europe.surveyed({**survey, **board}, "europe_boards")

    def sign(cell: hexes.Hex) -> str:
        # Wilds keep the land's shape in a copy of the board, which is drawn from its hexes alone.
        is_land = (hexagon(cell) & ground).area > hexagon(cell).area / 2
        return terrain.get(cell, WILDS if is_land else NO_TRACK)

    columns, rows = (max(axis) + 2 for axis in zip(*map(hexes.column_and_row, terrain), strict=True))
    signs = "\n".join(
        " ".join(sign(hexes.at(column, row)) for column in range(columns)) for row in range(rows)
    )
    design = files.from_data({**board, "terrain": signs, "ridges": list(survey["ridges"].values())})
    design = replace(design, name=BUILT_IN[name].title, about=BUILT_IN[name].about)
    editions.edition_of(design)
    return {f"{name}.toml": files.write(design), f"geography/{name}.toml": geography}


def remake(name: str, folder: Path) -> None:
    for path, text in make(name, survey_of(name)).items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
        print(f"Wrote {folder / path}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=NAMES)
    parser.add_argument(
        "folder", nargs="?", type=Path, default=europe.DATA, help="default: the game's data folder"
    )
    asked = parser.parse_args()
    try:
        remake(asked.name, asked.folder)
    except (BadData, OSError) as error:
        sys.exit(str(error))
