"""What is wrong with a board. A game's code is checked by this too, so what allows play must always do so."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from roundhouse.core.words import count, listed
from roundhouse.games.europe.rules import cards, hexes
from roundhouse.games.europe.rules.board import GOODS, GREY, MOUNTAIN, PLAINS, WATER, WILDS, City
from roundhouse.games.europe.rules.cards import Baron, Card
from roundhouse.games.europe.rules.designs import choices
from roundhouse.games.europe.rules.designs import design as limits
from roundhouse.games.europe.rules.designs.defaults import completed, deliverable_colours
from roundhouse.games.europe.rules.designs.design import PLAYERS, BadBoard, Design
from roundhouse.games.europe.rules.designs.numbers import NUMBERS, amounts
from roundhouse.games.europe.rules.edition import FIRST
from roundhouse.games.europe.rules.hexes import Hex
from roundhouse.games.europe.rules.notation import PLACES, folded
from roundhouse.games.europe.rules.state import HIDDEN
from roundhouse.games.europe.rules.track import BENDS

_MOST_TOLD = 5


class Problem(NamedTuple):
    key: str  # the part of the board's file that it is about, such as "cities.Paris"
    words: str
    hexes: tuple[Hex, ...] = ()
    cities: tuple[str, ...] = ()
    stops_play: bool = True

    def __str__(self) -> str:
        return f"{self.key}: {self.words}"


def problems(design: Design) -> list[Problem]:
    """Those that stop play come first."""
    if found := list(beyond_limits(design)):
        return found
    found = [*_cities(design), *_unreachable(design), *_ridges(design), *_mainlines(design)]
    found += (*_cards(design, design.cards or ()), *_barons(design, design.barons or {}))
    found += _balance(completed(design))
    return sorted(found, key=lambda problem: not problem.stops_play)


def refuse(found: Iterable[Problem]) -> None:
    """Raises BadBoard if any of these stops play."""
    if stops := [str(problem) for problem in found if problem.stops_play]:
        more = [f"And {len(stops) - _MOST_TOLD} more."] if stops[_MOST_TOLD:] else []
        raise BadBoard("\n".join(stops[:_MOST_TOLD] + more))


def beyond_limits(design: Design) -> Iterator[Problem]:
    """What no board may have, even an unfinished one. No file or code with any of these is read."""
    for key, what, number, most in (
        ("terrain", "columns", design.columns, hexes.MOST_COLUMNS),
        ("terrain", "rows", design.rows, limits.MOST_ROWS),
        ("cities", "cities", len(design.cities), limits.MOST_CITIES),
        ("mainlines", "mainlines", len(design.mainlines), limits.MOST_MAINLINES),
        ("cards", "different cards", len(design.cards or ()), limits.MOST_CARDS),
        ("barons", "Barons", len(design.barons or ()), limits.MOST_BARONS),
    ):
        if number > most:
            yield Problem(key, f"A board can have {most} {what} at most, and this has {number:,}.")
            return
    yield from _text("name", design.name)
    yield from _text("about", design.about, limits.LONGEST_TEXT)
    yield from _layout(design)
    for city in design.cities:
        key = f"cities.{city.name[: limits.LONGEST_NAME]}"
        yield from _text(key, city.name)
        yield from _one_of(f"{key}.colour", city.colour, (*GOODS, GREY), "colour")
        yield from _within(f"{key}.cubes", city.cubes, 1, limits.MOST_CUBES)
    for place, line in enumerate(design.mainlines, 1):
        yield from _within(f"mainlines[{place}].points", line.points, 1, limits.MOST_POINTS)
        yield from _text(f"mainlines[{place}]", *line.ends[:1])
        yield from _text(f"mainlines[{place}]", *line.ends[1:])
    for place, card in enumerate(design.cards or (), 1):
        yield from _one_of(f"cards[{place}].kind", card.kind, cards.KINDS, "kind of card")
        yield from _text(f"cards[{place}].city", card.city)
        yield from _within(f"cards[{place}].points", card.points, 0, limits.MOST_POINTS)
        yield from _within(f"cards[{place}].copies", card.copies, 1, limits.MOST_COPIES)
    for name, baron in (design.barons or {}).items():
        key = f"barons.{name[: limits.LONGEST_NAME]}"
        for words in name, baron.name, *baron.cities:
            yield from _text(key, words)
        yield from _text(f"{key}.text", baron.text, 2 * limits.LONGEST_TEXT)  # it may list many long names
        yield from _one_of(f"{key}.aim", baron.aim, cards.AIMS, "aim")
        yield from _within(f"{key}.points", baron.points, 1, limits.MOST_POINTS)
        if len(baron.cities) > limits.MOST_BARON_CITIES:
            yield Problem(f"{key}.cities", f"A Baron names {limits.MOST_BARON_CITIES} cities at most.")
    for key, value in design.numbers.items():
        if not (number_of := NUMBERS[key]).fits(value):
            many = len(number_of.parts) or f"1 to {number_of.longest}"
            each = "It must be" if number_of.is_single else f"It needs {many} amounts, each"
            yield Problem(f"numbers.{key}", f"{each} {number_of.allowed}.")


def _text(key: str, words: str, longest: int = limits.LONGEST_NAME) -> Iterator[Problem]:
    if len(words) > longest:
        yield Problem(key, f"It can have {longest} characters at most, and has {len(words):,}.")
    elif any(unicodedata.category(sign) in ("Cc", "Cs") or sign in "\ufffe\uffff" for sign in words):
        yield Problem(key, "It has a line break, or another character that cannot be shown.")


def _one_of(key: str, value: str, known: tuple[str, ...], what: str) -> Iterator[Problem]:
    if value not in known:
        yield Problem(
            key, f"There is no {what} “{value[: limits.LONGEST_NAME]}”. Choose {listed(known, 'or')}."
        )


def _within(key: str, value: int, lowest: int, highest: int) -> Iterator[Problem]:
    if not lowest <= value <= highest:
        yield Problem(key, f"It must be a whole number from {lowest} to {highest}.")


def _layout(design: Design) -> Iterator[Problem]:
    grid = {hexes.at(column, row) for column in range(design.columns) for row in range(design.rows)}
    if (
        not grid
        or design.terrain.keys() - grid
        or {*design.terrain.values()} - {PLAINS, WATER, MOUNTAIN, WILDS}
    ):
        yield Problem("terrain", "It needs a grid, and only hexes of known kinds within it.")
    for city in design.cities:
        if city.at not in grid:
            yield Problem(f"cities.{city.name}.at", f"{hexes.name(city.at)} is outside the grid.")
    for cell, other in sorted(design.ridges):
        if hexes.side_towards(cell, other) is None or not grid >= {cell, other}:
            words = f"{hexes.name(cell)}|{hexes.name(other)} is not between two hexes of the grid that touch."
            yield Problem("ridges", words)
    widest = limits.WIDEST_FRAME
    if design.frame and not (min(design.frame[2:]) >= hexes.PITCH and max(map(abs, design.frame)) <= widest):
        yield Problem(
            "frame", f"It is left, top, width and height: at least 100 across, and none over {widest:,}."
        )
    if design.mainline_table and max(map(abs, design.mainline_table)) > widest:
        yield Problem("mainline_table", f"It is left and top, with neither over {widest:,}.")


def _about(key: str, words: str, *cities: City, stops_play: bool = True) -> Problem:
    return Problem(key, words, tuple(c.at for c in cities), tuple(c.name for c in cities), stops_play)


def _cities(design: Design) -> Iterator[Problem]:
    if len(design.cities) < 2:
        yield Problem("cities", "A board needs at least two cities.")
    for place, city in enumerate(design.cities):
        key = f"cities.{city.name}"
        if not folded(city.name):
            yield _about(key, f"The city at {hexes.name(city.at)} needs a name.", city)
        for other in design.cities[:place]:
            if hexes.distance(city.at, other.at) < 2:
                yield _about(key, f"{city.name} touches {other.name}, with no room for a tile.", city, other)
    for name, times in Counter(folded(city.name) for city in design.cities).items():
        if name and times > 1:
            alike = [city for city in design.cities if folded(city.name) == name]
            yield _about(f"cities.{alike[-1].name}", f"{times} cities are called {alike[0].name}.", *alike)


def _open_ground(design: Design) -> set[Hex]:
    return {cell for cell, kind in design.terrain.items() if kind != WILDS} | {c.at for c in design.cities}


def _unreachable(design: Design) -> Iterator[Problem]:
    """Cities that no track, with its gentle bends, could join to the greater part of the board."""
    ground, cities = _open_ground(design), {city.at for city in design.cities}
    parts, left = list[set[Hex]](), set(cities)
    while left:
        part = {min(left)}
        queue = [(min(left), side) for side in hexes.SIDES]
        seen = set(queue)
        for cell, side in queue:
            there = hexes.neighbour(cell, side)
            if there not in ground:
                continue
            if there in cities:
                part.add(there)
                if part >= left:
                    break
            for bend in hexes.SIDES if there in cities else BENDS:
                if (way := (there, (side + bend) % 6)) not in seen:
                    seen.add(way)
                    queue.append(way)
        parts.append(part)
        left -= part
    mainland = max(parts, key=len, default=set())
    for city in design.cities:
        if city.at not in mainland:
            words = f"{city.name} cannot be reached: no track can join it to the other cities."
            yield _about(f"cities.{city.name}", words, city)


def _ridges(design: Design) -> Iterator[Problem]:
    ground = _open_ground(design)
    for pair in sorted(design.ridges):
        if not ground.issuperset(pair):
            words = f"The ridge {'|'.join(map(hexes.name, pair))} is where no track can cross it."
            yield Problem("ridges", words, pair, stops_play=False)


def _named(design: Design, key: str, what: str, names: tuple[str, ...]) -> Iterator[Problem]:
    known = {city.name for city in design.cities}
    for name in names:
        if name not in known:
            yield Problem(key, f"{what} names “{name}”, which is not a city on the board.")
    if len({*names}) < len(names):
        yield Problem(key, f"{what} names one city twice.", cities=names)


def _mainlines(design: Design) -> Iterator[Problem]:
    for place, line in enumerate(design.mainlines):
        key = f"mainlines[{place + 1}]"
        yield from _named(design, key, f"The mainline {line.name}", line.ends)
        if any({*line.ends} == {*other.ends} for other in design.mainlines[:place]):
            yield Problem(key, f"The mainline {line.name} is listed twice.", cities=line.ends)


def _cards(design: Design, deck: tuple[Card, ...]) -> Iterator[Problem]:
    for place, card in enumerate(deck):
        key, what = f"cards[{place + 1}]", f"The card {card.name}"
        if card.kind not in choices.CITY_CARDS:
            if card.city:
                yield Problem(key, f"A {card.kind} card takes no city.")
        elif card.city:
            yield from _named(design, key, what, (card.city,))
        else:
            yield Problem(key, f"{what} needs a city.")
        if any(card.name == other.name for other in deck[:place]):
            yield Problem(key, f"{what} is listed twice.")
        if card.copies > 1 and (card.starts or choices.CARDS[card.kind].copies == 1):
            yield Problem(
                key, f"{what} can have only one copy{', as it starts on display' if card.starts else ''}."
            )


def _barons(design: Design, barons: Mapping[str, Baron]) -> Iterator[Problem]:
    taken = {"", HIDDEN, *PLACES}
    for name, baron in barons.items():
        key, needed = f"barons.{name}", choices.AIMS[baron.aim][1]
        if folded(name) in taken or not baron.name.strip():
            yield Problem(key, f"The Baron “{name}” needs another name, which a move cannot mistake.")
        taken.add(folded(name))
        yield from _named(design, key, baron.name, baron.cities)
        if len(baron.cities) not in needed:
            many = f"{needed[0]} to {needed[-1]}" if needed[1:] else needed[0] or "no"
            yield Problem(key, f"{baron.name}’s aim, “{baron.aim}”, takes {many} cities.")


def _balance(design: Design) -> Iterator[Problem]:
    """The numbers of a completed board against its cities."""
    numbers, cities = design.numbers, design.cities
    (players,), bag = amounts(numbers["most_players"]), amounts(numbers["bag"])
    if not cities[1:]:
        return
    if (markers := max(amounts(numbers["markers_to_end"])[: PLAYERS.index(players) + 1])) > len(cities):
        words = f"The game ends at {markers} empty markers, but there are only {len(cities)} cities."
        yield Problem("numbers.markers_to_end", words)
    if design.barons and len(design.barons) < (needed := players * FIRST.barons_dealt):
        yield Problem("barons", f"{players} players need {needed} Barons or none, not {len(design.barons)}.")
    if sum(bag) < (cubes := sum(city.cubes for city in cities)):
        yield Problem(
            "numbers.bag", f"The cities start with {count(cubes, 'cube')}, but the bag has {sum(bag)}."
        )
    deliverable = deliverable_colours(design, numbers["new_city_tiles"])
    for colour, in_bag in zip(GOODS, bag, strict=True):
        if any(city.colour == colour for city in cities):
            continue
        if not in_bag:
            result = "so the bag has no cubes of that colour"
        elif colour in deliverable:
            result = f"so {colour} cubes must wait until a grey city is urbanized"
        else:
            result = f"so {colour} cubes can never be delivered"
        yield Problem("cities", f"No city is {colour}, {result}.", stops_play=False)
