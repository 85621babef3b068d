"""The numbers of the rules that a board may set."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from roundhouse.core.words import money
from roundhouse.games.europe.rules.board import GOODS, MOUNTAIN, PLAINS, WATER
from roundhouse.games.europe.rules.designs.design import MOST_CITIES, PLAYERS, Amount
from roundhouse.games.europe.rules.edition import FIRST, HIGHEST_LEVEL

THOUSAND = 1_000


class Number(NamedTuple):
    """One amount; or one for each of its `parts`; or a list of up to `longest`."""

    label: str
    lowest: int
    highest: int
    step: int = 1
    parts: tuple[str, ...] = ()
    longest: int = 0

    @property
    def is_single(self) -> bool:
        return not (self.parts or self.longest)

    @property
    def allowed(self) -> str:
        if self.step == THOUSAND:
            return f"whole thousands from {money(self.lowest)} to {money(self.highest)}"
        return f"a whole number from {self.lowest} to {self.highest}"

    def fits(self, value: Amount) -> bool:
        if isinstance(value, int):
            return self.is_single and self.allows(value)
        is_long_enough = len(value) == len(self.parts) if self.parts else 1 <= len(value) <= self.longest
        return is_long_enough and all(map(self.allows, value))

    def allows(self, amount: int) -> bool:
        return amount in range(self.lowest, self.highest + 1, self.step)


def _price(label: str, parts: tuple[str, ...] = (), longest: int = 0) -> Number:
    return Number(label, THOUSAND, 100 * THOUSAND, THOUSAND, parts, longest)


# A board's code holds a number's position here, and counts in its steps, so this is only ever added to.
NUMBERS = {
    "most_players": Number("Most players", PLAYERS[0], PLAYERS[-1]),
    "markers_to_end": Number("Empty markers to end", 1, MOST_CITIES, parts=tuple(map(str, PLAYERS))),
    "bag": Number("Cubes in the bag", 0, 1_000, parts=GOODS),
    "new_city_tiles": Number("New City tiles", 0, 20, parts=GOODS),
    "tile_prices": _price("Price of a tile", parts=("plains", "water", "mountain")),
    "ridge_price": _price("Price of a ridge"),
    "tunnel_price": _price("Price with a Tunnel Engineer"),
    "urbanize_price": _price("Price of urbanizing"),
    "engine_prices": _price("Engine prices, from level 2 up", longest=HIGHEST_LEVEL - 1),
    "income_track": Number("Income, from a score of 0 up", 0, 100 * THOUSAND, THOUSAND, longest=200),
    "starting_cash": Number("Starting cash", 0, 100 * THOUSAND, THOUSAND),
    "bond_value": Number("Value of a bond", 5 * THOUSAND, 50 * THOUSAND, THOUSAND),
    "bond_interest": Number("Interest on a bond", 0, 2 * THOUSAND, THOUSAND),
    "bond_penalty": Number("Points lost for a bond", 0, 5),
    "rounds": Number("Rounds in a turn", 2, 4),
    "last_possible_turn": Number("Last possible turn", 2, 60),
    "cubes_fewer_for_two": Number("Cubes fewer on a city, for two players", 0, 2),
    "growth_cubes": Number("Cubes added when a city grows", 1, 3),
    "cards_per_player": Number("Cards on display for each player", 0, 5),
    "speed_record_links": Number("Links for the Speed Record", 2, HIGHEST_LEVEL),
    "passenger_colours": Number("Colours for Passenger Lines", 2, len(GOODS)),
}

# What the parts are called in an edition, where they are not as above.
_KEYS = {"markers_to_end": PLAYERS, "tile_prices": (PLAINS, WATER, MOUNTAIN)}


def _usual(key: str) -> Amount:
    value = getattr(FIRST, key)
    if parts := _KEYS.get(key, NUMBERS[key].parts):
        return tuple(value.get(part, 0) for part in parts)
    if key == "engine_prices":
        return tuple(value.values())
    amount: Amount = value[0] if key == "starting_cash" else value
    return amount


# Those of the first edition, which never changes. A board in a game's code holds only those that differ.
USUAL = {key: _usual(key) for key in NUMBERS}


def amounts(value: Amount) -> tuple[int, ...]:
    return (value,) if isinstance(value, int) else value


def for_edition(numbers: Mapping[str, Amount]) -> dict[str, Any]:
    """These numbers as the fields of an edition."""
    fields: dict[str, Any] = dict(numbers)
    for key, value in numbers.items():
        if parts := _KEYS.get(key, NUMBERS[key].parts):
            fields[key] = {part: each for part, each in zip(parts, amounts(value), strict=True) if each}
        elif key == "engine_prices":
            fields[key] = dict(enumerate(amounts(value), 2))
        elif key == "starting_cash":
            fields[key] = (value,) * PLAYERS[-1]
    return fields
