"""What a player can do, and how each is written down."""

import re
from dataclasses import dataclass
from itertools import groupby

from roundhouse.core.errors import IllegalAction
from roundhouse.core.words import listed
from roundhouse.games.baron.board import REGIONS, Board
from roundhouse.games.baron.rules import TRAIN_PRICES, Train
from roundhouse.games.baron.state import State
from roundhouse.games.baron.track import Path, Step, steps_from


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
class Upgrade:
    train: Train

    def __str__(self) -> str:
        return f"buy {self.train.label}"


@dataclass(frozen=True, slots=True)
class Pass:
    """Buy nothing, or leave an auction."""

    def __str__(self) -> str:
        return "pass"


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


Action = Roll | Declare | NameRegion | Move | Buy | Upgrade | Pass | Sell | Bid

_BARE: dict[str, Action] = {str(action): action for action in (Roll(), Declare(), Pass())}
_BID = re.compile(r"(up to )?([0-9]{1,9})")
_SHOWN = 40  # characters of a wrong word that an error repeats


def railroad_coded(board: Board, code: str) -> int:
    for index, railroad in enumerate(board.railroads):
        if railroad.code.lower() == code.lower():
            return index
    raise IllegalAction(f"There is no railroad called {code[:_SHOWN]!r}.")


def _code(board: Board, word: str) -> str:
    return board.railroads[railroad_coded(board, word)].code


def _path(board: Board, dot: int, words: list[str]) -> Path:
    if not words or len(words) % 2:
        raise IllegalAction("A move names each railroad ridden, then the dots reached on it, with commas.")
    path: list[Step] = []
    for word, names in zip(words[::2], words[1::2], strict=True):
        code = _code(board, word)
        for name in names.split(","):
            step = next((s for s in steps_from(board)[dot] if (s.code, s.name) == (code, name)), None)
            if step is None:
                here = board.dots[dot].name
                raise IllegalAction(f"The {code} has no section from {here} to {name[:_SHOWN]!r}.")
            path.append(step)
            dot = step.end
    return tuple(path)


def _region(name: str) -> str:
    for region in REGIONS:
        if region.lower() == name.lower():
            return region
    raise IllegalAction(f"There is no region called {name[:_SHOWN]!r}. Name {listed(REGIONS, 'or')}.")


def parse(state: State, text: str) -> Action:
    board = state.rules.board
    verb, *words = text.split() or [""]
    rest = " ".join(words)
    if verb in _BARE and not words:
        return _BARE[verb]
    if verb == "move":
        return Move(_path(board, state.player.dot, words))
    if verb == "region":
        return NameRegion(_region(rest))
    if verb == "buy":
        train = next((train for train in TRAIN_PRICES if train.name == rest.upper()), None)
        return Buy(_code(board, rest)) if train is None else Upgrade(train)
    if verb in ("sell", "auction"):
        return Sell(_code(board, rest), by_auction=verb == "auction")
    if verb == "bid" and (bid := _BID.fullmatch(rest)):
        return Bid(int(bid[2]), standing=bool(bid[1]))
    raise IllegalAction(
        f"{text[:_SHOWN]!r} is not an action. They look like: roll, declare, region Plains, move B&M and its"
        " dots, buy B&M, buy Express, pass, sell B&M, auction B&M, bid 2500, bid up to 4000."
    )
