"""The text of a file that someone has saved, in whatever editor."""

import re


def text_of(data: bytes) -> str:
    """Codes and exports are plain ASCII, so only the width of a character has to be worked out."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "cp1252", "replace")
    # UTF-16 and UTF-32 without a byte order mark are ASCII with zeros between; DOS ends a file with ^Z.
    text = text.replace("\0", "").rstrip("\x1a")
    return re.sub(r"\\[a-z]+-?\d* ?", " ", text) if text.startswith("{\\rtf") else text
