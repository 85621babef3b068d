"""What must add up in Rail Baron after every action."""

from roundhouse.games.baron.rules.actions import BuyGroup, Move, Swap
from roundhouse.games.baron.rules.events import Bought, Sold
from roundhouse.games.baron.rules.fees import tariff
from roundhouse.games.baron.rules.state import BANK, Account, Phase

ORIGINAL = dict.fromkeys(("destinations", "payoffs", "rules"), "original")
TABLES = [
    (4, {"short": True}),
    (3, ORIGINAL | {"short": True, "must_declare": True}),
    (2, {"rules": "original"}),
    (6, {}),
    (3, {"quick": True, "highest_first": True, "secret_cash": True, "home_swap": True}),
    (
        5,
        dict.fromkeys(
            ("groups", "cheap_superchief", "net_worth", "must_declare", "secret_cash", "short"), True
        ),
    ),
]


def assert_nothing_secret(view, seat):
    assert view.chance is None
    for other, player in enumerate(view.players):
        if view.rules.most_secret and other != seat and not (player.declared or view.phase is Phase.OVER):
            assert (
                player.out
                or player.cash > view.rules.most_secret
                or not (player.cash or any(player.accounts))
            )
    if view.auction:
        assert not any(limit for bidder, limit in enumerate(view.auction.limits) if bidder != seat)


def reuses_needed(board, start, target, used):
    """The plain way to work it out, as a check on the game's quick one."""
    needed, waiting = {start: 0}, [start]
    for dot in waiting:
        for section, other in board.exits[dot]:
            cost = needed[dot] + (used >> section & 1)
            if cost < needed.get(other, cost + 1):
                needed[other] = cost
                waiting.append(other)
    return needed[target]


def audit(before, action, after, events):
    audit_money(after)
    audit_standing(after)
    if isinstance(action, Move):
        audit_move(before, action.path, after)
    elif action != Swap():
        assert [player.dot for player in after.players] == [player.dot for player in before.players]
    changed = [old for old, new in zip(before.owners, after.owners, strict=True) if old != new]
    assert len(changed) == sum(isinstance(event, Bought | Sold) for event in events)
    assert len(changed) <= (3 if isinstance(action, BuyGroup) else 1)
    assert (after.chance != before.chance) <= any(event.reveals for event in events)


def audit_money(state):
    for player in state.players:
        assert player.cash == state.rules.starting_cash + sum(player.accounts) >= 0
        assert player.cash % 500 == 0
    assert sum(player.accounts[Account.ROVER] for player in state.players) == 0
    if not any(player.out for player in state.players):
        fees = (Account.FEES_RECEIVED, Account.FEES_PAID)
        assert sum(player.accounts[account] for player in state.players for account in fees) <= 0
    if BANK not in state.owners:
        assert state.sold_out
    elif state.rules.seattle:
        assert not state.sold_out


def audit_standing(state):
    board = state.rules.board
    for seat, player in enumerate(state.players):
        is_selling = state.rules.by_net_worth and state.phase in (Phase.SELL, Phase.AUCTION)
        assert not player.declared or state.fortune(seat) >= state.rules.goal or is_selling
        if player.out:
            assert player.cash == 0
            assert seat not in state.owners
            assert seat != state.to_move
        for railroad, fee in player.kept:
            assert player.dot in board.railroads[railroad].dots
            assert fee < tariff(state, seat, railroad)[1]
    assert (state.phase is Phase.SELL) <= (state.due > state.player.cash)
    assert (state.phase is Phase.OVER) == (state.winner is not None)


def audit_move(before, path, after):
    seat, board = before.turn, before.rules.board
    assert len(path) == sum(before.dice) or path[-1].end == before.target(seat)
    assert after.players[seat].dot == path[-1].end
    sections = [step.section for step in path]
    again = sum(before.player.used >> section & 1 for section in sections) + len(path) - len(set(sections))
    assert again <= before.player.reuses
    for mover, player in enumerate(after.players):
        if player.destination and player != before.players[mover]:
            needed = reuses_needed(board, player.dot, after.target(mover), player.used)
            assert needed == player.reuses, "a pawn is stranded, or may reuse more than it must"
