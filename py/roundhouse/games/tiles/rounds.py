"""Between rounds: Stars for the columns that nobody took, fresh tiles, and the new turn order."""

from roundhouse.core.game import Event
from roundhouse.core.words import count, listed
from roundhouse.games.tiles.challenges import CHALLENGES
from roundhouse.games.tiles.scoring import tally
from roundhouse.games.tiles.state import ANY, ROUNDS, State
from roundhouse.games.tiles.supply import dealt
from roundhouse.games.tiles.tokens import active_tokens, objective_round


def pawn_name(pawn: str) -> str:
    return "a free-choice pawn" if pawn == ANY else f"a {pawn}"


def round_opens(state: State) -> list[Event]:
    events = [Event("heading", None, f"Round {state.round}")]
    if tokens := active_tokens(state, state.round):
        pawns = listed(pawn_name(token.pawn) for token in tokens)
        objective = " An Objective tile may be laid." if objective_round(state, state.round) else ""
        events.append(Event("tokens", None, f"The Placement tokens give {pawns}.{objective}"))
    return events


def _game_ends(state: State) -> list[Event]:
    events = [Event("heading", None, "Final scores")]
    for seat, player in enumerate(state.players):
        total = tally(player).total
        events.append(Event("final", seat, f"{{{seat}}} scores {count(total, 'point')}."))
        if challenge := CHALLENGES.get(state.challenge):
            won = count(challenge.stars(player.board, total), "star")
            kept = "failed" if challenge.strays(player.board) else "kept"
            events.append(Event("stars", seat, f"The mission is {kept}: {won}."))
    return events


def _cleared(state: State, left_over: list[int]) -> tuple[list[int], list[Event]]:
    """The untaken columns whose tiles leave the game: both in solo, one by a coin with two players."""
    if len(state.players) == 1:
        return left_over, []
    if len(state.players) == 2:
        column = left_over[state.supply.coins[state.round - 1]]
        return [column], [Event("coin", None, f"The coin clears the tiles of column {column + 1}.")]
    return [], []


def end_round(state: State) -> tuple[State, list[Event]]:
    if state.round == ROUNDS:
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
    return state, [*events, Event("deal", None, "", reveals=True), *round_opens(state)]
