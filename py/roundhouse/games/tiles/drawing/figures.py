"""The pawns and animals, the pinpoints that wait for them, and Stars. Each is about 32 units wide."""

from collections.abc import Callable
from functools import cache

from roundhouse.core.drawing import Element, oval
from roundhouse.core.html import Html, join
from roundhouse.games.tiles.drawing.shapes import (
    CREAM,
    GLASS,
    GOLD,
    LINE,
    box,
    flat,
    line,
    shadow,
    solid,
    sprite,
    stood,
)
from roundhouse.games.tiles.rules.tiles import CAR, TRAIN, TRAVELLER

COLOURS = {CAR: "#e8542a", TRAIN: "#137a63", TRAVELLER: "#8248b8"}
STAR = "M0-11 3.2-4 10.8-3.1 5.2 2.1 6.7 9.6 0 5.9-6.7 9.6-5.2 2.1-10.8-3.1-3.2-4z"
_DARK, _PINK, _SKIN = "#332c2c", "#f6a9b4", "#f6cfa6"
_CAR_BODY = "M-15 5V0q0-2.6 4-3.2l3.2-5.6q.8-1.2 2.4-1.2h7.8q1.6 0 2.6 1.2L9-3.2q6 .6 6 4V5z"
_ENGINE = "M-14 6V-9h-1.5v-2.6H-2V-9h-1.5v4.4H6V-8L4.6-12h6.8L10-8v3.4q3.6.6 3.6 4.6v3L16.5 8H11V6z"
_COAT = "M-5.6 7-4.4-3q.4-2.4 4.4-2.4T4.4-3L5.6 7z"
_HAT = "M-6.4-10.6h2.6l.8-4.6h6l.8 4.6h2.6v1.6H-6.4z"
_LEGS = box(-3.6, 6, 3, 7.5) + box(0.6, 6, 3, 7.5)


def _car() -> list[Element]:
    return [
        solid(_CAR_BODY, COLOURS[CAR]),
        solid("M-8.2-3.2-5.6-8h3.8v4.8zM.2-3.2V-8h2.6l3.4 4.8z", GLASS),
        flat(oval(13, 0.2, 1.3), "#ffe9a0"),
        line("M-13.4-.4H9", "#ff9a70", 0.9),
        solid(oval(-8.4, 5.4, 3.8) + oval(8.4, 5.4, 3.8), _DARK),
        flat(oval(-8.4, 5.4, 1.7) + oval(8.4, 5.4, 1.7), CREAM),
    ]


def _train() -> list[Element]:
    return [
        solid(_ENGINE, COLOURS[TRAIN]),
        solid(box(-15.5, -11.6, 13.5, 2.6) + "M6-8 4.6-12h6.8L10-8z", _DARK),
        solid(box(-11.6, -7, 5.6, 5), "#ffe9a0"),
        solid("M-.8-4.6a2.2 2.8 0 0 1 4.4 0z", GOLD),
        line("M0-4v7M5-4v7M10-4v7", GOLD, 1),
        solid(oval(-8.4, 6, 4.8) + oval(1, 7.6, 3.2) + oval(8, 7.6, 3.2), "#c93a2c"),
        line("M-8.4 7.6H8", CREAM, 1.2),
    ]


def _traveller() -> list[Element]:
    return [
        solid(_LEGS, _DARK),
        solid(_COAT, COLOURS[TRAVELLER]),
        solid(oval(0, -7.6, 3.8), _SKIN),
        solid(_HAT, "#55297f"),
        solid(box(4.6, 3.6, 8.6, 7, 1), "#c9843a"),
        line("M7.2 3.6V1.8h3.4v1.8M4.2-2.6 8.6 1.6", LINE, 1.1),
        flat(oval(0, -1, 0.7) + oval(0, 2.4, 0.7), GOLD),
        flat(oval(-1.2, -7.2, 0.5) + oval(1.6, -7.2, 0.5), LINE),
    ]


def _hooves(height: float, *xs: float) -> str:
    return "".join(box(x, 3, 2.6, height, 0.6) for x in xs)


def _cow() -> list[Element]:
    return [
        line("M-12.4-4q-2.6 2-2 7", LINE, 1.1),
        solid(_hooves(7.4, -11.6, -8, 1, 4.4), "#ffffff"),
        flat("".join(box(x, 8.6, 2.6, 1.8) for x in (-11.6, -8, 1, 4.4)), _DARK),
        solid(box(-12.6, -7, 21, 12.6, 4.4), "#ffffff"),
        flat(
            "M-9-6.8h7q1 5-3.4 5.4T-9-6.8zM-1 5.3q-1-5 3-5t3.4 4.8zM-12.4-1q4 0 3.4 6.2-3.4-1-3.4-4z", _DARK
        ),
        solid("M6.6-9 5.4-12.6 8.6-10zM13.4-9l1.2-3.6L11.4-10z", GOLD),
        solid(oval(4.8, -7.4, 2.2, 1.3) + oval(15.2, -7.4, 2.2, 1.3), _DARK),
        solid(box(5.8, -10.2, 8.4, 10.6, 3.4), "#ffffff"),
        solid(oval(10, -0.8, 4.7, 3), _PINK),
        flat(oval(8.2, -6, 0.85) + oval(11.8, -6, 0.85) + oval(8.5, -0.8, 0.6) + oval(11.5, -0.8, 0.6), LINE),
    ]


def _sheep() -> list[Element]:
    curl = "a3.6 3.6 0 0 1 "
    fleece = f"M-10 3{curl}-1-6.4{curl}4.6-4.2{curl}6.2-.8{curl}6 1.4{curl}2.6 5.6{curl}-2.6 5.4"
    return [
        solid(_hooves(7, -7.6, 1.6), _DARK),
        solid(f"{fleece}{curl}-5.4 1.4{curl}-5.6 0{curl}-4.8-2.4z", "#fbf0d2"),
        line("M-7-2q1.4 1.8 3 0M-2-4.4q1.4 1.8 3 0M-2.4 1q1.4 1.8 3 0", "#c9b583", 0.8),
        solid(oval(5, -5, 2.4, 1.2) + oval(13.6, -5, 2.4, 1.2), _DARK),
        solid(oval(9.3, -2.8, 3.7, 4.9), "#4a4040"),
        solid(oval(9.3, -7.4, 3.3, 2), "#fbf0d2"),
        flat(oval(7.9, -3.2, 0.8) + oval(10.7, -3.2, 0.8), "#ffffff"),
    ]


def _pig() -> list[Element]:
    return [
        line("M-11-2q-4 .6-3.4-2.4t2 0-3 1", "#b85c70", 1.1),
        solid(_hooves(6.6, -8, 3), "#e98a9b"),
        solid(oval(-0.5, -0.6, 11.4, 7.6), _PINK),
        solid("M3.4-5.6 3.8-11 8-7.2z", "#e98a9b"),
        solid(box(9.2, -2.6, 5, 5.4, 1.8), "#ee8598"),
        flat(oval(-5, -3, 3.4, 2), "#fcc9d0"),
        flat(oval(6.8, -2.8, 0.9) + oval(12.4, -0.8, 0.5) + oval(12.4, 1.1, 0.5), LINE),
    ]


_DRAWINGS: dict[str, Callable[[], list[Element]]] = {
    CAR: _car,
    TRAIN: _train,
    TRAVELLER: _traveller,
    "cow": _cow,
    "sheep": _sheep,
    "pig": _pig,
}


@cache
def figure(kind: str) -> Html:
    """A figure with a pale edge all round, as if cut from card, so that it shows on any ground."""
    parts = _DRAWINGS[kind]()
    edge = line("".join(part.commands[0] for part in parts), "#fffdf6", 3.4)
    return join(
        sprite(shadow(1, 13.5 if kind == TRAVELLER else 10.5, 13, 3), edge), sprite(*parts, width=0.9)
    )


@cache
def pinpoint(kind: str) -> Html:
    """A map pin, with the outline of the pawn that it waits for."""
    outline = {
        CAR: [_CAR_BODY, oval(-8.4, 5.6, 4) + oval(8.4, 5.6, 4)],
        TRAIN: [_ENGINE, oval(-8.4, 6, 4.8) + oval(1, 7.6, 3.2) + oval(8, 7.6, 3.2)],
        TRAVELLER: [_COAT, _HAT, _LEGS, oval(0, -7.6, 3.8), box(6.4, 3, 7, 7)],
    }[kind]
    glyph = [flat(path, COLOURS[kind]) for path in outline]
    for part in glyph:
        part["transform"] = "translate(0 -2.4) scale(.47)"
    return sprite(
        shadow(1, 12, 5.5, 1.8),
        solid("M0 12.6-7.4 5.4a11 11 0 1 1 14.8 0z", COLOURS[kind]),
        flat(oval(0, -2.7, 8.7), "#ffffff"),
        *glyph,
        outline="#fffdf6",
        width=1.1,
    )


@cache
def free_choice() -> Html:
    """The token for a pawn of any kind: a question mark, ringed with the colours of all three."""
    thirds = (
        line(
            oval(0, 0, 12),
            colour,
            4.4,
            stroke_dasharray="25.1 50.3",
            stroke_dashoffset=25.1 * i,
            stroke_linecap="butt",
        )
        for i, colour in enumerate(COLOURS.values())
    )
    return sprite(
        flat(oval(0, 0, 15.5), "#fffdf6"),
        *thirds,
        line("M-3.4-3a3.5 3.5 0 1 1 5 3Q0 1 0 2.4M0 6v.1", LINE, 2.3),
    )


@cache
def star(won: bool = True) -> Html:
    if not won:
        return sprite(line(STAR, "#a0957f", 1.3))
    return sprite(solid(STAR, GOLD), flat("M0-9V0L-9-2.6-2.7-3.3z", "#ffe08a"), outline="#8a5a0a", width=1.2)


@cache
def medal(won: bool) -> Html:
    """One of a Challenge's three stars, on a disc so that it is not taken for a Star token."""
    disc = solid(oval(0, 0, 11), "#2f62b0") if won else line(oval(0, 0, 11), "#a0957f", 1.3)
    return join(sprite(disc), stood(star(won), (0, 0.3), 0.78))


@cache
def flag() -> Html:
    return sprite(line("M-6 11V-11", "#8a7a66", 2), solid("M-6-11H9L5-5.5 9 0H-6z", GOLD))
