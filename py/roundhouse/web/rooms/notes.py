"""What a room adds to the game's log: seats that changed hands, and hints."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from roundhouse.web.rooms.formats import OPEN, Card, is_key
from roundhouse.web.rooms.line import Line


class Note(NamedTuple):
    before: int  # the index of the step that follows it
    sentence: str


def notes(line: Line, cards: Iterable[Card]) -> list[Note]:
    return sorted([*_changes(line), *_hints(line, cards)], key=lambda note: note.before)


def _changes(line: Line) -> Iterator[Note]:
    names, holders = line.match.names, list(line.charter.holders)
    known = {(seat, holder) for seat, holder in enumerate(holders)}
    for mark in line.marks:
        if mark.holder is None:
            continue
        name, is_own = names[mark.seat], holders[mark.seat] == mark.key
        if is_key(mark.holder):
            is_back = (mark.seat, mark.key) in known
            sentence = f"{name} takes their seat back." if is_back else f"A new device takes {name}’s seat."
        else:
            who, whose = (name, "their") if is_own else (names[holders.index(mark.key)], f"{name}’s")
            opens, hands = f"opens {whose} seat for another device", f"hands {whose} seat to the computer"
            sentence = f"{who} {opens if mark.holder == OPEN else hands}."
        holders[mark.seat] = mark.holder
        known.add((mark.seat, mark.holder))
        yield Note(mark.length, sentence)


def _hints(line: Line, cards: Iterable[Card]) -> Iterator[Note]:
    held = {*enumerate(line.charter.holders), *((mark.seat, mark.holder) for mark in line.marks)}
    for card in cards:
        for seat, before in card.hints:
            if (seat, card.key) in held:
                yield Note(min(before, line.length), f"{line.match.names[seat]} asks for a hint.")
