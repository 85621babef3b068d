"""Building: choose two cities, and reshape the course that is offered."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

from roundhouse.core.drawing import INK, PAPER, group, markup, pen, placed, stroke, tag
from roundhouse.core.errors import IllegalAction
from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import button, hint, toggle, warning
from roundhouse.core.words import count, listed, money
from roundhouse.games.europe import cards, hexes, survey
from roundhouse.games.europe.board import MOUNTAIN, PLAINS, WATER, edge
from roundhouse.games.europe.hexes import Hex
from roundhouse.games.europe.pieces import rails, towns
from roundhouse.games.europe.rules import goods, track, turns
from roundhouse.games.europe.screen import marks
from roundhouse.games.europe.screen.mode import CANCEL, Ask, Mode, city_list, price_line, tapped_city
from roundhouse.games.europe.state import State
from roundhouse.games.europe.survey import Course

_NEIGHBOURS = 7
_TERRAIN = {PLAINS: ("plain", ""), WATER: ("water", "water"), MOUNTAIN: ("mountain", "")}


def _origin(view: State, start: Course) -> str:
    begun = track.open_end(view, start)
    return begun.start if begun else view.board.city_at[start[0]]


def start_at(view: State, intent: str, cell: Hex | None) -> "Mode | None":
    """The mode for a tap on a city, or on the open end of the mover's own link."""
    if city := tapped_city(view, intent, cell):
        track.check_charter(view, city)
        return ChoosingGoal.of(view, (view.board.cities[city].at,))
    for link in view.unfinished(view.actor):
        if cell in link.path[-2:] or intent == f"carry on {link.path[-2]} {link.path[-1]}":
            return ChoosingGoal.of(view, link.path[-2:])
    return None


def open_ends(view: State) -> Child:
    return [
        button(
            f"Finish the link from {link.start}", f"carry on {link.path[-2]} {link.path[-1]}", primary=True
        )
        for link in view.unfinished(view.actor)
    ]


@dataclass(frozen=True)
class ChoosingStart:
    def ask(self, view: State, seats: Sequence[Seat]) -> Ask:
        body = hint("Tap the city to start from, then the city to reach."), open_ends(view)
        return Ask("builds", (body, city_list(view.board.cities, "Or choose a city")), CANCEL)

    def tap(self, view: State, intent: str, cell: Hex | None) -> Mode:
        if mode := start_at(view, intent, cell):
            return mode
        raise IllegalAction("Track starts at a city, or at the open end of your own link.")


@dataclass(frozen=True)
class ChoosingGoal:
    start: Course
    nearest: tuple[Course, ...]

    @classmethod
    def of(cls, view: State, start: Course) -> "ChoosingGoal":
        origin, city_at = _origin(view, start), view.board.city_at
        courses = (
            course
            for course in survey.courses(view, start)
            if not track.why_not_between(view, origin, city_at[course[-1]], begun=len(start) > 1)
        )
        return cls(start, tuple(islice(courses, _NEIGHBOURS)))

    def ask(self, view: State, seats: Sequence[Seat]) -> Ask:
        board, origin = view.board, _origin(view, self.start)
        offers = [(board.city_at[course[-1]], track.price(board, course)) for course in self.nearest]
        chips = (
            button(
                [name, h("small", marks.thousands(price))],
                f"city {name}",
                tip=f"The cheapest track to {name} costs {money(price)}.",
            )
            for name, price in offers
        )
        cubes = [
            button(
                [towns.cube_icon(colour), f"Deliver {colour}"],
                f"cube {colour} {city}",
                tip="See this cube’s routes instead of building.",
            )
            for city, colour in goods.deliverable(view)
            if city == origin and len(self.start) == 1
        ]
        tags = (
            tag(marks.thousands(price), hexes.towards(board.cities[name].at, 1.5, 52))
            for name, price in offers
        )
        rings = (marks.ring(course[-1], strong=False) for course in self.nearest)
        advice = "Tap the city to reach." if offers else "No track can be laid from here: every way is taken."
        return Ask(
            f"builds from {origin}",
            (hint(advice), h("div.chips", chips, offers and city_list(view.board.cities, "Further"))),
            (CANCEL, h("div.chips.grow", cubes)),
            on_track={"choice": markup(marks.ring(self.start[0]), *rings)},
            on_top={"prices": markup(*tags)},
            focus=marks.around([self.start[0], *(course[-1] for course in self.nearest[:3])]),
        )

    def tap(self, view: State, intent: str, cell: Hex | None) -> Mode:
        city = tapped_city(view, intent, cell)
        if city is None:
            raise IllegalAction(
                "Tap the city that the link should reach. You can reshape its course after that."
            )
        goal = view.board.cities[city].at
        return ChoosingStart() if (goal,) == self.start else Shaping(self.start, goal).surveyed(view)


@dataclass(frozen=True)
class Shaping:
    start: Course
    goal: Hex
    through: tuple[Hex, ...] = ()
    avoid: tuple[Hex, ...] = ()
    tunnel: bool = False
    hurried: bool = False  # it saves an action, though it costs more
    course: Course = ()
    quicker: Course = ()
    saving: int = 0  # by using a Tunnel Engineer in this action

    def _cheapest(self, view: State, most_tiles: int = survey.ANY_LENGTH) -> Course:
        found = survey.courses(
            view,
            self.start,
            goal=self.goal,
            through=self.through,
            avoid=self.avoid,
            tunnel=self.tunnel,
            most_tiles=most_tiles,
        )
        return next(found, ())

    def surveyed(self, view: State) -> "Shaping":
        origin, goal = _origin(view, self.start), view.board.city_at[self.goal]
        if reason := track.why_not_between(view, origin, goal, begun=len(self.start) > 1):
            raise IllegalAction(reason)
        if not (course := self._cheapest(view)):
            how = " that way. Track bends gently, and uses each side of a hex once" * bool(
                self.through or self.avoid
            )
            raise IllegalAction(f"No track can reach {goal} from {origin}{how}.")
        fewer = len(survey.stages(course)) - 1
        quicker = self._cheapest(view, fewer * track.MOST_TILES) if 0 < fewer <= turns.ROUNDS else ()
        saving = 0
        if cards.TUNNEL_ENGINEER in view.player.cards:
            without, using = (replace(self, tunnel=tunnel)._cheapest(view) for tunnel in (False, True))
            saving = sum(_prices(view, without, tunnel=False)) - sum(_prices(view, using, tunnel=True))
        course = quicker if self.hurried and quicker else course
        return replace(self, course=course, quicker=quicker, saving=saving)

    def _by_way_of(self, view: State, cell: Hex) -> "Shaping":
        """Through one more hex, in whichever order is cheapest; or through that hex alone if it must be."""
        pins = self.through
        for orders in [(*pins[:i], cell, *pins[i:]) for i in range(len(pins) + 1)], [(cell,)]:
            ways = [(replace(self, through=order)._cheapest(view), order) for order in orders]
            if found := [
                (track.price(view.board, course), len(course), order) for course, order in ways if course
            ]:
                return replace(self, through=min(found)[2]).surveyed(view)
        raise IllegalAction("No track can pass through that hex on the way.")

    def tap(self, view: State, intent: str, cell: Hex | None) -> Mode:
        if intent == "tunnel":
            return replace(self, tunnel=not self.tunnel).surveyed(view)
        if intent == "hurry":
            return replace(self, hurried=not self.hurried).surveyed(view)
        if intent == "straighten":
            return replace(self, through=(), avoid=()).surveyed(view)
        if cell is None or cell not in view.board.terrain:
            raise IllegalAction("No track can be laid there.")
        if cell in (self.start[0], self.goal):
            return ChoosingGoal.of(view, self.start)
        if cell in view.board.city_at:
            return Shaping(self.start, cell, tunnel=self.tunnel).surveyed(view)
        if cell in self.through or cell in self.avoid:
            through, avoid = (
                tuple(other for other in kept if other != cell) for kept in (self.through, self.avoid)
            )
            return replace(self, through=through, avoid=avoid).surveyed(view)
        if cell in self.course:
            return replace(self, avoid=(*self.avoid, cell)).surveyed(view)
        return self._by_way_of(view, cell)

    def ask(self, view: State, seats: Sequence[Seat]) -> Ask:
        board, stages = view.board, survey.stages(self.course)
        prices = _prices(view, self.course, tunnel=self.tunnel)
        tunnel = prices[0] < track.price(board, stages[0])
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
            bool(self.quicker)
            and toggle(
                "Fewer actions",
                "hurry",
                on=self.hurried,
                tip="A shorter course, which costs more and saves an action.",
            ),
            (self.saving > 0 or self.tunnel)
            and toggle(
                f"Tunnel Engineer: saves {money(self.saving)}",
                "tunnel",
                on=self.tunnel,
                tip="Use the card up on this action’s mountains and ridges.",
            ),
            bool(self.through or self.avoid)
            and button("Cheapest again", "straighten", tip="Forget the hexes that you tapped."),
        ]
        advice = hint(self._make_up(view), ". Tap a hex to route through it, or a tile to avoid it.")
        first = track.build_along(board, stages[0], tunnel=tunnel)
        label = "Build" if len(stages) == 1 else f"Lay {len(stages[0]) - 2} tiles"
        return Ask(
            f"builds {_origin(view, self.start)}–{board.city_at[self.goal]}",
            (notes, any(switches) and h("div.chips", switches), advice),
            (
                CANCEL,
                button(
                    f"{label} for {money(prices[0])}",
                    f"play {first}",
                    primary=True,
                    key="Enter",
                    tip="Lay the track as the map shows it.",
                ),
            ),
            on_track={
                "plan": self._drawn(view, seats[view.actor].colour, stages, tunnel=tunnel),
                "choice": markup(marks.ring(self.start[0]), marks.ring(self.goal)),
            },
            focus=marks.around(self.course),
        )

    def _make_up(self, view: State) -> str:
        kinds = [view.board.terrain[cell] for cell in self.course[1:-1]]
        parts = [count(kinds.count(kind), *words) for kind, words in _TERRAIN.items() if kind in kinds]
        ridges = track.ridges_crossed(view.board, self.course)
        return listed([*parts, count(ridges, "ridge")] if ridges else parts)

    def _drawn(self, view: State, colour: str, stages: Sequence[Course], *, tunnel: bool) -> str:
        board = view.board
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
                price = track.tile_price(board, cell, tunnel=tunnel and not number)
                fill, ink = (towns.GLOW, INK) if cell in self.through else (INK, PAPER)
                tags.append(h("g", _tag(f"{price // 1000}", fill, ink, 27), transform=placed(at)))
        for step, at in enumerate(rails.points_along(self.course)[::2]):
            if edge(*self.course[step : step + 2]) in board.ridges and (step or len(self.start) == 1):
                price = track.TUNNEL_PRICE if tunnel and step <= track.MOST_TILES else track.RIDGE_PRICE
                tags.append(h("g", _tag(f"+{price // 1000}", "#7a3b10", PAPER, 25), transform=placed(at)))
        for x, y in map(hexes.centre, self.avoid):
            cross = f"M{x - 20:.0f} {y - 20:.0f}l40 40m0-40l-40 40"
            tags.append(markup(stroke(cross, PAPER, 16), stroke(cross, "#c0281c", 9)))
        return join(markup(*parts), tags)


def _outline(cell: Hex) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in hexes.corners(cell)) + "Z"


@lru_cache(maxsize=32)
def _tag(text: str, fill: str, ink: str, size: float) -> Html:
    return markup(tag(text, (0, 0), fill, ink, size))


def _prices(view: State, course: Course, *, tunnel: bool) -> list[int]:
    """For each action. A Tunnel Engineer serves for the first alone."""
    return [
        track.price(view.board, stage, tunnel=tunnel and not i)
        for i, stage in enumerate(survey.stages(course))
    ]


def resumed(view: State, planned: Course) -> Shaping | None:
    """The rest of a link that was planned over several actions: as planned, or as near as is still legal."""
    for link in view.unfinished(view.actor):
        for first in range(len(planned) - 2):
            if planned[first : first + 2] == link.path[-2:] and planned[-1] in view.board.city_at:
                cheapest = Shaping(link.path[-2:], planned[-1])
                try:
                    cheapest = cheapest.surveyed(view)
                    if cheapest.course != planned[first:]:
                        return replace(cheapest, through=planned[first + 1 : -1]).surveyed(view)
                except IllegalAction:
                    pass
                return cheapest if cheapest.course else None
    return None
