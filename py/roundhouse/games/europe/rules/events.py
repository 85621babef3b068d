"""What can happen. `bonds` is always how many had to be issued to pay."""

from operator import attrgetter

from roundhouse.core.events import Event
from roundhouse.games.europe import text
from roundhouse.games.europe.rules.actions import Deliver
from roundhouse.games.europe.rules.board import Mainline
from roundhouse.games.europe.rules.cards import Baron, Card
from roundhouse.games.europe.rules.hexes import Hex
from roundhouse.games.europe.rules.state import Link


class Started(Event, kind="start", words=text.started):
    seat: int


class BaronKept(Event, kind="baron", words=text.baron_kept):
    seat: int


class Passed(Event, kind="pass", words=text.passed):
    seat: int


class BidMade(Event, kind="bid", words=text.bid_made):
    seat: int
    dollars: int


class DroppedOut(Passed, kind="drop out", words=text.passed):
    """Of an auction."""


class StandingBidMade(BidMade, kind="bid", words=text.bid_made, reveals=True):
    """It says something about the secret limit."""


class StandingBidEnded(DroppedOut, kind="drop out", words=text.passed, reveals=True):
    """It says something about the secret limit."""


class AuctionWon(Event, kind="auction", words=text.auction_won):
    seat: int
    price: int
    bonds: int


class NobodyBid(AuctionWon, kind="auction", words=text.nobody_bid):
    """The marker moves on to this seat."""


class LosingBidPaid(Event, kind="losing bid", words=text.losing_bid_paid):
    seat: int
    price: int
    bonds: int


class OrderSet(Event, kind="order", words=text.order_set):
    order: tuple[int, ...]


class Built(Event, kind="build", words=text.built):
    seat: int
    link: Link
    laid: tuple[Hex, ...]  # this action's part of the link's path
    tunnel: bool
    price: int
    bonds: int


class LinkLost(Event, kind="lost", words=text.link_lost):
    seat: int
    link: Link


class Upgraded(Event, kind="upgrade", words=text.upgraded):
    seat: int
    level: int
    price: int
    bonds: int


class Delivered(Event, kind="deliver", words=text.delivered):
    seat: int
    action: Deliver
    links: tuple[Link, ...]


class CardScored(Event, kind="points", words=text.card_scored):
    seat: int
    city: str
    points: int
    card: Card


class GoalWon(CardScored, kind="points", words=text.goal_won):
    """The card leaves the display."""


class MainlineWon(Event, kind="points", words=text.mainline_won):
    seat: int
    city: str
    points: int
    line: Mainline


class Urbanized(Event, kind="urbanize", words=text.urbanized):
    seat: int
    city: str
    colour: str
    price: int
    bonds: int


class CubesDrawn(Event, kind="grow", words=text.cubes_drawn, reveals=True):
    seat: int
    city: str
    colours: tuple[str, ...]
    was_empty: bool


class BagEmpty(Event, kind="grow", words=text.bag_empty):
    seat: int
    city: str


class Emptied(Event, kind="empty", words=text.emptied):
    city: str
    markers: int
    needed: int | None  # None once the last turn is known


class LastTurnSet(Event, kind="last turn", words=text.last_turn_set):
    turn: int


class CardTaken(Event, kind="take", words=text.card_taken):
    seat: int
    card: Card


class CardTurnedUp(Event, kind="card", words=text.card_turned_up, reveals=True):
    card: Card


class IncomePaid(Event, kind="income", words=text.income_paid):
    seat: int
    net: int
    interest: int
    bonds: int


class Ended(Event, kind="end", words=attrgetter("reason"), reveals=True):
    reason: str


class BaronShown(Event, kind="reveal", words=text.baron_shown):
    seat: int
    baron: Baron
    points: int


class BaronUnopened(Event, kind="reveal", words=text.baron_unopened):
    seat: int
