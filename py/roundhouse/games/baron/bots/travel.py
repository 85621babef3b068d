"""How a computer player routes, declares, chases and dodges."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from roundhouse.games.baron.analysis import coverage, rovers
from roundhouse.games.baron.analysis.cost_map import Preference, cost_map
from roundhouse.games.baron.analysis.odds import average, forecast, whole_turn, within
from roundhouse.games.baron.analysis.regions import prospect, remoteness
from roundhouse.games.baron.analysis.routes import CHEAPEST, Planner, Start, arrival, cash_after, plan
from roundhouse.games.baron.bots import pursuit
from roundhouse.games.baron.bots.endgame import Endgame, homeward, turns_for
from roundhouse.games.baron.bots.weights import Weights
from roundhouse.games.baron.rules import declaring
from roundhouse.games.baron.rules.actions import Move
from roundhouse.games.baron.rules.board import REGIONS, Path
from roundhouse.games.baron.rules.charts import WAYS
from roundhouse.games.baron.rules.state import Bill, Bonus, State
from roundhouse.games.baron.rules.track import Walk

_HASTE = 5  # how much more a dot is worth on the run home, with cash to spare
_CLOSE_TO_WINNING = 0.92  # of the goal
_OWN_WAY_HOME = 8  # dots that it is worth to have a line into one's home
_FAR_FROM_HOME = 30  # dots: a run home from there is no better than needing one more trip


def _preference(view: State, weights: Weights) -> Preference:
    return Preference(weights.dot_value, 1 + weights.spite / len(view.rivals(view.turn)))


def region_value(view: State, region: str, weights: Weights) -> int:
    preference = _preference(view, weights)
    ahead = prospect(view, region, preference)
    idle = ahead.lost_turn * weights.dot_value * average(whole_turn(view, view.turn))
    return round(ahead.payoff - ahead.cost - idle + last_trip(view, region, weights)[1])


def last_trip(view: State, region: str, weights: Weights) -> tuple[float, float]:
    """The chance that a trip to this region pays enough to declare, and the dollars that this adds to it."""
    rules, player, chance, dollars = view.rules, view.player, 0.0, 0.0
    if not weights.last_trip or player.declared:
        return chance, dollars
    costs, to_home = cost_map(view, view.turn, player.dot, CHEAPEST), homeward(view, view.turn)
    surplus = view.surplus(view.turn)
    for city, ways in rules.chart.ways(region).items():
        dot = rules.dot_of(city)
        spare = surplus + rules.payoff(player.origin, city) - costs.cost(dot)
        if spare >= view.edition.bank_fee * turns_for(view, view.turn, to_home[dot]):
            chance += ways / WAYS
            # Cash beyond the goal is worth little, and every dot from home is a risk as well as a delay.
            wasted = spare - max(0, surplus)
            dollars += ways / WAYS * (weights.last_trip * (_FAR_FROM_HOME - to_home[dot]) - wasted)
    return chance, dollars


def best_region(view: State, weights: Weights) -> str:
    return max(REGIONS, key=lambda region: region_value(view, region, weights))


def swap_gain(view: State) -> float:
    """Dots saved on the run home by swapping. A home on one's own lines is cheaper to reach, too."""
    own = coverage.served(view.rules.board, view.railroads_of(view.turn))
    home, other = (
        remoteness(view, city) - _OWN_WAY_HOME * (city in own)
        for city in (view.player.home, str(view.player.destination))
    )
    return round(home - other, 3)


def _way_home(view: State, weights: Weights) -> Path:
    """As fast as the cash above the goal allows."""
    spare = view.surplus(view.turn)
    for dot_value in (weights.dot_value * _HASTE, weights.dot_value, weights.dot_value / _HASTE):
        path = plan(view, view.turn, Preference(dot_value))
        if forecast(view, view.turn, path).fees * weights.fee_margin <= spare:
            break
    return path


class Run(NamedTuple):
    """What to expect of the way home."""

    turns: float
    fees: float
    risk: float  # of a catch
    enough: float  # the chance that the fees leave enough to win


def run_home(view: State, weights: Weights) -> Run:
    running = view.copy()
    running.update(view.turn, declared=True)
    path = _way_home(running, weights)
    enough = within(running, view.turn, path, view.surplus(view.turn))
    return Run(*forecast(running, view.turn, path), pursuit.risk(running, path, weights), enough)


def should_declare(view: State, weights: Weights) -> bool:
    if declaring.why_not_declare(view):
        return False
    if declaring.is_forced(view) or declaring.at_home(view):
        return True
    rules, (turns, fees, risk, enough) = view.rules, run_home(view, weights)
    if weights.later_risk:
        now, later = Endgame(view, weights).declaring(turns, risk, enough)
        return enough > 0 and round(now - later, 6) >= 0
    spare, close = view.surplus(view.turn), _CLOSE_TO_WINNING * rules.goal
    pressed = any(view.fortune(rival) >= close for rival in view.rivals(view.turn))
    if fees * (1 if pressed else weights.fee_margin) > spare:
        return False
    # The more cash there is to lose without falling short, the less a catch matters.
    return pressed or risk <= weights.nerve + (1 - weights.nerve) * (spare - fees) / (2 * rules.rover_prize)


def best_move(view: State, weights: Weights) -> Move:
    seat, roll, preference = view.turn, sum(view.dice), _preference(view, weights)
    path = _way_home(view, weights) if view.player.declared else plan(view, seat, preference)
    if view.player.declared and len(path) <= roll:
        return Move(path)
    if weights.chase:
        for victim in rovers.runners(view, seat):
            if steps := rovers.catching_steps(view, victim):
                return Move(plan(view, seat, preference, steps)[:roll])
        if view.player.declared and view.bonus is not Bonus.DUE:
            return _dodge(view, path[:roll], weights)
        if hunt := pursuit.hunt(view, weights):
            return Move(_affordable(view, _chase(view, path[:roll], hunt, weights).path))
    return Move(_affordable(view, path[:roll]))


def _affordable(view: State, planned: Path) -> Path:
    """If the planned move would force a sale, a cheaper one or a payoff may not."""
    if cash_after(view, planned) >= 0:
        return planned
    moves = (planned, arrival(view), plan(view, view.turn, CHEAPEST)[: sum(view.dice)])
    return max(filter(None, moves), key=lambda move: min(0, cash_after(view, move)))


def _dodge(view: State, planned: Path, weights: Weights) -> Move:
    loss, spare = weights.chase * view.rules.rover_prize, view.surplus(view.turn)
    if not rovers.danger(view, view.turn, planned[-1].end):
        return Move(planned)
    return _best_stop(
        Planner(view, view.turn, Preference(weights.dot_value * _HASTE)),
        planned,
        lambda end: -loss * (1 if sum(end.bill) > spare else pursuit.exposure(view, end.dot, weights)),
    )


def _chase(view: State, planned: Path, hunt: pursuit.Hunt, weights: Weights) -> Move:
    """Stop where the chance of a catch is best, if that is worth the detour."""
    chance = cache(hunt.chance)
    return _best_stop(
        Planner(view, view.turn, _preference(view, weights)),
        planned,
        lambda end: hunt.stake * (chance(end.dot) - (sum(end.bill) > view.player.cash)),
    )


def _best_stop(planner: Planner, planned: Path, bonus: Callable[[Start], float]) -> Move:
    """Of the planned move and the cheapest to every other dot, the best once `bonus` is counted."""
    walk, usual = Walk.of(planner.state), planner.along(planned)
    if len(planned) < walk.left or walk.reuses:
        return Move(planned)
    layer = [planner.here]
    for _ in range(walk.left):
        cheapest: dict[tuple[int, Bill], Start] = {}
        for start in layer:
            for step in planner.steps[start.dot]:
                if not start.used >> step.section & 1 and step.end != walk.target:
                    now = planner.after(start, step)
                    cheapest.setdefault((now.dot, now.bill), now)
        by_dot: dict[int, list[Start]] = {}
        for now in sorted(cheapest.values(), key=lambda start: start.cost):
            by_dot.setdefault(now.dot, []).append(now)
        layer = [now for ways in by_dot.values() for now in ways[:2]]
    costs = planner.costs(planner.here)
    ranked = sorted(
        [usual, *layer], key=lambda end: round(end.cost + costs.cost(end.dot, end.kept) - bonus(end))
    )
    return Move(next(end.path for end in ranked if not walk.after(end.path).stranded))
