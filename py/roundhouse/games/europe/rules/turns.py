"""The course of the game: set-up, whose move it is, the end of a turn, and the end."""

from roundhouse.core.chance import Chance
from roundhouse.core.game import Event
from roundhouse.games.europe.board import GOODS, Board
from roundhouse.games.europe.cards import Decks
from roundhouse.games.europe.rules import auction, bank, barons, cities, display, track
from roundhouse.games.europe.state import (
    ACTIONS,
    AUCTION,
    BARONS,
    HIDDEN,
    OVER,
    WORST_IS_FIRST,
    Player,
    State,
)

ROUNDS = 3
IDLE_TURNS_TO_END = 3
LAST_POSSIBLE_TURN = 40


def starting_cubes(printed: int, players: int) -> int:
    return max(1, printed - 1) if players == 2 else printed


def set_up(board: Board, decks: Decks, players: int, turn_order: str, chance: Chance) -> State:
    first = chance.below(players)
    state = State(
        board=board,
        decks=decks,
        turn_order=turn_order,
        chance=chance.next(),
        players=(Player(offered=(HIDDEN,) * barons.DEALT),) * players,
        order=auction.clockwise_from(first, players),
        actor=first,
        bag=dict.fromkeys(GOODS, cities.CUBES_OF_A_COLOUR),
        cubes=dict.fromkeys(board.cities, ()),
        colours={name: city.colour for name, city in board.cities.items()},
        new_cities=cities.NEW_CITY_TILES,
        deck=tuple(name for name, card in decks.cards.items() if not card.starts for _ in range(card.copies)),
        display=tuple(name for name, card in decks.cards.items() if card.starts),
        mainlines=(None,) * len(board.mainlines),
    )
    barons.deal(state, None, chance)
    for name, city in board.cities.items():
        cities.draw_cubes(state, name, starting_cubes(city.cubes, players))
    for _ in range(display.CARDS_PER_PLAYER * players):
        display.turn_up(state)
    return state


def actions_left(state: State) -> int:
    """How many actions the mover still has in this turn, the present one included."""
    return ROUNDS + 1 - max(1, state.round)


def begin_without_barons(state: State, log: list[Event]) -> None:
    """Each player keeps a Baron just before their first move, which saves a round of links."""
    _begin_turn(state, 1, log)
    state.phase = BARONS


def move_on(state: State, log: list[Event]) -> None:
    """After an action: to the next player, round or turn."""
    place = state.order.index(state.actor) + 1
    if state.phase == BARONS and (state.bids or state.round):
        state.phase = ACTIONS if state.round else AUCTION
    elif state.phase == AUCTION:
        _move_auction_on(state, log)
    elif place < len(state.order):
        state.actor = state.order[place]
    elif state.phase == BARONS:
        _begin_turn(state, 1, log)
    elif state.round < ROUNDS:
        _begin_round(state, state.round + 1, log)
    else:
        _end_turn(state, log)
    if state.player.baron is None:
        state.phase = BARONS


def _move_auction_on(state: State, log: list[Event]) -> None:
    while not auction.is_decided(state):
        state.actor = auction.next_bidder(state)
        if not auction.answer_unasked(state, log):
            return
    auction.settle(state, log)
    _begin_round(state, 1, log)


def _begin_turn(state: State, turn: int, log: list[Event]) -> None:
    state.turn = turn
    if state.turn_order == WORST_IS_FIRST and turn > 1:
        state.order = tuple(sorted(state.order, key=lambda seat: state.players[seat].points))
        _begin_round(state, 1, log)
        auction.announce_order(state, log)
        return
    log.append(Event("heading", None, f"Turn {turn}, auction"))
    state.phase, state.round, state.actor = AUCTION, 0, state.order[0]
    state.bids, state.passed = (0,) * len(state.players), ()


def _begin_round(state: State, number: int, log: list[Event]) -> None:
    state.phase, state.round, state.actor = ACTIONS, number, state.order[0]
    state.bids, state.passed, state.limits = (), (), {}
    log.append(Event("heading", None, f"Turn {state.turn}, round {number}"))


def _why_it_ends(state: State) -> str:
    if state.turn == state.last_turn:
        return "That was the last turn."
    if state.turn - state.last_busy_turn >= IDLE_TURNS_TO_END:
        return f"Nobody has built or delivered for {IDLE_TURNS_TO_END} turns, so the game ends."
    if state.turn >= LAST_POSSIBLE_TURN:
        return f"No game goes beyond turn {LAST_POSSIBLE_TURN}."
    return ""


def _end_turn(state: State, log: list[Event]) -> None:
    log.append(Event("heading", None, f"Turn {state.turn}, income"))
    track.remove_unfinished(state, log)
    for seat in state.order:
        bank.collect_income(state, seat, log)
    if reason := _why_it_ends(state):
        _end_game(state, reason, log)
        return
    if state.deck:
        card = state.decks.cards[display.turn_up(state)]
        log.append(Event("card", None, f"A new card is on display: {card.title}.", card.name, reveals=True))
    _begin_turn(state, state.turn + 1, log)


def _end_game(state: State, reason: str, log: list[Event]) -> None:
    state.phase = OVER
    log += Event("heading", None, "The end"), Event("end", None, reason, reveals=True)
    for seat in state.order:
        key = state.players[seat].baron
        assert key is not None
        points = barons.points(state, seat, key) or "nothing"
        log.append(
            Event("reveal", seat, f"{{{seat}}} turns up {state.decks.barons[key].name} and scores {points}.")
        )
