"""The registry. A game is a folder here, and its definition in this list."""

from collections.abc import Mapping
from typing import Any

from roundhouse.core.definition import GameDefinition
from roundhouse.core.errors import BadSetup
from roundhouse.core.game import Bot, Game
from roundhouse.core.words import listed
from roundhouse.games.baron.definition import BARON
from roundhouse.games.europe.definition import EUROPE
from roundhouse.games.tiles.definition import TILES

DEFINITIONS: tuple[GameDefinition[Any, Any], ...] = (EUROPE, BARON, TILES)
NAMES = tuple(each.name for each in DEFINITIONS)


def definition(name: str) -> GameDefinition[Any, Any]:
    if name not in NAMES:
        raise BadSetup(f"There is no game called {name!r}. Choose {listed(NAMES, 'or')}.")
    return DEFINITIONS[NAMES.index(name)]


def versions(name: str) -> Mapping[int, Game[Any, Any]]:
    """Every released version of a game's rules, by number."""
    return {game.version: game for game in definition(name).versions()}


def rules(name: str, board: str | None = None) -> Game[Any, Any]:
    """The rules that a new game uses, on the usual board or another."""
    if not isinstance(board, str | None):
        raise BadSetup(
            f"A board is given as its name, or as the text of its file, not {type(board).__name__}."
        )
    known = versions(name)
    newest = known[max(known)]
    return newest.on_board(board) if board else newest


def bots(name: str) -> Mapping[str, Bot[Any, Any]]:
    """A game's computer players, by level."""
    return definition(name).bots()


def bot(name: str, level: str) -> Bot[Any, Any]:
    known = bots(name)
    if not isinstance(level, str) or level not in known:
        raise BadSetup(f"{rules(name).about.title} has no {level!r} player. Choose {listed(known, 'or')}.")
    return known[level]
