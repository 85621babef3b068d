"""The guided first game, and the board in words."""

from collections.abc import Iterator, Sequence

from roundhouse.core.guide import LEARNER, FirstGame, Lesson, Played
from roundhouse.core.seats import Seat
from roundhouse.core.words import count, listed, money
from roundhouse.games.baron import coverage, declaring
from roundhouse.games.baron.fees import rival_fee
from roundhouse.games.baron.rules import TRAIN_PRICES, Train
from roundhouse.games.baron.state import BANK, Phase, State
from roundhouse.games.baron.track import distances, steps_from
from roundhouse.games.baron.wording import percent, place_name

FIRST_GAME = FirstGame((Seat("Gould", "easy"), Seat("Hill", "easy")), seed=3, options={"short": True})
SCORE_LINES = {
    "Starting cash": "What everyone began with.",
    "Payoffs": "Collected on arriving at each destination.",
    "Fees received": "What rivals paid to ride this player’s railroads.",
    "Fees paid": "What riding cost, to the bank and to rivals.",
    "Railroads": "Spent on railroads, less what any sales brought in.",
    "Trains": "Spent on an Express or a Superchief.",
    "Rover plays": "Won by catching a player who had declared, or lost by being caught.",
    "Total": "Cash at the end. The winner is whoever brought the goal home, not always the richest.",
}
_RIDING, _LESSONS = 3, 7


def _fees(bill: Sequence[int], number: int) -> str:
    if sum(bill) > bill[BANK]:
        return f"Your last turn cost {money(sum(bill))}: each rival whose track you ride takes a fee."
    if number == _RIDING and bill[BANK]:
        return f"The bank's lines cost {money(bill[BANK])} a turn, however many you ride."
    return ""


def _what_it_did(view: State, played: Sequence[Played], number: int) -> str:
    """The dice to move roll by themselves, so this looks past them to the last real choice."""
    if view.phase in (Phase.AUCTION, Phase.SELL, Phase.REGION):
        return ""
    moves = (move for move in reversed(played) if any(event.kind != "roll" for event in move.events))
    last = next(moves, None)
    own = {event.kind: event.data for event in (last.events if last else ()) if event.seat == LEARNER}
    if "arrive" in own:
        return f"You collected {money(own['arrive'].payoff)}."
    if "buy" in own:
        share = percent(coverage.share(view.rules, view.railroads_of(LEARNER)))
        return f"Your lines serve {share} of destinations. You ride them free, and rivals pay you to."
    if "train" in own:
        when = "every turn" if view.players[LEARNER].train is Train.SUPERCHIEF else "on any double"
        return f"Your new train earns a bonus roll {when}."
    if number == _LESSONS:
        return ""
    if "destination" in own:
        trip = own["destination"]
        return f"{trip.destination} pays {money(trip.payoff)}, by the ruler, whichever way you go."
    if "same city" in own:
        return "You rolled the city that you were in, which loses a turn."
    if kept := view.players[LEARNER].kept:
        code = view.rules.board.railroads[kept[0][0]].code
        return f"You are established on the {code}: its fee rose, but you pay the old one until you leave it."
    if "pay" in own:
        return _fees(own["pay"], number)
    return ""


def _number(view: State, played: Sequence[Played]) -> int:
    me = view.players[LEARNER]
    trips = me.trips - (view.phase is Phase.BUY)  # a trip's lesson lasts until its purchase is made
    if trips == 0 and view.phase is not Phase.BUY:
        moved = any(event.kind == "move" for move in played for event in move.events)
        return _RIDING if moved else 2 if me.destination else 1
    if trips < 2:
        return 4 if trips == 0 else 6 if view.phase is Phase.BUY else 5
    return _LESSONS


def _train_advice(view: State) -> str:
    """The best that the learner can pay for, with the fees now due."""
    me = view.players[LEARNER]
    spare = me.cash - view.due
    if me.train is Train.SUPERCHIEF:
        return "You have the fastest train, so save for the goal."
    if spare >= TRAIN_PRICES[Train.SUPERCHIEF]:
        return "Buy a Superchief: its bonus roll is a second move every turn."
    if me.train is Train.EXPRESS or spare < TRAIN_PRICES[Train.EXPRESS]:
        return "Save for a Superchief: its bonus roll is a second move every turn."
    return "Save for a Superchief, or buy an Express for a bonus roll on doubles."


def _task(view: State, number: int) -> str:
    goal, me = money(view.rules.goal), view.players[LEARNER]
    match view.phase, number:
        case Phase.SELL, _:
            return "You cannot pay your fees. Pick a railroad, and sell or auction it."
        case Phase.AUCTION, _:
            return "A rival must sell a railroad. Bid for it, or pass."
        case Phase.REGION, _:
            return "Your own region came up, so pick any. Far ones pay more."
        case _, 1:
            return (
                f"This is the short game: earn {goal}, half the usual goal, then get home to {me.home}. "
                "Roll a destination."
            )
        case Phase.ROLL, 2:
            return "The page has drawn a route for you. Roll to move."
        case _, 2:
            return "You move exactly the roll, dot by dot. Tap Move, or first tap a dot to go another way."
        case _, 3:
            return "Ride on. When there is far to go, Run to my destination plays your turns for you."
        case _, 4:
            return f"Speed comes first. {_train_advice(view)}"
        case Phase.DESTINATION, 5:
            return "Roll your next destination."
        case _, 5:
            fee = money(rival_fee(view))
            return f"A rival's track costs {fee} a turn. Check the fees on the routes offered, and ride on."
        case _, 6:
            return f"{_train_advice(view)} With three players, few railroads repay their price."
    if not declaring.why_not_declare(view) and view.phase is Phase.DESTINATION:
        return f"You have {goal}. Declare your run for home, if its fees will leave you that much."
    return (
        f"To win, arrive with {goal}, declare your run for home, and reach {me.home}. A rival who catches "
        f"you takes {money(view.rules.rover_prize)}. The lamp gives a hint."
    )


def lesson(view: State, played: Sequence[Played]) -> Lesson:
    number = _number(view, played)
    return Lesson(number, _LESSONS, _what_it_did(view, played, number), _task(view, number))


def _pawn(view: State, seat: int, name: str) -> Iterator[str]:
    board, player = view.rules.board, view.players[seat]
    if player.out:
        yield f"{name} is bankrupt."
        return
    lines = listed(dict.fromkeys(step.code for step in steps_from(board)[player.dot]))
    yield f"{name}'s {player.train.label} is at {place_name(board, player.dot)}, on the {lines}."
    if city := view.bound_for(seat):
        away = count(distances(board, view.target(seat))[player.dot], "dot")
        yield f"It is {'declared, and ' * player.declared}bound for {city}, at least {away} away."
    if player.used:
        used = (line.code for line in board.railroads if any(player.used >> s & 1 for s in line.sections))
        yield f"This trip has used {count(player.used.bit_count(), 'section')}, of the {listed(used)}."
    for line, fee in player.kept:
        yield f"It is established on the {board.railroads[line].code} at {money(fee)}."
    yield f"Home is {player.home}."


def describe(view: State, seats: Sequence[Seat]) -> Sequence[str]:
    def holder(owner: int, price: int) -> str:
        return f"for sale at {money(price)}" if owner == BANK else f"owned by {seats[owner].name}"

    pawns = (" ".join(_pawn(view, number, seat.name)) for number, seat in enumerate(seats))
    railroads = (
        f"{line.name} ({line.code}), {holder(owner, line.price)}: {listed(line.cities)}."
        for line, owner in zip(view.rules.board.railroads, view.owners, strict=True)
    )
    return [*pawns, *railroads]
