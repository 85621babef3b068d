"""Boards for tests: a small one as a player might type it, and any number made by chance."""

from dataclasses import replace
from itertools import combinations

from roundhouse.core.chance import Chance
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import GOODS, GREY, City
from roundhouse.games.europe.rules.designs import choices
from roundhouse.games.europe.rules.designs.design import Design, ridge
from roundhouse.games.europe.rules.designs.numbers import NUMBERS
from roundhouse.games.europe.rules.designs.problems import problems

ISLAND = """\
name = "Island"
terrain = '''
- . . . . . . -
 . o . ~ o . . -
. . . ~ . . . o
 . . ^ ^ . . . -
o . . o . . o .
 - . . . . x x -
'''
ridges = ["C4|D4 C3|C4"]
mainlines = [{ from = "Port Ann", to = "Eastby", points = 4 }]

[cities]
"Port Ann" = { at = "A5", colour = "red", cubes = 3 }
Norton = { at = "B2", colour = "yellow", cubes = 2 }
Bridge = { at = "E2", colour = "blue", cubes = 2 }
Eastby = { at = "H3", colour = "black", cubes = 3 }
Middle = { at = "D5", colour = "grey", cubes = 2 }
"Süd" = { at = "G5", colour = "purple", cubes = 2 }
"""
AWKWARD = [
    "New", "York", "New York", "K11", "a1", "towards", "Tunnel", "red",
    "@1", "a@b", '"', 'Say "hi"', "{0}", "}{x",
    "<b>&amp;</b>", "</svg>", "Paul", "St. Paul", "St.", "東京", "القاهرة", "Москва 2",
    "O'Hare", "\\", "%s",
    "B2 Junction", " padded ", "up to", "first", "Growth", "7", "İstanbul", "🚂",
]  # fmt: skip


def _numbers(chance):
    def amount(number):
        return chance.choice(range(number.lowest, number.highest + 1, number.step))

    keys = chance.shuffled(NUMBERS)[: chance.below(6)]
    numbers = {"last_possible_turn": 8}  # so that tests are quick
    for key, number in ((key, NUMBERS[key]) for key in keys):
        many = len(number.parts) or 1 + chance.below(number.longest or 1)
        numbers[key] = amount(number) if number.is_single else tuple(amount(number) for _ in range(many))
    return numbers


def _sketch(chance):
    columns, rows = 3 + chance.below(14), 1 + chance.below(12)
    grid = [hexes.at(column, row) for row in range(rows) for column in range(columns)]
    signs = "." * (1 + chance.below(12)) + "~^" * chance.below(3) + "-x" * chance.below(2)
    terrain = {cell: sign for cell in grid if (sign := chance.choice(signs)) != "-"}
    cities, names = [], chance.shuffled(AWKWARD)[: 2 + chance.below(12)]
    colours = [*chance.shuffled(GOODS)[: 1 + chance.below(5)], GREY]
    for cell in chance.shuffled(grid):
        if names and all(hexes.distance(cell, city.at) > 1 for city in cities):
            cities.append(City(names.pop(), cell, chance.choice(colours), 1 + chance.below(6)))
            terrain[cell] = "."
    sides = [
        (cell, hexes.neighbour(cell, chance.below(6))) for cell in chance.shuffled(grid)[: len(grid) // 6]
    ]
    pairs = chance.shuffled(combinations(cities, 2))[: chance.below(4)]
    design = Design(
        name=chance.choice(AWKWARD),
        columns=columns,
        rows=rows,
        terrain=terrain,
        ridges=frozenset(ridge(*pair) for pair in sides if pair[1] in grid),
        cities=tuple(cities),
        mainlines=tuple(choices.mainline(*pair) for pair in pairs),
        numbers=_numbers(chance),
    )
    if chance.below(2):
        return design
    deck = [
        replace(card, city=city.name if kind in choices.CITY_CARDS else "", points=chance.below(9))
        for kind, card in choices.CARDS.items()
        for city in chance.shuffled(cities)[: chance.below(2)]
    ]
    barons = {}
    for name in chance.shuffled(AWKWARD)[: chance.choice([0, 4, 10])]:
        aim = chance.choice(list(choices.AIMS))
        named = chance.shuffled(city.name for city in cities)[: chance.choice(choices.AIMS[aim][1])]
        barons[name] = choices.baron(name, aim, tuple(named))
    return replace(design, cards=tuple(deck), barons=barons)


def by_chance(seed):
    """A board that can be played on: of any shape and numbers, with the most awkward of names."""
    chance = Chance(seed)
    while True:
        design = _sketch(chance)
        if not any(problem.stops_play for problem in problems(design)):
            return design
