"""A chart of the standings over the course of a game."""

from typing import Any

from roundhouse.core.drawing import LIVERIES, TEXT_FONT, Element, badge, group, markup, pen
from roundhouse.core.geometry import Box
from roundhouse.core.html import Html, h
from roundhouse.core.match import Match
from roundhouse.core.widgets import hint

_WIDTH, _HEIGHT = 440, 200
_SAMPLES = 90


def _round_step(span: int) -> int:
    """A step of 1, 2 or 5 and some zeros that cuts the span into at most five."""
    steps = (int(f"{base}{'0' * zeros}") for zeros in range(12) for base in (1, 2, 5))
    return next(step for step in steps if 5 * step >= span)


def _drawn(match: Match[Any, Any]) -> tuple[Box, Html]:
    game, last, seats = match.game, len(match.steps) - 1, range(len(match.seats))
    steps = sorted({last * sample // _SAMPLES for sample in range(_SAMPLES + 1)})
    views = [game.view(match.steps[step].state, None) for step in steps]
    sheets = map(game.sheet, views)
    scores = [[sum(line.values[seat] for line in sheet) for seat in seats] for sheet in sheets]
    low, high = min(0, *map(min, scores)), max(1, *map(max, scores))

    def y_of(score: int) -> float:
        return round(_HEIGHT * (high - score) / (high - low), 1)

    unit = _round_step(high - low)
    lines: list[Element] = []
    labels: list[Element] = []
    for score in range(-(-low // unit) * unit, high + 1, unit):
        lines.append(pen.line((0, y_of(score)), (_WIDTH, y_of(score)), stroke="currentColor", opacity=0.2))
        labels.append(pen.text(game.about.score_text(score), (-6, y_of(score) + 5), text_anchor="end"))
    for share, anchor in (0, "start"), (0.5, "middle"), (1, "end"):
        when = game.progress(views[round(share * (len(views) - 1))])
        labels.append(pen.text(when, (share * _WIDTH, _HEIGHT + 22), text_anchor=anchor))
    ends = []
    lowest_free = -99.0
    for seat in sorted(seats, key=lambda seat: -scores[-1][seat]):
        colour = match.seats[seat].colour
        points = [
            (round(_WIDTH * step / max(1, last), 1), y_of(row[seat]))
            for step, row in zip(steps, scores, strict=True)
        ]
        for paint, width in (LIVERIES[colour].dark, 4.5), (LIVERIES[colour].fill, 3):
            lines.append(
                pen.polyline(points, fill="none", stroke=paint, stroke_width=width, stroke_linejoin="round")
            )
        lowest_free = max(points[-1][1], lowest_free + 17)
        ends.append(badge(colour, (_WIDTH + 13, lowest_free), 9))
    margin = 14 + 8 * len(game.about.score_text(high))
    text = group(labels, font_family=TEXT_FONT, font_size=15, fill="currentColor")
    return Box(-margin, -12, _WIDTH + margin + 26, _HEIGHT + 42), markup(*lines, text, *ends)


class Chart:
    def __init__(self, match: Match[Any, Any]) -> None:
        self._box, self._lines = _drawn(match)
        self._last = max(1, len(match.steps) - 1)

    def at(self, step: int | None) -> Html:
        """With a mark at that move, if one is given."""
        x = _WIDTH * (step or 0) / self._last
        mark = step is not None and h("path.now", d=f"M{x:.1f} -8V{_HEIGHT + 4}", stroke="currentColor")
        chart = h("svg.chart", self._lines, mark, viewBox=str(self._box), aria_hidden="true")
        tip = "Each line is one player’s score as the game went on, and ends in their emblem."
        return h(
            "div",
            h("div", chart, role="img", aria_label="Chart of the scores", tip=tip, tabindex=0),
            hint("Scores as they would have stood had the game ended there, secrets aside."),
        )
