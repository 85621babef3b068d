"""The routes that the screen offers, and running along one until something needs the player."""

from typing import NamedTuple

from roundhouse.core.words import money
from roundhouse.games.baron import rovers
from roundhouse.games.baron.fees import ridden, tariff
from roundhouse.games.baron.routes import (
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
from roundhouse.games.baron.state import Phase, State
from roundhouse.games.baron.track import Path

TASTES = {"Cheapest": CHEAPEST, "Balanced": BALANCED, "Fastest": FASTEST}
USUAL = "Balanced"
ROVER = "Rover play"
TOO_DEAR = "the fees are more than you can spare"


class Offer(NamedTuple):
    names: tuple[str, ...]  # one route may be the best in several ways
    route: Route

    @property
    def label(self) -> str:
        if {"Cheapest", "Fastest"} <= set(self.names):
            return "Cheapest and fastest"
        return next((name for name in self.names if name != USUAL), USUAL)


def offers(view: State, seat: int) -> list[Offer]:
    found = [best_route(view, seat, taste) for taste in TASTES.values()]
    rolled = view.phase is Phase.MOVE and seat == view.turn
    if rolled and (way_in := arrival(view)):
        found.append(priced(view, seat, way_in))
    names: dict[Route, tuple[str, ...]] = {}
    for name, taste in TASTES.items():
        route = best_of(found, taste)
        names[route] = (*names.get(route, ()), name)
    listed = [Offer(name, route) for route, name in names.items()]
    if rolled:
        catches = (rovers.catching_steps(view, victim) for victim in rovers.runners(view, seat))
        if steps := next(filter(None, catches), None):
            catch = best_route(view, seat, BALANCED, steps)
            others = [offer for offer in listed if offer.label != USUAL and offer.route != catch]
            return [Offer((ROVER,), catch), *others]
    return listed


def preferred(view: State, listed: list[Offer], taste: str) -> Offer:
    """A rover play, or else the player's usual kind of route, unless only another can be paid for."""
    usual = next(offer for offer in listed if ROVER in offer.names or taste in offer.names)
    if view.phase is not Phase.MOVE:
        return usual
    return next((o for o in (usual, *listed) if not trouble(view, this_move(view, o.route.path))), usual)


def this_move(view: State, path: Path) -> Path:
    return path[: sum(view.dice)]


def fees_after(view: State, path: Path) -> int:
    """The turn's whole bill once this move is made."""
    return sum(ridden(view, path)[0])


def trouble(view: State, path: Path) -> str:
    """What paying for this move would force on the player, if anything."""
    player, rules = view.player, view.rules
    left = cash_after(view, path)
    if player.declared and left < rules.goal:
        return f"These fees take you below {money(rules.goal)} and end your declaration."
    if left >= 0:
        return ""
    result = "you will have to sell" if view.turn in view.owners else "you will be out of the game"
    return f"These fees are {money(-left)} more than you have: {result}."


class Run(NamedTuple):
    """A standing order to go on to the destination, and how things stood when it was given."""

    trip: tuple[int, str | None]
    fees: dict[int, int]  # for each railroad of the route
    runners: list[int]

    @classmethod
    def starting(cls, view: State, path: Path) -> "Run":
        seat = view.turn
        fees = {step.railroad: tariff(view, seat, step.railroad)[1] for step in path}
        return cls((view.player.trips, view.bound_for(seat)), fees, rovers.runners(view, seat))

    def is_over(self, view: State, seat: int) -> bool:
        return (view.players[seat].trips, view.bound_for(seat)) != self.trip

    def surprise(self, view: State, offer: Offer, taste: str) -> str:
        """Why the move that has just been rolled needs the player after all; empty if it does not."""
        seat, player = view.turn, view.player
        if ROVER in offer.names:
            return "you can make the rover play"
        if any(rival not in self.runners for rival in rovers.runners(view, seat)):
            return "a rival has declared"
        for railroad, fee in self.fees.items():
            if tariff(view, seat, railroad, player.kept)[1] > fee:
                return f"the {view.rules.board.railroads[railroad].code} now costs more"
        move = this_move(view, offer.route.path)
        if trouble(view, move) or taste not in offer.names:
            return TOO_DEAR
        if player.declared and move != offer.route.path and rovers.danger(view, seat, move[-1].end):
            return "a rival could catch you"
        return ""

    def further(self, view: State, path: Path) -> "Run":
        """The same order, watching only the track that is still ahead."""
        return self._replace(fees=Run.starting(view, path).fees)
