"""The order in which everyone first takes a column, and then all build at once.

One seat still has the move, but until it has placed something, any other that has not finished may take it.
"""

from roundhouse.core.errors import IllegalAction
from roundhouse.games.tiles import text
from roundhouse.games.tiles.rules.state import Hand, State


def movers(state: State) -> tuple[int, ...]:
    is_open = state.together and state.hand and state.hand == state.hands[state.waiting[0]]
    return state.waiting if is_open else state.waiting[:1]


def _building(state: State, seat: int) -> State:
    others = (other for other in state.order if other in state.waiting and other != seat)
    return state._replace(waiting=(seat, *others), hand=state.hands[seat])


def step_in(state: State, seat: int) -> State:
    """The seat to move may play it too, so that a turn can be played again whoever has finished since."""
    if not (state.together and state.hand):
        raise IllegalAction(text.NOT_TOGETHER)
    if seat not in movers(state):
        raise IllegalAction(text.MOVER_HAS_BEGUN if seat in state.waiting else text.not_building(seat))
    return state if seat == state.waiting[0] else _building(state, seat)


def _hand_put_down(state: State, hand: Hand) -> State:
    return state._replace(hands={**state.hands, state.waiting[0]: hand}, hand=None, waiting=state.waiting[1:])


def after_taking(state: State, hand: Hand) -> State:
    state = _hand_put_down(state, hand)
    return state if state.waiting else _building(state._replace(waiting=state.order), state.order[0])


def after_finishing(state: State, left: Hand) -> State:
    """Animals go back to the bag in turn order, so that who finished first changes no later deal."""
    state = _hand_put_down(state, left)
    if state.waiting:
        return _building(state, state.waiting[0])
    homeless = (animal for seat in state.order for animal in state.hands[seat].animals)
    return state._replace(hands={}, returned=(*state.returned, *homeless))
