"""The history of a game, in sentences."""

from collections.abc import Iterable, Sequence
from typing import Any

from roundhouse.core.cache import Keyed
from roundhouse.core.events import Event, Heading
from roundhouse.core.html import Html, h, join
from roundhouse.core.match import Step
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import button, emblem, sentence
from roundhouse.web.intents import Do
from roundhouse.web.play.session import Session

RECENT = 60  # moves
_MOST_IN_TICKER = 3


def _line(event: Event, words: Html, seats: Sequence[Seat]) -> Html:
    if isinstance(event, Heading):
        return h("h3", words)
    return h("p", event.seat is not None and emblem(seats[event.seat].colour), words)


def of_events(events: Iterable[Event], seats: Sequence[Seat]) -> Html:
    return join(_line(event, sentence(text, seats), seats) for event in events if (text := event.text))


def _of_step(told: Keyed[tuple[Step[Any, Any], Sequence[Seat]]]) -> Html:
    step, seats = told.value
    return of_events(step.events, seats)


def of_steps(session: Session, steps: Sequence[Step[Any, Any]]) -> Html:
    """Each step is put into words once, since the log is drawn with every frame."""
    lines, seats = session.cache.of(_of_step, 4 * RECENT), session.match.seats
    looks = tuple((seat.name, seat.colour) for seat in seats)
    return join([lines(Keyed((id(step), looks), (step, seats))) for step in steps])


def since(session: Session, first: int) -> Html:
    """Without a last heading that has nothing under it yet."""
    told = [event for step in session.match.steps[first:] for event in step.events if event.text]
    while told and isinstance(told[-1], Heading):
        told.pop()
    return of_events(told, session.match.seats)


def panel(session: Session, *, whole: bool) -> Html:
    match = session.match
    # Cutting at a round number keeps the start the same from move to move, so the page only appends.
    first = 0 if whole else max(0, len(match.steps) // RECENT - 1) * RECENT
    earlier, lines = first > 0 and button("Show earlier moves", Do.WHOLE_LOG), list[Html]()
    for before, words in session.notes:
        if before >= first:
            lines += of_steps(session, match.steps[first:before]), h("p.note", h("bdi", words))
            first = before
    return h("div.log", earlier, lines, of_steps(session, match.steps[first:]))


def first_sentences(events: Sequence[Event], seats: Sequence[Seat]) -> Html:
    """What has just happened, up to the next heading."""
    said: list[Html] = []
    for event in events:
        if isinstance(event, Heading) and said:
            break
        if event.text and not isinstance(event, Heading):
            said.append(join(sentence(event.text, seats), " "))
    return join(said[:_MOST_IN_TICKER])


def in_brief(steps: Sequence[Step[Any, Any]], seats: Sequence[Seat]) -> Html | None:
    """All that happened in these steps, if the ticker has room for it."""
    said = [e.text for step in steps for e in step.events if e.text and not isinstance(e, Heading)]
    return join((sentence(text, seats), " ") for text in said) if len(said) <= _MOST_IN_TICKER else None


def ticker(news: Html, move: int) -> Html:
    """`move` makes a repeated sentence show again."""
    return h("p", news, id=f"tick-{move}") if news else news
