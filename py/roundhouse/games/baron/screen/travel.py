"""On a trip: choosing a route, steering dot by dot, and moving."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from math import atan2, tau

from roundhouse.core.errors import IllegalAction
from roundhouse.core.geometry import Point
from roundhouse.core.html import NOTHING, Html, h, join
from roundhouse.core.intents import Common, Intent
from roundhouse.core.modes import Confirmed, Mode, Prompt
from roundhouse.core.screen import Scene
from roundhouse.core.seats import Seat
from roundhouse.core.values import Value
from roundhouse.core.widgets import button, choice, heading, hint, sentence, warning
from roundhouse.core.words import count, money
from roundhouse.games.baron.analysis import rovers
from roundhouse.games.baron.analysis.offers import (
    PREFERENCES,
    Aim,
    Offer,
    fees_after,
    offers,
    preferred,
    this_move,
    too_dear,
)
from roundhouse.games.baron.analysis.routes import Route, best_route, cash_after, priced, steps_to
from roundhouse.games.baron.drawing import marks
from roundhouse.games.baron.drawing.dice import dice
from roundhouse.games.baron.rules.actions import Action, Move, Roll
from roundhouse.games.baron.rules.board import Board, Path, Step
from roundhouse.games.baron.rules.declaring import prize_for
from roundhouse.games.baron.rules.fees import ridden
from roundhouse.games.baron.rules.notation import parse
from roundhouse.games.baron.rules.state import Bonus, Phase, State
from roundhouse.games.baron.rules.track import Walk
from roundhouse.games.baron.screen.intents import (
    Do,
    PickRoute,
    PickStep,
)
from roundhouse.games.baron.screen.pointing import dot_near
from roundhouse.games.baron.screen.reports import destination_dice, dice_follow, trip_line
from roundhouse.games.baron.screen.runs import TOO_DEAR, Run
from roundhouse.games.baron.text import bill_text, lines_ridden, out_of_reach, percent, roughly, turns_text

ROUTES = {
    Aim.CHEAPEST: ("Cheapest", "The route with the least to pay in fees."),
    Aim.FASTEST: ("Fastest", "The route with the fewest dots."),
    None: ("Cheapest and fastest", "No route is shorter, or has less to pay."),
    Aim.BALANCED: ("Balanced", "A route that weighs fees against time."),
    Aim.ROVER_PLAY: ("Rover play", "Catch a player who has declared."),
}
_RUN = "Roll and move along this route until you arrive or are needed. No roll can be taken back."
_COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


class Travel(Value, Mode[State]):
    offers: tuple[Offer, ...]
    aim: Aim
    offer: Offer
    route: Route  # the offer's, or the best that begins with the picked steps
    picked: Path | None = None  # the steps chosen so far, while picking dot by dot
    stopped: str = ""  # why a run has ended
    is_hint: bool = False

    @classmethod
    def begin(cls, view: State, aim: Aim, draft: str) -> "Travel":
        listed = offers(view)
        offer = preferred(view, listed, aim)
        travel = cls(listed, aim, offer, offer.route)
        picked = _drafted(view, draft) if draft and view.phase is Phase.MOVE else ()
        return travel._picking(view, picked) if picked else travel

    def draft(self) -> str:
        return str(Move(self.picked)) if self.picked else ""

    def on_run(self, view: State, run: Run) -> "Travel":
        return replace(self, stopped=run.surprise(view, self.offer, self.aim))

    def suggesting(self, view: State, action: object) -> "Travel":
        if not isinstance(action, Move):
            return replace(self._taking(preferred(view, self.offers)), is_hint=True)
        if len(action.path) > sum(view.dice):  # a plan, which goes on beyond this roll
            return replace(self._taking(Offer((), priced(view, view.turn, action.path))), is_hint=True)
        offer = next((o for o in self.offers if this_move(view, o.route.path) == action.path), None)
        return replace(self._taking(offer) if offer else self._picking(view, action.path), is_hint=True)

    def action(self, view: State) -> Action:
        return Move(self._move(view)) if view.phase is Phase.MOVE else Roll()

    def beyond(self, view: State) -> Path:
        """The route after this move."""
        return self.route.path[len(self._move(view)) :]

    def _move(self, view: State) -> Path:
        return this_move(view, self.route.path)

    def _taking(self, offer: Offer) -> "Travel":
        return replace(self, offer=offer, route=offer.route, picked=None, is_hint=False)

    def _picking(self, view: State, path: Path) -> "Travel":
        route = best_route(view, view.turn, PREFERENCES[self.aim], path)
        return replace(self, route=route, picked=path, is_hint=False)

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> "Mode[State] | Confirmed":
        view, picked = scene.view, self.picked or ()
        match intent:
            case PickRoute(index):
                offer = self.offers[index]
                aim = offer.aim if offer.aim is not None and offer.aim in PREFERENCES else self.aim
                return replace(self._taking(offer), aim=aim)
            case Do.RUN if view.phase is Phase.MOVE and too_dear(view, self._move(view)):
                return replace(self, stopped=TOO_DEAR)
            case Do.CONFIRM | Do.RUN:
                return Confirmed([self.action(view)])
            case _ if view.phase is not Phase.MOVE:
                return self
            case Do.PICK_DOTS:
                return replace(self, picked=(), is_hint=False)
            case Do.BACK:
                return self._picking(view, picked[:-1]) if picked else self._taking(self.offer)
            case PickStep(section):
                for step in Walk.of(view).after(picked).next_steps():
                    if step.section == section:
                        return self._picking(view, (*picked, step))
            case Common.BOARD if (dot := dot_near(view.rules.board, at)) is not None:
                return self._picking(view, _through(view, picked, dot))
        return self

    def prompt(self, scene: Scene[State]) -> Prompt:
        view, board, move = scene.view, scene.view.rules.board, self._move(scene.view)
        options = [] if self.picked is None else Walk.of(view).after(self.picked).next_steps()
        cards = (self._card(view, index) for index in range(len(self.offers)))
        words = join(
            _heading(view, scene.seats[view.turn]),
            not move and destination_dice(view),
            self.stopped and warning(f"The run has stopped: {self.stopped}."),
            self._warning(view, move) if move else None,
            h("div.routes", cards) if self.picked is None else self._next_steps(view, options),
            _fees(view, scene.seats, move) if move else None,
            trip_line(view, view.turn),
            not view.player.trips and hint("Run rolls and moves for you, until you arrive or are needed."),
            dice_follow(scene, Move(move)) if move else None,
        )
        stop = marks.stop(board.dots[move[-1].end].at) if move else ""
        # The view stays put while the player steers, so that the dots do not slide from under a finger.
        shown = this_move(view, self.offer.route.path) or self.route.path
        focus, names = marks.looking_at(view, [shown[-1].end, view.player.dot, *(step.end for step in shown)])
        return Prompt(
            words,
            self._buttons(view, move),
            under={"route": marks.route(view, scene.seats, move, self.beyond(view))},
            over={"picks": marks.rings(board, (step.end for step in options)) + stop, **names},
            focus=focus,
        )

    def _card(self, view: State, index: int) -> Html:
        offer = self.offers[index]
        route, (label, tip) = offer.route, ROUTES[offer.aim]
        prize = prize_for(view, this_move(view, route.path)) if offer.aim is Aim.ROVER_PLAY else 0
        length = f"{turns_text(route.turns)}, {count(len(route.path), 'dot')}"
        return choice(
            h("b.rover" if prize else "b", label),
            h("small", f"Takes {money(prize)}" if prize else length),
            h("small", f"{roughly(route.fees)} in fees"),
            do=PickRoute(index),
            chosen=offer == self.offer,
            tip=f"{tip} Turns and fees are averages for the rest of the trip.",
        )

    def _next_steps(self, view: State, options: Sequence[Step]) -> Html:
        board, picked = view.rules.board, self.picked or ()
        so_far = fees_after(view, picked)

        def label(step: Step) -> Html:
            more = fees_after(view, (*picked, step)) - so_far
            words = (
                h("b", step.code, " ", _bearing(board, step)),
                h("small", board.dots[step.end].label, more > 0 and f", +{money(more)}"),
            )
            tip = f"Go one dot by the {board.railroads[step.railroad].name}."
            return choice(h("span", words), do=PickStep(step.section), tip=tip)

        return join(
            h("div.steps", map(label, options)) if options else None,
            hint(
                f"{len(picked)} of {len(self._move(view))} dots picked. ",
                "Tap the next, or one further on. " if options else "",
                f"This way: {turns_text(self.route.turns)} and {roughly(self.route.fees)} in fees.",
            ),
        )

    def _warning(self, view: State, move: Path) -> Html:
        me = view.player
        if too_dear(view, move):
            if me.declared and cash_after(view, move) < view.cash_goal(view.turn):
                return warning(
                    f"These fees take you below {money(view.rules.goal)} and end your declaration."
                )
            result = "you will have to sell" if view.turn in view.owners else "you will be out of the game"
            return warning(f"These fees are {money(-cash_after(view, move))} more than you have: {result}.")
        exposed = me.declared and move != self.route.path and view.bonus is not Bonus.DUE
        if exposed and (danger := rovers.danger(view, view.turn, move[-1].end)):
            return warning(f"Stopping there, a rival has up to a {percent(danger)} chance to catch you.")
        return NOTHING

    def _buttons(self, view: State, move: Path) -> Html:
        run = button(
            "Run home" if view.player.declared else "Run to my destination", Do.RUN, key="R", tip=_RUN
        )
        if not move:
            return join(run, button("Roll to move", Do.CONFIRM, primary=True, key="Enter"))
        arrives, prize, fees = move == self.route.path, prize_for(view, move), fees_after(view, move)
        result = f"pay {money(fees)}" if fees else "no fees"
        if prize:
            result = f"take {money(prize)}, {result}"
        elif cash_after(view, move) < 0:
            result = f"and {'have to sell' if view.turn in view.owners else 'go bankrupt'}"
        label = h(
            "span",
            "Rover play" if prize else "Arrive" if arrives else f"Move {len(move)}",
            h("small", result),
        )
        if self.is_hint:
            back = button("Back", Common.CANCEL, key="Escape", tip="Return to the way that you had chosen.")
        elif self.picked is None:
            back = button("Pick dots", Do.PICK_DOTS, key="P", tip="Choose your own way, dot by dot.")
        else:
            back = button("Back", Do.BACK, key="Backspace", tip="Take back the last dot.")
        tip = "Move as the map shows. Fees are paid when your turn ends."
        return join(
            back,
            # A run chooses its way afresh at each roll, so it would not keep to a plan.
            self.offer in self.offers and not (arrives or prize or too_dear(view, move)) and run,
            button(label, Do.CONFIRM, primary=True, key="Enter", tip=tip),
        )


def _drafted(view: State, draft: str) -> Path:
    """The steps of a draft, if they are legal."""
    with suppress(IllegalAction):
        move, walk = parse(view, draft), Walk.of(view)
        if isinstance(move, Move) and all(
            step in walk.after(move.path[:taken]).next_steps() for taken, step in enumerate(move.path)
        ):
            return move.path
    return ()


def _through(view: State, picked: Path, dot: int) -> Path:
    """The picked steps after a tap on a dot: back to it if it is behind, or else on to it."""
    board, walk = view.rules.board, Walk.of(view).after(picked)
    if ahead := [step for step in walk.next_steps() if step.end == dot]:
        return (*picked, min(ahead, key=lambda step: fees_after(view, (*picked, step))))
    behind = [view.player.dot, *(step.end for step in picked)]
    if dot in behind:
        return picked[: behind.index(dot)]
    if path := steps_to(view, dot, picked) or steps_to(view, dot):
        return path
    for step in board.steps[walk.dot]:
        if step.end == dot and not walk.done:
            raise IllegalAction(walk.why_not(step, str(view.bound_for(view.turn))))
    raise IllegalAction(out_of_reach(sum(view.dice), board.dots[dot].label))


def _heading(view: State, seat: Seat) -> Html:
    city = f"{'home to' if view.player.declared else 'for'} {view.bound_for(view.turn)}"
    if view.phase is not Phase.MOVE:
        return heading(seat, f"is bound {city}")
    bonus = {Bonus.NONE: "", Bonus.DUE: " then a bonus", Bonus.TAKEN: " the bonus"}[view.bonus]
    return heading(seat, dice(view.dice), f" {sum(view.dice)}, bound {city}", h("small", bonus))


def _fees(view: State, seats: Sequence[Seat], move: Path) -> Html:
    bill = ridden(view, move)[0]
    fees = sentence(f"{bill_text(bill)}.", seats) if any(bill) else "nothing to pay."
    return h("p.fees", f"This turn, by the {lines_ridden(move)}: ", fees)


def _bearing(board: Board, step: Step) -> str:
    (x, y), (to_x, to_y) = board.dots[step.start].at, board.dots[step.end].at
    return _COMPASS[round(atan2(to_x - x, y - to_y) / tau * len(_COMPASS)) % len(_COMPASS)]
