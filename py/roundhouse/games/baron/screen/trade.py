"""Buying, selling and bidding."""

from collections.abc import Sequence

from roundhouse.core.geometry import Point
from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.intents import Common, Intent, Play
from roundhouse.core.modes import Confirmed, Mode, Prompt
from roundhouse.core.screen import Scene
from roundhouse.core.values import Value
from roundhouse.core.widgets import button, choice, heading, hint, no_way_back, warning
from roundhouse.core.words import listed, money
from roundhouse.games.baron.analysis import coverage
from roundhouse.games.baron.drawing import marks
from roundhouse.games.baron.rules import market
from roundhouse.games.baron.rules.actions import Bid, Buy, BuyGroup, Pass, Purchase, Sell, StayOut, Upgrade
from roundhouse.games.baron.rules.auctions import least_bid
from roundhouse.games.baron.rules.board import railroad_coded
from roundhouse.games.baron.rules.edition import Train
from roundhouse.games.baron.rules.state import BANK, Auction, State
from roundhouse.games.baron.screen.intents import Do, PickGroup, PickRailroad, PickTrain, Raise, ShowRailroad
from roundhouse.games.baron.screen.pointing import railroad_near
from roundhouse.games.baron.screen.reports import bidding, dice_follow, railroad_title
from roundhouse.games.baron.text import percent

_BONUS_ON = {Train.EXPRESS: "Bonus on doubles", Train.SUPERCHIEF: "Bonus every turn"}
_BIG_RAISE = 10  # least raises
_PASS, _STAY_OUT = Play("pass"), Play("stay out")
_BUYING = "Rivals pay its owner to ride it. Pick it to see it on the map."
_SELLING = "The bank pays this: half of its price."


def _showing(view: State, lines: Sequence[int], words: Child, buttons: Child) -> Prompt:
    """A prompt with the whole of these lines picked out."""
    dots = [dot for line in lines for dot in view.rules.board.railroads[line].dots]
    focus, names = marks.looking_at(view, dots or [view.player.dot])
    glows: dict[str, str] = {}
    for line in lines:
        for name, glow in marks.glow(view, line).items():
            glows[name] = glows.get(name, "") + glow
    return Prompt(join(words), join(buttons), glows, names, focus)


def _gains(view: State, seat: int, railroad: int) -> str:
    """What a railroad would add to a player's others."""
    board, own = view.rules.board, view.railroads_of(seat)
    added = coverage.share_added(view.rules, own, railroad)
    parts = [f"Adds {percent(added, 1)} of destinations." if added else "Adds no destination."]
    if cities := coverage.monopolies_added(board, own, railroad):
        parts.append(f"Monopoly of {listed(cities)}.")
    if own and not coverage.joins(board, own, railroad):
        parts.append("Meets none of your lines.")
    return " ".join(parts)


def _row(view: State, railroad: int, price: int, notes: Html, picked: int | None, tip: str) -> Html:
    return choice(
        h("span.grow", railroad_title(view.rules.board, railroad), notes),
        h("b.price", money(price)),
        do=PickRailroad(railroad),
        point=ShowRailroad(railroad),
        chosen=railroad == picked,
        tip=tip,
    )


def _shortfall(view: State, seat: int, price: int) -> str:
    """The warning that spending this much calls for, if any."""
    me, goal = view.players[seat], view.rules.goal
    left, due = me.cash - price, view.due if seat == view.turn else 0
    if left < due:
        return f"Leaves {money(left)}: too little for the {money(due)} in fees now due."
    if not view.rules.by_net_worth and me.cash - due >= goal > left - due:
        result = "ending your declaration" if me.declared else "too little to declare"
        return f"Takes you below {money(goal)}, {result}."
    if view.draft and left < view.rules.rival_fee(sold_out=True):
        return f"Leaves only {money(left)} for fees."
    return ""


def _caution(view: State, price: int) -> Html:
    if market.why_not_spend(view, view.turn, price):
        words = "You cannot afford it."
        if price <= view.player.cash:
            words = f"You must keep {money(view.rules.goal)} to declare."
        return h("small.beyond", words)
    words = _shortfall(view, view.turn, price)
    return join(words and h("small.bad", words))


class Shop(Value, Mode[State]):
    stock: tuple[tuple[int, Html], ...]  # the bank's railroads, the most useful first, each with its note
    line: int | None = None
    train: Train | None = None
    advises_pass: bool = False
    group: BuyGroup | None = None

    @classmethod
    def begin(cls, view: State) -> "Shop":
        railroads, own = view.rules.board.railroads, view.railroads_of(view.turn)
        budget, stock = market.spendable(view, view.turn), market.for_sale(view)
        stock.sort(
            key=lambda line: (railroads[line].price > budget, -coverage.share_added(view.rules, own, line))
        )
        last = (
            view.owners.count(BANK) == 1
            and not view.sold_out
            and f" The last line: fees rise to {money(view.rules.rival_fee(sold_out=True))}."
        )

        def note(line: int) -> Html:
            return join(
                h("small", _gains(view, view.turn, line), last), _caution(view, railroads[line].price)
            )

        return cls(tuple((line, note(line)) for line in stock))

    def suggesting(self, view: State, action: object) -> "Shop":
        if isinstance(action, BuyGroup):
            return Shop(self.stock, group=action)
        line = railroad_coded(view.rules.board, action.code) if isinstance(action, Buy) else None
        return Shop(self.stock, line, action.train if isinstance(action, Upgrade) else None, action == Pass())

    def _picked(self, view: State) -> Purchase | None:
        if self.train is not None:
            return Upgrade(self.train)
        return self.group if self.line is None else Buy(view.rules.board.railroads[self.line].code)

    def _allowed(self, view: State) -> Purchase | Pass:
        picked = self._picked(view)
        return (
            picked
            if picked and not market.why_not_spend(view, view.turn, market.price_of(view, picked))
            else Pass()
        )

    def _group_row(self, view: State, group: BuyGroup) -> Html:
        lines, own = market.lines_in(view, group), view.railroads_of(view.turn)
        added = coverage.share(view.rules, [*own, *lines]) - coverage.share(view.rules, own)
        codes, price = (
            listed(view.rules.board.railroads[line].code for line in lines),
            market.price_of(view, group),
        )
        return choice(
            h(
                "span.grow",
                h("span.railroad", h("b", codes)),
                h("small", f"A group. Adds {percent(added, 1)} of destinations."),
                _caution(view, price),
            ),
            h("b.price", money(price)),
            do=PickGroup(group.code),
            chosen=group == self.group,
            tip="These count as one purchase. Pick them to see them on the map.",
        )

    def prompt(self, scene: Scene[State]) -> Prompt:
        view, me = scene.view, scene.view.player
        trains = [
            choice(
                h(
                    "span.grow",
                    h("b", f"{train.label} {money(price)}"),
                    h("small", _BONUS_ON[train]),
                    _caution(view, price),
                ),
                do=PickTrain(train),
                chosen=train is self.train,
                tip="A bonus roll is a second move in the same turn.",
            )
            for train, price in view.rules.train_prices.items()
            if train > me.train
        ]
        spare = market.spendable(view, view.turn)
        due = f" {money(view.due)} in fees due" if view.due else ""
        asks = "may buy one thing"
        if view.draft and (quick := view.rules.quick):
            pick = quick.picks - view.draft.count(view.turn) + 1
            asks, due = "drafts a railroad", f" {pick} of {quick.picks}, with {money(me.cash)}"
        groups = sorted(market.groups_for_sale(view), key=lambda group: market.price_of(view, group))
        within = [group for group in groups if market.price_of(view, group) <= spare]
        prompt = join(
            heading(scene.seats[view.turn], asks, h("small", due)),
            spare < me.cash and warning(f"You must declare next, so you can spend only {money(spare)}."),
            dice_follow(scene, self._allowed(view)),
            h("div.trains", trains) if trains else None,
            bool(trains and self.stock) and hint(f"Or a railroad, from the {len(self.stock)} listed below."),
            (self._group_row(view, group) for group in within),
            (
                _row(view, line, view.rules.board.railroads[line].price, note, self.line, _BUYING)
                for line, note in self.stock
            ),
            (self._group_row(view, group) for group in groups if group not in within),
        )
        label: str | Html = "Buy"
        why_not = "Pick a railroad or a train first."
        if picked := self._picked(view):
            name = (
                picked.train.label
                if isinstance(picked, Upgrade)
                else picked.code
                if isinstance(picked, Buy)
                else "group"
            )
            price = market.price_of(view, picked)
            why_not = market.why_not_spend(view, view.turn, price)
            after = me.cash - price - view.due
            note = (
                f"leaves {money(after)} after fees" if after >= 0 else f"{money(-after)} short for the fees"
            )
            note = f"leaves {money(after)}" if view.draft else note
            label = h("span", f"Buy the {name}", h("small", money(price) if why_not else note))
        later = "You give up only this pick." if view.draft else "You may buy again when you next arrive."
        buttons = (
            button(
                "Buy nothing",
                _PASS,
                primary=self.advises_pass,
                key="p",
                tip=f"Keep your cash. {later}",
            ),
            button(
                label,
                Do.CONFIRM,
                primary=not self.advises_pass,
                why_not=why_not,
                key="Enter",
                tip="Pay the bank for it now.",
            ),
        )
        lines = market.lines_in(view, picked) if isinstance(picked, Buy | BuyGroup) else []
        return _showing(view, lines, prompt, buttons)

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> "Mode[State] | Confirmed":
        match intent:
            case PickRailroad(railroad):
                return Shop(self.stock, railroad)
            case PickGroup(code) if BuyGroup(code) in market.groups_for_sale(scene.view):
                return Shop(self.stock, group=BuyGroup(code))
            case PickTrain(train):
                return Shop(self.stock, train=Train(train))
            case Common.BOARD:
                line = railroad_near(scene.view.rules.board, at, [line for line, _ in self.stock], self.line)
                return self if line == self.line else Shop(self.stock, line)
            case Do.CONFIRM if picked := self._picked(scene.view):
                return Confirmed([picked])
        return self


def _others(view: State, line: int) -> list[int]:
    return [other for other in view.railroads_of(view.turn) if other != line]


def _share_lost(view: State, line: int) -> float:
    return coverage.share_added(view.rules, _others(view, line), line)


def _to_sell(view: State) -> list[int]:
    return sorted(view.railroads_of(view.turn), key=lambda line: _share_lost(view, line))


class Sale(Value, Mode[State]):
    line: int | None = None
    advises_auction: bool = False

    def suggesting(self, view: State, action: object) -> "Sale":
        if isinstance(action, Sell):
            return Sale(railroad_coded(view.rules.board, action.code), action.by_auction)
        return Sale()

    def _note(self, view: State, line: int) -> Html:
        share = _share_lost(view, line)
        cities = coverage.monopolies_added(view.rules.board, _others(view, line), line)
        missing = view.due - view.player.cash - view.edition.half_price(line)
        return h(
            "small",
            f"Loses {percent(share, 1)} of destinations." if share else "Loses no destination.",
            f" Ends your monopoly of {listed(cities)}." if cities else "",
            missing > 0 and f" Still {money(missing)} short.",
        )

    def prompt(self, scene: Scene[State]) -> Prompt:
        view, line = scene.view, self.line
        prompt = join(
            heading(scene.seats[view.turn], f"is {money(view.due - view.player.cash)} short, and must sell"),
            None if line is None else dice_follow(scene, Sell(view.rules.board.railroads[line].code)),
            (
                _row(view, own, view.edition.half_price(own), self._note(view, own), line, _SELLING)
                for own in _to_sell(view)
            ),
            hint("The bank pays half price. An auction starts there, and the bank buys if nobody bids."),
        )
        why_not = "Pick a railroad first." if line is None else ""
        buttons = (
            button("Put it up for auction", Do.AUCTION, primary=self.advises_auction, why_not=why_not),
            button("Sell to the bank", Do.CONFIRM, primary=not self.advises_auction, why_not=why_not),
        )
        return _showing(view, [] if line is None else [line], prompt, buttons)

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> "Mode[State] | Confirmed":
        board = scene.view.rules.board
        match intent:
            case PickRailroad(railroad):
                return Sale(railroad)
            case Common.BOARD if (
                line := railroad_near(board, at, _to_sell(scene.view), self.line)
            ) != self.line:
                return Sale(line)
            case Do.CONFIRM | Do.AUCTION if self.line is not None:
                return Confirmed([Sell(board.railroads[self.line].code, by_auction=intent is Do.AUCTION)])
        return self


class Bidding(Value, Mode[State]):
    auction: Auction
    dollars: int = 0  # as asked for, before the limits on a bid
    primary: Intent = Do.CONFIRM

    def suggesting(self, view: State, action: object) -> "Bidding":
        if isinstance(action, Bid):
            return Bidding(self.auction, action.dollars, Do.BID_FOR_ME if action.standing else Do.CONFIRM)
        return Bidding(self.auction, primary=_STAY_OUT if action == StayOut() else _PASS)

    def _amount(self, view: State, more: int = 0) -> int:
        least, most = least_bid(view, self.auction), market.spendable(view, self.auction.bidders[0])
        return max(least, min(max(least, self.dollars) + more, most - most % view.edition.least_raise))

    def _stepper(self, view: State, raises: int) -> Html:
        dollars = raises * view.edition.least_raise
        stuck = self._amount(view, dollars) == self._amount(view)
        limit = "That is all that you can spend." if dollars > 0 else "That is the least that you can bid."
        label = f"{'+' if dollars > 0 else '−'}{abs(dollars):,}"
        return button(
            label,
            Raise(dollars),
            why_not=limit if stuck else "",
            tip="Change the amount. Nothing is bid yet.",
        )

    def prompt(self, scene: Scene[State]) -> Prompt:
        view, line, bidder = scene.view, self.auction.railroad, self.auction.bidders[0]
        amount = self._amount(view)
        caution, is_final = _shortfall(view, bidder, amount), view.edition.pass_is_final
        prompt = join(
            heading(scene.seats[bidder], f"may bid for the {view.rules.board.railroads[line].code}"),
            bidding(view, self.auction, scene.seats),
            h(
                "div.stepper",
                self._stepper(view, -1),
                h("b", money(amount), tip="The amount that you would bid."),
                self._stepper(view, 1),
                self._stepper(view, _BIG_RAISE),
            ),
            caution and warning(caution),
            hint(
                _gains(view, bidder, line),
                " A pass is final." if is_final else " If you pass, you may bid after someone else has.",
            ),
            dice_follow(scene, Pass())
            if self.auction.leader is None
            else no_way_back("A secret bid may follow"),
        )
        standing = h("span", "Bid for me", h("small", f"up to {money(amount)}"))
        for_good = "Drop out of this auction for good."
        buttons = (
            not is_final and button("Stay out", _STAY_OUT, primary=self.primary == _STAY_OUT, tip=for_good),
            button(
                "Pass",
                _PASS,
                primary=self.primary == _PASS,
                key="p",
                tip=for_good if is_final else "Make no bid now. You are asked again if someone bids.",
            ),
            button(
                standing,
                Do.BID_FOR_ME,
                primary=self.primary is Do.BID_FOR_ME,
                tip="Bid the least that leads each time, up to this secret limit.",
            ),
            button(
                f"Bid {money(amount)}",
                Do.CONFIRM,
                primary=self.primary is Do.CONFIRM,
                tip="The last bidder left pays, and owns the line.",
            ),
        )
        return _showing(view, [line], prompt, buttons)

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> "Mode[State] | Confirmed":
        match intent:
            case Raise(dollars):
                return Bidding(self.auction, self._amount(scene.view, dollars))
            case Do.CONFIRM | Do.BID_FOR_ME:
                return Confirmed([Bid(self._amount(scene.view), standing=intent is Do.BID_FOR_ME)])
        return self
