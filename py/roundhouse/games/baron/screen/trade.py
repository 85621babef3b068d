"""Buying, selling and bidding."""

from collections.abc import Sequence

from roundhouse.core.geometry import Box, Point
from roundhouse.core.html import Html, h, join
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import button, choice, heading, hint, warning
from roundhouse.core.words import listed, money
from roundhouse.games.baron import coverage, market
from roundhouse.games.baron.actions import Action, Bid, Buy, Pass, Sell, Upgrade, railroad_coded
from roundhouse.games.baron.auctions import least_bid
from roundhouse.games.baron.picture import around
from roundhouse.games.baron.rules import RAISE, SOLD_OUT_FEE, TRAIN_PRICES, Train, half_price
from roundhouse.games.baron.screen.desk import Ask, railroad_near
from roundhouse.games.baron.screen.reports import bidding
from roundhouse.games.baron.state import BANK, Auction, State
from roundhouse.games.baron.wording import gains, percent, railroad_title

_BONUS_ON = {Train.EXPRESS: "Bonus on doubles", Train.SUPERCHIEF: "Bonus every turn"}
_BIG_RAISE = 5_000
_BUYING = "Rivals pay its owner to ride it. Pick it to see it on the map."
_SELLING = "The bank pays this: half of its price."


def _whole_line(view: State, railroad: int | None) -> Box | None:
    board = view.rules.board
    return None if railroad is None else around(board, board.railroads[railroad].dots, margin=110)


def _row(view: State, railroad: int, price: int, notes: Html, picked: int | None, tip: str) -> Html:
    return choice(
        h("span.grow", railroad_title(view.rules.board, railroad), notes),
        h("b.price", money(price)),
        do=f"pick {railroad}",
        point=f"railroad {railroad}",
        chosen=railroad == picked,
        tip=tip,
    )


def _shortfall(view: State, seat: int, price: int) -> str:
    """The warning that spending this much calls for, if any."""
    me, goal = view.players[seat], view.rules.goal
    left, due = me.cash - price, view.due if seat == view.turn else 0
    if left < due:
        return f"Leaves {money(left)}: too little for the {money(due)} in fees now due."
    if me.cash - due >= goal > left - due:
        result = "ending your declaration" if me.declared else "too little to declare"
        return f"Takes you below {money(goal)}, {result}."
    return ""


class Shop:
    def __init__(self, view: State, seats: Sequence[Seat]) -> None:
        self._view, self._seat, self._railroads = view, seats[view.turn], view.rules.board.railroads
        own, budget = view.railroads_of(view.turn), market.spendable(view, view.turn)
        self._stock = sorted(
            view.railroads_of(BANK),
            key=lambda line: (
                self._railroads[line].price > budget,
                -coverage.share_added(view.rules, own, line),
            ),
        )
        self._notes = {line: self._note(line) for line in self._stock}
        self._line: int | None = None
        self._train: Train | None = None
        self._pass_hinted = False

    def suggest(self, action: object) -> None:
        self._line = railroad_coded(self._view.rules.board, action.code) if isinstance(action, Buy) else None
        self._train = action.train if isinstance(action, Upgrade) else None
        self._pass_hinted = isinstance(action, Pass)

    def _caution(self, price: int) -> Html:
        view = self._view
        if market.why_not_spend(view, view.turn, price):
            words = "You cannot afford it."
            if price <= view.player.cash:
                words = f"You must keep {money(view.rules.goal)} to declare."
            return h("small.beyond", words)
        words = _shortfall(view, view.turn, price)
        return join(words and h("small.bad", words))

    def _note(self, line: int) -> Html:
        view = self._view
        last = len(self._stock) == 1 and not view.sold_out
        return join(
            h(
                "small",
                gains(view, view.turn, line),
                last and f" The last line: fees rise to {money(SOLD_OUT_FEE)}.",
            ),
            self._caution(self._railroads[line].price),
        )

    def _picked(self) -> tuple[Buy | Upgrade, str, int] | None:
        if self._train is not None:
            return Upgrade(self._train), self._train.label, TRAIN_PRICES[self._train]
        if self._line is not None:
            railroad = self._railroads[self._line]
            return Buy(railroad.code), railroad.code, railroad.price
        return None

    def ask(self) -> Ask:
        view, me = self._view, self._view.player
        trains = [
            choice(
                h(
                    "span.grow",
                    h("b", f"{train.label} {money(price)}"),
                    h("small", _BONUS_ON[train]),
                    self._caution(price),
                ),
                do=f"train {train.name}",
                chosen=train is self._train,
                tip="A bonus roll is a second move in the same turn.",
            )
            for train, price in TRAIN_PRICES.items()
            if train > me.train
        ]
        spare = market.spendable(view, view.turn)
        due = f" {money(view.due)} in fees due" if view.due else ""
        prompt = join(
            heading(self._seat, "may buy one thing", h("small", due)),
            me.must_declare and warning(f"You must declare next, so you can spend only {money(spare)}."),
            h("div.trains", trains) if trains else None,
            bool(trains and self._stock)
            and hint(f"Or a railroad, from the {len(self._stock)} listed below."),
            (
                _row(view, line, self._railroads[line].price, self._notes[line], self._line, _BUYING)
                for line in self._stock
            ),
        )
        label: str | Html = "Buy"
        why_not = "Pick a railroad or a train first."
        if picked := self._picked():
            _, name, price = picked
            why_not = market.why_not_spend(view, view.turn, price)
            after = me.cash - price - view.due
            note = (
                f"leaves {money(after)} after fees" if after >= 0 else f"{money(-after)} short for the fees"
            )
            label = h("span", f"Buy the {name}", h("small", money(price) if why_not else note))
        passes = self._pass_hinted and not picked
        buttons = (
            button(
                "Buy nothing",
                "play pass",
                primary=passes,
                key="p",
                tip="Keep your cash. You may buy again when you next arrive.",
            ),
            button(
                label,
                "confirm",
                primary=not passes,
                why_not=why_not,
                key="Enter",
                tip="Pay the bank for it now.",
            ),
        )
        return Ask(prompt, join(buttons), railroad=self._line, focus=_whole_line(view, self._line))

    def tap(self, verb: str, rest: str, at: Point | None) -> Sequence[Action]:
        if verb == "pick" and rest in map(str, self._stock):
            self._line, self._train = int(rest), None
        elif verb == "train" and rest in (train.name for train in TRAIN_PRICES):
            self._line, self._train = None, Train[rest]
        elif verb == "board":
            self._line = railroad_near(self._view.rules.board, at, self._stock, self._line)
            self._train = self._train if self._line is None else None
        elif verb == "confirm" and (picked := self._picked()):
            return [picked[0]]
        return ()


class Sale:
    def __init__(self, view: State, seats: Sequence[Seat]) -> None:
        self._view, self._seat, self._railroads = view, seats[view.turn], view.rules.board.railroads
        self._own = view.railroads_of(view.turn)
        self._lines = sorted(self._own, key=self._share_lost)
        self._line: int | None = None
        self._auction_hinted = False

    def suggest(self, action: object) -> None:
        if isinstance(action, Sell):
            self._auction_hinted = action.by_auction
            self._line = railroad_coded(self._view.rules.board, action.code)

    def _others(self, line: int) -> list[int]:
        return [other for other in self._own if other != line]

    def _share_lost(self, line: int) -> float:
        return coverage.share_added(self._view.rules, self._others(line), line)

    def _note(self, line: int) -> Html:
        view, share = self._view, self._share_lost(line)
        cities = coverage.monopolies_added(view.rules.board, self._others(line), line)
        missing = view.due - view.player.cash - half_price(self._railroads[line].price)
        return h(
            "small",
            f"Loses {percent(share, 1)} of destinations." if share else "Loses no destination.",
            f" Ends your monopoly of {listed(cities)}." if cities else "",
            missing > 0 and f" Still {money(missing)} short.",
        )

    def ask(self) -> Ask:
        view, line = self._view, self._line
        prompt = join(
            heading(self._seat, f"is {money(view.due - view.player.cash)} short, and must sell"),
            (
                _row(view, own, half_price(self._railroads[own].price), self._note(own), line, _SELLING)
                for own in self._lines
            ),
            hint("The bank pays half price. An auction starts there, and the bank buys if nobody bids."),
        )
        why_not = "Pick a railroad first." if line is None else ""
        buttons = (
            button("Put it up for auction", "auction", primary=self._auction_hinted, why_not=why_not),
            button("Sell to the bank", "confirm", primary=not self._auction_hinted, why_not=why_not),
        )
        return Ask(prompt, join(buttons), railroad=line, focus=_whole_line(view, line))

    def tap(self, verb: str, rest: str, at: Point | None) -> Sequence[Action]:
        if verb == "pick" and rest in map(str, self._lines):
            self._line = int(rest)
        elif verb == "board":
            self._line = railroad_near(self._view.rules.board, at, self._lines, self._line)
        elif verb in ("confirm", "auction") and self._line is not None:
            return [Sell(self._railroads[self._line].code, by_auction=verb == "auction")]
        return ()


class Bidding:
    def __init__(self, view: State, auction: Auction, seats: Sequence[Seat]) -> None:
        self._view, self._auction, self._seats, self._bidder = view, auction, seats, auction.bidders[0]
        self._least = self._amount = least_bid(view, auction)
        self._most = market.spendable(view, self._bidder)
        self._hinted = "confirm"  # what the main button does

    def suggest(self, action: object) -> None:
        if isinstance(action, Pass):
            self._hinted = "pass"
        if isinstance(action, Bid):
            self._amount, self._hinted = action.dollars, "standing" if action.standing else "confirm"

    def _stepper(self, dollars: int) -> Html:
        stuck = self._amount == (self._most if dollars > 0 else self._least)
        limit = "That is all that you can spend." if dollars > 0 else "That is the least that you can bid."
        label = f"{'+' if dollars > 0 else '−'}{abs(dollars):,}"
        return button(
            label,
            f"raise {dollars}",
            why_not=limit if stuck else "",
            tip="Change the amount. Nothing is bid yet.",
        )

    def ask(self) -> Ask:
        view, line, amount = self._view, self._auction.railroad, self._amount
        caution = _shortfall(view, self._bidder, amount)
        prompt = join(
            heading(self._seats[self._bidder], f"may bid for the {view.rules.board.railroads[line].code}"),
            bidding(view, self._auction, self._seats),
            h(
                "div.stepper",
                self._stepper(-RAISE),
                h("b", money(amount), tip="The amount that you would bid."),
                self._stepper(RAISE),
                self._stepper(_BIG_RAISE),
            ),
            caution and warning(caution),
            hint(gains(view, self._bidder, line), " A pass is final."),
        )
        standing = h("span", "Bid for me", h("small", f"up to {money(amount)}"))
        buttons = (
            button(
                "Pass",
                "play pass",
                primary=self._hinted == "pass",
                key="p",
                tip="Drop out of this auction for good.",
            ),
            button(
                standing,
                "standing",
                primary=self._hinted == "standing",
                tip="Bid the least that leads each time, up to this secret limit.",
            ),
            button(
                f"Bid {money(amount)}",
                "confirm",
                primary=self._hinted == "confirm",
                tip="The last bidder left pays, and owns the line.",
            ),
        )
        return Ask(prompt, join(buttons), railroad=line, focus=_whole_line(view, line))

    def tap(self, verb: str, rest: str, at: Point | None) -> Sequence[Action]:
        if verb == "raise" and rest in map(str, (-RAISE, RAISE, _BIG_RAISE)):
            self._amount = min(max(self._amount + int(rest), self._least), self._most)
        elif verb in ("confirm", "standing"):
            return [Bid(self._amount, standing=verb == "standing")]
        return ()
