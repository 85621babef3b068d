"""Railways of Europe, as the core sees it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import starmap

from roundhouse.core.chance import Chance
from roundhouse.core.errors import IllegalAction
from roundhouse.core.events import Event, Heading
from roundhouse.core.game import Game, ScoreLine
from roundhouse.core.options import Options
from roundhouse.core.words import count
from roundhouse.games.europe import text
from roundhouse.games.europe.rules import (
    auction,
    barons,
    cities,
    codec,
    display,
    events,
    goods,
    house_rules,
    notation,
    track,
    turns,
)
from roundhouse.games.europe.rules.actions import (
    Action,
    Bid,
    Build,
    Deliver,
    Keep,
    Pass,
    Take,
    Upgrade,
    Urbanize,
)
from roundhouse.games.europe.rules.board import USUAL_BOARD
from roundhouse.games.europe.rules.cards import CAPITAL_CHARTER, GOALS, HOTEL
from roundhouse.games.europe.rules.edition import FIRST, Edition
from roundhouse.games.europe.rules.options import ABOUT, BARON_CHOICE, FIRST_MOVE, TURN_ORDER
from roundhouse.games.europe.rules.state import ACTIONS, AUCTION, BARONS, HIDDEN, OVER, Source, State


class Europe(Game[State, Action]):
    about = ABOUT
    parse = staticmethod(notation.parse)
    pack = staticmethod(codec.pack)
    unpack = staticmethod(codec.unpack)

    def __init__(self, edition: Edition, board_bits: str = "") -> None:
        codec.check_fits(edition)
        self.edition, self.board, self.decks = edition, edition.board, edition.decks
        self._board_bits, most = board_bits, edition.most_players
        self.about = replace(ABOUT, players=range(2, most + 1), usual_players=min(ABOUT.usual_players, most))

    @property
    def board_bits(self) -> str:
        return self._board_bits

    @property
    def board_title(self) -> str:
        return self.board.title if self._board_bits else ""

    @property
    def board_text(self) -> str:
        if self.board.built_in_as:
            return self.board.built_in_as if self._board_bits else ""
        from roundhouse.games.europe.rules.designs import editions, packing

        return packing.to_code(editions.uncarried(self._board_bits)[0])

    def on_board(self, text: str) -> "Europe":
        from roundhouse.games.europe.rules.designs import editions

        return self.on_packed_board(FIRST.cache.of(editions.carried, 3)(text))

    def on_packed_board(self, bits: str) -> "Europe":
        if bits == self._board_bits:
            return self
        return FIRST.cache.of(_on_packed_board, 3)(bits) if bits else VERSIONS[0]

    def backdrop(self, state: State) -> str:
        name = state.board.built_in_as
        return "backdrop" if name == USUAL_BOARD else name

    @property
    def version(self) -> int:
        return self.edition.version

    def start(self, players: int, options: Options, chance: Chance) -> tuple[State, Sequence[Event]]:
        edition = house_rules.applied(self.edition, players, options)
        state = turns.set_up(edition, players, str(options[TURN_ORDER.key]), chance)
        log = [Heading(text.SET_UP), events.Started(state.actor)]
        if options[BARON_CHOICE.key] == FIRST_MOVE or not edition.decks.barons:
            turns.begin_without_barons(state, log)
        return state, log

    def to_move(self, state: State) -> int | None:
        return None if state.phase == OVER else state.actor

    def legal(self, state: State) -> Iterator[Action]:
        if state.phase == BARONS:
            yield from map(Keep, dict.fromkeys(state.player.offered))
        elif state.phase == AUCTION:
            yield from auction.legal(state)
        elif state.phase == ACTIONS:
            yield Pass()
            if state.player.engine < state.edition.best_engine:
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
                log.append(events.Passed(state.actor))
            case Bid():
                auction.bid(state, action, log)
            case Upgrade():
                goods.upgrade(state, log)
            case Take():
                display.take(state, action, log)
            case Urbanize(city, colour):
                cities.urbanize(state, city, colour, state.edition.urbanize_price, log)
            case Keep(baron):
                barons.keep(state, baron, log)
        turns.move_on(state, log)
        return state, log

    def view(self, state: State, seat: int | None) -> State:
        view = state.copy()
        view.chance = 0
        barons.hide(view, seat)
        auction.hide_limits(view, [seat])
        return view

    def redeal(self, state: State, seat: int | None, chance: Chance, keep: Collection[int] = ()) -> State:
        fresh = state.copy()
        fresh.chance = chance.next()
        if len(keep) < len(state.players):
            barons.deal(fresh, [seat, *keep], chance)
            auction.hide_limits(fresh, [seat, *keep])
        return fresh

    def deal_in_private(self, state: State, seat: int, chance: Chance | None) -> State:
        if state.players[seat].baron is not None:
            return state
        state = state.copy()
        barons.deal_in_private(state, seat, chance)
        return state

    def has_secret(self, state: State, seat: int) -> bool:
        return seat in state.dealt_in_private

    def has_finished(self, state: State, seat: int) -> bool:
        return turns.has_finished(state, seat)

    def figures(self, state: State) -> Mapping[str, str]:
        return text.figures(state.edition)

    def progress(self, state: State) -> str:
        return text.PROGRESS.format(state.turn)

    def sheet(self, state: State) -> Sequence[ScoreLine]:
        players, penalty, lines = state.players, state.edition.bond_penalty, []
        for source in _sources(state):
            label, tip = text.SOURCES[source.name]
            lines.append(ScoreLine(label, tuple(player.earned.get(source, 0) for player in players), tip=tip))
        if state.phase == OVER and state.decks.barons:
            keys = tuple(str(player.baron) for player in players)
            points = tuple(barons.points(state, seat, key) for seat, key in enumerate(keys))
            notes = tuple(text.UNOPENED if key == HIDDEN else key for key in keys)
            lines.append(ScoreLine(text.BARON, points, notes, text.BARON_TIP))
        bonds = tuple(-penalty * player.bonds for player in players)
        return [*lines, ScoreLine(text.BONDS, bonds, tip=text.BONDS_TIP.format(count(penalty, "point")))]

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
            return text.WIN_SHARED
        return text.WON_ON_LINKS if first[1] > second[1] else text.WON_ON_CASH


def _on_packed_board(bits: str) -> Europe:
    from roundhouse.games.europe.rules.designs import editions

    return Europe(editions.edition_of(*editions.uncarried(bits)), bits)


def _sources(state: State) -> list[Source]:
    """Those that can bring points in this game."""
    kinds = {card.kind for card in state.decks.cards.values()}
    is_in_play = {
        Source.MAINLINES: bool(state.board.mainlines),
        Source.GOAL_CARDS: not kinds.isdisjoint(GOALS),
        Source.HOTELS: HOTEL in kinds,
        Source.CHARTERS: CAPITAL_CHARTER in kinds,
    }
    return [source for source in Source if is_in_play.get(source, True)]


def _check_phase(state: State, action: Action) -> None:
    if state.phase == BARONS:
        if not isinstance(action, Keep):
            raise IllegalAction(text.KEEP_FIRST)
    elif isinstance(action, Keep):
        raise IllegalAction(text.BARONS_CHOSEN if state.decks.barons else text.NO_BARONS)
    elif state.phase == AUCTION:
        if not isinstance(action, Bid | Pass):
            raise IllegalAction(text.BID_OR_PASS)
    elif isinstance(action, Bid):
        raise IllegalAction(text.NO_AUCTION)


VERSIONS = (Europe(FIRST),)
