"""What tells one game from another that has the same deal and the same names."""

from typing import NamedTuple

from roundhouse.core.bits import BitReader, BitWriter

NUMBERS = 1 << 48


class Identity(NamedTuple):
    number: int  # drawn at random, below NUMBERS
    is_trial: bool = False  # it is a copy of another game, dealt afresh from some move on
    # Of two codes of one game, the one with the higher count has the later word.
    take_backs: int = 0  # how often a move that had left its device has been taken back
    handovers: int = 0  # how often a seat has changed between a person and the computer

    def write(self, bits: BitWriter) -> None:
        bits.below(self.number, NUMBERS)
        bits.flag(self.is_trial)
        bits.number(self.take_backs)
        bits.number(self.handovers)

    @classmethod
    def read(cls, bits: BitReader) -> "Identity":
        return cls(bits.below(NUMBERS), bits.flag(), bits.number(), bits.number())
