"""What is said of one move."""

import re
from collections.abc import Sequence
from typing import Any

from roundhouse.core.html import Child, Html, h
from roundhouse.core.match import Match
from roundhouse.core.widgets import choice, emblem, hint, player
from roundhouse.web.pages.review.intents import ShowMove
from roundhouse.web.play.opinions import NOT_BORNE_OUT, Hint, Mark, Opinion
from roundhouse.web.play.session import Session

SIGNS = {Mark.BEST: "★", Mark.GOOD: "✓", Mark.DOUBTFUL: "?!", Mark.MISTAKE: "?"}
MEANINGS = {
    Mark.BEST: "The computer knows no better move.",
    Mark.GOOD: "So near the best that the computer cannot tell them apart.",
    Mark.DOUBTFUL: "The computer prefers another move, but playing on has not shown it right.",
    Mark.MISTAKE: "Both moves were played on, with the same luck, and the other did clearly better.",
}


def sign(mark: Mark) -> Html:
    return h(f"span.sign.is-{mark.name.lower()}", SIGNS[mark], role="img", aria_label=str(mark))


def move(session: Session, step: int, words: Hint) -> Html:
    """The coach speaks to the mover, so of anyone else's move its "you" becomes "they"."""
    seat, reason = session.match.steps[step].seat or 0, words.reason
    if session.here != [seat]:
        reason = re.sub(r"\byou(?= (are|will|can)\b)", "they", reason)
        reason = re.sub(r"\byou\b", "them", re.sub(r"\byour\b", "their", reason))
    return h(
        "p", player(session.match.seats[seat]), " · ", h("b", words.label), reason and f": {reason}", "."
    )


def when(match: Match[Any, Any], step: int) -> str:
    return match.game.progress(match.game.view(match.steps[step - 1].state, None))


def _standing(opinion: Opinion) -> str:
    if opinion.mark is Mark.MISTAKE:
        return f"It cost about {opinion.test}, and playing on bears that out."
    if opinion.test == NOT_BORNE_OUT:
        return f"{opinion.played.gap} by the computer’s sums, but playing on showed no clear difference."
    return f"{opinion.played.gap}."


def verdict(opinion: Opinion) -> Html:
    """It keeps the better move back, so that the player can look for it."""
    words = h("span", h("b", f"{opinion.mark}. "), _standing(opinion))
    return h("p.marked", sign(opinion.mark), words, role="status")


def second_try(tried: Opinion, first: Opinion) -> Html:
    """Only a good try gets a mark, since it has not been played on."""
    is_good, gap = tried.mark in (Mark.BEST, Mark.GOOD), f" {tried.played.gap}."
    if tried.played.actions == first.played.actions:
        head, gap = "That is the move that was made.", ""
    elif is_good:
        head = "That’s it." if tried.mark is Mark.BEST else "That will do well."
    elif abs(tried.loss - first.loss) < 1:
        head = "About as good as the move that was made."
    else:
        head = (
            "Better, but there is more." if tried.loss < first.loss else "Worse than the move that was made."
        )
    return h("p.marked", is_good and sign(tried.mark), h("span", h("b", head), gap), role="status")


def row(match: Match[Any, Any], opinion: Opinion, *, chosen: bool) -> Html:
    seat = match.steps[opinion.step].seat or 0
    whose = h("bdi", match.names[seat]), f", {when(match, opinion.step).lower()}"
    words = h("span.grow", opinion.played.label, h("small", whose))
    return choice(
        emblem(match.seats[seat].colour), words, sign(opinion.mark), do=ShowMove(opinion.step), chosen=chosen
    )


def chances(match: Match[Any, Any], shares: Sequence[float]) -> Child:
    def percent(share: float) -> str:
        return f"{share:.0%}" if share in (0, 1) else f"{min(0.99, max(0.01, share)):.0%}"

    pairs = zip(match.seats, shares, strict=True)
    return h(
        "p.chances",
        (
            h("span", emblem(seat.colour), h("bdi", seat.name), h("b", percent(share)))
            for seat, share in pairs
        ),
    )


def legend() -> Child:
    return h(
        "details",
        h("summary", "What the marks mean"),
        (hint(sign(mark), f" {mark}. {MEANINGS[mark]}") for mark in Mark),
    )
