"""Changes to a board's mainlines, cards, Barons and numbers. What was supplied is copied in first."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations, count
from typing import Any

from roundhouse.core.errors import Refused
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import Mainline
from roundhouse.games.europe.rules.cards import Baron, Card
from roundhouse.games.europe.rules.designs import choices
from roundhouse.games.europe.rules.designs.defaults import completed
from roundhouse.games.europe.rules.designs.design import MOST_COPIES, MOST_POINTS, Design
from roundhouse.games.europe.rules.designs.numbers import NUMBERS, amounts
from roundhouse.games.europe.screen.workshop.edits import tidy, whole
from roundhouse.games.europe.screen.workshop.intents import BARONS, CARDS, MAINLINES

OWN_BARON = "*"


def items(design: Design, part: str) -> list[Any]:
    """Mainlines, cards, or Barons each paired with its key."""
    if part == MAINLINES:
        return list(design.mainlines)
    full = completed(design)
    return list(full.cards or ()) if part == CARDS else list((full.barons or {}).items())


def with_items(design: Design, part: str, new: Iterable[Any]) -> Design:
    changes: dict[str, Any] = {part: dict(new) if part == BARONS else tuple(new)}
    return replace(design, **changes)


def add(design: Design, part: str, kind: str) -> Design:
    old = items(design, part)
    if part == MAINLINES:
        return with_items(design, part, [*old, _new_mainline(design)])
    new = _new_card(design, kind, old) if part == CARDS else _new_baron(design, kind, dict(old))
    return with_items(design, part, [*old, new])


def remove(design: Design, part: str, place: int) -> Design:
    return with_items(design, part, (item for i, item in enumerate(items(design, part)) if i != place))


def change(design: Design, part: str, place: int, field: str, value: str) -> Design:
    new = items(design, part)
    if place >= len(new):  # another tab has just removed it
        return design
    if part == MAINLINES:
        new[place] = _changed_mainline(design, new[place], field, value)
    elif part == CARDS:
        new[place] = _changed_card(new[place], field, value)
    else:
        key, baron = new[place]
        new[place] = _changed_baron(design, key, baron, field, value)
        if len(dict(new)) < len(new):
            raise Refused(f"Another Baron is called {tidy(value)}.")
    return with_items(design, part, new)


def _new_mainline(design: Design) -> Mainline:
    """Between the two cities furthest apart that have none."""
    taken = [{*line.ends} for line in design.mainlines]
    pairs = [(a, b) for a, b in combinations(design.cities, 2) if {a.name, b.name} not in taken]
    if not pairs:
        raise Refused("A mainline needs two cities that have none between them. Place more cities first.")
    return choices.mainline(*max(pairs, key=lambda pair: hexes.distance(pair[0].at, pair[1].at)))


def _changed_mainline(design: Design, line: Mainline, field: str, value: str) -> Mainline:
    if field == "points":
        return replace(line, points=whole(value, 1, MOST_POINTS))
    ends = (value, line.ends[1]) if field == "from" else (line.ends[0], value)
    cities = {city.name: city for city in design.cities}
    if cities.keys() >= {*ends, *line.ends} and line == choices.mainline(*(cities[e] for e in line.ends)):
        return choices.mainline(cities[ends[0]], cities[ends[1]])  # its points were only suggested
    return replace(line, ends=ends)


def _new_card(design: Design, kind: str, deck: list[Card]) -> Card:
    places = [city.name for city in design.cities] if kind in choices.CITY_CARDS else [""]
    for city in places:
        if not any((card.kind, card.city) == (kind, city) for card in deck):
            return replace(choices.CARDS[kind], city=city)
    raise Refused(f"A {kind} needs a city that has none." if places != [""] else f"{kind} is in the deck.")


def _changed_card(card: Card, field: str, value: str) -> Card:
    match field:
        case "city":
            return replace(card, city=value)
        case "points":
            return replace(card, points=whole(value, 0, MOST_POINTS))
        case "copies":
            return replace(card, copies=whole(value, 1, MOST_COPIES))
    return replace(card, starts=not card.starts)


def _new_baron(design: Design, key: str, barons: dict[str, Baron]) -> tuple[str, Baron]:
    if key == OWN_BARON:
        name = next(name for n in count(len(barons) + 1) if (name := f"Baron {n}") not in barons)
        return name, choices.baron(name, "most links")
    usual = choices.BARONS[key]
    return key, choices.baron(
        usual.name, usual.aim, _cities_for(design, usual.aim, usual.cities), usual.points
    )


def _cities_for(design: Design, aim: str, wanted: tuple[str, ...]) -> tuple[str, ...]:
    """As many of those wanted as the aim and the board allow, made up with others."""
    names, needed = [city.name for city in design.cities], choices.AIMS[aim][1]
    kept = [name for name in wanted if name in names][: needed[-1]]
    others = [name for name in names if name not in kept]
    return (*kept, *others[: max(0, needed[0] - len(kept))])


def _changed_baron(design: Design, key: str, baron: Baron, field: str, value: str) -> tuple[str, Baron]:
    match field:
        case "name" if name := tidy(value):
            return name, replace(baron, name=name)
        case "name":
            raise Refused("A Baron needs a name.")
        case "points":
            return key, replace(baron, points=whole(value, 1, MOST_POINTS))
        case "aim":
            return key, choices.baron(baron.name, value, _cities_for(design, value, baron.cities))
    others = tuple(name for name in baron.cities if name != value)
    cities = (*others, value) if field == "add city" else others
    return key, choices.baron(baron.name, baron.aim, cities, baron.points)


def set_number(design: Design, key: str, place: int, typed: str) -> Design:
    """It is typed in its steps, so money is in thousands. A list is typed whole, with spaces or commas."""
    number = NUMBERS[key]

    def amount(words: str) -> int:
        return number.step * whole(words, number.lowest // number.step, number.highest // number.step)

    if number.longest:
        values = [amount(each) for each in typed.replace(",", " ").split()]
        if not 1 <= len(values) <= number.longest:
            raise Refused(f"That needs from 1 to {number.longest} numbers, with spaces between them.")
    else:
        values = list(amounts(completed(design).numbers[key]))
        values[place] = amount(typed)
    return replace(design, numbers={**design.numbers, key: values[0] if number.is_single else tuple(values)})


def supply(design: Design, key: str) -> Design:
    if key in (CARDS, BARONS):
        return replace(design, cards=None) if key == CARDS else replace(design, barons=None)
    return replace(design, numbers={each: value for each, value in design.numbers.items() if each != key})
