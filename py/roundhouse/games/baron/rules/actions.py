"""What a player can do, and how each is written down."""

from dataclasses import dataclass
from itertools import groupby

from roundhouse.games.baron.rules.board import Path
from roundhouse.games.baron.rules.edition import Train


@dataclass(frozen=True, slots=True)
class Roll:
    """Whichever dice are due: for a destination, for the move, or for the bonus."""

    def __str__(self) -> str:
        return "roll"


@dataclass(frozen=True, slots=True)
class Declare:
    def __str__(self) -> str:
        return "declare"


@dataclass(frozen=True, slots=True)
class NameRegion:
    region: str

    def __str__(self) -> str:
        return f"region {self.region}"


@dataclass(frozen=True, slots=True)
class Move:
    """Written as each railroad ridden, then the dots reached on it, with commas between them."""

    path: Path

    def __str__(self) -> str:
        legs = groupby(self.path, key=lambda step: step.code)
        return " ".join(["move", *(f"{code} {','.join(step.name for step in leg)}" for code, leg in legs)])


@dataclass(frozen=True, slots=True)
class Buy:
    code: str

    def __str__(self) -> str:
        return f"buy {self.code}"


@dataclass(frozen=True, slots=True)
class BuyGroup:
    """All that the bank holds of a group, which is known by its first railroad."""

    code: str

    def __str__(self) -> str:
        return f"buy {self.code} group"


@dataclass(frozen=True, slots=True)
class Upgrade:
    train: Train

    def __str__(self) -> str:
        return f"buy {self.train.label}"


@dataclass(frozen=True, slots=True)
class Pass:
    """Buy nothing, or make no bid."""

    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class StayOut:
    """Pass for the rest of an auction."""

    def __str__(self) -> str:
        return "stay out"


@dataclass(frozen=True, slots=True)
class Swap:
    """Exchange home and the first destination."""

    def __str__(self) -> str:
        return "swap"


@dataclass(frozen=True, slots=True)
class Sell:
    code: str
    by_auction: bool = False

    def __str__(self) -> str:
        return f"{'auction' if self.by_auction else 'sell'} {self.code}"


@dataclass(frozen=True, slots=True)
class Bid:
    dollars: int
    standing: bool = False  # bid the least that leads, again and again, as far as this

    def __str__(self) -> str:
        return f"bid {'up to ' if self.standing else ''}{self.dollars}"


Purchase = Buy | BuyGroup | Upgrade
Action = Roll | Declare | NameRegion | Move | Purchase | Pass | StayOut | Swap | Sell | Bid
