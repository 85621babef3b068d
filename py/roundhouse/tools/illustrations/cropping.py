"""Taking from a board's markup only what shows in a frame."""

import math
import re
from collections.abc import Callable
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from roundhouse.core.geometry import Box, Point
from roundhouse.tools.illustrations import paths

_BLEED = 40  # further than any stroke, or any small drawing placed by `use`, reaches from its points
_FOR_THE_TABLE = re.compile(r' (?:class|data-[\w-]+|pointer-events)="[^"]*"')

Mapping = Callable[[Point], Point] | None  # to the board's coordinates; None where they are the same


def _moved(outer: Mapping, transform: str) -> Mapping:
    steps = [
        (name, [float(number) for number in paths.NUMBER.findall(numbers)])
        for name, numbers in re.findall(r"(\w+)\((.*?)\)", transform)
    ]

    def mapping(point: Point) -> Point:
        x, y = point
        for name, numbers in reversed(steps):
            match name, numbers:
                case "translate", [dx, *dy]:
                    x, y = x + dx, y + sum(dy)
                case "scale", _:
                    x, y = x * numbers[0], y * numbers[-1]
                case "rotate", [degrees, *about]:
                    (cx, cy), angle = about or (0, 0), math.radians(degrees)
                    turned = complex(x - cx, y - cy) * complex(math.cos(angle), math.sin(angle))
                    x, y = turned.real + cx, turned.imag + cy
                case _:
                    raise ValueError(f"Cropping does not know the transform {name}.")
        return outer((x, y)) if outer else (x, y)

    return mapping if steps else outer


def _outline(shape: Element, size: float) -> list[Point]:
    """Points round a shape. For words, which are taken to be centred, they are an estimate."""
    x, y, cx, cy, r, width, height = (
        float(shape.get(name, 0)) for name in ("x", "y", "cx", "cy", "r", "width", "height")
    )
    if shape.tag == "path":
        strokes = paths.strokes(shape.attrib["d"])
        return [point for stroke in strokes for segment in stroke for point in paths.reach(segment)]
    if shape.tag in ("polygon", "polyline"):
        numbers = [float(number) for number in paths.NUMBER.findall(shape.attrib["points"])]
        return list(zip(numbers[::2], numbers[1::2], strict=True))
    if shape.tag == "line":
        return [(float(shape.attrib[f"x{end}"]), float(shape.attrib[f"y{end}"])) for end in "12"]
    if shape.tag == "text":
        width = float(shape.get("textLength", 0.52 * size * len(shape.text or "")))
        x, y, height = x - width / 2, y - 0.7 * size, 0.7 * size
    elif shape.tag == "circle":
        x, y, width, height = cx - r, cy - r, 2 * r, 2 * r
    return [(x, y), (x + width, y), (x, y + height), (x + width, y + height)]


class _Cropper:
    def __init__(self, root: Element, frame: Box, whole_words: bool) -> None:
        self.frame, self.whole_words = frame, whole_words
        x, y, width, height = frame
        self.wider = Box(x - _BLEED, y - _BLEED, width + 2 * _BLEED, height + 2 * _BLEED)
        self.named = {f"#{each.get('id')}": each for each in root.iter() if each.get("id")}

    def shows(self, shape: Element, outer: Mapping = None, size: float = 16) -> bool:
        """Whether any of it is in the frame. What is not is cut from it."""
        mapping, size = _moved(outer, shape.get("transform", "")), float(shape.get("font-size", size))
        if shape.tag in ("defs", "clipPath", "pattern"):
            return True
        if shape.tag == "g":
            shape[:] = [child for child in shape if self.shows(child, mapping, size)]
            return len(shape) > 0
        if shape.tag == "use" and not mapping and "x" not in shape.attrib:
            return self.shows(self.named[shape.attrib["href"]])
        if shape.tag == "path" and not mapping:
            shape.set("d", paths.cut(shape.attrib["d"], self.wider))
            return bool(shape.get("d"))
        along = shape.find("textPath")
        points = _outline(shape if along is None else self.named[along.attrib["href"]], size)
        points = list(map(mapping, points)) if mapping else points
        if shape.tag == "text" and self.whole_words:
            return not any(paths.beyond(self.frame, [point]) for point in points)
        return not paths.beyond(self.wider, points)


def _text(root: Element) -> str:
    return "".join(ElementTree.tostring(child, "unicode") for child in root).replace(" />", "/>")


def plain(markup: str) -> str:
    """Markup without what makes it move or answer to a tap, and without needless decimals."""
    markup = _FOR_THE_TABLE.sub("", markup).replace("xlink:href", "href").replace(" />", "/>")
    markup = re.sub(r"\d*\.\d{4,}", lambda long: f"{float(long[0]):.2f}", markup)
    return re.sub(r'(?<=\d)\.0+(?=[ ,)"])', "", markup)


def cropped(markup: str, frame: Box, *, whole_words: bool = False) -> str:
    """With `whole_words`, a name that the frame would cut through is left out."""
    root = ElementTree.fromstring(f"<g>{plain(markup)}</g>")
    _Cropper(root, frame, whole_words).shows(root)
    while True:
        text = _text(root)
        wanted = set(re.findall(r'(?:href="|url\()#([\w-]+)', text))
        unused = [(defs, each) for defs in root.iter("defs") for each in defs if each.get("id") not in wanted]
        if not unused:
            return text
        for defs, each in unused:
            defs.remove(each)
