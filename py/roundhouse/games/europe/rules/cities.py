"""The cubes on cities, empty markers, and urbanizing."""

from collections.abc import Iterator

from roundhouse.core.chance import Chance
from roundhouse.core.errors import IllegalAction
from roundhouse.core.game import Event
from roundhouse.core.words import listed, money
from roundhouse.games.europe.board import GOODS, GREY
from roundhouse.games.europe.rules import bank
from roundhouse.games.europe.state import State

CUBES_OF_A_COLOUR = 25
NEW_CITY_TILES = {"yellow": 3, "blue": 3, "black": 3, "purple": 3}
URBANIZE_PRICE = 10_000
GROWTH_CUBES = 2
MARKERS_TO_END = {2: 9, 3: 11, 4: 13, 5: 15}


def draw_cubes(state: State, city: str, wanted: int) -> list[str]:
    """Move cubes from the bag to a city. A bag with too few gives what it has."""
    chance, bag, drawn = Chance(state.chance), dict(state.bag), []
    for _ in range(min(wanted, sum(bag.values()))):
        pick = chance.below(sum(bag.values()))
        for colour in GOODS:
            pick -= bag[colour]
            if pick < 0:
                bag[colour] -= 1
                drawn.append(colour)
                break
    state.chance, state.bag = chance.state, bag
    state.cubes = {**state.cubes, city: tuple(sorted((*state.cubes[city], *drawn), key=GOODS.index))}
    return drawn


def return_cubes(state: State, colours: tuple[str, ...]) -> None:
    state.bag = {colour: cubes + colours.count(colour) for colour, cubes in state.bag.items()}


def grow(state: State, city: str, log: list[Event]) -> None:
    drawn = draw_cubes(state, city, GROWTH_CUBES)
    if not drawn:
        log.append(Event("grow", state.actor, f"The bag is empty, so {city} gets no cubes.", city))
        return
    text = f"{city} gets {listed(f'a {colour}' for colour in drawn)} cube"
    if city in state.empty:
        state.empty = tuple(other for other in state.empty if other != city)
        text += ", and loses its empty marker"
    log.append(Event("grow", state.actor, f"{text}.", city, reveals=True))


def mark_if_empty(state: State, city: str, log: list[Event]) -> None:
    if state.cubes[city]:
        return
    state.empty += (city,)
    needed = MARKERS_TO_END[len(state.players)]
    tally = "" if state.last_turn else f": marker {len(state.empty)} of {needed}"
    log.append(Event("empty", None, f"{city} is empty{tally}.", city))
    if len(state.empty) >= needed and state.last_turn is None:
        state.last_turn = state.turn + 1
        log.append(Event("last turn", None, f"The end is in sight: turn {state.last_turn} will be the last."))


def urbanizations(state: State) -> Iterator[tuple[str, str]]:
    """Each grey city with each colour that is left."""
    left = [colour for colour, tiles in state.new_cities.items() if tiles]
    return ((city, colour) for city, now in state.colours.items() if now == GREY for colour in left)


def urbanize(state: State, city: str, colour: str, log: list[Event], *, price: int = URBANIZE_PRICE) -> None:
    if state.colours[city] != GREY:
        raise IllegalAction(f"Only a grey city can be urbanized, and {city} is {state.colours[city]}.")
    if colour not in state.new_cities:
        raise IllegalAction(f"There are no {colour} New City tiles in the game.")
    if not state.new_cities[colour]:
        raise IllegalAction(f"All the {colour} New City tiles are used.")
    seat = state.actor
    paid = f" for {money(price)}{bank.pay(state, seat, price)}" if price else ""
    state.colours = {**state.colours, city: colour}
    state.new_cities = {**state.new_cities, colour: state.new_cities[colour] - 1}
    log.append(Event("urbanize", seat, f"{{{seat}}} urbanizes {city} to {colour}{paid}.", city))
    grow(state, city, log)
