"""The course of the game: set-up, whose move it is, the end of a turn, and the end."""

from roundhouse.core.chance import Chance
from roundhouse.core.events import Event, Heading
from roundhouse.games.europe import text
from roundhouse.games.europe.rules import auction, bank, barons, cities, display, events, track
from roundhouse.games.europe.rules.board import GOODS
from roundhouse.games.europe.rules.edition import Edition
from roundhouse.games.europe.rules.state import (
    ACTIONS,
    AUCTION,
    BARONS,
    HIDDEN,
    NO_BARON,
    OVER,
    WORST_IS_FIRST,
    Player,
    State,
)


def set_up(edition: Edition, players: int, turn_order: str, chance: Chance) -> State:
    board, decks, first = edition.board, edition.decks, chance.below(players)
    player = Player((HIDDEN,) * edition.barons_dealt) if decks.barons else Player((), NO_BARON)
    state = State(
        edition=edition,
        turn_order=turn_order,
        chance=chance.next(),
        players=tuple(player._replace(cash=cash) for cash in edition.starting_cash[:players]),
        order=auction.clockwise_from(first, players),
        actor=first,
        bag=dict.fromkeys(GOODS, 0) | dict(edition.bag),
        cubes=dict.fromkeys(board.cities, ()),
        colours={name: city.colour for name, city in board.cities.items()},
        new_cities=dict(edition.new_city_tiles),
        deck=tuple(name for name, card in decks.cards.items() if not card.starts for _ in range(card.copies)),
        display=tuple(name for name, card in decks.cards.items() if card.starts),
        mainlines=(None,) * len(board.mainlines),
    )
    barons.deal(state, (), chance)
    fewer = edition.cubes_fewer_for_two if players == 2 else 0
    for name, city in board.cities.items():
        cities.draw_cubes(state, name, max(1, city.cubes - fewer))
    for _ in range(min(edition.cards_per_player * players, len(state.deck))):
        display.turn_up(state)
    return state


def actions_left(state: State) -> int:
    """How many actions the mover still has in this turn, the present one included."""
    return state.edition.rounds + 1 - max(1, state.round)


def has_finished(state: State, seat: int) -> bool:
    """An end by idleness is never certain beforehand, since the last player may yet build."""
    if state.phase == OVER:
        return True
    is_last_turn = state.turn == state.last_turn or state.turn >= state.edition.last_possible_turn
    has_acted = state.order.index(seat) < state.order.index(state.actor)
    return is_last_turn and state.round == state.edition.rounds and has_acted


def begin_without_barons(state: State, log: list[Event]) -> None:
    """Each player keeps one, if the game has any, just before their first move: it saves a round of links."""
    _begin_turn(state, 1, log)
    if state.decks.barons:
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
    elif state.round < state.edition.rounds:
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
        log.append(events.OrderSet(state.order))
        return
    log.append(Heading(text.AUCTION_HEADING.format(turn)))
    state.phase, state.round, state.actor = AUCTION, 0, state.order[0]
    state.bids, state.passed = (0,) * len(state.players), ()


def _begin_round(state: State, number: int, log: list[Event]) -> None:
    state.phase, state.round, state.actor = ACTIONS, number, state.order[0]
    state.bids, state.passed, state.limits = (), (), {}
    log.append(Heading(text.ROUND_HEADING.format(state.turn, number)))


def why_it_ends(state: State) -> str:
    """Why no turn would follow this one, as things stand; empty if one would."""
    edition = state.edition
    if state.turn == state.last_turn:
        return text.LAST_TURN_OVER
    if state.turn - state.last_busy_turn >= edition.idle_turns_to_end:
        return text.TOO_IDLE.format(edition.idle_turns_to_end)
    return text.TOO_LONG.format(state.turn) if state.turn >= edition.last_possible_turn else ""


def _end_turn(state: State, log: list[Event]) -> None:
    log.append(Heading(text.INCOME_HEADING.format(state.turn)))
    track.remove_unfinished(state, log)
    for seat in state.order:
        bank.collect_income(state, seat, log)
    if reason := why_it_ends(state):
        _end_game(state, reason, log)
        return
    if state.deck:
        card = state.decks.cards[display.turn_up(state)]
        log.append(events.CardTurnedUp(card))
    _begin_turn(state, state.turn + 1, log)


def _end_game(state: State, reason: str, log: list[Event]) -> None:
    state.phase = OVER
    log += Heading(text.THE_END), events.Ended(reason)
    for seat in state.order:
        key = str(state.players[seat].baron)
        if key == HIDDEN:
            log.append(events.BaronUnopened(seat))
        elif key != NO_BARON:
            log.append(events.BaronShown(seat, state.decks.barons[key], barons.points(state, seat, key)))
