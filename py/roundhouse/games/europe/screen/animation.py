"""Showing what has just happened."""

from collections.abc import Iterable

from roundhouse.core.drawing import LIVERIES, Element, group, markup, tag
from roundhouse.core.events import Event, Heading
from roundhouse.core.geometry import Point
from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.modes import Animation
from roundhouse.core.screen import Scene
from roundhouse.core.widgets import sentence
from roundhouse.core.words import money
from roundhouse.games.europe.drawing import rails, towns
from roundhouse.games.europe.rules import events, hexes
from roundhouse.games.europe.rules.hexes import Hex
from roundhouse.games.europe.rules.state import State
from roundhouse.games.europe.screen import marks, panels

_SECONDS_PER_LINK = 0.45
_TIME_TO_READ: dict[type[Event], float] = {
    events.Upgraded: 1.3,
    events.CardTaken: 1.3,
    events.AuctionWon: 1.3,
    events.NobodyBid: 1.3,
    events.LastTurnSet: 2.5,
    events.IncomePaid: 3.0,
}


def _rising(points: int, at: Point, colour: str, after: float) -> Element:
    livery = LIVERIES[colour]
    label = tag(f"+{points}", at, livery.fill, livery.ink, 44)
    return group([label], class_="rising", opacity=0, style=f"--after:{after:.2f}s")


def _news(scene: Scene[State]) -> Html:
    """Everything that has just happened, with the incomes gathered into one line."""

    def said(some: Iterable[Event]) -> Child:
        return [
            (sentence(e.text, scene.seats), " ")
            for e in some
            if not isinstance(e, Heading | events.BaronShown | events.BaronUnopened)
        ]

    incomes = [event for event in scene.events if isinstance(event, events.IncomePaid)]
    if not incomes:
        return join(said(scene.events))
    first = scene.events.index(incomes[0])
    sums = h("span.incomes", ((" ", panels.share(scene.seats[e.seat], money(e.net))) for e in incomes))
    after = (e for e in scene.events[first:] if not isinstance(e, events.IncomePaid) or e.net < 0)
    return join(
        said(scene.events[:first]), h("br"), h("b", "The turn ends. Income:"), sums, h("br"), said(after)
    )


def animate(scene: Scene[State]) -> Animation:
    cities, seats = scene.view.board.cities, scene.seats
    shown: list[Element] = []
    cells: list[Hex] = []
    clock, pause = 0.0, 0.7
    for event in scene.events:
        match event:
            case events.Built():
                cells += event.laid
                clock += 0.9
            case events.Delivered(_, action, links):
                for link in links:
                    shown.append(_rising(1, rails.middle(link.path), seats[link.owner].colour, clock + 0.2))
                    cells += link.path
                    clock += _SECONDS_PER_LINK
                run = rails.journey(cities[action.origin].at, links)
                style = f"offset-path:path('{run}');--takes:{clock:.2f}s"
                cube = group([towns.cube(action.colour)], transform="scale(1.7)")
                shown.append(group([cube], class_="travelling", opacity=0, style=style))
            case events.CardScored(seat, city, points) | events.MainlineWon(seat, city, points):
                shown.append(_rising(points, hexes.centre(cities[city].at), seats[seat].colour, clock))
                clock += 0.6
            case events.CubesDrawn(_, city) | events.BagEmpty(_, city):
                shown.append(group([marks.ring(cities[city].at)], class_="flashing", opacity=0))
                cells.append(cities[city].at)
                clock += 0.9
            case _:
                pause = max(pause, _TIME_TO_READ.get(type(event), 0.0))
    pieces = {"move": markup(group(shown, pointer_events="none"))} if shown else {}
    return Animation(pieces, clock + pause, marks.around(cells) if cells else None, _news(scene))
