"""How a computer player routes, declares, chases and dodges."""

from collections.abc import Callable

from roundhouse.games.baron import declaring, rovers
from roundhouse.games.baron.actions import Move
from roundhouse.games.baron.board import REGIONS
from roundhouse.games.baron.bots.weights import Weights
from roundhouse.games.baron.fees import Bill
from roundhouse.games.baron.odds import at_least, average, bonus_roll, forecast, whole_turn
from roundhouse.games.baron.regions import prospect
from roundhouse.games.baron.routes import BALANCED, CHEAPEST, Planner, Start, arrival, cash_after, plan
from roundhouse.games.baron.signposts import Taste
from roundhouse.games.baron.state import Bonus, State
from roundhouse.games.baron.track import Path, Walk, distances

_HASTE = 5  # how much more a dot is worth on the run home, with cash to spare
_CLOSE_TO_WINNING = 0.92  # of the goal
_AIM = 0.6  # how often a rival who is near enough by a later turn really makes the catch


def _taste(view: State, weights: Weights) -> Taste:
    return Taste(weights.dot_value, 1 + weights.spite / len(view.rivals(view.turn)))


def region_value(view: State, region: str, weights: Weights) -> int:
    ahead = prospect(view, region, _taste(view, weights))
    idle = ahead.lost_turn * weights.dot_value * average(whole_turn(view, view.turn))
    return round(ahead.payoff - ahead.cost - idle)


def best_region(view: State, weights: Weights) -> str:
    return max(REGIONS, key=lambda region: region_value(view, region, weights))


def _way_home(view: State, weights: Weights) -> Path:
    """As fast as the cash above the goal allows."""
    spare = view.player.cash - view.rules.goal
    for dot_value in (weights.dot_value * _HASTE, weights.dot_value, weights.dot_value / _HASTE):
        path = plan(view, view.turn, Taste(dot_value))
        if forecast(view, view.turn, path).fees * weights.fee_margin <= spare:
            break
    return path


def _risk(view: State, path: Path) -> float:
    """Roughly, the chance of being caught on the way home."""
    seat, board, safe = view.turn, view.rules.board, 1.0
    spread = whole_turn(view, seat)
    safe -= sum(
        odds * rovers.danger(view, seat, path[dots - 1].end)
        for dots, odds in spread.items()
        if dots < len(path)
    )
    speed = round(average(spread))
    for turns, stop in enumerate(path[2 * speed - 1 : -1 : speed], start=2):
        for rival in view.rivals(seat):
            away = distances(board, stop.end)[view.players[rival].dot]
            safe *= 1 - _AIM / turns * at_least(whole_turn(view, rival), -(-away // turns))
    return 1 - safe


def run_home(view: State, weights: Weights) -> tuple[float, float]:
    """The fees and the risk of a catch to expect, on declaring now."""
    running = view.copy()
    running.update(view.turn, declared=True)
    path = _way_home(running, weights)
    return forecast(running, view.turn, path).fees, _risk(running, path)


def should_declare(view: State, weights: Weights) -> bool:
    if declaring.why_not_declare(view):
        return False
    if declaring.is_forced(view) or declaring.at_home(view):
        return True
    rules, (fees, risk) = view.rules, run_home(view, weights)
    spare = view.player.cash - rules.goal
    if any(view.players[rival].cash >= _CLOSE_TO_WINNING * rules.goal for rival in view.rivals(view.turn)):
        return fees <= spare
    # The more cash there is to lose without falling short, the less a catch matters.
    nerve = weights.nerve + (1 - weights.nerve) * (spare - fees) / (2 * rules.rover_prize)
    return fees * weights.fee_margin <= spare and risk <= nerve


def best_move(view: State, weights: Weights) -> Move:
    seat, roll, taste = view.turn, sum(view.dice), _taste(view, weights)
    path = _way_home(view, weights) if view.player.declared else plan(view, seat, taste)
    if view.player.declared and len(path) <= roll:
        return Move(path)
    if weights.chase:
        for victim in rovers.runners(view, seat):
            if steps := rovers.catching_steps(view, victim):
                return Move(plan(view, seat, taste, steps)[:roll])
        if view.player.declared and view.bonus is not Bonus.DUE:
            return _dodge(view, path[:roll], weights)
        if rovers.runners(view, seat) and not view.player.declared:
            return _chase(view, path[:roll], weights)
    return Move(_affordable(view, path[:roll]))


def _affordable(view: State, planned: Path) -> Path:
    """If the planned move would force a sale, a cheaper one or a payoff may not."""
    if cash_after(view, planned) >= 0:
        return planned
    moves = (planned, arrival(view), plan(view, view.turn, CHEAPEST)[: sum(view.dice)])
    return max(filter(None, moves), key=lambda move: min(0, cash_after(view, move)))


def _dodge(view: State, planned: Path, weights: Weights) -> Move:
    seat, loss = view.turn, weights.chase * view.rules.rover_prize
    if not rovers.danger(view, seat, planned[-1].end):
        return Move(planned)
    planner, spare = (
        Planner(view, seat, Taste(weights.dot_value * _HASTE)),
        view.player.cash - view.rules.goal,
    )
    return _best_stop(
        planner,
        planned,
        lambda end: -loss * (1 if sum(end.bill) > spare else rovers.danger(view, seat, end.dot)),
    )


def _chase(view: State, planned: Path, weights: Weights) -> Move:
    """Stop where the next roll has the best chance of reaching the runner, if that is worth the detour."""
    seat, board = view.turn, view.rules.board
    victim = rovers.runners(view, seat)[0]
    route = plan(view, victim, BALANCED)
    stops = {
        route[dots - 1].end: odds for dots, odds in whole_turn(view, victim).items() if dots < len(route)
    }
    spread, prey = whole_turn(view, seat), view.players[victim].dot

    def hope(end: Start) -> float:
        later = sum(odds * at_least(spread, distances(board, stop)[end.dot]) for stop, odds in stops.items())
        now = at_least(bonus_roll(view), max(1, distances(board, prey)[end.dot]))
        broke = sum(end.bill) > view.player.cash
        return weights.chase * view.rules.rover_prize * (now + (1 - now) * later * _AIM - broke)

    return _best_stop(Planner(view, seat, _taste(view, weights)), planned, hope)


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
    signs = planner.signs(planner.here)
    ranked = sorted(
        [usual, *layer], key=lambda end: round(end.cost + signs.cost(end.dot, end.kept) - bonus(end))
    )
    return Move(next(end.path for end in ranked if not walk.after(end.path).stranded))
