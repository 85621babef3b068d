"""Railways of Europe. Each position is played out from the start of a game, by the rules."""

import math
import textwrap
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import count, pairwise
from typing import Any

import roundhouse
from roundhouse import games
from roundhouse.core import words as wording
from roundhouse.core.drawing import INK, LIVERIES, PAPER, markup, stroke
from roundhouse.core.errors import IllegalAction
from roundhouse.core.events import Event
from roundhouse.core.geometry import Box, Point
from roundhouse.core.html import Html, h, join
from roundhouse.core.words import money
from roundhouse.games.europe import text as sentences
from roundhouse.games.europe.analysis import routing
from roundhouse.games.europe.drawing import faces, names, rails, towns
from roundhouse.games.europe.drawing.picture import picture
from roundhouse.games.europe.rules import hexes, track
from roundhouse.games.europe.rules.actions import Pass
from roundhouse.games.europe.rules.board import MOUNTAIN, PLAINS, WATER, edge
from roundhouse.games.europe.rules.cards import Card
from roundhouse.games.europe.rules.edition import FIRST
from roundhouse.games.europe.rules.events import Delivered
from roundhouse.games.europe.rules.state import ACTIONS, BARONS, Link, State
from roundhouse.tools.illustrations import paths
from roundhouse.tools.illustrations.plate import BAD, GOOD, WIDTH, Plate, Window, rectangle, stood, words

_NAMES = ("Ann", "Bo", "Cy")
ANN, BO = 0, 1
_NAME_RISE = 101  # for a name that has to move above its city to be in the picture
_TERRAIN = {PLAINS: "Plains", WATER: "Water", MOUNTAIN: "Mountain"}


@cache
def _backdrop() -> str:
    return games.definition("europe").art().backdrops()["backdrop"]


def _is_cut(box: Box, frame: Box) -> bool:
    corners = (box.x, box.y), (box.x + box.width, box.y + box.height)
    return any(paths.beyond(frame, [corner]) for corner in corners)


class _Game:
    """A game dealt so that some cubes and a card are there. Those with nothing to do pass."""

    def __init__(self, cubes: Mapping[str, str] = {}, card: str = "") -> None:
        def suits(state: State) -> bool:
            there = all(colour in state.cubes[city] for city, colour in cubes.items())
            return there and card in ("", *state.display)

        deals = (roundhouse.new("europe", _NAMES, seed) for seed in count(1))
        self.match = next(match for match in deals if suits(match.state))
        self.board = self.state.board

    @property
    def state(self) -> State:
        state: State = self.match.state
        return state

    def wait_for(self, seat: int) -> None:
        while self.state.phase != ACTIONS or self.state.actor != seat:
            self.match.play(next(self.match.legal()) if self.state.phase == BARONS else Pass())

    def play(self, seat: int, action: object) -> Sequence[Event]:
        self.wait_for(seat)
        return self.match.play(action)

    def join(self, seat: int, *chain: str) -> None:
        for ends in pairwise(chain):
            start, goal = (self.board.cities[city].at for city in ends)
            course = next(routing.courses(self.state, [start], goal=goal))
            self.play(seat, track.build_along(self.board, course))

    def at(self, city: str) -> Point:
        return hexes.centre(self.board.cities[city].at)

    def colour(self, seat: int) -> str:
        return self.match.seats[seat].colour

    def show(self, plate: Plate, frame: Box, mainlines: bool = False, **more: Any) -> Window:
        place = {key: more.pop(key) for key in ("left", "width") if key in more}
        over = more.pop("over", "")
        pieces = {**picture(self.state, self.match.seats, **more).pieces, "over": over}
        if not mainlines:
            del pieces["mainlines"], pieces["shields"]
        for city, box in names.layout(self.board, tuple(link.path for link in self.state.links)).items():
            x, y = self.at(city)
            if paths.beyond(frame, [(x, y)]):
                del pieces[f"name {city}"]
            elif _is_cut(box, frame):
                above = box._replace(x=x - box.width / 2, y=y - _NAME_RISE)
                label = names.label(city, self.state.colours[city], above)
                pieces[f"name {city}"] = "" if _is_cut(above, frame) else label
        return plate.window(frame, pieces.values(), _backdrop(), **place)

    def show_delivery(self, plate: Plate, frame: Box, text: str) -> tuple[Window, Sequence[Link]]:
        """Draw Ann's delivery as it is about to be made, with a point on each link, and then make it."""
        event = self.play(ANN, text)[0]
        assert isinstance(event, Delivered)
        links, origin = event.links, self.board.cities[event.action.origin]
        self.match.undo()
        run = rails.journey(origin.at, links)
        glow = markup(stroke(run, INK, 52), stroke(run, towns.GLOW, 45))
        glow = join(glow, (Html(rails.link(link, self.colour(link.owner))) for link in links))
        glow = join(glow, (Html(rails.owner_mark(link, self.colour(link.owner))) for link in links))
        cubes = towns.ringed(origin, self.state.cubes[origin.name], event.action.colour)
        window = self.show(plate, frame, over=cubes, on_track={"run": glow})
        self.match.play(text)
        return window, links

    def point(self, plate: Plate, seat: int, points: int, to: Point, dx: float, dy: float) -> None:
        livery = LIVERIES[self.colour(seat)]
        at, length = (to[0] + dx, to[1] + dy), math.hypot(dx, dy)
        tip = to[0] + 10 * dx / length, to[1] + 10 * dy / length
        plate.note(f"{_NAMES[seat]} +{points}", at, tip, livery.dark)


def link() -> Plate:
    game, plate = _Game(), Plate()
    game.play(ANN, "build Budapest U15 V15 V14 W13 Lvov")
    board, path = game.board, game.state.links[0].path
    window = game.show(plate, Box(1770, 835, 680, 515))
    places = ((135, 275), (262, 270), (335, 214), (160, 48))
    for index, (cell, at) in enumerate(zip(path[1:-1], places, strict=True)):
        text = f"{_TERRAIN[board.terrain[cell]]}\n{money(track.tile_price(FIRST, cell))}"
        plate.note(text, at, window(rails.points_along(path)[2 * index + 1]))
    crossing = next(index for index, pair in enumerate(pairwise(path)) if edge(*pair) in board.ridges)
    plate.note(
        f"Ridge\n+{money(FIRST.ridge_price)}", (352, 144), window(rails.points_along(path)[2 * crossing]), BAD
    )
    bonds = wording.count(game.state.players[ANN].bonds, "bond")
    plate.sum_up([(game.colour(ANN), f"Ann takes {bonds} and pays", money(track.price(FIRST, path)))])
    return plate


def mainline() -> Plate:
    game, plate = _Game(), Plate()
    game.join(ANN, "Amsterdam", "Paris", "Lyon", "Marseille")
    window = game.show(plate, Box(560, 560, 880, 1040), mainlines=True)
    line = game.board.mainlines[game.state.mainlines.index(ANN)]
    for city, at in zip(line.ends, ((90, 40), (90, 430)), strict=True):
        shield = hexes.towards(game.board.cities[city].at, 3.5, 72)
        plate.note("One end" if city == line.ends[0] else "The other end", at, window(shield, -10))
    plate.sum_up([(game.colour(ANN), line.name, f"+{game.state.players[ANN].points}")])
    return plate


def delivery() -> Plate:
    game, plate = _Game({"Frankfurt": "purple"}), Plate()
    game.join(ANN, "Frankfurt", "Munich")
    game.join(BO, "Munich", "Prague")
    game.play(ANN, "upgrade")
    game.join(ANN, "Prague", "Vienna")
    game.play(ANN, "upgrade")
    text = f"deliver purple Frankfurt Munich Prague@{BO} Vienna"
    window, links = game.show_delivery(plate, Box(1130, 820, 770, 450), text)
    for each, step in zip(links, ((44, -36), (-24, -42), (62, -8)), strict=True):
        game.point(plate, each.owner, 1, window(rails.middle(each.path)), *step)
    plate.note("A purple cube", (80, 18), window(game.at("Frankfurt"), 0, -18))
    owners = [each.owner for each in links]
    owned = {seat: owners.count(seat) for seat in (ANN, BO)}
    plate.sum_up(
        [
            (game.colour(seat), f"{_NAMES[seat]} owns {wording.count(number, 'link')}", f"+{number}")
            for seat, number in owned.items()
        ]
    )
    return plate


def first_city() -> Plate:
    game, plate = _Game({"Belgrade": "purple"}), Plate()
    game.join(ANN, "Belgrade", "Sofia", "Bucharest")
    game.play(ANN, "upgrade")
    game.play(BO, "urbanize Sofia purple")
    game.wait_for(ANN)
    try:
        game.match.play("deliver purple Belgrade Sofia Bucharest")
    except IllegalAction:
        pass
    else:
        raise AssertionError("The cube ran through Sofia.")
    window, _ = game.show_delivery(plate, Box(1880, 1262, 680, 400), "deliver purple Belgrade Sofia")
    plate.note("It must\nstop here", (62, 205), window(game.at("Sofia"), -32, 8), GOOD)
    plate.note("It may not\ngo on", (348, 180), window(rails.middle(game.state.links[1].path), 8, 8), BAD)
    return plate


def urbanizing() -> Plate:
    game, plate = _Game({"Budapest": "purple"}), Plate()
    game.join(ANN, "Budapest", "Vienna")
    game.play(ANN, "deliver purple Budapest Vienna")
    frame, half = Box(1735, 1030, 330, 280), WIDTH / 2
    game.show(plate, frame, width=half)
    game.play(ANN, "urbanize Budapest blue")
    game.show(plate, frame, left=half, width=half)
    plate.add(rectangle(Box(half - 2, 0, 4, plate.height), INK))
    plate.note("Before", (half - 42, 17))
    plate.note("After", (WIDTH - 38, 17))
    cubes = wording.count(len(game.state.cubes["Budapest"]), "cube")
    plate.sum_up([(game.colour(ANN), f"A blue city, and {cubes}", money(FIRST.urbanize_price))])
    return plate


def _card(card: Card) -> Html:
    """The card's face, with the vignette and the words that it has at the table."""
    vignette, text = faces.VIGNETTES[card.kind], sentences.card_effect(FIRST, card)
    return join(
        rectangle(Box(0, 0, 164, 140), "#fffaec", rx=8, stroke=INK, stroke_width=2),
        h("path", d="M1 48V8q0-7 7-7h148q7 0 7 7v40z", fill="#7d2f25"),
        stood(h("path", d=vignette, fill=PAPER, fill_rule="evenodd"), (10, 9)),
        words(card.kind, (68, 16), PAPER, "start"),
        words(card.city, (68, 34), PAPER, "start"),
        (
            words(line, (9, 65 + 19 * row), INK, "start", 16)
            for row, line in enumerate(textwrap.wrap(text, 17))
        ),
    )


def hotel() -> Plate:
    game, plate = _Game({"Naples": "red"}, "Hotel Rome"), Plate()
    game.play(BO, "take Hotel Rome")
    game.join(ANN, "Naples", "Rome")
    window, links = game.show_delivery(plate, Box(1085, 1520, 720, 452), "deliver red Naples Rome")
    plate.add(stood(_card(game.state.decks.cards["Hotel Rome"]), (8, 104)))
    game.point(plate, ANN, 1, window(rails.middle(links[0].path)), 70, -24)
    house = hexes.towards(game.board.cities["Rome"].at, 5.5, 69)
    game.point(plate, BO, game.state.players[BO].points, window(house), 70, -20)
    return plate


EXAMPLES = (link, mainline, delivery, first_city, urbanizing, hotel)
