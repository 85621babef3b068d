"""The lists that cards, Barons and mainlines are chosen from."""

from roundhouse.games.europe import text
from roundhouse.games.europe.rules import cards, hexes
from roundhouse.games.europe.rules.board import City, Mainline
from roundhouse.games.europe.rules.cards import Baron, Card
from roundhouse.games.europe.rules.designs.design import MOST_BARON_CITIES, MOST_POINTS
from roundhouse.games.europe.rules.edition import FIRST

# Each kind of card as it usually is. One of CITY_CARDS needs a city, and no other takes one.
CARDS = {
    card.kind: card
    for card in (
        Card(cards.ERA, points=1, starts=True),
        Card(cards.SPEED_RECORD, points=3, starts=True),
        Card(cards.PASSENGER_LINES, points=4, starts=True),
        Card(cards.BOUNTY, points=3),
        Card(cards.HOTEL, points=1),
        Card(cards.CAPITAL_CHARTER, points=1),
        Card(cards.CITY_CHARTER),
        Card(cards.CITY_GROWTH, copies=4),
        Card(cards.NEW_INDUSTRY, copies=3),
        Card(cards.TUNNEL_ENGINEER, copies=2),
    )
}
CITY_CARDS = (cards.BOUNTY, cards.HOTEL, cards.CAPITAL_CHARTER, cards.CITY_CHARTER)

BARONS = FIRST.decks.barons  # those whom a board may name and say no more about
# For each aim, its usual points, and how many cities it names.
AIMS = {
    "most cities": (5, range(1)),
    "most links": (5, range(1)),
    "longest route": (5, range(1)),
    "best engine": (6, range(1)),
    "most cash": (6, range(1)),
    "fewest bonds": (6, range(1)),
    "each link at": (2, range(1, MOST_BARON_CITIES + 1)),
    "each city": (2, range(1, MOST_BARON_CITIES + 1)),
    "join": (5, range(2, 3)),
}


def baron(name: str, aim: str, cities: tuple[str, ...] = (), points: int | None = None) -> Baron:
    """A Baron whose card says what the aim is."""
    return Baron(name, aim, AIMS[aim][0] if points is None else points, text.baron_aim(aim, cities), cities)


def mainline(start: City, end: City) -> Mainline:
    """Worth about what Europe's are for their length."""
    return Mainline((start.name, end.name), min(MOST_POINTS, max(2, hexes.distance(start.at, end.at) // 2)))
