"""Between trips: rolling a destination, declaring, and naming a region."""

from collections.abc import Sequence

from roundhouse.core.geometry import Point
from roundhouse.core.html import Html, h, join
from roundhouse.core.intents import Common, Intent, Play
from roundhouse.core.modes import Confirmed, Mode, Prompt
from roundhouse.core.screen import Scene
from roundhouse.core.seats import Seat
from roundhouse.core.values import Value
from roundhouse.core.widgets import button, choice, heading, hint, no_way_back, player, warning
from roundhouse.core.words import count, money
from roundhouse.games.baron.analysis.regions import prospect, remoteness
from roundhouse.games.baron.analysis.routes import CHEAPEST, best_route
from roundhouse.games.baron.drawing import marks
from roundhouse.games.baron.drawing.dice import looked_up
from roundhouse.games.baron.rules import declaring
from roundhouse.games.baron.rules.actions import NameRegion, Roll, Swap
from roundhouse.games.baron.rules.board import REGIONS
from roundhouse.games.baron.rules.state import Bonus, State
from roundhouse.games.baron.rules.track import distances
from roundhouse.games.baron.screen.intents import Do, PickRegion
from roundhouse.games.baron.screen.pointing import dot_near
from roundhouse.games.baron.text import fortune_text, percent, roughly, turns_text


class Departure(Value, Mode[State]):
    advises_roll: bool = False

    def suggesting(self, view: State, action: object) -> "Departure":
        return Departure(isinstance(action, Roll))

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> "Mode[State] | Confirmed":
        return self

    def prompt(self, scene: Scene[State]) -> Prompt:
        view = scene.view
        if declaring.why_not_declare(view):
            return self._rolling(view, scene.seats)
        prompt = self._declaring(view, scene.seats)
        words = (
            prompt.words,
            not declaring.is_forced(view)
            and no_way_back(
                "Rolling a destination shows new dice"
                if view.edition.version == 1 or declaring.at_home(view)
                else "Either choice rolls the dice"
            ),
        )
        return prompt._replace(words=words, buttons=self._declare_or_roll(view))

    def _rolling(self, view: State, seats: Sequence[Seat]) -> Prompt:
        me = view.player
        if me.declared:
            asks, label = "needs an alternate destination", "Roll the alternate"
            advice = "You go there instead if you are caught, or fall short."
        else:
            asks, label = f"is in {me.origin}", "Roll a destination"
            goal = fortune_text(view.rules.goal, view.rules.by_net_worth)
            advice = f"Earn {goal}, then get home to {me.home} to win."
            if view.bonus is Bonus.DUE:
                advice = "Your bonus roll starts the next trip."
        focus, names = marks.looking_at(view, [me.dot])
        return Prompt(
            join(heading(seats[view.turn], asks), hint(advice)),
            button(
                label,
                Play("roll"),
                primary=True,
                key="Enter",
                tip="Roll for a region, then for a city in it.",
            ),
            over=names,
            focus=focus,
        )

    def _declare_or_roll(self, view: State) -> Html:
        rolls, forced = self.advises_roll, declaring.is_forced(view)
        why_not = f"You arrived with {money(view.rules.must_declare_at)} or more." if forced else ""
        roll = button("Roll a destination", Play("roll"), primary=rolls, why_not=why_not)
        if declaring.at_home(view):
            return join(roll, button("Declare and win", Play("declare"), primary=not rolls, key="Enter"))
        return join(
            roll, button("Declare", Play("declare"), primary=not rolls, tip="Run for home, to win there.")
        )

    def _declaring(self, view: State, seats: Sequence[Seat]) -> Prompt:
        seat, me = view.turn, view.player
        board, forced = view.rules.board, declaring.is_forced(view)
        title = heading(seats[seat], "must declare" if forced else "may declare")
        if declaring.at_home(view):
            return Prompt(
                join(
                    title,
                    hint(
                        f"You are at home with {fortune_text(view.fortune(seat), view.rules.by_net_worth)}."
                    ),
                )
            )
        running = view.copy()
        running.update(seat, declared=True)
        way, spare = best_route(running, seat, CHEAPEST), view.surplus(seat)
        gap, rival = min(
            (distances(board, view.players[rival].dot)[step.end], rival)
            for rival in view.rivals(seat)
            for step in way.path
        )
        prompt = join(
            title,
            h(
                "p",
                f"Home to {me.home} is {count(len(way.path), 'dot')} the cheapest way: about"
                f" {turns_text(way.turns)} and {roughly(way.fees)} in fees. You can spare {money(spare)}.",
            ),
            way.fees > spare and warning(f"The fees will probably take you below {money(view.rules.goal)}."),
            hint(
                "A rival who catches you takes"
                f" {'up to ' if view.rules.by_net_worth else ''}{money(view.rules.rover_prize)}. ",
                player(seats[rival]),
                f" is {count(gap, 'dot')} from that route." if gap else " is on that route.",
            ),
        )
        focus, names = marks.looking_at(view, [way.path[-1].end, me.dot, *(step.end for step in way.path)])
        return Prompt(
            prompt,
            under={"route": marks.route(view, seats, (), way.path)},
            over=names,
            focus=focus,
        )


class Swapping(Value, Mode[State]):
    advises_swap: bool = False

    def suggesting(self, view: State, action: object) -> "Swapping":
        return Swapping(action == Swap())

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> "Mode[State] | Confirmed":
        return self

    def prompt(self, scene: Scene[State]) -> Prompt:
        view, home, city = scene.view, scene.view.player.home, str(scene.view.player.destination)
        words = join(
            heading(scene.seats[view.turn], "may swap home and destination"),
            hint(
                f"The trip pays the same either way. The last run home averages {remoteness(view, home):.0f}"
                f" dots to {home}, and {remoteness(view, city):.0f} to {city}."
            ),
            no_way_back("Either choice rolls the dice"),
        )
        swaps = self.advises_swap
        buttons = (
            button(
                h("span", "Swap", h("small", f"home in {city}")),
                Play("swap"),
                primary=swaps,
                key="" if not swaps else "Enter",
            ),
            button(
                h("span", "Keep", h("small", f"home in {home}")),
                Play("roll"),
                primary=not swaps,
                key="" if swaps else "Enter",
            ),
        )
        focus, names = marks.looking_at(view, [view.rules.dot_of(city), view.player.dot])
        return Prompt(words, buttons, over=names, focus=focus)


class Naming(Value, Mode[State]):
    region: str = ""

    def suggesting(self, view: State, action: object) -> "Naming":
        return Naming(action.region if isinstance(action, NameRegion) else "")

    def prompt(self, scene: Scene[State]) -> Prompt:
        view, board = scene.view, scene.view.rules.board
        prospects = {region: prospect(view, region, CHEAPEST) for region in REGIONS}
        rows = (
            choice(
                h(
                    "span.grow",
                    h("b", region),
                    h("small", f"Pays {roughly(ahead.payoff)}, fees {roughly(ahead.cost)}"),
                    ahead.lost_turn > 0
                    and not view.player.declared
                    and h("small.bad", f"{percent(ahead.lost_turn)} to lose the turn"),
                ),
                do=PickRegion(region),
                chosen=region == self.region,
                tip="The average payoff of a trip there, and the average fees on the cheapest way.",
            )
            for region, ahead in prospects.items()
        )
        prompt = join(
            heading(scene.seats[view.turn], "may name any region"),
            h("div.regions", rows, looked_up(view.throws[0], board.cities[view.player.origin].region)),
            hint("Payoffs and fees are averages over each region's cities."),
            no_way_back("Confirming rolls the city"),
        )
        label = f"Roll a city: {self.region}" if self.region else "Roll a city"
        why_not = "" if self.region else "Pick a region first."
        cities = [city.dot for city in board.cities.values() if city.region == self.region]
        focus, names = marks.looking_at(view, cities or [view.player.dot])
        return Prompt(
            prompt,
            button(label, Do.CONFIRM, primary=True, why_not=why_not, key="Enter"),
            over={"picks": marks.rings(board, cities), **names},
            focus=focus,
        )

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> "Mode[State] | Confirmed":
        board = scene.view.rules.board
        match intent:
            case PickRegion(region):
                return Naming(region)
            case Common.BOARD if (dot := dot_near(board, at)) is not None:
                return Naming(board.dots[dot].region)
            case Do.CONFIRM if self.region:
                return Confirmed([NameRegion(self.region)])
        return self
