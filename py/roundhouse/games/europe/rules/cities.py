"""The cubes on cities, empty markers, and urbanizing."""

from collections.abc import Iterator

from roundhouse.core.chance import Chance
from roundhouse.core.errors import IllegalAction
from roundhouse.core.events import Event
from roundhouse.games.europe import text
from roundhouse.games.europe.rules import bank, events
from roundhouse.games.europe.rules.board import GOODS, GREY
from roundhouse.games.europe.rules.state import State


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
    if drawn := draw_cubes(state, city, state.edition.growth_cubes):
        log.append(events.CubesDrawn(state.actor, city, tuple(drawn), city in state.empty))
        state.empty = tuple(other for other in state.empty if other != city)
    else:
        log.append(events.BagEmpty(state.actor, city))


def mark_if_empty(state: State, city: str, log: list[Event]) -> None:
    if state.cubes[city]:
        return
    state.empty += (city,)
    log.append(events.Emptied(city, len(state.empty), None if state.last_turn else state.markers_to_end))
    if len(state.empty) >= state.markers_to_end and state.last_turn is None:
        state.last_turn = state.turn + 1
        log.append(events.LastTurnSet(state.last_turn))


def urbanizations(state: State) -> Iterator[tuple[str, str]]:
    """Each grey city with each colour that is left."""
    left = [colour for colour, tiles in state.new_cities.items() if tiles]
    return ((city, colour) for city, now in state.colours.items() if now == GREY for colour in left)


def urbanize(state: State, city: str, colour: str, price: int, log: list[Event]) -> None:
    if state.colours[city] != GREY:
        raise IllegalAction(text.NOT_GREY.format(city=city, colour=state.colours[city]))
    if colour not in state.new_cities:
        raise IllegalAction(text.NO_SUCH_TILES.format(colour))
    if not state.new_cities[colour]:
        raise IllegalAction(text.TILES_USED.format(colour))
    bonds = bank.pay(state, state.actor, price)
    state.colours = {**state.colours, city: colour}
    state.new_cities = {**state.new_cities, colour: state.new_cities[colour] - 1}
    log.append(events.Urbanized(state.actor, city, colour, price, bonds))
    grow(state, city, log)
