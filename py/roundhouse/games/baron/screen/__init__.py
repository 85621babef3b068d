"""The controls for Rail Baron: this routes taps to the desk for the decision at hand."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence

from roundhouse.core.geometry import Box, Point
from roundhouse.core.html import NOTHING, h, join
from roundhouse.core.screen import Frame, Picture, Scene, Tab
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import button
from roundhouse.core.words import listed
from roundhouse.games.baron import lines, pieces
from roundhouse.games.baron.actions import Action, Roll
from roundhouse.games.baron.picture import around, layers, ride_seconds
from roundhouse.games.baron.routes import BALANCED, best_route, plan
from roundhouse.games.baron.screen import marks, panels, reports
from roundhouse.games.baron.screen.desk import Ask, Desk, railroad_near
from roundhouse.games.baron.screen.offers import TASTES
from roundhouse.games.baron.screen.setting_out import Departure, Naming
from roundhouse.games.baron.screen.trade import Bidding, Sale, Shop
from roundhouse.games.baron.screen.travel import Orders, Travel
from roundhouse.games.baron.state import BANK, Phase, State
from roundhouse.games.baron.track import Path

# How long a person needs to take in each kind of event, beyond any ride.
_SECONDS = {
    "roll": 0.35,
    "region": 0.3,
    "destination": 1.1,
    "same city": 1.4,
    "arrive": 0.7,
    "buy": 1.3,
    "train": 1.0,
    "sell": 1.3,
    "short": 0.8,
    "auction": 1.2,
    "bid": 0.5,
    "fees": 1.5,
    "declare": 2.2,
    "rover": 2.2,
    "undeclare": 1.2,
    "bankrupt": 2.2,
    "win": 1.2,
}
_GLANCE = 0.15
_DESKS: dict[Phase, Callable[[State, Sequence[Seat]], Desk]] = {
    Phase.DESTINATION: Departure,
    Phase.REGION: Naming,
    Phase.BUY: Shop,
    Phase.SELL: Sale,
}


class Table:
    def __init__(self) -> None:
        self._orders: defaultdict[int, Orders] = defaultdict(Orders)
        self._person: int | None = None  # the last person to act here
        self._looking: int | None = None  # a railroad tapped, and
        self._pointed: int | None = None  # one under the pointer
        self._sheet: int | None = None
        self._last_move: State | None = None
        self._news: deque[tuple[str, str]] = deque(maxlen=2)  # it outlasts its scene, to fade in its own time
        self._scenes = 0

    def show(self, scene: Scene[State]) -> None:
        self._scene, view = scene, scene.view
        self._looking = self._pointed = None
        self._ahead = _groundwork(view, scene.seats)  # once for the scene, however many frames it has
        if scene.actor is not None:
            self._person = scene.actor
        self._end_runs(view)
        self._rides: dict[int, Path] = {}
        for event in scene.events:
            if event.kind == "move" and event.seat is not None:
                self._rides[event.seat] = self._rides.get(event.seat, ()) + event.data
        self._scenes += 1
        if news := marks.news(view, scene.events, self._ride_seconds()):
            self._news.append((f"news-{self._scenes}", news))
        self._desk = self._open_desk()
        if self._desk and scene.suggestion:
            self._desk.suggest(scene.suggestion[0])
        self._run_home = "".join(
            marks.run_home(view.rules.board, plan(view, seat, BALANCED))
            for seat, player in enumerate(view.players)
            if player.declared and seat != scene.actor and player.dot != view.target(seat)
        )

    def _end_runs(self, view: State) -> None:
        # To meet the same move again is an undo, and running on would only redo it.
        undone = view == self._last_move
        if self._scene.actor is not None and view.phase is Phase.MOVE:
            self._last_move = view
        for seat, orders in self._orders.items():
            if orders.run and (undone or view.to_move is None or orders.run.is_over(view, seat)):
                orders.run = None

    def _rolls_by_itself(self) -> bool:
        """The dice to move are no choice, but a new destination waits until the player has seen it."""
        view = self._scene.view
        return self._scene.actor is not None and view.phase is Phase.ROLL and not _is_setting_out(view)

    def _open_desk(self) -> Desk | None:
        scene, view = self._scene, self._scene.view
        if (scene.actor is None and not scene.suggestion) or self._rolls_by_itself():
            return None
        if view.auction:
            return Bidding(view, view.auction, scene.seats)
        if view.phase in (Phase.ROLL, Phase.MOVE):
            return Travel(view, scene.seats, self._orders[view.turn], scene.draft)
        return _DESKS[view.phase](view, scene.seats)

    def automatic(self) -> Action | None:
        if self._rolls_by_itself():
            return Roll()
        return self._desk.automatic() if isinstance(self._desk, Travel) else None

    def tap(self, intent: str, at: Point | None) -> Sequence[Action]:
        verb, _, rest = intent.partition(" ")
        view = self._scene.view
        if verb == "player":
            self._sheet = _index(rest, len(view.players))
        elif verb == "close":
            self._sheet = None
        elif verb == "look":
            line = _index(rest, len(view.owners))
            self._looking, self._sheet = None if line == self._looking else line, None
        elif verb == "halt":
            for orders in self._orders.values():
                orders.run = None
        elif self._desk:
            self._looking = None
            return self._desk.tap(verb, rest, at)
        elif verb == "board":
            self._looking = railroad_near(view.rules.board, at, range(len(view.owners)), self._looking)
        return ()

    def point(self, intent: str) -> None:
        self._pointed = _index(intent.removeprefix("railroad "), len(self._scene.view.owners))

    def frame(self) -> Frame:
        scene, view, seats = self._scene, self._scene.view, self._scene.seats
        ask = self._desk.ask() if self._desk else Ask(reports.watching(view, seats))
        running = [seat for seat, orders in self._orders.items() if orders.run]
        if running and (self._desk is None or self.automatic()):
            # The page has buttons of its own while the computer moves, so this one goes in the prompt.
            trips = listed(f"{seats[seat].name} is running to {view.bound_for(seat)}" for seat in running)
            halt = h(
                "div.row.on-the-run",
                h("bdi.grow", f"{trips}."),
                button("Stop", "halt", key="Escape", tip="Choose each move yourself again."),
            )
            ask = ask._replace(prompt=join(reports.watching(view, seats), halt), buttons=NOTHING)
        hunter = self._person if scene.actor is None else scene.actor
        return Frame(
            picture=self._picture(ask),
            status=panels.status(view),
            standing=panels.standing(view, seats),
            prompt=join(ask.prompt, reports.alerts(view, seats, hunter)),
            buttons=ask.buttons,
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
            focus=self._focus(ask),
            seconds=self._ride_seconds()
            + _GLANCE
            + sum(_SECONDS.get(event.kind, 0) for event in scene.events),
            draft=ask.draft,
            news=reports.establishing(scene.events, seats),
            ending=reports.ending(view),
            ahead=self._ahead,
        )

    def _ride_seconds(self) -> float:
        return max(map(ride_seconds, self._rides.values()), default=0)

    def _traded(self) -> int | None:
        """The railroad that is under the hammer, or has just changed hands."""
        if auction := self._scene.view.auction:
            return auction.railroad
        return next((event.data for event in self._scene.events if event.kind in ("buy", "sell")), None)

    def _picture(self, ask: Ask) -> Picture:
        scene, view, board = self._scene, self._scene.view, self._scene.view.rules.board
        idle = self._traded() if self._desk is None else None
        line = next((i for i in (self._pointed, self._looking, ask.railroad, idle) if i is not None), None)
        traveller = view.turn if scene.seats[view.turn].is_person or self._person is None else self._person
        glow = "" if line is None else lines.highlight(board, line)
        # Under the track, the glow leaves an owner's colour showing.
        owned = line is not None and view.owners[line] != BANK
        under = {"run-home": self._run_home, "owned-glow": glow if owned else ""}
        over = {
            "used": marks.used(board, view.players[traveller].used),
            "route": "" if glow else ask.route,
            "glow": "" if owned else glow,
        }
        drawn = layers(view, scene.seats, under, over, self._rides) | self._ruler() | {"picks": ask.top}
        # Names go over the route's marks, and figures over names.
        drawn |= {name: drawn.pop(name, "") for name in ("names", "reading")} | dict(self._news)
        return Picture(board.box, {name: piece for name, piece in drawn.items() if piece})

    def _ruler(self) -> dict[str, str]:
        """It lies on the board from the roll of a destination until the dice to move."""
        view, me = self._scene.view, self._scene.view.player
        if view.rules.ruler and me.destination and _is_setting_out(view):
            return pieces.ruler_pieces(view.rules.board, me.origin, me.destination)
        return {}

    def _focus(self, ask: Ask) -> Box | None:
        board = self._scene.view.rules.board
        if self._looking is not None:
            return around(board, board.railroads[self._looking].dots)
        if ask.focus:
            return ask.focus
        if self._rides:
            return around(
                board, (dot for ride in self._rides.values() for s in ride for dot in (s.start, s.end))
            )
        return None


def _groundwork(view: State, seats: Sequence[Seat]) -> Iterator[object]:
    """Most of the planning for each person's trip, the next to move first, and the glow of each railroad."""
    for seat in view.turn, *view.rivals(view.turn):
        if seats[seat].is_person and view.bound_for(seat) and not view.players[seat].out:
            yield from (best_route(view, seat, taste) for taste in TASTES.values())
    yield from (lines.highlight(view.rules.board, line) for line in range(len(view.owners)))


def _is_setting_out(view: State) -> bool:
    return view.phase is Phase.ROLL and not view.player.used


def _index(text: str, limit: int) -> int | None:
    return int(text) if text in map(str, range(limit)) else None
