"""Bits as text that survives a chat message: letters and digits, with a length and a checksum.

`RH`, one character of format version, three of length, then the bytes and their CRC-32 in base 62.
"""

import re
import string
import zlib

from roundhouse.core.errors import BadCode

FORMAT = 1
LONGEST_CODE = 100_000
LONGEST_TEXT = 10 * LONGEST_CODE

_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_VALUE = {digit: value for value, digit in enumerate(_DIGITS)}
_HEAD = 6
_CHECKSUM = 4
# 32 bytes fit 43 digits with almost nothing to spare, and blocks keep the work linear.
_BLOCK = 32
_DIGITS_FOR = [next(n for n in range(99) if 62**n >= 256**size) for size in range(_BLOCK + 1)]
_ESCAPE = re.compile(r"%(?:25)*[0-9A-Fa-f]{2}|&#?\w+;|</?(?:wbr|br)\s*/?>")
_START = re.compile(r"(?<![0-9A-Za-z])RH")
_MOST_STARTS = 20
_ALTERED = "This code has been altered: its checksum does not match. Ask for the link again."


def _to_digits(value: int, width: int) -> str:
    digits = []
    for _ in range(width):
        value, digit = divmod(value, 62)
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits))


def _from_digits(digits: str) -> int:
    value = 0
    for digit in digits:
        value = value * 62 + _VALUE[digit]
    return value


def encode(bits: str) -> str:
    size = (len(bits) + 7) // 8
    data = int(bits.ljust(8 * size, "0"), 2).to_bytes(size, "big")
    data += zlib.crc32(data).to_bytes(_CHECKSUM, "big")
    blocks = (data[start : start + _BLOCK] for start in range(0, len(data), _BLOCK))
    body = "".join(_to_digits(int.from_bytes(block, "big"), _DIGITS_FOR[len(block)]) for block in blocks)
    return f"RH{_DIGITS[FORMAT]}{_to_digits(_HEAD + len(body), 3)}{body}"


def _bytes_of(body: str) -> bytes:
    data = bytearray()
    for start in range(0, len(body), _DIGITS_FOR[_BLOCK]):
        block = body[start : start + _DIGITS_FOR[_BLOCK]]
        try:
            data += _from_digits(block).to_bytes(_DIGITS_FOR.index(len(block)), "big")
        except (ValueError, OverflowError):
            raise BadCode(_ALTERED) from None
    return bytes(data)


def _decode_from_start(text: str) -> str:
    code = re.sub(r"[^0-9A-Za-z]", "", text)
    if len(code) < _HEAD:
        raise BadCode("This code is cut short: only its first few characters are here.")
    version, length = _VALUE[code[2]], _from_digits(code[3:_HEAD])
    if version > FORMAT:
        raise BadCode("This code comes from a newer release of Roundhouse. Update, then open it again.")
    if length > LONGEST_CODE:
        raise BadCode(f"This code claims to be over {LONGEST_CODE:,} characters long, which no game is.")
    if len(code) < length:
        raise BadCode(
            f"This code is cut short: {length - len(code):,} of its {length:,} characters are missing."
        )
    data = _bytes_of(code[_HEAD:length])
    data, checksum = data[:-_CHECKSUM], data[-_CHECKSUM:]
    if version != FORMAT or not data or zlib.crc32(data).to_bytes(_CHECKSUM, "big") != checksum:
        # Words after a shortened code are read as its missing end, and fail in the same way.
        if len(re.split(r"[^0-9A-Za-z]", text, maxsplit=1)[0]) < length:
            raise BadCode("This code is cut short or altered: its checksum does not match.")
        raise BadCode(_ALTERED)
    return format(int.from_bytes(data, "big"), f"0{8 * len(data)}b")


def _unescaped(match: re.Match[str]) -> str:
    escape = match.group()
    letter = chr(int(escape[-2:], 16)) if escape[0] == "%" else " "
    return letter if letter.isascii() else " "


def decode(text: str) -> str:
    """The bits of the first good code in the text, which may be a link or a whole message."""
    if not isinstance(text, str):
        raise BadCode(f"A code is text, not {type(text).__name__}.")
    if len(text) > LONGEST_TEXT:
        raise BadCode(f"This is over {LONGEST_TEXT:,} characters long, which no game's code is.")
    text = _ESCAPE.sub(_unescaped, text)
    # A word like "RHINE" starts as a code does, so the likeliest start is the one to complain about.
    starts = sorted(
        (found.start() for found in _START.finditer(text)),
        key=lambda start: (text[start - 1 : start] != "#", text[start + 2 : start + 3] != _DIGITS[FORMAT]),
    )
    errors = []
    for start in starts[:_MOST_STARTS]:
        try:
            return _decode_from_start(text[start:])
        except BadCode as error:
            if not text[start + 2 : start + 3].isalpha():
                errors.append(error)
    raise errors[0] if errors else BadCode("There is no game code here. A code starts with RH and a digit.")
