"""What lies on the table: the starting tiles, the view of a landscape, and the marks of a turn."""

from collections.abc import Iterator

from roundhouse.core.geometry import Box
from roundhouse.core.html import Html, h, join
from roundhouse.core.screen import Picture, Scene
from roundhouse.games.tiles import picture
from roundhouse.games.tiles.actions import Start
from roundhouse.games.tiles.board import Board
from roundhouse.games.tiles.challenges import CHALLENGES
from roundhouse.games.tiles.compass import Cell
from roundhouse.games.tiles.drawing.geometry import SIZE
from roundhouse.games.tiles.drawing.shapes import stood
from roundhouse.games.tiles.drawing.tile import whole
from roundhouse.games.tiles.screen import marks, thumbs
from roundhouse.games.tiles.screen.arranging import Arranging
from roundhouse.games.tiles.state import State
from roundhouse.games.tiles.tiles import face, faces

_MARGIN = 1.12 * SIZE  # room for the lit places round a landscape
_CLOSE_MARGIN = 0.3 * SIZE  # while no tile is held
_LABEL_ROOM = 0.06  # of the view, kept free below for a Pasture's label
_SMALLEST_VIEW = 3.9 * SIZE


def _roomy(box: Box) -> Box:
    width, height = max(box.width, _SMALLEST_VIEW), max(box.height, _SMALLEST_VIEW)
    return Box(box.x - (width - box.width) / 2, box.y - (height - box.height) / 2, width, height)


def starting_tiles(scene: Scene[State]) -> Picture:
    starts, pieces = scene.view.starts, {}
    for i, tile in enumerate(starts):
        do = None if scene.actor is None else f"play start {tile.name}"
        there = ((i - (len(starts) - 1) / 2) * 1.15 * SIZE, 0)
        advised = Start(tile.name) in scene.suggestion and marks.fresh([], (0, 0))
        pieces[f"start {tile.name}"] = h("g", stood(join(whole(face(tile)), advised or None), there), do=do)
    width = max(len(starts) + 0.3, 3.3) * 1.15 * SIZE
    return Picture(Box(-width / 2, -SIZE, width, 2 * SIZE), pieces)


def steady_box(board: Board, hands: Arranging | None, box: Box | None) -> Box:
    """While a tile is held the view stays as it was, in `box`, unless something would be out of sight."""
    if box and hands and hands.tile:
        needed = Box.around(map(picture.centre, [*board.tiles, *hands.places]), SIZE / 2)
        spare_east = box.x + box.width - needed.x - needed.width
        spare_south = box.y + box.height - needed.y - needed.height - _LABEL_ROOM * max(box[2:]) / 2
        if min(needed.x - box.x, needed.y - box.y, spare_east, spare_south) >= 0:
            return box
    box = _roomy(picture.extent(board, _MARGIN if hands and hands.tile else _CLOSE_MARGIN))
    return box._replace(height=box.height + _LABEL_ROOM * max(box[2:]))


def work_marks(hands: Arranging, fresh: list[Cell]) -> dict[str, str]:
    board, held = hands.draft.board, hands.held_cell
    turn = f"turn {hands.tile.name}" if hands.tile and held and len(hands.places[held]) > 1 else ""
    challenge = CHALLENGES.get(hands.draft.state.challenge)
    traps = challenge.traps(board) if challenge and hands.figure else []
    return {
        "places": marks.places((cell for cell in hands.places if cell != held), faint=held is not None),
        "ghost": marks.ghost(*hands.ghost) if hands.ghost else "",
        "fresh": marks.fresh(fresh, held, turn),
        "placed": marks.placed(board, hands.draft.scores),
        "offers": marks.offers(board, hands.draft.offers(hands.figure), hands.aimed, traps),
    }


def drawings(view: State) -> Iterator[object]:
    """The other landscapes, the tiles on offer lying every way, and then any tile that may be dealt."""
    for player in view.players:
        for cell, lying in player.board.tiles.items():
            yield join(picture.laid(cell, lying), marks.touch(cell, lying, view.countryside, ""))
        yield join(map(Html, picture.standing(player.board).values()))
    offered = [tile for column in view.columns for tile in column.tiles]
    yield from map(thumbs.tile_thumb, offered)
    # Most of these will never show, so they are drawn but not given to the page to build.
    yield from (None for tile in offered for _ in map(whole, faces(tile)))
    yield from map(thumbs.tile_thumb, view.supply.bag + view.supply.stack)
