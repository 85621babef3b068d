"""The guided first game, and the board in words. The lessons here are for one begun as a short game."""

from collections.abc import Iterator, Sequence

from roundhouse.core.guide import LEARNER, FirstGame, Lesson, Played
from roundhouse.core.seats import Seat
from roundhouse.core.words import count, listed, money
from roundhouse.games.baron.analysis import coverage
from roundhouse.games.baron.analysis.offers import offers, preferred, this_move
from roundhouse.games.baron.help import quick_lessons
from roundhouse.games.baron.help.moves import moves, understood
from roundhouse.games.baron.rules import declaring, events
from roundhouse.games.baron.rules.actions import Action, Declare, Move, NameRegion, Pass, Roll, Upgrade
from roundhouse.games.baron.rules.edition import Train
from roundhouse.games.baron.rules.fees import rival_fee
from roundhouse.games.baron.rules.state import BANK, Phase, State
from roundhouse.games.baron.rules.track import distances
from roundhouse.games.baron.text import lines_ridden, percent

__all__ = ["FIRST_GAME", "describe", "lesson", "moves", "understood", "was_told"]

FIRST_GAME = FirstGame((Seat("Gould", "easy"), Seat("Hill", "easy")), seed=3, options={"quick": True})
_RIDING, _LESSONS = 3, 7
_TRIPS = 2  # that the guide goes along for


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
    choices = (
        move
        for move in reversed(played)
        if any(not isinstance(event, events.Rolled) for event in move.events)
    )
    last = next(choices, None)
    own = {type(event): event for event in (last.events if last else ()) if event.seat == LEARNER}
    if isinstance(arrival := own.get(events.Arrived), events.Arrived):
        return f"You collected {money(arrival.trip.payoff)}."
    if events.Bought in own:
        share = percent(coverage.share(view.rules, view.railroads_of(LEARNER)))
        return f"Your lines serve {share} of destinations. You ride them free, and rivals pay you to."
    if events.Upgraded in own:
        when = "every turn" if view.players[LEARNER].train is Train.SUPERCHIEF else "on any double"
        return f"Your new train earns a bonus roll {when}."
    if number == _LESSONS:
        return ""
    if isinstance(rolled := own.get(events.DestinationRolled), events.DestinationRolled):
        trip = rolled.trip
        return f"{trip.destination} pays {money(trip.payoff)}, by the ruler, whichever way you go."
    if events.SameCity in own:
        return "You rolled the city that you were in, which loses a turn."
    if kept := view.players[LEARNER].kept:
        code = view.rules.board.railroads[kept[0][0]].code
        return f"You are established on the {code}: its fee rose, but you pay the old one until you leave it."
    if isinstance(paid := own.get(events.Paid), events.Paid):
        return _fees(paid.bill, number)
    return ""


def _number(view: State, played: Sequence[Played]) -> int:
    me = view.players[LEARNER]
    if me.declared or me.cash >= view.rules.goal:
        return _LESSONS
    trips = me.trips - (view.phase is Phase.BUY)  # a trip's lesson lasts until its purchase is made
    if trips == 0 and view.phase is not Phase.BUY:
        moved = any(isinstance(event, events.Moved) for move in played for event in move.events)
        return _RIDING if moved else 2 if me.destination else 1
    if trips < _TRIPS:
        return 4 if trips == 0 else 6 if view.phase is Phase.BUY else 5
    return _LESSONS


def _train_advice(view: State) -> tuple[str, Sequence[Action]]:
    """The best that the learner can pay for, with the fees now due: in words, and as actions."""
    me = view.players[LEARNER]
    spare = me.cash - view.due
    if me.train is Train.SUPERCHIEF:
        return "You have the fastest train, so save for the goal.", [Pass()]
    if spare >= view.edition.train_prices[Train.SUPERCHIEF]:
        return "Buy a Superchief: its bonus roll is a second move every turn.", [Upgrade(Train.SUPERCHIEF)]
    if me.train is Train.EXPRESS or spare < view.edition.train_prices[Train.EXPRESS]:
        return "Save for a Superchief: its bonus roll is a second move every turn.", [Pass()]
    either: list[Action] = [Pass(), Upgrade(Train.EXPRESS)]
    return "Save for a Superchief, or buy an Express for a bonus roll on doubles.", either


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
            return "You move the whole roll, unless you arrive. Go as drawn, or tap a dot for another way."
        case _, 3:
            return "Ride on. When there is far to go, Run to my destination plays your turns for you."
        case _, 4:
            return f"Speed comes first. {_train_advice(view)[0]}"
        case Phase.DESTINATION, 5:
            return "Roll your next destination."
        case _, 5:
            fee = money(rival_fee(view))
            return f"A rival's track costs {fee} a turn. Check the fees on the routes offered, and ride on."
        case _, 6:
            return f"{_train_advice(view)[0]} With three players, few railroads repay their price."
    if me.declared:
        return f"You have declared. Reach {me.home} with {goal} left after fees, before a rival catches you."
    if view.phase is Phase.DESTINATION and not declaring.why_not_declare(view):
        return f"You have {goal}. Declare your run for home, if its fees will leave you that much."
    return (
        f"To win, arrive with {goal}, declare your run for home, and reach {me.home}. A rival who catches "
        f"you takes {money(view.rules.rover_prize)}. The lamp gives a hint."
    )


def _is_over(played: Sequence[Played]) -> bool:
    """The last lesson is read before setting out on the third trip, or for home."""
    trips = 0
    for action, happened in played:
        if action == Declare() or (trips >= _TRIPS and action == Roll()):
            return True
        trips += any(isinstance(event, events.Arrived) and event.seat == LEARNER for event in happened)
    return False


def lesson(view: State, played: Sequence[Played]) -> Lesson | None:
    if view.rules.quick:
        return quick_lessons.lesson(view, played)
    if _is_over(played):
        return None
    number = _number(view, played)
    return Lesson(number, _LESSONS, _what_it_did(view, played, number), _task(view, number))


def was_told(view: State, played: Sequence[Played], action: object) -> bool:
    if (quick_lessons.is_over if view.rules.quick else _is_over)(played):
        return False
    match action:
        case Move(path):
            return path == this_move(view, preferred(view, offers(view)).route.path)
        case Upgrade() | Pass() if view.phase is Phase.BUY and not view.rules.quick:
            return action in _train_advice(view)[1]
    return isinstance(action, Roll | NameRegion | Declare)


def _pawn(view: State, seat: int, name: str) -> Iterator[str]:
    board, player = view.rules.board, view.players[seat]
    if player.out:
        yield f"{name} is bankrupt."
        return
    lines = lines_ridden(board.steps[player.dot])
    yield f"{name}'s {player.train.label} is at {board.dots[player.dot].label}, on the {lines}."
    if city := view.bound_for(seat):
        away = count(distances(board, view.target(seat))[player.dot], "dot")
        yield f"It is {'declared, and ' if player.declared else ''}bound for {city}, at least {away} away."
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
