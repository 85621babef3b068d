"""Who sits at the table."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace

from roundhouse.core.errors import BadSetup
from roundhouse.core.words import listed

# Save codes hold positions in these two lists, so they are only ever added to.
KINDS = ("person", "random", "easy", "normal", "hard", "expert")
COLOURS = ("orange", "teal", "pink", "green", "navy", "white")

PERSON = KINDS[0]
LEVELS = KINDS[1:]
HERE, ELSEWHERE = "here", "elsewhere"  # each device has its own answer, so no code holds it
LONGEST_NAME = 24
USUAL_NAMES = ("Ada", "Brunel", "Cora", "Dario", "Elke", "Fyodor")  # for seats that nobody has named
_UNSEEN_KINDS = ("Cf", "Zs", "Mn", "Me")  # marks need a letter to stand on
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and signs that draw nothing


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    kind: str = PERSON
    colour: str = ""  # left empty, it takes the first free colour

    @property
    def is_person(self) -> bool:
        return self.kind == PERSON


def _clean_name(name: str) -> str:
    if not isinstance(name, str):
        raise BadSetup(f"A player's name must be text, not {name!r}.")
    # Control characters could steer a terminal, and direction overrides could flip a log sentence.
    kept = (
        letter
        for letter in " ".join(name.split())
        if unicodedata.category(letter) not in ("Cc", "Cs")
        and letter not in "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufffe\uffff"
    )
    name = " ".join("".join(kept).split())
    if all(unicodedata.category(letter) in _UNSEEN_KINDS or letter in _BLANKS for letter in name):
        raise BadSetup("Every player needs a name.")
    if len(name) > LONGEST_NAME:
        raise BadSetup(f"The name “{name[:LONGEST_NAME]}…” is longer than {LONGEST_NAME} characters.")
    return name


def seated(players: Iterable[str | Seat]) -> tuple[Seat, ...]:
    """The seats checked and completed: tidy names that differ, known kinds, a colour each."""
    asked = [player if isinstance(player, Seat) else Seat(player) for player in players]
    free = [colour for colour in COLOURS if all(seat.colour != colour for seat in asked)]
    seats: list[Seat] = []
    for seat in asked:
        if seat.kind not in KINDS:
            raise BadSetup(f"A seat is {listed(KINDS, 'or')}, not {seat.kind!r}.")
        if not seat.colour and not free:
            raise BadSetup(f"There are colours for {len(COLOURS)} players at most.")
        seat = replace(seat, name=_clean_name(seat.name), colour=seat.colour or free.pop(0))
        if seat.colour not in COLOURS:
            raise BadSetup(f"A player's colour is {listed(COLOURS, 'or')}, not {seat.colour!r}.")
        for other in seats:
            if other.name == seat.name:
                raise BadSetup(f"Two players are called {seat.name}. Give each a name of their own.")
            if other.colour == seat.colour:
                raise BadSetup(f"{other.name} and {seat.name} both have the colour {seat.colour}.")
        seats.append(seat)
    return tuple(seats)


def places(levels: Iterable[str]) -> dict[str, str]:
    """Who the page can give a seat to, and the words for each."""
    people = {HERE: "Person, here", ELSEWHERE: "Person, by link"}
    return people | {level: f"Computer, {level}" for level in levels}
