"""Cash that is not shown. Every payment is public, so whoever cares to count can still know it."""

from roundhouse.games.baron.rules.state import Account, Phase, State

_NO_ACCOUNTS = (0,) * len(Account)
_A_TRIP = 15_000  # about what one leaves, after its fees


def is_secret(state: State, seat: int) -> bool:
    most, player = state.rules.most_secret, state.players[seat]
    if most is None or player.declared or player.out or state.phase is Phase.OVER:
        return False
    return player.cash <= most


def shown_to(state: State, viewer: int | None) -> State:
    """The state without the cash that this seat may not see."""
    if state.rules.secret_cash is None:
        return state
    shown = state.copy()
    for seat in range(len(state.players)):
        if seat != viewer and is_secret(state, seat):
            shown.update(seat, cash=0, accounts=_NO_ACCOUNTS, is_secret=True)
    return shown


def guessed(view: State) -> State:
    """The view with a rough guess for all secret cash, from each player's trips and what they own."""
    rules, most = view.rules, view.rules.most_secret
    if most is None:
        return view
    filled = view.copy()
    for seat, player in enumerate(view.players):
        if player.is_secret:
            spent = sum(rules.board.railroads[line].price for line in view.railroads_of(seat))
            spent += 0 if rules.quick else rules.train_prices.get(player.train, 0)
            guess = max(view.edition.rival_fee, rules.starting_cash + player.trips * _A_TRIP - spent)
            filled.update(seat, cash=min(guess, most), is_secret=False)
    return filled
