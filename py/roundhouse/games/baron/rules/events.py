"""What can be seen to happen at the table."""

from roundhouse.core.events import Event
from roundhouse.games.baron import text
from roundhouse.games.baron.rules.board import Path
from roundhouse.games.baron.rules.charts import Throw
from roundhouse.games.baron.rules.edition import Train
from roundhouse.games.baron.rules.state import Bill, Trip


class HomeRolled(Event, kind="start", words=text.home_rolled, reveals=True):
    seat: int
    city: str


class RolledForFirst(Event, kind="first", words=text.rolled_for_first, reveals=True):
    seat: int | None  # None after a tie
    totals: tuple[tuple[int, int], ...]  # each seat that rolled, and its total


class TurnedUp(Event, kind="offer", words=text.turned_up, reveals=True):
    codes: tuple[str, ...]


class Swapped(Event, kind="swap", words=text.swapped):
    seat: int
    home: str
    destination: str


class RegionRolled(Event, kind="region", words=text.region_rolled, reveals=True):
    seat: int
    throw: Throw
    region: str
    is_own: bool  # so the player names one instead


class RegionNamed(Event, kind="name region", words=text.region_named):
    seat: int
    region: str


class SameCity(Event, kind="same city", words=text.same_city, reveals=True):
    seat: int
    city: str
    declared: bool


class DestinationRolled(Event, kind="destination", words=text.destination_rolled, reveals=True):
    seat: int
    trip: Trip
    declared: bool
    centimetres: int | None  # if the ruler sets the payoff


class Rolled(Event, kind="roll", reveals=True):
    seat: int
    dice: tuple[int, ...]


class Moved(Event, kind="move", words=text.moved):
    seat: int
    path: Path
    roll: int
    is_bonus: bool


class Arrived(Event, kind="arrive", words=text.arrived):
    seat: int
    trip: Trip


class Bought(Event, kind="buy", words=text.bought):
    seat: int
    railroad: int
    name: str
    price: int
    seller: int | None = None  # at an auction


class Upgraded(Event, kind="train", words=text.upgraded):
    seat: int
    train: Train
    price: int


class BoughtNothing(Event, kind="pass", words=text.bought_nothing):
    seat: int


class FeeChanged(Event, kind="fees", words=text.fee_changed):
    sold_out: bool
    fee: int


class Established(Event, kind="established", words=text.established):
    seat: int
    fees: tuple[tuple[str, int], ...]  # each railroad's code, and the fee that is kept


class Paid(Event, kind="pay", words=text.paid):
    seat: int
    bill: Bill
    dollars: int  # less than the bill, for a bankrupt


class MustSell(Event, kind="short", words=text.must_sell):
    seat: int
    due: int
    cash: int | None  # None if it is secret


class Sold(Event, kind="sell", words=text.sold):
    seat: int
    railroad: int
    name: str
    price: int


class AuctionOpened(Event, kind="auction", words=text.auction_opened):
    seat: int
    name: str
    least: int


class BidMade(Event, kind="bid", words=text.bid_made):
    seat: int
    dollars: int


class StandingBidMade(BidMade, kind="bid", words=text.bid_made, reveals=True):
    """It gives away that there is a secret limit."""


class Passed(Event, kind="pass", words=text.passed):
    seat: int


class StayedOut(Passed, kind="pass", words=text.stayed_out):
    pass


class LimitPassed(Passed, kind="pass", words=text.passed, reveals=True):
    """The bidding has gone beyond a secret limit."""


class PricedOut(Event, kind="pass", words=text.priced_out):
    seat: int


class Bankrupt(Event, kind="bankrupt", words=text.bankrupt):
    seat: int


class Declared(Event, kind="declare", words=text.declared):
    seat: int
    fortune: int
    home: str
    at_home: bool
    by_net_worth: bool


class RoverPlay(Event, kind="rover", words=text.rover_play):
    seat: int
    victim: int
    prize: int


class Undeclared(Event, kind="undeclare", words=text.undeclared):
    seat: int
    alternate: str | None
    below: int | None  # the goal, if the cause is too little cash and not a rover play


class HomeShort(Event, kind="undeclare", words=text.home_short):
    seat: int
    goal: int


class ReachedHome(Event, kind="home", words=text.reached_home):
    seat: int
    home: str


class Won(Event, kind="win", words=text.won):
    seat: int
    fortune: int | None  # None for the last player left
    by_net_worth: bool
