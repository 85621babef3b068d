"""Charts of the course of a game: the scores, and each player's chance of winning."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from roundhouse.core.drawing import LIVERIES, TEXT_FONT, Element, badge, group, markup, pen
from roundhouse.core.geometry import Box
from roundhouse.core.html import Child, Html, h
from roundhouse.core.match import Match

_WIDTH, _HEIGHT = 440, 200
_SAMPLES = 90
_MISTAKE = "#c62f22"

Course = Sequence[tuple[int, Sequence[float]]]
"""Some steps, in order, each with a value for every seat."""


def value_at(course: Course, step: int) -> Sequence[float]:
    return next((values for at, values in reversed(course) if at <= step), course[0][1])


def _round_step(span: int) -> int:
    """A step of 1, 2 or 5 and some zeros that cuts the span into at most five."""
    steps = (int(f"{base}{'0' * zeros}") for zeros in range(12) for base in (1, 2, 5))
    return next(step for step in steps if 5 * step >= span)


class Chart:
    def __init__(
        self,
        match: Match[Any, Any],
        course: Course,
        low: int,
        high: int,
        unit: int,
        words: Callable[[int], str],
    ) -> None:
        self._match, self._course, self._low, self._high = match, course, low, high
        self._last = max(1, len(match.steps) - 1)
        margin = 18 + 8 * max(4, len(words(high)))
        self._box = Box(-margin, -14, _WIDTH + margin + 26, _HEIGHT + 44)
        levels = range(-(-low // unit) * unit, high + 1, unit)
        self._drawn = markup(*self._axes(levels, words), *self._lines())

    def _x(self, step: int) -> float:
        return round(_WIDTH * step / self._last, 1)

    def _y(self, value: float) -> float:
        return round(_HEIGHT * (self._high - value) / (self._high - self._low), 1)

    def _axes(self, levels: range, words: Callable[[int], str]) -> list[Element]:
        game, steps = self._match.game, self._match.steps
        labels = [pen.text(words(level), (-6, self._y(level) + 5), text_anchor="end") for level in levels]
        for share, anchor in (0, "start"), (0.5, "middle"), (1, "end"):
            when = game.progress(game.view(steps[round(share * (len(steps) - 1))].state, None))
            labels.append(pen.text(when, (share * _WIDTH, _HEIGHT + 22), text_anchor=anchor))
        rules = (
            pen.line((0, y), (_WIDTH, y), stroke="currentColor", opacity=0.2) for y in map(self._y, levels)
        )
        return [*rules, group(labels, font_family=TEXT_FONT, font_size=15, fill="currentColor")]

    def _lines(self) -> list[Element]:
        seats, final = self._match.seats, self._course[-1][1]
        order = sorted(range(len(seats)), key=lambda seat: -final[seat])
        lines, ends, lowest_free = list[Element](), list[Element](), -99.0
        for place, seat in enumerate(order):
            colour = seats[seat].colour
            points = [(self._x(step), self._y(values[seat])) for step, values in self._course]
            lines[:0] = (
                pen.polyline(points, fill="none", stroke=paint, stroke_width=width, stroke_linejoin="round")
                for paint, width in ((LIVERIES[colour].dark, 4.5), (LIVERIES[colour].fill, 3))
            )
            room = _HEIGHT - 17 * (len(order) - 1 - place)
            lowest_free = max(min(points[-1][1], room), lowest_free + 17)
            ends.append(badge(colour, (_WIDTH + 13, lowest_free), 9))
        return lines + ends

    def _flag(self, step: int) -> Html:
        x, y = self._x(step), self._y(value_at(self._course, step - 1)[self._match.steps[step].seat or 0])
        spot = pen.circle((x, y), 9, fill=_MISTAKE, stroke="#fff", stroke_width=1.5)
        sign = pen.text("?", (x, y + 5), fill="#fff", font_size=14, font_weight=700, text_anchor="middle")
        return markup(group([spot, sign], font_family=TEXT_FONT, class_="flag"))

    def shown(self, label: str, tip: str, step: int | None = None, mistakes: Iterable[int] = ()) -> Child:
        """With a line at that step, if one is given, and a flag at each of those of the mistakes."""
        now = step is not None and h(
            "path.now", d=f"M{self._x(step)} -8V{_HEIGHT + 4}", stroke="currentColor"
        )
        chart = h(
            "svg.chart",
            self._drawn,
            now,
            map(self._flag, mistakes),
            viewBox=str(self._box),
            aria_hidden="true",
        )
        return h("div", chart, role="img", aria_label=label, tip=tip, tabindex=0)


def of_scores(match: Match[Any, Any]) -> Chart:
    game, last, seats = match.game, len(match.steps) - 1, range(len(match.seats))
    steps = sorted({last * sample // _SAMPLES for sample in range(_SAMPLES + 1)})
    sheets = (game.sheet(game.view(match.steps[step].state, None)) for step in steps)
    scores = [[sum(line.values[seat] for line in sheet) for seat in seats] for sheet in sheets]
    low, high = min(0, *map(min, scores)), max(1, *map(max, scores))
    course = list(zip(steps, scores, strict=True))
    return Chart(match, course, low, high, _round_step(high - low), game.about.score_text)


def of_chances(match: Match[Any, Any], chances: Course) -> Chart:
    percentages = [(step, [100 * chance for chance in each]) for step, each in chances]
    return Chart(match, percentages, 0, 100, 25, "{}%".format)
