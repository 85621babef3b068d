"""Holding the luck the same in two games that are to be compared."""

from roundhouse.games.baron.rules.state import Bonus, Phase, State


def occasion(state: State) -> int | None:
    """A number for each seat, trip and kind of roll."""
    rolls = (Phase.DESTINATION, Phase.REGION, Phase.ROLL)
    if state.phase not in rolls:
        return None
    kind = len(rolls) if state.phase is Phase.ROLL and state.bonus is Bonus.DUE else rolls.index(state.phase)
    return (state.player.trips * len(state.players) + state.turn) * (len(rolls) + 1) + kind
