"""A board as a TOML file: docs/boards/europe.md gives its keys."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches
from typing import Any, TypeVar

from roundhouse.core.data import parse_toml
from roundhouse.core.errors import BadData
from roundhouse.core.geometry import Box
from roundhouse.core.words import listed
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import (
    CITY,
    GREY,
    MOUNTAIN,
    NO_TRACK,
    PLAINS,
    WATER,
    WILDS,
    City,
    Mainline,
)
from roundhouse.games.europe.rules.cards import Baron, Card
from roundhouse.games.europe.rules.designs import choices
from roundhouse.games.europe.rules.designs.design import (
    LONGEST_NAME,
    MOST_ROWS,
    Amount,
    BadBoard,
    Design,
    ridge,
)
from roundhouse.games.europe.rules.designs.numbers import NUMBERS, USUAL, amounts
from roundhouse.games.europe.rules.designs.problems import beyond_limits, refuse
from roundhouse.games.europe.rules.hexes import Hex

LONGEST_FILE = 200_000
KEY = ". plains   ~ water   ^ mountain   o city   - sea   x land that takes no track"

T = TypeVar("T")
_KINDS = {
    str: "text in quotes",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "a table",
}
_PARTS = "name about frame mainline_table terrain ridges mainlines cards cities barons numbers"
_TEXT_AFTER_A_TABLE = " A key of the whole board goes above the first line in square brackets."


def read(text: str) -> Design:
    """Raises BadBoard, naming the line or the key. The board may yet have problems that stop play."""
    if len(text) > LONGEST_FILE:
        raise BadBoard(
            f"A board’s file can have {LONGEST_FILE:,} characters at most, and this has {len(text):,}."
        )
    try:
        data = parse_toml(text, "The board")
    except BadData as error:
        last_line = f"line {len(text.splitlines())}, where the file ends"
        raise BadBoard(str(error).replace("end of document", last_line)) from None
    except (RecursionError, ValueError):
        raise BadBoard(
            "The board is not valid TOML: a number is too long, or its lists go too deep."
        ) from None
    return from_data(data)


def from_data(data: Mapping[str, Any]) -> Design:
    top = _Table("", data, _PARTS.split())
    rows = _rows(top.get("terrain", str))
    signs = {hexes.at(column, row): sign for row, line in enumerate(rows) for column, sign in enumerate(line)}
    frame, table = _point(top, "frame", 4), _point(top, "mainline_table", 2)
    numbers = _Table("numbers", top.get("numbers", dict, {}), NUMBERS)
    design = Design(
        name=top.get("name", str, ""),
        about=top.get("about", str, ""),
        columns=len(rows[0]),
        rows=len(rows),
        terrain={cell: PLAINS if sign == CITY else sign for cell, sign in signs.items() if sign != NO_TRACK},
        ridges=frozenset(_ridge(pair) for line in top.each("ridges", str) for pair in line.split()),
        cities=tuple(_city(name, entry) for name, entry in top.get("cities", dict).items()),
        mainlines=tuple(
            _mainline(place, entry) for place, entry in enumerate(top.each("mainlines", dict), 1)
        ),
        cards=tuple(_card(*each) for each in enumerate(top.each("cards", dict), 1))
        if "cards" in data
        else None,
        barons={key: _baron(key, entry) for key, entry in top.get("barons", dict).items()}
        if "barons" in data
        else None,
        numbers={key: _number(numbers, key) for key in numbers.entries},
        frame=Box(*frame) if frame else None,
        mainline_table=(table[0], table[1]) if table else None,
    )
    refuse(beyond_limits(design))
    for city in design.cities:
        if signs[city.at] != CITY:
            raise BadBoard(
                f"cities.{city.name}.at: The terrain needs an “o” at {hexes.name(city.at)} for it."
            )
    for cell in signs.keys() - {city.at for city in design.cities}:
        if signs[cell] == CITY:
            raise BadBoard(f"terrain: It has an “o” at {hexes.name(cell)}, but no city is listed there.")
    return design


class _Table:
    """A table of the file, which knows its own key and so can say where a mistake is."""

    def __init__(self, key: str, entries: object, known: Collection[str]) -> None:
        self._prefix = f"{key}." if key else ""
        if not isinstance(entries, dict):
            hint = _TEXT_AFTER_A_TABLE if key.partition(".")[2] in _PARTS.split() else ""
            raise BadBoard(f"{key}: It must be a table, with {listed(known)}.{hint}")
        self.entries: dict[str, Any] = entries
        for name in entries:
            if name not in known:
                like = get_close_matches(name[:LONGEST_NAME].lower(), known, 1)
                hint = f"Is it “{like[0]}”?" if like else f"The keys here are {listed(known)}."
                raise BadBoard(f"{self._prefix}{name[:LONGEST_NAME]}: There is no such key. {hint}")

    def get(self, name: str, kind: type[T], default: T | None = None) -> T:
        value = self.entries.get(name, default)
        if value is None:
            raise BadBoard(f"{self._prefix}{name}: It is missing.")
        if type(value) is not kind:
            raise BadBoard(f"{self._prefix}{name}: It must be {_KINDS[kind]}.")
        return value

    def each(self, name: str, kind: type[T]) -> list[T]:
        values = self.get(name, list, [])
        for place, value in enumerate(values, 1):
            if type(value) is not kind:
                raise BadBoard(f"{self._prefix}{name}[{place}]: It must be {_KINDS[kind]}.")
        return values


def _rows(terrain: str) -> list[str]:
    rows = ["".join(line.split()) for line in terrain.strip().splitlines()]
    if not rows:
        raise BadBoard("terrain: It has no rows.")
    if len(rows) > MOST_ROWS or len(rows[0]) > hexes.MOST_COLUMNS:
        size = f"{hexes.MOST_COLUMNS} columns and {MOST_ROWS} rows"
        raise BadBoard(
            f"terrain: A board can have {size} at most, and this has {len(rows[0]):,} and {len(rows):,}."
        )
    for row, signs in enumerate(rows):
        if len(signs) != len(rows[0]):
            raise BadBoard(f"terrain: Row {row + 1} has {len(signs):,} hexes, but row 1 has {len(rows[0])}.")
        for column, sign in enumerate(signs):
            if sign not in (PLAINS, WATER, MOUNTAIN, CITY, NO_TRACK, WILDS):
                where = f"Row {row + 1} has {sign!r} at {hexes.name(hexes.at(column, row))}"
                raise BadBoard(f"terrain: {where}. The signs are: {KEY}.")
    return rows


def _point(top: _Table, key: str, length: int) -> list[int]:
    values = top.each(key, int)
    if key in top.entries and len(values) != length:
        raise BadBoard(f"{key}: It must be a list of {length} whole numbers.")
    return values


def _hex(key: str, reference: str) -> Hex:
    cell = hexes.named(reference.strip())
    if cell is None:
        raise BadBoard(f"{key}: “{reference[:LONGEST_NAME]}” is not a hex, such as K11.")
    return cell


def _ridge(pair: str) -> tuple[Hex, Hex]:
    first, bar, second = pair.partition("|")
    if not (first and bar and second):
        raise BadBoard(
            f"ridges: “{pair[:LONGEST_NAME]}” is not two hexes with a bar between, such as K11|K12."
        )
    return ridge(_hex("ridges", first), _hex("ridges", second))


def _city(name: str, entries: object) -> City:
    city = _Table(f"cities.{name[:LONGEST_NAME]}", entries, ("at", "colour", "cubes"))
    colour = city.get("colour", str).lower().replace("gray", GREY)
    return City(name, _hex(f"cities.{name}.at", city.get("at", str)), colour, city.get("cubes", int))


def _mainline(place: int, entries: object) -> Mainline:
    line = _Table(f"mainlines[{place}]", entries, ("from", "to", "points"))
    return Mainline((line.get("from", str), line.get("to", str)), line.get("points", int))


def _card(place: int, entries: object) -> Card:
    card = _Table(f"cards[{place}]", entries, ("kind", "city", "points", "copies", "starts"))
    kind = card.get("kind", str)
    points = card.get("points", int, choices.CARDS[kind].points if kind in choices.CARDS else 0)
    return Card(
        kind, card.get("city", str, ""), points, card.get("copies", int, 1), card.get("starts", bool, False)
    )


def _baron(key: str, entries: object) -> Baron:
    where = f"barons.{key[:LONGEST_NAME]}"
    given, known = (
        _Table(where, entries, ("name", "aim", "cities", "points", "text")),
        choices.BARONS.get(key),
    )
    if not known and "aim" not in given.entries:
        raise BadBoard(
            f"{where}: This Baron is unknown. Give him an aim, or choose {listed(choices.BARONS, 'or')}."
        )
    aim = given.get("aim", str, known.aim if known else None)
    if aim not in choices.AIMS:
        raise BadBoard(
            f"{where}.aim: There is no aim “{aim[:LONGEST_NAME]}”. Choose {listed(choices.AIMS, 'or')}."
        )
    cities = (
        known.cities
        if known and given.entries.keys().isdisjoint({"aim", "cities"})
        else given.each("cities", str)
    )
    usual = choices.baron(given.get("name", str, known.name if known else key), aim, tuple(cities))
    return replace(
        usual, points=given.get("points", int, usual.points), text=given.get("text", str, usual.text)
    )


def _number(numbers: _Table, key: str) -> Amount:
    number = NUMBERS[key]
    if number.is_single:
        return numbers.get(key, int)
    if number.longest or isinstance(numbers.entries[key], list):
        return tuple(numbers.each(key, int))
    table = _Table(f"numbers.{key}", numbers.entries[key], number.parts)
    # A colour that is left out has none. Any other part is as usual.
    usual = amounts(USUAL[key]) if number.lowest else (0,) * len(number.parts)
    return tuple(table.get(part, int, default) for part, default in zip(number.parts, usual, strict=True))


def terrain_rows(design: Design) -> list[str]:
    signs = {**design.terrain, **{city.at: CITY for city in design.cities}}
    return [
        " " * (row % 2)
        + " ".join(signs.get(hexes.at(column, row), NO_TRACK) for column in range(design.columns))
        for row in range(design.rows)
    ]


def write(design: Design) -> str:
    """A file that reads back as this board, unless two of its cities have one name."""
    return "\n".join(_lines(design)) + "\n"


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {_toml(each)}' for key, each in value.items())} }}"
    return json.dumps(value, ensure_ascii=False)  # text, numbers and lists of them are the same in TOML


def _list(key: str, values: Iterable[object]) -> list[str]:
    return ["", f"{key} = [", *(f"  {_toml(value)}," for value in values), "]"]


def _in_rows(values: list[str], length: int) -> list[list[str]]:
    return [values[start : start + length] for start in range(0, len(values), length)]


def card_entries(card: Card) -> dict[str, object]:
    entries = {
        "kind": card.kind,
        "city": card.city,
        "points": card.points,
        "copies": card.copies,
        "starts": card.starts,
    }
    unsaid = {"city": "", "copies": 1, "starts": False} | (
        {} if choices.CARDS[card.kind].points else {"points": 0}
    )
    return {key: value for key, value in entries.items() if value != unsaid.get(key)}


def _lines(design: Design) -> Iterator[str]:
    yield "# A board for Railways of Europe, in Roundhouse."
    for key in "name", "about", "frame", "mainline_table":
        if value := getattr(design, key):
            yield f"{key} = {_toml(value if isinstance(value, str) else [round(each) for each in value])}"
    yield from ("", f"# {KEY}", "terrain = '''", *terrain_rows(design), "'''")
    ridges = ["|".join(map(hexes.name, pair)) for pair in sorted(design.ridges)]
    yield from _list("ridges", map(" ".join, _in_rows(ridges, 10)))
    yield from _list(
        "mainlines", ({"from": m.ends[0], "to": m.ends[1], "points": m.points} for m in design.mainlines)
    )
    if design.cards is not None:
        yield from _list("cards", map(card_entries, design.cards))
    yield from ("", "[cities]")
    for city in design.cities:
        place = {"at": hexes.name(city.at), "colour": city.colour, "cubes": city.cubes}
        yield f"{_toml(city.name)} = {_toml(place)}"
    if design.barons is not None:
        yield from ("", "[barons]")
        for key, baron in design.barons.items():
            entries: dict[str, object] = {"name": baron.name, "aim": baron.aim, "points": baron.points}
            if baron.cities:
                entries["cities"] = baron.cities
            if baron.text != choices.baron(baron.name, baron.aim, baron.cities).text:
                entries["text"] = baron.text
            yield f"{_toml(key)} = {_toml(entries)}"
    if design.numbers:
        yield from ("", "[numbers]")
    for key, number in NUMBERS.items():
        if (amount := design.numbers.get(key)) is None:
            continue
        if number.parts:
            yield f"{key} = {_toml(dict(zip(number.parts, amounts(amount), strict=True)))}"
        elif len(rows := _in_rows([str(each) for each in amounts(amount)], 10)) > 1:
            yield from (f"{key} = [", *(f"  {', '.join(row)}," for row in rows), "]")
        else:
            yield f"{key} = {_toml(amount)}"
