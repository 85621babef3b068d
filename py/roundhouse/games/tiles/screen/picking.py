"""The modes with one thing to pick: a starting tile, or a column when all build together."""

from roundhouse.core.geometry import Box, Point
from roundhouse.core.html import h, join
from roundhouse.core.intents import Common, Intent, Play
from roundhouse.core.modes import Confirmed, Mode, Prompt
from roundhouse.core.screen import Picture, Scene
from roundhouse.core.values import Value
from roundhouse.core.widgets import button, heading, hint
from roundhouse.games.tiles.drawing.geometry import SIZE
from roundhouse.games.tiles.drawing.shapes import stood
from roundhouse.games.tiles.drawing.tile import SQUARE, whole
from roundhouse.games.tiles.rules.actions import Start, Take
from roundhouse.games.tiles.rules.state import State
from roundhouse.games.tiles.rules.tiles import face
from roundhouse.games.tiles.screen import marks
from roundhouse.games.tiles.screen.intents import Do, PickColumn
from roundhouse.games.tiles.screen.thumbnails import columns, item, tile_thumb
from roundhouse.games.tiles.text import named


class PickingStart(Value, Mode[State]):
    advised: str = ""  # a move, as text

    def prompt(self, scene: Scene[State]) -> Prompt:
        view = scene.view
        tiles = (item(tile_thumb(tile), Play(str(Start(tile.name))), named(tile)) for tile in view.starts)
        words = (
            heading(scene.seats[view.waiting[0]], "picks a starting tile"),
            h("div.hand", tiles),
            hint("Your landscape grows from it. The last in the turn order picks first."),
        )
        start = button("Start from the marked tile", Play(self.advised), primary=True, key="Enter")
        return Prompt(words, self.advised and start)

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> "PickingStart":
        return self


class PickingColumn(Value, Mode[State]):
    picked: int | None = None

    def prompt(self, scene: Scene[State]) -> Prompt:
        view, picked = scene.view, self.picked
        words = (
            heading(scene.seats[view.waiting[0]], "takes a column"),
            columns(view, scene.seats, choosing=True, picked=picked),
            h(
                "p.hint.roomy",
                "All build once everyone has one. The lower its number, the earlier you pick next round.",
            ),
        )
        if picked is None:
            return Prompt(words)
        return Prompt(words, button(f"Take column {picked + 1}", Do.CONFIRM, primary=True, key="Enter"))

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> "PickingColumn | Confirmed":
        if isinstance(intent, PickColumn) and intent.index != self.picked:
            return PickingColumn(intent.index)
        if intent is Do.CONFIRM and self.picked is not None:
            return Confirmed([Take(self.picked)])
        return PickingColumn() if intent is Common.CANCEL else self


def starting_tiles(scene: Scene[State], advised: str) -> Picture:
    starts, pieces = scene.view.starts, {}
    for i, tile in enumerate(starts):
        move, there = str(Start(tile.name)), ((i - (len(starts) - 1) / 2) * 1.15 * SIZE, 0)
        square = h("path", d=SQUARE, fill="none", pointer_events="all")
        drawing = join(whole(face(tile)), square, move == advised and marks.fresh([], (0, 0)))
        pieces[move] = h("g", stood(drawing, there), do=None if scene.actor is None else Play(move))
    width = max(len(starts) + 0.3, 3.3) * 1.15 * SIZE
    return Picture(Box(-width / 2, -SIZE, width, 2 * SIZE), pieces)
