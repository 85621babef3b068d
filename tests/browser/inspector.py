"""Looks at one screen as several devices would show it. `audit.js` has the checks."""

from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from roundhouse.tools.site.sources import MODULES

AUDIT = Path(__file__).with_name("audit.js")


class Device(NamedTuple):
    width: int
    height: int
    checks: str
    touch: bool = True
    text: int = 16  # pixels, in the browser's settings
    scheme: str = "dark"


# Each screen is seen on all of these, and on the next of the roomier ones.
DEVICES = {
    "small phone": Device(320, 568, "cutOff small dark"),
    "small phone on its side": Device(568, 320, "cutOff small"),
    "phone with 200% text": Device(390, 844, "cutOff smallText", text=32),
    "desktop": Device(1440, 900, "cutOff unexplained motion axe", touch=False, scheme="light"),
}
ROOMIER = {
    "phone": Device(390, 844, "cutOff small axeOnLooks"),
    "phone on its side": Device(844, 390, "cutOff small axeOnLooks"),
    "tablet": Device(768, 1024, "cutOff small"),
    "desktop with 200% text": Device(1440, 900, "cutOff smallText", touch=False, text=32),
}


class Inspector:
    """Make it before the visitor opens the page."""

    def __init__(self, visitor):
        self._page, self._roomier = visitor.page, cycle(ROOMIER.items())
        self._browser = visitor.context.new_cdp_session(visitor.page)
        self._settings = {}
        for script in MODULES / "axe-core/axe.min.js", AUDIT:
            visitor.context.add_init_script(path=script)

    def _become(self, device):
        size = {"width": device.width, "height": device.height, "deviceScaleFactor": 1, "mobile": False}
        settings = {
            "Emulation.setTouchEmulationEnabled": {"enabled": device.touch},
            "Page.setFontSizes": {"fontSizes": {"standard": device.text}},
            "Emulation.setDeviceMetricsOverride": size | {"dontSetVisibleSize": True},
        }
        for method, arguments in settings.items():
            if self._settings.get(method) != arguments:
                self._browser.send(method, arguments)
        if self._settings.get("scheme") != device.scheme:
            self._page.emulate_media(color_scheme=device.scheme)
        self._settings = settings | {"scheme": device.scheme}

    def faults(self):
        # The board is not inspected, and drawing it again at each size would take most of the time.
        self._page.evaluate("document.getElementById('board').hidden = true")
        for name, device in next(self._roomier), *DEVICES.items():
            self._become(device)
            for fault in self._page.evaluate("device => audit.on(device)", device._asdict()):
                yield f"{name}: {fault}"
