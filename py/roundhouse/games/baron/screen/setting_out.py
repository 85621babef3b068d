"""Between trips: rolling a destination, declaring, and naming a region."""

from collections.abc import Sequence

from roundhouse.core.geometry import Point
from roundhouse.core.html import Html, h, join
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import button, choice, heading, hint, player, warning
from roundhouse.core.words import count, money
from roundhouse.games.baron import declaring
from roundhouse.games.baron.actions import Action, NameRegion, Roll
from roundhouse.games.baron.board import REGIONS
from roundhouse.games.baron.dice import looked_up
from roundhouse.games.baron.picture import around
from roundhouse.games.baron.regions import prospect
from roundhouse.games.baron.routes import CHEAPEST, best_route
from roundhouse.games.baron.screen import marks
from roundhouse.games.baron.screen.desk import Ask, dot_near
from roundhouse.games.baron.state import Bonus, State
from roundhouse.games.baron.track import distances
from roundhouse.games.baron.wording import percent, roughly, turns_text


class Departure:
    def __init__(self, view: State, seats: Sequence[Seat]) -> None:
        self._view, self._seats = view, seats
        self._may_declare, self._roll_hinted = not declaring.why_not_declare(view), False
        self._ask = self._declaring() if self._may_declare else self._rolling()

    def ask(self) -> Ask:
        return self._ask._replace(buttons=self._declare_or_roll()) if self._may_declare else self._ask

    def suggest(self, action: object) -> None:
        self._roll_hinted = isinstance(action, Roll)

    def tap(self, verb: str, rest: str, at: Point | None) -> Sequence[Action]:
        return ()

    def _rolling(self) -> Ask:
        view, me = self._view, self._view.player
        if me.declared:
            asks, label = "needs an alternate destination", "Roll the alternate"
            advice = "You go there instead if you are caught, or fall short."
        else:
            asks, label = f"is in {me.origin}", "Roll a destination"
            advice = f"Earn {money(view.rules.goal)}, then get home to {me.home} to win."
            if view.bonus is Bonus.DUE:
                advice = "Your bonus roll starts the next trip."
        return Ask(
            join(heading(self._seats[view.turn], asks), hint(advice)),
            button(
                label, "play roll", primary=True, key="Enter", tip="Roll for a region, then for a city in it."
            ),
            focus=around(view.rules.board, [me.dot]),
        )

    def _declare_or_roll(self) -> Html:
        view, rolls = self._view, self._roll_hinted
        forced = declaring.is_forced(view)
        why_not = f"You arrived with {money(view.rules.must_declare_at)} or more." if forced else ""
        roll = button("Roll a destination", "play roll", primary=rolls, why_not=why_not)
        if declaring.at_home(view):
            return join(roll, button("Declare and win", "play declare", primary=not rolls, key="Enter"))
        return join(
            roll, button("Declare", "play declare", primary=not rolls, tip="Run for home, to win there.")
        )

    def _declaring(self) -> Ask:
        view, seat, me = self._view, self._view.turn, self._view.player
        board, forced = view.rules.board, declaring.is_forced(view)
        title = heading(self._seats[seat], "must declare" if forced else "may declare")
        if declaring.at_home(view):
            return Ask(join(title, hint(f"You are at home with {money(me.cash)}.")))
        running = view.copy()
        running.update(seat, declared=True)
        way, spare = best_route(running, seat, CHEAPEST), me.cash - view.rules.goal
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
                f"A rival who catches you takes {money(view.rules.rover_prize)}. ",
                player(self._seats[rival]),
                f" is {count(gap, 'dot')} from that route." if gap else " is on that route.",
            ),
        )
        return Ask(
            prompt,
            route=marks.route(view, self._seats, (), way.path),
            focus=around(board, [me.dot, *(step.end for step in way.path)]),
        )


class Naming:
    def __init__(self, view: State, seats: Sequence[Seat]) -> None:
        self._view, self._seat = view, seats[view.turn]
        self._prospects = {region: prospect(view, region, CHEAPEST) for region in REGIONS}
        self._picked = ""

    def suggest(self, action: object) -> None:
        if isinstance(action, NameRegion):
            self._picked = action.region

    def ask(self) -> Ask:
        view, board = self._view, self._view.rules.board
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
                do=f"region {region}",
                chosen=region == self._picked,
                tip="The average payoff of a trip there, and the average fees on the cheapest way.",
            )
            for region, ahead in self._prospects.items()
        )
        prompt = join(
            heading(self._seat, "may name any region"),
            h("div.regions", rows, looked_up(view.throws[0], board.cities[view.player.origin].region)),
            hint("Payoffs and fees are averages over each region's cities."),
        )
        label = f"Roll a city: {self._picked}" if self._picked else "Roll a city"
        why_not = "" if self._picked else "Pick a region first."
        cities = [city.dot for city in board.cities.values() if city.region == self._picked]
        return Ask(
            prompt,
            button(label, "confirm", primary=True, why_not=why_not, key="Enter"),
            top=marks.rings(board, cities),
            focus=around(board, cities or [view.player.dot]),
        )

    def tap(self, verb: str, rest: str, at: Point | None) -> Sequence[Action]:
        board = self._view.rules.board
        if verb == "region" and rest in REGIONS:
            self._picked = rest
        elif verb == "board" and (dot := dot_near(board, at)) is not None:
            self._picked = board.dots[dot].region
        elif verb == "confirm" and self._picked:
            return [NameRegion(self._picked)]
        return ()
