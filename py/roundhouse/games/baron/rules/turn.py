"""The order of a turn: destination, roll, move, purchase, bonus roll, fees, and perhaps a win."""

from collections.abc import Iterator

from roundhouse.core.errors import IllegalAction
from roundhouse.core.events import Event, Heading
from roundhouse.games.baron import text
from roundhouse.games.baron.rules import auctions, declaring, events, fees, market, opening, secrecy, trips
from roundhouse.games.baron.rules.actions import (
    Action,
    Bid,
    Buy,
    BuyGroup,
    Declare,
    Move,
    NameRegion,
    Pass,
    Roll,
    Sell,
    StayOut,
    Swap,
    Upgrade,
)
from roundhouse.games.baron.rules.board import REGIONS, Path
from roundhouse.games.baron.rules.charts import die
from roundhouse.games.baron.rules.state import Bonus, Phase, State
from roundhouse.games.baron.rules.track import Walk, checked_walk

_EXPECTED = {
    Phase.DESTINATION: text.TIME_FOR_DESTINATION,
    Phase.REGION: text.TIME_FOR_REGION,
    Phase.ROLL: text.TIME_TO_ROLL,
    Phase.MOVE: text.TIME_TO_MOVE,
    Phase.BUY: text.TIME_TO_BUY,
    Phase.SELL: text.TIME_TO_SELL,
    Phase.AUCTION: text.TIME_TO_BID,
    Phase.OVER: text.GAME_OVER,
}
_ONLY_WHEN: dict[type[Action], str] = {
    Declare: text.WHEN_TO_DECLARE,
    Buy: text.WHEN_TO_BUY,
    BuyGroup: text.WHEN_TO_BUY,
    Upgrade: text.WHEN_TO_BUY,
    Swap: text.WHEN_TO_SWAP,
    Sell: text.WHEN_TO_SELL,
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
            if state.may_swap:
                yield Swap()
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
            if not state.edition.pass_is_final:
                yield StayOut()
            most = market.spendable(state, state.auction.bidders[0])
            for dollars in range(
                auctions.least_bid(state, state.auction), most + 1, state.edition.least_raise
            ):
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
            log.append(events.RegionNamed(state.turn, region))
            _roll_city(state, region, log)
        case Declare(), Phase.DESTINATION:
            _declare(state, log)
        case Buy(code), Phase.BUY:
            market.buy_railroad(state, code, log)
            _go_on(state, log)
        case BuyGroup() as group, Phase.BUY:
            market.buy_group(state, group, log)
            _go_on(state, log)
        case Upgrade(train), Phase.BUY:
            market.buy_train(state, train, log)
            _go_on(state, log)
        case Pass(), Phase.BUY:
            log.append(events.BoughtNothing(state.turn))
            _go_on(state, log)
        case Sell(code, by_auction), Phase.SELL:
            sell = auctions.open_bidding if by_auction else market.sell_to_bank
            sell(state, market.own_railroad(state, code), log)
            _settle(state, log)
        case Bid() as offer, Phase.AUCTION if state.auction:
            auctions.bid(state, state.auction, offer, log)
            _settle(state, log)
        case Pass(), Phase.AUCTION if state.auction:
            auctions.pass_by(state, state.auction, log)
            _settle(state, log)
        case StayOut(), Phase.AUCTION if state.auction:
            auctions.stay_out(state, state.auction, log)
            _settle(state, log)
        case Swap(), Phase.ROLL:
            opening.swap(state, log)
        case _:
            raise IllegalAction(f"{_ONLY_WHEN.get(type(action), '')} {_EXPECTED[state.phase]}".lstrip())
    return state, log


def _declare(state: State, log: list[Event]) -> None:
    if reason := declaring.why_not_declare(state):
        raise IllegalAction(reason)
    declaring.declare(state, log)
    if declaring.at_home(state) and declaring.wins_before_fees(state):
        _win(state, state.turn, state.fortune(state.turn), log)
    elif declaring.at_home(state):
        _settle(state, log)


def _roll_destination(state: State, log: list[Event]) -> None:
    if declaring.is_forced(state):
        raise IllegalAction(text.must_declare(state.rules.must_declare_at))
    if region := trips.roll_region(state, log):
        _roll_city(state, region, log)
    else:
        state.phase = Phase.REGION


def _roll_city(state: State, region: str, log: list[Event]) -> None:
    if trips.roll_city(state, region, log):
        state.phase, state.may_swap = Phase.ROLL, opening.can_swap(state)
    elif state.player.declared:
        state.phase = Phase.DESTINATION
    else:
        _settle(state, log)


def _roll_dice(state: State, log: list[Event]) -> None:
    is_bonus = state.bonus is Bonus.DUE
    number = state.rules.bonus_dice if is_bonus else 2
    purpose = trips.Purpose.BONUS if is_bonus else trips.Purpose.MOVE
    state.dice = trips.rolled(state, purpose, lambda chance: tuple([die(chance) for _ in range(number)]))
    if is_bonus:
        state.bonus = Bonus.TAKEN
    elif state.player.train.earns_bonus(*state.dice):
        state.bonus = Bonus.DUE
    state.phase, state.may_swap = Phase.MOVE, False
    log.append(events.Rolled(state.turn, state.dice))


def _move(state: State, path: Path, log: list[Event]) -> None:
    seat, end = state.turn, checked_walk(state, path)
    state.bill, kept = fees.ridden(state, path)
    state.update(
        seat,
        dot=end.dot,
        used=end.used,
        reuses=end.reuses,
        riding=path[-1].railroad,
        kept=kept,
        caught_by=None,
    )
    log.append(events.Moved(seat, path, sum(state.dice), state.bonus is Bonus.TAKEN))
    for victim in declaring.caught_by(state, path):
        declaring.rover_play(state, victim, log)
    if end.dot != end.target:
        _go_on(state, log)
    elif _at_destination(state):
        _arrive(state, log)
    else:
        log.append(events.ReachedHome(seat, state.player.home))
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
        log.append(events.HomeShort(seat, state.rules.goal))
    if any(market.purchases(state)):
        state.phase = Phase.BUY
    else:
        _go_on(state, log)


def _go_on(state: State, log: list[Event]) -> None:
    """Take whatever roll is still to come this turn, or else end it."""
    if state.draft:
        opening.end_pick(state, log)
    elif state.dice and state.bonus is not Bonus.DUE:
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
        log.append(events.MustSell(seat, due, None if secrecy.is_secret(state, seat) else state.player.cash))
        return
    if due:
        fees.pay(state, log)
    if short:
        _go_bankrupt(state, log)
    declaring.lapse_if_short(state, seat, log)
    if state.player.declared and declaring.at_home(state):
        _win(state, seat, state.fortune(seat), log)
    elif short and len(state.rivals(seat)) == 1:
        _win(state, state.rivals(seat)[0], None, log)
    else:
        _next_turn(state, log)


def _go_bankrupt(state: State, log: list[Event]) -> None:
    seat, gone = state.turn, max(player.out for player in state.players)
    state.update(seat, out=gone + 1, destination=None, used=0, reuses=0, kept=())
    log.append(events.Bankrupt(seat))


def _win(state: State, seat: int, fortune: int | None, log: list[Event]) -> None:
    state.phase, state.winner = Phase.OVER, seat
    log.append(events.Won(seat, fortune, state.rules.by_net_worth))


def _next_turn(state: State, log: list[Event]) -> None:
    seat, seats = state.rivals(state.turn)[0], len(state.players)
    if (seat - state.first) % seats < (state.turn - state.first) % seats:
        state.round += 1
        log.append(Heading(text.round_name(state.round)))
    state.turn, state.throws, state.dice, state.bonus = seat, (), (), Bonus.NONE
    # A declaration that ended on the alternate itself left the arrival for now.
    if _at_destination(state) and not state.player.declared:
        _arrive(state, log)
    else:
        _go_on(state, log)
