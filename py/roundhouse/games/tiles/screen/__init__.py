"""The screen of Railroad Tiles: whose landscape is shown, and where each tap goes."""

from collections.abc import Iterator, Sequence
from functools import partial

from roundhouse.core.geometry import Box, Point
from roundhouse.core.html import NOTHING, Html, join
from roundhouse.core.intents import Common, Intent, ShowPlayer
from roundhouse.core.modes import Controls, Mode, Prompt
from roundhouse.core.screen import Frame, Picture, Scene, Tab
from roundhouse.core.widgets import button, heading, hint
from roundhouse.games.tiles.analysis import records
from roundhouse.games.tiles.analysis.draft import Draft, restored
from roundhouse.games.tiles.drawing import picture
from roundhouse.games.tiles.drawing.tile import whole
from roundhouse.games.tiles.rules.actions import Take
from roundhouse.games.tiles.rules.grid import Cell, cell_text
from roundhouse.games.tiles.rules.notation import parse
from roundhouse.games.tiles.rules.regions import Part, region
from roundhouse.games.tiles.rules.scoring import Tally, tally
from roundhouse.games.tiles.rules.state import State
from roundhouse.games.tiles.rules.tiles import BARN, faces
from roundhouse.games.tiles.screen import framing, marks, panels, prompts, thumbnails
from roundhouse.games.tiles.screen.animation import animate
from roundhouse.games.tiles.screen.arranging import Advised, Arranging, HoldingTile, Kept, begun
from roundhouse.games.tiles.screen.intents import Do, Hover, LayAt, PickColumn, ShowPasture
from roundhouse.games.tiles.screen.picking import PickingColumn, PickingStart, starting_tiles


def _drawings(view: State) -> Iterator[object]:
    """The landscapes in the order of play, the tiles on offer lying every way, and any that may be dealt."""
    offered = [tile for column in view.columns for tile in column.tiles]
    yield from map(thumbnails.tile_thumb, offered)
    for seat in dict.fromkeys([*view.waiting, *view.order]):
        player = view.players[seat]
        for cell, lying in player.board.tiles.items():
            yield join(picture.laid(lying, cell), marks.touch(lying, cell, view.countryside))
        yield join(map(Html, picture.standing(player.board).values()))
    undealt = map(thumbnails.tile_thumb, view.supply.bag + view.supply.stack)
    if len(view.waiting) == 1:  # this turn ends with a deal
        yield from undealt
    # Most of these will never show, so they are drawn but not given to the page to build.
    yield from (None for tile in offered for _ in map(whole, faces(tile)))
    yield from undealt


class TilesScreen:
    _scene: Scene[State]

    def __init__(self) -> None:
        self._controls = Controls(self._begin, self._suggest)
        self._last: Arranging | None = None  # comes back if its position does, as after an undo
        self._box: Box | None = None
        self._close_up: tuple[set[Cell], Box] | None = None  # with the targets that it was made for
        self._shown = 0
        self._is_browsing = False  # a player who is waiting has picked the landscape that is shown
        self._pasture: Part | None = None
        self._tallies: list[Tally] = []  # of the last frame: a move changes one player at most
        self._progress: tuple[Tally, Html] | None = None

    def _begin(self, scene: Scene[State]) -> Mode[State]:
        if scene.view.starts:
            return PickingStart()
        if scene.view.together and scene.view.hand is None:
            return PickingColumn()
        if self._last and self._last.work.fits(scene.view) and scene.draft in ("", self._last.draft()):
            return self._last.moved_to(scene.view)
        return begun(restored(scene.view, scene.draft), Kept())

    def _suggest(self, scene: Scene[State]) -> Mode[State]:
        if scene.view.starts:
            return PickingStart(str(scene.suggestion[0]))
        moves = [parse(str(action)) for action in scene.suggestion]
        if scene.view.together and isinstance(moves[0], Take):
            return PickingColumn(moves[0].column)
        own, kept = self._controls.own, Kept()
        if isinstance(own, Arranging):
            kept = own.kept.with_column(own.work)
            if own.work.has_placed and not kept.before_hint:
                kept = kept._replace(before_hint=own.work)
        return Advised(Draft(scene.view, moves), kept, ())

    def show(self, scene: Scene[State]) -> None:
        view, own = scene.view, self._controls.own
        if isinstance(own, Arranging):
            self._last = own
        self._controls.show(scene)
        self._scene, self._animation = scene, animate(scene)
        self._ahead = _drawings(view)  # each frame of this scene carries on where the last stopped
        is_same_turn = isinstance(own, Arranging) and own.work.fits(view) and scene.actor is not None
        if is_same_turn and view.together and not scene.suggestion:
            return  # somebody else has finished, which must not disturb this player
        self._is_browsing &= scene.actor is None and bool(scene.events and view.waiting)
        if self._is_browsing:
            return
        self._pasture, self._box = None, None
        movers = [event.seat for event in scene.events if event.seat is not None]
        if view.waiting:
            self._shown = movers[0] if movers and scene.actor is None else view.waiting[0]
        else:
            self._shown = next(iter(scene.own_views), 0)
            if scene.own_views:
                records.keep(scene.notebook, view, scene.seed_date)

    @property
    def _view(self) -> State:
        """The position as it would be if the turn being arranged were played."""
        mode = self._controls.mode
        return mode.work.state if isinstance(mode, Arranging) else self._scene.view

    @property
    def _at_work(self) -> Arranging | None:
        """The turn being arranged, if its landscape is the one shown."""
        mode = self._controls.mode
        return mode if isinstance(mode, Arranging) and self._shown == self._scene.view.waiting[0] else None

    def frame(self) -> Frame:
        scene, view = self._scene, self._view
        known = {id(each.player): each for each in self._tallies}
        self._tallies = [known.get(id(player)) or tally(player, view.edition) for player in view.players]
        now = self._tallies[self._shown]
        prompt = self._prompt(now)
        drawn = self._picture(now, prompt)
        goals = partial(panels.goals, scene, now, scene.seats[self._shown])
        tabs = [Tab("Goals", goals, "The goals, and the score line by line.")]
        if view.waiting:
            choosing = scene.actor is not None and scene.view.hand is None and not view.starts
            columns = partial(thumbnails.columns, scene.view, scene.seats, choosing)
            tabs.append(Tab("Columns", columns, "What is on offer this round."))
        return Frame(
            picture=drawn,
            focus=self._focus(drawn.box),
            status=panels.status(view),
            standing=panels.standing(scene, view, self._tallies, self._shown),
            prompt=join(prompt.words),
            buttons=join(prompt.buttons),
            tabs=tabs,
            seconds=self._animation.seconds,
            draft=self._controls.draft(),
            is_hint=self._controls.hint is not None,
            news=self._animation.news,
            ending=NOTHING if view.waiting else panels.ending(scene, now),
            ahead=self._ahead,
        )

    def _focus(self, whole_view: Box) -> Box | None:
        """It stays still while one piece is tried here and there, and only moves to keep that in view."""
        mode = self._at_work
        if mode is None or not (targets := mode.targets):
            self._close_up = None
            return whole_view if mode and mode.work.dealt else None
        cells, box = self._close_up or (None, whole_view)
        if cells != set(targets):
            box = framing.close_up(targets, whole_view)
        self._close_up = set(targets), framing.including(box, mode.cell) if mode.cell else box
        return self._close_up[1]

    def _prompt(self, now: Tally) -> Prompt:
        scene, mode, owner = self._scene, self._controls.mode, self._scene.seats[self._shown]
        if not scene.view.waiting:
            others = len(scene.seats) > 1 and hint("Tap a name above to see that player’s landscape.")
            words = panels.verdict(scene.view, now) or heading(owner, "has finished this landscape")
            return Prompt((words, others), button("Save the picture", Common.PICTURE))
        if scene.actor is None or mode is None:
            marked = self._at_work.prompt(scene) if self._at_work else Prompt(None)
            return marked._replace(words=prompts.waiting(scene), buttons=None)
        if self._shown == scene.view.waiting[0] or scene.view.starts:
            return mode.prompt(scene)
        home = button("Back to my landscape", ShowPlayer(scene.actor), primary=True, key="Escape")
        return Prompt(
            (heading(owner, "has built this so far"), thumbnails.columns(self._view, scene.seats)), home
        )

    def _picture(self, now: Tally, prompt: Prompt) -> Picture:
        scene, view, board, mode = self._scene, self._view, now.player.board, self._at_work
        if view.starts and not board.tiles:
            advice = self._controls.hint
            return starting_tiles(scene, advice.advised if isinstance(advice, PickingStart) else "")
        pieces: dict[str, str] = {}
        if view.waiting:
            places = mode.places if isinstance(mode, HoldingTile) else None
            box = self._box = framing.steady_box(board, places, self._box)
        else:
            box, pieces["mount"] = picture.mount(view, self._shown, scene.seats[self._shown])
        named = view.waiting and len(scene.seats) > 1 and self._shown != scene.actor
        if named:
            box = framing.with_room_for_a_name(box)
        pasture = (
            region(board, BARN, self._pasture) if self._pasture and self._pasture[0] in board.tiles else None
        )
        pieces |= picture.ground(board)
        if pasture:
            pieces["pasture"] = marks.pasture_light(pasture)
        pieces |= picture.standing(board)
        if view.countryside:
            fixed = (cell for cell in board.tiles if f"touch {cell_text(cell)}" not in prompt.under)
            pieces["touch"] = "".join([marks.touch(board.tiles[cell], cell, True) for cell in fixed])
        pieces |= prompt.under
        if view.waiting:
            if not self._progress or self._progress[0] is not now:
                self._progress = now, marks.progress(now, view.edition)
            pieces["progress"] = self._progress[1]
        if named and not pasture:
            pieces["owner"] = marks.name_plate(scene.seats[self._shown], box)
        pieces |= prompt.over
        if view.waiting and (challenge := view.solo_challenge):
            pieces["mission"] = marks.mission(board, challenge)
        if pasture:
            pieces["pasture label"] = marks.pasture_label(pasture, box)
        if not (mode and mode.work.moves):
            pieces["happenings"] = self._animation.pieces.get(f"happenings {self._shown}", "")
        return Picture(box, pieces)

    def _light_pasture(self, intent: Intent | None) -> None:
        self._pasture = None
        if isinstance(intent, ShowPasture):
            # The pointer may still rest on a tile that has just been moved.
            lying = self._view.players[self._shown].board.tiles.get(intent.cell)
            if lying and intent.piece < len(lying.layers[BARN].parts):
                self._pasture = intent.cell, intent.piece

    def point(self, intent: Intent | None) -> None:
        self._light_pasture(intent)
        if self._at_work:
            self._controls.tap(Hover(intent.cell if isinstance(intent, LayAt) else None), None)

    def tap(self, intent: Intent, at: Point | None) -> Sequence[object]:
        self._light_pasture(intent)
        if isinstance(intent, ShowPlayer):
            self._shown, self._box, self._is_browsing = intent.seat, None, self._scene.actor is None
        elif isinstance(intent, PickColumn) and self._scene.actor is not None:
            self._shown = self._scene.actor
        if intent is Common.CANCEL or isinstance(self._controls.mode, PickingColumn):
            return self._controls.tap(intent, at)
        if (before := self._at_work) is None:
            return ()
        actions, mode = self._controls.tap(intent, at), self._at_work
        if isinstance(mode, HoldingTile) and mode.cell and mode.work is not before.work:
            # A finger cannot hover, and where a new Barn belongs is what the player needs to know.
            piece = mode.work.board.tiles[mode.cell].layers[BARN].spot
            self._pasture = None if piece is None else (mode.cell, piece)
        return actions

    def idea(self) -> Sequence[object]:
        return self._controls.idea(Do.CONFIRM)

    def automatic(self) -> None:
        """Every turn has a choice in it."""
