"""The lessons of the guided game, which is a quick one."""

from collections.abc import Sequence

from roundhouse.core.guide import LEARNER, Lesson, Played
from roundhouse.core.words import money
from roundhouse.games.baron.analysis import coverage
from roundhouse.games.baron.rules import declaring, events
from roundhouse.games.baron.rules.actions import Declare, Move
from roundhouse.games.baron.rules.fees import rival_fee
from roundhouse.games.baron.rules.state import Account, Phase, State
from roundhouse.games.baron.text import percent

_FIRST_PICK, _NETWORK, _FIRST_MOVE, _RIDING, _FEES, _WINNING = range(1, 7)
_TRIPS = 2  # that the guide goes along for


def is_over(played: Sequence[Played]) -> bool:
    """The last lesson is read before the first move of the third trip, or before declaring."""
    trips = 0
    for action, happened in played:
        if action == Declare() or (trips >= _TRIPS and isinstance(action, Move)):
            return True
        trips += any(isinstance(event, events.Arrived) and event.seat == LEARNER for event in happened)
    return False


def _number(view: State, played: Sequence[Played]) -> int:
    if view.draft:
        return _NETWORK if played else _FIRST_PICK
    trips = view.players[LEARNER].trips
    if view.surplus(LEARNER) >= 0 or trips - (view.phase is Phase.BUY) >= _TRIPS:
        return _WINNING
    if trips:
        return _FEES
    return _RIDING if any(isinstance(move.action, Move) for move in played) else _FIRST_MOVE


def _done(view: State, number: int) -> str:
    me = view.players[LEARNER]
    if view.phase in (Phase.AUCTION, Phase.SELL, Phase.REGION) or number in (_FIRST_PICK, _WINNING):
        return ""
    if number in (_NETWORK, _FIRST_MOVE):
        share = percent(coverage.share(view.rules, view.railroads_of(LEARNER)))
        return f"Your lines serve {share} of destinations."
    earned, paid = me.accounts[Account.FEES_RECEIVED], -me.accounts[Account.FEES_PAID]
    return f"In fees, your lines have earned {money(earned)}, and you have paid {money(paid)}."


def _task(view: State, number: int) -> str:
    goal, fee, me = money(view.rules.goal), money(rival_fee(view)), view.players[LEARNER]
    if number == _FIRST_PICK:
        return (
            f"You ride your own railroads free, and rivals pay you {fee} a turn. Pick one that"
            " reaches many destinations, and buy it."
        )
    if number == _NETWORK:
        return (
            "Pick lines that join yours and add new cities. Keep about"
            f" {money(2 * view.rules.rival_fee(sold_out=True))} for fees."
        )
    match view.phase:
        case Phase.SELL:
            return "You cannot pay your fees. Pick a railroad, and sell or auction it."
        case Phase.AUCTION:
            return "A rival must sell a railroad. Bid for it, or stay out."
        case Phase.REGION:
            return "Your own region came up, so pick any. One that your lines reach costs less in fees."
        case Phase.BUY:
            return (
                f"On arriving you may buy a line, and its price still counts towards your {goal}."
                f" When none is left, fees rise to {money(view.rules.rival_fee(sold_out=True))}."
            )
        case Phase.DESTINATION if not declaring.why_not_declare(view):
            return f"You are worth {goal}. Declare your run for home, if its fees will leave you that much."
    if number == _FIRST_MOVE:
        return "The page rolls your destination and your dice. Go as drawn, or tap a dot for another way."
    if number == _RIDING:
        return "Ride on: arriving pays. Run to my destination plays your turns for you."
    if number == _FEES:
        return f"Each rival whose track you ride takes {fee} a turn, so a longer way on your own can pay."
    return (
        f"To win, arrive worth {goal} in cash, railroads and train. Then declare, and reach {me.home}"
        " before a rival catches you. The lamp gives a hint."
    )


def lesson(view: State, played: Sequence[Played]) -> Lesson | None:
    if is_over(played):
        return None
    number = _number(view, played)
    return Lesson(number, _WINNING, _done(view, number), _task(view, number))
