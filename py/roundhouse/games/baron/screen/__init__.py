"""The controls for Rail Baron: the mode for the decision at hand, and what outlasts one move."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace

from roundhouse.core.geometry import Point
from roundhouse.core.html import Html, h, join
from roundhouse.core.intents import Common, Intent, ShowPlayer
from roundhouse.core.modes import Controls, Mode, Prompt
from roundhouse.core.screen import Frame, Picture, Scene, Tab
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import button
from roundhouse.core.words import listed
from roundhouse.games.baron.analysis.offers import PREFERENCES, Aim
from roundhouse.games.baron.analysis.routes import BALANCED, best_route, plan
from roundhouse.games.baron.drawing import lines, marks, pieces
from roundhouse.games.baron.drawing.picture import layers
from roundhouse.games.baron.rules import events
from roundhouse.games.baron.rules.actions import Action
from roundhouse.games.baron.rules.state import Phase, State
from roundhouse.games.baron.screen import panels, reports
from roundhouse.games.baron.screen.animation import animate
from roundhouse.games.baron.screen.intents import Do, ShowRailroad
from roundhouse.games.baron.screen.pointing import railroad_near
from roundhouse.games.baron.screen.runs import Run
from roundhouse.games.baron.screen.setting_out import Departure, Naming, Swapping
from roundhouse.games.baron.screen.trade import Bidding, Sale, Shop
from roundhouse.games.baron.screen.travel import Travel

_Decision = Departure | Swapping | Naming | Travel | Shop | Sale | Bidding


class BaronScreen:
    def __init__(self) -> None:
        self._controls = Controls(self._begin, self._suggest)
        self._prompted: tuple[Mode[State] | None, Prompt] | None = None  # a hover does not change it
        self._aims: dict[int, Aim] = {}  # the kind of route that each person last picked
        self._runs: dict[int, Run] = {}
        self._person: int | None = None  # the last person to act here
        self._looking: int | None = None  # a railroad tapped, and
        self._pointed: int | None = None  # one under the pointer
        self._sheet: int | None = None
        self._last_move: State | None = None
        self._news: deque[tuple[str, str]] = deque(maxlen=2)  # it outlasts its scene, to fade in its own time
        self._scenes = 0

    def show(self, scene: Scene[State]) -> None:
        self._scene = scene = _with_own_cash(scene)
        view = scene.view
        self._figures: tuple[Html, Html] | None = None
        self._pointed = self._prompted = None
        if scene.actor is not None or not scene.events:  # a rival's move leaves a waiting player to look
            self._looking = None
        self._ahead = _groundwork(view, scene.seats)  # once for the scene, however many frames it has
        if scene.actor is not None:
            self._person = scene.actor
        self._end_runs(view)
        self._animation = animate(scene)
        self._scenes += 1
        if news := self._animation.pieces["news"]:
            self._news.append((f"news-{self._scenes}", news))
        self._controls.show(scene)
        self._run_home = "".join(
            marks.run_home(view.rules.board, plan(view, seat, BALANCED))
            for seat, player in enumerate(view.players)
            if player.declared and seat != scene.actor and player.dot != view.target(seat)
        )

    def _end_runs(self, view: State) -> None:
        # To meet the same move again is an undo, and running on would only redo it.
        if view == self._last_move or view.to_move is None:
            self._runs.clear()
        if self._scene.actor is not None and view.phase is Phase.MOVE:
            self._last_move = view
        self._runs = {seat: run for seat, run in self._runs.items() if not run.is_over(view, seat)}

    def _begin(self, scene: Scene[State]) -> _Decision | None:
        view = scene.view
        if scene.actor is not None and reports.only_choice(view):
            return None
        match view.phase:
            case Phase.ROLL if view.may_swap:
                return Swapping()
            case Phase.DESTINATION:
                return Departure()
            case Phase.REGION:
                return Naming()
            case Phase.ROLL | Phase.MOVE:
                travel = Travel.begin(view, self._aims.get(view.turn, Aim.BALANCED), scene.draft)
                if view.phase is Phase.MOVE and (run := self._runs.pop(view.turn, None)):
                    travel = travel.on_run(view, run)
                    if not travel.stopped:
                        self._runs[view.turn] = run.further(view, travel.beyond(view))
                return travel
            case Phase.BUY:
                return Shop.begin(view)
            case Phase.SELL:
                return Sale()
            case Phase.AUCTION if view.auction:
                return Bidding(view.auction)
        return None

    def _suggest(self, scene: Scene[State]) -> Mode[State] | None:
        mode = self._controls.own or self._begin(scene)
        return mode.suggesting(scene.view, scene.suggestion[0]) if isinstance(mode, _Decision) else None

    def idea(self) -> Sequence[object]:
        return self._controls.idea(Do.CONFIRM)

    def automatic(self) -> Action | None:
        view, mode = self._scene.view, self._controls.own
        if self._scene.actor is not None and (action := reports.only_choice(view)):
            return action
        if isinstance(mode, Travel) and view.phase is Phase.MOVE and view.turn in self._runs:
            return mode.action(view)
        return None

    def tap(self, intent: Intent, at: Point | None) -> Sequence[object]:
        view = self._scene.view
        match intent:
            case ShowPlayer(seat):
                self._sheet = seat
            case Common.CLOSE:
                self._sheet = None
            case ShowRailroad(line):
                self._looking, self._sheet = None if line == self._looking else line, None
            case Do.STOP:
                self._runs.clear()
            case Common.BOARD if self._controls.mode is None:
                self._looking = railroad_near(view.rules.board, at, range(len(view.owners)), self._looking)
            case _:
                self._looking = None
                actions, mode = self._controls.tap(intent, at), self._controls.mode
                if isinstance(mode, Travel):
                    self._aims[view.turn] = mode.aim
                    if actions and intent is Do.RUN:
                        self._runs[view.turn] = Run.starting(view, mode.beyond(view))
                return actions
        return ()

    def point(self, intent: Intent | None) -> None:
        self._pointed = intent.railroad if isinstance(intent, ShowRailroad) else None

    def frame(self) -> Frame:
        view, seats, prompt = self._scene.view, self._scene.seats, self._prompt()
        if self._looking is not None:
            board = view.rules.board
            focus, names = marks.looking_at(view, board.railroads[self._looking].dots)
            prompt = prompt._replace(focus=focus, over={**prompt.over, **names})
        self._figures = self._figures or (panels.status(view), panels.standing(view, seats))
        status, standing = self._figures
        return Frame(
            picture=self._picture(prompt),
            status=status,
            standing=standing,
            prompt=join(prompt.words, reports.alerts(view, seats, self._person)),
            buttons=join(prompt.buttons),
            tabs=[
                Tab(
                    "Railroads",
                    lambda: panels.railroads(view, seats, self._looking),
                    "Every line, with its cities and its price or owner.",
                ),
                Tab("Odds", lambda: panels.odds(view, self._person), "How often each destination is rolled."),
            ],
            log_first=True,
            sheet=None if self._sheet is None else panels.player_sheet(view, seats, self._sheet),
            focus=prompt.focus or self._animation.focus,
            seconds=self._animation.seconds,
            draft=self._controls.draft(),
            is_hint=self._controls.hint is not None,
            news=self._animation.news,
            ending=reports.ending(view),
            ahead=self._ahead,
        )

    def _prompt(self) -> Prompt:
        scene, mode = self._scene, self._controls.mode
        if self._prompted is None or self._prompted[0] is not mode:
            self._prompted = mode, mode.prompt(scene) if mode else _watching(scene)
        prompt = self._prompted[1]
        if self._runs and (mode is None or self.automatic()):
            # The page has buttons of its own while the computer moves, so this one goes in the prompt.
            view, seats = scene.view, scene.seats
            trips = listed(
                f"{seats[seat].name} is running to {view.bound_for(seat)}" for seat in sorted(self._runs)
            )
            stop = button("Stop", Do.STOP, key="Escape", tip="Choose each move yourself again.")
            words = reports.watching(view, seats), h("div.row.on-the-run", h("bdi.grow", f"{trips}."), stop)
            return prompt._replace(words=words, buttons=None)
        # After a roll, the way back from a hint is among the buttons.
        if self._controls.hint and scene.actor is not None and scene.view.phase is not Phase.MOVE:
            return prompt._replace(
                words=(prompt.words, button("Put the hint away", Common.CANCEL, key="Escape"))
            )
        return prompt

    def _picture(self, prompt: Prompt) -> Picture:
        view, seats = self._scene.view, self._scene.seats
        board, me = view.rules.board, view.player
        marked = dict(
            marks.glow(view, self._looking if self._pointed is None else self._pointed) or prompt.under
        )
        traveller = view.turn if seats[view.turn].is_person or self._person is None else self._person
        under = {"run-home": self._run_home, "owned-glow": marked.pop("owned-glow", "")}
        drawn = layers(view, seats, under, {"used": marks.used(board, view.players[traveller].used)} | marked)
        drawn |= self._animation.pieces
        del drawn["news"]
        # The ruler lies on the board from the roll of a destination until the dice to move.
        if view.rules.ruler and me.destination and reports.is_setting_out(view):
            drawn |= pieces.ruler(view.edition, me.origin, me.destination)
        drawn |= prompt.over
        # Names go over the route's marks, and figures over names.
        drawn |= {name: drawn.pop(name, "") for name in ("names", "large-names", "reading")} | dict(
            self._news
        )
        return Picture(board.box, {name: piece for name, piece in drawn.items() if piece})


def _with_own_cash(scene: Scene[State]) -> Scene[State]:
    """Secret cash is shown to its owner: always on their own device, and at a shared one on their move."""
    if scene.view.rules.secret_cash is None:
        return scene
    views = scene.own_views
    viewer = next(iter(views)) if len(views) == 1 else scene.actor
    return replace(scene, view=views[viewer]) if viewer is not None and viewer in views else scene


def _watching(scene: Scene[State]) -> Prompt:
    """With nothing to decide, the board shows the railroad that is under the hammer, or has changed hands."""
    view = scene.view
    if scene.actor is not None and reports.is_setting_out(view):  # the new trip, until its dice roll
        focus, names = marks.looking_at(view, [view.target(view.turn), view.player.dot])
        return Prompt(reports.watching(view, scene.seats), over=names, focus=focus)
    traded = (event.railroad for event in scene.events if isinstance(event, events.Bought | events.Sold))
    line = view.auction.railroad if view.auction else next(traded, None)
    return Prompt(reports.watching(view, scene.seats), under=marks.glow(view, line))


def _groundwork(view: State, seats: Sequence[Seat]) -> Iterator[object]:
    """Most of the planning for each person's trip, the next to move first, and the glow of each railroad."""
    for seat in view.turn, *view.rivals(view.turn):
        if seats[seat].is_person and view.bound_for(seat) and not view.players[seat].out:
            yield from (best_route(view, seat, preference) for preference in PREFERENCES.values())
    yield from (lines.highlight(view.rules.board, line) for line in range(len(view.owners)))
