"""What is decided before a turn's actions: which Baron to keep, and what to bid."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from roundhouse.core.html import Child, h
from roundhouse.core.icons import icon
from roundhouse.core.screen import Sheet
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import button, emblem, hint, icon_button, warning
from roundhouse.core.words import money
from roundhouse.games.europe.actions import Bid, Keep
from roundhouse.games.europe.hexes import Hex
from roundhouse.games.europe.rules import auction
from roundhouse.games.europe.screen import faces
from roundhouse.games.europe.screen.mode import Ask, Mode, price_line
from roundhouse.games.europe.state import FIRST_TO_PASS, WORST_IS_FIRST, State


@dataclass(frozen=True)
class KeepingBaron:
    offered: tuple[str, ...]
    is_shared: bool  # other people are at this screen
    is_open: bool = False

    def ask(self, view: State, seats: Sequence[Seat]) -> Ask:
        advice = "You are dealt two secret goals, and keep one. Look over the board first."
        offers = (
            faces.baron(
                key,
                view.decks.barons[key],
                button(
                    "Keep", f"play {Keep(key)}", primary=True, tip="Keep this Baron, and give up the other."
                ),
            )
            for key in self.offered
        )
        sheet = (
            Sheet(f"{seats[view.actor].name}, keep one Baron", h("div.barons", offers))
            if self.is_open
            else None
        )
        return Ask(
            "chooses a Baron",
            (hint(advice), self.is_shared and warning("Everyone else, look away.")),
            button([icon("hat"), "Show my Barons"], "barons", primary=True, key="Enter"),
            sheet=sheet,
        )

    def tap(self, view: State, intent: str, cell: Hex | None) -> Mode:
        return replace(self, is_open=intent == "barons")


def bids(view: State, seats: Sequence[Seat]) -> Child:
    def state_of(seat: int) -> Child:
        said = "out" if seat in view.passed else money(view.bids[seat]) if view.bids[seat] else "no bid"
        who = emblem(seats[seat].colour), h("span.unseen", seats[seat].name)
        return h("span.share", who, said, classes=seat in view.passed and "out")

    return h(
        "div.bids", map(state_of, view.order), tip="Each player’s bid so far. Whoever has passed is out."
    )


@dataclass(frozen=True)
class Bidding:
    dollars: int

    def ask(self, view: State, seats: Sequence[Seat]) -> Ask:
        stake = "Only the winner pays."
        if view.turn_order == FIRST_TO_PASS:
            stake = "First to pass goes last. A losing bid costs half."
        elif view.turn_order == WORST_IS_FIRST:
            stake = "This is the only auction: after it, the lowest score goes first."
        at_least = "That is the lowest bid." * (self.dollars == auction.lowest_bid(view))
        at_most = "That is the highest bid." * (self.dollars == auction.HIGHEST_BID)
        stepper = h(
            "div.stepper",
            icon_button("minus", "Lower", "lower", why_not=at_least, key="ArrowDown"),
            icon_button("plus", "Higher", "higher", why_not=at_most, key="ArrowUp"),
            h("p.grow", price_line(view, self.dollars)),
        )
        lowest = auction.lowest_bid(view)
        standing = f"“Up to” bids {money(lowest)}, and raises for you as far as {money(self.dollars)}."
        is_raised = self.dollars > lowest
        buttons = (
            button("Pass", "play pass", key="p", tip="Drop out of this auction for good."),
            is_raised
            and button(f"Up to {money(self.dollars)}", f"play {Bid(lowest, self.dollars)}", tip=standing),
            button(
                f"Bid {money(self.dollars)}",
                f"play {Bid(self.dollars)}",
                primary=True,
                tip="The last bidder left pays, and goes first.",
            ),
        )
        body = (
            bids(view, seats),
            stepper,
            hint(
                stake,
                " ",
                standing if is_raised else "Set a higher amount, and the page can bid for you up to it.",
            ),
        )
        return Ask("bids to go first", body, h("div.halves", buttons))

    def tap(self, view: State, intent: str, cell: Hex | None) -> Mode:
        return Bidding(self.dollars + auction.BID_STEP * {"higher": 1, "lower": -1}.get(intent, 0))
