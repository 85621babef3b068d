"""Reading what someone has saved, in whatever editor: a game's code, or JSON."""

import json
import re
from itertools import accumulate
from typing import Any

from roundhouse.core.errors import BadCode

_PACKED = (b"PK\x03\x04", b"%PDF-", b"\x1f\x8b", b"\x89PNG", b"\xff\xd8\xff")
_DEEPEST = 100
_NO_BRACKET = r'(?s)"(?:[^"\\]+|\\.)*+"?|[^"\[\]{}]+'


def text_of(data: bytes) -> str:
    """A code is ASCII, which any encoding keeps as it is, at most with zeros between its letters."""
    if data.startswith(_PACKED):
        raise BadCode("This is a document, picture or archive, not text. Copy the link out of it instead.")
    return data.replace(b"\0", b"").decode("ascii", "ignore")


def is_too_deep(text: str) -> bool:
    """In Pyodide, JSON that is nested very deeply overflows the stack, and nothing can catch that."""
    if text.count("[") + text.count("{") <= _DEEPEST:
        return False
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in re.sub(_NO_BRACKET, "", text))
    return any(depth > _DEEPEST for depth in depths)


def json_object(data: str | bytes) -> dict[str, Any] | None:
    """None for anything else."""
    try:
        found = None if is_too_deep(data if isinstance(data, str) else text_of(data)) else json.loads(data)
    except ValueError:
        return None
    return found if isinstance(found, dict) else None
