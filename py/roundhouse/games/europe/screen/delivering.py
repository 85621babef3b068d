"""Delivering: choose a cube, then one of its routes."""

from dataclasses import replace

from roundhouse.core.drawing import INK, LIVERIES, markup, stroke, tag
from roundhouse.core.errors import IllegalAction
from roundhouse.core.geometry import Point
from roundhouse.core.html import Child, h
from roundhouse.core.intents import Intent
from roundhouse.core.modes import Mode, Prompt
from roundhouse.core.screen import Scene
from roundhouse.core.values import Value
from roundhouse.core.widgets import button, choice, hint
from roundhouse.core.words import count, listed
from roundhouse.games.europe.analysis import deliveries
from roundhouse.games.europe.drawing import rails, towns
from roundhouse.games.europe.rules import goods
from roundhouse.games.europe.rules.actions import Deliver
from roundhouse.games.europe.rules.state import State
from roundhouse.games.europe.screen import marks, panels
from roundhouse.games.europe.screen.intents import BuildFrom, Do, PickCube, PickRoute
from roundhouse.games.europe.screen.prompts import CANCEL, asks, confirm, tapped_city

_PAGE = 8


def _row(scene: Scene[State], route: Deliver, do: Intent, *, chosen: bool = False) -> Child:
    view, seats = scene.view, scene.seats
    *by_way_of, goal = (hop.city for hop in route.hops)
    rivals = dict.fromkeys(seats[hop.rival].name for hop in route.hops if hop.rival is not None)
    won = [card.title for card in goods.goals_met(view, route)]
    hotel = goods.hotel_at(view, goal)
    empties = len(view.cubes[route.origin]) == 1
    ends = view.last_turn is None and len(view.empty) + 1 >= view.markers_to_end
    details = (
        f"by {', '.join(by_way_of)}" if by_way_of else "direct",
        rivals and f"over {listed(f'{name}’s' for name in rivals)} track",
        hotel and f"pays {seats[hotel[0]].name}’s Hotel",
        won and f"wins {listed(won)}",
        empties and f"empties {route.origin}{', which starts the end of the game' if ends else ''}",
    )
    detail = " · ".join(str(part) for part in details if part)
    scored = deliveries.shares(view, route)
    scores = h("span.shares", (panels.share(seats[seat], f"+{points}") for seat, points in scored.items()))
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


class ChoosingCube(Value, Mode[State]):
    best: tuple[Deliver, ...]  # for each cube that can go, its best route

    @classmethod
    def of(cls, view: State, only: str | None = None) -> Mode[State]:
        cubes = [cube for cube in goods.deliverable(view) if only in (None, cube[0])]
        if len(cubes) == 1:
            return ChoosingRoute.of(view, *cubes[0])
        return cls(tuple(deliveries.best_of_each(view, cubes)))

    def prompt(self, scene: Scene[State]) -> Prompt:
        rows = [_row(scene, route, PickCube(route.origin, route.colour)) for route in self.best]
        return Prompt(
            (asks(scene, "delivers which cube?"), rows),
            CANCEL,
            over=marks.cubes(scene, goods.deliverable(scene.view)),
            focus=marks.among(scene.view, [route.origin for route in self.best]),
        )

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> Mode[State]:
        return _cubes_at(scene.view, tapped_city(scene.view, intent, at))


def _cubes_at(view: State, city: str | None) -> Mode[State]:
    if city is None:
        raise IllegalAction("Tap one of the ringed cubes.")
    if all(origin != city for origin, _ in goods.deliverable(view)):
        raise IllegalAction(why_stuck(view, city))
    return ChoosingCube.of(view, city)


class ChoosingRoute(Value, Mode[State]):
    routes: tuple[Deliver, ...]  # best first
    chosen: int = 0
    shown: int = _PAGE
    is_hint: bool = False  # then no button leads off to other work, which would replace the player's own

    @classmethod
    def of(cls, view: State, city: str, colour: str) -> "ChoosingRoute":
        routes = deliveries.best_first(view, goods.routes(view, city, colour))
        if colour not in view.cubes[city] or not routes:
            raise IllegalAction(why_stuck(view, city))
        return cls(tuple(routes))

    def choosing(self, index: int, *, is_hint: bool = False) -> "ChoosingRoute":
        return replace(self, chosen=index, shown=max(self.shown, index + 1), is_hint=is_hint)

    def prompt(self, scene: Scene[State]) -> Prompt:
        view, seats, route = scene.view, scene.seats, self.routes[self.chosen]
        listed_routes = enumerate(self.routes[: self.shown])
        rows = [_row(scene, each, PickRoute(i), chosen=i == self.chosen) for i, each in listed_routes]
        if (more := len(self.routes) - self.shown) > 0:
            rows.append(
                button(count(more, "more route"), Do.MORE, tip="Show the other ways that this cube can go.")
            )
        links = goods.links_used(view, route)
        data = rails.journey(view.board.cities[route.origin].at, links)
        drawn = [stroke(data, INK, 48, stroke_linejoin="round"), stroke(data, towns.GLOW, 41)]
        drawn += (rails.railway(rails.course(link.path), seats[link.owner].colour) for link in links)
        liveries = [LIVERIES[seats[link.owner].colour] for link in links]
        tags = (
            tag("+1", rails.middle(link.path), livery.fill, livery.ink, 32)
            for link, livery in zip(links, liveries, strict=True)
        )
        goal = view.board.cities[route.hops[-1].city].at
        points = deliveries.shares(view, route)[view.actor]
        only = len(self.routes) == 1 and hint("This is its only route.")
        return Prompt(
            (asks(scene, f"delivers a {route.colour} cube"), rows, only),
            (
                CANCEL,
                not self.is_hint
                and button(
                    "Build here", BuildFrom(route.origin), tip=f"Lay track from {route.origin} instead."
                ),
                confirm(f"Deliver +{points}", route, "Move the cube, and score these points."),
            ),
            ready=[route],
            under={"plan": markup(*drawn, marks.ring(goal))},
            over={**marks.cubes(scene, [(route.origin, route.colour)]), "choice": markup(*tags)},
            focus=marks.around(cell for link in links for cell in link.path),
        )

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> Mode[State]:
        if isinstance(intent, PickRoute):
            return self.choosing(intent.index)
        if intent is Do.MORE:
            return replace(self, shown=self.shown + 3 * _PAGE)
        city = tapped_city(scene.view, intent, at)
        for index, route in enumerate(self.routes):
            if route.hops[-1].city == city:
                return self.choosing(index)
        return _cubes_at(scene.view, city)
