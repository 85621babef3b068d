"""Engines and deliveries."""

from collections.abc import Iterator

from roundhouse.core.errors import IllegalAction
from roundhouse.core.events import Event
from roundhouse.games.europe import text
from roundhouse.games.europe.rules import bank, cards, cities, events
from roundhouse.games.europe.rules.actions import Deliver, Hop
from roundhouse.games.europe.rules.cards import Card
from roundhouse.games.europe.rules.state import Link, Source, State


def upgrade(state: State, log: list[Event]) -> None:
    seat, level, prices = state.actor, state.player.engine + 1, state.edition.engine_prices
    if level not in prices:
        raise IllegalAction(text.BEST_ENGINE.format(state.player.engine))
    bonds = bank.pay(state, seat, prices[level])
    state.change(seat, engine=level)
    log.append(events.Upgraded(seat, level, prices[level], bonds))


def links_used(state: State, action: Deliver) -> list[Link]:
    """The links that the cube would run over, if the delivery is legal."""
    colour, here, engine = action.colour, action.origin, state.player.engine
    if colour not in state.cubes[here]:
        raise IllegalAction(text.NO_CUBE.format(city=here, colour=colour))
    if not action.hops:
        raise IllegalAction(text.NO_JOURNEY)
    visited, links = [here], list[Link]()
    for city, rival in action.hops:
        if links and state.colours[here] == colour:
            raise IllegalAction(text.MUST_STOP.format(city=here, colour=colour))
        if city in visited:
            raise IllegalAction(text.ENTERED_TWICE.format(city))
        owner = state.actor if rival is None else rival
        joining = [link for there, link in state.lines.get(here, ()) if there == city]
        link = next((link for link in joining if link.owner == owner), None)
        if link is None:
            raise IllegalAction((text.NOT_THEIR_LINK if joining else text.NO_LINK).format(here, city))
        if not links and owner != state.actor:
            raise IllegalAction(text.FIRST_LINK)
        visited.append(here := city)
        links.append(link)
    if state.colours[here] != colour:
        raise IllegalAction(text.WRONG_COLOUR.format(colour=colour, city=here, other=state.colours[here]))
    if len(links) > engine:
        raise IllegalAction(text.too_far(engine))
    return links


def routes(state: State, origin: str, colour: str) -> Iterator[Deliver]:
    """Every way for the mover to deliver a cube of this colour from this city."""
    seat, reach = state.actor, state.player.engine

    def onward(here: str, hops: tuple[Hop, ...], visited: tuple[str, ...]) -> Iterator[Deliver]:
        for there, link in state.lines.get(here, ()):
            if there in visited or not (hops or link.owner == seat):
                continue
            longer = (*hops, Hop(there, None if link.owner == seat else link.owner))
            if state.colours[there] == colour:
                yield Deliver(colour, origin, longer)
            elif len(longer) < reach:
                yield from onward(there, longer, (*visited, there))

    return onward(origin, (), (origin,))


def nearest(state: State, origin: str, within: int | None = None) -> dict[str, int]:
    """For each colour, the fewest links over which the mover could take it from this city."""
    found: dict[str, int] = {}
    links = {origin: 0}
    for here in (queue := [origin]):
        if links[here] == within:
            break
        for there, link in state.lines.get(here, ()):
            if there not in links and (here != origin or link.owner == state.actor):
                links[there] = links[here] + 1
                found.setdefault(state.colours[there], links[there])
                queue.append(there)
    return found


def deliverable(state: State) -> list[tuple[str, str]]:
    """The cities and colours of the cubes that the mover can deliver."""
    result = []
    for city in state.board.cities:
        if state.cubes[city] and city in state.lines:
            in_reach = nearest(state, city, state.player.engine)
            result += [(city, colour) for colour in dict.fromkeys(state.cubes[city]) if colour in in_reach]
    return result


def legal(state: State) -> Iterator[Deliver]:
    for city, colour in deliverable(state):
        yield from routes(state, city, colour)


def goals_met(state: State, action: Deliver) -> list[Card]:
    """The goal cards on display that this delivery would win."""
    met = {
        cards.ERA: True,
        cards.SPEED_RECORD: len(action.hops) >= state.edition.speed_record_links,
        cards.PASSENGER_LINES: len({*state.player.kept, action.colour}) >= state.edition.passenger_colours,
        cards.card_name(cards.BOUNTY, action.hops[-1].city): True,
    }
    return [state.decks.cards[name] for name in state.display if met.get(name)]


def hotel_at(state: State, city: str) -> tuple[int, Card] | None:
    """Who holds the city's Hotel, and the card."""
    name = cards.card_name(cards.HOTEL, city)
    holder = state.holder(name)
    return None if holder is None else (holder, state.decks.cards[name])


def deliver(state: State, action: Deliver, log: list[Event]) -> None:
    links, goals = links_used(state, action), goals_met(state, action)
    seat, colour, origin, goal = state.actor, action.colour, action.origin, action.hops[-1].city
    left = list(state.cubes[origin])
    left.remove(colour)
    state.cubes = {**state.cubes, origin: tuple(left)}
    state.last_busy_turn = state.turn

    owners = [link.owner for link in links]
    for owner in dict.fromkeys(owners):
        bank.score(state, owner, owners.count(owner), Source.DELIVERIES if owner == seat else Source.TOLLS)
    log.append(events.Delivered(seat, action, tuple(links)))

    if hotel := hotel_at(state, goal):
        holder, card = hotel
        bank.score(state, holder, card.points, Source.HOTELS)
        log.append(events.CardScored(holder, goal, card.points, card))
    if cards.PASSENGER_LINES in state.display and colour not in state.player.kept:
        state.change(seat, kept=(*state.player.kept, colour))
    else:
        cities.return_cubes(state, (colour,))
    for card in goals:
        _win_goal(state, card, goal, log)
    cities.mark_if_empty(state, origin, log)


def _win_goal(state: State, card: Card, city: str, log: list[Event]) -> None:
    seat = state.actor
    state.display = tuple(name for name in state.display if name != card.name)
    state.change(seat, cards=(*state.player.cards, card.name))
    bank.score(state, seat, card.points, Source.GOAL_CARDS)
    log.append(events.GoalWon(seat, city, card.points, card))
    if card.kind == cards.PASSENGER_LINES:
        for other, player in enumerate(state.players):
            cities.return_cubes(state, player.kept)
            state.change(other, kept=())
