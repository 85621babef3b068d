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
_LESSONS = 7


def _fees(bill: Sequence[int]) -> str:
    if sum(bill) > bill[BANK]:
        return f"That turn cost {money(sum(bill))}: each rival whose track you ride takes a fee."
    return f"The bank's lines cost {money(bill[BANK])} a turn, however many you ride."


def _what_it_did(view: State, played: Sequence[Played]) -> str:
    """The dice to move roll by themselves, so this looks past them to the last real choice."""
    moves = (move for move in reversed(played) if any(event.kind != "roll" for event in move.events))
    last = next(moves, None)
    own = {event.kind: event.data for event in (last.events if last else ()) if event.seat == LEARNER}
    if "arrive" in own:
        return f"You collected {money(own['arrive'].payoff)}."
    if "buy" in own:
        share = percent(coverage.share(view.rules, view.railroads_of(LEARNER)))
        return f"You ride your own lines free, and rivals pay you. They serve {share} of destinations."
    if "train" in own:
        when = "every turn" if view.players[LEARNER].train is Train.SUPERCHIEF else "on any double"
        return f"Your new train earns a bonus roll {when}."
    if "destination" in own:
        trip = own["destination"]
        return f"{trip.destination} pays {money(trip.payoff)}, by the ruler, whichever way you go."
    if "same city" in own:
        return "You rolled the city that you were in, which loses a turn."
    if "pay" in own:
        return _fees(own["pay"])
    return ""


def _number(view: State, played: Sequence[Played]) -> int:
    me = view.players[LEARNER]
    trips = me.trips - (view.phase is Phase.BUY)  # a trip's lesson lasts until its purchase is made
    if trips == 0 and view.phase is not Phase.BUY:
        moved = any(event.kind == "move" for move in played for event in move.events)
        return 3 if moved else 2 if me.destination else 1
    if trips < 2:
        return 4 if trips == 0 else 6 if view.phase is Phase.BUY else 5
    return _LESSONS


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
            return f"Earn {goal} by making trips, then get home to {me.home} to win. Roll a destination."
        case Phase.ROLL, 2:
            return "The page has drawn a route for you. Roll to move."
        case _, 2:
            return "You move exactly the roll, dot by dot. Tap Move, or first tap a dot to go another way."
        case _, 3:
            return "Ride on. When there is far to go, Run to my destination plays your turns for you."
        case _, 4:
            return "Each arrival lets you buy one thing. Pick a railroad to see its track, and buy one."
        case Phase.DESTINATION, 5:
            return "Roll your next destination."
        case _, 5:
            fee = money(rival_fee(view))
            return f"A rival's track costs {fee} a turn. Check the fees on the routes offered, and ride on."
        case _, 6 if me.train is Train.SUPERCHIEF:
            return "Lines that join up, or hold a city alone, are best. Buy one, or keep cash for the goal."
        case _, 6:
            price = money(TRAIN_PRICES[Train.SUPERCHIEF])
            return f"A Superchief, at {price}, doubles your speed. Buy it or save up, keeping cash for fees."
    if not declaring.why_not_declare(view) and view.phase is Phase.DESTINATION:
        return f"You have {goal}. Declare, if the fees on the way home will leave you that much."
    return (
        f"That is the game. Arrive with {goal}, declare, and run home to {me.home}. A rival who catches you "
        f"on the way takes {money(view.rules.rover_prize)}. The lamp gives a hint."
    )


def lesson(view: State, played: Sequence[Played]) -> Lesson:
    number = _number(view, played)
    return Lesson(number, _LESSONS, _what_it_did(view, played), _task(view, number))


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
