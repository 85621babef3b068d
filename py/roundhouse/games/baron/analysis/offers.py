"""The few routes that are worth offering to a person."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from roundhouse.games.baron.analysis import rovers
from roundhouse.games.baron.analysis.routes import (
    BALANCED,
    CHEAPEST,
    FASTEST,
    Route,
    arrival,
    best_of,
    best_route,
    cash_after,
    priced,
)
from roundhouse.games.baron.rules.board import Path
from roundhouse.games.baron.rules.fees import ridden
from roundhouse.games.baron.rules.state import Phase, State


class Aim(Enum):
    CHEAPEST = auto()
    BALANCED = auto()
    FASTEST = auto()
    ROVER_PLAY = auto()


PREFERENCES = {Aim.CHEAPEST: CHEAPEST, Aim.BALANCED: BALANCED, Aim.FASTEST: FASTEST}


class Offer(NamedTuple):
    aims: tuple[Aim, ...]  # one route may be the best in several ways
    route: Route

    @property
    def aim(self) -> Aim | None:
        """What sets it apart; None if it is both the cheapest and the fastest."""
        if Aim.CHEAPEST in self.aims and Aim.FASTEST in self.aims:
            return None
        return next((aim for aim in self.aims if aim is not Aim.BALANCED), Aim.BALANCED)


def offers(view: State) -> tuple[Offer, ...]:
    seat, rolled = view.turn, view.phase is Phase.MOVE
    found = [best_route(view, seat, preference) for preference in PREFERENCES.values()]
    if rolled and (way_in := arrival(view)):
        found.append(priced(view, seat, way_in))
    aims: dict[Route, tuple[Aim, ...]] = {}
    for aim, preference in PREFERENCES.items():
        route = best_of(found, preference)
        aims[route] = (*aims.get(route, ()), aim)
    listed = tuple(Offer(its_aims, route) for route, its_aims in aims.items())
    catches = (rovers.catching_steps(view, victim) for victim in rovers.runners(view, seat))
    if rolled and (steps := next(filter(None, catches), None)):
        catch = best_route(view, seat, BALANCED, steps)
        others = (offer for offer in listed if offer.aim is not Aim.BALANCED and offer.route != catch)
        return Offer((Aim.ROVER_PLAY,), catch), *others
    return listed


def preferred(view: State, listed: Sequence[Offer], aim: Aim = Aim.BALANCED) -> Offer:
    """A rover play, or else the player's usual kind of route, unless only another can be paid for."""
    usual = next(offer for offer in listed if Aim.ROVER_PLAY in offer.aims or aim in offer.aims)
    if view.phase is not Phase.MOVE:
        return usual
    return next((o for o in (usual, *listed) if not too_dear(view, this_move(view, o.route.path))), usual)


def this_move(view: State, path: Path) -> Path:
    """As much of a route as has been rolled for."""
    return path[: sum(view.dice)] if view.phase is Phase.MOVE else ()


def fees_after(view: State, path: Path) -> int:
    """The turn's whole bill once this move is made."""
    return sum(ridden(view, path)[0])


def too_dear(view: State, move: Path) -> bool:
    """Whether its fees would force a sale, or end a declaration."""
    return cash_after(view, move) < (max(0, view.cash_goal(view.turn)) if view.player.declared else 0)
