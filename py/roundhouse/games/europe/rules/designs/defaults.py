"""What is supplied for whatever a board leaves out. A game's code holds the result, so this may change."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace

from roundhouse.games.europe.rules import cards, hexes
from roundhouse.games.europe.rules.board import GOODS, GREY, MOUNTAIN, City
from roundhouse.games.europe.rules.cards import Baron, Card
from roundhouse.games.europe.rules.designs import choices
from roundhouse.games.europe.rules.designs.design import PLAYERS, Amount, Design
from roundhouse.games.europe.rules.designs.numbers import USUAL, amounts
from roundhouse.games.europe.rules.edition import FIRST

_EUROPES_CITIES = len(FIRST.board.cities)
_EUROPES_CUBES = sum(city.cubes for city in FIRST.board.cities.values())
_MOST_EXTRA_MARKERS = 3  # or a large board would make an endless game
_SPARE_CUBES = 1.2  # the bag holds this many for each that starts on the board


def completed(design: Design) -> Design:
    """With cards, Barons and every number. A frame is left to the drawing, as it changes no game."""
    barons = _barons(design) if design.barons is None else design.barons
    numbers = _numbers(design, len(barons))
    deck = _cards(design, numbers) if design.cards is None else design.cards
    return replace(design, cards=deck, barons=barons, numbers=numbers)


def deliverable_colours(design: Design, new_city_tiles: Amount) -> list[str]:
    """Those that a city has, or can be given."""
    colours = {city.colour for city in design.cities}
    tiles = dict(zip(GOODS, amounts(new_city_tiles), strict=False))
    return [colour for colour in GOODS if colour in colours or (GREY in colours and tiles.get(colour))]


def _numbers(design: Design, barons: int) -> dict[str, Amount]:
    cities, given = len(design.cities), {**USUAL, **design.numbers}
    colours = deliverable_colours(design, given["new_city_tiles"]) or GOODS
    on_board = sum(city.cubes for city in design.cities)
    cubes = max(25, math.ceil(on_board * _SPARE_CUBES / len(colours)))
    slowness = max(1, on_board / max(1, cities) / (_EUROPES_CUBES / _EUROPES_CITIES))  # of emptying a city
    scale = math.sqrt(cities / _EUROPES_CITIES)
    dealt_to = barons // FIRST.barons_dealt if barons else PLAYERS[-1]
    suited: dict[str, Amount] = {
        "most_players": max(PLAYERS[0], min(max(3, cities // 2 + 1), dealt_to, PLAYERS[-1])),
        "markers_to_end": tuple(
            max(1, min(round(min(usual * scale, usual + _MOST_EXTRA_MARKERS) / slowness), cities * 2 // 3))
            for usual in FIRST.markers_to_end.values()
        ),
        "bag": tuple(cubes if colour in colours else 0 for colour in GOODS),
        "passenger_colours": max(2, min(FIRST.passenger_colours, len(colours))),
        "speed_record_links": max(2, min(FIRST.speed_record_links, cities - 1)),
    }
    return {**USUAL, **suited, **design.numbers}


def _has_all(design: Design, names: Iterable[str]) -> bool:
    return {city.name for city in design.cities} >= {*names} - {""}


def _from_the_middle(design: Design) -> list[City]:
    return sorted(design.cities, key=lambda city: sum(hexes.distance(city.at, c.at) for c in design.cities))


def _cards(design: Design, numbers: Mapping[str, Amount]) -> tuple[Card, ...]:
    """Like Europe's: bounties far out, hotels nearer in, and charters in the middle."""
    if _has_all(design, (card.city for card in FIRST.decks.cards.values())):
        return tuple(FIRST.decks.cards.values())
    cities = _from_the_middle(design)
    coloured = [city.name for city in cities if city.colour != GREY]
    grey = [city.name for city in cities if city.colour == GREY]
    sixth, twelfth = min(6, max(1, len(cities) // 6)), min(3, len(cities) // 12)
    capitals = coloured[: min(2, twelfth)]
    places = {
        cards.BOUNTY: coloured[-sixth:],
        cards.HOTEL: coloured[len(capitals) :][:sixth],
        cards.CAPITAL_CHARTER: capitals,
        cards.CITY_CHARTER: grey[:twelfth],
    }
    is_of_use = {
        cards.PASSENGER_LINES: len(deliverable_colours(design, numbers["new_city_tiles"])) > 1,
        cards.SPEED_RECORD: len(cities) > 2,
        cards.NEW_INDUSTRY: bool(grey),
        cards.TUNNEL_ENGINEER: bool(design.ridges) or MOUNTAIN in design.terrain.values(),
    }
    share = min(1, len(cities) / 24)
    return tuple(
        replace(card, city=city, copies=max(1, round(card.copies * share)))
        for kind, card in choices.CARDS.items()
        if is_of_use.get(kind, True)
        for city in places.get(kind, [""])
    )


def _barons(design: Design) -> dict[str, Baron]:
    """Europe's ten, with the three who care about places sent to this board's."""
    barons, cities = dict(choices.BARONS), _from_the_middle(design)
    if len(cities) < 2:
        return {key: baron for key, baron in barons.items() if not baron.cities}
    remotest, middle = cities[-1], cities[0]
    nearest = sorted(cities, key=lambda city: hexes.distance(city.at, remotest.at))
    others = [city for city in cities if city != middle]
    places = {
        "each link at": [nearest[-1]],
        "each city": nearest[: min(4, max(2, len(cities) // 3))],
        "join": [middle, others[len(others) * 2 // 3]],
    }
    for key, baron in barons.items():
        if not _has_all(design, baron.cities):
            barons[key] = choices.baron(baron.name, baron.aim, tuple(city.name for city in places[baron.aim]))
    return barons
