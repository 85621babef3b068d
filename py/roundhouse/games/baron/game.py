"""Rail Baron, as the core sees it."""

from collections.abc import Collection, Iterator, Sequence

from roundhouse.core.bits import BitReader, BitWriter
from roundhouse.core.chance import Chance
from roundhouse.core.data import read_toml
from roundhouse.core.game import Event, Game, ScoreLine
from roundhouse.core.options import Options
from roundhouse.core.words import count
from roundhouse.games.baron import actions, packing, trips, turn
from roundhouse.games.baron.about import ABOUT, ORIGINAL, SEATTLE
from roundhouse.games.baron.actions import Action
from roundhouse.games.baron.board import Board
from roundhouse.games.baron.charts import Chart
from roundhouse.games.baron.rules import STARTING_CASH, Rules
from roundhouse.games.baron.state import BANK, Account, State

_PACKAGE = "roundhouse.games.baron"
_ACCOUNT_LABELS = {
    Account.PAYOFFS: "Payoffs",
    Account.FEES_RECEIVED: "Fees received",
    Account.FEES_PAID: "Fees paid",
    Account.RAILROADS: "Railroads",
    Account.TRAINS: "Trains",
    Account.ROVER: "Rover plays",
}


class RailBaron(Game[State, Action]):
    about = ABOUT
    version = 1

    def __init__(self) -> None:
        self.board = Board(read_toml(_PACKAGE, "board.toml"))
        tables = read_toml(_PACKAGE, "charts.toml")
        self.charts = {name: Chart(name, tables.get(name, {}), self.board) for name in (SEATTLE, ORIGINAL)}

    def start(self, players: int, options: Options, chance: Chance) -> tuple[State, Sequence[Event]]:
        rules = Rules(
            board=self.board,
            chart=self.charts[str(options["destinations"])],
            ruler=options["payoffs"] == SEATTLE,
            seattle=options["rules"] == SEATTLE,
            must_declare=bool(options["must_declare"]),
            short=bool(options["short"]),
        )
        seated = trips.roll_homes(rules, players, chance)
        owners, bill = (BANK,) * len(self.board.railroads), (0,) * (players + 1)
        log = [
            Event("start", seat, f"{{{seat}}} rolls {player.home} for a home city.", reveals=True)
            for seat, player in enumerate(seated)
        ]
        return State(rules, chance.state, tuple(seated), owners, bill), [
            *log,
            Event("heading", None, "Round 1"),
        ]

    def to_move(self, state: State) -> int | None:
        return state.to_move

    def legal(self, state: State) -> Iterator[Action]:
        return turn.legal(state)

    def parse(self, state: State, text: str) -> Action:
        return actions.parse(state, text)

    def apply(self, state: State, action: Action) -> tuple[State, Sequence[Event]]:
        return turn.apply(state, action)

    def pack(self, state: State, action: Action, bits: BitWriter) -> None:
        packing.pack(state, action, bits)

    def unpack(self, state: State, bits: BitReader) -> Action:
        return packing.unpack(state, bits)

    def view(self, state: State, seat: int | None) -> State:
        """Only the dice to come and other players' standing bids are secret."""
        view = state.copy()
        view.chance = None
        if auction := state.auction:
            limits = tuple(limit if bidder == seat else 0 for bidder, limit in enumerate(auction.limits))
            view.auction = auction._replace(limits=limits)
        return view

    def redeal(self, state: State, seat: int | None, chance: Chance, keep: Collection[int] = ()) -> State:
        """Fresh dice. A standing bid that was hidden is forgotten, so its bidder is asked again."""
        fresh = self.view(state, seat)
        fresh.chance = chance.next()
        return fresh

    def progress(self, state: State) -> str:
        return f"Round {state.round}"

    def sheet(self, state: State) -> Sequence[ScoreLine]:
        players = state.players
        notes = {
            Account.PAYOFFS: tuple(count(player.trips, "trip") for player in players),
            Account.RAILROADS: tuple(f"owns {state.owners.count(seat)}" for seat in range(len(players))),
            Account.TRAINS: tuple(player.train.label for player in players),
        }
        return [
            ScoreLine("Starting cash", (STARTING_CASH,) * len(players)),
            *(
                ScoreLine(
                    label, tuple(player.accounts[account] for player in players), notes.get(account, ())
                )
                for account, label in _ACCOUNT_LABELS.items()
            ),
        ]

    def ranking(self, state: State) -> Sequence[tuple[int, ...]]:
        """The winner, then the others by cash, then the bankrupts, the last to go first."""
        return [
            (seat == state.winner, not player.out, player.cash, player.out)
            for seat, player in enumerate(state.players)
        ]

    def tie_break(self, state: State) -> str:
        if state.winner is None:
            return ""
        cash = state.players[state.winner].cash
        if all(state.players[rival].cash < cash for rival in state.rivals(state.winner)):
            return ""
        return "The game goes to the first player home with enough cash, not to the richest."


GAME = RailBaron()
VERSIONS = (GAME,)
