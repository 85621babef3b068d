"""The weights that make one level of computer player differ from another."""

from typing import NamedTuple


class Weights(NamedTuple):
    """Values are in dollars over a whole game, unless a comment says otherwise."""

    # What railroads are worth
    coverage: float = 220_000  # serving every destination
    linked: float = 200_000  # having both ends of every trip on one network
    tolls: float = 250_000  # holding every way into every city
    section: float = 250  # each section, for the trips that pass through
    home: float = 8_000  # serving one's own home
    thrift: float = 1.0  # what a dollar of price counts for
    saving: float = 1.5  # times that, while saving up for a Superchief
    foresight: float = 0.3  # how much a fast train in the lead counts as ending the game sooner
    patience: float = 0.2  # the share of a game that others' shopping adds to it
    # Trains
    express: float = 3_000  # for each dot a turn that it adds, like the next
    superchief: float = 30_000
    # Cash kept back after a purchase
    reserve: float = 3_000
    reserve_turns: float = 3.0  # turns of a rival's fee, if rivals held the whole board
    bid_share: float = 0.6  # of a railroad's worth
    # Travel
    dot_value: float = 300
    spite: float = 0.6  # how much a rival's gain hurts, shared among the rivals
    # The run home
    fee_margin: float = 1.3  # times the fees expected on the way
    nerve: float = 0.4  # the highest chance of being caught at which it declares
    chase: float = 2.0  # a catch, in rover prizes: it also stops a win


SHARES = ("nerve",)  # tuning keeps these below 1

# A beginner likes long railroads whether or not they join up, puts off the Superchief, keeps little
# cash back, takes the short way over a rival's track, declares at once and never gives chase.
BEGINNER = Weights(
    coverage=150_000,
    linked=0,
    tolls=0,
    section=900,
    saving=1,
    foresight=0,
    superchief=7_000,
    reserve=2_000,
    reserve_turns=1.5,
    dot_value=1_200,
    spite=0,
    fee_margin=0,
    nerve=1,
    chase=0,
)

# The game is a race, so a racer saves for a Superchief, and buys only lines that repay before the end.
RACER = Weights(
    thrift=1.6, saving=3, foresight=1, patience=0.05, express=1_000, superchief=200_000, dot_value=250
)
