"""The layout of a save code's bits: a header, then the actions as each game packs them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from roundhouse.core import codes
from roundhouse.core.bits import BitReader, BitWriter
from roundhouse.core.errors import BadCode
from roundhouse.core.identity import Identity
from roundhouse.core.seats import COLOURS, KINDS, Seat

MOST_STEPS = 50_000
NEWER = "This game comes from a newer release of Roundhouse: {}. Update, then open it again."
_IDENTITY, _KEPT = range(1, 3)  # the kinds of extra section


@dataclass(frozen=True, slots=True)
class Header:
    game: str
    version: int
    choices: tuple[int, ...]  # for each option, the position of its value
    seats: tuple[Seat, ...]
    seed: int
    redeals: Mapping[int, int]  # the steps that are fresh deals, not actions, and their seeds
    steps: int
    identity: Identity | None = None
    kept: Mapping[int, tuple[int, ...]] = field(
        default_factory=dict
    )  # by fresh deal, the seats that it spares


def write(header: Header, actions: Iterable[str]) -> str:
    bits = BitWriter()
    bits.blob(header.game.encode())
    bits.number(header.version)
    bits.number(len(header.choices))
    for choice in header.choices:
        bits.number(choice)
    bits.number(len(header.seats))
    for seat in header.seats:
        bits.blob(seat.name.encode())
        bits.number(KINDS.index(seat.kind))
        bits.number(COLOURS.index(seat.colour))
    _write_seed(bits, header.seed)
    bits.number(len(header.redeals))
    for step, seed in header.redeals.items():
        bits.number(step)
        _write_seed(bits, seed)
    bits.number(bool(header.identity) + bool(header.kept))
    if header.identity:
        bits.number(_IDENTITY)
        header.identity.write(bits)
    if header.kept:
        bits.number(_KEPT)
        for step in header.redeals:
            for place in range(len(header.seats)):
                bits.flag(place in header.kept.get(step, ()))
    bits.number(header.steps)
    bits.extend("".join(actions))
    return codes.encode(bits.bits())


def read(text: str) -> tuple[Header, BitReader]:
    """The header of the code in the text, and a reader that stands at its first action."""
    bits = BitReader(codes.decode(text))
    game = _read_text(bits)
    version = bits.number()
    choices = tuple(bits.number() for _ in range(bits.number()))
    seats = tuple(
        Seat(
            _read_text(bits), _read_one_of(bits, KINDS, "kind of seat"), _read_one_of(bits, COLOURS, "colour")
        )
        for _ in range(bits.number())
    )
    seed = _read_seed(bits)
    redeals = {bits.number(): _read_seed(bits) for _ in range(bits.number())}
    identity, kept = None, {}
    for _ in range(bits.number()):
        kind = bits.number()
        if kind == _IDENTITY:
            identity = Identity.read(bits)
        elif kind == _KEPT:
            kept = {step: tuple(seat for seat in range(len(seats)) if bits.flag()) for step in redeals}
        else:
            raise BadCode(NEWER.format("it has parts that this one does not know"))
    steps = bits.number()
    if steps > MOST_STEPS:
        raise BadCode(f"This code claims {steps:,} moves, and a game can have {MOST_STEPS:,} at most.")
    if any(step >= steps for step in redeals):
        raise BadCode("This code is damaged: it has a fresh deal after its last move.")
    return Header(game, version, choices, seats, seed, redeals, steps, identity, kept), bits


def _write_seed(bits: BitWriter, seed: int) -> None:
    bits.blob(seed.to_bytes((seed.bit_length() + 7) // 8, "big"))


def _read_seed(bits: BitReader) -> int:
    data = bits.blob()
    if len(data) > 8:
        raise BadCode("This code is damaged: its seed is too long.")
    return int.from_bytes(data, "big")


def _read_text(bits: BitReader) -> str:
    try:
        return bits.blob().decode()
    except UnicodeDecodeError:
        raise BadCode("This code is damaged: a name in it cannot be read.") from None


def _read_one_of(bits: BitReader, known: tuple[str, ...], what: str) -> str:
    index = bits.number()
    if index >= len(known):
        raise BadCode(NEWER.format(f"it has a new {what}"))
    return known[index]
