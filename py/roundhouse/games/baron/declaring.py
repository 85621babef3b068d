"""The run home: declaring, the rover play, and losing a declaration."""

from roundhouse.core.game import Event
from roundhouse.core.words import money
from roundhouse.games.baron.state import Account, State
from roundhouse.games.baron.track import Path, fewest_reuses


def at_home(state: State) -> bool:
    return state.player.dot == state.rules.dot_of(state.player.home)


def why_not_declare(state: State) -> str:
    """For a player between trips; empty if they may."""
    player, goal = state.player, state.rules.goal
    if player.declared:
        return "You have declared already. Roll the alternate destination."
    if player.cash < goal:
        return f"Declaring takes {money(goal)} in cash, and you have {money(player.cash)}."
    if at_home(state) and player.cash - state.due < goal:
        return f"This turn's fees will leave you at home with less than {money(goal)}."
    return ""


def is_forced(state: State) -> bool:
    return state.player.must_declare and not why_not_declare(state)


def declare(state: State, log: list[Event]) -> None:
    seat, player = state.turn, state.player
    state.update(seat, declared=True, must_declare=False)
    where = f"at home in {player.home}" if at_home(state) else f"and runs for home, {player.home}"
    log.append(Event("declare", seat, f"{{{seat}}} declares with {money(player.cash)} {where}."))


def caught_by(state: State, path: Path) -> list[int]:
    """The declared rivals whose dots this move enters."""
    return [
        rival
        for rival, player in enumerate(state.players)
        if player.declared and rival != state.turn and any(step.end == player.dot for step in path)
    ]


def rover_play(state: State, victim: int, log: list[Event]) -> None:
    seat, prize = state.turn, state.rules.rover_prize
    state.credit(victim, -prize, Account.ROVER)
    state.credit(seat, prize, Account.ROVER)
    text = f"Rover play! {{{seat}}} catches {{{victim}}} and takes {money(prize)}."
    log.append(Event("rover", seat, text, victim))
    _undeclare(state, victim, "is no longer declared", log)


def lapse_if_short(state: State, seat: int, log: list[Event]) -> None:
    player, goal = state.players[seat], state.rules.goal
    if player.declared and player.cash < goal:
        _undeclare(state, seat, f"falls below {money(goal)}, is no longer declared", log)


def _undeclare(state: State, seat: int, why: str, log: list[Event]) -> None:
    """The same trip goes on to the alternate, reusing as few sections as it must."""
    state.update(seat, declared=False)
    player = state.players[seat]
    state.update(seat, reuses=fewest_reuses(state.rules.board, player.dot, state.target(seat), player.used))
    log.append(Event("undeclare", seat, f"{{{seat}}} {why}, and must go on to {player.destination}."))
