"""On a trip: choosing a route, steering dot by dot, and moving."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from roundhouse.core.errors import IllegalAction
from roundhouse.core.geometry import Point
from roundhouse.core.html import NOTHING, Html, h, join
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import button, choice, heading, hint, sentence, warning
from roundhouse.core.words import count, listed, money
from roundhouse.games.baron import rovers
from roundhouse.games.baron.actions import Action, Move, Roll, parse
from roundhouse.games.baron.declaring import caught_by
from roundhouse.games.baron.dice import dice
from roundhouse.games.baron.fees import bill_text, ridden
from roundhouse.games.baron.picture import around
from roundhouse.games.baron.routes import Route, best_route, cash_after, steps_to
from roundhouse.games.baron.screen import marks
from roundhouse.games.baron.screen.desk import Ask, dot_near
from roundhouse.games.baron.screen.offers import (
    ROVER,
    TASTES,
    TOO_DEAR,
    USUAL,
    Offer,
    Run,
    fees_after,
    offers,
    preferred,
    this_move,
    trouble,
)
from roundhouse.games.baron.screen.reports import destination_dice, trip_line
from roundhouse.games.baron.state import Bonus, Phase, State
from roundhouse.games.baron.track import Path, Step, Walk, steps_from
from roundhouse.games.baron.wording import bearing, fee_text, percent, place_name, roughly, turns_text

_ROUTES = {
    "Cheapest": "The route with the least to pay in fees.",
    "Fastest": "The route with the fewest dots.",
    "Cheapest and fastest": "No route is shorter, or has less to pay.",
    USUAL: "A route that weighs fees against time.",
    ROVER: "Catch a player who has declared.",
}
_RUN = "Keep rolling and moving along this route, until you arrive or something needs you."


@dataclass(slots=True)
class Orders:
    """What a person has told the screen that outlasts one move."""

    taste: str = USUAL
    run: Run | None = None
    planned: tuple[State, list[Offer]] | None = None  # a position is shown again for each hint


class Travel:
    def __init__(self, view: State, seats: Sequence[Seat], orders: Orders, draft: str) -> None:
        self._view, self._seats, self._orders, self._board = view, seats, orders, view.rules.board
        self._rolled = view.phase is Phase.MOVE
        if orders.planned is None or orders.planned[0] != view:
            orders.planned = view, offers(view, view.turn)
        self._offers = orders.planned[1]
        self._offer = preferred(view, self._offers, orders.taste)
        self._picked: Path | None = None  # the steps chosen so far, while picking dot by dot
        self._route = self._offer.route
        self._stopped = ""
        if orders.run and self._rolled:
            self._stopped = orders.run.surprise(view, self._offer, orders.taste)
            orders.run = (
                None if self._stopped else orders.run.further(view, self._route.path[sum(view.dice) :])
            )
        if draft and self._rolled:
            self._restore(draft)

    def _restore(self, draft: str) -> None:
        with suppress(IllegalAction):
            move = parse(self._view, draft)
            walk = Walk.of(self._view)
            if isinstance(move, Move) and all(
                step in walk.after(move.path[:taken]).next_steps() for taken, step in enumerate(move.path)
            ):
                self._pick(move.path)

    @property
    def _move(self) -> Path:
        return this_move(self._view, self._route.path) if self._rolled else ()

    def automatic(self) -> Action | None:
        return Move(self._move) if self._rolled and self._orders.run else None

    def suggest(self, action: object) -> None:
        if not isinstance(action, Move):
            return
        for offer in self._offers:
            if this_move(self._view, offer.route.path) == action.path:
                self._offer, self._route, self._picked = offer, offer.route, None
                return
        self._pick(action.path)

    def _pick(self, path: Path) -> None:
        self._picked = path
        self._route = best_route(self._view, self._view.turn, TASTES[self._orders.taste], path)

    def tap(self, verb: str, rest: str, at: Point | None) -> Sequence[Action]:
        if verb == "route":
            self._offer = next((offer for offer in self._offers if offer.label == rest), self._offer)
            self._picked, self._route = None, self._offer.route
            if self._offer.label in TASTES:
                self._orders.taste = self._offer.label
        elif verb == "run" and self._rolled and trouble(self._view, self._move):
            self._stopped = TOO_DEAR
        elif verb in ("go", "run"):
            if verb == "run":
                self._orders.run = Run.starting(self._view, self._route.path[len(self._move) :])
            return [Move(self._move) if self._rolled else Roll()]
        elif self._rolled:
            self._steer(verb, rest, at)
        return ()

    def _steer(self, verb: str, rest: str, at: Point | None) -> None:
        picked = self._picked or ()
        if verb == "steer":
            self._picked = ()
        elif verb == "back" and picked:
            self._pick(picked[:-1])
        elif verb == "back":
            self._picked, self._route = None, self._offer.route
        elif verb == "step":
            for step in Walk.of(self._view).after(picked).next_steps():
                if str(step.section) == rest:
                    self._pick((*picked, step))
        elif verb == "board" and (dot := dot_near(self._board, at)) is not None:
            self._pick(self._through(dot))

    def _through(self, dot: int) -> Path:
        """The picked steps after a tap on a dot: back to it if it is behind, or else on to it."""
        view, picked = self._view, self._picked or ()
        walk = Walk.of(view).after(picked)
        ahead = [step for step in walk.next_steps() if step.end == dot]
        if ahead:
            return (*picked, min(ahead, key=lambda step: fees_after(view, (*picked, step))))
        behind = [view.player.dot, *(step.end for step in picked)]
        if dot in behind:
            return picked[: behind.index(dot)]
        if path := steps_to(view, dot, picked) or steps_to(view, dot):
            return path
        for step in steps_from(self._board)[walk.dot]:
            if step.end == dot and not walk.done:
                raise IllegalAction(walk.why_not(step, str(view.bound_for(view.turn))))
        raise IllegalAction(f"No legal move of {sum(view.dice)} gets to {place_name(self._board, dot)}.")

    def ask(self) -> Ask:
        view, board, move, path = self._view, self._board, self._move, self._route.path
        steering = self._picked is not None
        options = Walk.of(view).after(self._picked).next_steps() if self._picked is not None else []
        prompt = join(
            self._heading(),
            not self._rolled and destination_dice(view),
            self._stopped and warning(f"The run has stopped: {self._stopped}."),
            self._warning(),
            self._next_steps(options) if steering else h("div.routes", map(self._card, self._offers)),
            self._rolled and self._fees(),
            trip_line(view, view.turn),
        )
        # The view stays put while the player steers, so that the dots do not slide from under a finger.
        shown = this_move(view, self._offer.route.path) if self._rolled else path
        return Ask(
            prompt,
            self._buttons(),
            route=marks.route(view, self._seats, move, path[len(move) :]),
            top=marks.rings(board, (step.end for step in options))
            + (marks.stop(board.dots[move[-1].end].at) if move else ""),
            focus=around(board, [view.player.dot, *(step.end for step in shown)]),
            draft=str(Move(self._picked)) if self._picked else "",
        )

    def _heading(self) -> Html:
        view, seat = self._view, self._seats[self._view.turn]
        city = f"{'home to' if view.player.declared else 'for'} {view.bound_for(view.turn)}"
        if not self._rolled:
            return heading(seat, f"is bound {city}")
        bonus = {Bonus.NONE: "", Bonus.DUE: " + bonus roll", Bonus.TAKEN: " bonus roll"}[view.bonus]
        return heading(seat, dice(view.dice), f" {sum(view.dice)}, bound {city}", h("small", bonus))

    def _prize(self, move: Path) -> int:
        return self._view.rules.rover_prize * len(caught_by(self._view, move))

    def _card(self, offer: Offer) -> Html:
        route = offer.route
        prize = self._prize(this_move(self._view, route.path)) if ROVER in offer.names else 0
        return choice(
            h("b", offer.label),
            h(
                "small",
                f"Takes {money(prize)}"
                if prize
                else f"{turns_text(route.turns)}, {count(len(route.path), 'dot')}",
            ),
            h("small", f"{roughly(route.fees)} in fees"),
            do=f"route {offer.label}",
            chosen=offer == self._offer,
            tip=f"{_ROUTES[offer.label]} Turns and fees are averages for the rest of the trip.",
        )

    def _next_steps(self, options: Sequence[Step]) -> Html:
        view, picked, route = self._view, self._picked or (), self._route
        so_far = fees_after(view, picked)

        def label(step: Step) -> Html:
            more = fees_after(view, (*picked, step)) - so_far
            words = (
                h("b", step.code, " ", bearing(self._board, step.start, step.end)),
                h("small", place_name(self._board, step.end), more > 0 and f", +{money(more)}"),
            )
            return choice(
                h("span", words),
                do=f"step {step.section}",
                tip=f"Go one dot by the {self._board.railroads[step.railroad].name}.",
            )

        return join(
            h("div.steps", map(label, options)) if options else None,
            hint(
                f"{len(picked)} of {len(self._move)} dots picked. ",
                "Tap the next, or one further on. " if options else "",
                _outlook(route),
            ),
        )

    def _fees(self) -> Html:
        view, move = self._view, self._move
        bill = ridden(view, move)[0]
        lines = listed(dict.fromkeys(step.code for step in move))
        fees = sentence(f"{bill_text(bill)}.", self._seats) if any(bill) else "nothing to pay."
        return h("p.fees", f"This turn, by the {lines}: ", fees)

    def _warning(self) -> Html:
        view, move = self._view, self._move
        if not move:
            return NOTHING
        if words := trouble(view, move):
            return warning(words)
        exposed = view.player.declared and move != self._route.path and view.bonus is not Bonus.DUE
        if exposed and (danger := rovers.danger(view, view.turn, move[-1].end)):
            return warning(f"Stopping there, a rival has up to a {percent(danger)} chance to catch you.")
        return NOTHING

    def _buttons(self) -> Html:
        view, move = self._view, self._move
        run = button(
            "Run home" if view.player.declared else "Run to my destination", "run", key="R", tip=_RUN
        )
        if not self._rolled:
            return join(run, button("Roll to move", "go", primary=True, key="Enter"))
        arrives = move == self._route.path
        prize, result = self._prize(move), fee_text(fees_after(view, move))
        if prize:
            result = f"take {money(prize)}, {result}"
        elif cash_after(view, move) < 0:
            result = f"and {'have to sell' if view.turn in view.owners else 'go bankrupt'}"
        label = h(
            "span", ROVER if prize else "Arrive" if arrives else f"Move {len(move)}", h("small", result)
        )
        return join(
            button("Pick dots", "steer", key="P", tip="Choose your own way, dot by dot.")
            if self._picked is None
            else button("Back", "back", key="Backspace", tip="Take back the last dot."),
            not (arrives or prize or trouble(view, move)) and run,
            button(
                label,
                "go",
                primary=True,
                key="Enter",
                tip="Move as the map shows. Fees are paid when your turn ends.",
            ),
        )


def _outlook(route: Route) -> str:
    return f"This way: {turns_text(route.turns)} and {roughly(route.fees)} in fees."
