"""What the player has chosen for every game on this device."""

from roundhouse.web.storage.store import Store

# How long a move is shown for, against its usual time.
PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.35, "instant": 0.0}


class Settings:
    def __init__(self, store: Store) -> None:
        self._stored = store.notebook("settings")

    @property
    def pace(self) -> str:
        pace = self._stored.get("pace", "")
        return pace if pace in PACES else "normal"

    @pace.setter
    def pace(self, pace: str) -> None:
        self._stored["pace"] = pace

    @property
    def sound(self) -> bool:
        return self._stored.get("sound") != "off"

    @sound.setter
    def sound(self, on: bool) -> None:
        self._stored["sound"] = "on" if on else "off"

    @property
    def notifies(self) -> bool:
        """The browser's own permission is needed as well."""
        return self._stored.get("notifications") == "on"

    @notifies.setter
    def notifies(self, on: bool) -> None:
        self._stored["notifications"] = "on" if on else "off"

    @property
    def bell(self) -> str | None:
        """The address of an ntfy topic, for every room. It is empty if turned off, and None if never set."""
        return self._stored.get("bell")

    @bell.setter
    def bell(self, address: str) -> None:
        self._stored["bell"] = address

    @property
    def single_keys(self) -> bool:
        return self._stored.get("keys") != "off"

    @single_keys.setter
    def single_keys(self, on: bool) -> None:
        self._stored["keys"] = "on" if on else "off"
