"""The rover play, seen some turns ahead: the runner's risk, and where a hunter should wait."""

from collections.abc import Sequence
from math import prod, sqrt
from statistics import fmean
from typing import NamedTuple

from roundhouse.games.baron.analysis import rovers
from roundhouse.games.baron.analysis.cost_map import cost_map
from roundhouse.games.baron.analysis.odds import at_least, average, bonus_roll, whole_turn
from roundhouse.games.baron.analysis.routes import BALANCED
from roundhouse.games.baron.bots.endgame import Endgame, homeward, likely, next_stop, turns_for
from roundhouse.games.baron.bots.weights import Weights
from roundhouse.games.baron.rules.board import Path
from roundhouse.games.baron.rules.state import State
from roundhouse.games.baron.rules.track import distances

_LUCK = (-1.2, -0.5, 0, 0.5, 1.2)  # five equally likely runs of the dice, in square roots of their total
_SURE = 0.53  # the doubt over a distance, likewise
_MOST_WAITING = 2.5  # turns: a rival who is further from declaring can be seen to later
_TRIFLE = 0.05  # of a chance

Stops = Sequence[
    Sequence[Sequence[int]]
]  # for each run of the dice and turn, every dot's distance from the pawn


def _stops(view: State, seat: int, path: Path) -> Stops:
    """Where a runner stands after each turn that does not bring it home."""
    speed, runs = average(whole_turn(view, seat)), []
    for luck in _LUCK:
        gone = (round(turn * speed + luck * sqrt(turn * speed)) for turn in range(1, len(path)))
        runs.append([distances(view.rules.board, path[dots - 1].end) for dots in gone if dots < len(path)])
    return runs


def _catch(stops: Stops, dot: int, start: float, speed: float, weights: Weights) -> float:
    """The chance of a hunter on this dot, who can move `start` dots before the runner first stops."""
    escapes = 0.0
    for run in stops:
        free, reach, aim = 1.0, start, 1.0
        for away in run:
            reach += speed
            free *= 1 - aim * likely((reach - away[dot] - weights.swerve) / (_SURE * sqrt(reach)))
            aim = weights.aim
        escapes += free
    return 1 - escapes / len(stops)


def risk(view: State, path: Path, weights: Weights) -> float:
    """Of being caught, for the player whose turn it is, on running home this way."""
    stops = _stops(view, view.turn, path)
    hunters = [
        (view.players[rival].dot, average(whole_turn(view, rival))) for rival in view.rivals(view.turn)
    ]
    return 1 - fmean(
        prod(1 - _catch([run], dot, 0, speed, weights) for dot, speed in hunters) for run in stops
    )


def exposure(view: State, dot: int, weights: Weights) -> float:
    """The risk to a runner who ends this turn on this dot."""
    now, away = rovers.danger(view, view.turn, dot), homeward(view, view.turn)[dot]
    return now + (1 - now) * weights.second_stop * (1 - at_least(whole_turn(view, view.turn), away))


class Hunt(NamedTuple):
    view: State
    weights: Weights
    prey: int
    stake: float  # dollars that a catch is worth
    stops: Stops
    waiting: float  # turns until the prey can declare

    def chance(self, dot: int) -> float:
        """Of a catch, sooner or later, after ending this move on this dot."""
        view, runner = self.view, self.view.players[self.prey]
        speed, arrives = average(whole_turn(view, view.turn)), dot == view.target(view.turn)
        bonus = {0: 1.0} if arrives and view.rules.seattle else bonus_roll(view)
        # What is still to be rolled may go astray, so a dot gained now counts for more.
        start = average(bonus) + self.weights.aim * self.waiting * speed
        later = _catch(self.stops, dot, start, speed, self.weights)
        now = runner.declared * at_least(bonus, max(1, distances(view.rules.board, runner.dot)[dot]))
        return now + (1 - now) * later


def _hunt(view: State, prey: int, weights: Weights) -> Hunt | None:
    player, rules = view.players[prey], view.rules
    dot, waiting, stake = player.dot, 0.0, weights.chase * rules.rover_prize
    if not player.declared:
        dot, away, cash = next_stop(view, prey)
        waiting, stake = turns_for(view, prey, away), weights.lurk * rules.rover_prize
        fees = view.edition.bank_fee * turns_for(view, prey, homeward(view, prey)[dot])
        if not stake or cash - fees < view.cash_goal(prey) or waiting > _MOST_WAITING:
            return None
    if weights.lurk:
        # There is no need to stop a rival whom one can beat home.
        stake *= 1 - Endgame(view, weights).ahead_of(prey)
    path = cost_map(view, prey, rules.dot_of(player.home), BALANCED).way(dot)
    found = Hunt(view, weights, prey, stake, _stops(view, prey, path), waiting)
    return found if stake > _TRIFLE * rules.rover_prize and (player.declared or any(found.stops)) else None


def hunt(view: State, weights: Weights) -> Hunt | None:
    """The rival to go after, for the player whose turn it is: whoever will be running first."""
    if view.player.declared:
        return None
    hunts = filter(None, (_hunt(view, rival, weights) for rival in view.rivals(view.turn)))
    return min(
        hunts,
        key=lambda found: (not view.players[found.prey].declared, round(found.waiting, 3)),
        default=None,
    )
