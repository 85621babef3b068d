"""Bits as text that survives a chat message: letters and digits, with a length and a checksum.

`RH`, one character of format version, three of length, then the bytes and their CRC-32 in base 62.
"""

import re
import string
import zlib
from functools import lru_cache  # noqa: TID251
from itertools import islice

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

_LETTER, _OTHER = "[0-9A-Za-z]", "[^0-9A-Za-z]"
_LINK_ESCAPE = r"%(?:25)*(?P<byte>[0-9A-Fa-f]{2})|&#?\w{1,10};"
# Quoted-printable mail, JSON and HTML. Part of a code can look like these, so both readings are tried.
_TEXT_ESCAPE = r"=(?P<quoted>[0-9A-F]{2})|\\(?:u[0-9A-Fa-f]{4}|[nrt])|</?(?!RH)\w+(?:\s[^<>]{0,400})?/?>"
_READINGS = (f"{_LINK_ESCAPE}|{_TEXT_ESCAPE}", _LINK_ESCAPE)
_RICH_TEXT_MARK = r"\\'[0-9a-f]{2}|\\[a-z]+-?\d* ?"
_START = f"R{_OTHER}{{0,16}}H{_OTHER}{{0,16}}[0-9]"
# More letters and digits than a word or a player's name has, broken only by the ends of lines.
_LONG_RUN = rf"(?:{_LETTER}(?:=?\r?\n[> ]*)?){{30}}"
_MOST_STARTS = 20

_ALTERED = "This code has been altered: its checksum does not match. Ask for the link again."
_NEWER = (
    "This code comes from a newer release of Roundhouse. Update, then open it again. "
    "If there is no update, the code has been altered."
)


def _to_digits(value: int, width: int) -> str:
    digits = []
    for _ in range(width):
        value, digit = divmod(value, 62)
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits))


@lru_cache(maxsize=512)
def _block_digits(block: bytes) -> str:
    """Remembered, since a move changes only the first and last blocks of a game's code."""
    return _to_digits(int.from_bytes(block, "big"), _DIGITS_FOR[len(block)])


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
    body = "".join(map(_block_digits, blocks))
    return f"RH{_DIGITS[FORMAT]}{_to_digits(_HEAD + len(body), 3)}{body}"


def _contents(body: str) -> bytes:
    """The bytes that these digits stand for; none unless their checksum matches."""
    data = bytearray()
    for start in range(0, len(body), _DIGITS_FOR[_BLOCK]):
        block = body[start : start + _DIGITS_FOR[_BLOCK]]
        try:
            data += _from_digits(block).to_bytes(_DIGITS_FOR.index(len(block)), "big")
        except (ValueError, OverflowError):
            return b""
    data, checksum = data[:-_CHECKSUM], data[-_CHECKSUM:]
    return bytes(data) if zlib.crc32(data).to_bytes(_CHECKSUM, "big") == checksum else b""


def _read(letters: str, unbroken: str) -> bytes:
    """`letters` is every letter and digit from a code's start on; `unbroken` stops at the first gap."""
    if len(letters) < _HEAD:
        raise BadCode("This code is cut short: only its first few characters are here.")
    version, length = _VALUE[letters[2]], _from_digits(letters[3:_HEAD])
    if version > FORMAT:
        raise BadCode(_NEWER)
    if version == FORMAT and length <= len(letters) and (data := _contents(letters[_HEAD:length])):
        return data
    if len(unbroken) >= length or _contents(unbroken[_HEAD:]):
        raise BadCode(_ALTERED)
    if length > LONGEST_CODE:
        raise BadCode(f"This code claims to be over {LONGEST_CODE:,} characters long, which no game is.")
    if (missing := length - len(letters)) > 0:
        raise BadCode(f"This code is cut short: it lacks {missing:,} of its {length:,} characters.")
    # Words after a shortened code are read as its missing end.
    raise BadCode("This code is cut short or altered: its checksum does not match.")


def _first_code(text: str) -> bytes:
    """The bytes of the first code, or none if nothing starts like one."""
    letters = re.sub(_OTHER, "", text)
    doubts: list[BadCode] = []
    damaged: list[tuple[str, BadCode]] = []
    last = skipped = 0
    for found in islice(re.finditer(_START, text), _MOST_STARTS):
        start = found.start()
        last, skipped = start, skipped + len(re.sub(_OTHER, "", text[last:start]))
        before, rest = text[start - 1 : start], text[start : start + LONGEST_CODE]
        unbroken = re.split(_OTHER, rest, maxsplit=1)[0]
        try:
            data = _read(letters[skipped : skipped + LONGEST_CODE], unbroken)
        except BadCode as error:
            if re.match(_LETTER, before):
                continue
            doubts.append(error)
            if before != "=" and re.match(_LONG_RUN, rest):
                damaged.append((unbroken, error))
        else:
            # A link may be shown shortened before it is given whole. But an older code, quoted
            # under a damaged one, must not open in its place.
            if all(letters.startswith(shown, skipped) for shown, _ in damaged):
                return data
            break
    if doubts:
        raise damaged[0][1] if damaged else doubts[0]
    return b""


def _unescaped(escape: re.Match[str]) -> str:
    letter = chr(int(escape[escape.lastgroup], 16)) if escape.lastgroup else " "
    return letter if letter.isascii() else " "


def _why_none(text: str) -> str:
    if re.search(rf"(?<!{_LETTER})rh[0-9]{_LONG_RUN}", text) and text.islower():
        return "This code has been altered to small letters, and its capitals matter. Ask for the link again."
    if re.search(rf"(?:^|#)(?:RH?\s*$|{_LONG_RUN})", text.strip()):
        return "This code is cut short or altered at its start. A code starts with RH and a digit."
    return "There is no game code here. A code starts with RH and a digit, and in a link it follows the #."


def decode(text: str) -> str:
    """The bits of the first code in the text, which may be a link or a whole message."""
    if not isinstance(text, str):
        raise BadCode(f"A code is text, not {type(text).__name__}.")
    if len(text) > LONGEST_TEXT:
        raise BadCode(f"This is over {LONGEST_TEXT:,} characters long, which no game's code is.")
    if text.startswith("{\\rtf"):
        text = re.sub(_RICH_TEXT_MARK, " ", text)
    # An exported save also holds the code before its last move, and JSON's keys may be in any order.
    if named := re.search(r'"code"\s*:\s*"(\w{30}[^"]*)', text):
        text = named[1]
    errors = []
    for reading in dict.fromkeys(re.sub(escapes, _unescaped, text) for escapes in _READINGS):
        try:
            if data := _first_code(reading):
                return format(int.from_bytes(data, "big"), f"0{8 * len(data)}b")
        except BadCode as error:
            errors.append(error)
    raise errors[0] if errors else BadCode(_why_none(text))
