"""The operation cards and the Barons, read from a data file and checked against the board."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from roundhouse.core.errors import BadData
from roundhouse.games.europe.rules.board import Board

ERA = "The Railroad Era Begins"
SPEED_RECORD = "Speed Record"
PASSENGER_LINES = "Passenger Lines"
BOUNTY = "Service Bounty"
HOTEL = "Hotel"
CAPITAL_CHARTER = "Capital Charter"
CITY_CHARTER = "City Charter"
CITY_GROWTH = "City Growth"
NEW_INDUSTRY = "New Industry"
TUNNEL_ENGINEER = "Tunnel Engineer"

GOALS = (ERA, SPEED_RECORD, PASSENGER_LINES, BOUNTY)
KINDS = (*GOALS, HOTEL, CAPITAL_CHARTER, CITY_CHARTER, CITY_GROWTH, NEW_INDUSTRY, TUNNEL_ENGINEER)
AIMS = (
    "most cities", "most links", "longest route", "best engine", "most cash", "fewest bonds",
    "each link at", "each city", "join",
)  # fmt: skip


def card_name(kind: str, city: str = "") -> str:
    return f"{kind} {city}" if city else kind


@dataclass(frozen=True, slots=True)
class Card:
    kind: str
    city: str = ""
    points: int = 0
    copies: int = 1
    starts: bool = False

    @property
    def name(self) -> str:
        return card_name(self.kind, self.city)

    @property
    def title(self) -> str:
        """Its name as it reads in a sentence."""
        return f"the {self.city} {self.kind}" if self.city else self.kind

    @property
    def is_goal(self) -> bool:
        return self.kind in GOALS


@dataclass(frozen=True, slots=True)
class Baron:
    name: str
    aim: str
    points: int
    text: str
    cities: tuple[str, ...] = ()


class Decks:
    def __init__(self, cards: Iterable[Card], barons: Mapping[str, Baron]) -> None:
        self.cards, self.barons = {card.name: card for card in cards}, barons
        self.card_names, self.baron_names = tuple(self.cards), tuple(barons)

    @classmethod
    def read(cls, data: Mapping[str, Any], board: Board) -> "Decks":
        try:
            cards = [Card(**entry) for entry in data["cards"]]
            barons = {
                key: Baron(**entry | {"cities": tuple(entry.get("cities", ()))})
                for key, entry in data["barons"].items()
            }
        except (KeyError, TypeError) as error:
            raise BadData(f"A card or a Baron has a missing or unknown entry: {error}") from None
        for card in cards:
            if card.kind not in KINDS or (card.city and card.city not in board.cities):
                raise BadData(f"The card {card.name} is of an unknown kind, or for an unknown city.")
        for baron in barons.values():
            if baron.aim not in AIMS or any(city not in board.cities for city in baron.cities):
                raise BadData(f"The Baron {baron.name} has an unknown aim, or names an unknown city.")
        return cls(cards, barons)
