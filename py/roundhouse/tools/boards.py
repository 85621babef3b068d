"""Boards on the command line: the `board` command, and the flag `--board`."""

import argparse
import io
import os
import sys

from roundhouse.core.errors import Refused
from roundhouse.core.words import count, listed
from roundhouse.games.europe.rules.board import BUILT_IN
from roundhouse.games.europe.rules.designs import editions, files, packing
from roundhouse.games.europe.rules.designs.defaults import completed
from roundhouse.games.europe.rules.designs.design import BadBoard, Design
from roundhouse.games.europe.rules.designs.problems import problems, refuse

_MOST_BYTES = 4 * files.LONGEST_FILE + 1  # enough to tell that a file is too long, in any encoding


def add_command(command: argparse.ArgumentParser) -> None:
    parts = command.add_subparsers(required=True, metavar="list|export|check")
    parts.add_parser("list", help="name the built-in boards").set_defaults(run=_list)
    export = parts.add_parser("export", help="print a board as a file to edit")
    export.add_argument("source", metavar="NAME|LINK")
    export.set_defaults(run=_export)
    check = parts.add_parser("check", help="say what is wrong with a board, if anything")
    check.add_argument("source", metavar="FILE")
    check.set_defaults(run=_check)


def add_flag(command: argparse.ArgumentParser) -> None:
    command.add_argument("--board", metavar="NAME|FILE", help="for europe: see `roundhouse board list`")


def from_flag(source: str | None) -> str | None:
    """What `roundhouse.new` takes for this board."""
    return source if source is None or source in BUILT_IN else packing.to_code(_read(source))


def _read(source: str) -> Design:
    if source in BUILT_IN or (not os.path.exists(source) and editions.has_code(source)):
        return editions.design_in(source)
    if not os.path.exists(source):
        raise BadBoard(
            f"{source[:80]!r} is neither a file nor a board. Choose a file, {listed(BUILT_IN, 'or')}."
        )
    with open(source, "rb") as file:
        data = file.read(_MOST_BYTES)
    try:
        text = data.decode("utf-8-sig")
        return editions.design_in(text) if editions.has_code(text) else files.read(text)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadBoard(
            f"{source}: Line {line} is not UTF-8 text. Save the file as plain text, in UTF-8."
        ) from None
    except Refused as error:
        raise BadBoard(f"{source}: {error}") from None


def _list(_: argparse.Namespace) -> None:
    width = max(map(len, BUILT_IN))
    for name, board in BUILT_IN.items():
        print(f"{name:{width}}  {board.title}, for up to {board.most_players}. {board.about}")


def _export(asked: argparse.Namespace) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # as TOML must be, whatever the terminal's is
    print(files.write(completed(_read(asked.source))), end="")


def _check(asked: argparse.Namespace) -> None:
    design = _read(asked.source)
    found = problems(design)
    for problem in found:
        print(f"{'Error' if problem.stops_play else 'Warning'} in {problem}")
    refuse(found)
    edition = editions.edition_of(design)
    board, decks = edition.board, edition.decks
    parts = (
        count(len(board.cities), "city", "cities"),
        count(len(board.ridges), "ridge"),
        count(len(board.mainlines), "mainline"),
        count(sum(card.copies for card in decks.cards.values()), "card"),
        count(len(decks.barons), "Baron"),
    )
    size = f"{board.columns} by {board.rows} hexes"
    print(f"{board.title} can be played by up to {edition.most_players}: {size}, {listed(parts)}.")
    print(f"Its code, for a link after #workshop/ or for --board: {packing.to_code(design)}")
