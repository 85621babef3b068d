"""How much room words take, in any script. The page cannot ask, since it draws before it has the fonts."""

from unicodedata import category, east_asian_width

_WIDTHS = dict.fromkeys("iljtfr. -", 0.38) | dict.fromkeys("mw", 0.78)


def _em(letter: str) -> float:
    if not letter.isascii():
        if category(letter) in ("Mn", "Me", "Cf"):
            return 0
        if east_asian_width(letter) in "WF":
            return 1.05
    return 0.78 if letter.isupper() else _WIDTHS.get(letter, 0.58)


def ems(words: str) -> float:
    """The width of words in the display font, as a multiple of its size."""
    return sum(map(_em, words))


def squeezed(words: str, size: float, room: float) -> dict[str, object]:
    """The attributes that narrow a text to its room, if it would not fit."""
    if size * ems(words) <= room:
        return {}
    return {"textLength": round(room), "lengthAdjust": "spacingAndGlyphs"}
