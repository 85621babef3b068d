"""A position. The rules change only a fresh copy, before anyone else has seen it."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import Any, NamedTuple

from roundhouse.games.baron.rules.charts import Throw
from roundhouse.games.baron.rules.edition import Edition, Rules, Train

BANK = -1  # stands where a seat would, as an owner or as someone to pay

Bill = tuple[int, ...]  # a turn's fees: to each seat, and last to the bank
Kept = tuple[tuple[int, int], ...]  # (railroad, the old fee) for each line that a pawn is established on


class Phase(Enum):
    DESTINATION = auto()  # declare, or roll a destination
    REGION = auto()  # the pawn's own region came up, so name one
    ROLL = auto()  # the two dice, or the bonus roll
    MOVE = auto()
    BUY = auto()
    SELL = auto()
    AUCTION = auto()
    OVER = auto()


class Bonus(Enum):
    NONE = auto()
    DUE = auto()
    TAKEN = auto()


class Account(IntEnum):
    """Where money came from or went."""

    PAYOFFS = 0
    FEES_RECEIVED = 1
    FEES_PAID = 2
    RAILROADS = 3
    TRAINS = 4
    ROVER = 5


class Trip(NamedTuple):
    origin: str
    destination: str
    payoff: int


class Player(NamedTuple):
    home: str
    origin: str  # the last city reached, where the present trip began
    dot: int
    cash: int
    train: Train = Train.FREIGHT
    destination: str | None = None  # while declared, the alternate
    declared: bool = False
    must_declare: bool = False
    used: int = 0  # a bit for each section ridden on this trip
    reuses: int = 0  # how many used sections a lost declaration still forces the pawn over
    riding: int | None = None  # the railroad of the last step
    kept: Kept = ()
    trips: int = 0
    out: int = 0  # 1 for the first player to go bankrupt, 2 for the second; 0 while playing
    accounts: tuple[int, ...] = (0,) * len(Account)
    caught_by: int | None = None  # from a rover play until the pawn moves or arrives; only to be shown


class Auction(NamedTuple):
    railroad: int
    bidders: tuple[int, ...]  # those still in, the next to speak first
    limits: tuple[int, ...]  # each seat's standing bid, which is secret, or 0
    leader: int | None = None
    bid: int = 0


@dataclass(slots=True)
class State:
    rules: Rules
    chance: int | None  # None in a view
    players: tuple[Player, ...]
    owners: tuple[int, ...]  # for each railroad, a seat or BANK
    bill: Bill  # so far this turn
    sold_out: bool = False  # rivals charge the higher fee
    round: int = 1
    turn: int = 0  # whose turn it is; in an auction, the seller
    phase: Phase = Phase.DESTINATION
    throws: tuple[Throw, ...] = ()  # this turn's destination dice
    dice: tuple[int, ...] = ()  # this turn's last roll to move
    bonus: Bonus = Bonus.NONE
    auction: Auction | None = None
    winner: int | None = None

    def copy(self) -> "State":
        return State(
            self.rules,
            self.chance,
            self.players,
            self.owners,
            self.bill,
            self.sold_out,
            self.round,
            self.turn,
            self.phase,
            self.throws,
            self.dice,
            self.bonus,
            self.auction,
            self.winner,
        )

    @property
    def edition(self) -> Edition:
        return self.rules.edition

    @property
    def player(self) -> Player:
        """The player whose turn it is."""
        return self.players[self.turn]

    @property
    def to_move(self) -> int | None:
        if self.phase is Phase.OVER:
            return None
        return self.auction.bidders[0] if self.auction else self.turn

    @property
    def due(self) -> int:
        return sum(self.bill)

    def rivals(self, seat: int) -> list[int]:
        """The other players still in the game, in turn order from this one's left."""
        seats = len(self.players)
        others = ((seat + step) % seats for step in range(1, seats))
        return [other for other in others if not self.players[other].out]

    def railroads_of(self, owner: int) -> list[int]:
        return [railroad for railroad, seat in enumerate(self.owners) if seat == owner]

    def bound_for(self, seat: int) -> str | None:
        """The city that stops the pawn: home while declared, otherwise the destination."""
        player = self.players[seat]
        return player.home if player.declared else player.destination

    def target(self, seat: int) -> int:
        """The dot of `bound_for`, for a pawn that is on a trip."""
        city = self.bound_for(seat)
        assert city is not None
        return self.rules.dot_of(city)

    def update(self, seat: int, **changes: Any) -> None:
        players = list(self.players)
        players[seat] = players[seat]._replace(**changes)
        self.players = tuple(players)

    def credit(self, seat: int, dollars: int, account: Account) -> None:
        player = self.players[seat]
        accounts = list(player.accounts)
        accounts[account] += dollars
        self.update(seat, cash=player.cash + dollars, accounts=tuple(accounts))
