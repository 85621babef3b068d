"""What deliveries would score, and which are best."""

from collections import Counter
from collections.abc import Iterable

from roundhouse.games.europe.rules import goods
from roundhouse.games.europe.rules.actions import Deliver
from roundhouse.games.europe.rules.state import State


def shares(view: State, route: Deliver) -> Counter[int]:
    """Who scores what: for links, a Hotel and goal cards."""
    points = Counter(view.actor if hop.rival is None else hop.rival for hop in route.hops)
    if hotel := goods.hotel_at(view, route.hops[-1].city):
        points[hotel[0]] += hotel[1].points
    points[view.actor] += sum(card.points for card in goods.goals_met(view, route))
    return points


def best_first(view: State, routes: Iterable[Deliver]) -> list[Deliver]:
    """The most for the mover, and then the least for others."""

    def rank(route: Deliver) -> tuple[int, int]:
        points = shares(view, route)
        return -points[view.actor], points.total()

    return sorted(routes, key=rank)


def best_of_each(view: State, cubes: Iterable[tuple[str, str]]) -> list[Deliver]:
    """The best route for each of these cubes, which are given by city and colour."""
    return best_first(view, (best_first(view, goods.routes(view, *cube))[0] for cube in cubes))


def cubes_ready(view: State) -> int:
    """How many cubes the mover could choose to deliver."""
    return sum(view.cubes[city].count(colour) for city, colour in goods.deliverable(view))
