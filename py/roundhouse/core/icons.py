"""Line icons on a grid of 24."""

from functools import cache

from roundhouse.core.drawing import inline, pen
from roundhouse.core.geometry import Box
from roundhouse.core.html import Html

_PATHS = {
    "home": "M3.5 11.5 12 4l8.5 7.5M6 10v10h4.5v-5.5h3V20H18V10",
    "undo": "M8.5 5 4 9.5 8.5 14M4.5 9.5H14a5 5 0 0 1 0 10h-3",
    "redo": "M15.5 5 20 9.5 15.5 14M19.5 9.5H10a5 5 0 0 0 0 10h3",
    "share": "M12 15V3.5M8 7l4-4 4 4M7.5 11H5v9.5h14V11h-2.5",
    "book": "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
    "lock": "M5.5 10.5h13v10h-13ZM8.5 10.5V7.5a3.5 3.5 0 0 1 7 0v3M12 14v3",
    "menu": "M4 6.5h16M4 12h16M4 17.5h16",
    "close": "M6 6l12 12M18 6 6 18",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "fit": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "pencil": "M4 20l1-4.5L16.5 4 20 7.5 8.5 19ZM14 6.5l3.5 3.5",
    "bin": "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.3 11v5.5M13.7 11v5.5",
    "save": "M12 3.5V15M8 11.5l4 4 4-4M5 17v3.5h14V17",
    "skip": "M5 5.5l9 6.5-9 6.5ZM18.5 5.5v13",
    "previous": "M14.5 5.5 8 12l6.5 6.5",
    "next": "M9.5 5.5 16 12l-6.5 6.5",
    "lamp": "M9.5 17.5h5M10.3 20.5h3.4M9.5 14.5c0-2-3-3-3-6a5.5 5.5 0 0 1 11 0c0 3-3 4-3 6Z",
    "list": "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5h.1M4.5 12h.1M4.5 17.5h.1",
    "track": "M8.5 3 6 21M15.5 3 18 21M6 6.5h12M5 12h14M4 17.5h16",
    "cube": "M12 3l8 4.5v9L12 21l-8-4.5v-9ZM4 7.5l8 4.5 8-4.5M12 12v9",
    "engine": "M3 16V6h7v4h10v6M15 10V5.5h3V10M2 6h9M4 17.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0"
    "M14.5 18a2 2 0 1 0 4 0 2 2 0 1 0-4 0M9 16h5.5M20 16l2 3",
    "city": "M2.5 20.5h19M4.5 20.5V11l3.5-3 3.5 3v9.5M11.5 20.5v-16h8v16M14.5 8.5h2M14.5 12.5h2M8 14v2",
    "cards": "M9 4h11v15H9ZM9 6.5l-5.5 1.3 3.2 13.4 7.3-2",
    "people": "M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2.5 20c0-7.5 13-7.5 13 0"
    "M15.5 4.8a3.5 3.5 0 0 1 0 6.4M17.5 14.6c2.5.8 4 2.6 4 5.4",
    "hat": "M3 17.5c3 2.5 15 2.5 18 0M7 18.5 6.3 5.5c3-1.3 8.4-1.3 11.4 0L17 18.5M6.8 14.5c3 1 7.4 1 10.4 0",
}


@cache
def icon(name: str) -> Html:
    return inline(Box(0, 0, 24, 24), pen.path(_PATHS[name]), classes="glyph")
