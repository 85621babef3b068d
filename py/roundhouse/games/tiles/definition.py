"""What this game offers. Each part is imported when it is first used."""

from __future__ import annotations

from typing import TYPE_CHECKING

from roundhouse.core.definition import GameDefinition, Tuning

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from roundhouse.core.coach import Coach
    from roundhouse.core.daily import Deal
    from roundhouse.core.definition import Art
    from roundhouse.core.game import Bot, Game
    from roundhouse.core.guide import Guide
    from roundhouse.core.planning import Planner
    from roundhouse.core.screen import Picture, Screen
    from roundhouse.core.seats import Seat
    from roundhouse.games.tiles.rules.actions import Action
    from roundhouse.games.tiles.rules.state import State


def _versions() -> Sequence[Game[State, Action]]:
    from roundhouse.games.tiles.rules.game import VERSIONS

    return VERSIONS


def _bots() -> Mapping[str, Bot[State, Action]]:
    from roundhouse.games.tiles.bots import LEVELS

    return LEVELS


def _tuning() -> Tuning[State, Action]:
    from roundhouse.games.tiles.bots.tuning import TUNING

    return TUNING


def _picture(view: State, seats: Sequence[Seat]) -> Picture:
    from roundhouse.games.tiles.drawing.picture import picture

    return picture(view, seats)


def _screen() -> Screen[State]:
    from roundhouse.games.tiles.screen import TilesScreen

    return TilesScreen()


def _planner() -> Planner[State, Action]:
    from roundhouse.games.tiles.screen.planner import TilesPlanner

    return TilesPlanner()


def _art() -> Art:
    from roundhouse.games.tiles.drawing import art

    return art


def _coach() -> Coach:
    from roundhouse.games.tiles.help import coach

    return coach


def _guide() -> Guide:
    from roundhouse.games.tiles.help import guide

    return guide


def _better_note(key: str, one: str, other: str) -> str:
    from roundhouse.games.tiles.analysis.records import better_note

    return better_note(key, one, other)


def _challenge(view: State) -> tuple[str, int, bool] | None:
    from roundhouse.games.tiles.analysis.records import result

    if view.solo_challenge is None:
        return None
    kept = result(view)
    return view.challenge, kept.stars if kept else 0, kept is None


def _daily(date: str) -> Deal:
    from roundhouse.games.tiles.rules.daily import deal

    return deal(date)


TILES = GameDefinition(
    "tiles",
    _versions,
    _bots,
    _tuning,
    _picture,
    _screen,
    _art,
    _coach,
    _guide,
    better_note=_better_note,
    challenge=_challenge,
    daily=_daily,
    planner=_planner,
    of_the_day="A Challenge",
)
