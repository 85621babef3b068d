"""Showing what has just happened."""

from collections.abc import Sequence

from roundhouse.core.drawing import INK, Element, group, markup, tag
from roundhouse.core.events import Event
from roundhouse.core.html import NOTHING, Html
from roundhouse.core.modes import Animation
from roundhouse.core.screen import Scene
from roundhouse.core.widgets import sentence
from roundhouse.core.words import money
from roundhouse.games.baron.drawing import pieces
from roundhouse.games.baron.drawing.picture import around, pawn, ride_seconds
from roundhouse.games.baron.rules import events
from roundhouse.games.baron.rules.board import Path
from roundhouse.games.baron.rules.state import State
from roundhouse.games.baron.screen.reports import ESTABLISHED

_GAIN = "#23651a"
_GLANCE = 0.15
# How long a person needs to take in each kind of event, beyond any ride.
_SECONDS: dict[type[Event], float] = {
    events.Rolled: 0.35,
    events.RegionRolled: 0.3,
    events.DestinationRolled: 1.1,
    events.SameCity: 1.4,
    events.Arrived: 0.7,
    events.Bought: 1.3,
    events.Upgraded: 1.0,
    events.Swapped: 1.3,
    events.Sold: 1.3,
    events.MustSell: 0.8,
    events.AuctionOpened: 1.2,
    events.BidMade: 0.5,
    events.StandingBidMade: 0.5,
    events.FeeChanged: 1.5,
    events.Declared: 2.2,
    events.RoverPlay: 2.2,
    events.Undeclared: 1.2,
    events.HomeShort: 1.2,
    events.Bankrupt: 2.2,
    events.Won: 1.2,
}


def animate(scene: Scene[State]) -> Animation:
    """Its pieces are the pawns that ride, under the names that they have at rest, and the `news`."""
    view = scene.view
    rides: dict[int, Path] = {}
    for event in scene.events:
        if isinstance(event, events.Moved):
            rides[event.seat] = rides.get(event.seat, ()) + event.path
    riding = max(map(ride_seconds, rides.values()), default=0)
    drawn = {
        f"pawn-{seat}": pawn(view, seat, scene.seats[seat].colour, ride)
        for seat, ride in rides.items()
        if not view.players[seat].out
    }
    dots = [dot for ride in rides.values() for step in ride for dot in (step.start, step.end)]
    return Animation(
        drawn | {"news": _tags(view, scene.events, riding)},
        seconds=riding + _GLANCE + sum(_SECONDS.get(type(event), 0) for event in scene.events),
        focus=around(view.rules.board, dots) if dots else None,
        news=_news(scene),
    )


def _tags(view: State, happened: Sequence[Event], delay: float) -> str:
    """Money won and lost, rising from the pawn once it has stopped."""
    board = view.rules.board
    tags: list[Element] = []
    for event in happened:
        match event:
            case events.Arrived(seat, trip):
                words, colour = f"+{money(trip.payoff)}", _GAIN
            case events.Paid(seat, bill):
                words, colour = money(-sum(bill)), INK
            case events.RoverPlay(seat, _, prize):
                words, colour = f"Rover play! +{money(prize)}", pieces.ALARM
            case events.Declared(seat):
                words, colour = "Declared!", pieces.ALARM
            case events.Bankrupt(seat):
                words, colour = "Bankrupt", pieces.ALARM
            case _:
                continue
        x, y = board.dots[view.players[seat].dot].at
        x = min(max(x, 15 * len(words)), board.box.width - 15 * len(words))
        tags.append(tag(words, (x, y + 80 + 66 * len(tags)), colour, size=pieces.TAG_SIZE))
    return markup(group(tags, class_="news", opacity=0, style=f"--ride:{delay:.2f}s")) if tags else ""


def _news(scene: Scene[State]) -> Html:
    """What the first sentences would leave out: a rover play, or being established and what that means."""
    happened = {type(event) for event in scene.events}
    if events.RoverPlay in happened:
        said = [
            event.text for event in scene.events if isinstance(event, events.RoverPlay | events.Undeclared)
        ]
    elif events.Established in happened:
        kinds = events.Bought, events.Sold, events.FeeChanged, events.Established
        said = [*(event.text for event in scene.events if isinstance(event, kinds)), ESTABLISHED]
    else:
        return NOTHING
    return sentence(" ".join(said), scene.seats)
