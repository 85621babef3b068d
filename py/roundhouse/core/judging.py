"""Judging the moves of a game: where each decision lies, and whether playing on bears the coach out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from math import sqrt
from typing import Any

from roundhouse.core.chance import Chance
from roundhouse.core.coach import Coach, Verdict
from roundhouse.core.game import StepIn
from roundhouse.core.match import Match

FEWEST_TRIALS, MOST_TRIALS = 6, 16
_PLAIN, _SHOWN = 3.5, 2.1  # standard errors: enough to stop early, and enough after all the trials
_MOST_CHANCES = 120  # positions on the chart
_LONGEST_TRIAL = 3_000  # actions; on a strange board a game may never reach its next round


def weighed(match: Match[Any, Any], coach: Coach, step: int, *, knows: bool = True) -> Verdict | None:
    """Of the decision that begins at this step, if one does. Unless the coach `knows`, it has no secrets."""
    seat = match.steps[step].seat
    if seat is None or isinstance(match.steps[step].action, StepIn):
        return None
    played = [each.action for each in takewhile(lambda each: each.seat == seat, match.steps[step:])]
    return coach.weigh(match.game.view(match.steps[step - 1].state, seat if knows else None), played)


def decision_at(
    match: Match[Any, Any], coach: Coach, step: int, *, knows: bool = True
) -> tuple[int, Verdict] | None:
    """The decision that this step is part of, and where it begins."""
    seat = match.steps[step].seat
    for first in takewhile(lambda index: match.steps[index].seat == seat, range(step, 0, -1)):
        if verdict := weighed(match, coach, first, knows=knows):
            return (first, verdict) if step < first + len(verdict.played.actions) else None
    return None


def _played_on(
    match: Match[Any, Any], coach: Coach, state: Any, actions: Sequence[Any], chance: Chance, span: int
) -> list[float]:
    """The scores to expect, once these actions have been followed by that many rounds of quick play."""
    game, judge, (player, clock, _, occasion) = match.game, coach.JUDGE, coach.PLAYING_ON
    until, times = clock(state) + span, Counter[int]()
    for action in actions:
        state, _ = game.apply(state, game.parse(state, str(action)))
    for made in range(_LONGEST_TRIAL):
        if (seat := game.to_move(state)) is None:
            return list(judge.results(state))
        if clock(state) >= until and judge.suits(state):
            break
        if occasion and (number := occasion(state)) is not None:
            times[number] += 1
            state = game.redeal(state, None, chance.fork(-1 - number).fork(times[number]))
        state, _ = game.apply(state, player(game.view(state, seat), chance.fork(made)))
    return judge.scores(game.view(state, None))


def trial(
    match: Match[Any, Any], coach: Coach, step: int, verdict: Verdict, number: int, span: int | None = None
) -> float:
    """How much the best move gains over the played one, when each is played on with the same fresh deal.

    It is the gain in the mover's lead, over rivals who count by their chances of winning.
    """
    game, seat, before = match.game, match.steps[step].seat, match.steps[step - 1].state
    assert seat is not None
    chance, judge = Chance(match.seed).fork(step).fork(number), coach.JUDGE
    dealt = game.redeal(before, seat, chance.fork(_LONGEST_TRIAL))
    played, best = (
        _played_on(match, coach, dealt, advice.actions, chance, span or coach.PLAYING_ON.span)
        for advice in verdict
    )
    gains = [better - own for better, own in zip(best, played, strict=True)]
    dangers = [each + 0.02 for each in judge.chances(game.view(before, None))]
    own, _ = gains.pop(seat), dangers.pop(seat)
    return judge.point * (
        own - sum(gain * danger / sum(dangers) for gain, danger in zip(gains, dangers, strict=True))
    )


def is_borne_out(gains: Sequence[float], close_call: float) -> bool | None:
    """Whether the coach's move is shown to be better by more than a close call; None if it takes more."""
    if len(gains) < FEWEST_TRIALS:
        return None
    mean = sum(gains) / len(gains)
    error = sqrt(sum((gain - mean) ** 2 for gain in gains) / (len(gains) - 1) / len(gains))
    if len(gains) >= MOST_TRIALS:
        return mean >= max(close_call, _SHOWN * error)
    if mean >= max(close_call, _PLAIN * error):
        return True
    return False if mean + error / 2 < max(close_call, error) else None


def chances(match: Match[Any, Any], coach: Coach) -> Iterator[tuple[int, list[float]]]:
    """Each player's chance of winning, at steps spread over a finished game, as an onlooker judges it."""
    game, judge, last = match.game, coach.JUDGE, len(match.steps) - 1
    steady = [step for step in range(last) if judge.suits(match.steps[step].state)]
    for step in steady[:: -(-len(steady) // _MOST_CHANCES) or 1]:
        yield step, judge.chances(game.view(match.steps[step].state, None))
    yield last, [(seat in match.winners) / len(match.winners) for seat in range(len(match.seats))]
