"""The mainlines: a dotted line between each pair of cities, a pennant at each end, and their table."""

from collections.abc import Callable

from roundhouse.core.drawing import (
    DISPLAY_FONT,
    INK,
    LIVERIES,
    PAPER,
    TEXT_FONT,
    Element,
    badge,
    group,
    markup,
    pen,
    placed,
)
from roundhouse.core.geometry import Point
from roundhouse.core.intents import Intent
from roundhouse.core.widgets import legend
from roundhouse.games.europe.drawing import layout
from roundhouse.games.europe.drawing.layout import TABLE_HEAD, TABLE_ROW
from roundhouse.games.europe.drawing.letters import squeezed
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import Board, Mainline

Claims = tuple[str | None, ...]  # for each mainline, the colour of the player who has it

_CRIMSON = "#8f2d1f"


def arc(board: Board, line: Mainline) -> str:
    """Path data for a gentle bow from one end to the other."""
    (x1, y1), (x2, y2) = (hexes.centre(board.cities[end].at) for end in line.ends)
    x, y = (x1 + x2) / 2 + (y2 - y1) / 10, (y1 + y2) / 2 - (x2 - x1) / 10
    return f"M{x1:.0f} {y1:.0f}Q{x:.0f} {y:.0f} {x2:.0f} {y2:.0f}"


def _shield(points: int, at: Point, colour: str | None) -> Element:
    fill, ink = (LIVERIES[colour].fill, LIVERIES[colour].ink) if colour else (PAPER, _CRIMSON)
    shape = pen.path("M-19-18H19V6Q19 16 0 23Q-19 16-19 6Z", fill=fill, stroke=_CRIMSON, stroke_width=3.5)
    number = pen.text(
        points, (0, 9), text_anchor="middle", font_family=TEXT_FONT, font_size=28, font_weight=800, fill=ink
    )
    return group([shape, number], transform=placed(at))


def dotted(board: Board, claims: Claims) -> str:
    dots = {"stroke": _CRIMSON, "stroke_width": 6, "stroke_dasharray": "0 17", "stroke_linecap": "round"}
    open_lines = (line for line, claim in zip(board.mainlines, claims, strict=True) if claim is None)
    return markup(
        group((pen.path(arc(board, line)) for line in open_lines), fill="none", opacity=0.55, **dots)
    )


def shields(board: Board, claims: Claims) -> str:
    def pair(line: Mainline, claim: str | None) -> str:
        ends = (
            _shield(line.points, hexes.towards(board.cities[end].at, 3.5, 72), claim) for end in line.ends
        )
        goal = f"{line.points} points for the first to join {' and '.join(line.ends)} with their own links"
        words = f"Mainline: {goal}.{' It has been won.' if claim else ''}"
        return "".join(legend(markup(end), words) for end in ends)

    return "".join(map(pair, board.mainlines, claims))


def table(board: Board, claims: Claims, tap: Callable[[int], Intent] | None = None) -> str:
    if not claims:
        return ""
    (width, height), sheet = layout.table_size(board), layout.of(board)
    parts = [
        pen.rect((0, 0), (width, height), rx=6, fill=PAPER, stroke=INK, stroke_width=4),
        pen.rect((9, 9), (width - 18, height - 18), fill="none", stroke=INK, stroke_width=1.5),
        pen.text(
            "MAINLINES",
            (width / 2, 56),
            text_anchor="middle",
            font_size=38,
            font_weight=650,
            letter_spacing=7,
        ),
        pen.text(
            "first to join the two cities with their own links",
            (width / 2, 89),
            text_anchor="middle",
            font_family=TEXT_FONT,
            font_size=27,
        ),
    ]
    for index, (line, claim) in enumerate(zip(board.mainlines, claims, strict=True)):
        y = TABLE_HEAD + TABLE_ROW * index
        spot = (width - 54, y + TABLE_ROW / 2)
        free = pen.circle(spot, 19, fill="none", stroke=INK, stroke_width=2, stroke_dasharray="4 5")
        row = [
            pen.rect((20, y), (width - 40, TABLE_ROW), fill=PAPER),
            pen.line((20, y), (width - 20, y), stroke="#cbbd9c", stroke_width=2),
            _shield(line.points, (56, y + TABLE_ROW / 2 - 2), claim),
            pen.text(
                " – ".join(line.ends),
                (96, y + 39),
                font_size=34,
                font_weight=550,
                opacity=0.5 if claim else 1,
                **squeezed(" – ".join(line.ends), 34, width - 180),
            ),
            badge(claim, spot, 21) if claim else free,
        ]
        parts.append(group(row, data_do=tap and str(tap(index))))
    return markup(
        group(parts, transform=placed(sheet.table, sheet.scale), font_family=DISPLAY_FONT, fill=INK)
    )
