"""The worker's side of hints and reviews: the coach's figures, put into words."""

from collections.abc import Callable, Sequence
from typing import Any

from roundhouse import games
from roundhouse.core import judging
from roundhouse.core.coach import Advice, Coach, Verdict
from roundhouse.core.match import Match
from roundhouse.web.play import lessons
from roundhouse.web.play.opinions import NOT_BORNE_OUT, Hint, Mark, Opinion

_LEVEL = 0.05  # in close calls, as are the next two
_BLUNDER = 6
_UNPRICED = 2  # what a move is taken to lose when the coach can only say that it prefers another


def _coach(match: Match[Any, Any]) -> Coach:
    return games.definition(match.game.about.name).coach()


def _hint(advice: Advice, gap: str = "") -> Hint:
    return Hint(tuple(map(str, advice.actions)), advice.label, advice.reason, gap)


def _behind(coach: Coach, loss: float) -> str:
    if loss < _LEVEL * coach.CLOSE_CALL:
        return "Level with the best"
    return f"{coach.amount(loss)} behind{': a close call' if loss < coach.CLOSE_CALL else ''}"


def _ahead(coach: Coach, lead: float) -> str:
    return "Best, in a close call" if lead < coach.CLOSE_CALL else f"Best by {coach.amount(lead)}"


def _gap(coach: Coach, verdict: Verdict) -> str:
    if verdict.played == verdict.best:
        return "Nothing better in sight"
    return _behind(coach, verdict.loss) if verdict.is_priced else "Second choice"


def _warning(coach: Coach, verdict: Verdict) -> str:
    """In a hint. A review calls nothing a blunder on the coach's word alone."""
    return _gap(coach, verdict) + (": a blunder" if verdict.loss >= _BLUNDER * coach.CLOSE_CALL else "")


def _weigh_instead(match: Match[Any, Any], state: Any, actions: Sequence[str]) -> Verdict | None:
    game = match.game
    played = [game.parse(state, action) for action in actions]
    return _coach(match).weigh(game.view(state, game.to_move(state)), played)


def hints(match: Match[Any, Any], idea: Sequence[str] = ()) -> list[Hint]:
    """The player's own idea, if they have one, and then the best moves."""
    coach = _coach(match)
    best, *others = coach.advise(match.view(match.to_move))
    gaps = (
        [
            _ahead(coach, best.worth - others[0].worth)
            if Verdict(others[0], best).is_priced
            else "First choice"
        ]
        if others
        else [""]
    )
    gaps += [_warning(coach, Verdict(other, best)) for other in others]
    found = list(map(_hint, (best, *others), gaps))
    if not (verdict := idea and _weigh_instead(match, match.state, idea)):
        return found
    own = _hint(verdict.played, _warning(coach, verdict))
    own = next((hint for hint in found if hint.actions == own.actions), own)
    return [own._replace(is_own=True), *(hint for hint in found if hint is not own)]


def _opinion(coach: Coach, step: int, verdict: Verdict) -> Opinion:
    played, best = verdict
    loss = 0.0 if played == best else verdict.loss / coach.CLOSE_CALL if verdict.is_priced else _UNPRICED
    mark = Mark.BEST if loss < _LEVEL else Mark.GOOD if loss < 1 else Mark.DOUBTFUL
    return Opinion(
        step,
        _hint(played, _gap(coach, Verdict(best, best) if mark is Mark.BEST else verdict)),
        _hint(best),
        mark,
        loss,
    )


def _of_played(match: Match[Any, Any], step: int, verdict: Verdict) -> Opinion:
    opinion = _opinion(_coach(match), step, verdict)
    if opinion.mark is Mark.DOUBTFUL and lessons.was_told(match, step):
        told = opinion.played._replace(gap="As the lesson asked")
        return Opinion(step, told, told, Mark.GOOD, 0.0)
    return opinion


def next_opinion(match: Match[Any, Any], step: int, seats: Sequence[int]) -> Opinion | None:
    """Of the first decision that any of these seats made, from this step on."""
    for first in range(step, len(match.steps)):
        if match.steps[first].seat in seats and (verdict := judging.weighed(match, _coach(match), first)):
            return _of_played(match, first, verdict)
    return None


def opinion_at(match: Match[Any, Any], step: int, knows: bool) -> Opinion | None:
    found = judging.decision_at(match, _coach(match), step, knows=knows)
    return found and _of_played(match, *found)


def opinion_instead(match: Match[Any, Any], step: int, actions: Sequence[str]) -> Opinion | None:
    """Of another move than the one that was made at this step."""
    verdict = _weigh_instead(match, match.steps[step - 1].state, actions)
    return verdict and _opinion(_coach(match), step, verdict)


def trial(match: Match[Any, Any], plain: list[Any], gains: list[float]) -> tuple[list[float], Opinion | None]:
    """Plays on once more. Gives the gains so far, and the opinion as it then stands if they settle it."""
    coach, opinion = _coach(match), Opinion.read(plain)
    verdict = Verdict(*(Advice(hint.actions, "", "", 0) for hint in (opinion.played, opinion.best)))
    gains = [*gains, judging.trial(match, coach, opinion.step, verdict, len(gains))]
    if (is_shown := judging.is_borne_out(gains, coach.CLOSE_CALL)) is None:
        return gains, None
    if not is_shown:
        return gains, opinion._replace(test=NOT_BORNE_OUT)
    # Either estimate may be high by luck, and a move is named for just that, so the lower is given.
    gain = min(sum(gains) / len(gains), opinion.loss * coach.CLOSE_CALL)
    return gains, opinion._replace(mark=Mark.MISTAKE, test=coach.amount(gain), gain=gain / coach.CLOSE_CALL)


def chances(match: Match[Any, Any]) -> list[tuple[int, list[float]]]:
    return list(judging.chances(match, _coach(match))) if len(match.seats) > 1 else []


def remarks(match: Match[Any, Any]) -> list[str]:
    return [event.text for event in _coach(match).remarks(match.steps)]


JOBS: dict[str, Callable[..., object]] = {
    "hints": hints,
    "next opinion": next_opinion,
    "opinion at": opinion_at,
    "opinion instead": opinion_instead,
    "trial": trial,
    "chances": chances,
    "remarks": remarks,
}
