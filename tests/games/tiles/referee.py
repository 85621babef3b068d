"""What the contract test checks after every action of Railroad Tiles."""

from collections import Counter

from roundhouse.games.tiles.rules.actions import Discard, Done, Put
from roundhouse.games.tiles.rules.grid import beside
from roundhouse.games.tiles.rules.tiles import ANIMALS, spot_for

TABLES = [
    (1, {"challenge": "prairies"}),
    (2, {}),
    (3, {"objectives": "countryside"}),
    (4, {"objectives": "mixed"}),
    (4, {"countryside": False}),
    (3, {"order": "together"}),
]


def hands(state):
    return {**state.hands, **({state.waiting[0]: state.hand} if state.hand else {})}.values()


def route_tiles(state):
    laid = [lying.tile for player in state.players for lying in player.board.tiles.values()]
    offered = [tile for column in state.columns for tile in column.tiles]
    held = [tile for hand in hands(state) for tile in hand.tiles]
    everywhere = [*laid, *offered, *held, *state.starts, *state.supply.bag, *state.supply.stack]
    return Counter(tile for tile in everywhere if not tile.objective)


def animals(state):
    placed = [kind for player in state.players for kind in player.board.figures.values() if kind in ANIMALS]
    offered = [kind for column in state.columns for kind in column.animals]
    held = [kind for hand in hands(state) for kind in hand.animals]
    return Counter([*placed, *offered, *held, *state.supply.animals, *state.returned])


def stars(state):
    return sum(each.stars for each in state.players + state.columns)


def check_board(board):
    for cell, lying in board.tiles.items():
        touching = [(side, board.tiles[at]) for side, at in enumerate(beside(cell)) if at in board.tiles]
        assert touching or len(board.tiles) == 1
        assert all(lying.sides[side] == other.sides[side - 2] for side, other in touching)
    for (cell, spot), kind in board.figures.items():
        assert spot == spot_for(kind)
        assert board.tiles[cell].layers[spot].spot is not None


def audit(before, action, after, events):
    assert animals(after) == dict.fromkeys(ANIMALS if after.countryside else (), 13)
    assert max(route_tiles(after).values()) == 1
    assert not route_tiles(after) - route_tiles(before)
    gone = route_tiles(before) - route_tiles(after)
    if after.round == before.round:
        assert [tile.name for tile in gone] == ([action.tile] if isinstance(action, Discard) else [])
        assert stars(before) - stars(after) == (isinstance(action, Put) and bool(action.instead_of))
    else:
        assert isinstance(action, Done)
        assert set(gone) <= {tile for column in before.columns for tile in column.tiles}
        assert [len(column.tiles) for column in after.columns] == [column.size for column in after.columns]
    if after.round == before.round:
        assert all(
            one == after.players[seat]
            for seat, one in enumerate(before.players)
            if seat != before.waiting[0] and not before.starts
        )
    assert len(after.tokens) + len(after.supply.tokens) == 7
    for player in after.players:
        check_board(player.board)
        assert player.stars >= 0
        laid = [lying.tile for lying in player.board.tiles.values() if lying.tile.objective]
        assert Counter([*laid, *player.objectives]) == Counter(after.objectives)


def assert_nothing_secret(view, seat):
    bag, stack, creatures, tokens, coins = view.supply
    for pile in ([tile.number for tile in bag], [tile.number for tile in stack], creatures, tokens):
        assert list(pile) == sorted(pile)
    assert not coins
