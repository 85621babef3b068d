"""The arithmetic of sealed games: a seat's secret, the hash chain that grows from it, and its marks.

Everything here is SHA-256, cut to 128 bits. docs/sealed.md says what it protects.
"""

import hmac
import re
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from roundhouse.core import saves
from roundhouse.core.errors import BadSetup
from roundhouse.core.saves import HASH_BYTES, MARK_BYTES, MOST_LINKS


def digest(purpose: bytes, *parts: bytes) -> bytes:
    return sha256(b"".join([purpose, b":", *parts])).digest()[:HASH_BYTES]


def chain_to(link: bytes, number: int) -> list[bytes]:
    """Links 0 to `number`, given the last. Each is the hash of the next, so none gives the next away."""
    links = [link]
    for _ in range(number):
        links.append(link := sha256(link).digest()[:HASH_BYTES])
    return links[::-1]


def lock_of(key: bytes) -> bytes:
    return digest(b"lock", key)


def _from_hex(text: object, size: int, what: str) -> bytes:
    if not isinstance(text, str) or not re.fullmatch(f"[0-9a-fA-F]{{{2 * size}}}", text):
        raise BadSetup(f"A {what} is {2 * size} hexadecimal digits.")
    return bytes.fromhex(text)


class Promise(NamedTuple):
    """What binds a person to their secret, and tells nothing of it."""

    end: bytes  # link 0 of their chain
    lock: bytes  # the hash of the key from which their private cards are dealt

    def __str__(self) -> str:
        return (self.end + self.lock).hex()

    @classmethod
    def read(cls, text: str) -> "Promise":
        both = _from_hex(text, 2 * HASH_BYTES, "promise")
        return cls(both[:HASH_BYTES], both[HASH_BYTES:])

    @property
    def check(self) -> bytes:
        return digest(b"check", *self)[:MARK_BYTES]


class Secret:
    """One person's secret for one game. It must not serve for another, since its links are given away."""

    def __init__(self, text: str) -> None:
        self._bytes = _from_hex(text, HASH_BYTES, "secret")
        self.key = digest(b"key", self._bytes)
        self.lock = lock_of(self.key)

    @property
    def text(self) -> str:
        return self._bytes.hex()

    def chain(self, use: int) -> list[bytes]:
        """A new chain for each seal that is made with this secret."""
        return chain_to(digest(b"chain", self._bytes, b"%d" % use), MOST_LINKS)

    def mark(self, history: str) -> bytes:
        return hmac.digest(digest(b"mark", self._bytes), history.encode(), sha256)[:MARK_BYTES]


def promise(secret: str) -> str:
    """What a guest gives the host of a new game, for `Match.seal_for`."""
    own = Secret(secret)
    return str(Promise(own.chain(0)[0], own.lock))


def secrets_for(code: str, secrets: Iterable[str]) -> dict[int, str]:
    """By seat, the one among these that set the latest of the code's seals."""
    by_lock = {part: each.text for each in map(Secret, secrets) for part in (each.lock, each.key)}
    seals = saves.read(code)[0].seals
    return {seal.seat: by_lock[seal.lock_or_key] for seal in seals if seal.lock_or_key in by_lock}
