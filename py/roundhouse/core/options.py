"""A game's options: what they are called, what they may be, and reading them from a person."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from roundhouse.core.errors import BadSetup
from roundhouse.core.words import listed

Value = str | bool
Options = Mapping[str, Value]

_SWITCH = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)


@dataclass(frozen=True, slots=True)
class Choice:
    value: Value
    label: str
    help: str = ""  # one line that says what it does
    players: int | None = None  # the only number of players that it is for


@dataclass(frozen=True, slots=True)
class Option:
    """Save codes hold a choice's position, so choices and options are only ever added at the end."""

    key: str
    label: str
    choices: tuple[Choice, ...]  # the first is the default
    added: bool = False  # it came after the game's first release, so a code leaves it out when it can
    house_rule: bool = False  # it is no part of the published game, and goes unmentioned unless chosen
    seat: int | None = None  # the one seat that it is for
    offered: bool = True  # if not, the form shows it only to someone who had already chosen it

    @property
    def values(self) -> list[Value]:
        return [choice.value for choice in self.choices]

    def is_default(self, options: Options) -> bool:
        return options[self.key] == self.choices[0].value

    def read(self, given: object) -> Value:
        word = str(given).strip().lower()
        for value in self.values:
            if value == word or value is _SWITCH.get(word):
                return value
        allowed = listed((str(value).lower() for value in self.values), "or")
        raise BadSetup(f"The option {self.key} is {allowed}, not {given!r}.")


def in_words(known: Sequence[Option], options: Options, players: int, board: str = "") -> list[str]:
    """Such as "Turn order: Auction", for any board, and each option but the house rules that play no part."""
    return ([f"Board: {board}"] if board else []) + [
        f"{option.label}: {option.choices[option.values.index(options[option.key])].label}"
        for option in known
        if not (option.house_rule and option.is_default(options)) and (option.seat or 0) < players
    ]


def settle(known: Sequence[Option], given: Mapping[str, object]) -> dict[str, Value]:
    """A value for every option: the given one, checked, or else its default."""
    keys = [option.key for option in known]
    for key in given:
        if key not in keys:
            raise BadSetup(f"There is no option {key!r}. This game has {listed(keys) or 'none'}.")
    return {option.key: option.read(given.get(option.key, option.values[0])) for option in known}
