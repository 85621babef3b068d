"""Make the Rail Baron board from its survey: python -m roundhouse.tools.maps.baron"""

import argparse
import textwrap
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from roundhouse.core.data import parse_toml
from roundhouse.core.errors import BadData
from roundhouse.core.geometry import Point
from roundhouse.games import baron
from roundhouse.games.baron.rules.board import Board
from roundhouse.games.baron.rules.edition import FIRST
from roundhouse.tools.maps import baron_ground as ground
from roundhouse.tools.maps.baron_lettering import Lettering
from roundhouse.tools.maps.baron_scenery import scenery_text
from roundhouse.tools.maps.baron_spacing import Spacing

SURVEY = Path(__file__).with_name("baron_survey.toml")
DATA = Path(baron.__file__).with_name("data")

HEADING = """\
# The Rail Baron board; docs/boards/baron.md gives the format. Saved games depend on the order of
# railroads, runs and dots, and payoffs on the numbers, so a change here is a new version of the rules.
"""


def board_text(survey: Mapping[str, Any], places: Mapping[str, Point]) -> str:
    lines = [HEADING, f"size = [{ground.WIDTH}, {ground.HEIGHT}]"]
    for railroad in survey["railroads"]:
        lines += ["", "[[railroads]]", *(f'{key} = "{railroad[key]}"' for key in ("code", "name"))]
        lines += [f"price = {railroad['price']:_}", "runs = [", *map(_run, railroad["runs"]), "]"]
    lines += ["", "[cities]", *(f'"{city}" = "{town}"' for city, town in survey["cities"].items())]
    lines += ["", "# `at` is on the picture; `ground` is in miles east and south of 38 N, 94 W.", "[dots]"]
    for town, (latitude, longitude) in survey["towns"].items():
        at, miles = (
            [round(part) for part in pair] for pair in (places[town], ground.miles(longitude, latitude))
        )
        region = ground.region_at(ground.place(longitude, latitude))
        lines.append(f'{town} = {{ at = {at}, ground = {miles}, region = "{region}" }}')
    return "\n".join(lines) + "\n"


def _run(run: str) -> str:
    rows = textwrap.wrap(" ".join(run.split()), 100, break_on_hyphens=False)
    quote = '"' if len(rows) == 1 else '"""'
    return f"  {quote}" + "\n  ".join(rows) + f"{quote},"


def laid_out(survey: Mapping[str, Any]) -> str:
    """The text of the board file. Names are set on a first draft, and the track then makes way for them."""
    true = {town: ground.place(east, north) for town, (north, east) in survey["towns"].items()}
    runs = [run for railroad in survey["railroads"] for run in railroad["runs"]]
    if unknown := {*" ".join(runs).split(), *survey["cities"].values()} - true.keys():
        raise BadData(f"The survey does not say where these towns are: {', '.join(sorted(unknown))}.")
    spacing = Spacing(true, runs, set(survey["cities"].values()))
    land = ground.dry_land()
    draft = Board(
        parse_toml(board_text(survey, spacing.settle(land, {})), "The first draft"), FIRST.board.measures
    )
    return board_text(survey, spacing.settle(land, Lettering(draft).name_boxes()))


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the Rail Baron board's lettering and scenery.")
    parser.add_argument(
        "--resurvey", action="store_true", help="also lay out board.toml afresh, which may break saved games"
    )
    resurvey = parser.parse_args().resurvey
    file = DATA / "board.toml"
    try:
        if resurvey:
            text = laid_out(parse_toml(SURVEY.read_text(encoding="utf-8"), SURVEY.name))
        else:
            text = file.read_text(encoding="utf-8")
        board = Board(parse_toml(text, file.name), FIRST.board.measures)
        lettering = Lettering(board)
        scenery = scenery_text(lettering.ink())
    except (BadData, OSError) as error:
        parser.exit(2, f"{error}\n")
    if resurvey:
        file.write_text(text, encoding="utf-8")
    (DATA / "lettering.toml").write_text(lettering.text(), encoding="utf-8")
    (DATA / "geography.json").write_text(scenery, encoding="utf-8")
    print(f"{len(board.dots)} dots and {len(board.sections)} sections, in {DATA}")


if __name__ == "__main__":
    main()
