"""Making a board. This module is the game's `core.workshop.Workshop`."""

from dataclasses import replace
from functools import cache

from roundhouse.core.listing import Listing
from roundhouse.games.europe.rules.board import BUILT_IN
from roundhouse.games.europe.rules.designs import editions, files, packing
from roundhouse.games.europe.rules.designs.design import Design
from roundhouse.games.europe.screen.workshop.draft import Draft
from roundhouse.games.europe.screen.workshop.editor import Editor
from roundhouse.games.europe.screen.workshop.trials import tally

__all__ = ["built_in", "editor", "file", "read", "starting_from", "tally"]


@cache
def built_in() -> dict[str, Listing]:
    return {name: Draft(editions.built_in(name)).listing for name in BUILT_IN}


def starting_from(text: str, name: str) -> Listing:
    return Draft(replace(editions.design_in(text) if text else Design(), name=name)).listing


def read(text: str) -> Listing:
    return Draft(editions.design_in(text)).listing


def file(code: str) -> str:
    return files.write(packing.from_code(code))


def editor(code: str) -> Editor:
    return Editor(packing.from_code(code))
