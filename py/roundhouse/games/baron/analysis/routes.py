"""Planning a trip: exactly for the dots of this turn, and by a cost map beyond them."""

from collections.abc import Iterator
from functools import reduce
from heapq import heappop, heappush
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from roundhouse.games.baron.analysis.cost_map import REUSE_COST, CostMap, Preference, cost_map
from roundhouse.games.baron.analysis.odds import average, bill_so_far, forecast, rest_of_turn
from roundhouse.games.baron.rules.board import Path, Step
from roundhouse.games.baron.rules.declaring import prize_for
from roundhouse.games.baron.rules.fees import ridden, still_kept, tariff
from roundhouse.games.baron.rules.state import Bill, Kept, State
from roundhouse.games.baron.rules.track import Walk, distances

CHEAPEST = Preference(dot_value=0.5)  # only to break ties
BALANCED = Preference(dot_value=400)
FASTEST = Preference(dot_value=1_000_000)


class Route(NamedTuple):
    """A whole way to the target, with the turns and fees to expect."""

    path: Path
    turns: float
    fees: float


class Start(NamedTuple):
    """The first steps of a route, all in the present turn."""

    path: Path
    dot: int
    used: int
    kept: Kept
    bill: Bill
    cost: float = 0


def _taken(start: Start, step: Step, kept: Kept, bill: Bill, cost: float) -> Start:
    return Start((*start.path, step), step.end, start.used | 1 << step.section, kept, bill, cost)


class Planner:
    def __init__(self, state: State, seat: int, preference: Preference) -> None:
        self.state, self.seat, self.preference = state, seat, preference
        self.target = state.target(seat)
        self.steps = state.rules.board.steps
        self._tariffs = [tariff(state, seat, railroad) for railroad in range(len(state.owners))]
        player = state.players[seat]
        self.here = Start((), player.dot, player.used, player.kept, bill_so_far(state, seat))

    def after(self, start: Start, step: Step) -> Start:
        cost = start.cost + self.preference.dot_value + (start.used >> step.section & 1) * REUSE_COST
        return _taken(start, step, *self._charged(start.kept, start.bill, cost, step.railroad))

    def _charged(self, kept: Kept, bill: Bill, cost: float, railroad: int) -> tuple[Kept, Bill, float]:
        if kept:
            kept = still_kept(kept, railroad)
        payee, fee = tariff(self.state, self.seat, railroad, kept) if kept else self._tariffs[railroad]
        if fee <= bill[payee]:
            return kept, bill, cost
        raised = list(bill)
        raised[payee] = fee
        return kept, tuple(raised), cost + self.preference.weigh(payee, fee - bill[payee])

    def along(self, path: Path) -> Start:
        return reduce(self.after, path, self.here)

    def costs(self, start: Start) -> CostMap:
        """A map that knows nothing of used track can be remembered, and mostly does as well."""
        costs = cost_map(self.state, self.seat, self.target, self.preference)
        if _clear(costs.way(start.dot, start.kept), start.used):
            return costs
        return cost_map(self.state, self.seat, self.target, self.preference, start.used)

    def ways(self, first: Path = (), breadth: int = 10, most: int | None = None) -> Iterator[Path]:
        """Legal routes that begin with these legal steps: the `most` likeliest, and then the cost map's."""
        start = self.along(first)
        costs = self.costs(start)
        plain = costs.way(start.dot, start.kept)
        # Only a rival's fee is worth the search for a way to fit a stretch into this turn.
        bank_fee = self.state.edition.bank_fee
        hostile = any(self._tariffs[step.railroad][1] > bank_fee for step in plain)
        if plain and (hostile or max(start.bill) > bank_fee) and _clear(plain, start.used):
            dots = round(average(rest_of_turn(self.state, self.seat))) - len(first)
            ends = self._turn_ends(start, plain, costs, dots, breadth)
            rests = ((end, costs.way(end.dot, end.kept)) for end in ends)
            yield from islice((end.path + rest for end, rest in rests if _clear(rest, end.used)), most)
        yield first + plain

    def _turn_ends(self, start: Start, plain: Path, costs: CostMap, dots: int, breadth: int) -> list[Start]:
        """A beam search over this turn's dots, always keeping the cost map's way among the rest."""
        beam, ends = [start], [start]
        for step in plain[: max(dots, 0)]:
            ends[0] = self.after(ends[0], step)
        for left in range(dots - 1, -1, -1):
            best: dict[tuple[int, Bill, Kept], tuple[float, Start, Step, Kept, Bill, float]] = {}
            for before in beam:
                _, dot, used, was_kept, was_bill, was_cost = before
                was_cost += self.preference.dot_value
                for step in self.steps[dot]:
                    if used >> step.section & 1:
                        continue
                    kept, bill, cost = self._charged(was_kept, was_bill, was_cost, step.railroad)
                    if step.end == self.target or not left:
                        ends.append(_taken(before, step, kept, bill, cost))
                        continue
                    key, promise = (step.end, bill, kept), cost + costs.cost_aboard(step, kept)
                    if key not in best or promise < best[key][0]:
                        best[key] = promise, before, step, kept, bill, cost
            beam = [_taken(*entry[1:]) for entry in sorted(best.values(), key=itemgetter(0))[:breadth]]
        return sorted(ends, key=lambda end: end.cost + costs.cost(end.dot, end.kept))


def _clear(path: Path, used: int) -> bool:
    return not any(used >> step.section & 1 for step in path)


def plan(state: State, seat: int, preference: Preference, first: Path = ()) -> Path:
    """A good legal route for a pawn that is on a trip."""
    return next(Planner(state, seat, preference).ways(first))


def priced(state: State, seat: int, path: Path) -> Route:
    return Route(path, *forecast(state, seat, path))


def best_route(state: State, seat: int, preference: Preference, first: Path = (), tries: int = 6) -> Route:
    """Slower than `plan`, and a little better: it prices several routes exactly."""
    ways = Planner(state, seat, preference).ways(first, breadth=20, most=tries)
    routes = [priced(state, seat, way) for way in dict.fromkeys(ways)]
    return best_of(routes, preference)


def best_of(routes: list[Route], preference: Preference) -> Route:
    if preference is FASTEST:  # a dot saved is nothing unless it may save a turn
        return min(routes, key=lambda route: (round(route.turns, 1), round(route.fees), len(route.path)))
    return min(routes, key=lambda route: round(route.fees + len(route.path) * preference.dot_value))


def steps_to(state: State, dot: int, first: Path = ()) -> Path | None:
    """The cheapest legal way to carry the move just rolled from its first steps into a dot, if any."""
    planner, walk = Planner(state, state.turn, BALANCED), Walk.of(state)
    away = distances(state.rules.board, dot)
    seen: set[tuple[Step, int, Bill]] = set()
    waiting = [(0.0, planner.along(first))]
    while waiting:
        start = heappop(waiting)[1]
        if start.path != first and start.dot == dot:
            return start.path
        so_far = walk.after(start.path)
        for step in so_far.next_steps():
            now = planner.after(start, step)
            if away[step.end] < so_far.left and (step, so_far.left, now.bill) not in seen:
                seen.add((step, so_far.left, now.bill))
                heappush(waiting, (now.cost + away[step.end] * BALANCED.dot_value, now))
    return None


def arrival(state: State) -> Path | None:
    """The cheapest way to end the trip with the move just rolled, if it is enough."""
    return steps_to(state, state.target(state.turn))


def cash_after(state: State, move: Path) -> int:
    """What the player has once this move is made and the turn's fees are paid; negative if short."""
    player, rules = state.player, state.rules
    cash = player.cash - sum(ridden(state, move)[0]) + prize_for(state, move)
    if player.destination and move[-1].end == rules.dot_of(player.destination) == state.target(state.turn):
        cash += rules.payoff(player.origin, player.destination)
    return cash
