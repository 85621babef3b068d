"""What a room needs of the world around it. In the page, `Network` is static/js/rooms.js."""

import os
from collections.abc import Callable, Collection
from typing import NamedTuple, Protocol


class Listener(Protocol):
    """What a wire reports to."""

    def receive(self, sender: str, text: str, stamp: int, is_live: bool) -> None:
        """A message that the sender's key has signed. It is not live if a relay had it in store."""

    def online(self, relays: int) -> None:
        """How many relays are connected, and have handed over all that they had."""

    def delivered(self, stamp: int) -> None: ...

    def refused(self, stamp: int, reason: str) -> None: ...

    def tick(self) -> None: ...


class Wire(Protocol):
    def send(self, text: str, stamp: int) -> None:
        """Replace this device's message on every relay, trying until each has it."""

    def favour(self, keys: str) -> None:
        """Name the players, with spaces between their keys, so that a flood cannot crowd them out."""

    def ring(self, address: str, text: str) -> None: ...

    def close(self) -> None: ...


class Network(Protocol):
    def publicKey(self, private_key: str) -> str: ...

    def sign(self, private_key: str, text: str) -> str: ...

    def verify(self, public_key: str, text: str, signature: str) -> bool: ...

    def connect(self, settings: str, listener: Listener) -> Wire:
        """`settings` is JSON, with `relays`, `tag`, `cipherKey` and `privateKey`."""


class Store(Protocol):
    """Where one room's record is kept. Every tab of a browser shares it."""

    def read(self) -> str: ...

    def write(self, text: str) -> None: ...


class Device(NamedTuple):
    network: Network
    clock: Callable[[], float]  # seconds since 1970; it may be wrong
    bells: Collection[str] = ()  # the ntfy servers that this site may ring
    random_bytes: Callable[[int], bytes] = os.urandom
