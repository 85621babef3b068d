"""The registry. A game is a folder here and a name in NAMES; each part is imported when first used."""

from collections.abc import Mapping
from functools import lru_cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Protocol, cast

from roundhouse.core.coach import Coach
from roundhouse.core.drawing import Box
from roundhouse.core.errors import BadSetup
from roundhouse.core.game import Bot, Game
from roundhouse.core.guide import Guide
from roundhouse.core.screen import Companion, Picture, Screen
from roundhouse.core.words import listed

NAMES = (
    "europe",
    "baron",
    "tiles",
)  # fmt: skip


class Art(Protocol):
    """A game's `art` module: the drawings made when the site is built, which the page never imports."""

    def backdrop(self, game: Any) -> str:
        """The board's fixed layer, as SVG markup in the picture's coordinates. It may be empty."""

    def cover(self) -> tuple[Box, str]:
        """A picture for the start screen, about 3 wide to 2 high."""


def _part(name: str, part: str) -> Any:
    if name not in NAMES:
        raise BadSetup(f"There is no game called {name!r}. Choose {listed(NAMES, 'or')}.")
    return import_module(f"{__name__}.{name}.{part}")


def versions(name: str) -> Mapping[int, Game[Any, Any]]:
    """Every released version of a game's rules, by number."""
    return {game.version: game for game in _part(name, "game").VERSIONS}


def rules(name: str) -> Game[Any, Any]:
    """The rules that a new game uses."""
    known = versions(name)
    return known[max(known)]


def bots(name: str) -> Mapping[str, Bot[Any, Any]]:
    """A game's computer players, by level."""
    return cast("Mapping[str, Bot[Any, Any]]", _part(name, "bots").LEVELS)


def bot(name: str, level: str) -> Bot[Any, Any]:
    known = bots(name)
    if level not in known:
        raise BadSetup(f"{rules(name).about.title} has no {level!r} player. Choose {listed(known, 'or')}.")
    return known[level]


def screen(name: str) -> Screen[Any]:
    """Fresh controls for one game at the table."""
    return cast("Screen[Any]", _part(name, "screen").Table())


@lru_cache
def has(name: str, part: str) -> bool:
    """Whether a game has one of the optional parts, `coach`, `guide` and `companion`."""
    return name in NAMES and find_spec(f"{__name__}.{name}.{part}") is not None


def coach(name: str) -> Coach:
    return cast("Coach", _part(name, "coach"))


def guide(name: str) -> Guide:
    return cast("Guide", _part(name, "guide"))


def companion(name: str) -> type[Companion] | None:
    return cast("type[Companion]", _part(name, "companion").Companion) if has(name, "companion") else None


def picture(name: str, view: Any, seats: Any) -> Picture:
    """A position at rest, without any controls."""
    return cast("Picture", _part(name, "picture").picture(view, seats))


def art(name: str) -> Art:
    return cast("Art", _part(name, "art"))
