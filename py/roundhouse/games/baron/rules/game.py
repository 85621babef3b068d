"""Rail Baron, as the core sees it."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from roundhouse.core.bits import BitReader, BitWriter
from roundhouse.core.chance import Chance
from roundhouse.core.events import Event
from roundhouse.core.game import About, Game, ScoreLine
from roundhouse.core.options import Options
from roundhouse.core.words import count
from roundhouse.games.baron import text
from roundhouse.games.baron.rules import codec, events, notation, opening, secrecy, trips, turn
from roundhouse.games.baron.rules.actions import Action
from roundhouse.games.baron.rules.edition import FIRST, SECOND, Edition
from roundhouse.games.baron.rules.options import about, rules_for
from roundhouse.games.baron.rules.state import BANK, Account, State

_ACCOUNT_LINES = {
    Account.PAYOFFS: text.PAYOFFS,
    Account.FEES_RECEIVED: text.FEES_RECEIVED,
    Account.FEES_PAID: text.FEES_PAID,
    Account.RAILROADS: text.RAILROADS,
    Account.TRAINS: text.TRAINS,
    Account.ROVER: text.ROVER_PLAYS,
}


class RailBaron(Game[State, Action]):
    def __init__(self, edition: Edition) -> None:
        self.edition, self.board, self.charts = edition, edition.board, edition.charts
        self._about = about(edition)

    @property
    def about(self) -> About:
        return self._about

    @property
    def version(self) -> int:
        return self.edition.version

    def start(self, players: int, options: Options, chance: Chance) -> tuple[State, Sequence[Event]]:
        rules = rules_for(self.edition, players, options)
        seated = trips.roll_homes(rules, players, chance)
        owners, bill = (BANK,) * len(self.board.railroads), (0,) * (players + 1)
        log: list[Event] = [events.HomeRolled(seat, player.home) for seat, player in enumerate(seated)]
        state = State(rules, chance.state, tuple(seated), owners, bill)
        if options.get("highest_first"):
            opening.roll_for_first(state, log)
        opening.begin(state, log)
        return state, log

    def to_move(self, state: State) -> int | None:
        return state.to_move

    def legal(self, state: State) -> Iterator[Action]:
        return turn.legal(state)

    def parse(self, state: State, text: str) -> Action:
        return notation.parse(state, text)

    def apply(self, state: State, action: Action) -> tuple[State, Sequence[Event]]:
        return turn.apply(state, action)

    def pack(self, state: State, action: Action, bits: BitWriter) -> None:
        codec.pack(state, action, bits)

    def unpack(self, state: State, bits: BitReader) -> Action:
        return codec.unpack(state, bits)

    def view(self, state: State, seat: int | None) -> State:
        """The dice to come are secret, with other players' standing bids, and by an option their cash."""
        return secrecy.shown_to(_knowing(state, (seat,), None), seat)

    def redeal(self, state: State, seat: int | None, chance: Chance, keep: Collection[int] = ()) -> State:
        """Fresh dice. A standing bid that is not kept is forgotten, so its bidder is asked again.

        Secret cash follows from the moves, so it stays as it is; a view, which lacks it, gets a guess.
        """
        return secrecy.guessed(_knowing(state, (seat, *keep), chance.next()))

    def figures(self, state: State) -> Mapping[str, str]:
        return text.figures(state.edition)

    def progress(self, state: State) -> str:
        return text.DRAFT if state.draft else text.round_name(state.round)

    def sheet(self, state: State) -> Sequence[ScoreLine]:
        players = secrecy.shown_to(state, None).players
        notes = {
            Account.PAYOFFS: tuple(count(player.trips, "trip") for player in players),
            Account.RAILROADS: tuple(f"owns {state.owners.count(seat)}" for seat in range(len(players))),
            Account.TRAINS: tuple(player.train.label for player in players),
        }
        label, tip = text.STARTING_CASH
        cash = tuple(0 if player.is_secret else state.rules.starting_cash for player in players)
        secrets = tuple(text.NOT_SHOWN if player.is_secret else "" for player in players)
        lines = [ScoreLine(label, cash, secrets if any(secrets) else (), tip)]
        for account, (label, tip) in _ACCOUNT_LINES.items():
            dollars = tuple(player.accounts[account] for player in players)
            lines.append(ScoreLine(label, dollars, notes.get(account, ()), tip))
        if state.rules.by_net_worth:
            label, tip = text.ASSETS
            lines.append(ScoreLine(label, tuple(map(state.assets, range(len(players)))), tip=tip))
        return lines

    def ranking(self, state: State) -> Sequence[tuple[int, ...]]:
        """The winner, then the others by fortune, then the bankrupts, the last to go first."""
        shown = secrecy.shown_to(state, None)
        return [
            (seat == state.winner, not player.out, shown.fortune(seat), player.out)
            for seat, player in enumerate(state.players)
        ]

    def tie_break(self, state: State) -> str:
        if state.winner is None:
            return ""
        if all(state.fortune(rival) < state.fortune(state.winner) for rival in state.rivals(state.winner)):
            return ""
        return text.FIRST_HOME if state.rules.by_net_worth else text.NOT_THE_RICHEST


def _knowing(state: State, seats: Collection[int | None], chance: int | None) -> State:
    """A copy with other dice, and with no standing bids but those of these seats."""
    copy = state.copy()
    copy.chance = chance
    if auction := state.auction:
        limits = tuple(limit if bidder in seats else 0 for bidder, limit in enumerate(auction.limits))
        copy.auction = auction._replace(limits=limits)
    return copy


VERSIONS = RailBaron(FIRST), RailBaron(SECOND)
