"""Engines and deliveries."""

from collections.abc import Iterator

from roundhouse.core.errors import IllegalAction
from roundhouse.core.game import Event
from roundhouse.core.words import count, listed, money
from roundhouse.games.europe import cards
from roundhouse.games.europe.actions import Deliver, Hop
from roundhouse.games.europe.cards import Card
from roundhouse.games.europe.rules import bank, cities
from roundhouse.games.europe.state import Link, State

ENGINE_PRICE = {2: 5_000, 3: 10_000, 4: 10_000, 5: 15_000, 6: 15_000, 7: 20_000, 8: 20_000}
BEST_ENGINE = max(ENGINE_PRICE)
SPEED_RECORD_LINKS = 3
PASSENGER_COLOURS = 4


def upgrade(state: State, log: list[Event]) -> None:
    seat, level = state.actor, state.player.engine + 1
    if level > BEST_ENGINE:
        raise IllegalAction(f"Your engine is at level {BEST_ENGINE}, the highest.")
    paid = f"{money(ENGINE_PRICE[level])}{bank.pay(state, seat, ENGINE_PRICE[level])}"
    state.change(seat, engine=level)
    log.append(Event("upgrade", seat, f"{{{seat}}} upgrades to a level-{level} engine for {paid}.", level))


def links_used(state: State, action: Deliver) -> list[Link]:
    """The links that the cube would run over, if the delivery is legal."""
    colour, here, engine = action.colour, action.origin, state.player.engine
    if colour not in state.cubes[here]:
        raise IllegalAction(f"{here} has no {colour} cube.")
    if not action.hops:
        raise IllegalAction("A cube must travel over at least one link.")
    visited, links = [here], list[Link]()
    for city, rival in action.hops:
        if links and state.colours[here] == colour:
            raise IllegalAction(f"The cube must stop at {here}, the first {colour} city that it reaches.")
        if city in visited:
            raise IllegalAction(f"The cube may not enter {city} twice.")
        owner = state.actor if rival is None else rival
        joining = [link for there, link in state.lines.get(here, ()) if there == city]
        link = next((link for link in joining if link.owner == owner), None)
        if link is None:
            whose = " of that player’s" if joining else ""
            raise IllegalAction(f"No finished link{whose} joins {here} and {city}.")
        if not links and owner != state.actor:
            raise IllegalAction("The first link of a delivery must be your own.")
        visited.append(here := city)
        links.append(link)
    if state.colours[here] != colour:
        raise IllegalAction(f"A {colour} cube goes to a {colour} city, and {here} is {state.colours[here]}.")
    if len(links) > engine:
        raise IllegalAction(f"A level-{engine} engine runs over at most {count(engine, 'link')}.")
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


def nearest(state: State, origin: str) -> dict[str, int]:
    """For each colour, the fewest links over which the mover could take it from this city."""
    found: dict[str, int] = {}
    links = {origin: 0}
    for here in (queue := [origin]):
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
            links = nearest(state, city)
            colours = dict.fromkeys(state.cubes[city])
            result += [(city, c) for c in colours if c in links and links[c] <= state.player.engine]
    return result


def legal(state: State) -> Iterator[Deliver]:
    for city, colour in deliverable(state):
        yield from routes(state, city, colour)


def goals_met(state: State, action: Deliver) -> list[Card]:
    """The goal cards on display that this delivery would win."""
    met = {
        cards.ERA: True,
        cards.SPEED_RECORD: len(action.hops) >= SPEED_RECORD_LINKS,
        cards.PASSENGER_LINES: len({*state.player.kept, action.colour}) >= PASSENGER_COLOURS,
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
    shares = {owner: owners.count(owner) for owner in owners}
    for owner, points in shares.items():
        bank.score(state, owner, points, bank.DELIVERIES if owner == seat else bank.TOLLS)
    others = [f"{{{owner}}} scores {points}" for owner, points in shares.items() if owner != seat]
    text = f"{{{seat}}} delivers a {colour} cube from {origin} to {goal} and scores {shares[seat]}"
    text += f"; {listed(others)}." if others else "."
    log.append(Event("deliver", seat, text, (action, tuple(links))))

    if hotel := hotel_at(state, goal):
        holder, card = hotel
        bank.score(state, holder, card.points, bank.HOTELS)
        text = f"{{{holder}}} scores {card.points} for {card.title}."
        log.append(Event("points", holder, text, (goal, card.points)))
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
    bank.score(state, seat, card.points, bank.GOAL_CARDS)
    text = f"{{{seat}}} wins {card.title} and scores {card.points}."
    log.append(Event("points", seat, text, (city, card.points)))
    if card.kind == cards.PASSENGER_LINES:
        for other, player in enumerate(state.players):
            cities.return_cubes(state, player.kept)
            state.change(other, kept=())
