"""Actions as bits. Saved games depend on every line of this."""

from roundhouse.core.bits import BitReader, BitWriter
from roundhouse.core.errors import BadCode
from roundhouse.core.game import StepIn
from roundhouse.games.tiles import text
from roundhouse.games.tiles.rules.actions import Action, Discard, Done, Lay, Put, Start, Take
from roundhouse.games.tiles.rules.grid import Cell
from roundhouse.games.tiles.rules.state import State

_KINDS = (Lay, Put, Discard, Done)
_FIGURES = ("car", "train", "traveller", "cow", "sheep", "pig")
_SWAPS = ("", "car", "train", "traveller")
_WAYS = 8


def _tiles_at_hand(state: State) -> list[str]:
    tiles = state.hand.tiles + state.mover.objectives if state.hand else state.starts
    return [tile.name for tile in tiles]


def _write_tile(state: State, name: str, bits: BitWriter) -> None:
    names = _tiles_at_hand(state)
    bits.below(names.index(name), len(names))


def _read_tile(state: State, bits: BitReader) -> str:
    names = _tiles_at_hand(state)
    if not names:
        raise BadCode(text.NO_TILE_IN_CODE)
    return names[bits.below(len(names))]


def _write_cell(cell: Cell, bits: BitWriter) -> None:
    for value in cell:
        bits.number(2 * value if value >= 0 else -2 * value - 1)


def _read_cell(bits: BitReader) -> Cell:
    x, y = bits.number(), bits.number()
    return (~(x // 2) if x % 2 else x // 2), (~(y // 2) if y % 2 else y // 2)


def pack(state: State, action: Action, bits: BitWriter) -> None:
    if state.together and state.hand:
        bits.flag(isinstance(action, StepIn))
    if isinstance(action, Lay | Put | Discard | Done):
        bits.below(_KINDS.index(type(action)), len(_KINDS))
    match action:
        case StepIn(seat):
            bits.below(seat, len(state.players))
        case Take(column):
            bits.below(column, len(state.columns))
        case Start(tile) | Discard(tile):
            _write_tile(state, tile, bits)
        case Lay(tile, cell, way):
            _write_tile(state, tile, bits)
            _write_cell(cell, bits)
            bits.below(way, _WAYS)
        case Put(figure, cell, instead_of):
            bits.below(_FIGURES.index(figure), len(_FIGURES))
            _write_cell(cell, bits)
            bits.below(_SWAPS.index(instead_of), len(_SWAPS))


def unpack(state: State, bits: BitReader) -> Action:
    if state.starts:
        return Start(_read_tile(state, bits))
    if state.hand is None:
        return Take(bits.below(len(state.columns)))
    if state.together and bits.flag():
        return StepIn(bits.below(len(state.players)))
    kind = _KINDS[bits.below(len(_KINDS))]
    if kind is Lay:
        return Lay(_read_tile(state, bits), _read_cell(bits), bits.below(_WAYS))
    if kind is Put:
        return Put(_FIGURES[bits.below(len(_FIGURES))], _read_cell(bits), _SWAPS[bits.below(len(_SWAPS))])
    return Discard(_read_tile(state, bits)) if kind is Discard else Done()
