"""Pricing a route ahead of its time: for the trip in hand, or between any two cities."""

from collections import Counter
from dataclasses import replace

from roundhouse.core.errors import IllegalAction
from roundhouse.core.geometry import Point
from roundhouse.core.html import Child, Html, h
from roundhouse.core.intents import Common, Intent
from roundhouse.core.modes import Confirmed, Mode, Prompt
from roundhouse.core.screen import Scene
from roundhouse.core.values import Value
from roundhouse.core.widgets import button, choice, heading, hint, sentence
from roundhouse.core.words import count, listed, money
from roundhouse.games.baron.analysis import detours
from roundhouse.games.baron.analysis.offers import PREFERENCES, Aim, Offer, offers
from roundhouse.games.baron.analysis.routes import Route, priced
from roundhouse.games.baron.drawing import marks
from roundhouse.games.baron.rules.actions import Move
from roundhouse.games.baron.rules.fees import tariff
from roundhouse.games.baron.rules.state import BANK, State
from roundhouse.games.baron.screen.intents import Do, PickRoute, PriceFrom, PriceThrough, PriceTo
from roundhouse.games.baron.screen.pointing import dot_near
from roundhouse.games.baron.screen.travel import ROUTES
from roundhouse.games.baron.text import roughly, turns_text

_ONLY_OWN = "Only a route from your train to the end of its trip can be kept."


class Pricing(Value, Mode[State]):
    origin: str = ""  # empty for where the pawn stands
    goal: str = ""
    offers: tuple[Offer, ...] = ()
    chosen: int = 0
    through: tuple[int, ...] = ()
    route: Route | None = None

    @classmethod
    def begin(cls, view: State) -> "Pricing":
        goal = view.bound_for(view.turn)
        return cls("", goal)._routed(view) if goal and view.target(view.turn) != view.player.dot else cls()

    def _is_own(self, view: State) -> bool:
        return not self.origin and self.goal == view.bound_for(view.turn)

    def _on_trip(self, view: State) -> State:
        """With the pawn on the trip that is being priced."""
        if self._is_own(view):
            return view
        trip = view.copy()
        trip.update(view.turn, destination=self.goal, declared=False, used=0, reuses=0)
        if self.origin:
            trip.update(view.turn, dot=view.rules.dot_of(self.origin), kept=())
        return trip

    def _routed(self, view: State) -> "Pricing":
        trip = self._on_trip(view)
        if not self.goal or trip.player.dot == trip.target(trip.turn):
            return Pricing(self.origin, self.goal)
        found = offers(trip)
        chosen = next(index for index, offer in enumerate(found) if Aim.BALANCED in offer.aims)
        return Pricing(self.origin, self.goal, found, chosen, (), found[chosen].route)

    def _passing(self, view: State, through: tuple[int, ...]) -> "Pricing":
        trip, offer = self._on_trip(view), self.offers[self.chosen]
        if not through:
            return replace(self, through=(), route=offer.route)
        path = detours.by_way_of(trip, trip.turn, through, PREFERENCES[offer.aim or Aim.BALANCED])
        if not path:
            raise IllegalAction("No way was found through there that rides each section only once.")
        return replace(self, through=through, route=priced(trip, trip.turn, path))

    def _tapped(self, view: State, dot: int) -> "Pricing":
        board = view.rules.board
        if self.route is None:
            if not board.dots[dot].cities:
                raise IllegalAction("Tap the city to go to.")
            return replace(self, goal=board.dots[dot].cities[0])._routed(view)
        start, end = self.route.path[0].start, self.route.path[-1].end
        if dot in (start, end):
            return self
        if dot in self.through:
            return self._passing(view, tuple(other for other in self.through if other != dot))
        return self._passing(view, detours.with_dot(board, [start, *self.through, end], dot))

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> "Mode[State] | Confirmed":
        view = scene.view
        match intent:
            case PriceFrom(city):
                return replace(self, origin=city)._routed(view)
            case PriceTo(city):
                return replace(self, goal=city)._routed(view)
            case PriceThrough(city) if city:
                return self._tapped(view, view.rules.dot_of(city))
            case PickRoute(index) if index < len(self.offers):
                return replace(self, chosen=index)._passing(view, ())
            case Do.BACK if self.route:
                return self._passing(view, ())
            case Do.CONFIRM if self.route and self._is_own(view):
                return Confirmed([Move(self.route.path)])
            case Common.BOARD if (dot := dot_near(view.rules.board, at)) is not None:
                return self._tapped(view, dot)
        return self

    def prompt(self, scene: Scene[State]) -> Prompt:
        view, board, route = scene.view, scene.view.rules.board, self.route
        head = heading(scene.seats[view.turn], "prices a route")
        ends = h(
            "div.ends",
            _cities(view, "From", "Your train", self.origin, PriceFrom("")),
            h("span", "to"),
            _cities(view, "To", "Which city?", self.goal, PriceTo("")),
        )
        if route is None:
            focus, names = marks.looking_at(view, [view.player.dot])
            advice = hint("Tap the city to go to, or choose it from the list.")
            return Prompt((head, ends, advice), over=names, focus=focus)
        cards = h("div.routes", map(self._card, range(len(self.offers))))
        own = self.through and h(
            "p", h("b", "Your way: "), f"{_length(route)}, {roughly(route.fees)} in fees."
        )
        advice = hint("Tap a dot to go by way of it, and again to drop it.")
        by_city = _cities(view, "Through", "Or go by way of a city", "", PriceThrough(""))
        why_not = "" if self._is_own(view) else _ONLY_OWN
        buttons = (
            bool(self.through) and button("Drop my dots", Do.BACK, key="Backspace"),
            button("Keep this route", Do.CONFIRM, primary=True, why_not=why_not, key="Enter"),
        )
        # The view stays put while the player picks dots, so that they do not slide from under a finger.
        usual = self.offers[self.chosen].route.path
        focus, names = marks.looking_at(view, [usual[-1].end, usual[0].start, *(step.end for step in usual)])
        return Prompt(
            (
                head,
                own or None,
                cards,
                self._fees(scene, route),
                why_not and hint(why_not),
                advice,
                ends,
                by_city,
            ),
            buttons,
            under={"route": marks.route(view, scene.seats, route.path, ())},
            over={"picks": marks.rings(board, self.through), **names},
            focus=focus,
        )

    def _card(self, index: int) -> Html:
        route, (label, tip) = self.offers[index].route, ROUTES[self.offers[index].aim]
        return choice(
            h("b", label),
            h("small", _length(route)),
            h("small", f"{roughly(route.fees)} in fees"),
            do=PickRoute(index),
            chosen=index == self.chosen and not self.through,
            tip=f"{tip} Turns and fees are averages, as if no dice had been rolled.",
        )

    def _fees(self, scene: Scene[State], route: Route) -> Child:
        view = scene.view
        payees = Counter(tariff(view, view.turn, step.railroad)[0] for step in route.path)
        rivals = listed(
            f"{count(dots, 'dot')} on {{{seat}}}’s" for seat, dots in payees.items() if seat != BANK
        )
        origin = self.origin or view.player.origin
        is_from_city = view.rules.dot_of(origin) == route.path[0].start
        pays = not view.player.declared if self._is_own(view) else is_from_city
        return h(
            "p.fees",
            sentence(f"It rides {rivals} lines.", scene.seats) if rivals else "It rides no rival’s line.",
            pays and f" The trip pays {money(view.rules.payoff(origin, self.goal))}.",
        )


def _length(route: Route) -> str:
    return f"{turns_text(route.turns)}, {count(len(route.path), 'dot')}"


def _cities(view: State, label: str, none: str, chosen: str, do: Intent) -> Html:
    names = sorted(view.rules.board.cities)
    options = (h("option", name or none, value=name, selected=name == chosen) for name in ["", *names])
    return h("select", options, do=do, aria_label=label, id=f"price-{label}")
