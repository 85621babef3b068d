"""What it costs to ride, being established, and paying at the end of a turn."""

from collections.abc import Sequence

from roundhouse.core.events import Event
from roundhouse.games.baron.rules import events
from roundhouse.games.baron.rules.board import Step
from roundhouse.games.baron.rules.state import BANK, Account, Bill, Kept, State


def rival_fee(state: State) -> int:
    return state.rules.rival_fee(sold_out=state.sold_out)


def tariff(state: State, seat: int, railroad: int, kept: Kept = ()) -> tuple[int, int]:
    """Who is paid when this seat rides a railroad, and how much a turn."""
    owner = state.owners[railroad]
    if owner == BANK:
        return BANK, state.rules.edition.bank_fee
    if owner == seat:
        return BANK, state.rules.own_fee
    for line, fee in kept:
        if line == railroad:
            to_bank = fee == state.edition.bank_fee and not state.edition.kept_fee_to_owner
            return (BANK if to_bank else owner), fee
    return owner, rival_fee(state)


def still_kept(kept: Kept, railroad: int) -> Kept:
    """A pawn stays established on a line only until it rides another."""
    return tuple(entry for entry in kept if entry[0] == railroad) if kept else kept


def ridden(state: State, path: Sequence[Step]) -> tuple[Bill, Kept]:
    """This turn's bill after the path as well, and where the pawn is then established.

    The bank and each rival are paid once a turn, at the highest fee that applies.
    """
    bill, kept = list(state.bill), state.player.kept
    railroad = None
    for step in path:
        if step.railroad != railroad:
            railroad = step.railroad
            kept = still_kept(kept, railroad)
            payee, fee = tariff(state, state.turn, railroad, kept)
            bill[payee] = max(bill[payee], fee)
    return tuple(bill), kept


def change_hands(state: State, railroad: int, owner: int, log: list[Event]) -> None:
    """Give a railroad a new owner. Pawns that stand where a fee rises become established."""
    before = state.copy()
    state.owners = (*state.owners[:railroad], owner, *state.owners[railroad + 1 :])
    state.sold_out = BANK not in state.owners or (state.sold_out and not state.rules.seattle)
    if state.sold_out != before.sold_out:
        log.append(events.FeeChanged(state.sold_out, rival_fee(state)))
    for seat, player in enumerate(state.players):
        if not player.out and not state.draft:
            _establish(before, state, seat, log)


def _establish(before: State, state: State, seat: int, log: list[Event]) -> None:
    player, board = state.players[seat], state.rules.board
    kept = []
    for railroad in sorted({step.railroad for step in board.steps[player.dot]}):
        # A line that was the player's own is not free once it is a rival's.
        old_fee = max(tariff(before, seat, railroad, player.kept)[1], state.edition.bank_fee)
        if old_fee < tariff(state, seat, railroad)[1]:
            kept.append((railroad, old_fee))
    if tuple(kept) != player.kept:
        state.update(seat, kept=tuple(kept))
    if new := tuple(
        (board.railroads[line].code, fee) for line, fee in kept if (line, fee) not in player.kept
    ):
        log.append(events.Established(seat, new))


def pay(state: State, log: list[Event]) -> None:
    """Settle the bill. Rivals are paid in full: the bank makes up what a bankrupt cannot."""
    seat, bill = state.turn, state.bill
    paid = min(state.due, state.player.cash)
    state.credit(seat, -paid, Account.FEES_PAID)
    for rival, fee in enumerate(bill[:BANK]):
        if fee:
            state.credit(rival, fee, Account.FEES_RECEIVED)
    log.append(events.Paid(seat, bill, paid))
    state.bill = (0,) * len(bill)
