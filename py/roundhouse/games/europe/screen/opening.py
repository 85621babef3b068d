"""What is decided before a turn's actions: which Baron to keep, and what to bid."""

from dataclasses import replace

from roundhouse.core.geometry import Point
from roundhouse.core.html import Child, Html, h
from roundhouse.core.icons import icon
from roundhouse.core.intents import Common, Intent, Play
from roundhouse.core.modes import Mode, Prompt
from roundhouse.core.screen import Scene, Sheet
from roundhouse.core.values import Value
from roundhouse.core.widgets import button, heading, hint, icon_button, warning
from roundhouse.core.words import money
from roundhouse.games.europe.drawing import faces
from roundhouse.games.europe.rules import auction
from roundhouse.games.europe.rules.actions import Bid, Keep, Pass
from roundhouse.games.europe.rules.state import FIRST_TO_PASS, STANDARD, WORST_IS_FIRST, State
from roundhouse.games.europe.screen import panels
from roundhouse.games.europe.screen.intents import Do
from roundhouse.games.europe.screen.prompts import CANCEL, price_line

_STAKES = {
    STANDARD: "Only the winner pays.",
    FIRST_TO_PASS: "First to pass goes last. A losing bid costs half.",
    WORST_IS_FIRST: "This is the only auction: after it, the lowest score goes first.",
}


class KeepingBaron(Value, Mode[State]):
    peeks: int = 0  # taps towards the Barons
    advised: str = ""

    def prompt(self, scene: Scene[State]) -> Prompt:
        seat = scene.seats[scene.view.actor]
        words = (
            heading(seat, "chooses a Baron"),
            hint("You are dealt two secret goals, and keep one. Look over the board first."),
            len(scene.own_views) > 1 and warning("Everyone else, look away."),
        )
        show = button([icon("hat"), "Show my Barons"], Do.PEEK, primary=True, key="Enter")
        if not self.peeks:
            return Prompt(words, (self.advised and CANCEL, show))
        body = panels.look_away(scene, seat, self.peeks) or self._offers(scene)
        return Prompt(words, show, sheet=Sheet(f"{seat.name}, keep one Baron", body))

    def _offers(self, scene: Scene[State]) -> Html:
        view, tip = scene.own_views[scene.view.actor], "Keep this Baron, and give up the other."
        offers = (
            faces.baron(
                view.decks,
                key,
                button("Keep", Play(str(Keep(key))), primary=self.advised in ("", key), tip=tip),
            )
            for key in view.player.offered
        )
        return h("div.barons", offers)

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> Mode[State]:
        if intent is Do.PEEK:
            return replace(self, peeks=self.peeks + 1)
        if intent is Common.CANCEL and self.advised:
            return KeepingBaron()
        return replace(self, peeks=0) if intent is Common.CLOSE else self


def bids(scene: Scene[State]) -> Child:
    view = scene.view

    def state_of(seat: int) -> Child:
        said = "out" if seat in view.passed else money(view.bids[seat]) if view.bids[seat] else "no bid"
        return panels.share(scene.seats[seat], said, is_out=seat in view.passed)

    return h(
        "div.bids", map(state_of, view.order), tip="Each player’s bid so far. Whoever has passed is out."
    )


def _standing_bids(scene: Scene[State]) -> Child:
    """Whether a bid is a standing one is secret, so any person's that is still in may be."""
    view = scene.view
    rivals = (seat for seat in view.order if seat != view.actor and seat not in view.passed)
    if scene.actor is None or not any(view.bids[seat] and scene.seats[seat].is_person for seat in rivals):
        return None
    return h("p.hint.no-way-back", "If a rival’s standing bid answers this, it cannot be taken back.")


class Bidding(Value, Mode[State]):
    dollars: int
    advised: Bid | Pass | None = None

    def prompt(self, scene: Scene[State]) -> Prompt:
        view, dollars, lowest = scene.view, self.dollars, auction.lowest_bid(scene.view)
        at_least = "" if dollars > lowest else "That is the lowest bid."
        at_most = "" if dollars < view.edition.highest_bid else "That is the highest bid."
        stepper = h(
            "div.stepper",
            icon_button("minus", "Lower", Do.LOWER, why_not=at_least, key="ArrowDown"),
            icon_button("plus", "Higher", Do.HIGHER, why_not=at_most, key="ArrowUp"),
            h("p.grow", price_line(view, dollars)),
        )
        standing = f"“Up to” bids {money(lowest)}, and raises for you as far as {money(dollars)}."
        winner_pays = "The last bidder left pays, and goes first."
        passes = self.advised == Pass()
        buttons = (
            self.advised is not None and CANCEL,
            button(
                "Pass", Play(str(Pass())), primary=passes, key="p", tip="Drop out of this auction for good."
            ),
            dollars > lowest
            and button(f"Up to {money(dollars)}", Play(str(Bid(lowest, dollars))), tip=standing),
            button(f"Bid {money(dollars)}", Play(str(Bid(dollars))), primary=not passes, tip=winner_pays),
        )
        advice = (
            standing if dollars > lowest else "Set a higher amount, and the page can bid for you up to it."
        )
        head = heading(scene.seats[view.actor], "bids to go first")
        words = head, _standing_bids(scene), bids(scene), stepper, hint(_STAKES[view.turn_order], " ", advice)
        return Prompt(words, h("div.halves", buttons), ready=[Bid(dollars)])

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> Mode[State]:
        step = scene.view.edition.bid_step
        if intent is Do.HIGHER:
            return Bidding(self.dollars + step)
        return Bidding(self.dollars - step) if intent is Do.LOWER else self
