"""The card display: turning cards up, and taking them."""

from collections.abc import Iterator

from roundhouse.core.chance import Chance
from roundhouse.core.errors import IllegalAction
from roundhouse.core.events import Event
from roundhouse.games.europe import text
from roundhouse.games.europe.rules import cities, events
from roundhouse.games.europe.rules.actions import Take
from roundhouse.games.europe.rules.cards import CAPITAL_CHARTER, CITY_GROWTH, NEW_INDUSTRY
from roundhouse.games.europe.rules.state import State


def turn_up(state: State) -> str:
    """Move a random card from the deck, which must have one, to the display."""
    chance = Chance(state.chance)
    pick = chance.below(len(state.deck))
    card = state.deck[pick]
    state.chance, state.deck = chance.state, state.deck[:pick] + state.deck[pick + 1 :]
    state.display += (card,)
    return card


def why_not(state: State, name: str) -> str:
    """What stops the mover from taking this card; empty if nothing does."""
    card, known = state.decks.cards[name], state.decks.cards
    if name not in state.display:
        return text.NOT_ON_DISPLAY.format(name)
    if card.is_goal:
        return text.GOAL_CARD
    if card.kind == CAPITAL_CHARTER and any(known[held].kind == card.kind for held in state.player.cards):
        return text.ONE_CHARTER
    if card.kind == NEW_INDUSTRY and not any(cities.urbanizations(state)):
        return text.NOTHING_TO_URBANIZE
    return ""


def legal(state: State) -> Iterator[Take]:
    for name in dict.fromkeys(state.display):
        if why_not(state, name):
            continue
        if name == CITY_GROWTH:
            yield from (Take(name, city) for city in state.board.cities)
        elif name == NEW_INDUSTRY:
            yield from (Take(name, *choice) for choice in cities.urbanizations(state))
        else:
            yield Take(name)


def take(state: State, action: Take, log: list[Event]) -> None:
    seat, name = state.actor, action.card
    if reason := why_not(state, name):
        raise IllegalAction(reason)
    place = state.display.index(name)
    state.display = state.display[:place] + state.display[place + 1 :]
    log.append(events.CardTaken(seat, state.decks.cards[name]))
    if name == CITY_GROWTH:
        cities.grow(state, action.city, log)
    elif name == NEW_INDUSTRY:
        cities.urbanize(state, action.city, action.colour, 0, log)
    else:
        state.change(seat, cards=(*state.player.cards, name))
