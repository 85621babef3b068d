"""The seals on a match: which are in force at each step, and what this device knows of each."""

from collections.abc import Mapping
from copy import copy
from typing import NamedTuple

from roundhouse.core.chance import Chance
from roundhouse.core.errors import BrokenSeal, IllegalAction
from roundhouse.core.events import Event
from roundhouse.core.saves import MOST_LINKS, SealEntry
from roundhouse.core.seals.hashes import Promise, Secret, chain_to, digest, lock_of


class Sealed(Event, kind="seal"):
    seat: int


class Resealed(Event, kind="reseal", words=lambda event: f"{{{event.seat}}}’s seat is sealed anew."):
    seat: int


class Unsealed(
    Event,
    kind="unseal",
    words=lambda event: f"{{{event.seat}}}’s seat is unsealed, for the computer to play.",
):
    seat: int


class Seal(NamedTuple):
    step: int  # at which it was set: 0 at set-up
    seat: int
    promise: Promise | None  # None takes the seat's last seal off


class Seals(NamedTuple):
    """How the seals stand after one step."""

    made: tuple[Seal, ...] = ()
    shown: tuple[int, ...] = ()  # for each, the number of the latest link that has been used
    links: tuple[bytes, ...] = ()  # and that link
    live: Mapping[int, int] = {}  # by seat, the place in `made` of the seal that is in force
    mover: int | None = None  # the place of the seal under which a person last moved

    def with_seal(self, seal: Seal) -> tuple["Seals", Event]:
        live = {seat: place for seat, place in self.live.items() if seat != seal.seat}
        if seal.promise is None:
            event: Event = Unsealed(seal.seat)
        else:
            live[seal.seat] = len(self.made)
            is_anew = any(earlier.seat == seal.seat for earlier in self.made)
            event = Resealed(seal.seat) if is_anew else Sealed(seal.seat)
        links = (*self.links, seal.promise.end if seal.promise else b"")
        return Seals((*self.made, seal), (*self.shown, 0), links, live, self.mover), event

    def chance(self, seed: int) -> Chance:
        """What deals all that is hidden: it hangs on the latest link of every person."""
        return _chance(b"deal", seed, b"".join(self.links))

    def uses_of(self, lock: bytes, before: int | None = None) -> int:
        return sum(1 for seal in self.made[:before] if seal.promise and seal.promise.lock == lock)


class Keyring:
    """What is known here: this device's secrets, and the links, keys and marks that codes have brought."""

    def __init__(self) -> None:
        self.secrets: dict[int, Secret] = {}
        self.chains: dict[Promise, list[bytes]] = {}
        self.opened: dict[bytes, bytes] = {}  # the keys that their owners have published, by lock
        self.face_up: set[bytes] = set()  # the locks among those whose cards may be shown
        self.marks: dict[tuple[Promise, int], bytes] = {}  # by seal, and the step that it vouches for

    def take_over(self, other: "Keyring") -> None:
        vars(self).update({name: copy(part) for name, part in vars(other).items()})

    def secret_of(self, seal: Seal) -> Secret | None:
        secret = self.secrets.get(seal.seat)
        return secret if secret and seal.promise and secret.lock == seal.promise.lock else None

    def can_move(self, seals: Seals, seat: int) -> bool:
        place = seals.live.get(seat)
        if place is None or not self.secret_of(seals.made[place]):
            return False
        return place == seals.mover or seals.shown[place] < MOST_LINKS

    def private_chance(self, seal: Seal, seed: int) -> Chance | None:
        """What deals a seat's private cards, if they may be known here."""
        assert seal.promise
        secret, lock = self.secret_of(seal), seal.promise.lock
        if not secret and lock not in self.face_up:
            return None
        return _chance(b"private", seed, secret.key if secret else self.opened[lock])

    def with_next_link(self, seals: Seals, place: int) -> Seals:
        made, shown, links = seals.made, [*seals.shown], [*seals.links]
        number, promise = shown[place] + 1, made[place].promise
        assert promise
        if number >= len(chain := self.chains.get(promise, ())):
            secret = self.secret_of(made[place])
            if not secret or number > MOST_LINKS:
                raise IllegalAction("The seat to move is sealed, and its owner has not made this move.")
            chain = self.chains[promise] = secret.chain(seals.uses_of(secret.lock, place))
        shown[place], links[place] = number, chain[number]
        return Seals(made, tuple(shown), tuple(links), seals.live, place)

    def take_in(self, entry: SealEntry, name: str) -> Seal:
        """Learn what a code says of one seal, and check that it holds together."""
        if not entry.link:
            return Seal(entry.step, entry.seat, None)
        chain = chain_to(entry.link, entry.shown)
        promise = Promise(chain[0], lock_of(entry.lock_or_key) if entry.is_open else entry.lock_or_key)
        if promise.check != entry.check:
            when = f"move {entry.step}" if entry.step else "the set-up, before move 1"
            raise BrokenSeal(f"{name}’s seal is broken: it is not the one that was set at {when}.")
        if len(chain) > len(self.chains.get(promise, ())):
            self.chains[promise] = chain
        if entry.is_open:
            self.opened[promise.lock] = entry.lock_or_key
            if entry.is_face_up:
                self.face_up.add(promise.lock)
        return Seal(entry.step, entry.seat, promise)


def _chance(purpose: bytes, seed: int, source: bytes) -> Chance:
    return Chance(int.from_bytes(digest(purpose, seed.to_bytes(8, "big"), source)[:8], "big"))
