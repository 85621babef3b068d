"""How the last move is shown."""

from roundhouse.core.events import Event
from roundhouse.core.html import NOTHING, Html, h
from roundhouse.core.modes import Animation
from roundhouse.core.screen import Scene
from roundhouse.core.widgets import sentence
from roundhouse.core.words import count
from roundhouse.games.tiles.drawing.picture import centre, spot_centre
from roundhouse.games.tiles.drawing.shapes import GOLD, stood
from roundhouse.games.tiles.drawing.tile import SQUARE
from roundhouse.games.tiles.rules.events import (
    AnimalsReturned,
    CoinTossed,
    Discarded,
    Finished,
    Laid,
    PawnsLost,
    Placed,
    Started,
    Took,
)
from roundhouse.games.tiles.rules.state import State
from roundhouse.games.tiles.rules.tiles import spot_for
from roundhouse.games.tiles.screen.marks import label, untouchable

_SECONDS: dict[type[Event], float] = {Started: 0.6, Took: 0.6, Laid: 0.6, Placed: 0.75, Discarded: 0.5}


def _news(scene: Scene[State]) -> Html:
    """A turn that was confirmed all at once, summed up."""
    events = scene.events
    seat = next((event.seat for event in events if isinstance(event, Finished)), None)
    if seat is None or not isinstance(events[0], Took | Laid | Placed | Discarded):
        return NOTHING
    tiles = count(sum(isinstance(event, Laid) for event in events), "tile")
    points = sum(event.points for event in events if isinstance(event, Placed))
    said = [f"{{{seat}}} lays {tiles}, and scores {points} with pawns and animals."]
    said += [event.text for event in events if isinstance(event, PawnsLost | AnimalsReturned | CoinTossed)]
    return sentence(" ".join(said), scene.seats)


def animate(scene: Scene[State]) -> Animation:
    """A flash on each tile just laid, and points that rise from each figure. Without CSS they are unseen.

    Only one landscape is in view at a time, so there is a piece for each seat.
    """
    marks: dict[int, list[Html]] = {}
    for event in scene.events:
        if isinstance(event, Started | Laid):
            mark = stood(h("path.flash", d=SQUARE, fill="#fff", opacity=0), centre(event.cell))
        elif isinstance(event, Placed):
            rising = h("g.rise", stood(label(f"+{event.points}", GOLD), (0, -26), 1.4), opacity=0)
            board = scene.view.players[event.seat].board
            mark = stood(rising, spot_centre(board, event.cell, spot_for(event.figure)))
        else:
            continue
        marks.setdefault(event.seat, []).append(mark)
    return Animation(
        {f"happenings {seat}": untouchable(each) for seat, each in marks.items()},
        max((_SECONDS.get(type(event), 0.2) for event in scene.events), default=0),
        news=_news(scene),
    )
