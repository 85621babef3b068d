"""The layout of a save code's bits: a header, then the actions as each game packs them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from roundhouse.core import codes
from roundhouse.core.bits import BitReader, BitWriter
from roundhouse.core.errors import BadCode
from roundhouse.core.identity import Identity
from roundhouse.core.seats import COLOURS, KINDS, Seat

MOST_STEPS = 50_000
NEWER = "This game comes from a newer release of Roundhouse: {}. Update, then open it again."
MOST_SEALS = 200
MOST_LINKS = 2_048  # of one seal's chain
HASH_BYTES, MARK_BYTES = 16, 8
BOARD_CODE = "board"  # in place of a game's name, in the code of a board alone
_IDENTITY, _KEPT, _SEALS, _BOARD = range(1, 5)  # the kinds of extra section


class SealEntry(NamedTuple):
    """One seal, as a code holds it. With no link, it takes the seat's last seal off."""

    step: int  # 0 at set-up; otherwise it is a step of its own, counted from 1
    seat: int
    shown: int = 0  # the number of the link
    link: bytes = b""
    check: bytes = b""
    lock_or_key: bytes = b""
    is_open: bool = False
    is_face_up: bool = False
    mark: bytes = b""

    def write(self, bits: BitWriter, seats: int) -> None:
        bits.number(self.step)
        bits.below(self.seat, seats)
        bits.flag(bool(self.link))
        if self.link:
            bits.number(self.shown)
            bits.fixed(self.link + self.check + self.lock_or_key)
            for flag in self.is_open, self.is_face_up, bool(self.mark):
                bits.flag(flag)
            bits.fixed(self.mark)

    @classmethod
    def read(cls, bits: BitReader, seats: int) -> "SealEntry":
        step, seat = bits.number(), bits.below(seats)
        if not bits.flag():
            return cls(step, seat)
        if (shown := bits.number()) > MOST_LINKS:
            raise BadCode("This code is damaged: a seal in it is longer than any can be.")
        link, check, lock = map(bits.fixed, (HASH_BYTES, MARK_BYTES, HASH_BYTES))
        is_open, is_face_up, has_mark = bits.flag(), bits.flag(), bits.flag()
        return cls(
            step,
            seat,
            shown,
            link,
            check,
            lock,
            is_open,
            is_face_up,
            bits.fixed(MARK_BYTES if has_mark else 0),
        )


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
    seals: tuple[SealEntry, ...] = ()
    board: str = ""  # the bits of any but the usual board, as its game packs them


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
    bits.number(bool(header.identity) + bool(header.kept) + bool(header.seals) + bool(header.board))
    if header.identity:
        bits.number(_IDENTITY)
        header.identity.write(bits)
    if header.kept:
        bits.number(_KEPT)
        for step in header.redeals:
            for place in range(len(header.seats)):
                bits.flag(place in header.kept.get(step, ()))
    if header.seals:
        bits.number(_SEALS)
        bits.number(len(header.seals))
        for seal in header.seals:
            seal.write(bits, len(header.seats))
    if header.board:
        bits.number(_BOARD)
        bits.number(len(header.board))
        bits.extend(header.board)
    bits.number(header.steps)
    bits.extend("".join(actions))
    return codes.encode(bits.bits())


def read(text: str) -> tuple[Header, BitReader]:
    """The header of the code in the text, and a reader that stands at its first action."""
    bits = BitReader(codes.decode(text))
    game = _read_text(bits)
    if game == BOARD_CODE:
        raise BadCode("This is the code of a board, not of a game. The workshop opens it.")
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
    identity, kept, seals, board = None, {}, tuple[SealEntry, ...](), ""
    for _ in range(bits.number()):
        kind = bits.number()
        if kind == _IDENTITY:
            identity = Identity.read(bits)
        elif kind == _KEPT:
            kept = {step: tuple(seat for seat in range(len(seats)) if bits.flag()) for step in redeals}
        elif kind == _SEALS:
            if (count := bits.number()) > MOST_SEALS:
                raise BadCode(f"This code claims {count:,} seals, and a game can have {MOST_SEALS} at most.")
            seals = tuple(SealEntry.read(bits, len(seats)) for _ in range(count))
        elif kind == _BOARD:
            board = bits.run(bits.number())
        else:
            raise BadCode(NEWER.format("it has parts that this one does not know"))
    steps = bits.number()
    if steps > MOST_STEPS:
        raise BadCode(f"This code claims {steps:,} moves, and a game can have {MOST_STEPS:,} at most.")
    if any(step >= steps for step in redeals):
        raise BadCode("This code is damaged: it has a fresh deal after its last move.")
    at = [seal.step for seal in seals]
    if at != sorted(at) or any(
        step and (not 1 < step <= steps or at.count(step) > 1 or step - 1 in redeals) for step in at
    ):
        raise BadCode("This code is damaged: its seals are out of order.")
    return Header(game, version, choices, seats, seed, redeals, steps, identity, kept, seals, board), bits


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
