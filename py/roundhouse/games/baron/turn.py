"""The order of a turn: destination, roll, move, purchase, bonus roll, fees, and perhaps a win."""

from collections.abc import Iterator

from roundhouse.core.errors import IllegalAction
from roundhouse.core.game import Event
from roundhouse.core.words import listed, money
from roundhouse.games.baron import auctions, declaring, fees, market, trips
from roundhouse.games.baron.actions import (
    Action,
    Bid,
    Buy,
    Declare,
    Move,
    NameRegion,
    Pass,
    Roll,
    Sell,
    Upgrade,
)
from roundhouse.games.baron.board import REGIONS
from roundhouse.games.baron.charts import die
from roundhouse.games.baron.rules import RAISE
from roundhouse.games.baron.state import Bonus, Phase, State
from roundhouse.games.baron.track import Path, Walk, checked_walk

_EXPECTED = {
    Phase.DESTINATION: "It is time to roll a destination.",
    Phase.REGION: "It is time to name a region.",
    Phase.ROLL: "It is time to roll the dice.",
    Phase.MOVE: "The dice have been rolled: it is time to move.",
    Phase.BUY: "It is time to buy one thing, or pass.",
    Phase.SELL: "The fees must be paid: sell or auction a railroad.",
    Phase.AUCTION: "An auction is on: bid or pass.",
    Phase.OVER: "The game is over.",
}


def legal(state: State) -> Iterator[Action]:
    match state.phase:
        case Phase.DESTINATION:
            if not declaring.is_forced(state):
                yield Roll()
            if not declaring.why_not_declare(state):
                yield Declare()
        case Phase.REGION:
            yield from map(NameRegion, REGIONS)
        case Phase.ROLL:
            yield Roll()
        case Phase.MOVE:
            yield from map(Move, Walk.of(state).paths())
        case Phase.BUY:
            yield Pass()
            yield from market.purchases(state)
        case Phase.SELL:
            for index in state.railroads_of(state.turn):
                code = state.rules.board.railroads[index].code
                yield from (Sell(code), Sell(code, by_auction=True))
        case Phase.AUCTION if state.auction:
            yield Pass()
            most = market.spendable(state, state.auction.bidders[0])
            for dollars in range(auctions.least_bid(state, state.auction), most + 1, RAISE):
                yield from (Bid(dollars), Bid(dollars, standing=True))


def apply(before: State, action: Action) -> tuple[State, list[Event]]:
    state = before.copy()
    log: list[Event] = []
    match action, state.phase:
        case Roll(), Phase.ROLL:
            _roll_dice(state, log)
        case Move(path), Phase.MOVE:
            _move(state, path, log)
        case Roll(), Phase.DESTINATION:
            _roll_destination(state, log)
        case NameRegion(region), Phase.REGION:
            log.append(Event("name region", state.turn, f"{{{state.turn}}} names {region}.", region))
            _roll_city(state, region, log)
        case Declare(), Phase.DESTINATION:
            _declare(state, log)
        case Buy(code), Phase.BUY:
            market.buy_railroad(state, code, log)
            _go_on(state, log)
        case Upgrade(train), Phase.BUY:
            market.buy_train(state, train, log)
            _go_on(state, log)
        case Pass(), Phase.BUY:
            log.append(Event("pass", state.turn, f"{{{state.turn}}} buys nothing."))
            _go_on(state, log)
        case Sell(code, by_auction), Phase.SELL:
            sell = auctions.open_bidding if by_auction else market.sell_to_bank
            sell(state, market.own_railroad(state, code), log)
            _settle(state, log)
        case Bid() as offer, Phase.AUCTION if state.auction:
            auctions.bid(state, state.auction, offer, log)
            _settle(state, log)
        case Pass(), Phase.AUCTION if state.auction:
            auctions.leave(state, state.auction, log)
            _settle(state, log)
        case _:
            raise IllegalAction(_why_not_now(action, state.phase))
    return state, log


def _why_not_now(action: Action, phase: Phase) -> str:
    match action:
        case Declare():
            rule = "A player declares at a destination, before rolling the next. "
        case Buy() | Upgrade():
            rule = "A player buys only on arriving, and only one thing. "
        case Sell():
            rule = "Only a player who cannot pay their fees may sell. "
        case _:
            rule = ""
    return rule + _EXPECTED[phase]


def _declare(state: State, log: list[Event]) -> None:
    if reason := declaring.why_not_declare(state):
        raise IllegalAction(reason)
    declaring.declare(state, log)
    if declaring.at_home(state):
        _settle(state, log)


def _roll_destination(state: State, log: list[Event]) -> None:
    if declaring.is_forced(state):
        raise IllegalAction(
            f"You arrived with {money(state.rules.must_declare_at)} or more, so you must declare."
        )
    if region := trips.roll_region(state, log):
        _roll_city(state, region, log)
    else:
        state.phase = Phase.REGION


def _roll_city(state: State, region: str, log: list[Event]) -> None:
    if trips.roll_city(state, region, log):
        state.phase = Phase.ROLL
    elif state.player.declared:
        state.phase = Phase.DESTINATION
    else:
        _settle(state, log)


def _roll_dice(state: State, log: list[Event]) -> None:
    is_bonus = state.bonus is Bonus.DUE
    number = state.rules.bonus_dice if is_bonus else 2
    state.dice = trips.rolled(state, lambda chance: tuple([die(chance) for _ in range(number)]))
    if is_bonus:
        state.bonus = Bonus.TAKEN
    elif state.player.train.earns_bonus(*state.dice):
        state.bonus = Bonus.DUE
    state.phase = Phase.MOVE
    log.append(Event("roll", state.turn, "", state.dice, reveals=True))


def _move(state: State, path: Path, log: list[Event]) -> None:
    seat, end = state.turn, checked_walk(state, path)
    state.bill, kept = fees.ridden(state, path)
    state.update(seat, dot=end.dot, used=end.used, reuses=end.reuses, riding=path[-1].railroad, kept=kept)
    roll = f"{'a bonus of ' if state.bonus is Bonus.TAKEN else ''}{sum(state.dice)}"
    lines = listed(dict.fromkeys([step.code for step in path]))
    log.append(Event("move", seat, f"{{{seat}}} rolls {roll} and rides the {lines}.", path))
    for victim in declaring.caught_by(state, path):
        declaring.rover_play(state, victim, log)
    if end.dot != end.target:
        _go_on(state, log)
    elif _at_destination(state):
        _arrive(state, log)
    else:
        log.append(Event("home", seat, f"{{{seat}}} reaches home, {state.player.home}."))
        _settle(state, log)


def _at_destination(state: State) -> bool:
    player = state.player
    return player.destination is not None and player.dot == state.rules.dot_of(player.destination)


def _arrive(state: State, log: list[Event]) -> None:
    was_declared, seat = state.player.declared, state.turn
    trips.arrive(state, log)
    if state.rules.seattle and state.bonus is Bonus.DUE:
        state.bonus = Bonus.NONE
    # Nobody at home with enough to win would rather go shopping.
    if declaring.at_home(state) and not declaring.why_not_declare(state):
        _declare(state, log)
        return
    if was_declared:
        text = f"The fees will leave {{{seat}}} short of {money(state.rules.goal)}: the declaration is lost."
        log.append(Event("undeclare", seat, text))
    if any(market.purchases(state)):
        state.phase = Phase.BUY
    else:
        _go_on(state, log)


def _go_on(state: State, log: list[Event]) -> None:
    """Take whatever roll is still to come this turn, or else end it."""
    if state.dice and state.bonus is not Bonus.DUE:
        _settle(state, log)
    else:
        state.phase = Phase.ROLL if state.player.destination else Phase.DESTINATION


def _settle(state: State, log: list[Event]) -> None:
    """Pay the fees and end the turn, unless a railroad must be sold first."""
    seat, due = state.turn, state.due
    short = due > state.player.cash
    if state.auction:
        state.phase = Phase.AUCTION
        return
    if short and seat in state.owners:
        state.phase = Phase.SELL
        text = f"{{{seat}}} owes {money(due)} with {money(state.player.cash)} in hand, and must sell."
        log.append(Event("short", seat, text))
        return
    if due:
        fees.pay(state, log)
    if short:
        _go_bankrupt(state, log)
    declaring.lapse_if_short(state, seat, log)
    if state.player.declared and declaring.at_home(state):
        _win(state, seat, f"is home with {money(state.player.cash)}", log)
    elif short and len(state.rivals(seat)) == 1:
        _win(state, state.rivals(seat)[0], "is the last player left", log)
    else:
        _next_turn(state, log)


def _go_bankrupt(state: State, log: list[Event]) -> None:
    seat, gone = state.turn, max(player.out for player in state.players)
    state.update(seat, out=gone + 1, destination=None, used=0, reuses=0, kept=())
    text = f"{{{seat}}} has nothing left to sell, and is out of the game. The bank makes up the fees."
    log.append(Event("bankrupt", seat, text))


def _win(state: State, seat: int, how: str, log: list[Event]) -> None:
    state.phase, state.winner = Phase.OVER, seat
    log.append(Event("win", seat, f"{{{seat}}} {how}, and wins."))


def _next_turn(state: State, log: list[Event]) -> None:
    seat = state.rivals(state.turn)[0]
    if seat < state.turn:
        state.round += 1
        log.append(Event("heading", None, f"Round {state.round}"))
    state.turn, state.throws, state.dice, state.bonus = seat, (), (), Bonus.NONE
    # A declaration that ended on the alternate itself left the arrival for now.
    if _at_destination(state) and not state.player.declared:
        _arrive(state, log)
    else:
        _go_on(state, log)
