"""One player's turn: take a column, place what came with it in any order, and finish."""

from collections.abc import Iterator, Sequence

from roundhouse.core.errors import IllegalAction
from roundhouse.core.game import Event
from roundhouse.core.words import count, listed
from roundhouse.games.tiles.actions import Action, Discard, Done, Lay, Put
from roundhouse.games.tiles.compass import cell_text
from roundhouse.games.tiles.objectives import OBJECTIVES
from roundhouse.games.tiles.rounds import end_round, pawn_name
from roundhouse.games.tiles.scoring import figure_points
from roundhouse.games.tiles.state import ANY, Column, Hand, Player, State
from roundhouse.games.tiles.tiles import (
    ANIMALS,
    BARN,
    FIGURES,
    PAWNS,
    Tile,
    described,
    face,
    spot_for,
    spot_name,
)
from roundhouse.games.tiles.tokens import active_tokens, objective_round

Outcome = tuple[State, list[Event]]


def named(tile: Tile) -> str:
    if tile.objective:
        return f"the {OBJECTIVES[tile.objective].title}"
    words = described(tile.design)
    return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"


def animals_counted(animals: Sequence[str]) -> list[str]:
    """ "2 cows", "1 sheep"."""
    kinds = (kind for kind in ANIMALS if kind in animals)
    return [count(animals.count(kind), kind, kind if kind == "sheep" else "") for kind in kinds]


def _without(figures: tuple[str, ...], one: str) -> tuple[str, ...]:
    index = figures.index(one)
    return figures[:index] + figures[index + 1 :]


def _did(state: State, kind: str, words: str, data: object = None) -> Event:
    seat = state.waiting[0]
    return Event(kind, seat, f"{{{seat}}} {words}.", data)


def take(state: State, index: int) -> Outcome:
    if index not in range(len(state.columns)):
        raise IllegalAction(f"The columns are numbered 1 to {len(state.columns)}.")
    column = state.columns[index]
    if column.taken_by is not None:
        raise IllegalAction(f"Column {index + 1} has been taken this round.")
    emptied = Column(column.size, column.countryside, taken_by=state.waiting[0])
    pawns = tuple(token.pawn for token in active_tokens(state, state.round))
    after = state._replace(
        players=state.with_mover(state.mover._replace(stars=state.mover.stars + column.stars)),
        columns=(*state.columns[:index], emptied, *state.columns[index + 1 :]),
        hand=Hand(column.tiles, pawns, column.animals, objective_round(state, state.round)),
    )
    stars = [count(column.stars, "Star")] if column.stars else []
    haul = listed([count(len(column.tiles), "tile"), *stars, *animals_counted(column.animals)])
    return after, [_did(state, "take", f"takes column {index + 1}: {haul}", index)]


def tile_at_hand(player: Player, hand: Hand, name: str) -> Tile:
    for tile in hand.tiles + player.objectives:
        if tile.name == name:
            return tile
    raise IllegalAction(f"You have no tile {name} to place.")


def lay(state: State, hand: Hand, action: Lay) -> Outcome:
    player = state.mover
    tile = tile_at_hand(player, hand, action.tile)
    if tile.objective and not hand.may_lay_objective:
        raise IllegalAction("You may lay one Objective tile, and only in a round when a flag comes up.")
    lying = face(tile, action.way)
    if fault := player.board.misfit(action.cell, lying):
        raise IllegalAction(fault)
    if tile.objective:
        hand = hand._replace(may_lay_objective=False)
        player = player._replace(objectives=tuple(other for other in player.objectives if other is not tile))
    else:
        hand = hand._replace(tiles=tuple(other for other in hand.tiles if other is not tile))
    player = player._replace(board=player.board.with_tile(action.cell, lying))
    event = _did(state, "lay", f"lays {named(tile)}", action.cell)
    return state._replace(players=state.with_mover(player), hand=hand), [event]


def discard(state: State, hand: Hand, name: str) -> Outcome:
    tile = tile_at_hand(state.mover, hand, name)
    if tile.objective:
        raise IllegalAction("An Objective tile is never discarded: just leave it unplaced.")
    by_choice = state.mover.board.fits(tile)
    if by_choice and not hand.may_discard:
        raise IllegalAction("You may discard only one tile a round, unless it fits nowhere.")
    hand = hand._replace(
        tiles=tuple(other for other in hand.tiles if other is not tile),
        may_discard=hand.may_discard and not by_choice,
    )
    words = f"discards {named(tile)}" + ("" if by_choice else ", which fits nowhere")
    return state._replace(hand=hand), [_did(state, "discard", words)]


def _spent(player: Player, hand: Hand, action: Put) -> Hand:
    """The hand without the animal or token that this figure uses up."""
    figure, swapped = action.figure, action.instead_of
    if swapped:
        if figure in ANIMALS or figure == swapped:
            raise IllegalAction("A Star changes a car, train or traveller into one of the other two.")
        if swapped not in hand.pawns:
            raise IllegalAction(f"You have no {swapped} to change.")
        if not player.stars:
            raise IllegalAction("Changing a pawn costs a Star, and you have none.")
        return hand._replace(pawns=_without(hand.pawns, swapped))
    if figure in hand.animals:
        return hand._replace(animals=_without(hand.animals, figure))
    for token in (figure, ANY):
        if figure in PAWNS and token in hand.pawns:
            return hand._replace(pawns=_without(hand.pawns, token))
    raise IllegalAction(f"You have no {figure} to place.")


def put(state: State, hand: Hand, action: Put) -> Outcome:
    player, figure, cell = state.mover, action.figure, action.cell
    hand = _spent(player, hand, action)
    board, spot = player.board, spot_for(figure)
    if cell not in board.tiles or board.tiles[cell].layers[spot].spot is None:
        raise IllegalAction(f"There is no {spot_name(spot)} at {cell_text(cell)}.")
    if (cell, spot) in board.figures:
        raise IllegalAction(f"That {spot_name(spot)} already has a {board.figures[cell, spot]}.")
    gain = figure_points(board, figure, cell)
    points = list(player.points)
    points[FIGURES.index(figure)] += gain
    stars = player.stars - bool(action.instead_of)
    player = Player(stars, player.objectives, board.with_figure(cell, spot, figure), tuple(points))
    how = f"spends a Star to change a {action.instead_of} into" if action.instead_of else "places"
    event = _did(state, "put", f"{how} a {figure}, for {count(gain, 'point')}", (cell, spot, gain))
    return state._replace(players=state.with_mover(player), hand=hand), [event]


def kinds_of(pawn: str) -> tuple[str, ...]:
    """What a token's pawn may be without spending a Star."""
    return PAWNS if pawn == ANY else (pawn,)


def unfinished(player: Player, hand: Hand) -> str:
    """What must still be done before the turn can end, or nothing."""
    if hand.tiles:
        return f"You have {count(len(hand.tiles), 'tile')} still to lay or discard."
    for pawn in hand.pawns:
        if any(player.board.free(kind) for kind in kinds_of(pawn)):
            return f"You must place {pawn_name(pawn)}: there is a free pinpoint for it."
    if hand.animals and player.board.free(BARN):
        return "You must place your animals while there is a free Barn."
    return ""


def finish(state: State, hand: Hand) -> Outcome:
    if fault := unfinished(state.mover, hand):
        raise IllegalAction(fault)
    events = []
    if hand.pawns:
        events.append(_did(state, "lost", f"has no pinpoint for {listed(map(pawn_name, hand.pawns))}"))
    if hand.animals:
        homeless = listed(animals_counted(hand.animals))
        events.append(_did(state, "returned", f"has no free Barn, and returns {homeless} to the bag"))
    events.append(Event("done", state.waiting[0], ""))
    state = state._replace(hand=None, waiting=state.waiting[1:], returned=state.returned + hand.animals)
    if state.waiting:
        return state, events
    state, between = end_round(state)
    return state, events + between


def puts(player: Player, hand: Hand) -> Iterator[Put]:
    """Every way of placing one figure now."""
    for figure in FIGURES:
        if figure in ANIMALS:
            swaps = [""] * (figure in hand.animals)
        else:
            swaps = [""] * (figure in hand.pawns or ANY in hand.pawns)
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
