"""Planning in Rail Baron: a plan is a route for the rest of the trip."""

from collections.abc import Sequence

from roundhouse.core.errors import IllegalAction
from roundhouse.core.events import Event
from roundhouse.core.modes import Controls, Prompt
from roundhouse.core.planning import Item, Outlook
from roundhouse.core.screen import Picture, Scene
from roundhouse.core.words import listed, money
from roundhouse.games.baron.analysis import detours
from roundhouse.games.baron.analysis.routes import BALANCED, best_route, priced
from roundhouse.games.baron.rules.actions import Action, Move
from roundhouse.games.baron.rules.board import Path
from roundhouse.games.baron.rules.fees import tariff
from roundhouse.games.baron.rules.notation import parse
from roundhouse.games.baron.rules.state import Bonus, Phase, State
from roundhouse.games.baron.screen import BaronScreen
from roundhouse.games.baron.screen.pricing import Pricing
from roundhouse.games.baron.text import roughly, turns_text

_RULER = "ruler", "reading"  # which would lie over the route


class PricingScreen(BaronScreen):
    def __init__(self) -> None:
        super().__init__()
        self._controls = Controls(lambda scene: Pricing.begin(scene.view), lambda _: None)

    def _picture(self, prompt: Prompt) -> Picture:
        box, pieces = super()._picture(prompt)
        return Picture(box, {name: piece for name, piece in pieces.items() if name not in _RULER})

    def automatic(self) -> None:
        """No dice are rolled for a plan."""


def _trip(view: State, seat: int) -> tuple[int, str | None]:
    return view.players[seat].trips, view.bound_for(seat)


def _fees(view: State, seat: int, path: Path) -> tuple[int, ...]:
    return tuple(tariff(view, seat, step.railroad, view.players[seat].kept)[1] for step in path)


def _route(view: State, seat: int, item: Item) -> Path:
    """An item's moves are the dot that it starts from, and the whole route as one move."""
    start, written = item.moves
    there = view.copy()
    there.turn = seat
    there.update(seat, dot=int(start))
    move = parse(there, written)
    return move.path if isinstance(move, Move) else ()


class BaronPlanner:
    invitation = "Price any route, and keep one ready for the trip that you are on."
    shows_secrets = True

    def counts(self, scene: Scene[State]) -> None:
        """The Railroads and Odds tabs have it all."""

    def made_up(self, view: State) -> str:
        is_guessed = any(player.is_secret for player in view.players)
        cash = ", and cash that you cannot see is a guess" if is_guessed else ""
        return f"The dice here are not those of the real game{cash}."

    def unasked(self, state: State) -> None:
        """Nobody holds a secret card."""

    def screen(self) -> PricingScreen:
        return PricingScreen()

    def turn_for(self, state: State, seat: int) -> State:
        if state.players[seat].out:
            raise IllegalAction("You are out of this game.")
        rolling = state.copy()
        rolling.turn, rolling.phase, rolling.auction, rolling.may_swap = seat, Phase.ROLL, None, False
        rolling.throws, rolling.dice, rolling.bonus, rolling.bill = (), (), Bonus.NONE, (0,) * len(state.bill)
        return rolling

    def after(self, state: State, actions: Sequence[Action]) -> tuple[None, Sequence[Event]]:
        return None, ()

    def items(
        self, start: State, seat: int, made: Sequence[tuple[State, Action]], draft: str
    ) -> Sequence[Item]:
        trip = trips, goal = _trip(start, seat)
        moves = (move for state, move in made if isinstance(move, Move) and _trip(state, seat) == trip)
        if not (path := tuple(step for move in moves for step in move.path)):
            return ()
        if path[-1].end != start.target(seat):
            path = best_route(self.turn_for(start, seat), seat, BALANCED, path).path
        return [
            Item(f"Ride to {goal}", (str(path[0].start), str(Move(path))), _fees(start, seat, path), trips)
        ]

    def remaining(
        self, view: State, seat: int, items: Sequence[Item], played: Sequence[Action]
    ) -> Sequence[Item]:
        trips, goal = _trip(view, seat)
        current = (item for item in items if goal and item.when == trips)
        return [item for item in current if _route(view, seat, item)[-1].end == view.target(seat)]

    def outlook(self, view: State, seat: int, item: Item) -> Outlook:
        whole = _route(view, seat, item)
        ridden = next((done for done in range(len(whole)) if detours.is_open(view, seat, whole[done:])), None)
        if ridden is None:
            return Outlook(item.label, "Your train has left that route.")
        path, route = whole[ridden:], priced(view, seat, whole[ridden:])
        fees = zip(path, item.figures[ridden:], _fees(view, seat, path), strict=True)
        dearer = {step.code: now for step, planned, now in fees if now > planned}
        change = listed(f"the {code} now costs {money(fee)}" for code, fee in dearer.items())
        return Outlook(
            f"{item.label}: {turns_text(route.turns)}, {roughly(route.fees)} in fees",
            change and f"It is dearer: {change} a turn.",
            [Move(path)] if (view.turn, view.phase) == (seat, Phase.MOVE) else (),
        )
