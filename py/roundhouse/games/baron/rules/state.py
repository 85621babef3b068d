"""A position. The rules change only a fresh copy, before anyone else has seen it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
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
    is_secret: bool = False  # in a view: the cash and accounts are not shown, and read as 0


class Auction(NamedTuple):
    railroad: int
    bidders: tuple[int, ...]  # those still in, the next to speak first
    limits: tuple[int, ...]  # each seat's standing bid, which is secret, or 0
    leader: int | None = None
    bid: int = 0
    passes: int = 0  # by those still in, before any bid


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
    first: int = 0  # who starts each round
    draft: tuple[int, ...] = ()  # the quick game's picks that are still to be made, this one first
    on_offer: tuple[int, ...] = ()  # the railroads turned up for this round of the draft
    may_swap: bool = False  # home and the first destination, which has just been rolled
    rolls: Mapping[tuple[int, int], int] = field(default_factory=dict)  # with own dice: by seat and purpose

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
            self.first,
            self.draft,
            self.on_offer,
            self.may_swap,
            self.rolls,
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

    def assets(self, seat: int) -> int:
        """What counts towards the goal besides cash: by net worth, the prices of railroads and train."""
        rules = self.rules
        if not rules.by_net_worth or self.players[seat].out:
            return 0
        owned = zip(rules.board.railroads, self.owners, strict=True)
        train = rules.train_prices.get(self.players[seat].train, 0)
        return train + sum([railroad.price for railroad, owner in owned if owner == seat])

    def fortune(self, seat: int) -> int:
        """What is held against the goal."""
        return self.players[seat].cash + self.assets(seat)

    def cash_goal(self, seat: int) -> int:
        """The cash with which this player has the goal."""
        return self.rules.goal - self.assets(seat)

    def surplus(self, seat: int) -> int:
        """How far above the goal a player is; negative if below."""
        return self.fortune(seat) - self.rules.goal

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
