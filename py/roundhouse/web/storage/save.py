"""One stored game."""

import json
import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import roundhouse
from roundhouse.core import saves
from roundhouse.core.files import is_too_deep, json_object
from roundhouse.core.match import Match
from roundhouse.core.words import listed

_LARGEST = 10**11  # no count, seat or time is larger


@dataclass
class Save:
    """The code is the game; the rest is what this device knows about it."""

    code: str = ""
    previous: str = ""  # the code as it was last stored, in case this one is damaged
    here: list[int] | None = None  # the seats played on this device; None until that has been asked
    name: str = ""  # given by the player
    title: str = ""  # these two are copies, so that a list of saves needs no rules
    progress: str = ""
    over: bool = False
    movers: list[int] | None = None  # the seats that it waits for; an earlier release did not store them
    guided: bool = False  # it is a first game, and the lessons are switched on
    learnt: bool = False  # its last lesson has been given
    played_elsewhere: bool = False  # some of it was not played by this device's owner, so it sets no best
    sat: list[int] = field(default_factory=list)  # the seats that have ever been played on this device
    hints: int = 0  # how often one has been asked for
    marks: list[str] = field(default_factory=list)  # for the record, what the code does not show
    onlooker: bool = False  # none of it is this device's owner's, so it stays out of the record
    entry: str = ""  # its key in the record, if that is not its code's
    dead: bool = False  # a move in it has been taken back, and the game goes on in another save
    sent: str = ""  # the `line` that was last known to another device
    withdrawn: list[str] = field(default_factory=list)  # lines that were sent, and then taken back here
    room: str = ""  # the tag of its room, whose record has the last word on the game
    secrets: list[str] = field(default_factory=list)  # of this device's seals; never in a shared link
    claims: list[int] = field(default_factory=list)  # seats that are to be sealed anew, at their next move
    seen: int = 0  # how many moves have been shown here
    draft: str = ""
    drafter: int | None = None  # whose draft it is
    plans: str = ""  # what each seat here means to do, as JSON
    joined: list[int] = field(default_factory=list)  # recent moves made by the same tap as the one before
    updated: float = 0.0
    unknown: dict[str, Any] = field(default_factory=dict)  # what a later release has added

    def text(self) -> str:
        known = dict(vars(self))
        return json.dumps(known.pop("unknown") | known)

    @classmethod
    def read(cls, text: str) -> "Save":
        """Whatever can be made of the text. If it is damaged, a code may still be found in it."""
        stored = json_object(text)
        if stored is None or not isinstance(stored.get("code"), str):
            return cls(text)
        save = cls()
        for name, usual in vars(cls()).items():
            if name != "unknown" and (value := stored.pop(name, usual)) != usual:
                setattr(save, name, _checked(name, value, usual))
        save.unknown = stored
        return save

    def load(self, code: str = "") -> Match[Any, Any]:
        """The match, or that in another code of it, with this device's secrets. Raises BadCode."""
        code = code or self.code
        if not self.secrets:
            return roundhouse.load(code)
        from roundhouse.core.seals import secrets_for

        return roundhouse.load(code, secrets_for(code, self.secrets))

    def add_secrets(self, secrets: Iterable[str]) -> None:
        self.secrets = [*dict.fromkeys([*self.secrets, *secrets])]

    def mark(self, mark: str) -> None:
        self.marks = sorted({*self.marks, mark})

    def follow(self, match: Match[Any, Any]) -> None:
        """Take on the match as it now stands."""
        self.add_secrets(match.secrets.values())
        self.sat = sorted({*self.sat, *(self.here or ())})
        if (code := match.code()) != self.code:
            if self.draft and not self._draft_outlasts(match):
                self.draft = ""
            self.previous, self.code = self.code, code
        self.title, self.over, self.progress = match.game.about.title, match.over, _progress(match)
        self.movers = list(match.movers)

    def _draft_outlasts(self, match: Match[Any, Any]) -> bool:
        """Where several seats move at once, the others' moves and seals leave a draft as it is."""
        if self.drafter not in match.movers:
            return False
        before = saves.read(self.code)[0].steps + 1
        since = match.steps[before:]
        return before <= len(match.steps) and all(step.seat != self.drafter for step in since)


def without_secrets(record: str) -> str:
    """A stored record, damaged or not, as it may be sent to someone with a report of a fault."""
    return re.sub(r'"[0-9a-f]{32}"', '""', record)


def _is_count(value: object) -> bool:
    return isinstance(value, int) and 0 <= value < _LARGEST


def _checked(name: str, value: Any, usual: object) -> object:
    match name, value:
        case "here" | "joined" | "claims" | "movers" | "sat", list():
            return [*filter(_is_count, value)]
        case "secrets", list():
            return [each for each in value if isinstance(each, str) and re.fullmatch("[0-9a-f]{32}", each)]
        case "withdrawn" | "marks", list():
            return [each for each in value if isinstance(each, str)]
        case "seen" | "drafter" | "hints", _:
            return value if _is_count(value) else usual
        case "updated", int() | float():
            return value if 0 <= value < _LARGEST else usual
        case "draft", str() if is_too_deep(value):
            return usual
    return value if type(value) is type(usual) else usual


def line(match: Match[Any, Any], moves: int | None = None) -> str:
    """A short name for a match's moves, or for the first few of them."""
    steps = match.steps[1 : None if moves is None else moves + 1]
    return f"{len(steps)} {zlib.crc32(''.join([step.bits for step in steps]).encode())}"


def length(of_line: str) -> int:
    moves = of_line.partition(" ")[0]
    return int(moves) if moves.isdecimal() and len(moves) < 7 else 0


def holds(match: Match[Any, Any], some_line: str) -> bool:
    """Whether the match begins with those moves."""
    return line(match, length(some_line)) == some_line


def is_trial(header: saves.Header) -> bool:
    """In a code with no identity, only its fresh deal tells a trial copy."""
    return header.identity.is_trial if header.identity else bool(header.redeals)


def _progress(match: Match[Any, Any]) -> str:
    if movers := listed(match.names[seat] for seat in match.movers):
        return f"{match.game.progress(match.view(None))}, {movers} to move"
    if len(match.seats) == 1:
        judge = roundhouse.games.definition(match.game.about.name).challenge
        _, _, failed = (judge and judge(match.view(None))) or ("", 0, False)
        how = "Mission failed," if failed else "Finished"
        return f"{how} with {match.game.about.score_text(match.scores()[0])}"
    return f"Won by {listed(match.names[seat] for seat in match.winners)}"
