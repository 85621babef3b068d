"""What the player has chosen for every game on this device."""

from roundhouse.web.dialogs import PACES
from roundhouse.web.shelf import Shelf


class Settings:
    def __init__(self, shelf: Shelf) -> None:
        self._stored = shelf.notebook("settings")

    def choose(self, name: str, value: str) -> None:
        self._stored[name] = value

    @property
    def pace(self) -> str:
        pace = self._stored.get("pace", "")
        return pace if pace in PACES else "normal"

    @property
    def sound(self) -> bool:
        return self._stored.get("sound") != "off"

    @property
    def single_keys(self) -> bool:
        return self._stored.get("keys") != "off"
