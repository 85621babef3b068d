"""Railways of Europe, as the core sees it."""

from collections.abc import Collection, Iterator, Sequence
from itertools import starmap

from roundhouse.core.chance import Chance
from roundhouse.core.data import read_toml
from roundhouse.core.errors import IllegalAction
from roundhouse.core.game import About, Event, Game, ScoreLine
from roundhouse.core.options import Choice, Option, Options
from roundhouse.games.europe import notation, packing
from roundhouse.games.europe.actions import Action, Bid, Build, Deliver, Keep, Pass, Take, Upgrade, Urbanize
from roundhouse.games.europe.board import Board
from roundhouse.games.europe.cards import Decks
from roundhouse.games.europe.rules import auction, bank, barons, cities, display, goods, track, turns
from roundhouse.games.europe.state import (
    ACTIONS,
    AUCTION,
    BARONS,
    FIRST_TO_PASS,
    OVER,
    STANDARD,
    WORST_IS_FIRST,
    State,
)

TURN_ORDER = Option(
    "turn_order",
    "Turn order",
    (
        Choice(STANDARD, "Auction", "Bid each turn to go first; the others follow clockwise."),
        Choice(
            FIRST_TO_PASS, "First to pass", "The auction sets the whole order. Losers pay half their bid."
        ),
        Choice(WORST_IS_FIRST, "Worst is first", "One auction at the start; then the lowest score leads."),
    ),
)
FIRST_MOVE = "first_move"
BARON_CHOICE = Option(
    "barons",
    "Barons are chosen",
    (
        Choice("set_up", "At set-up", "Everyone keeps a Baron before the first auction."),
        Choice(FIRST_MOVE, "On one’s first move", "When you play by link, this saves a round of links."),
    ),
)


class Europe(Game[State, Action]):
    about = About(
        name="europe",
        title="Railways of Europe",
        blurb="Borrow, lay track across a continent, and haul goods further than your rivals can.",
        players=range(2, 6),
        usual_players=3,
        options=(TURN_ORDER, BARON_CHOICE),
        by_link={TURN_ORDER.key: WORST_IS_FIRST, BARON_CHOICE.key: FIRST_MOVE},
    )
    parse = staticmethod(notation.parse)
    pack = staticmethod(packing.pack)
    unpack = staticmethod(packing.unpack)

    def __init__(self, version: int, board: Board, decks: Decks) -> None:
        self._version, self.board, self.decks = version, board, decks

    @property
    def version(self) -> int:
        return self._version

    def start(self, players: int, options: Options, chance: Chance) -> tuple[State, Sequence[Event]]:
        state = turns.set_up(self.board, self.decks, players, str(options[TURN_ORDER.key]), chance)
        text = f"{{{state.actor}}} starts with the first-player marker."
        log = [Event("heading", None, "Set-up"), Event("start", state.actor, text)]
        if options[BARON_CHOICE.key] == FIRST_MOVE:
            turns.begin_without_barons(state, log)
        return state, log

    def to_move(self, state: State) -> int | None:
        return None if state.phase == OVER else state.actor

    def legal(self, state: State) -> Iterator[Action]:
        if state.phase == BARONS:
            yield from map(Keep, state.player.offered)
        elif state.phase == AUCTION:
            yield from auction.legal(state)
        elif state.phase == ACTIONS:
            yield Pass()
            if state.player.engine < goods.BEST_ENGINE:
                yield Upgrade()
            yield from goods.legal(state)
            yield from display.legal(state)
            yield from starmap(Urbanize, cities.urbanizations(state))
            yield from track.legal(state)

    def apply(self, state: State, action: Action) -> tuple[State, Sequence[Event]]:
        _check_phase(state, action)
        state, log = state.copy(), list[Event]()
        match action:
            case Deliver():
                goods.deliver(state, action, log)
            case Build():
                track.build(state, action, log)
            case Pass() if state.phase == AUCTION:
                auction.drop_out(state, log)
            case Pass():
                log.append(Event("pass", state.actor, f"{{{state.actor}}} passes."))
            case Bid():
                auction.bid(state, action, log)
            case Upgrade():
                goods.upgrade(state, log)
            case Take():
                display.take(state, action, log)
            case Urbanize(city, colour):
                cities.urbanize(state, city, colour, log)
            case Keep(baron):
                barons.keep(state, baron, log)
        turns.move_on(state, log)
        return state, log

    def view(self, state: State, seat: int | None) -> State:
        view = state.copy()
        view.chance = 0
        barons.hide(view, seat)
        auction.hide_limits(view, seat)
        return view

    def redeal(self, state: State, seat: int | None, chance: Chance, keep: Collection[int] = ()) -> State:
        fresh = state.copy()
        fresh.chance = chance.next()
        barons.deal(fresh, seat, chance)
        auction.hide_limits(fresh, seat)
        return fresh

    def progress(self, state: State) -> str:
        return f"Turn {state.turn}"

    def sheet(self, state: State) -> Sequence[ScoreLine]:
        players = state.players
        lines = [
            ScoreLine(source, tuple(p.earned.get(source, 0) for p in players)) for source in bank.SOURCES
        ]
        if state.phase == OVER:
            keys = [str(player.baron) for player in players]
            points = tuple(barons.points(state, seat, key) for seat, key in enumerate(keys))
            lines.append(ScoreLine("Baron", points, tuple(keys)))
        return [*lines, ScoreLine("Bonds", tuple(-bank.BOND_PENALTY * player.bonds for player in players))]

    def ranking(self, state: State) -> Sequence[tuple[int, ...]]:
        sheet = self.sheet(state)
        return [
            (sum(line.values[seat] for line in sheet), len(state.finished(seat)), player.cash)
            for seat, player in enumerate(state.players)
        ]

    def tie_break(self, state: State) -> str:
        first, second, *_ = sorted(self.ranking(state), reverse=True)
        if first[0] != second[0]:
            return ""
        if first == second:
            return "Points, links and cash are all level, so the win is shared."
        decider = "links" if first[1] > second[1] else "cash"
        return f"The tie on points goes to the player with the most {decider}."


def _check_phase(state: State, action: Action) -> None:
    if state.phase == BARONS:
        if not isinstance(action, Keep):
            raise IllegalAction("First keep one of your two Barons.")
    elif isinstance(action, Keep):
        raise IllegalAction("The Barons have been chosen.")
    elif state.phase == AUCTION:
        if not isinstance(action, Bid | Pass):
            raise IllegalAction("This is the auction: bid or pass.")
    elif isinstance(action, Bid):
        raise IllegalAction("There is no auction now.")


def _version(number: int, board_file: str, cards_file: str) -> Europe:
    board = Board(read_toml(__package__, board_file))
    return Europe(number, board, Decks(read_toml(__package__, cards_file), board))


VERSIONS = (_version(1, "board.toml", "cards.toml"),)
