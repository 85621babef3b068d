"""What is said of one move."""

from collections.abc import Sequence
from typing import Any

from roundhouse.core.html import Child, Html, h
from roundhouse.core.match import Match
from roundhouse.core.widgets import choice, emblem, hint
from roundhouse.web.pages.review.intents import ShowMove
from roundhouse.web.play.opinions import NOT_BORNE_OUT, Hint, Mark, Opinion

SIGNS = {Mark.BEST: "★", Mark.GOOD: "✓", Mark.DOUBTFUL: "?!", Mark.MISTAKE: "?"}
MEANINGS = {
    Mark.BEST: "The computer knows no better move.",
    Mark.GOOD: "So near the best that the computer cannot tell them apart.",
    Mark.DOUBTFUL: "The computer prefers another move, but playing on has not shown it right.",
    Mark.MISTAKE: "Both moves were played on, with the same luck, and the other did clearly better.",
}


def sign(mark: Mark) -> Html:
    return h(f"span.sign.{mark.name.lower()}", SIGNS[mark], role="img", aria_label=str(mark))


def move(words: Hint) -> Child:
    return h("b", words.label), words.reason and f": {words.reason}", "."


def when(match: Match[Any, Any], step: int) -> str:
    return match.game.progress(match.game.view(match.steps[step - 1].state, None))


def _standing(opinion: Opinion) -> str:
    if opinion.mark is Mark.MISTAKE:
        return f"It cost about {opinion.test}, and playing on bears that out."
    doubt = " Playing on did not bear that out." if opinion.test == NOT_BORNE_OUT else ""
    return f"{opinion.played.gap}.{doubt}"


def verdict(opinion: Opinion) -> Child:
    """It keeps the better move back, so that the player can look for it."""
    return (
        h(
            "p.verdict",
            sign(opinion.mark),
            h("span", h("b", f"{opinion.mark}. "), _standing(opinion)),
            role="status",
        ),
        h("p", move(opinion.played)),
    )


def second_try(tried: Opinion, first: Opinion) -> Child:
    if tried.played.actions == first.played.actions:
        head = "That is the move that was made."
    elif tried.mark is Mark.BEST:
        head = "That’s it."
    elif tried.mark is Mark.GOOD:
        head = "That will do well."
    else:
        head = "Better, but there is more." if tried.loss < first.loss else "No better."
    return (
        h("p.verdict", sign(tried.mark), h("span", h("b", head), f" {tried.played.gap}."), role="status"),
        h("p", move(tried.played)),
    )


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
