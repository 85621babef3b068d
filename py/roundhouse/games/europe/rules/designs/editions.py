"""From a board to the edition that plays it, and to what a game's code holds of it."""

import re
from dataclasses import replace

from roundhouse.core import saves
from roundhouse.core.bits import BitReader, BitWriter
from roundhouse.core.data import read_toml
from roundhouse.core.errors import BadCode
from roundhouse.core.words import listed
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import BUILT_IN, USUAL_BOARD, WILDS, Board
from roundhouse.games.europe.rules.cards import Decks
from roundhouse.games.europe.rules.designs import files, packing
from roundhouse.games.europe.rules.designs.defaults import completed
from roundhouse.games.europe.rules.designs.design import LONGEST_NAME, BadBoard, Design
from roundhouse.games.europe.rules.designs.numbers import USUAL, for_edition
from roundhouse.games.europe.rules.designs.problems import problems, refuse
from roundhouse.games.europe.rules.edition import FIRST, Edition

UNTITLED = "Untitled board"
_PACKAGE = "roundhouse.games.europe"


def built_in(name: str) -> Design:
    if name not in BUILT_IN:
        raise BadBoard(f"There is no board called {name[:LONGEST_NAME]!r}. Choose {listed(BUILT_IN, 'or')}.")
    if name != USUAL_BOARD:
        return files.from_data(read_toml(_PACKAGE, f"{name}.toml"))
    parts = read_toml(_PACKAGE, "board.toml") | read_toml(_PACKAGE, "cards.toml")
    return replace(files.from_data(parts), name=BUILT_IN[name].title, about=BUILT_IN[name].about)


def has_code(text: str) -> bool:
    """A file may quote a code in a comment, and is a file still."""
    return bool(re.search("RH[0-9][0-9A-Za-z]{12}", text)) and not re.search(r"terrain\W{0,9}=", text)


def design_in(text: str) -> Design:
    """The board that a name, a file's text, a code or a link gives. Raises BadBoard."""
    if has_code(text):
        try:
            return packing.from_code(text)
        except BadCode as error:
            raise BadBoard(str(error)) from None
    return files.read(text) if "=" in text or "\n" in text.strip() else built_in(text.strip().lower())


def edition_of(design: Design, built_in_as: str = "") -> Edition:
    """Raises BadBoard if the board cannot be played on."""
    refuse(problems(design))
    design = completed(design)
    decks = Decks(design.cards or (), design.barons or {})
    return replace(FIRST, board=board_of(design, built_in_as), decks=decks, **for_edition(design.numbers))


def board_of(design: Design, built_in_as: str = "") -> Board:
    ground = {cell for cell, kind in design.terrain.items() if kind != WILDS} | {c.at for c in design.cities}
    data = {
        "name": design.name or UNTITLED,
        "about": design.about,
        "frame": design.frame,
        "mainline_table": design.mainline_table,
        "terrain": "\n".join(files.terrain_rows(design)),
        "ridges": ["|".join(map(hexes.name, pair)) for pair in sorted(design.ridges) if ground >= {*pair}],
        "mainlines": [{"from": m.ends[0], "to": m.ends[1], "points": m.points} for m in design.mainlines],
        "cities": {
            c.name: {"at": hexes.name(c.at), "colour": c.colour, "cubes": c.cubes} for c in design.cities
        },
    }
    return Board(data, built_in_as)


def carried(text: str) -> str:
    """The bits that a game's code holds: a built-in board's name, or a board with nothing left to supply."""
    bits, name = BitWriter(), text.strip().lower()
    bits.flag(name in BUILT_IN)
    if name in BUILT_IN:
        bits.blob(name.encode())
        return "" if name == USUAL_BOARD else bits.bits()
    design = design_in(text)
    refuse(problems(design))
    design = completed(design)
    packing.pack(replace(design, numbers={k: v for k, v in design.numbers.items() if v != USUAL[k]}), bits)
    return bits.bits()


def uncarried(board_bits: str) -> tuple[Design, str]:
    """The board in those bits, and its name if it is built in. Raises BadCode."""
    bits = BitReader(board_bits)
    if bits.flag():
        name = bits.blob().decode(errors="replace")
        if name not in BUILT_IN:
            raise BadCode(saves.NEWER.format("it is on a board that this one does not have"))
        return completed(built_in(name)), name
    design = packing.unpack(bits)
    if design.cards is None or design.barons is None or bits.position < len(board_bits):
        raise BadCode("This code is damaged: its board is not whole.")
    return replace(design, numbers={**USUAL, **design.numbers}), ""
