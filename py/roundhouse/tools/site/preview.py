"""The picture that a chat program shows for a link. A link may hold any game, so it shows them all."""

from base64 import b64encode
from collections.abc import Sequence

from roundhouse.core.drawing import PAPER
from roundhouse.core.geometry import Box
from roundhouse.core.html import Html, h
from roundhouse.tools.site import sources
from roundhouse.tools.site.home_screen import FELT

FILE = "preview.png"
_WHOLE = Box(0, 0, 840, 440)
_TITLE_HEIGHT, _GAP = 110, 12


def _panel(cover: bytes, index: int, panels: int) -> Html:
    """Part of a cover, which is a PNG since resvg fails on a whole board inside a clip."""
    width = (_WHOLE.width - _GAP) / panels
    return h(
        "image",
        href=f"data:image/png;base64,{b64encode(cover).decode()}",
        preserveAspectRatio="xMaxYMid slice",
        x=_GAP + index * width,
        y=_TITLE_HEIGHT,
        width=width - _GAP,
        height=_WHOLE.height - _TITLE_HEIGHT - _GAP,
    )


def painted(covers: Sequence[bytes]) -> bytes:
    icon = Html((sources.STATIC / "icon.svg").read_text("utf-8"))
    picture = h(
        "svg",
        h("rect", width=_WHOLE.width, height=_WHOLE.height, fill=FELT),
        h("svg", icon, x=172, y=12, width=84, height=84),
        h("text", "Roundhouse", x=264, y=80, fill=PAPER, font_family="Fraunces", font_size=62),
        (_panel(cover, index, len(covers)) for index, cover in enumerate(covers)),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=str(_WHOLE),
    )
    return sources.painted("preview for links", picture.encode(), round(_WHOLE.width), "png")["png"]
