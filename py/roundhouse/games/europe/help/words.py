"""Playing in words: the board as sentences, moves to pick from, and short forms to type."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, starmap

from roundhouse.core.errors import IllegalAction
from roundhouse.core.seats import Seat
from roundhouse.core.words import count, listed
from roundhouse.games.europe.analysis import deliveries, routing
from roundhouse.games.europe.rules import (
    auction,
    cities,
    display,
    goods,
    hexes,
    network,
    notation,
    track,
    turns,
)
from roundhouse.games.europe.rules.actions import Action, Build, Deliver, Pass, Take, Upgrade, Urbanize
from roundhouse.games.europe.rules.state import ACTIONS, AUCTION, BARONS, State

_MOST_MOVES = 200
_MOST_BIDS = 20


def _links(view: State, names: Iterable[str]) -> Iterator[Build]:
    """The cheapest way to finish each of the mover's links, and to join these cities to each neighbour."""
    starts = [link.path[-2:] for link in view.unfinished(view.actor)]
    joined: set[routing.Course] = set()
    for start in starts + [(view.board.cities[name].at,) for name in names]:
        for course in routing.allowed(view, start, view.edition.most_tiles):
            if (course[-1], course[0]) not in joined:
                joined.add((course[0], course[-1]))
                yield track.build_along(view.board, course)


def moves(view: State) -> Sequence[Action | str]:
    if view.phase == BARONS:  # by place and not by name, since others may be looking
        return [f"keep {place}" for place in notation.PLACES[: len(view.player.offered)]]
    if view.phase == AUCTION:
        return list(islice(auction.legal(view), 1 + _MOST_BIDS))
    reached = network.cities(view, view.actor)
    elsewhere = [name for name in view.board.cities if name not in reached]
    others: list[Take | Urbanize] = [*display.legal(view), *starmap(Urbanize, cities.urbanizations(view))]
    likeliest_first: Iterable[Action] = chain(
        deliveries.best_of_each(view, goods.deliverable(view)),
        [Upgrade()] if view.player.engine < view.edition.best_engine else [],
        (move for move in others if not move.city),
        _links(view, reached + elsewhere),
        (move for move in others if move.city in reached),
        (move for move in others if move.city in elsewhere),
    )
    return [*islice(likeliest_first, _MOST_MOVES - 1), Pass()]


def _cheapest(view: State, origin: str, goal: str, *, tunnel: bool) -> Build:
    """The first action of the cheapest link that can be finished in this turn."""
    begun = [link.path[-2:] for link in view.unfinished(view.actor) if link.start == origin]
    if reason := track.why_not_between(view, origin, goal, begun=bool(begun)):
        raise IllegalAction(reason)
    start, end = begun[0] if begun else (view.board.cities[origin].at,), view.board.cities[goal].at
    left = turns.actions_left(view)
    for course in routing.courses(
        view, start, goal=end, most_tiles=left * view.edition.most_tiles, tunnel=tunnel
    ):
        return track.build_along(view.board, routing.stages(view.edition, course)[0], tunnel=tunnel)
    raise IllegalAction(
        f"No track can reach {goal} from {origin} in the {count(left, 'action')} that you have left."
    )


def understood(view: State, typed: str) -> str:
    """`build Berlin Prague` takes the cheapest course, and `deliver red Lyon Berlin` the best route."""
    match notation.parse(view, typed):
        case Build(path, (origin, goal), True, tunnel) if (
            view.phase == ACTIONS and path[0] in view.board.city_at
        ):
            return str(_cheapest(view, origin, goal, tunnel=tunnel))
        case Deliver(colour, origin, hops) as written if len(hops) < 2:
            goals = [hop.city for hop in hops] or view.board.cities
            routes = [route for route in goods.routes(view, origin, colour) if route.hops[-1].city in goals]
            if routes and written not in routes:
                return str(deliveries.best_first(view, routes)[0])
    return typed


def describe(view: State, seats: Sequence[Seat]) -> Sequence[str]:
    def city(name: str) -> str:
        cubes = f"cubes {listed(view.cubes[name])}" if view.cubes[name] else "empty"
        lines = listed(f"{there} ({seats[link.owner].name})" for there, link in view.lines.get(name, ()))
        where = hexes.name(view.board.cities[name].at)
        return f"{name}, at {where}, {view.colours[name]}; {cubes}{'; links to ' if lines else ''}{lines}."

    unfinished = (
        f"{seats[link.owner].name} has an unfinished link from {link.start}, at {hexes.name(link.path[-2])} "
        f"and pointing to {hexes.name(link.path[-1])}."
        for link in view.links
        if not link.end
    )
    mainlines = (
        f"{line.name} mainline, {line.points} points: {'open' if seat is None else seats[seat].name}."
        for line, seat in zip(view.board.mainlines, view.mainlines, strict=True)
    )
    return [*unfinished, *mainlines, *map(city, sorted(view.board.cities))]
