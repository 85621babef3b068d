"""Writing and reading whole numbers as a run of bits, highest bit first."""

from roundhouse.core.errors import BadCode


def _width(limit: int) -> int:
    return (limit - 1).bit_length()


class BitWriter:
    def __init__(self) -> None:
        self._parts: list[str] = []

    def below(self, value: int, limit: int) -> None:
        """One of `limit` values, in the fewest whole bits: none at all when the limit is 1."""
        if not 0 <= value < limit:
            raise ValueError(f"{value} is not below {limit}")
        if width := _width(limit):
            self._parts.append(format(value, f"0{width}b"))

    def flag(self, value: bool) -> None:
        self._parts.append("1" if value else "0")

    def number(self, value: int) -> None:
        """Any number from 0 up, small ones cheaply: 0 takes 1 bit, 1 and 2 take 3, up to 6 takes 5."""
        if value < 0:
            raise ValueError(f"{value} is negative")
        digits = format(value + 1, "b")
        self._parts.append("0" * (len(digits) - 1) + digits)

    def blob(self, data: bytes) -> None:
        self.number(len(data))
        self.fixed(data)

    def fixed(self, data: bytes) -> None:
        """Bytes whose number the reader knows."""
        self.below(int.from_bytes(data, "big"), 1 << 8 * len(data))

    def extend(self, bits: str) -> None:
        self._parts.append(bits)

    def bits(self) -> str:
        """Everything written, as a string of 0s and 1s."""
        return "".join(self._parts)


class BitReader:
    """Reads what a BitWriter wrote, and raises BadCode for anything that one could not have."""

    _LONGEST_NUMBER = 64

    def __init__(self, bits: str) -> None:
        self.bits = bits
        self.position = 0

    @property
    def is_spent(self) -> bool:
        """Whether all that is left is the zeros that fill the last byte."""
        rest = self.bits[self.position :]
        return len(rest) < 8 and "1" not in rest

    def run(self, length: int) -> str:
        """The next bits, as they are."""
        self._take(length)
        return self.bits[self.position - length : self.position]

    def _take(self, width: int) -> int:
        start, self.position = self.position, self.position + width
        if self.position > len(self.bits):
            raise BadCode("This code is damaged: it ends in the middle of a move.")
        return int(self.bits[start : self.position], 2) if width else 0

    def below(self, limit: int) -> int:
        value = self._take(_width(limit))
        if value >= limit:
            raise BadCode("This code is damaged: it names something that is not in the game.")
        return value

    def flag(self) -> bool:
        return bool(self._take(1))

    def number(self) -> int:
        first_one = self.bits.find("1", self.position, self.position + self._LONGEST_NUMBER + 1)
        if first_one < 0:
            raise BadCode("This code is damaged: it holds a number that cannot be read.")
        zeros, self.position = first_one - self.position, first_one
        return self._take(zeros + 1) - 1

    def blob(self) -> bytes:
        return self.fixed(self.number())

    def fixed(self, size: int) -> bytes:
        return self._take(8 * size).to_bytes(size, "big")
