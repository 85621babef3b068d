"""Delivering: choose a cube, then one of its routes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from roundhouse.core.drawing import INK, LIVERIES, markup, stroke, tag
from roundhouse.core.errors import IllegalAction
from roundhouse.core.html import Child, h
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import button, choice, emblem, hint
from roundhouse.core.words import count, listed
from roundhouse.games.europe.actions import Deliver
from roundhouse.games.europe.hexes import Hex
from roundhouse.games.europe.pieces import rails, towns
from roundhouse.games.europe.rules import cities, goods
from roundhouse.games.europe.screen import marks
from roundhouse.games.europe.screen.mode import CANCEL, Ask, Mode
from roundhouse.games.europe.state import State

_PAGE = 8


def shares(view: State, route: Deliver) -> Counter[int]:
    """Who scores what: for links, a Hotel and goal cards."""
    points = Counter(view.actor if hop.rival is None else hop.rival for hop in route.hops)
    if hotel := goods.hotel_at(view, route.hops[-1].city):
        points[hotel[0]] += hotel[1].points
    points[view.actor] += sum(card.points for card in goods.goals_met(view, route))
    return points


def _merit(view: State, route: Deliver) -> tuple[int, int]:
    """Lowest is best: the most for the mover, and then the least for others."""
    points = shares(view, route)
    return -points[view.actor], points.total()


def _row(view: State, seats: Sequence[Seat], route: Deliver, do: str, *, chosen: bool = False) -> Child:
    *by_way_of, goal = (hop.city for hop in route.hops)
    rivals = dict.fromkeys(seats[hop.rival].name for hop in route.hops if hop.rival is not None)
    won = [card.title for card in goods.goals_met(view, route)]
    hotel = goods.hotel_at(view, goal)
    empties = len(view.cubes[route.origin]) == 1
    ends = view.last_turn is None and len(view.empty) + 1 >= cities.MARKERS_TO_END[len(seats)]
    details = (
        f"by {', '.join(by_way_of)}" if by_way_of else "direct",
        rivals and f"over {listed(f'{name}’s' for name in rivals)} track",
        hotel and f"pays {seats[hotel[0]].name}’s Hotel",
        won and f"wins {listed(won)}",
        empties and f"empties {route.origin}{', which starts the end of the game' * ends}",
    )
    detail = " · ".join(str(part) for part in details if part)
    scored = shares(view, route)
    scores = (
        h("span.share", emblem(seats[seat].colour), h("span.unseen", seats[seat].name), f"+{points}")
        for seat, points in scored.items()
    )
    gains = listed(f"{points} for {seats[seat].name}" for seat, points in scored.items())
    words = h("span.grow", f"{route.origin} to {goal}", h("small", detail))
    return choice(
        towns.cube_icon(route.colour), words, scores, do=do, chosen=chosen, tip=f"It scores {gains}."
    )


def why_stuck(view: State, city: str) -> str:
    """Why no cube can leave this city."""
    if not view.cubes[city]:
        return f"{city} has no cubes."
    links = goods.nearest(view, city)
    if not links:
        return f"The first link of a delivery must be your own, and you have none at {city}."
    if needed := [links[colour] for colour in view.cubes[city] if colour in links]:
        return f"To deliver from {city} you need a level-{min(needed)} engine."
    return f"No track leads from {city} to a {listed(dict.fromkeys(view.cubes[city]), 'or')} city."


@dataclass(frozen=True)
class ChoosingCube:
    best: tuple[Deliver, ...]  # for each cube that can go, its best route

    @classmethod
    def of(cls, view: State, only: str | None = None) -> Mode:
        cubes = [cube for cube in goods.deliverable(view) if only in (None, cube[0])]
        if len(cubes) == 1:
            return ChoosingRoute.of(view, *cubes[0])
        best = (min(goods.routes(view, *cube), key=lambda route: _merit(view, route)) for cube in cubes)
        return cls(tuple(sorted(best, key=lambda route: _merit(view, route))))

    def ask(self, view: State, seats: Sequence[Seat]) -> Ask:
        rows = [_row(view, seats, route, f"cube {route.colour} {route.origin}") for route in self.best]
        origins = [view.board.cities[route.origin].at for route in self.best]
        return Ask(
            "delivers which cube?", rows, CANCEL, marked=goods.deliverable(view), focus=marks.around(origins)
        )

    def tap(self, view: State, intent: str, cell: Hex | None) -> Mode:
        city = None if cell is None else view.board.city_at.get(cell)
        if city is None:
            raise IllegalAction("Tap one of the ringed cubes.")
        if all(origin != city for origin, _ in goods.deliverable(view)):
            raise IllegalAction(why_stuck(view, city))
        return ChoosingCube.of(view, city)


@dataclass(frozen=True)
class ChoosingRoute:
    routes: tuple[Deliver, ...]  # best first
    chosen: int = 0
    shown: int = _PAGE

    @classmethod
    def of(cls, view: State, city: str, colour: str) -> "ChoosingRoute":
        routes = sorted(goods.routes(view, city, colour), key=lambda route: _merit(view, route))
        if colour not in view.cubes[city] or not routes:
            raise IllegalAction(why_stuck(view, city))
        return cls(tuple(routes))

    def ask(self, view: State, seats: Sequence[Seat]) -> Ask:
        route = self.routes[self.chosen]
        rows = [
            _row(view, seats, each, f"route {i}", chosen=i == self.chosen)
            for i, each in enumerate(self.routes[: self.shown])
        ]
        if (more := len(self.routes) - self.shown) > 0:
            rows.append(
                button(
                    f"{count(more, 'more route')}", "more", tip="Show the other ways that this cube can go."
                )
            )
        links = goods.links_used(view, route)
        data = marks.journey(view, route.origin, links)
        drawn = [stroke(data, INK, 48, stroke_linejoin="round"), stroke(data, towns.GLOW, 41)]
        drawn += (rails.railway(rails.course(link.path), seats[link.owner].colour) for link in links)
        liveries = [LIVERIES[seats[link.owner].colour] for link in links]
        tags = (
            tag("+1", rails.middle(link.path), livery.fill, livery.ink, 32)
            for link, livery in zip(links, liveries, strict=True)
        )
        goal = view.board.cities[route.hops[-1].city].at
        confirm = f"Deliver +{shares(view, route)[view.actor]}"
        return Ask(
            f"delivers a {route.colour} cube",
            (rows, len(self.routes) == 1 and hint("This is its only route.")),
            (
                CANCEL,
                button("Build here", f"from {route.origin}", tip=f"Lay track from {route.origin} instead."),
                button(
                    confirm,
                    f"play {route}",
                    primary=True,
                    key="Enter",
                    tip="Move the cube, and score these points.",
                ),
            ),
            on_track={"plan": markup(*drawn, marks.ring(goal))},
            on_top={"choice": markup(*tags)},
            marked=[(route.origin, route.colour)],
            focus=marks.around(cell for link in links for cell in link.path),
        )

    def tap(self, view: State, intent: str, cell: Hex | None) -> Mode:
        verb, _, number = intent.partition(" ")
        if verb == "route":
            return replace(self, chosen=int(number))
        if verb == "more":
            return replace(self, shown=self.shown + 3 * _PAGE)
        for index, route in enumerate(self.routes):
            if view.board.cities[route.hops[-1].city].at == cell:
                return replace(self, chosen=index, shown=max(self.shown, index + 1))
        return ChoosingCube(()).tap(view, intent, cell)
