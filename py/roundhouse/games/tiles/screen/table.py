"""The screen: whose landscape is shown, and where each tap goes."""

import re
from collections.abc import Sequence
from functools import partial

from roundhouse.core.errors import IllegalAction
from roundhouse.core.geometry import Box, Point
from roundhouse.core.html import NOTHING, Html, join
from roundhouse.core.screen import Frame, Picture, Scene, Tab
from roundhouse.core.widgets import button, heading, hint
from roundhouse.games.tiles import picture
from roundhouse.games.tiles.actions import Action, Put, parse
from roundhouse.games.tiles.board import Board
from roundhouse.games.tiles.challenges import CHALLENGES
from roundhouse.games.tiles.compass import Cell, cell_text
from roundhouse.games.tiles.drawing.geometry import SIZE
from roundhouse.games.tiles.regions import Part, region
from roundhouse.games.tiles.scoring import Tally, tally
from roundhouse.games.tiles.screen import canvas, marks, panels, prompts, records, thumbs
from roundhouse.games.tiles.screen.arranging import Arranging
from roundhouse.games.tiles.screen.draft import Draft, arranged, restored
from roundhouse.games.tiles.state import State
from roundhouse.games.tiles.tiles import BARN

_SECONDS = {"take": 0.6, "lay": 0.6, "put": 0.75, "discard": 0.5}


def _place(text: str) -> tuple[Cell, int] | None:
    """A cell such as "2,-1", and the number after it if there is one."""
    found = re.fullmatch(r"(-?\d{1,3}),(-?\d{1,3})(?: (\d))?", text)
    return ((int(found[1]), int(found[2])), int(found[3] or 0)) if found else None


class Table:
    _scene: Scene[State]

    def __init__(self) -> None:
        self._hands: Arranging | None = None
        self._last: Arranging | None = None  # comes back if its position does, as after an undo
        self._advice: Draft | None = None
        self._box: Box | None = None
        self._shown = 0
        self._pasture: Part | None = None
        self._tallies: list[Tally] = []  # of the last frame: a tap changes one player at most

    def show(self, scene: Scene[State]) -> None:
        view = scene.view
        self._ahead = canvas.drawings(view)  # each frame of this scene carries on where the last stopped
        # A hint that was only looked at must not replace the player's own work.
        only_looked = self._is_advice and self._scene.view == view
        if self._hands and self._scene.actor is not None and not only_looked:
            self._last = self._hands
        self._scene, self._hands, self._pasture, self._advice, self._box = scene, None, None, None, None
        if scene.actor is not None and not view.starts:
            same = self._last and self._last.draft.base == view and not scene.draft
            self._hands = self._last if same else Arranging(restored(view, scene.draft))
        if scene.suggestion and not view.starts:
            self._last = self._hands or self._last
            self._advice = arranged(view, (parse(str(action)) for action in scene.suggestion))
            self._hands = Arranging(self._advice)
            self._hands.hold(None)
        movers = [event.seat for event in scene.events if event.seat is not None]
        if view.waiting:
            self._shown = movers[0] if movers and scene.actor is None else view.waiting[0]
        else:
            self._shown = next(iter(scene.own_views), 0)
            if scene.own_views:
                records.keep(scene.notebook, view, scene.seed_date)

    @property
    def _is_advice(self) -> bool:
        """Whether what is arranged is a suggestion that the player has not changed."""
        return self._hands is not None and self._hands.draft is self._advice

    @property
    def _view(self) -> State:
        """The position as it would be if the turn being arranged were played."""
        return self._hands.draft.state if self._hands else self._scene.view

    @property
    def _board(self) -> Board:
        return self._view.players[self._shown].board

    @property
    def _at_work(self) -> Arranging | None:
        """The turn being arranged, if its landscape is the one shown."""
        return self._hands if self._hands and self._shown == self._scene.view.waiting[0] else None

    def frame(self) -> Frame:
        scene, view = self._scene, self._view
        known = {id(each.player): each for each in self._tallies}
        tallies = self._tallies = [known.get(id(player)) or tally(player) for player in view.players]
        now = tallies[self._shown]
        prompt, buttons = self._prompt(now)
        tabs = [
            Tab(
                "Goals",
                partial(panels.goals, scene, now, scene.seats[self._shown]),
                "The goals, and the score line by line.",
            )
        ]
        if view.waiting:
            choosing = self._hands is not None and scene.actor is not None and scene.view.hand is None
            tabs.append(
                Tab(
                    "Columns",
                    partial(thumbs.columns, scene.view, scene.seats, choosing),
                    "What is on offer this round.",
                )
            )
        own = self._last if self._is_advice else self._hands
        drawn = self._picture(now)
        return Frame(
            picture=drawn,
            focus=self._focus(drawn.box),
            status=panels.status(view),
            standing=panels.standing(scene, view, tallies, self._shown),
            prompt=prompt,
            buttons=buttons,
            tabs=tabs,
            seconds=max((_SECONDS.get(event.kind, 0.2) for event in scene.events), default=0),
            draft=own.draft.text if own and scene.actor is not None else "",
            news=panels.news(scene),
            ending=NOTHING if view.waiting else panels.ending(scene, now),
            ahead=self._ahead,
        )

    def _focus(self, whole_view: Box) -> Box | None:
        """The spots that the held figure can go to, and after the last figure, everything again."""
        hands = self._at_work
        if hands is None or hands.tile or hands.draft.dealt is None:
            return None
        puts = hands.draft.offers(hands.figure)
        return Box.around((picture.centre(put.cell) for put in puts), SIZE) if puts else whole_view

    def _prompt(self, now: Tally) -> tuple[Html, Html]:
        scene, owner = self._scene, self._scene.seats[self._shown]
        if not scene.view.waiting:
            others = len(scene.seats) > 1 and hint("Tap a name above to see that player’s landscape.")
            words = panels.verdict(scene.view, now) or heading(owner, "has finished this landscape")
            return join(words, others), button("Save the picture", "picture")
        if scene.actor is None:
            return prompts.waiting(scene.view, scene.seats), NOTHING
        if self._hands is None:
            advised = (
                button("Start from the marked tile", f"play {each}", primary=True, key="Enter")
                for each in scene.suggestion
            )
            return prompts.starting(scene.view, scene.seats), join(advised)
        if self._at_work:
            return prompts.arranging(self._hands, scene.seats), prompts.buttons(self._hands)
        home = button("Back to my landscape", f"player {scene.actor}", primary=True, key="Escape")
        return join(heading(owner, "has built this so far"), thumbs.columns(self._view, scene.seats)), home

    def _picture(self, now: Tally) -> Picture:
        scene, view, board, hands = self._scene, self._view, self._board, self._at_work
        if view.starts and not board.tiles:
            return canvas.starting_tiles(scene)
        pieces: dict[str, str] = {}
        if view.waiting:
            box = self._box = canvas.steady_box(board, hands, self._box)
        else:
            box, pieces["mount"] = picture.mount(view, self._shown, scene.seats[self._shown])
        named = view.waiting and len(scene.seats) > 1 and self._shown != scene.actor
        if named:
            box = marks.with_room_for_a_name(box)
        pasture = region(board, BARN, self._pasture) if self._pasture else None
        pieces |= picture.ground(board)
        if pasture:
            pieces["pasture"] = marks.pasture_light(pasture)
        pieces |= picture.standing(board)
        tiles = hands.draft.tiles if hands else ()
        movable = {
            cell: f"turn {tile.name}" for tile in tiles if hands and (cell := hands.draft.cell_of(tile))
        }
        for cell, lying in board.tiles.items():
            targets = marks.touch(cell, lying, view.countryside, movable.get(cell, ""))
            pieces[f"touch {cell_text(cell)}"] = targets
        work = canvas.work_marks(hands, list(movable)) if hands else {}
        # Labels lie over the frames of tiles, and under the marks of figures.
        pieces |= {name: work.pop(name) for name in ("places", "ghost", "fresh") if name in work}
        if view.waiting:
            pieces["progress"] = marks.progress(now)
        if named and not pasture:
            pieces["owner"] = marks.name_plate(scene.seats[self._shown], box)
        pieces |= work
        if view.waiting and view.challenge:
            pieces["mission"] = marks.mission(board, CHALLENGES[view.challenge])
        if pasture:
            pieces["pasture label"] = marks.pasture_label(pasture, box)
        if not (hands and hands.draft.moves):
            pieces["happenings"] = marks.happenings(board, (e for e in scene.events if e.seat == self._shown))
        return Picture(box, pieces)

    def _piece(self, text: str) -> Part | None:
        place = _place(text)
        lying = self._board.tiles.get(place[0]) if place else None
        return place if place and lying and place[1] < len(lying.layers[BARN].parts) else None

    def point(self, intent: str) -> None:
        verb, _, rest = intent.partition(" ")
        self._pasture = self._piece(rest) if verb == "pasture" else None
        if hands := self._at_work:
            place = _place(rest) if verb == "at" else None
            hands.aim(place[0] if place else None)

    def tap(self, intent: str, at: Point | None) -> Sequence[Action]:
        verb, _, rest = intent.partition(" ")
        self._pasture = self._piece(rest) if verb == "pasture" else None
        if verb == "player" and rest in map(str, range(len(self._scene.seats))):
            self._shown, self._box = int(rest), None
        elif verb == "column" and self._hands and self._scene.actor is not None and rest.isdecimal():
            self._hands.take(int(rest))
            self._shown = self._scene.actor
        elif (hands := self._at_work) and self._scene.actor is not None:
            if verb == "confirm":
                return hands.confirmed()
            self._arrange(hands, verb, rest, at)
            if verb in ("at", "step", "turn", "flip") and (cell := hands.held_cell):
                # A finger cannot hover, and where a new Barn belongs is what the player needs to know.
                piece = self._board.tiles[cell].layers[BARN].spot
                self._pasture = None if piece is None else (cell, piece)
        return ()

    def _arrange(self, hands: Arranging, verb: str, rest: str, at: Point | None) -> None:
        match verb:
            case "at" if place := _place(rest):
                hands.lay(place[0])
            case "board" if at and hands.tile:
                cell = round(at[0] / SIZE), round(at[1] / SIZE)
                if cell in self._board.frontier():
                    hands.lay(cell)
            case "turn" if rest and hands.tile and hands.tile.name == rest:
                hands.turn(flip=None)
            case "tile" | "turn" if rest:
                hands.hold_tile(rest)
            case "turn" | "flip":
                hands.turn(flip=verb == "flip")
            case "step":
                hands.step(-1 if rest == "back" else 1)
            case "figure":
                hands.hold_figure(rest)
            case "put":
                hands.put(_put(f"put {rest}"))
            case "near":
                hands.put(_put(rest))
            case "lift":
                hands.lift(_put(rest))
            case "discard":
                hands.discard()
            case "next":
                hands.go_on()
            case "back":
                hands.back()
            case "again":
                hands.start_again()

    def automatic(self) -> None:
        """Every turn has a choice in it."""


def _put(text: str) -> Put:
    action = parse(text)
    if not isinstance(action, Put):
        raise IllegalAction("That is not a figure.")
    return action
