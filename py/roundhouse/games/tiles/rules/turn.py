"""One player's turn: take a column, place what came with it in any order, and finish."""

from collections.abc import Iterator

from roundhouse.core.errors import IllegalAction
from roundhouse.core.events import Event
from roundhouse.games.tiles import text
from roundhouse.games.tiles.rules import together
from roundhouse.games.tiles.rules.actions import Action, Discard, Done, Lay, Put
from roundhouse.games.tiles.rules.events import (
    AnimalsReturned,
    Discarded,
    Finished,
    Laid,
    Outcome,
    PawnsLost,
    Placed,
    Took,
)
from roundhouse.games.tiles.rules.grid import cell_text
from roundhouse.games.tiles.rules.rounds import end_round
from roundhouse.games.tiles.rules.scoring import figure_points
from roundhouse.games.tiles.rules.state import Column, Hand, Player, State
from roundhouse.games.tiles.rules.tiles import ANIMALS, ANY, BARN, FIGURES, PAWNS, Tile, face, spot_for
from roundhouse.games.tiles.rules.tokens import objective_round, pawns_in


def _without(figures: tuple[str, ...], one: str) -> tuple[str, ...]:
    index = figures.index(one)
    return figures[:index] + figures[index + 1 :]


def take(state: State, index: int) -> Outcome:
    if index not in range(len(state.columns)):
        raise IllegalAction(text.no_such_column(len(state.columns)))
    column = state.columns[index]
    if column.taken_by is not None:
        raise IllegalAction(text.column_gone(index))
    emptied = Column(column.size, column.countryside, taken_by=state.waiting[0])
    hand = Hand(
        column.tiles, pawns_in(state, state.round), column.animals, objective_round(state, state.round)
    )
    after = state._replace(
        players=state.with_mover(state.mover._replace(stars=state.mover.stars + column.stars)),
        columns=(*state.columns[:index], emptied, *state.columns[index + 1 :]),
        hand=hand,
    )
    if state.together:
        after = together.after_taking(after, hand)
    return after, [Took(state.waiting[0], index, column)]


def tile_at_hand(player: Player, hand: Hand, name: str) -> Tile:
    for tile in hand.tiles + player.objectives:
        if tile.name == name:
            return tile
    raise IllegalAction(text.not_in_hand(f"tile {name}"))


def lay(state: State, hand: Hand, action: Lay) -> Outcome:
    player = state.mover
    tile = tile_at_hand(player, hand, action.tile)
    if tile.objective and not hand.may_lay_objective:
        raise IllegalAction(text.NO_FLAG)
    lying = face(tile, action.way)
    if fault := player.board.misfit(action.cell, lying):
        raise IllegalAction(fault)
    if tile.objective:
        hand = hand._replace(may_lay_objective=False)
        player = player._replace(objectives=tuple(other for other in player.objectives if other is not tile))
    else:
        hand = hand._replace(tiles=tuple(other for other in hand.tiles if other is not tile))
    player = player._replace(board=player.board.with_tile(action.cell, lying))
    event = Laid(state.waiting[0], tile, action.cell)
    return state._replace(players=state.with_mover(player), hand=hand), [event]


def discard(state: State, hand: Hand, name: str) -> Outcome:
    tile = tile_at_hand(state.mover, hand, name)
    if tile.objective:
        raise IllegalAction(text.OBJECTIVE_DISCARDED)
    by_choice = state.mover.board.fits(tile)
    if by_choice and not hand.may_discard:
        raise IllegalAction(text.SECOND_DISCARD)
    hand = hand._replace(
        tiles=tuple(other for other in hand.tiles if other is not tile),
        may_discard=hand.may_discard and not by_choice,
    )
    return state._replace(hand=hand), [Discarded(state.waiting[0], tile, by_choice)]


def _spent(player: Player, hand: Hand, action: Put) -> Hand:
    """The hand without the animal or token that this figure uses up."""
    figure, swapped = action.figure, action.instead_of
    if swapped:
        if figure in ANIMALS or figure == swapped:
            raise IllegalAction(text.BAD_CHANGE)
        if swapped not in hand.pawns:
            raise IllegalAction(text.not_in_hand(swapped, to="change"))
        if not player.stars:
            raise IllegalAction(text.NO_STAR)
        return hand._replace(pawns=_without(hand.pawns, swapped))
    if figure in hand.animals:
        return hand._replace(animals=_without(hand.animals, figure))
    for token in (figure, ANY):
        if figure in PAWNS and token in hand.pawns:
            return hand._replace(pawns=_without(hand.pawns, token))
    raise IllegalAction(text.not_in_hand(figure))


def put(state: State, hand: Hand, action: Put) -> Outcome:
    player, figure, cell = state.mover, action.figure, action.cell
    hand = _spent(player, hand, action)
    board, spot = player.board, spot_for(figure)
    if cell not in board.tiles or board.tiles[cell].layers[spot].spot is None:
        raise IllegalAction(text.no_spot(spot, cell_text(cell)))
    if (cell, spot) in board.figures:
        raise IllegalAction(text.spot_full(spot, board.figures[cell, spot]))
    gain = figure_points(board, figure, cell, state.edition)
    points = list(player.points)
    points[FIGURES.index(figure)] += gain
    stars = player.stars - bool(action.instead_of)
    player = Player(stars, player.objectives, board.with_figure(cell, spot, figure), tuple(points))
    event = Placed(state.waiting[0], figure, cell, action.instead_of, gain)
    return state._replace(players=state.with_mover(player), hand=hand), [event]


def kinds_of(pawn: str) -> tuple[str, ...]:
    """What a token's pawn may be without spending a Star."""
    return PAWNS if pawn == ANY else (pawn,)


def unfinished(player: Player, hand: Hand) -> str:
    """What must still be done before the turn can end, or nothing."""
    if hand.tiles:
        return text.tiles_left(len(hand.tiles))
    for pawn in hand.pawns:
        if any(player.board.free(kind) for kind in kinds_of(pawn)):
            return text.pawn_left(pawn)
    if hand.animals and player.board.free(BARN):
        return text.ANIMALS_LEFT
    return ""


def finish(state: State, hand: Hand) -> Outcome:
    if fault := unfinished(state.mover, hand):
        raise IllegalAction(fault)
    seat, events = state.waiting[0], list[Event]()
    if hand.pawns:
        events.append(PawnsLost(seat, hand.pawns))
    if hand.animals:
        events.append(AnimalsReturned(seat, hand.animals))
    events.append(Finished(seat))
    if state.together:
        state = together.after_finishing(state, hand)
    else:
        state = state._replace(hand=None, waiting=state.waiting[1:], returned=state.returned + hand.animals)
    if state.waiting:
        return state, events
    state, between = end_round(state)
    return state, events + between


def puts(player: Player, hand: Hand) -> Iterator[Put]:
    """Every way of placing one figure now."""
    for figure in FIGURES:
        swaps = [""] if figure in hand.pawns + hand.animals or (figure in PAWNS and ANY in hand.pawns) else []
        if figure in PAWNS:
            swaps += [pawn for pawn in PAWNS if player.stars and pawn != figure and pawn in hand.pawns]
        for swap in swaps:
            for cell in player.board.free(spot_for(figure)):
                yield Put(figure, cell, swap)


def placements(player: Player, hand: Hand) -> Iterator[Action]:
    board = player.board
    for tile in hand.tiles + (player.objectives if hand.may_lay_objective else ()):
        for cell in board.frontier():
            for lying in board.ways(tile, cell):
                yield Lay(tile.name, cell, lying.way)
    for tile in hand.tiles:
        if hand.may_discard or not board.fits(tile):
            yield Discard(tile.name)
    yield from puts(player, hand)
    if not unfinished(player, hand):
        yield Done()
