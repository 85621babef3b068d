"""Between rounds: Stars for the columns that nobody took, fresh tiles, and the new turn order."""

from roundhouse.core.events import Event, Heading
from roundhouse.games.tiles import text
from roundhouse.games.tiles.rules.events import CoinTossed, Dealt, MissionJudged, Outcome, PawnsGiven, Scored
from roundhouse.games.tiles.rules.scoring import tally
from roundhouse.games.tiles.rules.state import Column, State
from roundhouse.games.tiles.rules.supply import Supply
from roundhouse.games.tiles.rules.tokens import objective_round, pawns_in


def dealt(state: State) -> State:
    """Fill each empty column, add an animal to every column while there are any, and reveal a token."""
    bag, stack, animals, tokens, coins = state.supply
    returned = state.returned
    columns = []
    for column in state.columns:
        tiles = column.tiles
        if not tiles:
            core = column.size - column.countryside
            tiles = bag[:core] + stack[: column.countryside]
            bag, stack = bag[core:], stack[column.countryside :]
        if animals:
            drawn, animals = animals[:1], animals[1:]
        else:
            drawn, returned = returned[:1], returned[1:]
        columns.append(Column(column.size, column.countryside, tiles, column.stars, column.animals + drawn))
    return state._replace(
        columns=tuple(columns),
        supply=Supply(bag, stack, animals, tokens[1:], coins),
        tokens=state.tokens + tokens[:1],
        returned=returned,
    )


def round_opens(state: State) -> list[Event]:
    events: list[Event] = [Heading(text.round_heading(state.round))]
    if pawns := pawns_in(state, state.round):
        events.append(PawnsGiven(pawns, objective_round(state, state.round)))
    return events


def _game_ends(state: State) -> list[Event]:
    events: list[Event] = [Heading(text.FINAL_SCORES)]
    for seat, player in enumerate(state.players):
        total, board = tally(player, state.edition).total, player.board
        events.append(Scored(seat, total))
        if challenge := state.solo_challenge:
            events.append(MissionJudged(seat, not challenge.strays(board), challenge.stars(board, total)))
    return events


def _cleared(state: State, left_over: list[int]) -> tuple[list[int], list[Event]]:
    """The untaken columns whose tiles leave the game: both in solo, one by a coin with two players."""
    if len(state.players) == 1:
        return left_over, []
    if len(state.players) == 2:
        column = left_over[state.supply.coins[state.round - 1]]
        return [column], [CoinTossed(column)]
    return [], []


def end_round(state: State) -> Outcome:
    if state.round == state.edition.rounds:
        return state, _game_ends(state)
    left_over = [i for i, column in enumerate(state.columns) if column.taken_by is None]
    cleared, events = _cleared(state, left_over)
    columns = list(state.columns)
    for i in cleared:
        # Alone, a player would gather nearly every Star in the game, and the Challenges would be easy.
        columns[i] = columns[i]._replace(tiles=(), stars=columns[i].stars if len(state.players) > 1 else 0)
    for i in left_over:
        columns[i] = columns[i]._replace(stars=columns[i].stars + 1)
    order = tuple(column.taken_by for column in state.columns if column.taken_by is not None)
    state = dealt(state._replace(round=state.round + 1, columns=tuple(columns), order=order, waiting=order))
    return state, [*events, Dealt(), *round_opens(state)]
