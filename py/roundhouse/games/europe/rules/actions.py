"""The actions, and their text forms."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.hexes import Hex

_ONE_WORD = re.compile(r'(\w+\. )?[^\s"@.]+')  # "St. Petersburg" counts as one
BUILD_WORDS = ("towards", "tunnel")


def spelled(city: str) -> str:
    """A city's name in a move: in quotes if it could be taken for two cities, a hex or a keyword."""
    word = city.casefold()
    if _ONE_WORD.fullmatch(city) and word not in BUILD_WORDS and hexes.named(word) is None:
        return city
    return '"' + city.replace('"', '""') + '"'


@dataclass(frozen=True, slots=True)
class Keep:
    baron: str

    def __str__(self) -> str:
        return f"keep {self.baron}"


@dataclass(frozen=True, slots=True)
class Bid:
    """`bid 3000`; or `bid 3000 up to 8000`, which goes on raising for the player and then passes."""

    dollars: int
    limit: int | None = None

    def __str__(self) -> str:
        return f"bid {self.dollars}" + ("" if self.limit is None else f" up to {self.limit}")


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class Build:
    """`build Paris K11 Lyon`, or for a link left unfinished, `build Paris K11 towards K12`.

    One that carries on from an open end starts with that end's tile: `build K11 K12 Lyon`.
    """

    path: tuple[Hex, ...]  # where it starts, each new tile, and the hex that the last points at
    places: tuple[str, ...]  # the same, by name
    finishes: bool
    tunnel: bool = False  # it uses a Tunnel Engineer

    def __str__(self) -> str:
        *laid, last = (
            place if place == hexes.name(cell) else spelled(place)
            for cell, place in zip(self.path, self.places, strict=True)
        )
        words = ["build", *laid, *([] if self.finishes else ["towards"]), last]
        return " ".join([*words, "tunnel"] if self.tunnel else words)


@dataclass(frozen=True, slots=True)
class Urbanize:
    city: str
    colour: str

    def __str__(self) -> str:
        return f"urbanize {spelled(self.city)} {self.colour}"


@dataclass(frozen=True, slots=True)
class Upgrade:
    def __str__(self) -> str:
        return "upgrade"


class Hop(NamedTuple):
    city: str
    rival: int | None = None  # whose link leads there, if not one's own


@dataclass(frozen=True, slots=True)
class Deliver:
    """`deliver red Lyon Frankfurt Berlin@2`: the last link is seat 2's, and the first one's own."""

    colour: str
    origin: str
    hops: tuple[Hop, ...]

    def __str__(self) -> str:
        stops = (spelled(city) + ("" if rival is None else f"@{rival}") for city, rival in self.hops)
        return " ".join(["deliver", self.colour, spelled(self.origin), *stops])


@dataclass(frozen=True, slots=True)
class Take:
    """`take Hotel Rome`, `take City Growth Paris`, `take New Industry Prague blue`."""

    card: str
    city: str = ""
    colour: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, ["take", self.card, self.city and spelled(self.city), self.colour]))


Action = Keep | Bid | Pass | Build | Urbanize | Upgrade | Deliver | Take
