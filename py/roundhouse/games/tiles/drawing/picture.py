"""Landscapes as pictures. They need no style sheet, so they can be saved and shared as they are."""

from collections.abc import Sequence

from roundhouse.core.drawing import DISPLAY_FONT, INK, PAPER, TEXT_FONT, badge, markup, pen, placed, still
from roundhouse.core.geometry import Box, Point
from roundhouse.core.html import Html, h, join
from roundhouse.core.screen import Picture
from roundhouse.core.seats import Seat
from roundhouse.core.words import count
from roundhouse.games.tiles.drawing import figures, tile
from roundhouse.games.tiles.drawing.geometry import HALF, SIZE
from roundhouse.games.tiles.drawing.shapes import box, flat, line, stood
from roundhouse.games.tiles.rules.board import Board
from roundhouse.games.tiles.rules.grid import Cell, cell_text
from roundhouse.games.tiles.rules.scoring import tally
from roundhouse.games.tiles.rules.state import State
from roundhouse.games.tiles.rules.tiles import BARN, Face, remembered

_MOUNT = 46  # the paper round a landscape
_CAPTION = 84
_NARROWEST = 5 * SIZE
_IN_A_ROW = 2
_ANIMAL_SCALE = 0.86  # so that its Barn shows behind it


def centre(cell: Cell) -> Point:
    return cell[0] * SIZE, cell[1] * SIZE


def spot_centre(board: Board, cell: Cell, spot: str) -> Point:
    return _spot_centre(board.tiles[cell], cell, spot)


def _spot_centre(lying: Face, cell: Cell, spot: str) -> Point:
    (x, y), (dx, dy) = centre(cell), tile.spot_at(lying, spot)
    return x + dx, y + dy


def extent(board: Board, margin: float = 0) -> Box:
    return Box.around(map(centre, board.tiles or [(0, 0)]), HALF + margin)


def _squares(cells: Sequence[Cell], down: float) -> str:
    return "".join(box(x - HALF, y - HALF + down, SIZE, SIZE) for x, y in map(centre, cells))


@remembered()
def laid(lying: Face, cell: Cell) -> tuple[Html, Html]:
    """A tile's land, and what stands on it."""
    features = h("g", tile.features(lying), transform=placed(centre(cell)), pointer_events="none")
    return stood(tile.land(lying), centre(cell)), features


def _edge(cells: Sequence[Cell]) -> Html:
    shadow = line(_squares(cells, 6), INK, 9, opacity=0.13, stroke_linejoin="round")
    return markup(shadow, flat(_squares(cells, 5), "#8d7650"))


def ground(board: Board) -> dict[str, str]:
    """The pieces that lie lowest: the cardboard edge and shadow of the tiles, and their land."""
    first = next(iter(board.tiles.values()), None)
    edge = (first.cache.of(_edge, 16) if first else _edge)(tuple(board.tiles))
    return {"edge": edge, "land": "".join([laid(lying, at)[0] for at, lying in board.tiles.items()])}


def standing(board: Board) -> dict[str, str]:
    """The pieces above the ground: routes and buildings, and then pinpoints and figures."""
    pieces: dict[str, str] = {
        f"tile {cell_text(at)}": laid(lying, at)[1] for at, lying in board.tiles.items()
    }
    spots = []
    for cell, lying in board.tiles.items():
        for spot in (*lying.tile.design.pins, BARN):
            kind = board.figures.get((cell, spot))
            if kind or spot != BARN:
                spots.append(_on_spot(lying, cell, spot, kind))
    return pieces | {"spots": "".join(spots)}


@remembered()
def _on_spot(lying: Face, cell: Cell, spot: str, kind: str | None) -> Html:
    at = _spot_centre(lying, cell, spot)
    drawing = still(figures.figure(kind) if kind else figures.pinpoint(spot))
    return h("g", drawing, transform=placed(at, _ANIMAL_SCALE if spot == BARN else 1), pointer_events="none")


def mount(view: State, seat: int, owner: Seat) -> tuple[Box, Html]:
    """The card that a landscape is shown on, captioned with its owner's name and score."""
    player, inner = view.players[seat], extent(view.players[seat].board, _MOUNT)
    width = max(inner.width, _NARROWEST + 2 * _MOUNT, 26 * len(owner.name) + 300)
    card = Box(inner.x - (width - inner.width) / 2, inner.y - _CAPTION, width, inner.height + _CAPTION)
    left, right, base = card.x + _MOUNT, card.x + width - _MOUNT, card.y + 68
    total, challenge = tally(player, view.edition).total, view.solo_challenge
    title = {"font_family": DISPLAY_FONT, "font_size": 32, "font_weight": 600, "fill": INK}
    small = {"font_family": TEXT_FONT, "font_size": 17, "fill": "#75664f"}
    caption = markup(
        flat(box(*card, 14), PAPER),
        line(box(card.x + 12, card.y + 12, width - 24, card.height - 24, 6), "#c9b78f", 1.5),
        badge(owner.colour, (left + 22, base + 2), 22),
        pen.text(owner.name, (left + 56, base), **title),
        pen.text(challenge.title if challenge else "Railroad Tiles", (left + 56, base + 24), **small),
        pen.text(count(total, "point").replace("-", "−"), (right, base), text_anchor="end", **title),
    )
    if challenge and not view.waiting:
        won = challenge.stars(player.board, total)
        stars = (stood(figures.medal(i < won), (right - 64 + 26 * i, base + 20)) for i in range(3))
        caption = join(caption, stars)
    return card, caption


def picture(view: State, seats: Sequence[Seat]) -> Picture:
    """Every player's landscape, two to a row."""
    mounts = [mount(view, seat, owner) for seat, owner in enumerate(seats)]
    width, height = max(card.width for card, _ in mounts) + 24, max(card.height for card, _ in mounts) + 24
    pieces = {}
    for seat, (card, caption) in enumerate(mounts):
        board, (row, column) = view.players[seat].board, divmod(seat, _IN_A_ROW)
        x, y = (column + 0.5) * width - card.width / 2, (row + 0.5) * height - card.height / 2
        layers = join(caption, map(Html, (ground(board) | standing(board)).values()))
        pieces[f"landscape {seat}"] = stood(layers, (x - card.x, y - card.y))
    rows = -(-len(seats) // _IN_A_ROW)
    return Picture(Box(0, 0, width * min(len(seats), _IN_A_ROW), height * rows), pieces)
