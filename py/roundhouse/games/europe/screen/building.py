"""Building: choose two cities, and reshape the course that is offered."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from roundhouse.core.drawing import INK, PAPER, group, markup, pen, placed, stroke, tag
from roundhouse.core.errors import IllegalAction
from roundhouse.core.geometry import Point
from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.intents import Intent
from roundhouse.core.modes import Mode, Prompt
from roundhouse.core.screen import Scene
from roundhouse.core.values import Value
from roundhouse.core.widgets import button, hint, toggle, warning
from roundhouse.core.words import count, listed, money
from roundhouse.games.europe import text
from roundhouse.games.europe.analysis import routing
from roundhouse.games.europe.analysis.routing import Course
from roundhouse.games.europe.drawing import rails, towns
from roundhouse.games.europe.rules import cards, goods, hexes, track, turns
from roundhouse.games.europe.rules.board import MOUNTAIN, PLAINS, WATER, edge
from roundhouse.games.europe.rules.hexes import Hex
from roundhouse.games.europe.rules.state import State
from roundhouse.games.europe.screen import marks
from roundhouse.games.europe.screen.intents import (
    CarryOn,
    Do,
    PickCity,
    PickCube,
)
from roundhouse.games.europe.screen.prompts import CANCEL, asks, city_list, confirm, price_line, tapped_city

_NEIGHBOURS = 7
_HURRY_TIP = "A shorter course, which costs more and saves an action."
_TUNNEL_TIP = "Use the card up on this action’s mountains and ridges."
_TERRAIN = {PLAINS: ("plain", ""), WATER: ("water", "water"), MOUNTAIN: ("mountain", "")}


def start_at(view: State, intent: Intent, at: Point | None) -> Mode[State] | None:
    """The mode for a tap on a city, or on the open end of the mover's own link."""
    if city := tapped_city(view, intent, at):
        return start_from(view, city)
    for link in view.unfinished(view.actor):
        end = link.path[-2:]
        if intent == CarryOn(*end) or (at and hexes.under(at) in end):
            return ChoosingGoal.of(view, end)
    return None


def start_from(view: State, city: str) -> Mode[State]:
    track.check_charter(view, city)
    return ChoosingGoal.of(view, (view.board.cities[city].at,))


def open_ends(view: State) -> Child:
    links = view.unfinished(view.actor)
    return [
        button(f"Finish the link from {link.start}", CarryOn(*link.path[-2:]), primary=True) for link in links
    ]


class ChoosingStart(Value, Mode[State]):
    def prompt(self, scene: Scene[State]) -> Prompt:
        view = scene.view
        body = hint("Tap the city to start from, then the city to reach."), open_ends(view)
        return Prompt(
            (asks(scene, "builds"), body, city_list(view.board.cities, "Or choose a city")),
            CANCEL,
            focus=marks.among(view),
        )

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> Mode[State]:
        if mode := start_at(scene.view, intent, at):
            return mode
        raise IllegalAction(text.BAD_START)


class ChoosingGoal(Value, Mode[State]):
    start: Course
    nearest: tuple[Course, ...]

    @classmethod
    def of(cls, view: State, start: Course) -> "ChoosingGoal":
        return cls(start, tuple(islice(routing.allowed(view, start), _NEIGHBOURS)))

    def prompt(self, scene: Scene[State]) -> Prompt:
        view, board, origin = scene.view, scene.view.board, routing.origin(scene.view, self.start)
        offers = {course[-1]: track.price(view.edition, course) for course in self.nearest}
        chips, tags = [], []
        for cell, price in offers.items():
            name, short = board.city_at[cell], marks.thousands(price)
            tip = f"The cheapest track to {name} costs {money(price)}."
            chips.append(button([name, h("small", short)], PickCity(name), tip=tip))
            tags.append(_tag(scene, short, hexes.towards(cell, 1.5, 52)))
        instead = "See this cube’s routes instead of building."
        cubes = [
            button([towns.cube_icon(colour), f"Deliver {colour}"], PickCube(city, colour), tip=instead)
            for city, colour in goods.deliverable(view)
            if city == origin and len(self.start) == 1
        ]
        advice = "Tap the city to reach." if offers else "No track can be laid from here: every way is taken."
        body = hint(advice), h("div.chips", chips, chips and city_list(board.cities, "Further"))
        return Prompt(
            (asks(scene, f"builds from {origin}", finishing=self.start), body),
            (CANCEL, h("div.chips.grow", cubes)),
            under={"choice": marks.rings(scene, self.start[:1]) + marks.rings(scene, offers, strong=False)},
            over={"prices": join(tags)},
            focus=marks.around([self.start[0], *islice(offers, 3)]),
        )

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> Mode[State]:
        view, city = scene.view, tapped_city(scene.view, intent, at)
        if city is None:
            raise IllegalAction(
                "Tap the city that the link should reach. You can reshape its course after that."
            )
        goal = view.board.cities[city].at
        return ChoosingStart() if (goal,) == self.start else Shaping(self.start, goal).routed(view)


class Shaping(Value, Mode[State]):
    start: Course
    goal: Hex
    through: tuple[Hex, ...] = ()
    avoid: tuple[Hex, ...] = ()
    tunnel: bool = False
    hurried: bool = False  # it saves an action, though it costs more
    course: Course = ()
    quicker: Course = ()
    saving: int = 0  # by using a Tunnel Engineer in this action

    def _cheapest(self, view: State, most_tiles: int = routing.ANY_LENGTH) -> Course:
        found = routing.courses(
            view,
            self.start,
            goal=self.goal,
            through=self.through,
            avoid=self.avoid,
            tunnel=self.tunnel,
            most_tiles=most_tiles,
        )
        return next(found, ())

    def _choice(self, view: State) -> tuple[Course, Course]:
        """The course to show, and the cheapest that takes an action fewer than the cheapest of all."""
        course, edition = self._cheapest(view), view.edition
        fewer = len(routing.stages(edition, course)) - 1
        quicker = self._cheapest(view, fewer * edition.most_tiles) if 0 < fewer <= edition.rounds else ()
        return quicker if self.hurried and quicker else course, quicker

    def routed(self, view: State) -> "Shaping":
        origin, goal = routing.origin(view, self.start), view.board.city_at[self.goal]
        if reason := track.why_not_between(view, origin, goal, begun=len(self.start) > 1):
            raise IllegalAction(reason)
        course, quicker = self._choice(view)
        if not course:
            how = " that way. Track bends gently, and uses each side of a hex once"
            raise IllegalAction(
                f"No track can reach {goal} from {origin}{how if self.through or self.avoid else ''}."
            )
        saving = 0
        if cards.TUNNEL_ENGINEER in view.player.cards:
            without, using = (replace(self, tunnel=tunnel)._choice(view)[0] for tunnel in (False, True))
            saving = routing.total(view.edition, without) - routing.total(view.edition, using, tunnel=True)
        return replace(self, course=course, quicker=quicker, saving=saving)

    def _by_way_of(self, view: State, cell: Hex) -> "Shaping":
        """Through one more hex, in whichever order is cheapest; or through that hex alone if it must be."""
        pins = self.through
        for orders in [(*pins[:i], cell, *pins[i:]) for i in range(len(pins) + 1)], [(cell,)]:
            ways = [(replace(self, through=order)._cheapest(view), order) for order in orders]
            if found := [
                (track.price(view.edition, course), len(course), order) for course, order in ways if course
            ]:
                return replace(self, through=min(found)[2]).routed(view)
        raise IllegalAction("No track can pass through that hex on the way.")

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> Mode[State]:
        view = scene.view
        if intent is Do.TUNNEL:
            return replace(self, tunnel=not self.tunnel).routed(view)
        if intent is Do.HURRY:
            return replace(self, hurried=not self.hurried).routed(view)
        if intent is Do.STRAIGHTEN:
            return replace(self, through=(), avoid=()).routed(view)
        if at is None:
            return self
        if (cell := hexes.under(at)) not in view.board.terrain:
            raise IllegalAction("No track can be laid there.")
        if cell in (self.start[0], self.goal):
            return ChoosingGoal.of(view, self.start)
        if cell in view.board.city_at:
            return Shaping(self.start, cell, tunnel=self.tunnel).routed(view)
        if cell in self.through or cell in self.avoid:
            through, avoid = (
                tuple(other for other in kept if other != cell) for kept in (self.through, self.avoid)
            )
            return replace(self, through=through, avoid=avoid).routed(view)
        if cell in self.course:
            return replace(self, avoid=(*self.avoid, cell)).routed(view)
        return self._by_way_of(view, cell)

    def prompt(self, scene: Scene[State]) -> Prompt:
        view, edition, board = scene.view, scene.view.edition, scene.view.board
        stages, prices = (
            routing.stages(edition, self.course),
            routing.prices(edition, self.course, tunnel=self.tunnel),
        )
        tunnel = prices[0] < track.price(edition, stages[0])
        left = turns.actions_left(view)
        notes: list[Child] = [h("p", price_line(view, sum(prices)))]
        if len(stages) > left:
            lost = "Unfinished track is lost when the turn ends."
            notes.append(
                warning(f"It takes {len(stages)} actions and you have {left} left this turn. {lost}")
            )
        if len(stages) > 1:
            notes.append(h("p", f"It takes {len(stages)} actions. Now: ", price_line(view, prices[0])))
        switches = [
            bool(self.quicker) and toggle("Fewer actions", Do.HURRY, on=self.hurried, tip=_HURRY_TIP),
            (self.saving > 0 or self.tunnel)
            and toggle(
                f"Tunnel Engineer: saves {money(self.saving)}", Do.TUNNEL, on=self.tunnel, tip=_TUNNEL_TIP
            ),
            bool(self.through or self.avoid)
            and button("Cheapest again", Do.STRAIGHTEN, tip="Forget the hexes that you tapped."),
        ]
        advice = hint(self._make_up(view), ". Tap a hex to route through it, or a tile to avoid it.")
        first = track.build_along(board, stages[0], tunnel=tunnel)
        label = "Build" if len(stages) == 1 else f"Lay {len(stages[0]) - 2} tiles"
        title = f"builds {routing.origin(view, self.start)}–{board.city_at[self.goal]}"
        return Prompt(
            (
                asks(scene, title, finishing=self.start),
                notes,
                any(switches) and h("div.chips", switches),
                advice,
            ),
            (CANCEL, confirm(f"{label} for {money(prices[0])}", first, "Lay the track as the map shows it.")),
            ready=[first],
            under={
                "plan": self._drawn(scene, stages, tunnel=tunnel),
                "choice": marks.rings(scene, (self.start[0], self.goal)),
            },
            focus=marks.around(self.course),
        )

    def _make_up(self, view: State) -> str:
        kinds = [view.board.terrain[cell] for cell in self.course[1:-1]]
        parts = [count(kinds.count(kind), *words) for kind, words in _TERRAIN.items() if kind in kinds]
        ridges = track.ridges_crossed(view.board, self.course)
        return listed([*parts, count(ridges, "ridge")] if ridges else parts)

    def _drawn(self, scene: Scene[State], stages: Sequence[Course], *, tunnel: bool) -> str:
        edition, board, colour = scene.view.edition, scene.view.board, scene.seats[scene.view.actor].colour
        whole = rails.course(self.course, from_city=len(self.start) == 1)
        outlines = "".join(map(_outline, self.course[1:-1]))
        parts = [
            pen.path(outlines, fill="#ffffff", fill_opacity=0.25, stroke=INK, stroke_width=2),
            stroke(whole, "#ffffff", 34),
        ]
        for number, stage in enumerate(stages):
            data = rails.course(
                stage, from_city=stage[0] in board.city_at, to_city=stage[-1] in board.city_at
            )
            parts.append(group([rails.railway(data, colour)], opacity=0.45 if number else 1))
        tags = []
        for number, stage in enumerate(stages):
            for cell, at in zip(stage[1:-1], rails.points_along(stage)[1::2], strict=True):
                price = track.tile_price(edition, cell, tunnel=tunnel and not number)
                fill, ink = (towns.GLOW, INK) if cell in self.through else (INK, PAPER)
                tags.append(_tag(scene, f"{price / 1000:g}", at, fill, ink, 27))
        for step, at in enumerate(rails.points_along(self.course)[::2]):
            if edge(*self.course[step : step + 2]) in board.ridges and (step or len(self.start) == 1):
                price = track.ridge_price(edition, tunnel=tunnel and step <= edition.most_tiles)
                tags.append(_tag(scene, f"+{price / 1000:g}", at, "#7a3b10", PAPER, 25))
        for x, y in map(hexes.centre, self.avoid):
            cross = f"M{x - 20:.0f} {y - 20:.0f}l40 40m0-40l-40 40"
            tags.append(markup(stroke(cross, PAPER, 16), stroke(cross, "#c0281c", 9)))
        return join(markup(*parts), tags)


def _outline(cell: Hex) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in hexes.corners(cell)) + "Z"


def _plate(words: str, fill: str, ink: str, size: float) -> Html:
    return markup(tag(words, (0, 0), fill, ink, size))


def _tag(
    scene: Scene[State], words: str, at: Point, fill: str = INK, ink: str = PAPER, size: float = 30
) -> Html:
    return h("g", scene.cache.of(_plate)(words, fill, ink, size), transform=placed(at))


def resumed(view: State, planned: Course) -> Shaping | None:
    """The rest of a link that was planned over several actions: as planned, or as near as is still legal."""
    for link in view.unfinished(view.actor):
        for first in range(len(planned) - 2):
            if planned[first : first + 2] == link.path[-2:] and planned[-1] in view.board.city_at:
                cheapest = Shaping(link.path[-2:], planned[-1])
                try:
                    cheapest = cheapest.routed(view)
                    if cheapest.course != planned[first:]:
                        return replace(cheapest, through=planned[first + 1 : -1]).routed(view)
                except IllegalAction:
                    pass
                return cheapest if cheapest.course else None
    return None
