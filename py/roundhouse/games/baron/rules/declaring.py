"""The run home: declaring, the rover play, and losing a declaration."""

from roundhouse.core.events import Event
from roundhouse.games.baron import text
from roundhouse.games.baron.rules import events
from roundhouse.games.baron.rules.board import Path
from roundhouse.games.baron.rules.state import Account, Bonus, State
from roundhouse.games.baron.rules.track import fewest_reuses


def at_home(state: State) -> bool:
    return state.player.dot == state.rules.dot_of(state.player.home)


def has_goal(state: State) -> bool:
    return state.surplus(state.turn) >= 0


def wins_before_fees(state: State) -> bool:
    """A bonus roll comes before the turn's fees, and so does the chance to declare that it brings."""
    return state.edition.wins_before_fees and state.bonus is Bonus.DUE


def why_not_declare(state: State) -> str:
    """For a player between trips; empty if they may."""
    player, goal = state.player, state.rules.goal
    if player.declared:
        return text.DECLARED_ALREADY
    if not has_goal(state):
        return text.too_poor_to_declare(goal, state.fortune(state.turn), state.rules.by_net_worth)
    if at_home(state) and state.surplus(state.turn) < state.due and not wins_before_fees(state):
        return text.fees_forbid_declaring(goal)
    return ""


def is_forced(state: State) -> bool:
    return state.player.must_declare and not why_not_declare(state)


def declare(state: State, log: list[Event]) -> None:
    seat, player = state.turn, state.player
    state.update(seat, declared=True, must_declare=False)
    log.append(
        events.Declared(seat, state.fortune(seat), player.home, at_home(state), state.rules.by_net_worth)
    )


def caught_by(state: State, path: Path) -> list[int]:
    """The declared rivals whose dots this move enters."""
    return [
        rival
        for rival, player in enumerate(state.players)
        if player.declared and rival != state.turn and any(step.end == player.dot for step in path)
    ]


def prize_from(state: State, victim: int) -> int:
    """By net worth a runner may hold less cash than the prize, and then loses only that."""
    return min(state.rules.rover_prize, state.players[victim].cash)


def prize_for(state: State, path: Path) -> int:
    return sum(prize_from(state, victim) for victim in caught_by(state, path))


def rover_play(state: State, victim: int, log: list[Event]) -> None:
    seat, prize = state.turn, prize_from(state, victim)
    state.credit(victim, -prize, Account.ROVER)
    state.credit(seat, prize, Account.ROVER)
    state.update(victim, caught_by=seat)
    log.append(events.RoverPlay(seat, victim, prize))
    _undeclare(state, victim, None, log)


def lapse_if_short(state: State, seat: int, log: list[Event]) -> None:
    player, goal = state.players[seat], state.rules.goal
    if player.declared and state.surplus(seat) < 0:
        _undeclare(state, seat, goal, log)


def _undeclare(state: State, seat: int, below: int | None, log: list[Event]) -> None:
    """The same trip goes on to the alternate, reusing as few sections as it must."""
    state.update(seat, declared=False)
    player = state.players[seat]
    state.update(seat, reuses=fewest_reuses(state.rules.board, player.dot, state.target(seat), player.used))
    log.append(events.Undeclared(seat, player.destination, below))
