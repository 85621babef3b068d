"""What a browser needs to install the page: its manifest and its icons."""

import json

from roundhouse.core.geometry import Box
from roundhouse.core.html import Html, h
from roundhouse.tools.site import sources

FELT = "#1d3a33"
_ICONS = (("icon", 192), ("icon", 512), ("maskable", 512))
_SIDE = 64  # of icon.svg
_MARGIN = 9  # Android may keep only a circle of four fifths of a maskable icon's width


def _on_felt(margin: int) -> bytes:
    """The icon with square corners, since each home screen rounds them in its own way."""
    whole = Box(-margin, -margin, _SIDE + 2 * margin, _SIDE + 2 * margin)
    felt = h("rect", x=whole.x, y=whole.y, width=whole.width, height=whole.height, fill=FELT)
    icon = h("svg", Html((sources.STATIC / "icon.svg").read_text("utf-8")), width=_SIDE, height=_SIDE)
    return h("svg", felt, icon, xmlns="http://www.w3.org/2000/svg", viewBox=str(whole)).encode()


def icons() -> dict[str, bytes]:
    return {
        f"{kind}-{size}.png": sources.painted(
            f"{kind} of {size} pixels", _on_felt(_MARGIN if kind == "maskable" else 0), size, "png"
        )["png"]
        for kind, size in _ICONS
    }


def manifest(app: str) -> str:
    listed = [
        {
            "src": f"{app}/{kind}-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "maskable" if kind == "maskable" else "any",
        }
        for kind, size in _ICONS
    ]
    return json.dumps(
        {
            "name": "Roundhouse",
            "short_name": "Roundhouse",
            "description": "Railway board games to play alone or with friends.",
            "start_url": "./",
            "display": "standalone",
            "background_color": FELT,
            "theme_color": FELT,
            "icons": listed,
        }
    )
