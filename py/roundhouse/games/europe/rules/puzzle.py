"""A puzzle: one player's turn from a real position, with the rivals standing still and nothing drawn.

Its written form is frozen, as are the edition and the board that it is played on.
"""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from roundhouse.core.bits import BitReader, BitWriter
from roundhouse.core.errors import BadCode, IllegalAction
from roundhouse.core.events import Event
from roundhouse.games.europe import text
from roundhouse.games.europe.rules import cards, codec, events, goods, hexes, track
from roundhouse.games.europe.rules.actions import Action, Build, Deliver, Pass, Upgrade
from roundhouse.games.europe.rules.board import GOODS, GREY
from roundhouse.games.europe.rules.edition import FIRST
from roundhouse.games.europe.rules.state import ACTIONS, NO_BARON, STANDARD, Link, Player, State

SOLVER = 0  # the seat
ACTIONS_IN_A_TURN = FIRST.rounds
_LASTING = cards.HOTEL, cards.CAPITAL_CHARTER, cards.CITY_CHARTER
_BENDS = 0, 1, 5
_DOLLARS = 1_000


class Puzzle(NamedTuple):
    start: State
    best: tuple[Action, ...]  # no line scores more
    greedy: tuple[Action, ...]  # the best of the lines that take the most points at each action


def _blank(turn: int, players: Iterable[Player]) -> State:
    board = FIRST.board
    return State(
        edition=FIRST,
        turn_order=STANDARD,
        chance=0,
        players=tuple(players),
        order=(SOLVER,),
        actor=SOLVER,
        bag=dict.fromkeys(GOODS, 0),
        cubes={},
        colours={},
        new_cities={},
        deck=(),
        display=(),
        mainlines=(None,) * len(board.mainlines),
        phase=ACTIONS,
        turn=turn,
        round=1,
        last_busy_turn=turn,
    )


def posed(state: State, seat: int) -> State:
    """The start of a turn as a puzzle for a seat, which becomes the first, with no points or bonds."""
    size, known = len(state.players), state.decks.cards

    def renumbered(other: int) -> int:
        return (other - seat) % size

    def player(other: int) -> Player:
        real = state.players[other]
        held = tuple(name for name in real.cards if known[name].kind in _LASTING)
        rival = Player((), NO_BARON, cards=held)
        return rival._replace(cash=real.cash, engine=real.engine, kept=real.kept) if other == seat else rival

    start = _blank(state.turn, map(player, sorted(range(size), key=renumbered)))
    start.cubes, start.colours = state.cubes, state.colours
    start.empty = tuple(city for city, cubes in state.cubes.items() if not cubes)
    start.display = tuple(name for name in state.display if known[name].is_goal)
    start.mainlines = tuple(None if owner is None else renumbered(owner) for owner in state.mainlines)
    track.set_links(start, (link._replace(owner=renumbered(link.owner)) for link in state.links if link.end))
    return start


def is_over(state: State) -> bool:
    return state.round > ACTIONS_IN_A_TURN


def score(state: State) -> int:
    """The points won in this turn, less those that its bonds will cost."""
    solver = state.players[SOLVER]
    return solver.points - solver.bonds * state.edition.bond_penalty


def act(state: State, action: Action) -> tuple[State, Sequence[Event]]:
    if is_over(state):
        raise IllegalAction(text.PUZZLE_OVER)
    state, log = state.copy(), list[Event]()
    match action:
        case Build():
            track.build(state, action, log)
        case Deliver():
            goods.deliver(state, action, log)
        case Upgrade():
            goods.upgrade(state, log)
        case Pass():
            log.append(events.Passed(SOLVER))
        case _:
            raise IllegalAction(text.NOT_IN_A_PUZZLE)
    state.round += 1
    return state, [event for event in log if not isinstance(event, events.Emptied | events.LastTurnSet)]


def after(state: State, line: Iterable[Action]) -> State:
    for action in line:
        state, _ = act(state, action)
    return state


def pack_line(state: State, line: Sequence[Action], bits: BitWriter) -> None:
    bits.below(len(line), ACTIONS_IN_A_TURN + 1)
    for action in line:
        codec.pack(state, action, bits)
        state, _ = act(state, action)


def unpack_line(state: State, bits: BitReader) -> tuple[Action, ...]:
    line = []
    for _ in range(bits.below(ACTIONS_IN_A_TURN + 1)):
        line.append(codec.unpack(state, bits))
        try:
            state, _ = act(state, line[-1])
        except IllegalAction as error:
            raise BadCode(f"Its action {len(line)} cannot be played. {error}") from None
    return tuple(line)


def _pack_some(items: Sequence[str], known: Sequence[str], bits: BitWriter) -> None:
    bits.number(len(items))
    for item in items:
        bits.below(known.index(item), len(known))


def _unpack_some(known: Sequence[str], bits: BitReader) -> tuple[str, ...]:
    return tuple(known[bits.below(len(known))] for _ in range(bits.number()))


def _pack_link(link: Link, players: int, bits: BitWriter) -> None:
    names = FIRST.board.city_names
    sides = [hexes.side_towards(*pair) or 0 for pair in pairwise(link.path)]
    bits.below(link.owner, players)
    bits.below(names.index(link.start), len(names))
    bits.below(sides[0], len(hexes.SIDES))
    for side, following in pairwise(sides):
        bits.below(_BENDS.index((following - side) % 6), len(_BENDS))


def _unpack_link(players: int, bits: BitReader) -> Link:
    board, owner = FIRST.board, bits.below(players)
    start = board.cities[board.city_names[bits.below(len(board.cities))]]
    side = bits.below(len(hexes.SIDES))
    path = [start.at, hexes.neighbour(start.at, side)]
    while path[-1] not in board.city_at:
        side = (side + _BENDS[bits.below(len(_BENDS))]) % 6
        path.append(hexes.neighbour(path[-1], side))
    return Link(owner, tuple(path), start.name, board.city_at[path[-1]])


def write(puzzle: Puzzle) -> str:
    start, bits, card_names = puzzle.start, BitWriter(), FIRST.decks.card_names
    solver, players = start.players[SOLVER], len(start.players)
    for number in start.turn, players, solver.cash // _DOLLARS, solver.engine, len(start.links):
        bits.number(number)
    for player in start.players:
        _pack_some(player.cards, card_names, bits)
    _pack_some(solver.kept, GOODS, bits)
    _pack_some(start.display, card_names, bits)
    for name, city in FIRST.board.cities.items():
        _pack_some(start.cubes[name], GOODS, bits)
        if city.colour == GREY:
            bits.number((GREY, *GOODS).index(start.colours[name]))
    for owner in start.mainlines:
        bits.number(0 if owner is None else owner + 1)
    for link in start.links:
        _pack_link(link, players, bits)
    pack_line(start, puzzle.best, bits)
    pack_line(start, puzzle.greedy, bits)
    whole = bits.bits() + "0" * (-len(bits.bits()) % 24)
    return b64encode(int(whole, 2).to_bytes(len(whole) // 8, "big")).decode()


def read(written: str) -> Puzzle:
    bits, card_names = (
        BitReader("".join(f"{byte:08b}" for byte in b64decode(written))),
        FIRST.decks.card_names,
    )
    turn, players, cash, engine, links = (bits.number() for _ in range(5))
    start = _blank(turn, (Player((), NO_BARON, cards=_unpack_some(card_names, bits)) for _ in range(players)))
    start.change(SOLVER, cash=cash * _DOLLARS, engine=engine, kept=_unpack_some(GOODS, bits))
    start.display = _unpack_some(card_names, bits)
    cubes, colours = {}, {}
    for name, city in FIRST.board.cities.items():
        cubes[name] = _unpack_some(GOODS, bits)
        colours[name] = (GREY, *GOODS)[bits.number()] if city.colour == GREY else city.colour
    start.cubes, start.colours = cubes, colours
    start.empty = tuple(city for city in cubes if not cubes[city])
    start.mainlines = tuple(owner - 1 if (owner := bits.number()) else None for _ in start.mainlines)
    track.set_links(start, [_unpack_link(players, bits) for _ in range(links)])
    return Puzzle(start, unpack_line(start, bits), unpack_line(start, bits))
