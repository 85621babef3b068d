"""Tune a computer player's weights by self-play: `python -m roundhouse.tools.tune europe`.

Each seed is played twice. Every seat has its own random variation of the weights in the first game, and the
opposite variation in the second, and the weights then move towards whichever did better. A command gives
the same weights however many processes share the work.

It works for any game, through the `Tuning` of its definition, whose crude plans can be sparring partners.
"""

import argparse
import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

from tqdm import trange

import roundhouse
from roundhouse import games
from roundhouse.core.chance import Chance
from roundhouse.core.definition import Tuning
from roundhouse.core.errors import Refused
from roundhouse.core.game import Bot
from roundhouse.core.match import Match
from roundhouse.core.words import listed
from roundhouse.tools.arena import all_cores, workers

FIRST_SEED = 1_000_000  # far from the seeds that the published figures use
GAMES_PER_STEP = 8  # or a multiple, in a long run
MOST_STEPS = 50
SPREAD = 0.4  # of a variation, as a logarithm
STRIDE = 0.25  # how far a whole run moves a weight for each standard error of evidence, likewise

Values = Mapping[str, float]
Signs = dict[str, int]


def _margin(match: Match[Any, Any], seat: int) -> float:
    scores = match.scores()
    return scores[seat] - (fmean(scores) if len(scores) > 1 else 0)


def _win(match: Match[Any, Any], seat: int) -> float:
    return (seat in match.winners) / len(match.winners)


def _both(match: Match[Any, Any], seat: int) -> float:
    return _win(match, seat) + _margin(match, seat) / max(1, *map(abs, match.scores()))


REWARDS: dict[str, Callable[[Match[Any, Any], int], float]] = {"score": _margin, "wins": _win, "both": _both}


class Course(NamedTuple):
    """The games that the weights are tried in. Table sizes, options and partners each take turns."""

    game: str
    table_sizes: Sequence[int]
    level: str = "normal"
    reward: str = "score"
    options: Sequence[tuple[str, str]] = ()  # a key may come with several values
    partners: Sequence[str] = ()  # each has one seat in its games, and self-play has a turn as well
    stride: float = STRIDE
    outnumbered: bool = False  # the partner has every seat but one, and there is no self-play

    @property
    def tuning(self) -> Tuning[Any, Any]:
        return games.definition(self.game).tuning()

    @property
    def opponents(self) -> dict[str, Bot[Any, Any]]:
        return {**games.bots(self.game), **self.tuning.crude}

    def present_weights(self) -> dict[str, float]:
        levels = self.tuning.weights
        if self.level not in levels:
            raise Refused(f"There are no weights for {self.level!r}. Choose {listed(levels, 'or')}.")
        return dict(levels[self.level]._asdict())

    def player(self, weights: Values) -> Bot[Any, Any]:
        return self.tuning.weighing(self.tuning.weights[self.level]._replace(**weights), self.level)

    def table(self, number: int) -> tuple[Match[Any, Any], str | None]:
        """A new game, and the sparring partner in it."""
        turn, size = divmod(number, len(self.table_sizes))
        partners = self.partners if self.outnumbered else [None, *self.partners]
        turn, partner = divmod(turn, len(partners))
        options = {}
        for key in dict(self.options):
            values = [value for other, value in self.options if other == key]
            turn, index = divmod(turn, len(values))
            options[key] = values[index]
        names = [str(seat) for seat in range(self.table_sizes[size])]
        return roundhouse.new(self.game, names, FIRST_SEED + number, options), partners[partner]

    def play(self, match: Match[Any, Any], bots: Mapping[int, Bot[Any, Any]]) -> None:
        occasion, times = self.tuning.occasion, Counter[int]()
        while (mover := match.to_move) is not None:
            if occasion and (number := occasion(match.state)) is not None:
                times[number] += 1
                match.redeal(Chance(match.seed).fork(number).fork(times[number]).next())
            match.record(match.choose(bots[mover]), bits="")  # the game is never saved

    def earned(self, match: Match[Any, Any], seat: int) -> float:
        reward, forfeit = REWARDS[self.reward](match, seat), self.tuning.forfeit
        return reward - forfeit(match.state, reward) if forfeit and len(match.seats) == 1 else reward

    def moved(self, weights: Values, steps: Values, scale: float) -> dict[str, float]:
        moved, shares = dict(weights), self.tuning.shares
        for key, step in steps.items():
            grown = weights[key] * math.exp(scale * step)
            moved[key] = grown / (grown + 1 - weights[key]) if key in shares else grown
        return moved


def _pair(course: Course, weights: Values, keys: Sequence[str], number: int) -> list[tuple[Signs, float]]:
    """Each seat's variation, and how much better it did than its opposite."""
    chance, (start, partner) = Chance(FIRST_SEED).fork(number), course.table(number)
    seats = range(len(start.seats))
    fixed = {}
    if partner:
        odd = chance.choice(seats)
        fixed = {seat: course.opponents[partner] for seat in seats if (seat == odd) != course.outnumbered}
    signs = {seat: {key: chance.choice((-1, 1)) for key in keys} for seat in seats if seat not in fixed}
    gains = dict.fromkeys(signs, 0.0)
    for way in (1, -1):
        varied = {seat: course.moved(weights, own, way * SPREAD) for seat, own in signs.items()}
        match = start.copy()
        course.play(match, fixed | {seat: course.player(own) for seat, own in varied.items()})
        for seat in gains:
            gains[seat] += way * course.earned(match, seat)
    return [(signs[seat], gain) for seat, gain in gains.items()]


def _check(course: Course, weights: Values, start: Values, only: Sequence[str]) -> None:
    for key in (*start, *only):
        if key not in weights:
            raise Refused(f"There is no weight {key!r}. Choose {listed(weights, 'or')}.")
    for key, value in start.items():
        is_share = key in course.tuning.shares
        if not 0 < value < (1 if is_share else math.inf):
            raise Refused(f"The weight {key} must be above 0{' and below 1' if is_share else ''}.")
    for partner in course.partners:
        if partner not in course.opponents:
            raise Refused(f"There is no partner {partner!r}. Choose {listed(course.opponents, 'or')}.")
    if course.outnumbered and not course.partners:
        raise Refused("To be outnumbered takes a sparring partner.")
    if not 0 < course.stride <= 1:
        raise Refused("The stride must be above 0, and at most 1.")
    if 1 in course.table_sizes and (course.partners or course.reward != "score"):
        raise Refused("A solo game has no partner to spar with, and nobody to win against.")
    for size in course.table_sizes:
        for options in [(), *([option] for option in course.options)]:
            course._replace(table_sizes=[size], options=options).table(0)


def tune(
    course: Course, games_to_play: int, start: Values, only: Sequence[str] = (), jobs: int = 1
) -> dict[str, float]:
    weights = course.present_weights()
    _check(course, weights, start, only)
    if games_to_play < GAMES_PER_STEP:
        raise Refused(f"One step of tuning takes {GAMES_PER_STEP} games.")
    weights |= start
    keys = list(dict.fromkeys(only or weights))
    pairs = math.ceil(games_to_play // GAMES_PER_STEP / MOST_STEPS) * GAMES_PER_STEP // 2
    steps = games_to_play // (2 * pairs)
    with workers(min(jobs, pairs)) as each:
        for step in trange(steps, unit="step", disable=None):
            played = each(partial(_pair, course, weights, keys), range(step * pairs, (step + 1) * pairs))
            trials = [trial for pair in played for trial in pair]
            noise = math.hypot(*(gain for _, gain in trials)) or 1
            evidence = {key: sum(signs[key] * gain for signs, gain in trials) / noise for key in keys}
            weights = course.moved(weights, evidence, course.stride / math.sqrt(steps))
    return weights


def option(text: str) -> tuple[str, str]:
    key, value = text.split("=", 1)
    return key, value


def weight(text: str) -> tuple[str, float]:
    key, value = option(text)
    return key, float(value)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add = parser.add_argument
    add("game", choices=games.NAMES)
    add("--level", default="normal", help="the player to tune, starting from its present weights")
    add("--players", type=int, nargs="+", default=[2, 3, 4])
    add("--games", type=int, default=800)
    add("--start", type=weight, nargs="*", default=[], metavar="KEY=VALUE", help="weights to start from")
    add("--only", nargs="+", default=[], metavar="KEY", help="leave the other weights as they are")
    add("--reward", choices=REWARDS, default="score", help="score above the table's mean, wins or both")
    add("--option", type=option, action="append", default=[], metavar="KEY=VALUE", help="values take turns")
    add("--spar", nargs="+", default=[], metavar="PARTNER", help="levels or crude plans, given one seat")
    add("--outnumbered", action="store_true", help="give the partner every seat but one, in every game")
    add("--stride", type=float, default=STRIDE, help="how far weights move; less when they are nearly right")
    add("--jobs", type=int, default=all_cores(), help="processes; one for each core")
    asked = parser.parse_args(arguments)
    if asked.jobs < 1:
        parser.error("--jobs must be at least 1")
    course = Course(
        asked.game,
        asked.players,
        asked.level,
        asked.reward,
        asked.option,
        asked.spar,
        asked.stride,
        asked.outnumbered,
    )
    try:
        tuned = tune(course, asked.games, dict(asked.start), asked.only, asked.jobs)
    except Refused as error:
        parser.error(str(error))
    for key, value in tuned.items():
        print(f"{key}={float(f'{value:.3g}'):g}")


if __name__ == "__main__":
    main()
