"""The face-down parts: shuffling them, hiding their order, and dealing them to the columns."""

from operator import attrgetter

from roundhouse.core.chance import Chance
from roundhouse.games.tiles.rules.state import Column, State, Supply


def face_down(supply: Supply) -> Supply:
    """Anyone may count what has not come out yet, but nobody knows its order."""
    number = attrgetter("number")
    return Supply(
        bag=tuple(sorted(supply.bag, key=number)),
        stack=tuple(sorted(supply.stack, key=number)),
        animals=tuple(sorted(supply.animals)),
        tokens=tuple(sorted(supply.tokens)),
        coins=(),
    )


def shuffled(supply: Supply, chance: Chance, rounds: int) -> Supply:
    known = face_down(supply)
    return Supply(
        bag=tuple(chance.shuffled(known.bag)),
        stack=tuple(chance.shuffled(known.stack)),
        animals=tuple(chance.shuffled(known.animals)),
        tokens=tuple(chance.shuffled(known.tokens)),
        coins=tuple(bool(chance.below(2)) for _ in range(rounds - 1)),
    )


def dealt(state: State) -> State:
    """Fill each empty column, add an animal to every column while there are any, and reveal a token."""
    bag, stack, animals, tokens, coins = state.supply
    returned = state.returned
    columns = []
    for column in state.columns:
        tiles = column.tiles
        if not tiles:
            core = column.size - column.countryside
            tiles = bag[:core] + stack[: column.countryside]
            bag, stack = bag[core:], stack[column.countryside :]
        if animals:
            drawn, animals = animals[:1], animals[1:]
        else:
            drawn, returned = returned[:1], returned[1:]
        columns.append(Column(column.size, column.countryside, tiles, column.stars, column.animals + drawn))
    return state._replace(
        columns=tuple(columns),
        supply=Supply(bag, stack, animals, tokens[1:], coins),
        tokens=state.tokens + tokens[:1],
        returned=returned,
    )
