"""The deliveries that are worth a computer player's thought."""

from collections.abc import Iterator

from roundhouse.games.europe.bots.plans import Plan, Shipment
from roundhouse.games.europe.bots.railway import COLOURS, slot
from roundhouse.games.europe.bots.values import Values
from roundhouse.games.europe.rules.actions import Deliver, Hop
from roundhouse.games.europe.rules.board import GOODS
from roundhouse.games.europe.rules.state import State

_MOST_BORROWED = 2  # rivals' links in one run


def at_once(values: Values) -> list[Shipment]:
    """For each cube and each city that it can reach now, the best route."""
    view, number, toll = values.view, values.atlas.number, values.toll
    seat, engine, lines, colours = view.actor, values.me.engine, view.lines, view.colours
    found: list[Shipment] = []
    for city in values.railway.neighbours:
        origin = values.atlas.names[city]
        best: dict[str, tuple[float, int, tuple[tuple[str, int], ...]]] = {}
        stack: list[tuple[str, int, int, tuple[tuple[str, int], ...], frozenset[str]]]
        stack = [(origin, 1 << city, 0, (), frozenset(view.cubes[origin]))] if view.cubes[origin] else []
        while stack:
            here, passed, borrowed, hops, seeking = stack.pop()
            for there, link in lines[here]:
                bit, tolls = 1 << number[there], borrowed + (link.owner != seat)
                if passed & bit or tolls > (_MOST_BORROWED if hops else 0):
                    continue
                longer, left = (*hops, (there, link.owner)), seeking
                if colours[there] in seeking:
                    left, own = seeking - {colours[there]}, len(longer) - tolls
                    if there not in best or own - toll * tolls > best[there][0]:
                        best[there] = own - toll * tolls, own, longer
                if left and len(longer) < engine:
                    stack.append((there, passed | bit, tolls, longer, left))
        found += [
            Shipment(slot(city, colours[goal]), number[goal], own, len(hops), hops)
            for goal, (_, own, hops) in best.items()
        ]
    return found


def on_own_links(plan: Plan) -> Iterator[Shipment]:
    for goal in plan.railway.neighbours:
        for place, length in plan.railway.ways_to(goal):
            if length <= plan.engine and plan.cubes.get(place):
                yield Shipment(place, goal, length, length)


def as_action(view: State, shipment: Shipment) -> Deliver:
    city, colour = divmod(shipment.place, COLOURS)
    hops = tuple(Hop(there, None if owner == view.actor else owner) for there, owner in shipment.hops)
    return Deliver(GOODS[colour], view.board.city_names[city], hops)


def from_action(values: Values, action: Deliver) -> Shipment:
    number, seat = values.atlas.number, values.view.actor
    hops = tuple((there, seat if rival is None else rival) for there, rival in action.hops)
    own = sum(owner == seat for _, owner in hops)
    return Shipment(slot(number[action.origin], action.colour), number[hops[-1][0]], own, len(hops), hops)
