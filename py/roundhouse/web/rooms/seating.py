"""Who sits where before the game starts. Every device works it out alike from the same cards."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

import roundhouse
from roundhouse import games
from roundhouse.core.errors import BadSetup
from roundhouse.core.match import Match
from roundhouse.core.seals.hashes import Promise
from roundhouse.core.seats import COLOURS, LONGEST_NAME, PERSON, USUAL_NAMES, Seat, seated
from roundhouse.web.rooms.formats import BOARD, LONGEST_MESSAGE, OPEN, Card, Plan, Wish


class Place(NamedTuple):
    seat: Seat | None  # None while it is free
    holder: str = OPEN
    promise: str = ""


def planned(
    game: str, kinds: Iterable[str], options: Mapping[str, object], allows_hints: bool, board: str = ""
) -> Plan:
    """Raises BadSetup, unless such a game can be played."""
    chosen = tuple((key, str(value)) for key, value in options.items())
    plan = Plan(game, (*chosen, (BOARD, board)) if board else chosen, (*kinds,), allows_hints)
    check(plan)
    return plan


def example(plan: Plan) -> Match[Any, Any]:
    """A game such as the plan's will be, but for its names and its deal."""
    return roundhouse.new(plan.game, map(str, range(len(plan.kinds))), 0, plan.rules, board=plan.board)


def check_board(board: str) -> None:
    """A message may hold it twice, in the plan and in the game, and must have room for the moves."""
    if len(board) > LONGEST_MESSAGE // 3:
        raise BadSetup("This board has too much text for a room. Shorten its names, or play by link.")


def check(plan: Plan) -> None:
    check_board(plan.board)
    example(plan)
    for kind in plan.kinds:
        if kind != PERSON:
            games.bot(plan.game, kind)


def tidy_name(name: str) -> str:
    return seated([name])[0].name


def _unused(name: str, taken: Iterable[Seat]) -> str:
    names = {seat.name.casefold() for seat in taken}
    numbered = (f"{name[: LONGEST_NAME - 2].rstrip()} {number}" for number in count(2))
    return name if name.casefold() not in names else next(n for n in numbered if n.casefold() not in names)


def _completed(name: str, kind: str, colour: str, places: Iterable[Place]) -> Seat:
    taken = [place.seat for place in places if place.seat]
    free = [each for each in COLOURS if all(seat.colour != each for seat in taken)]
    return Seat(_unused(name, taken), kind, colour if colour in free else free[0])


def wishes_in_order(cards: Iterable[Card]) -> list[tuple[Wish, str]]:
    found = [(wish, card.key) for card in cards for wish in card.wishes]
    return sorted(found, key=lambda each: (each[0].order, each[1], each[0].seat))


def places(plan: Plan, cards: Iterable[Card]) -> list[Place]:
    """The earlier wish gets its seat, name and colour. A later one gets the nearest thing that is free."""
    result = [Place(None)] * len(plan.kinds)
    for wish, key in wishes_in_order(cards):
        free = [i for i, kind in enumerate(plan.kinds) if kind == PERSON and not result[i].seat]
        is_copied = any(place.promise == wish.promise for place in result)
        if free and wish.promise not in plan.turned_away and not is_copied:
            with suppress(BadSetup):
                Promise.read(wish.promise)
                seat = _completed(tidy_name(wish.name), PERSON, wish.colour, result)
                result[wish.seat if wish.seat in free else free[0]] = Place(seat, key, wish.promise)
    return with_computers(plan.kinds, result)


def with_computers(kinds: Iterable[str], people: Iterable[Place]) -> list[Place]:
    result = list(people)
    for index, kind in enumerate(kinds):
        if kind != PERSON and not result[index].seat:
            taken = {place.seat.name.casefold() for place in result if place.seat}
            names = (*USUAL_NAMES[index:], *USUAL_NAMES[:index])
            name = next(name for name in names if name.casefold() not in taken)
            result[index] = Place(_completed(name, kind, "", result), kind)
    return result


def dealt(plan: Plan, full: Iterable[Place], seed: int) -> Match[Any, Any]:
    """The new game, sealed with promises that were all given before its seed was drawn."""
    full = list(full)
    match = example(plan).afresh(seed, [place.seat for place in full if place.seat])
    for seat, place in enumerate(full):
        if place.promise:
            match.seal_for(seat, place.promise)
    return match
