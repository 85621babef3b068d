"""The link that opens a room, and the private one that carries a seat to another device.

Both are written as a game's code is, so they survive all that a code does in mail and chat.
"""

from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from roundhouse.core import codes
from roundhouse.core.bits import BitReader, BitWriter
from roundhouse.core.errors import BadCode
from roundhouse.core.relays import checked_relays
from roundhouse.web.rooms.formats import FORMAT, Newer, as_json

ROUTE = "room/"
SECRET_BYTES = 16
_HOST_BYTES = 12
_SECURE = "wss://"


def _opening() -> str:
    """It reads as the header of a game with an unknown part, so an older release asks for an update."""
    bits = BitWriter()
    bits.blob(b"room")
    for number in 0, 0, 0, 0, 0, 1, 0:
        bits.number(number)
    return bits.bits()


def fingerprint(key: str) -> bytes:
    return sha256(key.encode()).digest()[:_HOST_BYTES]


class Invitation(NamedTuple):
    secret: bytes
    host: bytes  # the fingerprint of the only key that may start the game
    relays: tuple[str, ...]
    private_key: str = ""  # only in a seat's private link, as are the secrets
    secrets: tuple[str, ...] = ()

    def __str__(self) -> str:
        """What follows the # of the link."""
        bits = BitWriter()
        bits.extend(_opening())
        bits.number(FORMAT)
        bits.blob(self.secret + self.host)
        bits.number(len(self.relays))
        for relay in self.relays:
            bits.blob(relay.removeprefix(_SECURE).encode())
        private = [self.private_key, *self.secrets] if self.private_key else []
        bits.number(len(private))
        for each in private:
            bits.blob(bytes.fromhex(each))
        return ROUTE + codes.encode(bits.bits())

    @classmethod
    def find(cls, text: str) -> "Invitation | None":
        """The invitation in a link or a whole message; None if it holds a game's code. Raises Refused."""
        bits = BitReader(codes.decode(text))
        if not bits.bits.startswith(_opening()):
            return None
        bits.position = len(_opening())
        if bits.number() > FORMAT:
            raise Newer
        both = bits.blob()
        names = [bits.blob().decode("ascii", "replace") for _ in range(bits.number())]
        private_key, *secrets = [bits.blob().hex() for _ in range(bits.number())] or [""]
        sizes_fit = len(both) == SECRET_BYTES + _HOST_BYTES and len(private_key) in (0, 64)
        if not sizes_fit or any(len(secret) != 2 * SECRET_BYTES for secret in secrets):
            raise BadCode("This invitation is damaged. Ask for it again.")
        relays = checked_relays(name if "://" in name else _SECURE + name for name in names)
        return cls(both[:SECRET_BYTES], both[SECRET_BYTES:], relays, private_key, tuple(secrets))

    @property
    def public(self) -> "Invitation":
        return Invitation(self.secret, self.host, self.relays)

    @property
    def tag(self) -> str:
        """What relays file the room under, and what tells one room from another."""
        return self.derived("tag")[:32]

    def derived(self, purpose: str) -> str:
        return sha256(f"roundhouse {purpose}:".encode() + self.secret + self.host).hexdigest()

    def settings(self, relays: Iterable[str], private_key: str) -> str:
        """What a wire to this room is opened with."""
        keys = {"cipherKey": self.derived("cipher"), "privateKey": private_key}
        return as_json({"relays": list(relays), "tag": self.tag, **keys})

    def rematch(self, host_key: str) -> "Invitation":
        secret = bytes.fromhex(self.derived(f"rematch {host_key}"))[:SECRET_BYTES]
        return Invitation(secret, fingerprint(host_key), self.relays)
