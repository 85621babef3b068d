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
    from roundhouse.core.screen import Companion, Picture, Screen
    from roundhouse.core.seats import Seat
    from roundhouse.games.baron.rules.actions import Action
    from roundhouse.games.baron.rules.state import State


def _versions() -> Sequence[Game[State, Action]]:
    from roundhouse.games.baron.rules.game import VERSIONS

    return VERSIONS


def _bots() -> Mapping[str, Bot[State, Action]]:
    from roundhouse.games.baron.bots import LEVELS

    return LEVELS


def _tuning() -> Tuning[State, Action]:
    from roundhouse.games.baron.bots.tuning import TUNING

    return TUNING


def _picture(view: State, seats: Sequence[Seat]) -> Picture:
    from roundhouse.games.baron.drawing.picture import picture

    return picture(view, seats)


def _screen() -> Screen[State]:
    from roundhouse.games.baron.screen import BaronScreen

    return BaronScreen()


def _planner() -> Planner[State, Action]:
    from roundhouse.games.baron.screen.planner import BaronPlanner

    return BaronPlanner()


def _art() -> Art:
    from roundhouse.games.baron.drawing import art

    return art


def _coach() -> Coach:
    from roundhouse.games.baron.help import coach

    return coach


def _guide() -> Guide:
    from roundhouse.games.baron.help import guide

    return guide


def _companion() -> type[Companion]:
    from roundhouse.games.baron.screen.companion import Companion

    return Companion


def _daily(date: str) -> Deal:
    from roundhouse.games.baron.rules.daily import deal

    return deal(date)


BARON = GameDefinition(
    "baron",
    _versions,
    _bots,
    _tuning,
    _picture,
    _screen,
    _art,
    _coach,
    _guide,
    _companion,
    daily=_daily,
    planner=_planner,
    of_the_day="A Quick game",
)
