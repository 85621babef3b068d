"""What a careful player could count: mainlines, deliveries, the bag and the deck."""

from collections import Counter

from roundhouse.core.html import Child, h
from roundhouse.core.screen import Scene
from roundhouse.core.widgets import hint, player
from roundhouse.core.words import count, money
from roundhouse.games.europe.analysis import deliveries, mainlines
from roundhouse.games.europe.drawing import faces, towns
from roundhouse.games.europe.rules import goods
from roundhouse.games.europe.rules.actions import Deliver
from roundhouse.games.europe.rules.board import Mainline
from roundhouse.games.europe.rules.state import State
from roundhouse.games.europe.screen import panels

_BEST = 3
_GAP = "The cheapest track that would join the two cities, with no Tunnel Engineer."
_CUT_OFF = "Track and Charters leave this player no way to join the two cities."


def _bag(view: State) -> Child:
    cubes = (
        h(
            "li",
            towns.cube_icon(colour),
            h("b", left),
            colour,
            tip=f"{count(left, f'{colour} cube')} in the bag.",
        )
        for colour, left in view.bag.items()
    )
    return h("h3.label", f"In the bag: {count(sum(view.bag.values()), 'cube')}"), h("ul.tally", cubes)


def _mainline(scene: Scene[State], line: Mainline, owner: int | None) -> Child:
    view, seats = scene.view, scene.seats

    def cost(seat: int) -> Child:
        gap = mainlines.gap(view, seat, line)
        words = (h("b", money(gap.dollars)), f", {count(gap.actions, 'build')}") if gap else "cut off"
        return h("li", player(seats[seat]), h("span", words), tip=_GAP if gap else _CUT_OFF)

    title = h("p", h("b", line.name), f", {count(line.points, 'point')}")
    if owner is not None:
        return h("div.mainline.won", title, h("p", "Won by ", player(seats[owner])))
    return h("div.mainline", title, h("ul", map(cost, view.order)))


def _mainlines(scene: Scene[State]) -> Child:
    view = scene.view
    lines = sorted(zip(view.board.mainlines, view.mainlines, strict=True), key=lambda it: it[1] is not None)
    return bool(lines) and (
        h("h3.label", "Mainlines"),
        hint("The cheapest track that each player still needs."),
        h("div", (_mainline(scene, line, owner) for line, owner in lines)),
    )


def _best_deliveries(scene: Scene[State], seat: int) -> Child:
    view = scene.view.copy()
    view.actor = seat
    best = deliveries.best_of_each(view, goods.deliverable(view))

    def row(route: Deliver) -> Child:
        scored = deliveries.shares(view, route).items()
        return h(
            "li",
            towns.cube_icon(route.colour),
            h("span.grow", h("span.unseen", f"{route.colour} "), f"{route.origin} to {route.hops[-1].city}"),
            h("span.shares", (panels.share(scene.seats[each], f"+{points}") for each, points in scored)),
            tip=f"A {route.colour} cube over {count(len(route.hops), 'link')}, and who would score.",
        )

    ready = count(deliveries.cubes_ready(view), "cube") if best else "no cube"
    title = h("p", player(scene.seats[seat]), f" can deliver {ready}, with engine {view.player.engine}")
    return h("div", title, bool(best) and h("ul.best", map(row, best[:_BEST])))


def _deck(scene: Scene[State]) -> Child:
    view, face = scene.view, scene.cache.of(faces.card)
    cards = (
        face(view.edition, view.decks.cards[name], copies=copies)
        for name, copies in Counter(view.deck).items()
    )
    return bool(view.decks.cards) and (
        h("h3.label", f"Not yet seen: {count(len(view.deck), 'card')}"),
        h("div.cards", cards),
    )


def counts(scene: Scene[State]) -> Child:
    best = (_best_deliveries(scene, seat) for seat in scene.view.order)
    return _bag(scene.view), _mainlines(scene), h("h3.label", "Best deliveries"), best, _deck(scene)
