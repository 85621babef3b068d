"""The controls of Railways of Europe."""

import json
import math
from collections.abc import Callable, Sequence
from contextlib import suppress

from roundhouse.core.drawing import markup, stroke
from roundhouse.core.errors import IllegalAction
from roundhouse.core.geometry import Box, Point
from roundhouse.core.html import Child, join
from roundhouse.core.screen import Frame, Picture, Scene, Sheet, Tab
from roundhouse.core.widgets import heading, hint, warning
from roundhouse.core.words import listed
from roundhouse.games.europe import hexes
from roundhouse.games.europe.hexes import Hex
from roundhouse.games.europe.picture import picture
from roundhouse.games.europe.pieces import mainlines, towns
from roundhouse.games.europe.rules import auction, turns
from roundhouse.games.europe.screen import building, choosing, delivering, marks, opening, panels, suggested
from roundhouse.games.europe.screen.mode import Ask, Mode
from roundhouse.games.europe.state import ACTIONS, AUCTION, BARONS, OVER, State
from roundhouse.games.europe.survey import Course

_MENU: dict[str, Callable[[], Mode]] = {
    "cancel": choosing.ChoosingAction,
    "build": building.ChoosingStart,
    "upgrade": choosing.Upgrading,
    "urbanize": choosing.Developing,
    "cards": choosing.Taking,
    "pass": choosing.Passing,
}
_NEAR_MISS = 0.85 * hexes.PITCH
_WAITING = {BARONS: "is choosing a Baron", AUCTION: "is bidding", ACTIONS: "is taking an action"}


class Table:
    _scene: Scene[State]

    def __init__(self) -> None:
        self._mode: Mode | None = None
        self._suggested: Mode | None = None
        self._plans: dict[int, Course] = {}  # each person's link that takes more than one action
        self._looking_at = ""  # "income", "player 2" or "peek 2"
        self._mainline: int | None = None
        self._happening: tuple[str, Box | None, float] = ("", None, 0.0)
        self._moves = 0

    def show(self, scene: Scene[State]) -> None:
        self._scene, view = scene, scene.view
        self._moves += 1
        self._happening = marks.happening(view, scene.seats, scene.events)
        self._mainline = None
        if self._looking_at.startswith("peek") and len(scene.own_views) > 1:
            self._looking_at = ""
        with suppress(ValueError, TypeError, AttributeError):
            self._plans |= {
                int(seat): tuple(map(int, plan)) for seat, plan in json.loads(scene.draft).items()
            }
        self._suggested = suggested.mode_for(view, scene.suggestion[0]) if scene.suggestion else None
        if scene.actor is None:
            self._mode = None
        elif self._suggested:
            self._mode = self._suggested
        elif view.phase == BARONS:
            offered = scene.own_views[scene.actor].player.offered
            self._mode = opening.KeepingBaron(offered, is_shared=len(scene.own_views) > 1)
        elif view.phase == AUCTION:
            self._mode = opening.Bidding(auction.lowest_bid(view))
        else:
            self._mode = building.resumed(view, self._plans.get(scene.actor, ())) or choosing.ChoosingAction()

    def frame(self) -> Frame:
        view, seats, here = self._scene.view, self._scene.seats, list(self._scene.own_views)
        mode = self._mode or self._suggested
        ask = mode.ask(view, seats) if mode else self._waiting()
        animation, scene_focus, seconds = self._happening
        laying = next((event.data[0] for event in self._scene.events if event.kind == "build"), None)
        line, line_focus = self._lit_mainline()
        box, pieces = picture(
            view, seats, marked=ask.marked, laying=laying, on_track={**ask.on_track, **line}
        )
        return Frame(
            picture=Picture(box, {**pieces, **ask.on_top, f"move {self._moves}": animation}),
            status=panels.status(view),
            standing=panels.standing(view, seats),
            prompt=join(
                heading(None if view.phase == OVER else seats[view.actor], ask.title),
                self._cautions(),
                ask.body,
            ),
            buttons=join(ask.buttons),
            tabs=[
                Tab(
                    "Cards",
                    lambda: panels.display(view, seats),
                    "The cards to be taken, and the goals to be won.",
                ),
                Tab(
                    "Hands",
                    lambda: panels.hands(view, seats, here),
                    "The cards that each player holds, and your Baron.",
                ),
            ],
            sheet=self._sheet() or ask.sheet,
            focus=line_focus or ask.focus or scene_focus,
            seconds=seconds,
            news=panels.news(seats, self._scene.events),
            draft=json.dumps(self._plans) if self._plans else "",
        )

    def _cautions(self) -> Child:
        view = self._scene.view
        if not self._mode or view.phase != ACTIONS or turns.actions_left(view) > 1:
            return None
        start = getattr(self._mode, "start", ())
        doomed = [link.start for link in view.unfinished(view.actor) if link.path[-2:] != start]
        if doomed:
            return warning(f"Unless this action finishes it, your link from {listed(doomed)} is lost.")
        is_final = view.actor == view.order[-1] and isinstance(self._mode, choosing.ChoosingAction)
        return is_final and hint("This action ends the turn, so it cannot be taken back.")

    def _waiting(self) -> Ask:
        view = self._scene.view
        if view.phase == OVER:
            return Ask("The game is over", hint("Tap a player to see their Baron and their cards."))
        return Ask(_WAITING[view.phase], view.phase == AUCTION and opening.bids(view, self._scene.seats))

    def _lit_mainline(self) -> tuple[dict[str, str], Box | None]:
        if self._mainline is None:
            return {}, None
        board = self._scene.view.board
        line = board.mainlines[self._mainline]
        ends = [board.cities[end].at for end in line.ends]
        glow = stroke(mainlines.arc(board, line), towns.GLOW, 22, opacity=0.8)
        return {"mainline": markup(glow, *map(marks.ring, ends))}, marks.around(ends)

    def _sheet(self) -> Sheet | None:
        scene, (what, _, seat) = self._scene, self._looking_at.partition(" ")
        if what == "income":
            return panels.income_sheet(scene.view, scene.seats)
        if what:
            own_view = scene.own_views.get(int(seat))
            return panels.player_sheet(scene.view, scene.seats, int(seat), own_view, peeking=what == "peek")
        return None

    def tap(self, intent: str, at: Point | None) -> Sequence[object]:
        view, (verb, _, rest) = self._scene.view, intent.partition(" ")
        cell = None if at is None else self._cell_at(at)
        self._mainline = int(rest) if verb == "mainline" and self._mainline != int(rest) else None
        if verb in ("income", "player"):
            self._looking_at = intent
        elif verb == "peek":
            self._looking_at = self._looking_at.replace("player", "peek")
        elif verb == "close" and self._looking_at:
            self._looking_at = ""
        elif verb == "mainline":
            pass
        elif self._mode and view.phase == ACTIONS:
            self._mode = self._during_action(self._mode, intent, cell)
        elif verb == "card":
            raise IllegalAction("Taking a card is an action, for one of your three rounds.")
        elif cell in view.board.city_at:
            raise IllegalAction(panels.city_facts(view, self._scene.seats, view.board.city_at[cell]))
        elif self._mode:
            self._mode = self._mode.tap(view, intent, cell)
        if isinstance(self._mode, building.Shaping):
            self._plans[view.actor] = self._mode.course
        return ()

    def _during_action(self, mode: Mode, intent: str, cell: Hex | None) -> Mode:
        view, (verb, _, rest) = self._scene.view, intent.partition(" ")
        if intent in _MENU:
            return _MENU[intent]()
        if verb == "deliver":
            return delivering.ChoosingCube.of(view)
        if verb == "from":
            return building.ChoosingStart().tap(view, f"city {rest}", None)
        if verb == "card":
            return choosing.Taking.of(view, rest)
        if verb == "cube":
            colour, _, city = rest.partition(" ")
            return delivering.ChoosingRoute.of(view, city, colour)
        return mode.tap(view, intent, cell)

    def _cell_at(self, at: Point) -> Hex:
        """A finger that just misses a city means that city, unless it is shaping track hex by hex."""
        if not isinstance(self._mode, building.Shaping):
            city = min(self._scene.view.board.city_at, key=lambda cell: math.dist(hexes.centre(cell), at))
            if math.dist(hexes.centre(city), at) < _NEAR_MISS:
                return city
        return hexes.under(at)

    def point(self, intent: str) -> None:
        """Nothing here depends on hovering."""

    def automatic(self) -> None:
        """Every move is the player's to make."""
