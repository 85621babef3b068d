"""SVG path data: reading it, and cutting away what lies outside a frame."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from roundhouse.core.geometry import Box, Point

NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?")
_NUMBERS_TAKEN = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}


class Segment(NamedTuple):
    command: str  # M, L, C, Q, A or Z
    points: tuple[Point, ...]  # absolute, and the last is where it ends
    arc: tuple[float, ...] = ()


Stroke = list[Segment]  # from one M to the next


@cache
def strokes(data: str) -> list[Stroke]:
    found: list[Stroke] = []
    x = y = 0.0
    for letter, text in re.findall(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)", data):
        command, numbers = letter.upper(), [float(number) for number in NUMBER.findall(text)]
        if command == "Z":
            x, y = found[-1][0].points[0]
            found[-1].append(Segment("Z", ((x, y),)))
            continue
        for first in range(0, len(numbers), _NUMBERS_TAKEN[command]):
            taken = numbers[first : first + _NUMBERS_TAKEN[command]]
            dx, dy = (x, y) if letter.islower() else (0, 0)
            kind = "L" if first and command == "M" else command
            if kind in "HV":
                kind, taken = "L", [taken[0], y - dy] if kind == "H" else [x - dx, taken[0]]
            arc, taken = (tuple(taken[:5]), taken[5:]) if kind == "A" else ((), taken)
            points = [(px + dx, py + dy) for px, py in zip(taken[::2], taken[1::2], strict=True)]
            if kind in "ST":
                kind, before = "C" if kind == "S" else "Q", found[-1][-1]
                cx, cy = before.points[-2] if before.command == kind else (x, y)
                points.insert(0, (2 * x - cx, 2 * y - cy))
            if kind == "M":
                found.append([])
            found[-1].append(Segment(kind, tuple(points), arc))
            x, y = points[-1]
    return found


def reach(segment: Segment) -> Iterable[Point]:
    """Points that, with its start, surround a segment."""
    if not segment.arc:
        return segment.points
    (x, y), span = segment.points[0], 2 * max(segment.arc[:2])
    return (x - span, y - span), (x + span, y + span)


def beyond(frame: Box, points: Iterable[Point]) -> int:
    """A bit for each side of the frame that all the points lie beyond."""
    left, top, right, bottom = frame.x, frame.y, frame.x + frame.width, frame.y + frame.height
    sides = 15
    for x, y in points:
        sides &= (x < left) | (x > right) << 1 | (y < top) << 2 | (y > bottom) << 3
        if not sides:
            break
    return sides


def _shortened(stroke: Stroke, frame: Box) -> Stroke:
    """Each run beyond one side of the frame becomes a straight line, which fills the frame the same."""
    kept, run = stroke[:1], 0
    for segment in stroke[1:]:
        sides = 0 if segment.command == "Z" else beyond(frame, (kept[-1].points[-1], *reach(segment)))
        if sides & run:
            kept.pop()
        run = sides & run or sides
        kept.append(Segment("L", segment.points[-1:]) if sides else segment)
    return kept


def _written(kept: Iterable[Stroke]) -> str:
    """Relative, and to a tenth of a unit."""
    data, x, y, last = [], 0, 0, ""
    for command, points, arc in (segment for stroke in kept for segment in stroke):
        tenths = [(round(10 * px), round(10 * py)) for px, py in points]
        numbers = [*arc, *(step / 10 for px, py in tenths for step in (px - x, py - y))]
        letter = " " if command == last != "M" else command.lower()
        data.append("z" if command == "Z" else letter + " ".join(f"{number:g}" for number in numbers))
        (x, y), last = tenths[-1], command
    return re.sub(r"(?<!\d)0\.", ".", "".join(data)).replace(" -", "-")


def cut(data: str, frame: Box) -> str:
    """Path data that looks the same within the frame. It is empty if nothing shows there."""
    seen = (each for each in strokes(data) if not beyond(frame, (p for part in each for p in reach(part))))
    return _written(_shortened(stroke, frame) for stroke in seen)
