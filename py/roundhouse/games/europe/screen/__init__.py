"""The controls of Railways of Europe."""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from roundhouse.core.errors import IllegalAction, OutOfTurn
from roundhouse.core.geometry import Box, Point
from roundhouse.core.html import join
from roundhouse.core.intents import Common, Intent, ShowPlayer
from roundhouse.core.modes import Controls, Mode, Prompt
from roundhouse.core.screen import Frame, Picture, Scene, Sheet, Tab
from roundhouse.core.widgets import heading, hint
from roundhouse.games.europe.analysis.routing import Course
from roundhouse.games.europe.drawing.picture import picture
from roundhouse.games.europe.rules import auction, hexes
from roundhouse.games.europe.rules.board import USUAL_BOARD
from roundhouse.games.europe.rules.events import Built
from roundhouse.games.europe.rules.state import ACTIONS, AUCTION, BARONS, OVER, State
from roundhouse.games.europe.screen import building, choosing, marks, opening, panels
from roundhouse.games.europe.screen.animation import animate
from roundhouse.games.europe.screen.intents import Do, PickCard, ShowMainline
from roundhouse.games.europe.screen.prompts import tapped_city
from roundhouse.games.europe.screen.suggested import suggest
from roundhouse.games.europe.screen.threats import Threats

_WAITING = {BARONS: "is choosing a Baron", AUCTION: "is bidding", ACTIONS: "is taking an action"}
_AROUND_CITIES = 100  # room for their names
_CARDS_TIP = "The cards to be taken, and the goals to be won."
_HANDS_TIP = "The cards that each player holds, and your Baron."


def _waiting(scene: Scene[State]) -> Prompt:
    view = scene.view
    if view.phase == OVER:
        held = panels.held(view, "their Baron", "their cards") or "where their points came from"
        return Prompt((heading(None, "The game is over"), hint(f"Tap a player to see {held}.")))
    return Prompt(
        (
            heading(scene.seats[view.actor], _WAITING[view.phase]),
            view.phase == AUCTION and opening.bids(scene),
            bool(scene.own_views) and hint("While you wait, tap two cities to price a link."),
        )
    )


def _all_cities(view: State) -> Box | None:
    """Where a game opens. A phone shows the middle of a board, and on most that is not where the land is."""
    if view.links or view.board.built_in_as == USUAL_BOARD:
        return None
    return Box.around((hexes.centre(city.at) for city in view.board.cities.values()), _AROUND_CITIES)


def _tabs(scene: Scene[State]) -> list[Tab]:
    hands = Tab("Hands", partial(panels.hands, scene), _HANDS_TIP)
    if scene.view.decks.cards:
        return [Tab("Cards", partial(panels.display, scene), _CARDS_TIP), hands]
    return [hands] if scene.view.decks.barons else []


class EuropeScreen:
    _scene: Scene[State]

    def __init__(self) -> None:
        self._controls = Controls(self._begin, suggest)
        # Each person's link that takes more than one action. It is the draft, and outlasts their mode.
        self._plans: dict[int, Course] = {}
        self._looking_at: Intent | None = None  # what opened the dialog: `Do.INCOME` or a `ShowPlayer`
        self._peeks = 0  # taps towards the Baron in that dialog
        self._mainline: int | None = None
        self._threats = Threats()
        self._scenes = 0

    def _begin(self, scene: Scene[State]) -> Mode[State]:
        view = scene.view
        if view.phase == BARONS:
            return opening.KeepingBaron()
        if view.phase == AUCTION:
            return opening.Bidding(auction.lowest_bid(view))
        return building.resumed(view, self._plans.get(view.actor, ())) or choosing.ChoosingAction()

    def show(self, scene: Scene[State]) -> None:
        self._scene, self._animation = scene, animate(scene)
        if scene.actor is not None or not scene.events:  # a rival's move leaves a waiting player to look
            self._mainline = None
        self._status, self._standing = panels.status(scene.view), panels.standing(scene)
        self._scenes += 1
        if len(scene.own_views) > 1:
            self._peeks = 0
        with suppress(ValueError, TypeError, AttributeError):
            self._plans |= {
                int(seat): tuple(map(int, plan)) for seat, plan in json.loads(scene.draft).items()
            }
        self._controls.show(scene)

    def frame(self) -> Frame:
        scene, mode, animation = self._scene, self._controls.mode, self._animation
        prompt = mode.prompt(scene) if mode else _waiting(scene)
        is_at_rest = isinstance(mode, choosing.ChoosingAction | opening.Bidding | None)
        line, line_focus = (
            ({}, None) if self._mainline is None else marks.mainline(scene.view.board, self._mainline)
        )
        box, pieces = picture(
            scene.view,
            scene.seats,
            laying=next((event.link for event in scene.events if isinstance(event, Built)), None),
            planned=mode.course if isinstance(mode, building.Shaping) else (),
            on_track={**prompt.under, **line},
            mainline_tap=ShowMainline,
        )
        # A new name makes a new element, so that the same move twice is shown twice.
        moving = {f"{name} {self._scenes}": piece for name, piece in animation.pieces.items()}
        return Frame(
            picture=Picture(box, {**pieces, **prompt.over, **moving}),
            status=self._status,
            standing=self._standing,
            prompt=join(prompt.words, is_at_rest and self._threats.warning(scene)),
            buttons=join(prompt.buttons),
            tabs=_tabs(scene),
            sheet=self._sheet() or prompt.sheet,
            focus=line_focus or prompt.focus or animation.focus or _all_cities(scene.view),
            seconds=animation.seconds,
            news=animation.news,
            draft=json.dumps(self._plans) if self._plans else "",
            is_hint=self._controls.hint is not None,
        )

    def _sheet(self) -> Sheet | None:
        if isinstance(self._looking_at, ShowPlayer):
            return panels.player_sheet(self._scene, self._looking_at.seat, self._peeks)
        return panels.income_sheet(self._scene) if self._looking_at else None

    def tap(self, intent: Intent, at: Point | None) -> Sequence[object]:
        if isinstance(intent, ShowMainline):
            self._mainline = None if self._mainline == intent.index else intent.index
            return ()
        self._mainline = None
        if intent is Do.INCOME or isinstance(intent, ShowPlayer):
            self._looking_at, self._peeks = intent, 0
        elif self._looking_at and intent is Do.PEEK:
            self._peeks += 1
        elif self._looking_at and intent is Common.CLOSE:
            self._looking_at = None
        else:
            self._steer(intent, at)
        return ()

    def _steer(self, intent: Intent, at: Point | None) -> None:
        controls, view = self._controls, self._scene.view
        if intent is Common.CANCEL and controls.hint:
            controls.tap(intent, at)
        elif self._scene.actor is None or view.phase != ACTIONS:
            if isinstance(intent, PickCard):
                raise IllegalAction(
                    f"Taking a card is an action, for one of your {view.edition.rounds} rounds."
                )
            if city := tapped_city(view, intent, at):
                raise OutOfTurn(panels.city_facts(self._scene, city))
            controls.tap(intent, at)
        elif mode := choosing.started_by(view, intent):
            controls.own, controls.hint = mode, None
        else:
            controls.tap(intent, at)
        if isinstance(controls.own, building.Shaping):
            self._plans[view.actor] = controls.own.course

    def point(self, intent: Intent | None) -> None:
        """Nothing here depends on hovering."""

    def idea(self) -> Sequence[object]:
        return self._controls.idea()

    def automatic(self) -> None:
        """Every move is the player's to make."""
