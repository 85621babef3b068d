"""What this game offers. Each part is imported when it is first used."""

from __future__ import annotations

from typing import TYPE_CHECKING

from roundhouse.core.definition import GameDefinition, Tuning

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from roundhouse.core.coach import Coach
    from roundhouse.core.definition import Art
    from roundhouse.core.game import Bot, Game
    from roundhouse.core.guide import Guide
    from roundhouse.core.planning import Planner
    from roundhouse.core.puzzles import Puzzle
    from roundhouse.core.screen import Picture, Screen
    from roundhouse.core.seats import Seat
    from roundhouse.core.workshop import Workshop
    from roundhouse.games.europe.rules.actions import Action
    from roundhouse.games.europe.rules.state import State


def _versions() -> Sequence[Game[State, Action]]:
    from roundhouse.games.europe.rules.game import VERSIONS

    return VERSIONS


def _bots() -> Mapping[str, Bot[State, Action]]:
    from roundhouse.games.europe.bots import LEVELS

    return LEVELS


def _tuning() -> Tuning[State, Action]:
    from roundhouse.games.europe.bots.tuning import TUNING

    return TUNING


def _picture(view: State, seats: Sequence[Seat]) -> Picture:
    from roundhouse.games.europe.drawing.picture import picture

    return picture(view, seats)


def _own_backdrop(view: State) -> str:
    from roundhouse.games.europe.drawing.printing.backdrop import backdrop

    return view.edition.cache.of(backdrop)(view.edition)


def _screen() -> Screen[State]:
    from roundhouse.games.europe.screen import EuropeScreen

    return EuropeScreen()


def _planner() -> Planner[State, Action]:
    from roundhouse.games.europe.screen.planner import EuropePlanner

    return EuropePlanner()


def _art() -> Art:
    from roundhouse.games.europe.drawing import art

    return art


def _coach() -> Coach:
    from roundhouse.games.europe.help import coach

    return coach


def _guide() -> Guide:
    from roundhouse.games.europe.help import guide

    return guide


def _workshop() -> Workshop:
    from roundhouse.games.europe.screen import workshop

    return workshop


def _puzzle(written: str) -> Puzzle:
    from roundhouse.games.europe.screen.puzzle import EuropePuzzle

    return EuropePuzzle(written)


EUROPE = GameDefinition(
    "europe",
    _versions,
    _bots,
    _tuning,
    _picture,
    _screen,
    _art,
    _coach,
    _guide,
    own_backdrop=_own_backdrop,
    workshop=_workshop,
    puzzle=_puzzle,
    planner=_planner,
    of_the_day="A puzzle",
)
