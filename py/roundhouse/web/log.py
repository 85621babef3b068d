"""The history of a game, in sentences."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from roundhouse.core.game import Event
from roundhouse.core.html import Html, h, join
from roundhouse.core.match import Match, Step
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import button, emblem, sentence

RECENT = 60  # moves
_MOST_IN_TICKER = 3


@lru_cache(maxsize=512)
def _line(is_heading: bool, seat: int | None, text: str, seats: tuple[Seat, ...]) -> Html:
    if is_heading:
        return h("h3", sentence(text, seats))
    return h("p", seat is not None and emblem(seats[seat].colour), sentence(text, seats))


def of_steps(match: Match[Any, Any], steps: Sequence[Step[Any, Any]]) -> Html:
    events = (event for step in steps for event in step.events if event.text)
    return join(_line(event.kind == "heading", event.seat, event.text, match.seats) for event in events)


def panel(match: Match[Any, Any], *, whole: bool) -> Html:
    # Cutting at a round number keeps the start the same from move to move, so the page only appends.
    first = 0 if whole else max(0, len(match.steps) // RECENT - 1) * RECENT
    return h(
        "div.log",
        first > 0 and button("Show earlier moves", "whole log"),
        of_steps(match, match.steps[first:]),
    )


def first_sentences(events: Sequence[Event], seats: Sequence[Seat]) -> Html:
    """What has just happened, up to the next heading."""
    said: list[Html] = []
    for event in events:
        if event.kind == "heading" and said:
            break
        if event.text and event.kind != "heading":
            said.append(join(sentence(event.text, seats), " "))
    return join(said[:_MOST_IN_TICKER])


def ticker(news: Html, move: int) -> Html:
    """`move` makes a repeated sentence show again."""
    return h("p", news, id=f"tick-{move}") if news else news
