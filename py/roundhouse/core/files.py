"""The text of a file that someone has saved, in whatever editor."""

import re

from roundhouse.core.errors import BadCode

_UTF_32 = (b"\xff\xfe\0\0", b"\0\0\xfe\xff")
_UTF_16 = (b"\xff\xfe", b"\xfe\xff")
_PACKED = (b"PK\x03\x04", b"%PDF-", b"\x1f\x8b", b"\x89PNG", b"\xff\xd8\xff")
_RICH_TEXT_MARK = r"\\'[0-9a-f]{2}|\\[a-z]+-?\d* ?"


def text_of(data: bytes) -> str:
    """Codes and exports are plain ASCII, so only the width of a character has to be worked out."""
    if data.startswith(_PACKED):
        raise BadCode("This is a document, picture or archive, not text. Copy the link out of it instead.")
    encoding = "utf-32" if data.startswith(_UTF_32) else "utf-16" if data.startswith(_UTF_16) else "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252" if encoding == "utf-8-sig" else encoding, "replace")
    # UTF-16 and UTF-32 without a byte order mark are ASCII with zeros between; DOS ends a file with ^Z.
    text = text.replace("\0", "").rstrip("\x1a")
    return re.sub(_RICH_TEXT_MARK, " ", text) if text.startswith("{\\rtf") else text
