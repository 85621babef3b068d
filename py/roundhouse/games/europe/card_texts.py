"""What each card says."""

from roundhouse.core.words import count, money
from roundhouse.games.europe import cards
from roundhouse.games.europe.cards import Card
from roundhouse.games.europe.rules import cities, goods, track

_TEXTS = {
    cards.ERA: "Make the first delivery of the game.",
    cards.SPEED_RECORD: f"Be first to deliver a cube over {goods.SPEED_RECORD_LINKS} links or more.",
    cards.PASSENGER_LINES: f"Be first to have delivered {goods.PASSENGER_COLOURS} different colours.",
    cards.BOUNTY: "Be first to deliver a cube to {city}.",
    cards.HOTEL: "Score {points} whenever anyone delivers a cube to {city}.",
    cards.CAPITAL_CHARTER: "Score {points} for each new link at {city}, whoever builds it. One to a player.",
    cards.CITY_CHARTER: "From now on, only you may build into or out of {city}.",
    cards.CITY_GROWTH: f"At once, put {cities.GROWTH_CUBES} cubes from the bag on any city.",
    cards.NEW_INDUSTRY: "At once, urbanize a grey city for nothing.",
    cards.TUNNEL_ENGINEER: f"For one later build, each mountain and ridge costs {money(track.TUNNEL_PRICE)}.",
}


def text_of(card: Card) -> str:
    return _TEXTS[card.kind].format(city=card.city, points=count(card.points, "point"))
