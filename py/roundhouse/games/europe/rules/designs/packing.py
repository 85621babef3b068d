"""A board as bits, for a link and for a game's code: docs/save-format.md gives the layout.

Kinds, colours, aims and numbers are written as their positions in lists, which are only ever added to.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import TypeVar

from roundhouse.core import codes, saves
from roundhouse.core.bits import BitReader, BitWriter
from roundhouse.core.errors import BadCode
from roundhouse.core.geometry import Box
from roundhouse.games.europe.rules import cards, hexes
from roundhouse.games.europe.rules.board import GOODS, GREY, MOUNTAIN, PLAINS, WATER, WILDS, City, Mainline
from roundhouse.games.europe.rules.cards import Baron, Card
from roundhouse.games.europe.rules.designs import choices
from roundhouse.games.europe.rules.designs import design as limits
from roundhouse.games.europe.rules.designs.design import Amount, BadBoard, Design
from roundhouse.games.europe.rules.designs.numbers import NUMBERS, amounts
from roundhouse.games.europe.rules.designs.problems import beyond_limits, refuse
from roundhouse.games.europe.rules.hexes import Hex

T = TypeVar("T")
_FORMAT = 0
_SEA, _LAND = "sea", "land"
_AREAS = (_SEA, _LAND, WILDS)
_COLOURS = (*GOODS, GREY)
_KNOWN_BARONS = tuple(choices.BARONS)
_KINDS, _AIMS = 16, 16  # room for more of each
_MOST_SIGNS = 20_000  # different characters, which is more than a board's text can have
_DAMAGED = "This board’s code is damaged: {}."


def to_code(design: Design) -> str:
    """For a link. It survives a chat message as a game's code does."""
    bits = BitWriter()
    bits.blob(saves.BOARD_CODE.encode())
    pack(design, bits)
    return codes.encode(bits.bits())


def from_code(text: str) -> Design:
    """The board in a code, or in a link or message that holds one. Raises BadCode."""
    bits = BitReader(codes.decode(text))
    if bits.blob() != saves.BOARD_CODE.encode():
        raise BadCode("This is the code of a game, not of a board.")
    design = unpack(bits)
    if not bits.is_spent:
        raise BadCode(_DAMAGED.format("there is more in it than a board"))
    return design


def pack(design: Design, bits: BitWriter) -> None:
    refuse(beyond_limits(design))
    bits.number(_FORMAT)
    _Writer(design, bits).write()


def unpack(bits: BitReader) -> Design:
    if bits.number() != _FORMAT:
        raise BadCode(saves.NEWER.format("its board is in a format that this one does not know"))
    design = _Reader(bits).read()
    try:
        refuse(beyond_limits(design))
    except BadBoard as error:
        raise BadCode(f"This board’s code is damaged. {error}") from None
    return design


def _grid(columns: int, rows: int) -> list[Hex]:
    return [hexes.at(column, row) for row in range(rows) for column in range(columns)]


def _own_words(key: str, baron: Baron) -> tuple[str, str]:
    """A Baron's name and text, each empty if it is what would be supplied."""
    usual = _usual_baron(key, baron.aim, baron.cities)
    return "" if baron.name == usual.name else baron.name, "" if baron.text == usual.text else baron.text


def _usual_baron(key: str, aim: str, cities: tuple[str, ...]) -> Baron:
    return choices.baron(choices.BARONS[key].name if key in _KNOWN_BARONS else key, aim, cities)


def _texts(design: Design) -> Iterator[str]:
    names = [city.name for city in design.cities]
    named = [end for line in design.mainlines for end in line.ends] + [
        card.city for card in design.cards or ()
    ]
    yield from (design.name, design.about, *names)
    for key, baron in (design.barons or {}).items():
        named += baron.cities
        yield from ("" if key in _KNOWN_BARONS else key, *_own_words(key, baron))
    yield from (name for name in named if name not in names)


class _Writer:
    def __init__(self, design: Design, bits: BitWriter) -> None:
        self.design, self.bits = design, bits
        self.grid = _grid(design.columns, design.rows)
        self.names = [city.name for city in design.cities]
        # Text is written in the board's own alphabet, commonest first, so that every script costs alike.
        signs = Counter("".join(_texts(design)))
        self.alphabet = {sign: rank for rank, (sign, _) in enumerate(sorted(signs.items(), key=_commonest))}

    def write(self) -> None:
        design, bits = self.design, self.bits
        self.write_alphabet()
        self.text(design.name)
        self.text(design.about)
        bits.number(design.columns)
        bits.number(design.rows)
        bits.number(len(design.cities))
        for city in design.cities:
            self.text(city.name)
            self.one_of(city.at, self.grid)
            self.one_of(city.colour, _COLOURS)
            bits.number(city.cubes - 1)
        self.terrain()
        self.ridges()
        bits.number(len(design.mainlines))
        for line in design.mainlines:
            self.city(line.ends[0])
            self.city(line.ends[1])
            bits.number(line.points)
        bits.number(0 if design.cards is None else len(design.cards) + 1)
        for card in design.cards or ():
            self.card(card)
        bits.number(0 if design.barons is None else len(design.barons) + 1)
        for key, baron in (design.barons or {}).items():
            self.baron(key, baron)
        self.numbers()
        for place in design.frame, design.mainline_table:
            bits.flag(place is not None)
            for value in place or ():
                bits.below(round(value) + (1 << 14), 1 << 15)

    def one_of(self, item: T, items: Sequence[T]) -> None:
        self.bits.below(items.index(item), len(items))

    def write_alphabet(self) -> None:
        self.bits.number(len(self.alphabet))
        last = 0
        for sign in self.alphabet:
            self.bits.flag(ord(sign) < last)
            self.small(abs(ord(sign) - last), 8)
            last = ord(sign)

    def small(self, value: int, usual: int) -> None:
        """A number that is cheapest when it is below the usual, a power of two."""
        self.bits.number(value // usual)
        self.bits.below(value % usual, usual)

    def text(self, words: str) -> None:
        self.small(len(words), 8)
        for sign in words:
            self.small(self.alphabet[sign], 8)

    def city(self, name: str) -> None:
        """By its place in the list; or, on an unfinished board that has no such city, in full."""
        self.bits.below(self.names.index(name) + 1 if name in self.names else 0, len(self.names) + 1)
        if name not in self.names:
            self.text(name)

    def terrain(self) -> None:
        """Runs of sea, land and wilds; then the kind of each hex of land that has no city."""
        cities, bits = {city.at for city in self.design.cities}, self.bits
        signs = [self.design.terrain.get(cell, _SEA) for cell in self.grid if cell not in cities]
        last = WILDS
        for area, run in groupby(signs, lambda sign: sign if sign in _AREAS else _LAND):
            bits.number(_areas_after(last).index(area))
            self.small(len(list(run)) - 1, 8)
            last = area
        for sign in signs:
            if sign not in _AREAS:
                bits.flag(sign != PLAINS)
                if sign != PLAINS:
                    bits.flag(sign == MOUNTAIN)

    def ridges(self) -> None:
        """Each is the east, south-east or south-west side of its lower hex."""
        sides = sorted(
            {3 * min(pair) + (hexes.side_towards(*sorted(pair)) or 0) for pair in self.design.ridges}
        )
        self.bits.number(len(sides))
        for last, side in zip([-1, *sides], sides, strict=False):
            self.bits.number(side - last - 1)

    def card(self, card: Card) -> None:
        bits, usual = self.bits, choices.CARDS[card.kind]
        bits.below(cards.KINDS.index(card.kind), _KINDS)
        bits.flag(bool(card.city))
        if card.city:
            self.city(card.city)
        bits.flag(is_unusual := card != replace(usual, city=card.city))
        if is_unusual:
            bits.number(card.points)
            bits.number(card.copies - 1)
            bits.flag(card.starts)

    def baron(self, key: str, baron: Baron) -> None:
        bits = self.bits
        bits.flag(is_unusual := baron != choices.BARONS.get(key))
        bits.below(_KNOWN_BARONS.index(key) + 1 if key in _KNOWN_BARONS else 0, len(_KNOWN_BARONS) + 1)
        if key not in _KNOWN_BARONS:
            self.text(key)
        if is_unusual:
            bits.below(cards.AIMS.index(baron.aim), _AIMS)
            bits.number(baron.points)
            bits.number(len(baron.cities))
            for name in baron.cities:
                self.city(name)
            usual = _usual_baron(key, baron.aim, baron.cities)
            for words, usual_words in (baron.name, usual.name), (baron.text, usual.text):
                bits.flag(words != usual_words)
                if words != usual_words:
                    self.text(words)

    def numbers(self) -> None:
        bits, given = self.bits, self.design.numbers
        bits.number(len(given))
        for place, (key, number) in enumerate(NUMBERS.items()):
            if key in given:
                bits.number(place)
                values = [amount // number.step for amount in amounts(given[key])]
                if number.longest:
                    bits.number(len(values))
                for last, value in zip([0, *values], values, strict=False):
                    bits.number(2 * abs(value - last) - (value < last))


def _commonest(entry: tuple[str, int]) -> tuple[int, str]:
    return -entry[1], entry[0]


def _areas_after(last: str) -> list[str]:
    """Sea and land mostly take turns. Wilds come last, and stand for the start as well."""
    return [area for area in _AREAS if area != last or area == WILDS]


class _Reader:
    def __init__(self, bits: BitReader) -> None:
        self.bits = bits
        self.alphabet: list[str] = []
        self.names: list[str] = []

    def read(self) -> Design:
        bits = self.bits
        self.read_alphabet()
        name, about = self.text(), self.text()
        columns, rows = self.up_to(hexes.MOST_COLUMNS, "columns"), self.up_to(limits.MOST_ROWS, "rows")
        grid = _grid(columns, rows)
        cities = tuple(
            City(self.text(), self.one_of(grid), self.one_of(_COLOURS), bits.number() + 1)
            for _ in range(self.up_to(limits.MOST_CITIES, "cities"))
        )
        self.names = [city.name for city in cities]
        terrain = self.terrain(grid, {city.at for city in cities})
        ridges = frozenset(self.ridges(len(grid)))
        mainlines = tuple(
            Mainline((self.city(), self.city()), bits.number())
            for _ in range(self.up_to(limits.MOST_MAINLINES, "mainlines"))
        )
        many = self.up_to(limits.MOST_CARDS + 1, "cards")
        deck = tuple(self.card() for _ in range(many - 1)) if many else None
        many = self.up_to(limits.MOST_BARONS + 1, "Barons")
        barons = dict(self.baron() for _ in range(many - 1)) if many else None
        numbers = dict(self.number() for _ in range(self.up_to(len(NUMBERS), "numbers")))
        frame = Box(self.place(), self.place(), self.place(), self.place()) if bits.flag() else None
        table = (self.place(), self.place()) if bits.flag() else None
        return Design(
            name,
            about,
            columns,
            rows,
            terrain,
            ridges,
            cities,
            mainlines,
            deck,
            barons,
            numbers,
            frame,
            table,
        )

    def up_to(self, most: int, what: str) -> int:
        if (value := self.bits.number()) > most:
            raise BadCode(_DAMAGED.format(f"it claims more {what} than a board can have"))
        return value

    def one_of(self, items: Sequence[T]) -> T:
        return items[self.bits.below(len(items))]

    def item(self, items: Sequence[T], place: int) -> T:
        if place >= len(items):
            raise BadCode(_DAMAGED.format("it names something unknown. If it is new, update Roundhouse"))
        return items[place]

    def small(self, usual: int) -> int:
        return self.bits.number() * usual + self.bits.below(usual)

    def place(self) -> int:
        return self.bits.below(1 << 15) - (1 << 14)

    def read_alphabet(self) -> None:
        point = 0
        for _ in range(self.up_to(_MOST_SIGNS, "letters")):
            point += (-1 if self.bits.flag() else 1) * self.small(8)
            if point not in range(0x110000):
                raise BadCode(_DAMAGED.format("a name in it cannot be read"))
            self.alphabet.append(chr(point))

    def text(self) -> str:
        if (length := self.small(8)) > 2 * limits.LONGEST_TEXT:
            raise BadCode(_DAMAGED.format("a name in it is too long"))
        return "".join(self.item(self.alphabet, self.small(8)) for _ in range(length))

    def city(self) -> str:
        place = self.bits.below(len(self.names) + 1)
        return self.names[place - 1] if place else self.text()

    def terrain(self, grid: list[Hex], cities: set[Hex]) -> dict[Hex, str]:
        bits, cells = self.bits, [cell for cell in grid if cell not in cities]
        areas, area = list[str](), WILDS
        while len(areas) < len(cells):
            area, run = self.item(_areas_after(area), bits.number()), self.small(8) + 1
            if len(areas) + run > len(cells):
                raise BadCode(_DAMAGED.format("its terrain overruns its grid"))
            areas += [area] * run
        terrain = dict.fromkeys(cities, PLAINS)
        for cell, area in zip(cells, areas, strict=True):
            if area == WILDS:
                terrain[cell] = WILDS
            elif area == _LAND:
                terrain[cell] = (MOUNTAIN if bits.flag() else WATER) if bits.flag() else PLAINS
        return dict(sorted(terrain.items()))

    def ridges(self, cells: int) -> Iterator[tuple[Hex, Hex]]:
        side = -1
        for _ in range(self.up_to(3 * cells, "ridges")):
            side += self.bits.number() + 1
            yield side // 3, hexes.neighbour(side // 3, side % 3)

    def card(self) -> Card:
        bits = self.bits
        usual = choices.CARDS[self.item(cards.KINDS, bits.below(_KINDS))]
        city = self.city() if bits.flag() else ""
        if not bits.flag():
            return replace(usual, city=city)
        return Card(usual.kind, city, bits.number(), bits.number() + 1, bits.flag())

    def baron(self) -> tuple[str, Baron]:
        bits = self.bits
        is_unusual, place = bits.flag(), bits.below(len(_KNOWN_BARONS) + 1)
        key = _KNOWN_BARONS[place - 1] if place else self.text()
        if not is_unusual:
            if key not in _KNOWN_BARONS:
                raise BadCode(_DAMAGED.format("it names an unknown Baron"))
            return key, choices.BARONS[key]
        aim, points = self.item(cards.AIMS, bits.below(_AIMS)), bits.number()
        cities = tuple(self.city() for _ in range(self.up_to(limits.MOST_BARON_CITIES, "cities for a Baron")))
        usual = _usual_baron(key, aim, cities)
        name = self.text() if bits.flag() else usual.name
        return key, Baron(name, aim, points, self.text() if bits.flag() else usual.text, cities)

    def number(self) -> tuple[str, Amount]:
        key = self.item(tuple(NUMBERS), self.bits.number())
        number, values = NUMBERS[key], [0]
        for _ in range(self.up_to(number.longest, "amounts") if number.longest else len(number.parts) or 1):
            change = self.bits.number()
            values.append(values[-1] + number.step * (-(change + 1) // 2 if change % 2 else change // 2))
        return key, values[1] if number.is_single else tuple(values[1:])
